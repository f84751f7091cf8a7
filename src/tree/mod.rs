//! The search tree, in four steps: [`select`], [`expand`], [`prune`] and [`order`].
//!
//! A node is a [`Board`], and the tree is never stored: a node's choices are
//! worked out when someone asks. A [`Branching`] steers the first step, and a
//! [`Heuristic`] the last. [`large`] gives the same list on boards where sorting
//! it all would take too long, and [`watched`] where it must be possible to stop.

mod branching;
mod choices;
mod free_counts;
mod heuristic;
mod large;
mod shuffled;
mod watched;

pub use branching::Branching;
pub use choices::Choices;
pub(crate) use free_counts::FreeCounts;
pub(crate) use heuristic::Lent;
pub use heuristic::{Choice, Heuristic, Order};
pub use shuffled::Shuffled;

use crate::{Board, Square};

/// All that sets one tree apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tree<H> {
    pub(crate) branching: Branching,
    pub(crate) heuristic: H,
}

/// The choices of the node `board`, whose free squares `free` has counted.
fn list(tree: &Tree<impl Heuristic>, board: &Board, free: &FreeCounts) -> Vec<Square> {
    let rows = select(tree.branching, board, free);
    let mut squares = expand(board, &rows);
    prune(&mut squares, board);
    order(&mut squares, board, free, &tree.heuristic);
    squares
}

/// Select: the rows in which the next queen may go.
pub(crate) fn select(branching: Branching, board: &Board, free: &FreeCounts) -> Vec<usize> {
    let mut rows = board.empty_rows();
    match branching {
        // The tree of the Haskell hsQueens: any row at all.
        Branching::Squares => {}
        // Backtracking: the topmost.
        Branching::Rows => rows.truncate(1),
        // Forward checking: the topmost, but give up as soon as any row has run out.
        Branching::Forward => {
            if rows.iter().any(|&row| free.in_row(row) == 0) {
                rows.clear();
            }
            rows.truncate(1);
        }
        // Minimum remaining values: the row that is nearest to running out.
        Branching::Mrv => {
            let tightest = rows.iter().copied().min_by_key(|&row| free.in_row(row));
            rows.retain(|&row| Some(row) == tightest);
        }
    }
    rows
}

/// Expand: it might go wherever an empty column crosses one of those rows.
fn expand(board: &Board, rows: &[usize]) -> Vec<Square> {
    let columns = board.empty_columns();
    let mut squares = Vec::with_capacity(columns.len() * rows.len());
    for column in columns {
        squares.extend(rows.iter().map(|&row| Square { column, row }));
    }
    squares
}

/// Prune: but not on a square that a queen attacks.
fn prune(squares: &mut Vec<Square>, board: &Board) {
    squares.retain(|&square| board.is_free(square));
}

/// Order: and the least key comes first. The sort is stable, so ties stay as expanded.
fn order(squares: &mut [Square], board: &Board, free: &FreeCounts, heuristic: &impl Heuristic) {
    squares.sort_by_cached_key(|&square| heuristic.key(Choice::new(board, free, square)));
}
