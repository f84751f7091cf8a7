//! The square of each queen: `b4 D5`, `Qb4, Qd5`, `(2,5) (4,4)`, `queen(2,5)`, `2/5` or
//! `row 5, column 2`.

mod convention;
mod slips;

use std::borrow::Cow;

pub use self::convention::Convention;
use self::convention::SizeSource;
pub use self::slips::{Slips, count_squares, is_named_queen, starts};
use crate::position_file::fault::{crowded_line, explained, fault_at, not_a_queen};
use crate::position_file::line::TextLine;
use crate::position_file::notation::Notation;
use crate::position_file::setup::Setup;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::table;
use crate::position_file::text::tokens::{
    Meaning, Token, balanced_tokens, drop_last_and, holds_only, tokens,
};
use crate::quote::quoted;
use crate::{Error, Square};

/// These may stand before a square, and add nothing to it.
const GLYPHS: [&str; 2] = ["♛", "♕"];

patterns! {
    NAME_OF_COORDINATE like "Row" = "(?i)^(?:row|col|column)$";
    LINE_OF_TWO_NUMBERS like "2.0;5.0" =
        r"(?m)^[^\w\n]*([0-9]+)(?:\.0+)?[^\w\n.-]+([0-9]+)(?:\.0+)?[^\w\n]*$";
    /// The sign would pass for what parts the two numbers from the start of the line.
    NEGATIVE_OR_FRACTION like "-1" = r"(?:^|\D)[-.]\d";
}

pub fn claims(text: &str) -> bool {
    holds_only(text, Token::is_square, &GLYPHS)
}

/// Under a heading, refuses a line of two cells by the one that is no number.
pub fn check_cells(lines: &[&TextLine], convention: Convention) -> Result<(), Error> {
    if !convention.has_heading {
        return Ok(());
    }
    let names = if convention.row_first {
        ["row", "column"]
    } else {
        ["column", "row"]
    };
    for line in lines {
        let text = line.body();
        let is_pair = LINE_OF_TWO_NUMBERS.is_match(text) && !NEGATIVE_OR_FRACTION.is_match(text);
        if !is_pair && !tokens(text).any(Token::is_square) {
            table::check_pair(text, names, line.number)?;
        }
    }
    Ok(())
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
    let mut tokens = balanced_tokens(line, &text).map_err(as_squares)?;
    drop_last_and(&mut tokens);
    let from_zero = counts_from_zero(&tokens);
    let mut setup = Setup::new(convention.size);
    note_assumptions(&tokens, convention, from_zero, &mut setup);
    for token in tokens {
        if token.text == "[" && !setup.queens().is_empty() {
            return Err(as_squares(crowded_line(token.line)));
        }
        if token.meaning != Meaning::Sign && !GLYPHS.contains(&token.text) {
            setup.add(square(token, from_zero, &setup)?, token.line)?;
        }
    }
    Ok(setup)
}

fn as_squares(error: Error) -> Error {
    explained(error, "read as a list of squares")
}

fn counts_from_zero(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| match token.meaning {
        Meaning::Pair(pair) | Meaning::Named { pair, .. } => pair.contains(&0),
        _ => false,
    })
}

/// Gives `setup` the notation of these tokens, and says what that and its size rest on.
fn note_assumptions(tokens: &[Token], convention: Convention, from_zero: bool, setup: &mut Setup) {
    let named_order = tokens.iter().find_map(|token| match token.meaning {
        Meaning::Named { row_first, .. } => Some(row_first),
        _ => None,
    });
    if tokens.iter().any(|token| token.pair().is_some()) {
        let row_first = convention.row_first;
        setup.notation = Notation::Pairs {
            row_first,
            from_zero,
        };
        let base = if from_zero { ", counted from 0" } else { "" };
        setup.note(format!("pairs are read as {}{base}", order(row_first)));
    } else if let Some(row_first) = named_order {
        setup.notation = Notation::Pairs {
            row_first,
            from_zero,
        };
        let base = if from_zero { 0 } else { 1 };
        setup.note(format!(
            "squares are {}, counted from {base}",
            order(row_first)
        ));
    } else {
        setup.notation = Notation::Chess;
    }
    let size = convention.size;
    setup.note(match convention.size_source {
        SizeSource::Assumed => format!("the size is taken to be {size}"),
        SizeSource::NameOfPuzzle | SizeSource::Stated => format!("the size is {size}, as stated"),
    });
}

fn order(row_first: bool) -> &'static str {
    if row_first {
        "(row,column)"
    } else {
        "(column,row)"
    }
}

fn square(token: Token, from_zero: bool, setup: &Setup) -> Result<Square, Error> {
    let size = setup.size;
    match token.meaning {
        Meaning::Pair(pair) => Ok(setup.notation.square(pair)),
        Meaning::Named { pair, row_first } => Ok(Notation::Pairs {
            row_first,
            from_zero,
        }
        .square(pair)),
        Meaning::Chess(name) if !name.is_queen() => {
            Err(as_squares(not_a_queen(name.piece, token.text, token.line)))
        }
        Meaning::Chess(name) => name.square(size).ok_or_else(|| {
            setup.explain(token.is_not(&format!("square of the {size}x{size} board")))
        }),
        _ if NAME_OF_COORDINATE.is_match(token.text) => {
            let cause = format!(
                "{} is no square such as `row 5, column 2`",
                quoted(token.rest_of_line())
            );
            Err(as_squares(fault_at(token.line, cause)))
        }
        _ => Err(as_squares(token.is_not("square such as (2,5) or b4"))),
    }
}
