//! Essence parameter files, as in CSPLib's problem 079: `[row, column]` from 0.
//!
//! ```text
//! letting n = 8
//! letting init = [[4, 1], [3, 3]]
//! ```

use crate::position_file::fault::fault_at;
use crate::position_file::notation::Notation;
use crate::position_file::setup::Setup;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::tokens::{Meaning, Token, balanced_tokens};
use crate::{Board, Error, Square};

patterns! {
    FIRST_LINE like "letting n be 8" =
        r"(?i)^[^\S\n]*(?:language\s+essence|letting\s+\w+\s*(?:=|be\b))";
    /// The header, a comment, or the domain of indices with which Essence's tools end a list.
    EXTRA like "; int(1..2)" = r"(?im)^ *language.*|\$.*|; *int *\([\d., ]*\)";
}

pub fn write(board: &Board) -> String {
    let pair = |queen: &Square| format!("[{}, {}]", queen.row - 1, queen.column - 1);
    let pairs: Vec<String> = board.queens().iter().map(pair).collect();
    format!(
        "language ESSENCE' 1.0\nletting n = {}\nletting init = [{}]\n",
        board.size(),
        pairs.join(", ")
    )
}

pub fn claims(text: &str) -> bool {
    FIRST_LINE.is_match(text)
}

pub fn read(line: usize, text: &str) -> Result<Setup, Error> {
    let text = EXTRA.replace_all(text, "").to_lowercase();
    let tokens = balanced_tokens(line, &text)?;
    let mut setup = Setup::new(0);
    setup.notation = Notation::Pairs {
        row_first: true,
        from_zero: true,
    };
    let mut has_size = false;
    let mut has_queens = false;
    for statement in tokens.chunk_by(|_, next| next.text != "letting") {
        let (name, value) = name_and_value(statement)?;
        match name.text {
            "n" if !has_size => {
                setup.size = read_size(value)?;
                has_size = true;
            }
            "init" if !has_queens => {
                read_queens(value, &mut setup)?;
                has_queens = true;
            }
            _ => return Err(name.is_not("part of a position, which has one `n` and one `init`")),
        }
    }
    if !has_size {
        return Err(fault_at(line, "there is no `letting n`"));
    }
    if !has_queens {
        return Err(fault_at(line, "there is no `letting init`"));
    }
    Ok(setup)
}

/// The value is never empty.
fn name_and_value<'a>(statement: &'a [Token<'a>]) -> Result<(Token<'a>, &'a [Token<'a>]), Error> {
    match statement {
        [_letting, name, sign, value @ ..]
            if matches!(sign.text, "=" | "be") && !value.is_empty() =>
        {
            Ok((*name, value))
        }
        _ => Err(fault_at(
            statement[0].line,
            "expected `letting NAME = VALUE`",
        )),
    }
}

fn read_size(value: &[Token]) -> Result<usize, Error> {
    match value[0].number() {
        Some(size) if value.len() == 1 => Ok(size),
        _ => Err(value[0].is_not("size")),
    }
}

fn read_queens(value: &[Token], setup: &mut Setup) -> Result<(), Error> {
    let is_list = value[0].text == "[";
    for token in value {
        match token.meaning {
            Meaning::Pair(pair) if is_list => setup.add(setup.notation.square(pair), token.line)?,
            Meaning::Sign => {}
            _ => return Err(token.is_not("part of a list of pairs")),
        }
    }
    Ok(())
}
