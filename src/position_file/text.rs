//! From text to numbered lines, without comments and empty lines.

use std::borrow::Cow;

use super::setup::fault_at;
use super::squares;
use super::tokens::numbers_in;
use crate::Error;

/// Several times what the largest position needs in its most wasteful form.
const MAX_LINES: usize = 200_000;

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// Without its comment. Tabs stay, since they may part empty cells.
    pub(super) text: Cow<'a, str>,
    /// As written, for JSON, whose strings may hold what looks like a comment.
    pub(super) raw: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            number,
            text: text.into(),
            raw: "",
        }
    }
}

pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>, Error> {
    let physical = text.split('\n').flat_map(|line| {
        line.trim_end_matches('\r')
            .split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])
    });
    let mut lines = Vec::new();
    for (number, raw) in (1..).zip(physical) {
        let code = without_comment(raw);
        let text =
            code.trim_matches(|character: char| character.is_whitespace() && character != '\t');
        let is_indented_comment = code.len() < raw.len() && text.trim().is_empty();
        if text.is_empty() || is_indented_comment || text.starts_with("```") {
            continue;
        }
        if lines.len() == MAX_LINES {
            return Err(fault_at(
                number,
                format!("the file has over {MAX_LINES} lines, more than any position"),
            ));
        }
        lines.push(Line {
            number,
            text: text.into(),
            raw,
        });
    }
    Ok(lines)
}

/// A comment starts a word: `%`, `$`, `//`, or a `#` that words follow, since
/// `#` is also a square.
fn without_comment(line: &str) -> &str {
    let mut previous = ' ';
    for (at, character) in line.char_indices() {
        if previous.is_whitespace() || previous == ']' || (previous == '"' && at == 1) {
            let rest = &line[at..];
            let is_comment = match character {
                '%' | '$' => true,
                '/' => rest.starts_with("//"),
                '#' => rest
                    .trim_start_matches('#')
                    .split('#')
                    .next()
                    .is_some_and(|words| has_word(words) || has_formula(words)),
                _ => false,
            };
            if is_comment {
                return &line[..if at == 1 && previous == '"' { 0 } else { at }];
            }
        }
        previous = character;
    }
    line
}

/// Whether `text` has two letters in a row that are not just queens and crosses.
pub(super) fn has_word(text: &str) -> bool {
    let mut runs = text.split(|character: char| !character.is_alphabetic());
    runs.any(|run| run.len() > 1 && run.contains(|letter| !matches!(letter, 'Q' | 'q' | 'X' | 'x')))
}

/// `n=4` or `4x4`, which no row could hold.
fn has_formula(text: &str) -> bool {
    let mut words = text.split([' ', '\t', ',', ';', '|', '│']);
    words.any(|word| word.contains(['x', '=']) && word.contains(|digit| matches!(digit, '2'..='9')))
}

/// Splits `Solution 3: ...` or `q = ...` into its label and the rest.
pub(super) fn without_label(text: &str) -> (Option<&str>, &str) {
    const LONGEST: usize = 200;
    let mut head = text
        .bytes()
        .take(LONGEST)
        .take_while(|byte| !b"[{\"".contains(byte));
    let sign = head
        .clone()
        .position(|byte| byte == b':')
        .or(head.position(|byte| byte == b'='));
    let Some((label, rest)) = sign.map(|at| (text[..at].trim(), &text[at + 1..])) else {
        return (None, text);
    };
    let numbers = numbers_in(label).count();
    let holds_queens = numbers > 2 || squares::is_mentioned_in(label);
    match (label.starts_with(char::is_alphabetic) || has_word(label)) && !holds_queens {
        true => (Some(label), rest),
        false => (None, text),
    }
}
