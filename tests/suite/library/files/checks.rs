//! Ways to read a text, and to check what comes of it.

use hsqueens::position_file::{Loaded, Reader};
use hsqueens::{Board, Error, Square};
use proptest::prelude::*;

use crate::data::squares;
use crate::model::Model;
use crate::program::assert_has;

/// A size that no position here has, so that it shows if the reader falls back on it.
pub const OTHER_SIZE: usize = 30;

pub fn read(content: impl AsRef<[u8]>) -> Result<Loaded, Error> {
    Reader::new(8).read(content.as_ref())
}

#[track_caller]
pub fn loaded(text: &str) -> Loaded {
    Reader::new(8).read(text.as_bytes()).expect(text)
}

#[track_caller]
pub fn refusal(text: &str) -> String {
    let read = Reader::new(8).read(text.as_bytes());
    read.expect_err(text).to_string()
}

/// Each text must give the solution of size 4 that starts in column 2.
#[track_caller]
pub fn assert_each_is_the_solution(texts: &[&str]) {
    let expected = Board::with_queens(4, squares("(2,1) (4,2) (1,3) (3,4)")).unwrap();
    for text in texts {
        let loaded = Reader::new(4).read(text.as_bytes()).expect(text);
        assert_eq!(loaded.board, expected, "{text}");
    }
}

/// Each text must be refused, with a message that holds the cause beside it.
#[track_caller]
pub fn assert_refusals(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        assert_has(&refusal(text), cause);
    }
}

fn sorted(queens: &[Square]) -> Vec<Square> {
    let mut queens = queens.to_vec();
    queens.sort_by_key(|queen| (queen.row, queen.column));
    queens
}

pub fn by_row(board: &Board) -> Board {
    let mut queens = board.queens().to_vec();
    queens.sort_by_key(|queen| queen.row);
    Board::with_queens(board.size(), queens).unwrap()
}

/// Gives the notes.
#[track_caller]
pub fn assert_reads(reader: Reader, text: &str, size: usize, queens: &[Square]) -> String {
    let setup = reader.setup(text.as_bytes()).expect(text);
    let read = (setup.size(), sorted(setup.queens()));
    assert_eq!(read, (size, sorted(queens)), "{text}");
    setup.notes().join("; ")
}

#[track_caller]
pub fn assert_shows(text: &str, model: &Model) -> String {
    assert_reads(Reader::new(OTHER_SIZE), text, model.size, &model.queens)
}

/// The same text as other programs and people would save it.
fn disguises(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        text.trim_end_matches('\n').into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\n\n").into(),
        format!("\u{feff}{text}").into(),
        format!("Puzzle of the week\n\n{text}").into(),
        [b"R\xe4tsel\n", text.as_bytes()].concat(),
        format!("# from the book\n{text}\n# the end\n").into(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ]
}

pub fn check_disguises(text: &str, expected: &Board) -> Result<(), TestCaseError> {
    for bytes in disguises(text) {
        let board = Reader::new(expected.size())
            .read(&bytes)
            .map(|loaded| loaded.board);
        prop_assert_eq!(
            board.as_ref(),
            Ok(expected),
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
    Ok(())
}
