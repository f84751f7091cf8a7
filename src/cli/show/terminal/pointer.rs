//! Shows the line at fault, with carets under the word.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::cli::show::window::Window;
use crate::quote::{brief, printable};

const INDENT: &str = "  ";

/// The excerpt and its carets. A long line is cut around the word.
pub fn lines(line: &str, span: Range<usize>, window: Window) -> [String; 2] {
    let context = window.columns / 3;
    let before = &line[..span.start];
    let before = match before.char_indices().nth_back(context) {
        Some((start, _)) => format!("{INDENT}...{}", printable(&before[start..])),
        None => format!("{INDENT}{}", printable(before)),
    };
    let word = brief(&line[span.clone()], context);
    let excerpt = format!("{before}{word}{}", brief(&line[span.end..], context));
    let carets = " ".repeat(before.width()) + &"^".repeat(word.width().max(1));
    [excerpt, carets].map(|text| window.clip(&text).to_owned())
}
