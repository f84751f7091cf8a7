//! The column of each row: `2 4 1 3`, `[1,3,0,2]`, `2413`, or MiniZinc's
//! `q = array1d(1..4, [2, 4, 1, 3]);`.

use super::setup::{Setup, check_at_most_one, fault_at, several_positions};
use super::squares::closer_of;
use super::text::Line;
use super::tokens::{Token, Tokens, numbers_in};
use crate::{Board, Error, Square};

/// How many numbers `text` holds, if it holds nothing else but their punctuation.
pub(super) fn numbers_filling(text: &str) -> Option<usize> {
    let is_punctuation =
        |token: Token| "()[]{},;|.\"".contains(token.text) || token.text == "array1d";
    let mut tokens = Tokens::of_text(text, 0);
    tokens.try_fold(0, |numbers, token| match token.is_number() {
        true => Some(numbers + 1),
        false => is_punctuation(token).then_some(numbers),
    })
}

/// Whether `text` could be all the columns of a board that has solutions to speak of.
pub(super) fn is_whole_list(text: &str) -> bool {
    let numbers = numbers_in(text);
    let columns = columns_of(&Vec::from_iter(numbers.take(Board::MAX_SIZE + 1)));
    columns.len() > 3 && is_permutation(&columns)
}

pub(super) fn read(lines: &[Line]) -> Result<Setup, Error> {
    let count = |line: &Line| numbers_filling(&line.text).unwrap_or(0);
    // A number alone above a list is its size or its name.
    let is_titled = matches!(lines, [first, second, ..] if count(second) > 2
        && first.text.trim().parse::<u8>().is_ok());
    let (title, lines) = lines.split_at(is_titled.into());
    let numbers = numbers(lines)?;
    let by_line: Vec<&[Token]> = numbers.chunk_by(|a, b| a.line == b.line).collect();
    let width = by_line.first().map_or(0, |first| columns_of(first).len());
    if by_line.len() > 1
        && width > 2
        && by_line.iter().all(|line| is_permutation(&columns_of(line)))
    {
        return Err(several_positions(by_line.len(), by_line[1][0].line));
    }
    let columns = columns_of(&numbers);
    if by_line.iter().all(|line| line.len() == 2)
        && (by_line.len() > 1 || !is_permutation(&columns))
    {
        return Err(fault_at(
            lines[0].number,
            "a pair needs brackets, as in (2,5)",
        ));
    }
    let values = columns
        .iter()
        .map(|token| token.number())
        .collect::<Result<Vec<_>, _>>()?;
    let mut setup = Setup::new(values.len());
    setup.skip(title);
    let from_zero = values.contains(&0);
    if from_zero {
        setup.note("columns are counted from 0");
    }
    for ((row, value), token) in (1..).zip(values).zip(columns) {
        let column = value.saturating_add(from_zero.into());
        if column > setup.size {
            let first = usize::from(!from_zero);
            let (size, last) = (setup.size, setup.size - 1 + first);
            return Err(fault_at(
                token.line,
                format!(
                    "{value} is off the board: a list of {size} has the columns {first} to {last}"
                ),
            ));
        }
        setup.add(Square { column, row }, token.line);
    }
    Ok(setup)
}

/// A lone number of several digits is a column in each digit.
fn columns_of<'a>(numbers: &[Token<'a>]) -> Vec<Token<'a>> {
    match *numbers {
        [Token { text, line }] if text.len() <= 10 => (0..text.len())
            .map(|at| Token {
                text: &text[at..=at],
                line,
            })
            .collect(),
        _ => numbers.to_vec(),
    }
}

fn is_permutation(columns: &[Token]) -> bool {
    let mut values: Vec<usize> = columns
        .iter()
        .filter_map(|token| token.text.parse().ok())
        .collect();
    values.sort_unstable();
    [0, 1]
        .into_iter()
        .any(|first| values.iter().copied().eq(first..first + columns.len()))
}

fn numbers<'a>(lines: &'a [Line]) -> Result<Vec<Token<'a>>, Error> {
    let mut tokens = Tokens::of_lines(lines);
    let (mut numbers, mut closers, mut lists) = (Vec::new(), Vec::new(), Vec::new());
    let mut promised = None;
    while let Some(token) = tokens.next() {
        if token.text == "array1d" {
            promised = Some(index_range(&mut tokens)?);
            lists.push(token.line);
            closers.push(")");
        } else if let Some(closer) = closer_of(token) {
            lists.extend(closers.is_empty().then_some(token.line));
            closers.push(closer);
        } else if closers.last() == Some(&token.text) {
            closers.pop();
        } else if token.is_number() {
            numbers.push(token);
            // Spreadsheets write whole numbers as 2.0.
            if tokens.accept(".") && !(tokens.accept("0") || tokens.accept("00")) {
                return Err(fault_at(token.line, "a column must be a whole number"));
            }
        } else if token.text == ","
            && tokens
                .peek()
                .is_some_and(|next| next.text == "," && next.line == token.line)
        {
            return Err(fault_at(
                token.line,
                "a list of columns must give every row its own",
            ));
        } else if !",;|\"".contains(token.text) {
            return Err(token.unexpected("a column's number"));
        }
        if numbers.len().max(closers.len()).max(lists.len()) > 100 * Board::MAX_SIZE {
            return Err(fault_at(token.line, "the list is longer than any board"));
        }
    }
    if let Some(closer) = closers.pop() {
        tokens.expect(closer)?;
    }
    check_at_most_one(&lists)?;
    match (&lists[..], promised) {
        (&[line], Some(length)) if length != numbers.len() => Err(fault_at(
            line,
            format!(
                "the range has {length} rows, but the list has {}",
                numbers.len()
            ),
        )),
        _ => Ok(numbers),
    }
}

/// The length of `(1..8,`.
fn index_range(tokens: &mut Tokens) -> Result<usize, Error> {
    tokens.expect("(")?;
    let first = tokens.number()?;
    tokens.expect(".")?;
    tokens.expect(".")?;
    let last = tokens.number()?;
    tokens.expect(",")?;
    Ok(last.saturating_add(1).saturating_sub(first))
}
