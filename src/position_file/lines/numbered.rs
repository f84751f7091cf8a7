//! A sheet of answers, in which each line starts with its number.
//!
//! By themselves, `2:` and `2: 3 1` look like more of the list above them. But beside
//! `1: 2 4 1 3` they are entries of their own, and the number is their label.

use super::classify;
use crate::position_file::form::Listing;
use crate::position_file::line::{Kind, TextLine};
use crate::position_file::text::numbers::{
    SMALLEST_BOARD, count_entries, is_binary, is_permutation,
};
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{QUEENS, is_above_one};
use crate::position_file::text::tokens::tokens;

patterns! {
    HEADING like "#2" = r"^\s*(?:#{1,2} ?\d{1,3}[.:]?|\d{1,3}[.):]|\(\d{1,3}\)) *$";
    /// A list or a row packed into one number, and no entry's number.
    PACKED like "2413." = r"^\s*\[?\d{4,}[.\]]\s*$";
    /// Only a colon needs no space after it, since `2.4` is one number.
    NUMBER like "2: " = r"^(\s*(?:\d+[.):]|\[\d+\]|\(\d+\)))(?:\s|$)|^(\s*\d+:)\d";
}

/// A line that starts with a number.
struct Numbered {
    index: usize,
    body_start: usize,
    number: Option<usize>,
    /// What ends the number.
    sign: Option<char>,
}

/// `#1` and `10.` could be rows of the grids that they head, but not in a file that has `#2` or `2.`.
pub fn keep_headings_from_grids(lines: &mut [TextLine]) {
    let is_heading = |line: &TextLine| HEADING.is_match(&line.text);
    if lines
        .iter()
        .any(|line| is_heading(line) && line.text.contains(is_above_one))
    {
        for line in lines.iter_mut().filter(|line| is_heading(line)) {
            line.could_be_row = false;
        }
    }
}

/// Makes the number of each entry its label, if these lines hold a sheet.
pub fn label_entries(lines: &mut [TextLine]) {
    let mut numbered = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some(found) = NUMBER.captures(&line.text[..line.body.end])
            && !PACKED.is_match(&line.text)
        {
            let (_, [number]) = found.extract();
            let digits = number.trim_matches(|sign: char| !sign.is_ascii_digit());
            let sign = number.chars().last();
            numbered.push(Numbered {
                index,
                body_start: number.len(),
                number: digits.parse().ok(),
                sign,
            });
        }
    }
    let Some(first) = numbered.iter().find(|entry| entry.starts_position(lines)) else {
        return;
    };
    let sign = first.sign;
    if !count_up(&numbered) {
        // Among `1:` and `2:`, a `3)` is likelier the end of a wrapped list.
        numbered.retain(|entry| entry.sign == sign);
    }
    if numbered.len() < 2 || are_rows_of_grid(&numbered, lines) {
        return;
    }
    for entry in numbered {
        let line = &mut lines[entry.index];
        // `2: Ann: 3 1 4 2` has a label already, which takes in the number.
        if line.label().is_none() || !line.is_listing() {
            classify::end_label_at(entry.body_start, line);
        }
    }
}

/// Whether the numbers go up in steps of one, for longer than they would by chance.
fn count_up(numbered: &[Numbered]) -> bool {
    let is_step = |two: &[Numbered]| match (two[0].number, two[1].number) {
        (Some(before), Some(after)) => after.checked_sub(before) == Some(1),
        _ => false,
    };
    numbered.len() > 2 && numbered.windows(2).all(is_step)
}

/// A grid may number its rows in the same way.
fn are_rows_of_grid(numbered: &[Numbered], lines: &[TextLine]) -> bool {
    let mut rows = 0;
    for entry in numbered {
        let line = &lines[entry.index];
        let cells = line.text[entry.body_start..].trim();
        if line.kind == Kind::Marks && cells.contains(QUEENS) {
            return true;
        }
        if line.could_be_row && cells.len() >= SMALLEST_BOARD {
            rows += 1;
        }
    }
    2 * rows > numbered.len()
}

impl Numbered {
    /// Whether a whole position follows the number, beside it or in the next line.
    fn starts_position(&self, lines: &[TextLine]) -> bool {
        let line = &lines[self.index];
        let body = if line.is_listing() && line.label().is_some() {
            line.body()
        } else {
            &line.text[self.body_start..]
        };
        if body.trim().is_empty() {
            let below = lines.get(self.index + 1);
            return below.is_some_and(|line| line.is(Listing::List) && is_permutation(line.body()));
        }
        match classify::listing_of(body) {
            Some(Listing::List) => {
                count_entries(body) >= SMALLEST_BOARD && !body.contains(':') && !is_binary(body)
            }
            Some(Listing::Squares) => tokens(body).filter(|token| token.is_square()).count() > 1,
            Some(_) => true,
            None => false,
        }
    }
}
