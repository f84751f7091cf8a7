//! Finds how hard a puzzle is, by applying more and more of the [rules](super::rules).

use super::grade::Grade;
use super::rules::Position;
use crate::limits::MAX_PUZZLE_SIZE;
use crate::{Board, Error, Watch};

/// The lowest grade whose rules fill `board`, or `None` if the rules do not suffice.
/// They never do unless it has exactly one completion.
///
/// ```
/// use hsqueens::puzzle::{Grade, grade};
/// use hsqueens::{Board, Square, Watch};
///
/// let watch = Watch::default();
/// let board = Board::with_queens(4, [Square::new(2, 1)])?;
/// assert_eq!(grade(&board, &watch)?, Some(Grade::Easy));
/// assert_eq!(grade(&Board::new(4)?, &watch)?, None);
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// [`Error::TooManyEmptyRows`] above 32, [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn grade(board: &Board, watch: &Watch) -> Result<Option<Grade>, Error> {
    board.check_empty_rows(MAX_PUZZLE_SIZE)?;
    for &grade in Grade::ALL {
        watch.check()?;
        if rules_solve(grade, board) {
            return Ok(Some(grade));
        }
    }
    Ok(None)
}

/// Whether the rules of `grade` fill `board`.
pub(super) fn rules_solve(grade: Grade, board: &Board) -> bool {
    let mut position = Position::new(board);
    position.propagate(grade);
    position.is_solved()
}
