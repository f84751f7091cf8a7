//! The column of each row: `2 4 1 3`, `[1,3,0,2]`, `2413`, `2 4 _ _`, or MiniZinc's
//! `array1d(1..4, [2, 4, 1, 3])` and `[1: 2, 2: 4, 3: 1, 4: 3]`.

mod indices;
mod rivals;

pub use self::indices::{lacks_first_index, without_indices};
use crate::position_file::fault::{crowded_line, explained, fault_at};
use crate::position_file::form::Listing;
use crate::position_file::line::{Kind, TextLine};
use crate::position_file::passage::Passage;
use crate::position_file::setup::Setup;
use crate::position_file::text::numbers::{entries, fits_board};
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::OPENERS;
use crate::position_file::text::tokens::{
    Meaning, Token, balanced_tokens, drop_last_and, holds_only,
};
use crate::{Error, Square, Watch};

patterns! {
    TWO_NUMBERS_FIRST like "[2, 4, ?" = r"^[\s\[({]*(?:\d+[\s,;]+){2}";
    SERIES_WITH_AND like "2, 4, 1 and 3." = r"^\s*(?:\d+,? +){3,}(?:and|&) +\d+\.?\s*$";
    ONE_NUMBER like "[2400]" = r"^\W*\d+\W*$";
    /// A bracket that opens after a number starts another list.
    SECOND_LIST like "[1, 2] [" = r"\d[^\[({]*[\[({]";
}

pub fn claims(text: &str) -> bool {
    if text.contains("array1d") {
        holds_only(text, Token::is_entry, &[":", "array1d", ".."])
    } else {
        holds_only(text, Token::is_entry, &[":"])
    }
}

/// Whether `text` starts as a list does, whatever follows.
pub fn starts(text: &str) -> bool {
    TWO_NUMBERS_FIRST.is_match(text)
}

/// Whether a line in no form may have been meant as a list, or as part of one.
pub fn could_be_slip(line: &TextLine) -> bool {
    if line.kind == Kind::Rule {
        // A lone dash would be a row without its queen.
        return matches!(line.text.trim(), "-" | "_" | "*");
    }
    let words = line.body().split([' ', ',', '\t', '[', ']']);
    let numbers = words.filter(|word| word.parse::<u64>().is_ok()).count();
    if line.label().is_some() {
        numbers > 2
    } else {
        (numbers > 3 && line.text.contains('[')) || SERIES_WITH_AND.is_match(&line.text)
    }
}

/// Lines of numbers are one long list, unless each is a board by itself.
pub fn split_into_boards<'a>(
    passage: Passage<'a>,
    watch: &Watch,
) -> Result<Vec<Passage<'a>>, Error> {
    for line in &passage.lines {
        watch.check()?;
        if passage.listing != Listing::List || !fits_board(line.body()) {
            return Ok(vec![passage]);
        }
    }
    let lines = passage.lines.into_iter();
    Ok(lines.map(|line| Passage::of(Listing::List, line)).collect())
}

/// What the numbers of a list mean.
#[derive(Clone, Copy)]
enum Counting {
    FromOne,
    FromZero,
    /// From 1, with 0 for an empty row.
    ZeroIsGap,
}

impl Counting {
    fn of(entries: &[Token], text: &str) -> Self {
        let count = |word| entries.iter().filter(|entry| entry.text == word).count();
        if count("-1") > 0 {
            Self::FromZero
        } else if count("0") > 1 && !ONE_NUMBER.is_match(text) {
            Self::ZeroIsGap
        } else if count("0") + count("0.0") > 0 {
            Self::FromZero
        } else {
            Self::FromOne
        }
    }

    /// The number of the leftmost column.
    fn first(self) -> usize {
        match self {
            Self::FromZero => 0,
            Self::FromOne | Self::ZeroIsGap => 1,
        }
    }

    fn note(self) -> &'static str {
        match self {
            Self::FromOne => "read as the column of each row",
            Self::FromZero => "read as the column of each row, counted from 0",
            Self::ZeroIsGap => "read as the column of each row, with 0 for an empty row",
        }
    }
}

pub fn read(line: usize, text: &str) -> Result<Setup, Error> {
    let bare = without_indices(text);
    let as_list = |error| explained(error, "read as a list of columns");
    check_signs(line, &bare).map_err(as_list)?;
    let entries = indices::sort(entries(line, &bare), line, text).map_err(as_list)?;
    if entries.is_empty() {
        return Err(fault_at(line, "the list is blank"));
    }
    let counting = Counting::of(&entries, text);
    let first = counting.first();
    if let Some(doubt) = rivals::doubt(&entries, first, text.contains(OPENERS)) {
        return Err(fault_at(line, doubt));
    }
    let size = entries.len();
    let mut setup = Setup::new(size);
    setup.note(counting.note());
    for (row, entry) in (1..).zip(&entries) {
        let Some(number) = entry.number().filter(|&number| number >= first) else {
            continue;
        };
        let last = size - 1 + first;
        if number > last {
            let range = format!("a list of {size} has {first} to {last}, and `_` for an empty row");
            let fault = fault_at(entry.line, format!("{number} is off the board: {range}"));
            return Err(setup.explain(fault));
        }
        setup.add(Square::new(number + 1 - first, row), entry.line)?;
    }
    Ok(setup)
}

/// Refuses all but one list of entries, with none left out.
fn check_signs(line: usize, text: &str) -> Result<(), Error> {
    let mut tokens = balanced_tokens(line, text)?;
    drop_last_and(&mut tokens);
    for (at, token) in tokens.iter().enumerate() {
        let is_comma = |other: &Token| other.text == "," && other.line == token.line;
        let is_left_out = is_comma(token) && tokens.get(at + 1).is_some_and(is_comma);
        if is_left_out || !(token.is_entry() || token.meaning == Meaning::Sign) {
            return Err(token.is_not("column: every row needs a whole number, or `_`"));
        }
    }
    if SECOND_LIST.is_match(text) {
        return Err(crowded_line(line));
    }
    Ok(())
}
