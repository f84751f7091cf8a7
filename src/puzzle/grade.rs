//! How hard a puzzle is: the last of the [rules](super::rules) that it needs.

use std::fmt;

use super::rules::Position;
use crate::limits::MAX_PUZZLE_SIZE;
use crate::{Board, Error, Watch};

/// The rules that a puzzle needs. Each grade has those of the grades before it too.
///
/// A *line* is an empty row or column. A square is *open* if it is free, and no rule
/// has closed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Rule 1: a line with one open square has its queen there.
    Easy,
    /// Rule 2: a square that attacks every open square of some line is closed.
    Medium,
    /// Rule 3: a square is closed if a queen there, followed by rule 1 alone, leaves
    /// some line with no open square.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// Its name at the prompt, which is also how it prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Whether the rules of this grade fill `board`.
    pub(super) fn solves(self, board: &Board) -> bool {
        let mut position = Position::new(board);
        position.propagate(self);
        position.is_solved()
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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
        if grade.solves(board) {
            return Ok(Some(grade));
        }
    }
    Ok(None)
}
