//! Reads positions as people write them, and writes them for people and programs.
//!
//! The form is told from the content: our own, a grid, columns by row, FEN,
//! Essence, JSON or a list of squares. Input gives the position that it shows or
//! an error, and whatever had to be assumed comes back as a note.
//!
//! ```
//! use hsqueens::position_file::{self, Format, Reader};
//!
//! let loaded = Reader::new(8).read(b"[1, 3, 0, 2]")?;
//! assert_eq!(loaded.notes, ["columns are counted from 0"]);
//! assert_eq!(position_file::write(&loaded.board, Format::Fen), "1Q2/3Q/Q3/2Q1 w - - 0 1\n");
//! # Ok::<(), hsqueens::Error>(())
//! ```

mod columns;
mod decode;
mod detect;
mod essence;
mod fen;
mod grid;
mod json;
mod listing;
mod native;
mod nested;
mod setup;
mod squares;
mod svg;
mod text;
mod titles;
mod tokens;

use crate::{Board, Error};

/// The longest input that [`Reader::read`] takes: 128 MiB.
pub const MAX_BYTES: usize = 128 << 20;

/// Reads a position in any form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    size: usize,
    row_first: bool,
}

/// A position, and what was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loaded {
    /// The position.
    pub board: Board,
    /// One phrase for each assumption. They are for people, and may improve.
    pub notes: Vec<String>,
}

impl Reader {
    /// `size` is for lists of squares, the one form that has no size of its own.
    pub fn new(size: usize) -> Self {
        Self {
            size,
            row_first: false,
        }
    }

    /// Whether bare pairs are `(row,column)`, not `(column,row)`.
    #[must_use]
    pub fn row_first(self, row_first: bool) -> Self {
        Self { row_first, ..self }
    }

    /// Reads the content of a file, in time and memory linear in its length.
    ///
    /// # Errors
    /// [`Error::PositionFile`] unless it holds exactly one legal position.
    pub fn read(&self, bytes: &[u8]) -> Result<Loaded, Error> {
        let text = decode::decode(bytes)?;
        detect::read(text::lines(&text)?, *self)?.check()
    }
}

/// A form that [`write()`] can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Our own, which is versioned and keeps the order of placing.
    Native,
    /// Forsyth–Edwards notation, for chess programs.
    Fen,
    /// An Essence parameter file, as in CSPLib's problem 079.
    Essence,
    /// A picture, which cannot be read back.
    Svg,
}

/// The content of a file that holds `board`.
pub fn write(board: &Board, format: Format) -> String {
    match format {
        Format::Native => native::write(board),
        Format::Fen => fen::write(board),
        Format::Essence => essence::write(board),
        Format::Svg => svg::write(board),
    }
}
