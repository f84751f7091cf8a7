//! Essence parameter files, as in CSPLib's problem 079: `[row, column]` from 0.
//!
//! ```text
//! letting n = 8
//! letting init = [[4, 1], [3, 3]]
//! ```

use crate::position_file::fault::fault_at;
use crate::position_file::notation::Notation;
use crate::position_file::setup::Setup;
use crate::position_file::text::spelling::regex;
use crate::position_file::text::tokens::{Meaning, whole};
use crate::{Board, Error, Square};

pub fn write(board: &Board) -> String {
    let pair = |queen: &Square| format!("[{}, {}]", queen.row - 1, queen.column - 1);
    let pairs = Vec::from_iter(board.queens().iter().map(pair)).join(", ");
    let size = board.size();
    format!("language ESSENCE' 1.0\nletting n = {size}\nletting init = [{pairs}]\n")
}

pub fn read(line: usize, text: &str) -> Result<Setup, Error> {
    // The header, comments, and the range of indices with which Essence's tools end a list.
    let extras = regex!(r"(?im)^ *language.*|\$.*|; *int *\([\d. ]*\)");
    let text = extras.replace_all(text, "").to_lowercase();
    let mut setup = Setup::new(0);
    setup.notation = Notation::Pairs {
        row_first: true,
        from_zero: true,
    };
    let mut missing = vec!["n", "init"];
    for statement in whole(line, &text)?.chunk_by(|_, next| next.text != "letting") {
        let line = statement[0].line;
        let (name, value) = match statement {
            [_, name, sign, _, ..] if matches!(sign.text, "=" | "be") => (name, &statement[3..]),
            _ => return Err(fault_at(line, "expected `letting NAME = VALUE`")),
        };
        if missing.extract_if(.., |known| *known == name.text).count() == 0 {
            return Err(name.is_not("part of a position, which has one `n` and one `init`"));
        }
        for token in value {
            match (name.text, token.meaning) {
                ("n", Meaning::Number(size)) if value.len() == 1 => setup.size = size,
                ("n", _) => return Err(token.is_not("size")),
                (_, Meaning::Pair(pair)) if value[0].text == "[" => {
                    let [row, column] = pair.map(|number| number.saturating_add(1));
                    setup.add(Square { column, row }, token.line)?;
                }
                (_, Meaning::Sign) => {}
                _ => return Err(token.is_not("part of a list of pairs")),
            }
        }
    }
    match missing.first() {
        Some(name) => Err(fault_at(line, format!("there is no `letting {name}`"))),
        None => Ok(setup),
    }
}
