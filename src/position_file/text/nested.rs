//! Lays a list of lists or of strings out as one item a line, however it was wrapped.
//! What the items are (rows, pairs or whole positions) is then told as for any line.

use super::pattern::patterns;
use super::spelling::OPENERS;
use super::tokens::NAMED_COORDINATES;

/// Deeper than boards of rows in an object.
const MAX_DEPTH: usize = 8;

/// A rule that stands after the last item of each list, so that two lists never run together.
const END: &str = "==";

/// Strings of one mark are no items, but the cells of a single row.
const LONGER_STRING: &str = r#""(?:\\u.{4}|\\[^u]|[^"\\]){2}|'[^']{2}"#;

patterns! {
    LIST_OF_ITEMS like "[[0, 1" = r"^[\[({]\s*(?:[\[({]|", LONGER_STRING, ")";
    OBJECT like r#"{"q": ["# = r#"^\{\s*["']"#;
    /// It is one square, and stays in one piece.
    OBJECT_OF_SQUARE like r#"{"row": 1, "col": 3}"# =
        r#"^\{\s*["'](?:"#, NAMED_COORDINATES.as_str(), r")\s*\}";
    MINIZINC_MATRIX like "[| 0, 1" = r"^\[\s*\|\s*\w+\s*[,:]";
    MINIZINC_ROW like "0, 1, 0, 0" = r"^[^|]+";
    /// An item that is no list. Its strings may hold commas and brackets.
    PLAIN_ITEM like r#""size": 8"# = r#"^(?:"[^"]*"|'[^']*'|[^,\[({])+"#;
    JSON_ESCAPE like r"\u265b" = r"\\(?:u[[:xdigit:]]{4}|[t/])";
}

/// Whether `text` opens a list of lists or of strings, an object, or MiniZinc's `[|`.
pub fn opens(text: &str) -> bool {
    (LIST_OF_ITEMS.is_match(text) || OBJECT.is_match(text) || MINIZINC_MATRIX.is_match(text))
        && !OBJECT_OF_SQUARE.is_match(text)
}

/// The length of the value in brackets that starts `text`, if it ends.
pub fn length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut open_quote = None;
    let mut previous = b' ';
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        if let Some(quote) = open_quote {
            if byte == b'\\' {
                bytes.next();
            } else if byte == quote || byte == b'\n' {
                open_quote = None;
            }
        } else {
            match byte {
                // After a letter it is an apostrophe.
                b'\'' if previous.is_ascii_alphanumeric() => {}
                b'"' | b'\'' => open_quote = Some(byte),
                b'[' | b'(' | b'{' if depth == MAX_DEPTH => return None,
                b'[' | b'(' | b'{' => depth += 1,
                b']' | b')' | b'}' if depth <= 1 => return Some(at + 1),
                b']' | b')' | b'}' => depth -= 1,
                _ => {}
            }
        }
        previous = byte;
    }
    None
}

/// Gives each item of `list`, a whole value in brackets, and the line on which it starts.
pub fn unfold<E>(
    mut line: usize,
    list: &str,
    give: &mut impl FnMut(usize, String) -> Result<(), E>,
) -> Result<(), E> {
    if !opens(list) {
        return give(line, unescape(list).replace('\n', " "));
    }
    let mut rest = &list[1..list.len() - 1];
    let plain_item = if rest.trim_start().starts_with('|') {
        &MINIZINC_ROW
    } else {
        &PLAIN_ITEM
    };
    while let Some(start) = rest.find(|sign| !parts_items(sign)) {
        line += rest[..start].matches('\n').count();
        rest = &rest[start..];
        let item;
        if rest.starts_with(OPENERS)
            && let Some(length) = length(rest)
        {
            item = &rest[..length];
            unfold(line, item, give)?;
        } else {
            item = plain_item.find(rest).map_or(rest, |found| found.as_str());
            give(line, unescape(item.trim_end()).replace(['"', '\''], ""))?;
        }
        line += item.matches('\n').count();
        rest = &rest[item.len()..];
    }
    give(line, END.to_owned())
}

fn parts_items(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ',' | ';' | '|')
}

/// JSON may write ♛ as `\u265b`.
fn unescape(text: &str) -> String {
    let decode = |escape: &regex::Captures| {
        serde_json::from_str(&format!("\"{}\"", &escape[0])).unwrap_or(escape[0].to_owned())
    };
    JSON_ESCAPE.replace_all(text, decode).into()
}
