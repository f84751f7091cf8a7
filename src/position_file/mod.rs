//! Reads positions as people write them, and writes them for people and programs.
//!
//! The form is told from the content: our own, a grid, a list of columns, FEN,
//! Essence, JSON or squares. Input gives the position that it shows or an error,
//! and whatever had to be assumed comes back as a note.
//!
//! # Leniencies
//!
//! In any form:
//!
//! - The text may be UTF-8, UTF-16 or UTF-32, with any line ends. Byte-order marks, other
//!   invisible characters and a terminal's colours are dropped.
//! - So are Markdown's fences, quotation marks, bold cells and backticks round a list.
//! - `%`, `$` and `//` start a comment at the start of a word. So does `#`, unless it is a
//!   square of a grid.
//! - A label may stand before a position: `q =`, `Solution 1:`, `Out[3]:`, `1.`, `First is`.
//! - Other lines are skipped as titles, unless they could be a slip in the position. So is a
//!   number alone above a position, or below whole lists.
//! - Numbered entries (`2:`, `(2)`, `Solution 2`, `#2`) keep their numbers, and may be blank or
//!   missing. Each may be in a form of its own, beside its head or below it.
//! - The last item of a list or of squares may follow `and`.
//! - A caption, which repeats queens of the position in another form, is skipped.
//! - A list of lists or of strings may be wrapped anywhere, and may sit in an object.
//!
//! In a grid:
//!
//! - A queen is `Q`, `q`, `♛`, `♕`, `👑`, `1` or `True`. Any other mark beside those is an empty
//!   square, unless it is a chess piece.
//! - Without those, the queen is the one of two marks that stands at most once in every row
//!   and column, or else `X`, or else the rare one.
//! - Cells may be packed, or parted by spaces, tabs, commas, semicolons, bars or brackets.
//!   They may be blank, quoted, wide (`###`) or decimal (`1.0`).
//! - Borders, rules, and labels of rows and columns may surround the cells.
//! - What every row starts with, but for a number, is a margin: `Row 1`, ` * `. The lines
//!   `/*` and `*/` are dropped.
//! - Spaces may be the light squares of a chequered board that has no indent or frame.
//! - All the rows may share one line.
//!
//! In a list of columns:
//!
//! - Brackets are optional, and the list may be wrapped, packed (`2413`), or end in a stop.
//! - A list in brackets may have any words around it, and several may share a line.
//! - It counts from 0 if it holds `-1` or a single `0`.
//! - An empty row is `_`, `-1`, `null`, `None`, Prolog's `_G12`, or a repeated `0`.
//! - A number may be quoted, or written as `2.0` or `2.000e+00`.
//! - Rows may be named, in any order: `array1d(1..4, …)`, `1: 2`, `q[0] = 1`.
//!
//! In squares:
//!
//! - A square is `b4`, `Qb4`, `♛b4`, `(2,5)`, `[2 5]`, `queen(2,5)`, `2/5`, `row 5, column 2` or
//!   `Queen(row=5, col=2)`.
//! - Under a heading such as `row,col` or `row_index,col_index`, which gives their order, pairs
//!   need no brackets, and other columns are passed over.
//! - Pairs count from 0 if any number is 0.
//! - A title may give the size: `n = 6`, `size 6`, `6x6`, `6-Queens`.
//! - Prose above the squares is a title, even if a word of it looks like one: `Homework A1`.
//!
//! In the other forms:
//!
//! - FEN may have any size, queens of either colour, and no fields after the ranks. Quotes, a
//!   PGN tag and EPD's operations may surround it.
//! - Essence may lack its header, say `be` for `=`, and end a list with its domain.
//! - Our JSON may lack its version, and have any other fields.
//! - Our own form and Essence may be in either case, and wrapped anywhere.
//!
//! # Example
//!
//! ```
//! use hsqueens::position_file::{self, Format, Reader};
//!
//! let loaded = Reader::new(8).read(b"[1, 3, 0, 2]")?;
//! assert_eq!(loaded.notes, ["read as the column of each row, counted from 0"]);
//! assert_eq!(position_file::write(&loaded.board, Format::Fen), "1Q2/3Q/Q3/2Q1 w - - 0 1\n");
//! # Ok::<(), hsqueens::Error>(())
//! ```

// The stages of reading, in their order:
//
// 1. `text` decodes the bytes.
// 2. `lines` cuts a sheet into its entries, and takes out the comments. It splits each line into
//    a label and a body, and asks the `forms` whose it is.
// 3. `detect` finds the grids, sets the `titles` aside, and joins the rest into passages.
// 4. `readings` has each passage read by its form, into a `Setup`.
// 5. `choose` takes the one that is wanted, by its number on the `sheet` if it has one,
//    and notes the `remarks` that were skipped.
// 6. Only then does `setup` judge whether the queens attack each other.
mod choose;
mod detect;
mod fault;
mod form;
mod forms;
mod limits;
mod line;
mod lines;
mod notation;
mod passage;
mod readings;
mod remarks;
mod setup;
mod sheet;
mod text;
mod titles;

use self::choose::Wanted;
use self::forms::squares::Convention;
use self::forms::{essence, fen, native};
pub use self::limits::MAX_BYTES;
use self::lines::numbered;
pub use self::setup::Setup;
use self::text::decode;
use crate::{Board, Error, Watch};

/// Reads a position in any form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader {
    size: usize,
    row_first: bool,
    wanted: Wanted,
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
            wanted: Wanted {
                number: None,
                advice: "`load FILE N` picks one",
            },
        }
    }

    /// Whether bare pairs are `(row,column)`, not `(column,row)`.
    #[must_use]
    pub fn row_first(self, row_first: bool) -> Self {
        Self { row_first, ..self }
    }

    /// Takes this one of several positions, from 1. Without it, several are an error.
    #[must_use]
    pub fn pick(mut self, number: usize) -> Self {
        self.wanted.number = Some(number);
        self
    }

    /// Sets the advice that ends the refusal of several positions, when none is picked.
    /// By default that is "`load FILE N` picks one".
    ///
    /// ```
    /// use hsqueens::position_file::Reader;
    ///
    /// let reader = Reader::new(4).picking_advice("give one at a time");
    /// let refusal = reader.read(b"2 4 1 3\n3 1 4 2").unwrap_err();
    /// assert!(refusal.to_string().ends_with("; give one at a time"));
    /// ```
    #[must_use]
    pub fn picking_advice(mut self, advice: &'static str) -> Self {
        self.wanted.advice = advice;
        self
    }

    /// Reads the content of a file, in time and memory linear in its length.
    ///
    /// # Errors
    /// Those of [`Reader::setup`] and [`Setup::board`].
    pub fn read(&self, bytes: &[u8]) -> Result<Loaded, Error> {
        let setup = self.setup(bytes)?;
        Ok(Loaded {
            board: setup.board()?,
            notes: setup.notes,
        })
    }

    /// Reads the queens as they are written, whether or not they attack each other.
    ///
    /// # Errors
    /// [`Error::PositionFile`] unless the content shows one board, or the one picked.
    pub fn setup(&self, bytes: &[u8]) -> Result<Setup, Error> {
        self.setup_watched(bytes, &Watch::default())
    }

    /// Like [`Reader::setup`], but obeys the cancel and the deadline of `watch`, since a large
    /// file takes seconds. It reports no progress.
    ///
    /// ```
    /// use std::time::Instant;
    /// use hsqueens::{Error, Watch, position_file::Reader};
    ///
    /// let late = Watch::default().deadline(Instant::now());
    /// assert_eq!(Reader::new(8).setup_watched(b"2 4 1 3", &late), Err(Error::TimedOut));
    /// ```
    ///
    /// # Errors
    /// Those of [`Reader::setup`], [`Error::Cancelled`] or [`Error::TimedOut`].
    pub fn setup_watched(&self, bytes: &[u8], watch: &Watch) -> Result<Setup, Error> {
        let text = decode::decode(bytes, watch)?;
        let (sections, comments) = numbered::cut(&text, watch)?;
        let file = lines::classify(&sections, watch)?;
        let entries = detect::entries(&file, watch)?;
        let convention = Convention::new(self.size, self.row_first);
        choose::position(
            &file.lines,
            &comments,
            entries,
            convention,
            self.wanted,
            watch,
        )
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
