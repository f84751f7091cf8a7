//! Reads positions as people write them, and writes them for people and programs.
//!
//! The form is told from the content: our own, a grid, a list of columns, FEN,
//! Essence, JSON or squares. Input gives the position that it shows or an error,
//! and whatever had to be assumed comes back as a note.
//!
//! ```
//! use hsqueens::position_file::{self, Format, Reader};
//!
//! let loaded = Reader::new(8).read(b"[1, 3, 0, 2]")?;
//! assert_eq!(loaded.notes, ["read as the column of each row, counted from 0"]);
//! assert_eq!(position_file::write(&loaded.board, Format::Fen), "1Q2/3Q/Q3/2Q1 w - - 0 1\n");
//! # Ok::<(), hsqueens::Error>(())
//! ```

// In the order of reading: `decode` makes text, `text` classifies its lines, `detect`
// groups them into passages, `choose` has one read by its form, and `setup` judges it.
mod choose;
mod decode;
mod detect;
mod fault;
mod forms;
mod notation;
mod setup;
mod text;
mod titles;

use self::forms::{essence, fen, native};
pub use self::setup::Setup;
use crate::{Board, Error};

/// The longest input that [`Reader::read`] takes: 128 MiB.
pub const MAX_BYTES: usize = 128 << 20;

/// Reads a position in any form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    size: usize,
    row_first: bool,
    pick: Option<usize>,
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
    /// `size` is for squares, the one form that need not give a size of its own.
    pub fn new(size: usize) -> Self {
        Self {
            size,
            row_first: false,
            pick: None,
        }
    }

    /// Whether bare pairs are `(row,column)`, not `(column,row)`.
    #[must_use]
    pub fn row_first(self, row_first: bool) -> Self {
        Self { row_first, ..self }
    }

    /// Takes this one of several positions, from 1. Without it, several are an error.
    #[must_use]
    pub fn pick(self, number: usize) -> Self {
        let pick = Some(number);
        Self { pick, ..self }
    }

    /// Reads the content of a file, in time and memory linear in its length.
    ///
    /// # Errors
    /// Those of [`Reader::setup`] and [`Setup::board`].
    pub fn read(&self, bytes: &[u8]) -> Result<Loaded, Error> {
        let setup = self.setup(bytes)?;
        let (board, notes) = (setup.board()?, setup.notes);
        Ok(Loaded { board, notes })
    }

    /// Reads the queens as they are written, whether or not they attack each other.
    ///
    /// # Errors
    /// [`Error::PositionFile`] unless the content shows one board, or the one picked.
    pub fn setup(&self, bytes: &[u8]) -> Result<Setup, Error> {
        let code = text::comments::remove(&decode::decode(bytes)?);
        let lines = text::lines(&code)?;
        choose::position(detect::contents(&lines)?, *self)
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
        Format::Svg => board.drawing().svg(),
    }
}
