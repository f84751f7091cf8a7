//! What a file says, before anyone has checked that it is a legal position.

use super::Loaded;
use super::text::Line;
use crate::{Board, Error, Square};

pub(super) struct Setup {
    pub(super) size: usize,
    /// Each with the number of its line.
    queens: Vec<(Square, usize)>,
    notes: Vec<String>,
}

impl Setup {
    pub(super) fn new(size: usize) -> Self {
        Self {
            size,
            queens: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, queen: Square, line: usize) {
        // No board has room for more, so the fault is among those already here.
        if self.queens.len() <= Board::MAX_SIZE {
            self.queens.push((queen, line));
        }
    }

    pub(super) fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }

    /// Owns up to lines that were taken for titles.
    pub(super) fn note_skipped(&mut self, lines: &[&Line]) {
        let Some((first, others)) = lines.split_first() else {
            return;
        };
        let more = match others.len() {
            0 => String::new(),
            1 => format!(" and line {}", others[0].number),
            more => format!(" and {more} more lines of text"),
        };
        self.note(&format!(
            "skipped line {} ({}){more}",
            first.number,
            quote(&first.text)
        ));
    }

    pub(super) fn check(self) -> Result<Loaded, Error> {
        let mut board = Board::new(self.size).map_err(fault)?;
        for (square, line) in self.queens {
            board.place(square).map_err(|error| match error {
                Error::Attacked {
                    queen,
                    line: shared,
                    ..
                } => fault_at(line, format!("{queen} and {square} share {shared}")),
                Error::Occupied { .. } => fault_at(line, format!("{square} is given twice")),
                error => fault_at(line, error),
            })?;
        }
        Ok(Loaded {
            board,
            notes: self.notes,
        })
    }
}

pub(super) fn fault(cause: impl ToString) -> Error {
    Error::PositionFile {
        line: None,
        cause: cause.to_string(),
    }
}

pub(super) fn fault_at(line: usize, cause: impl ToString) -> Error {
    Error::PositionFile {
        line: Some(line),
        cause: cause.to_string(),
    }
}

/// `line` is where the second one starts.
pub(super) fn several_positions(count: usize, line: usize) -> Error {
    fault_at(
        line,
        format!("the file holds {count} positions, and the second starts here; keep one"),
    )
}

pub(super) fn not_a_queen(piece: char, line: usize) -> Error {
    fault_at(line, format!("{piece} is not a queen"))
}

/// A file's text for a message: short, and with control characters escaped.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 30;
    let mut characters = text.trim().chars();
    let mut quoted = String::from("`");
    for character in characters.by_ref().take(LONGEST) {
        match character {
            '"' | '\'' | '\\' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    quoted
        + if characters.next().is_some() {
            "...`"
        } else {
            "`"
        }
}
