//! Splits a line into its label and its body, and tells what kind of thing the body is.
//!
//! | Line | Label | Kind |
//! |---|---|---|
//! | `+---+---+` | | rule |
//! | `2. 3 1 4 2` | `2.` | list |
//! | `b4 d5` | | squares |
//! | `q = [2, 4, 1, 3]` | `q =` | list |
//! | `First is [2, 4, 1, 3]` | `First is` | list |
//! | `Nodes: 113` | `Nodes:` | title |
//! | `. Q . .` | | marks |

use std::borrow::Cow;

use crate::position_file::form::Listing;
use crate::position_file::forms::{Scope, list};
use crate::position_file::line::{Kind, TextLine};
use crate::position_file::text::numbers::{
    SMALLEST_BOARD, count_entries, fits_board, is_binary, is_permutation,
};
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{
    ITEM_MARK, OPENERS, SEPARATORS, has_word, is_date_or_time, is_pair_heading, stated_size,
};
use crate::position_file::text::tokens::{mentions_square, tokens};

const MAX_LABEL_BYTES: usize = 200;

/// `Run 2: best: q =` has three of `:` and `=`.
const MAX_SIGNS_IN_LABEL: usize = 3;

/// `Solution 1 of 92:` has two. More could be a list.
const MAX_NUMBERS_IN_LABEL: usize = 2;

patterns! {
    RULE like "+---+---+" = r"^[-_+*#:=~─-╿", SEPARATORS, "]*$";
    /// As far as a label could reach: to the first bracket or string, but past an index
    /// or the parameter of a type.
    ROOM_FOR_LABEL like "q[8]: List{Int} = " =
        r#"^(?:\w\[\d*\]|\w[\[{][A-Za-z]{3}[\w, ]*[\]}]|[^\[{"])*"#;
    ONE_NUMBER like " 2026" = r"^\s*\d+\s*$";
    /// The list goes on in the next line.
    OPEN_END like "5, 2," = r"\d,\s*$";
    /// So does a list that names its rows.
    FIRST_INDEXED_ENTRY like " 0: 2" = r"^\s*[01]: \d+[\s,;]*$";
    FRACTION like " 3/10" = r"^\s*\d+/\d+\s*$";
    FEN_LABEL like "Fen: 2/2" = "(?i)^fen";
    /// It reads as a square, but is as likely a row of a small grid.
    ROW_LIKE_SQUARE like "[0, 1]" = r"^\W*(?:0\W+[01]|1\W+0|[QqXx]0+)\W*$";
    NUMBER_OF_GRID like "#2" = r"^\s*#{1,2} ?\d?[2-9]\d?[.:]? *$";
    /// Numbers that are not all noughts and ones.
    FIGURES like " 113" = r"^[\s\d]*[2-9][\s\d]*$";
    /// A quick test before the slow one for a square, which a large grid could not afford.
    START_OF_SQUARE like "b4" = r"[A-Za-z(]\d*[2-9]";
}

/// Where the body of a line starts, and its kind.
struct Split {
    body_start: usize,
    kind: Kind,
}

impl Split {
    fn unlabelled(kind: Kind) -> Self {
        Self {
            body_start: 0,
            kind,
        }
    }

    fn listing(body_start: usize, listing: Listing) -> Self {
        let kind = Kind::Listing(listing);
        Self { body_start, kind }
    }

    fn line(self, number: usize, text: Cow<'_, str>) -> TextLine<'_> {
        TextLine {
            could_be_row: self.could_be_row(&text),
            body: self.body_start..text.len(),
            number,
            text,
            kind: self.kind,
            is_in_prose: false,
            margin: None,
        }
    }

    fn could_be_row(&self, text: &str) -> bool {
        let body = &text[self.body_start..];
        match self.kind {
            Kind::Marks | Kind::Rule => !NUMBER_OF_GRID.is_match(text),
            Kind::Listing(Listing::List) => is_binary(body),
            Kind::Listing(Listing::Squares) => ROW_LIKE_SQUARE.is_match(body),
            Kind::Listing(_) | Kind::Head => false,
            // `Row 1: . Q . .`, but not `Nodes: 113`.
            Kind::Title => {
                let has_label = self.body_start > 0;
                has_label && body.trim().len() > 2 && is_marks(body) && !FIGURES.is_match(body)
            }
        }
    }
}

pub fn line(number: usize, text: Cow<'_, str>) -> TextLine<'_> {
    split(&text).line(number, text)
}

/// A line whose kind is known already, and which has no label.
pub fn line_of_kind(kind: Kind, number: usize, text: Cow<'_, str>) -> TextLine<'_> {
    Split::unlabelled(kind).line(number, text)
}

/// The first of these tests that fits decides.
fn split(text: &str) -> Split {
    if RULE.is_match(text) {
        return Split::unlabelled(Kind::Rule);
    }
    // `2026-01-05` would pass for a list, and `x,y` for marks.
    if is_date_or_time(text) || (is_pair_heading(text) && !has_word(text)) {
        return Split::unlabelled(Kind::Title);
    }
    if let Some(split) = listing_after_item_mark(text) {
        return split;
    }
    if let Some(listing) = listing_of(text) {
        return Split::listing(0, listing);
    }
    let label_ends = label_ends(text);
    // The longest label first, so that the `1` of `Run: 1: 2 4 1 3` is no column.
    for &end in label_ends.iter().rev() {
        if let Some(split) = listing_after_label(text, end) {
            return split;
        }
    }
    if let Some(split) = list_after_words(text) {
        return split;
    }
    // A title keeps its label, since `Row 1: . Q . .` may yet prove to be a row.
    match label_ends.first() {
        Some(&body_start) => Split {
            body_start,
            kind: Kind::Title,
        },
        None if is_marks(text) => Split::unlabelled(Kind::Marks),
        None => Split::unlabelled(Kind::Title),
    }
}

fn listing_of(body: &str) -> Option<Listing> {
    Listing::claiming(Scope::Line, body)
}

/// `- b4` or `2. 3 1 4 2`. A list must be whole, since `2: 4` is one entry of an indexed list,
/// and `2. 0 1 0 0` a row of a grid.
fn listing_after_item_mark(text: &str) -> Option<Split> {
    let body_start = ITEM_MARK.find(text)?.end();
    let body = &text[body_start..];
    let listing = listing_of(body)?;
    let is_item = match listing {
        Listing::Squares => true,
        Listing::List => !body.contains([':', '.']) && !is_binary(body) && fits_board(body),
        _ => false,
    };
    is_item.then(|| Split::listing(body_start, listing))
}

/// Each place at which a label could end with its `:` or `=`.
fn label_ends(text: &str) -> Vec<usize> {
    let room = ROOM_FOR_LABEL.find(text).map_or("", |room| room.as_str());
    let ends = room.match_indices([':', '=']).map(|(at, _)| at + 1);
    ends.take(MAX_SIGNS_IN_LABEL)
        .filter(|&end| is_label(&text[..end]))
        .collect()
}

/// A label is short, has letters, and could hide no queens.
pub fn is_label(text: &str) -> bool {
    text.len() <= MAX_LABEL_BYTES
        && (text.trim_start().starts_with(char::is_alphabetic) || has_word(text))
        && tokens(text).filter(|token| token.is_entry()).count() <= MAX_NUMBERS_IN_LABEL
        && !mentions_square(text)
}

/// `q = [2, 4, 1, 3]`, but not the titles `n = 8`, `Year: 2026` and `Score: 3/10`.
fn listing_after_label(text: &str, body_start: usize) -> Option<Split> {
    let body = &text[body_start..];
    let listing = listing_of(body)?;
    let is_position = match listing {
        Listing::List if ONE_NUMBER.is_match(body) => is_permutation(body),
        // The label has taken the `0:` of `Solution: 0: 2, 1: 4`.
        Listing::List if list::lacks_first_index(body) => false,
        Listing::List => {
            OPEN_END.is_match(body)
                || FIRST_INDEXED_ENTRY.is_match(body)
                || body.contains(OPENERS)
                || count_entries(body) >= SMALLEST_BOARD
        }
        Listing::Squares => FEN_LABEL.is_match(text) || !FRACTION.is_match(body),
        _ => true,
    };
    is_position.then(|| Split::listing(body_start, listing))
}

/// `First is [2, 4, 1, 3]`. With no `:` or `=` after the words, the list must plainly be a
/// board, or any mistyped command would be one.
fn list_after_words(text: &str) -> Option<Split> {
    let words = text.trim_end_matches(|sign: char| !sign.is_alphabetic());
    let body_start = words.len() + text[words.len()..].find(OPENERS).unwrap_or(0);
    let (label, body) = text.split_at(body_start);
    if !is_label(label) || !has_word(label) || listing_of(body) != Some(Listing::List) {
        return None;
    }
    let is_board = if is_permutation(&list::without_indices(body)) {
        true
    } else if fits_board(body) {
        let is_sentence = words.trim().contains(' ') && body.trim().contains([' ', ',']);
        is_sentence || body.starts_with(OPENERS)
    } else {
        // Haskell's word for a search that has succeeded.
        label.trim() == "Just"
    };
    is_board.then(|| Split::listing(body_start, Listing::List))
}

/// Whether `text` could be drawn squares.
fn is_marks(text: &str) -> bool {
    // Letters drawn large, as in a program's banner, have backslashes.
    if has_word(text) || text.contains('\\') || is_date_or_time(text) {
        return false;
    }
    let is_size = stated_size(text).is_some_and(|stated| stated.is_alone);
    let has_square = START_OF_SQUARE.is_match(text) && mentions_square(text);
    !is_size && !has_square
}
