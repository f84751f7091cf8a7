//! One line of a grid, cut into cells.

use crate::Board;
use crate::position_file::setup::quote;

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Queen,
    /// A queen, unless the grid has other queens.
    Cross,
    /// The `?` of a step.
    Candidate,
    Empty,
    /// Nothing between two separators.
    Blank,
}

impl Cell {
    pub(super) fn of(mark: char) -> Option<Self> {
        match mark {
            '.' | '_' | '-' | '#' | '0' | '·' | '□' | '–' | '—' => Some(Self::Empty),
            '♛' | '♕' | 'Q' | 'q' | '1' => Some(Self::Queen),
            'X' | 'x' => Some(Self::Cross),
            '?' => Some(Self::Candidate),
            _ => None,
        }
    }
}

#[inline]
pub(super) fn is_separator(character: char) -> bool {
    match character {
        ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' => true,
        _ => character.is_whitespace() || BARS.contains(&character),
    }
}

/// The cells of `text`, or why it is no row.
pub(super) fn cells(text: &str) -> Result<Vec<Cell>, String> {
    // `[ ][Q][ ]` has a bracket for a bar, and `[0, 1],` a comma that parts rows.
    let boxed = text.contains("][").then(|| text.replace("][", "|"));
    let text = boxed.as_deref().unwrap_or(text);
    let text = text.trim_end().strip_suffix("],").unwrap_or(text);
    let separator = BARS
        .into_iter()
        .chain([';', ',', '\t'])
        .find(|&separator| text.contains(separator));
    let mut cells = Vec::new();
    for field in text.split(|character| Some(character) == separator) {
        let before = cells.len();
        for word in field.split(is_separator) {
            let is_whole_word =
                word.len() < text.len() && matches!(word, "0." | "1." | "0.0" | "1.0");
            for mark in word.chars().take(if is_whole_word {
                1
            } else {
                2 * Board::MAX_SIZE
            }) {
                cells.push(Cell::of(mark).ok_or_else(|| unknown(mark))?);
            }
            if cells.len() > Board::MAX_SIZE + 2 {
                break;
            }
        }
        cells.extend((cells.len() == before).then_some(Cell::Blank));
        if cells.len() > Board::MAX_SIZE + 2 {
            return Err(format!(
                "the row has over {} squares, the largest size",
                Board::MAX_SIZE
            ));
        }
    }
    Ok(cells)
}

fn unknown(mark: char) -> String {
    match mark {
        _ if "KRBNPkrbnp♔♖♗♘♙♚♜♝♞♟".contains(mark) => {
            format!("{mark} is not a queen")
        }
        char::REPLACEMENT_CHARACTER => "a character is damaged; save the file as UTF-8".to_owned(),
        _ => format!(
            "{} is neither a queen nor an empty square",
            quote(&mark.to_string())
        ),
    }
}
