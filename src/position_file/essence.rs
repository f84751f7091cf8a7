//! Essence parameter files, as in CSPLib's problem 079: `[row, column]` from 0.
//!
//! ```text
//! letting n = 8
//! letting init = [[4, 1], [3, 3]]
//! ```

use super::setup::{Setup, check_at_most_one, fault, fault_at, quote};
use super::text::Line;
use super::tokens::Tokens;
use crate::{Board, Error, Square};

pub(super) fn write(board: &Board) -> String {
    let pair = |queen: &Square| format!("[{}, {}]", queen.row - 1, queen.column - 1);
    let pairs: Vec<String> = board.queens().iter().map(pair).collect();
    format!(
        "language ESSENCE' 1.0\nletting n = {}\nletting init = [{}]\n",
        board.size(),
        pairs.join(", ")
    )
}

pub(super) fn starts(line: &Line) -> bool {
    let mut tokens = Tokens::of_text(&line.text, line.number);
    let is_header = tokens.clone().accept("language")
        && tokens
            .clone()
            .nth(1)
            .is_some_and(|name| name.text.eq_ignore_ascii_case("essence"));
    is_header
        || (tokens.accept("letting")
            && tokens.next().is_some()
            && (tokens.accept("=") || tokens.accept("be")))
}

pub(super) fn read(lines: &[Line]) -> Result<Setup, Error> {
    let is_header = |line: &&Line| Tokens::of_text(&line.text, line.number).accept("language");
    let statements: Vec<Line> = lines
        .iter()
        .filter(|line| !is_header(line))
        .map(|line| Line::new(line.number, line.text.split('$').next().unwrap_or_default()))
        .collect();
    let mut tokens = Tokens::of_lines(&statements);
    let mut setup = Setup::new(0);
    setup.is_transposed = true;
    let (mut sizes, mut lists) = (Vec::new(), Vec::new());
    while tokens.peek().is_some() {
        tokens.expect("letting")?;
        let name = tokens.require("`n` or `init`")?;
        if !tokens.accept("be") {
            tokens.expect("=")?;
        }
        if name.text.eq_ignore_ascii_case("n") {
            setup.size = tokens.number()?;
            sizes.push(name.line);
        } else if name.text.eq_ignore_ascii_case("init") {
            read_queens(&mut tokens, &mut setup)?;
            lists.push(name.line);
        } else {
            return Err(fault_at(
                name.line,
                format!("only `n` and `init` can be given, not {}", quote(name.text)),
            ));
        }
    }
    for (lines, name) in [(sizes, "n"), (lists, "init")] {
        if lines.is_empty() {
            return Err(fault(format!("the file has no `letting {name}`")));
        }
        check_at_most_one(&lines)?;
    }
    Ok(setup)
}

fn read_queens(tokens: &mut Tokens, setup: &mut Setup) -> Result<(), Error> {
    tokens.expect("[")?;
    while let Some(start) = tokens.peek().filter(|token| token.text == "[") {
        tokens.next();
        let row = tokens.number()?;
        tokens.expect(",")?;
        let column = tokens.number()?;
        close_list(tokens)?;
        setup.add(
            Square::new(column.saturating_add(1), row.saturating_add(1)),
            start.line,
        );
        tokens.accept(",");
    }
    close_list(tokens)
}

/// Essence's tools end a list with the range of its indices: `; int(1..2)]`.
fn close_list(tokens: &mut Tokens) -> Result<(), Error> {
    if tokens.accept(";") {
        tokens.expect("int")?;
        tokens.expect("(")?;
        while tokens
            .peek()
            .is_some_and(|token| token.is_number() || token.text == ".")
        {
            tokens.next();
        }
        tokens.expect(")")?;
    }
    tokens.expect("]")
}
