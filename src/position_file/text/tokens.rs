//! Squares, numbers and signs, for the forms that are not laid out as a picture.

use super::pattern::patterns;
use super::spelling::word_at;
use super::spelling::{CLOSERS, OPENERS};
use crate::Error;
use crate::chess::ChessName;
use crate::position_file::fault::fault_at;
use crate::position_file::limits::MAX_TOKENS;
use crate::quote::quoted;

const NAMED_ROW: &str = r#"(?i:\brow)[ \t:="']*[0-9]+\b"#;
const NAMED_COLUMN: &str = r#"(?i:\bcol(?:umn)?)[ \t:="']*[0-9]+\b"#;
const BETWEEN_NAMED: &str = r#"[ \t,;:"'>→-]+(?:and +)?"#;
const PAIR: &str = r"(?:\b[Qq]\w*\(|[(\[{])\s*[0-9]+\b\s*[,;]?\s*[0-9]+\s*[)\]}]";
const DECIMAL_OR_SLASHED_PAIR: &str = r"[0-9]+[./][0-9]+\b";
const WORD_DOTS_OR_SIGN: &str = r"-?\w+|\.+|\S";

patterns! {
    pub NAMED_COORDINATES like "row 1, column 3" =
        NAMED_ROW, BETWEEN_NAMED, NAMED_COLUMN, "|", NAMED_COLUMN, BETWEEN_NAMED, NAMED_ROW;
    TOKEN like "(2,5)" =
        NAMED_COORDINATES.as_str(), "|", PAIR, "|", DECIMAL_OR_SLASHED_PAIR, "|", WORD_DOTS_OR_SIGN;
    /// Prolog's name for a variable without a value.
    UNBOUND_VARIABLE like "_G123" = r"^_[G\d]\d+$";
    /// An empty square, and no full stop.
    LONE_DOT like "1 . ." = r#"(?:^|[\s,;|\[({"'])\.(?:[^.]|$)"#;
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub line: usize,
    pub meaning: Meaning<'a>,
    /// The text that it is part of, and where it starts there.
    source: &'a str,
    start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning<'a> {
    Number(usize),
    /// A row without a queen: `-1` or `_`.
    Gap,
    /// `(1,3)`, `[1 3]`, `queen(1,3)` or `1/3`.
    Pair([usize; 2]),
    /// `row 1, column 3`.
    Named {
        pair: [usize; 2],
        row_first: bool,
    },
    Chess(ChessName<'a>),
    /// A bracket or a separator.
    Sign,
    Other,
}

impl Token<'_> {
    pub fn number(self) -> Option<usize> {
        match self.meaning {
            Meaning::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn pair(self) -> Option<[usize; 2]> {
        match self.meaning {
            Meaning::Pair(pair) => Some(pair),
            _ => None,
        }
    }

    pub fn is_square(self) -> bool {
        matches!(self.meaning, Meaning::Pair(_) | Meaning::Chess(_)) || self.is_named()
    }

    pub fn is_named(self) -> bool {
        matches!(self.meaning, Meaning::Named { .. })
    }

    /// Whether it could stand for a row in a list of columns.
    pub fn is_entry(self) -> bool {
        matches!(self.meaning, Meaning::Number(_) | Meaning::Gap)
    }

    /// Its line, from itself on.
    pub fn rest_of_line(&self) -> &str {
        self.source[self.start..]
            .lines()
            .next()
            .unwrap_or(self.text)
    }

    /// The refusal of this token, where something else was `wanted`. It quotes the whole word.
    pub fn is_not(self, wanted: &str) -> Error {
        let word = word_at(self.source, self.start..self.start + self.text.len());
        fault_at(self.line, format!("{} is no {wanted}", quoted(word)))
    }
}

/// The tokens of a text whose line does not matter.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens_from(0, text)
}

/// `text` starts on `line`, and may run over several.
pub fn tokens_from(mut line: usize, text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut counted = 0;
    TOKEN.find_iter(text).map(move |found| {
        line += text[counted..found.start()].matches('\n').count();
        counted = found.start();
        Token {
            text: found.as_str(),
            line,
            meaning: meaning(found.as_str()),
            source: text,
            start: found.start(),
        }
    })
}

/// The tokens of a text whose brackets must all be closed, as a sign that it is whole.
pub fn balanced_tokens(line: usize, text: &str) -> Result<Vec<Token<'_>>, Error> {
    if text.matches(OPENERS).count() != text.matches(CLOSERS).count() {
        let last_line = line + text.matches('\n').count();
        return Err(fault_at(last_line, "a bracket lacks its partner"));
    }
    let tokens: Vec<Token> = tokens_from(line, text).take(MAX_TOKENS + 1).collect();
    if let Some(beyond) = tokens.get(MAX_TOKENS) {
        let cause =
            format!("the position is over the limit of {MAX_TOKENS} numbers, squares and signs");
        return Err(fault_at(beyond.line, cause));
    }
    Ok(tokens)
}

/// Takes out the `and` before the last item of a series, as in `b4, d3 and a2.` Anywhere else it
/// may part two positions, and stays to be refused.
pub fn drop_last_and(tokens: &mut Vec<Token>) {
    let mut from_end = (0..tokens.len())
        .rev()
        .filter(|&at| tokens[at].meaning != Meaning::Sign);
    if let Some(at) = from_end.nth(1)
        && matches!(tokens[at].text, "and" | "&")
        && from_end.next().is_some()
    {
        tokens.remove(at);
    }
}

fn meaning(text: &str) -> Meaning<'_> {
    if is_gap(text) {
        Meaning::Gap
    } else if text.len() == 1 && r#"([{}]),;|."'"#.contains(text) {
        Meaning::Sign
    } else if text.ends_with(CLOSERS) || text.contains('/') {
        last_two_numbers(text).map_or(Meaning::Other, Meaning::Pair)
    } else if text.starts_with(['r', 'R', 'c', 'C']) && NAMED_COORDINATES.is_match(text) {
        let row_first = text.starts_with(['r', 'R']);
        last_two_numbers(text).map_or(Meaning::Other, |pair| Meaning::Named { pair, row_first })
    } else if text.starts_with(char::is_numeric) {
        whole_number(text).map_or(Meaning::Other, Meaning::Number)
    } else {
        ChessName::parse(text).map_or(Meaning::Other, Meaning::Chess)
    }
}

fn is_gap(text: &str) -> bool {
    matches!(text, "-1" | "_" | "None" | "null")
        || (text.starts_with('_') && UNBOUND_VARIABLE.is_match(text))
}

/// The last, since a name such as `q1(2,5)` may have a number of its own.
fn last_two_numbers(text: &str) -> Option<[usize; 2]> {
    let parts = text.rsplit(|sign: char| !sign.is_ascii_digit());
    let mut numbers = parts.filter(|part| !part.is_empty());
    let second = numbers.next()?.parse().ok()?;
    let first = numbers.next()?.parse().ok()?;
    Some([first, second])
}

/// Spreadsheets write 2 as `2.0`.
pub fn whole_number(text: &str) -> Option<usize> {
    let without_fraction = text.trim_end_matches('0').strip_suffix('.');
    without_fraction.unwrap_or(text).parse().ok()
}

/// Whether `text` has `wanted` tokens, and beside them only signs and these `words`.
pub fn holds_only<'a>(text: &'a str, wanted: fn(Token<'a>) -> bool, words: &[&str]) -> bool {
    let is_allowed = |token: Token<'a>| {
        wanted(token) || token.meaning == Meaning::Sign || words.contains(&token.text)
    };
    // The search for a dot is slow on a large grid, whose rows fail the first test at once.
    tokens(text).all(is_allowed) && !LONE_DOT.is_match(text) && tokens(text).any(wanted)
}

/// Whether a chess name or a pair in brackets stands anywhere in `text`.
pub fn mentions_square(text: &str) -> bool {
    tokens(text).any(|token| token.is_square() && !token.is_named() && !token.text.contains('/'))
}
