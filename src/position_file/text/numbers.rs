//! How much of a position a run of numbers could be.

use super::pattern::patterns;
use super::tokens::{Token, tokens_from};

/// No smaller board has a solution to speak of, so fewer numbers are likelier something else.
pub const SMALLEST_BOARD: usize = 4;

const ROW_LABEL: &str = r"(?:\b[0-9]+\b)?";

patterns! {
    PACKED_COLUMNS like "2413" = "^[0-9]{2,10}$";
    NOUGHTS_AND_ONES like "3 | 0 1 0 0" = r"^\W*", ROW_LABEL, r"[01_\W]*", ROW_LABEL, r"\W*$";
    /// Packed, spaced, or empty between separators.
    TWO_BINARY_CELLS like "0 1" = r"\b[01_]{2,}\b|\b[01_]\b.*\b[01_]\b|[,;\t|].*[,;\t|]|\]\[ ";
}

/// The numbers and gaps of `text`, which starts on `line`. A lone number such as `2413`
/// has one in each digit.
pub fn entries(line: usize, text: &str) -> Vec<Token<'_>> {
    let tokens = tokens_from(line, text);
    let entries: Vec<Token> = tokens.filter(|token| token.is_entry()).collect();
    match entries[..] {
        [number] if PACKED_COLUMNS.is_match(number.text) => {
            let digits = number.text.matches(char::is_numeric);
            digits
                .flat_map(|digit| tokens_from(number.line, digit))
                .collect()
        }
        _ => entries,
    }
}

pub fn count_entries(text: &str) -> usize {
    entries(0, text).len()
}

/// Whether each number is a column of a board as high as the list is long.
pub fn fits_board(text: &str) -> bool {
    let entries = entries(0, text);
    let mut columns = entries.iter().filter_map(|entry| entry.number());
    entries.len() >= SMALLEST_BOARD && columns.all(|column| column <= entries.len())
}

/// Whether the numbers are all the columns of a board, from 0 or from 1, each just once.
pub fn is_permutation(text: &str) -> bool {
    let entries = entries(0, text);
    let mut columns: Vec<usize> = entries.iter().filter_map(|entry| entry.number()).collect();
    columns.sort_unstable();
    let counts_from = |first| columns.iter().copied().eq(first..first + entries.len());
    entries.len() >= SMALLEST_BOARD && (counts_from(0) || counts_from(1))
}

/// Whether a line of numbers has only noughts and ones, but for a row's label at either end.
pub fn is_binary(text: &str) -> bool {
    NOUGHTS_AND_ONES.is_match(text) && TWO_BINARY_CELLS.is_match(text)
}
