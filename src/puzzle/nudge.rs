//! The least help with a position.

use std::collections::HashSet;

use super::take_back::fewest_to_take_back;
use crate::lines::Lines;
use crate::search::Question;
use crate::search::meter::Meter;
use crate::tree::FreeCounts;
use crate::{Board, Error, Line, Square, Watch};

/// One move towards a full board. See [`nudge`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Nudge {
    /// Place a queen.
    #[non_exhaustive]
    Place {
        /// A square that keeps a completion. Which one may change between releases.
        square: Square,
        /// Its row or its column: no empty row or column has fewer free squares.
        line: Line,
        /// How many that line has.
        free: usize,
    },
    /// Take back the newest queens, since there is no completion.
    #[non_exhaustive]
    Up {
        /// The fewest to take back to have one again.
        queens: usize,
    },
    /// The board is full.
    Solved,
}

/// What to do next on `board`. `None` on sizes 2 and 3, where nothing helps.
///
/// ```
/// use hsqueens::puzzle::{Nudge, nudge};
/// use hsqueens::{Board, Square, Watch};
///
/// // No solution of size 4 has a queen in a corner.
/// let board = Board::with_queens(4, [Square::new(1, 2), Square::new(4, 4)])?;
/// let help = nudge(&board, &Watch::default())?;
/// assert!(matches!(help, Some(Nudge::Up { queens: 1, .. })));
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn nudge(board: &Board, watch: &Watch) -> Result<Option<Nudge>, Error> {
    match Question::completing(board).ask(&[], &Meter::new(watch))? {
        Some(queens) => Ok(Some(most_constrained(board, &HashSet::new(), &queens))),
        None => way_back(board, watch),
    }
}

/// The nudge for a `board` that has no completion.
pub(super) fn way_back(board: &Board, watch: &Watch) -> Result<Option<Nudge>, Error> {
    let queens = fewest_to_take_back(board, watch)?;
    Ok(queens.map(|queens| Nudge::Up { queens }))
}

/// Of `queens`, which complete `board`, the one on the line with the fewest free squares.
/// The free squares that are `closed` do not count.
pub(super) fn most_constrained(
    board: &Board,
    closed: &HashSet<Square>,
    queens: &[Square],
) -> Nudge {
    let counts = FreeCounts::new(board);
    let mut closed_on = Lines::new(board.size(), 0);
    for &square in closed {
        closed_on.update(square, |count| count + 1);
    }
    let in_row = |queen: Square| counts.in_row(queen.row) - closed_on.rows()[queen.row - 1];
    let in_column =
        |queen: Square| counts.in_column(queen.column) - closed_on.columns()[queen.column - 1];
    let by_room = queens
        .iter()
        .map(|&queen| (in_row(queen).min(in_column(queen)), queen));
    let Some((free, square)) = by_room.min() else {
        return Nudge::Solved;
    };
    let line = if in_row(square) == free {
        Line::Row
    } else {
        Line::Column
    };
    Nudge::Place { square, line, free }
}
