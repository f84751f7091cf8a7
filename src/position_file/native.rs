//! Our own form. Every version that was ever released must stay readable.
//!
//! ```text
//! hsqueens-position 1
//! size 8
//! (2,5)
//! (4,4)
//! ```

use super::setup::{Setup, check_at_most_one, fault_at};
use super::text::Line;
use super::tokens::Tokens;
use crate::{Board, Error, Square};

const NAME: &str = "hsqueens-position";
const VERSION: usize = 1;

pub(super) fn write(board: &Board) -> String {
    let queens: String = board
        .queens()
        .iter()
        .map(|queen| format!("{queen}\n"))
        .collect();
    format!("{NAME} {VERSION}\nsize {}\n{queens}", board.size())
}

pub(super) fn starts(line: &Line) -> bool {
    line.text
        .trim()
        .get(..NAME.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(NAME))
}

pub(super) fn read(lines: &[Line]) -> Result<Setup, Error> {
    let mut tokens = Tokens::of_lines(lines);
    ["hsqueens", "-", "position"]
        .into_iter()
        .try_for_each(|part| tokens.expect(part))?;
    let version = tokens.number()?;
    if version != VERSION {
        let cause = format!(
            "this is version {version} of {NAME}, and this hsqueens reads version {VERSION}"
        );
        return Err(fault_at(lines[0].number, cause));
    }
    let headers = lines.iter().filter(|line| starts(line));
    check_at_most_one(&Vec::from_iter(headers.map(|line| line.number)))?;
    tokens.expect("size")?;
    let mut setup = Setup::new(tokens.number()?);
    while let Some(start) = tokens.peek() {
        tokens.expect("(")?;
        let column = tokens.number()?;
        tokens.expect(",")?;
        setup.add(Square::new(column, tokens.number()?), start.line);
        tokens.expect(")")?;
    }
    Ok(setup)
}
