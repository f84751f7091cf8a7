//! The signs and phrases that more than one stage of the reader must know.

use std::ops::Range;

use super::pattern::patterns;

/// The marks that are always queens in a grid. `grid/marks.rs` says when `1` and others are.
pub const QUEENS: [char; 5] = ['♛', '♕', 'Q', 'q', '👑'];
pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// What may stand between the cells of a row, for a character class.
pub const SEPARATORS: &str = r#"\s,;\[\](){}"'|│┃║"#;

/// How a heading names the row, as a pattern: `Row`, `row number`, `row_index`.
pub const NAME_OF_ROW: &str = "(?i:rows?(?:[ _]?(?:number|num|no|index|idx))?)";
/// The same for the column.
pub const NAME_OF_COLUMN: &str = "(?i:col(?:umn)?s?(?:[ _]?(?:number|num|no|index|idx))?)";

/// A number after one of these words always numbers an entry. `Step 2` may count something else.
pub const WORDS_FOR_ENTRY: &str =
    "(?i:answer|board|entry|exercise|no|position|problem|puzzle|question|solution|student|task)";

patterns! {
    pub WORD_FOR_ENTRY like "Final answer #" = r"\b", WORDS_FOR_ENTRY, r"\W*$";
    /// What starts an item of a list: `-`, `1.`, `[1]`, `(1)`, `Q1:` or `Queen 1 at`.
    pub ITEM_MARK like "Queen 1 at b4" =
        r"^\s*(?:[-*]|\d+[.):]|\[\d+\]|\(\d+\)|Q\d+:|(?i:queens?\b[\w ]{0,16} (?:at|on|in)))[ \t]";
    /// What a spreadsheet writes where it could not work out a cell.
    pub FAILED_CELL like "#DIV/0!" = r"#(?:N/A\b|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)";
    /// Any letter beyond ASCII, or two letters that are not both queens, noughts or crosses.
    WORD like "no" = r"[\pL--[:ascii:]]|[A-Za-z][A-Za-z--QqOoXx]|[A-Za-z--QqOoXx][A-Za-z]";
    DATE_OR_TIME like "2026-01-05" =
        r"^\s*(?:\d\d+[-/]\d+[-/]\d+|\d+[-/]\d+[-/]\d\d+|\d\d:\d\d)\s*$";
    SIZE like "n = 8" =
        r"(?i)\b(?:n *[=:]|^n |size *[=:]?) *(?<size>\d+)",
        r"|\b(?<height>[1-9]\d*) *[x×] *(?<width>\d+)\b";
    /// Only at the end or in brackets, since a sentence may speak of rows and columns too.
    ROW_AND_COLUMN like "row,col" =
        r"\b(?:(?<row_first>", NAME_OF_ROW, r")\W+", NAME_OF_COLUMN,
        "|", NAME_OF_COLUMN, r"\W+", NAME_OF_ROW, r")(?:\W*$|\))";
    X_AND_Y like "x,y" = r"(?i)^\W*x\W+y\W*$";
}

/// Whether `text` has letters that no grid would use as marks.
pub fn has_word(text: &str) -> bool {
    WORD.is_match(text)
}

/// The whole word or cell of `text` in which `part` lies, for a message to quote.
pub fn word_at(text: &str, part: Range<usize>) -> &str {
    let is_in_word = |sign: char| {
        !(sign.is_whitespace()
            || ",;\"".contains(sign)
            || BARS.contains(&sign)
            || OPENERS.contains(&sign)
            || CLOSERS.contains(&sign))
    };
    if !text[part.clone()].chars().all(is_in_word) {
        return &text[part];
    }
    let before = text[..part.start].trim_end_matches(is_in_word);
    let after = text[part.end..].trim_start_matches(is_in_word);
    &text[before.len()..text.len() - after.len()]
}

/// What stands before the number of an entry, spelt plainly. `Answer #` and `answer` are one stem.
/// With no letters, it is the signs that tell `#2` from `[2]`.
pub fn plain_stem(stem: &str) -> String {
    let letters: String = stem.matches(char::is_alphabetic).collect();
    if letters.is_empty() {
        stem.trim().to_owned()
    } else {
        letters.to_lowercase()
    }
}

pub fn is_date_or_time(text: &str) -> bool {
    DATE_OR_TIME.is_match(text)
}

/// Whether `sign` is a digit that a grid of noughts and ones could not hold.
pub fn is_above_one(sign: char) -> bool {
    matches!(sign, '2'..='9')
}

/// A size that a text states, as in `n = 8`, `size 8` or `8x8`.
#[derive(Clone, Copy)]
pub struct StatedSize {
    pub size: usize,
    /// Whether the text says nothing else.
    pub is_alone: bool,
}

pub fn stated_size(text: &str) -> Option<StatedSize> {
    let found = SIZE.captures(text)?;
    let rest = text.replacen(&found[0], "", 1);
    let is_alone = !rest.contains(char::is_alphanumeric);
    let digits = if let Some(size) = found.name("size") {
        size.as_str()
    } else if found["height"] == found["width"] && (is_alone || text.contains("board")) {
        &found["height"]
    } else {
        return None;
    };
    let size = digits.parse().ok()?;
    Some(StatedSize { size, is_alone })
}

/// Whether the row comes first, if `text` names both halves of a pair: `row,col`.
pub fn heading_has_row_first(text: &str) -> Option<bool> {
    let found = ROW_AND_COLUMN.captures(text)?;
    Some(found.name("row_first").is_some())
}

/// `x,y` heads pairs too, but leaves their order open.
pub fn is_pair_heading(text: &str) -> bool {
    ROW_AND_COLUMN.is_match(text) || X_AND_Y.is_match(text)
}
