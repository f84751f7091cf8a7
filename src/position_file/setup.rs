//! What a file says, and the judging of it.

use std::collections::HashSet;

use super::fault::{fault, fault_at};
use super::limits::MAX_QUEENS;
use super::notation::Notation;
use crate::{Board, Error, Square};

/// The queens that a file holds: each on a square of its own, but perhaps attacking others.
///
/// ```
/// use hsqueens::position_file::Reader;
///
/// let setup = Reader::new(8).setup(b"1 2 3 4")?;
/// assert_eq!((setup.size(), setup.queens().len()), (4, 4));
/// assert!(setup.board().is_err());
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    pub(super) size: usize,
    queens: Vec<Square>,
    /// The line that gives each queen.
    lines: Vec<usize>,
    pub(super) notes: Vec<String>,
    pub(super) notation: Notation,
}

impl Setup {
    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The queens, in the order written.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// One phrase for each assumption. They are for people, and may improve.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Any square, written as the file wrote its own. For the program, and no part of the
    /// promised interface.
    #[doc(hidden)]
    pub fn name(&self, square: Square) -> String {
        self.notation.name(square, self.size)
    }

    /// The position, if it is a legal one.
    ///
    /// # Errors
    /// [`Error::PositionFile`], with the first `clash`.
    pub fn board(&self) -> Result<Board, Error> {
        let mut board = Board::new(self.size)?;
        for (&square, &number) in self.queens.iter().zip(&self.lines) {
            board.place(square).map_err(|error| match error {
                Error::Attacked { queen, line, .. } => Error::PositionFile {
                    line: Some(number),
                    cause: format!("{queen} and {square} share {line}{}", self.notation.key()),
                    clash: Some([queen, square]),
                },
                error => error,
            })?;
        }
        Ok(board)
    }

    pub(super) fn new(size: usize) -> Self {
        Self {
            size,
            queens: Vec::new(),
            lines: Vec::new(),
            notes: Vec::new(),
            notation: Notation::OURS,
        }
    }

    pub(super) fn add(&mut self, queen: Square, line: usize) -> Result<(), Error> {
        if self.queens.len() == MAX_QUEENS {
            let cause = "there are far more queens than any board has room for";
            return Err(fault_at(line, cause));
        }
        self.queens.push(queen);
        self.lines.push(line);
        Ok(())
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Refuses what could not even be set up on a real board.
    pub(super) fn checked(self) -> Result<Self, Error> {
        let size = self.size;
        let key = self.notation.key();
        Board::check_size(size).map_err(fault)?;
        let mut taken = HashSet::new();
        for (&square, &line) in self.queens.iter().zip(&self.lines) {
            if !square.is_on_board(size) {
                let cause = Error::OffBoard { square, size };
                return Err(fault_at(line, format!("{cause}{key}")));
            }
            if !taken.insert(square) {
                return Err(fault_at(line, format!("{square} is given twice{key}")));
            }
        }
        Ok(self)
    }
}
