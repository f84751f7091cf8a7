//! The least help with a position.

use super::take_back::fewest_to_take_back;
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
    let Some(queens) = Question::completing(board).ask(&[], &Meter::new(watch))? else {
        let queens = fewest_to_take_back(board, watch)?;
        return Ok(queens.map(|queens| Nudge::Up { queens }));
    };
    Ok(Some(
        most_constrained(board, &queens).unwrap_or(Nudge::Solved),
    ))
}

/// Of `queens`, which complete `board`, the one on the line with the fewest free squares.
fn most_constrained(board: &Board, queens: &[Square]) -> Option<Nudge> {
    let counts = FreeCounts::new(board);
    let fewest_free = |queen: Square| counts.in_row(queen.row).min(counts.in_column(queen.column));
    let mut queens = queens.to_vec();
    queens.sort_unstable();
    let square = queens.into_iter().min_by_key(|&queen| fewest_free(queen))?;
    let free = fewest_free(square);
    let line = if counts.in_row(square.row) == free {
        Line::Row
    } else {
        Line::Column
    };
    Some(Nudge::Place { square, line, free })
}
