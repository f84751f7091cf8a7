//! *Arc consistency*, by the textbooks' algorithm AC-3.
//!
//! A free square is struck if it attacks every unstruck free square of some other empty row,
//! since a queen there would leave that row no place for its own. Each strike may lead to more.

use std::collections::BTreeSet;

use super::FreeCounts;
use crate::{Board, Square};

/// A queen attacks at most three squares of another row, so a row with more strikes nothing.
pub(crate) const MOST_ATTACKED_IN_A_ROW: usize = 3;

/// What arc consistency makes of a board.
pub(crate) struct Inference {
    pub(crate) struck: BTreeSet<Square>,
    /// Whether some empty row has no square left. The striking stops there.
    pub(super) has_run_out: bool,
}

impl Inference {
    /// Strikes squares of `board`, which `free` has counted, until nothing changes.
    pub(crate) fn new(board: &Board, free: &FreeCounts) -> Self {
        let rows = board.empty_rows();
        let mut left: Vec<usize> = rows.iter().map(|&row| free.in_row(row)).collect();
        let mut inference = Self {
            struck: BTreeSet::new(),
            has_run_out: left.contains(&0),
        };
        // The rows whose squares may strike others, by their place in `rows`.
        let is_tight = |&index: &usize| left[index] <= MOST_ATTACKED_IN_A_ROW;
        let mut pending: BTreeSet<usize> = (0..rows.len()).filter(is_tight).collect();

        while !inference.has_run_out
            && let Some(tight) = pending.pop_first()
        {
            let mut unstruck = board.free_squares_in_row(rows[tight]);
            unstruck.retain(|square| !inference.struck.contains(square));
            for (index, &row) in rows.iter().enumerate() {
                for square in attacking_all(&unstruck, row) {
                    if board.is_free(square) && inference.struck.insert(square) {
                        left[index] -= 1;
                        inference.has_run_out |= left[index] == 0;
                        if left[index] <= MOST_ATTACKED_IN_A_ROW {
                            pending.insert(index);
                        }
                    }
                }
            }
        }
        inference
    }
}

/// The squares of `row` that attack all of `targets`, which lie in one row themselves.
/// If that is `row`, there are none.
fn attacking_all(targets: &[Square], row: usize) -> impl Iterator<Item = Square> {
    let first = targets[0];
    let distance = first.row.abs_diff(row);
    let columns = [
        first.column.saturating_sub(distance),
        first.column,
        first.column + distance,
    ];
    let squares = columns
        .into_iter()
        .map(move |column| Square { column, row });
    squares
        .filter(move |square| distance > 0 && targets.iter().all(|&target| square.attacks(target)))
}
