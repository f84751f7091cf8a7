//! The refusals that every stage of the reader shares.

use std::fmt::Display;

use crate::Error;

/// `line` is a number, or `None`.
pub fn fault_at(line: impl Into<Option<usize>>, cause: impl ToString) -> Error {
    Error::PositionFile {
        line: line.into(),
        cause: cause.to_string(),
        clash: None,
    }
}

pub fn fault(cause: impl ToString) -> Error {
    fault_at(None, cause)
}

pub fn not_a_queen(piece: impl Display, line: usize) -> Error {
    fault_at(line, format!("{piece} is not a queen"))
}

pub fn crowded_line(line: usize) -> Error {
    fault_at(line, "2 positions share this line; give each its own")
}
