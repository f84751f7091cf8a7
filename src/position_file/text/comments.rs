//! Takes the comments out of a text, and keeps every line in its place.

use super::pattern::patterns;
use super::spelling::{FAILED_CELL, has_word, is_pair_heading};
use super::table::Table;
use crate::position_file::limits::MAX_LINE_BYTES;
use crate::{Error, Watch};

/// It starts a word, or follows a list. A spreadsheet may quote a comment whole.
const SIGN: &str = r#"(?:^"?|[\s\]])(?:[%$]|//|#+)"#;
const STRING: &str = r#""(?:[^"\\]|\\.)*""#;

patterns! {
    /// A quick test, which most lines fail.
    ANY_SIGN like "50%" = "[%$#]|//";
    /// Strings are matched too, so that the signs inside them are passed over.
    SIGN_OR_STRING like "b4 // mine" = SIGN, "|", STRING;
    FORMULA like "n=8" = r"[2-9][^\s,;|│]*[x=]|[x=][^\s,;|│]*[2-9]";
}

/// `text` without a `#` before a heading of pairs in its first line. NumPy writes that as a
/// comment, and `#` may head a column of numbers.
pub fn with_heading_shown(text: &str) -> &str {
    if !text.starts_with('#') {
        return text;
    }
    let first_line = text.split(['\r', '\n']).next().unwrap_or(text);
    if is_pair_heading(first_line) || Table::under(first_line.trim_start_matches('#')).is_some() {
        text.trim_start_matches('#')
    } else {
        text
    }
}

/// The `lines` without their comments, each ended by `\n`.
pub fn remove<'a>(lines: impl Iterator<Item = &'a str>, watch: &Watch) -> Result<String, Error> {
    let mut kept = String::new();
    for (number, line) in lines.enumerate() {
        check_at(number, line, watch)?;
        kept.push_str(without_comment(line));
        kept.push('\n');
    }
    Ok(kept)
}

/// Checks `watch` in a pass over lines. To do so at each would be most of the work, in a file
/// of millions of short ones.
pub fn check_at(number: usize, line: &str, watch: &Watch) -> Result<(), Error> {
    const SHORT: usize = 100;
    const LINES_BETWEEN: usize = 1000;
    if line.len() > SHORT || number.is_multiple_of(LINES_BETWEEN) {
        watch.check()?;
    }
    Ok(())
}

/// The lines of `text`, however each of them ends.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n')
        .map(|line| line.trim_end_matches('\r'))
        .flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

pub fn without_comment(line: &str) -> &str {
    match comment_start(line) {
        None => line,
        // Tabs that only indent a comment are no empty cells.
        Some(start) if line[..start].trim().is_empty() => "",
        Some(start) => &line[..start],
    }
}

fn comment_start(line: &str) -> Option<usize> {
    if line.is_empty() || !ANY_SIGN.is_match(line) {
        return None;
    }
    let candidates = SIGN_OR_STRING.find_iter(line);
    for found in candidates.take_while(|found| found.start() < MAX_LINE_BYTES) {
        let sign = found.as_str();
        let is_string = sign.ends_with('"');
        let is_cell = sign.ends_with('#') && !is_hash_comment(&line[found.end() - 1..]);
        if !is_string && !is_cell {
            let bracket_before = usize::from(sign.starts_with(']'));
            return Some(found.start() + bracket_before);
        }
    }
    None
}

/// `text` starts with `#`. That is also a square, so it takes words or a formula to make a comment.
fn is_hash_comment(text: &str) -> bool {
    let end = text[1..].find('#').map_or(text.len(), |next| next + 1);
    let remark = &text[..end];
    (has_word(remark) || FORMULA.is_match(remark)) && !FAILED_CELL.is_match(remark)
}
