//! Forsyth–Edwards notation, for any size: `8/8/8/3Q4/1Q6/8/8/8 w - - 0 1`.

use super::setup::{Setup, fault_at, not_a_queen, quote, several_positions};
use super::text::Line;
use crate::{Board, Error, Square};

pub(super) fn write(board: &Board) -> String {
    let size = board.size();
    let gap = |squares: usize| {
        if squares == 0 {
            String::new()
        } else {
            squares.to_string()
        }
    };
    let mut ranks = vec![gap(size); size];
    for queen in board.queens() {
        ranks[queen.row - 1] = format!("{}Q{}", gap(queen.column - 1), gap(size - queen.column));
    }
    format!("{} w - - 0 1\n", ranks.join("/"))
}

/// The ranks, if `text` looks like FEN, bare or in a PGN tag.
pub(super) fn placement(text: &str) -> Option<&str> {
    let text = text.trim();
    let mut fields = text
        .strip_prefix("[FEN")
        .unwrap_or(text)
        .split(|c: char| c.is_whitespace() || c == '"')
        .filter(|field| !field.is_empty());
    let ranks = fields.next()?;
    let side_to_move = fields
        .next()
        .map(|field| matches!(field, "w" | "b" | "W" | "B"));
    let is_shaped = ranks
        .chars()
        .all(|character| character.is_ascii_alphanumeric() || character == '/');
    // A date has slashes too, and size 1 has none.
    let is_date =
        ranks.split('/').count() == 3 && ranks.bytes().filter(u8::is_ascii_digit).count() > 4;
    let is_fen = match side_to_move {
        Some(has_side) => has_side && (ranks.contains('/') || matches!(ranks, "Q" | "1")),
        None => ranks.contains('/') && !is_date && ranks.contains(|c: char| c.is_ascii_digit()),
    };
    (is_shaped && is_fen).then_some(ranks)
}

pub(super) fn read(lines: &[Line]) -> Result<Setup, Error> {
    if let [_, second, ..] = lines {
        return Err(several_positions(lines.len(), second.number));
    }
    let line = lines[0].number;
    let ranks = placement(&lines[0].text).unwrap_or_default();
    let boards = lines[0]
        .text
        .split_whitespace()
        .filter(|field| field.contains('/') && placement(field).is_some())
        .count();
    if boards > 1 {
        return Err(several_positions(boards, line));
    }
    let mut setup = Setup::new(ranks.split('/').count());
    for (row, rank) in (1..).zip(ranks.split('/')) {
        let (mut squares, mut gap) = (0usize, 0usize);
        for character in rank.chars() {
            if let Some(digit) = character.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit as usize);
            } else if character.eq_ignore_ascii_case(&'Q') {
                squares = squares
                    .saturating_add(std::mem::take(&mut gap))
                    .saturating_add(1);
                setup.add(Square::new(squares, row), line);
            } else {
                return Err(not_a_queen(character, line));
            }
        }
        let (squares, size) = (squares.saturating_add(gap), setup.size);
        if squares != size {
            let cause = format!(
                "row {row}, {}, is {squares} wide, but the board is {size} high",
                quote(rank)
            );
            return Err(fault_at(line, cause));
        }
    }
    Ok(setup)
}
