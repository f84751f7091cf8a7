//! One line of a grid, cut into cells.

use crate::Board;
use crate::position_file::setup::quote;

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Queen,
    /// A queen too.
    One,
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
            '♛' | '♕' | 'Q' | 'q' => Some(Self::Queen),
            '1' => Some(Self::One),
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
        '2'..='9' => format!(
            "{mark} is no cell of a grid, and a list of columns must give every row its own"
        ),
        char::REPLACEMENT_CHARACTER => "a character is damaged; save the file as UTF-8".to_owned(),
        _ => format!(
            "{} is neither a queen nor an empty square",
            quote(&mark.to_string())
        ),
    }
}

/// Whether `text` is mostly made of cells, and so perhaps a row with a slip in it.
pub(crate) fn resembles_row(text: &str) -> bool {
    let (mut digits, mut marks, mut others) = (0, 0, 0);
    for character in text.chars().filter(|&character| !is_separator(character)) {
        match Cell::of(character) {
            Some(_) if character.is_ascii_digit() => digits += 1,
            Some(_) => marks += 1,
            None => others += 1,
        }
    }
    let is_decimal = |word: &str| {
        word.split_once('.')
            .is_some_and(|(whole, _)| whole.parse::<u32>().is_ok_and(|n| n > 1))
    };
    if text.split(is_separator).any(is_decimal) && digits >= marks {
        return false;
    }
    let separators = text.matches([';', ',', '\t']).count() + text.matches(BARS).count();
    let blanks = (separators + 1).saturating_sub(digits + marks + others);
    match marks + blanks {
        0 => digits > 1 && digits > 2 * others,
        _ => marks + blanks + digits >= others,
    }
}

/// Whether a line that could be a comment or a rule has a queen or a dot in it.
pub(crate) fn is_surely_row(text: &str) -> bool {
    text.contains(['.', 'Q', 'q', '♛', '♕']) && cells(text).is_ok()
}

/// How many cells `text` would have, if each of its signs were one.
pub(super) fn marks(text: &str) -> usize {
    text.chars().filter(|&sign| !is_separator(sign)).count()
}
