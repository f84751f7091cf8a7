//! Which lines in no form may have been meant to give a square, and so must not be skipped.

use crate::position_file::form::Listing;
use crate::position_file::line::TextLine;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{ITEM_MARK, stated_size};
use crate::position_file::text::tokens::{Meaning, NAMED_COORDINATES, mentions_square, tokens};

patterns! {
    START_OF_PAIR like "(4,4" = r"[(\[]\d+,";
    /// Nothing but short words that are nearly chess names.
    NEAR_NAMES like "Qd dd5 Qxd5" = r"^(?:\s*\b(?:[A-Za-z]{1,3}\d+|[Qq][a-z]{0,2})\b)+$";
    ONE_COORDINATE like "row 2, colum 6" = r#"(?i)\b(?:row|col(?:umn)?)[ :="']*\d"#;
    /// A word of prose, which is longer than any spoilt chess name without its digits.
    PROSE_WORD like "Homework" = r"\b\pL{3,}\b";
    NAME_IN_CAPITALS like "A1" = r"^[A-Z]+[0-9]+$";
    CAPITALISED_WORD like "A1 Homework" = r"\p{Lu}\p{Ll}{2}";
}

/// Whether `text` starts with a square, whatever follows.
pub fn starts(text: &str) -> bool {
    mentions_square(text.split(' ').next().unwrap_or(text))
}

/// Whether `line` is a label and one square: `Queen 1: b4`.
pub fn is_named_queen(line: &TextLine) -> bool {
    line.is(Listing::Squares) && line.label().is_some() && count_squares(line.body()) == 1
}

/// The number of squares that `text` names.
pub fn count_squares(text: &str) -> usize {
    tokens(text).filter(|token| token.is_square()).count()
}

/// How a file writes its squares, which shows what a slip in them would look like.
#[derive(Default)]
pub struct Slips {
    /// `Queen 1: b4`.
    has_named_queens: bool,
    /// `row 1, column 3`.
    has_named_coordinates: bool,
    /// The lines that give squares, or try to.
    lines: Vec<LineOfSquares>,
}

struct LineOfSquares {
    number: usize,
    squares: usize,
}

impl Slips {
    /// Takes in the next line of the file.
    pub fn learn(&mut self, line: &TextLine) {
        let is_listed = line.is(Listing::Squares);
        self.has_named_queens |= is_named_queen(line);
        self.has_named_coordinates |= is_listed && NAMED_COORDINATES.is_match(line.body());
        if is_listed || (starts(line.body()) && !is_prose(line.body())) {
            self.lines.push(LineOfSquares {
                number: line.number,
                squares: count_squares(line.body()),
            });
        }
    }

    pub fn could_be(&self, line: &TextLine) -> bool {
        let text = line.text.trim();
        if mentions_square(text) {
            return !(is_prose(text) && self.is_above_position(line));
        }
        is_spoilt_square(text)
            || (self.has_named_queens && is_spoilt_square(line.body()))
            || (self.has_named_coordinates && ONE_COORDINATE.is_match(text))
    }

    /// Whether a line of prose stands above a position, and is no part of it.
    fn is_above_position(&self, prose: &TextLine) -> bool {
        let lines_above = self
            .lines
            .partition_point(|line| line.number <= prose.number);
        let Some(below) = self.lines.get(lines_above) else {
            return false;
        };
        // Above one square a line, `First is a8` gives the first of them.
        if below.squares == 1 && ends_with_square(&prose.text) {
            return false;
        }
        // Between squares, it takes a capital to tell a new title from `and e7`.
        lines_above == 0 || prose.text.trim().starts_with(char::is_uppercase)
    }
}

/// Names such as that of `Homework A1` are in capitals, and do not count.
fn ends_with_square(text: &str) -> bool {
    let last = tokens(text)
        .filter(|token| token.meaning != Meaning::Sign)
        .last();
    last.is_some_and(|token| token.is_square() && !NAME_IN_CAPITALS.is_match(token.text))
}

/// `Homework A1` is prose. `b4 and d5` and `queen b4` have too few words of their own,
/// and `b4 fixed` is a square with a remark.
fn is_prose(text: &str) -> bool {
    let text = ITEM_MARK.replace(text, "");
    let is_title_case = text.starts_with(char::is_uppercase) && CAPITALISED_WORD.is_match(&text);
    let starts_with_square = tokens(&text).next().is_some_and(|token| token.is_square());
    let words = PROSE_WORD
        .find_iter(&text)
        .filter(|word| !word.as_str().eq_ignore_ascii_case("queen"));
    words.count() >= count_squares(&text) && (is_title_case || !starts_with_square)
}

fn is_spoilt_square(text: &str) -> bool {
    (START_OF_PAIR.is_match(text) || NEAR_NAMES.is_match(text)) && stated_size(text).is_none()
}
