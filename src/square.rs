//! Squares, and the one rule of the game: a queen attacks along four lines.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A square, counted from 1, with column 1 and row 1 at the top left.
///
/// It prints as `(column,row)` and sorts by column, then by row. A square
/// belongs to no board, so it may lie off any given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    /// The column, from 1 at the left.
    pub column: usize,
    /// The row, from 1 at the top.
    pub row: usize,
}

/// One of the four directions in which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Top left to bottom right.
    Diagonal,
    /// Bottom left to top right.
    Antidiagonal,
}

impl Square {
    /// The square `(column,row)`.
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// The square that chess calls `file` and `rank`, if it is on a board of
    /// this size. `a1` is the bottom left.
    ///
    /// ```
    /// # use hsqueens::Square;
    /// assert_eq!(Square::from_chess('b', 4, 8), Some(Square::new(2, 5)));
    /// assert_eq!(Square::from_chess('i', 4, 8), None);
    /// ```
    pub fn from_chess(file: char, rank: usize, size: usize) -> Option<Self> {
        let column = ('a'..='z').position(|letter| letter == file.to_ascii_lowercase())? + 1;
        let row = size.checked_sub(rank)?.checked_add(1)?;
        Some(Self { column, row }).filter(|square| square.is_on_board(size))
    }

    /// The first square of the row below.
    #[doc(alias = "nextRow")]
    #[must_use]
    pub const fn next_row(self) -> Self {
        Self::new(1, self.row.saturating_add(1))
    }

    /// The square to the right.
    #[doc(alias = "nextCol")]
    #[must_use]
    pub const fn next_column(self) -> Self {
        Self::new(self.column.saturating_add(1), self.row)
    }

    /// Whether both squares are in one row.
    #[doc(alias = "sameRow")]
    pub const fn same_row(self, other: Self) -> bool {
        self.row == other.row
    }

    /// Whether both squares are in one column.
    #[doc(alias = "sameCol")]
    pub const fn same_column(self, other: Self) -> bool {
        self.column == other.column
    }

    /// Whether both squares are on one line from top left to bottom right.
    #[doc(alias = "sameDiag")]
    pub const fn same_diagonal(self, other: Self) -> bool {
        self.row as u128 + other.column as u128 == other.row as u128 + self.column as u128
    }

    /// Whether both squares are on one line from bottom left to top right.
    #[doc(alias = "sameAntidiag")]
    pub const fn same_antidiagonal(self, other: Self) -> bool {
        self.row as u128 + self.column as u128 == other.row as u128 + other.column as u128
    }

    /// The line along which queens on the two squares would attack each other.
    pub const fn shared_line(self, other: Self) -> Option<Line> {
        if self.same_row(other) {
            Some(Line::Row)
        } else if self.same_column(other) {
            Some(Line::Column)
        } else if self.same_diagonal(other) {
            Some(Line::Diagonal)
        } else if self.same_antidiagonal(other) {
            Some(Line::Antidiagonal)
        } else {
            None
        }
    }

    /// Whether a queen here would attack `other`, or stand on it.
    pub const fn attacks(self, other: Self) -> bool {
        self.shared_line(other).is_some()
    }

    pub(crate) fn is_on_board(self, size: usize) -> bool {
        (1..=size).contains(&self.column) && (1..=size).contains(&self.row)
    }
}

/// From `(column, row)`.
impl From<(usize, usize)> for Square {
    fn from((column, row): (usize, usize)) -> Self {
        Self { column, row }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { column, row } = self;
        if f.width().is_some() {
            f.pad(&format!("({column},{row})"))
        } else {
            write!(f, "({column},{row})")
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "a row",
            Self::Column => "a column",
            Self::Diagonal => "a diagonal",
            Self::Antidiagonal => "an antidiagonal",
        })
    }
}
