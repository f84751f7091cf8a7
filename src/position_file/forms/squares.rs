//! The square of each queen: `b4 D5`, `Qb4, Qd5`, `(2,5) (4,4)`, `queen(2,5)` or `2/5`.

use std::borrow::Cow;

use crate::position_file::fault::{crowded_line, fault_at, not_a_queen};
use crate::position_file::form::Listing;
use crate::position_file::line::TextLine;
use crate::position_file::notation::Notation;
use crate::position_file::setup::Setup;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{heading_has_row_first, is_pair_heading, stated_size};
use crate::position_file::text::tokens::{
    Meaning, Token, balanced_tokens, holds_only, mentions_square, tokens,
};
use crate::{Error, Square};

/// These may stand before a square, and add nothing to it.
const GLYPHS: [&str; 2] = ["♛", "♕"];

patterns! {
    DIAGONALS_LABEL like "diags =" = r"(?i)^diag\w*\s*=$";
    LINE_OF_TWO_NUMBERS like "2.0;5.0" =
        r"(?m)^[^\w\n]*(\d+)(?:\.0+)?[^\w\n.-]+(\d+)(?:\.0+)?[^\w\n]*$";
    START_OF_PAIR like "(4,4" = r"[(\[]\d+,";
    /// Nothing but short words that are nearly chess names.
    NEAR_NAMES like "Qd dd5 Qxd5" = r"^(?:\s*\b(?:[A-Za-z]{1,3}\d+|[Qq][a-z]{0,2})\b)+$";
}

/// What squares do not say themselves, and titles may.
#[derive(Clone, Copy)]
pub struct Convention {
    pub size: usize,
    row_first: bool,
    size_is_stated: bool,
    /// Under a heading, a pair needs no brackets.
    has_heading: bool,
    /// CSPLib lists excluded diagonals in the way that others list queens.
    names_diagonals: bool,
}

impl Convention {
    pub fn new(size: usize, row_first: bool) -> Self {
        Self {
            size,
            row_first,
            size_is_stated: false,
            has_heading: false,
            names_diagonals: false,
        }
    }

    /// Takes in a title or a label.
    pub fn learn(&mut self, remark: &str) {
        if let Some(stated) = stated_size(remark) {
            self.size = stated.size;
            self.size_is_stated = true;
        }
        if let Some(row_first) = heading_has_row_first(remark) {
            self.row_first = row_first;
        }
        self.has_heading |= is_pair_heading(remark);
        self.names_diagonals = DIAGONALS_LABEL.is_match(remark);
    }
}

/// Whether a title or a label gives the size or the order, and so is not skipped.
pub fn is_heeded(remark: &str) -> bool {
    stated_size(remark).is_some() || is_pair_heading(remark)
}

pub fn claims(text: &str) -> bool {
    holds_only(text, Token::is_square, &GLYPHS)
}

/// Whether `line` is a label and one square: `Queen 1: b4`.
pub fn is_named_queen(line: &TextLine) -> bool {
    line.is(Listing::Squares)
        && line.label().is_some()
        && tokens(line.body())
            .filter(|token| token.is_square())
            .count()
            == 1
}

/// Whether a line in no form may have been meant to give a square. Where other lines are
/// named queens, so may any line with a label.
pub fn could_be_slip(line: &TextLine, has_named_queens: bool) -> bool {
    let text = line.text.trim();
    mentions_square(text)
        || is_spoilt_square(text)
        || (has_named_queens && is_spoilt_square(line.body()))
}

fn is_spoilt_square(text: &str) -> bool {
    (START_OF_PAIR.is_match(text) || NEAR_NAMES.is_match(text)) && stated_size(text).is_none()
}

pub fn read(line: usize, text: &str, convention: Convention) -> Result<Setup, Error> {
    if convention.names_diagonals {
        return Err(fault_at(
            line,
            "diags are not queens, but diagonals to keep clear",
        ));
    }
    let text = if convention.has_heading {
        LINE_OF_TWO_NUMBERS.replace_all(text, "$1/$2")
    } else {
        Cow::from(text)
    };
    let tokens = balanced_tokens(line, &text)?;
    let mut setup = empty_setup(&tokens, convention);
    for token in tokens {
        if token.text == "[" && !setup.queens().is_empty() {
            return Err(crowded_line(token.line));
        }
        if token.meaning != Meaning::Sign && !GLYPHS.contains(&token.text) {
            setup.add(square(token, &setup)?, token.line)?;
        }
    }
    Ok(setup)
}

/// The board for these tokens, with their notation and the notes on it.
fn empty_setup(tokens: &[Token], convention: Convention) -> Setup {
    let Convention {
        size, row_first, ..
    } = convention;
    let mut setup = Setup::new(size);
    let numbers: Vec<usize> = tokens
        .iter()
        .filter_map(|token| token.pair())
        .flatten()
        .collect();
    if numbers.is_empty() {
        setup.notation = Notation::Chess;
    } else {
        let from_zero = numbers.contains(&0);
        setup.notation = Notation::Pairs {
            row_first,
            from_zero,
        };
        let order = if row_first {
            "row,column"
        } else {
            "column,row"
        };
        let base = if from_zero { ", counted from 0" } else { "" };
        setup.note(format!("pairs are read as ({order}){base}"));
    }
    if convention.size_is_stated {
        setup.note(format!("the size is {size}, as stated"));
    } else {
        setup.note(format!("the size is taken to be {size}"));
    }
    setup
}

fn square(token: Token, setup: &Setup) -> Result<Square, Error> {
    let size = setup.size;
    match token.meaning {
        Meaning::Pair(pair) => Ok(setup.notation.square(pair)),
        Meaning::Chess(name) if !name.is_queen() => Err(not_a_queen(name.piece, token.line)),
        Meaning::Chess(name) => name
            .square(size)
            .ok_or_else(|| token.is_not(&format!("square of the {size}x{size} board"))),
        _ => Err(token.is_not("square such as (2,5) or b4")),
    }
}
