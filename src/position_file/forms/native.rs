//! Our own form. Every version that was ever released must stay readable.
//!
//! ```text
//! hsqueens-position 1
//! size 8
//! (2,5)
//! (4,4)
//! ```

use crate::position_file::fault::fault_at;
use crate::position_file::setup::Setup;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::tokens::{Token, balanced_tokens};
use crate::{Board, Error, Square};

const NAME: &str = "hsqueens-position";
const VERSION: usize = 1;

patterns! {
    FIRST_LINE like "hsqueens-position 1" = r"(?i)^[^\S\n]*", NAME;
}

pub fn write(board: &Board) -> String {
    let queens: String = board
        .queens()
        .iter()
        .map(|queen| format!("{queen}\n"))
        .collect();
    format!("{NAME} {VERSION}\nsize {}\n{queens}", board.size())
}

pub fn claims(text: &str) -> bool {
    FIRST_LINE.is_match(text)
}

pub fn read(line: usize, text: &str) -> Result<Setup, Error> {
    let after_name = FIRST_LINE.replace(text, "");
    let tokens = balanced_tokens(line, &after_name)?;
    if let Some(version) = tokens.first().and_then(|token| token.number())
        && version != VERSION
    {
        let cause = format!("this is version {version} of {NAME}; this hsqueens reads {VERSION}");
        return Err(fault_at(line, cause));
    }
    let Some((size, queens)) = size_and_queens(&tokens) else {
        return Err(fault_at(
            line,
            "the version must follow, then `size` and a number",
        ));
    };
    let mut setup = Setup::new(size);
    for token in queens {
        let Some([column, row]) = token.pair() else {
            return Err(token.is_not("square such as (2,5)"));
        };
        setup.add(Square { column, row }, token.line)?;
    }
    Ok(setup)
}

fn size_and_queens<'a>(tokens: &'a [Token<'a>]) -> Option<(usize, &'a [Token<'a>])> {
    let [version, word, size, queens @ ..] = tokens else {
        return None;
    };
    let is_in_order = version.number().is_some() && word.text.eq_ignore_ascii_case("size");
    is_in_order.then_some((size.number()?, queens))
}
