//! Forsyth–Edwards notation, for any size: `8/8/8/3Q4/1Q6/8/8/8 w - - 0 1`.

use std::num::NonZero;

use crate::position_file::fault::{crowded_line, fault_at, not_a_queen};
use crate::position_file::notation::Notation;
use crate::position_file::setup::Setup;
use crate::position_file::text::spelling::regex;
use crate::quote::quoted;
use crate::{Board, Error, Square};

pub fn write(board: &Board) -> String {
    let size = board.size();
    let gap = |squares: usize| NonZero::new(squares).map_or(String::new(), |it| it.to_string());
    let mut ranks = vec![gap(size); size];
    for queen in board.queens() {
        ranks[queen.row - 1] = format!("{}Q{}", gap(queen.column - 1), gap(size - queen.column));
    }
    format!("{} w - - 0 1\n", ranks.join("/"))
}

pub fn read(line: usize, text: &str) -> Result<Setup, Error> {
    let start = regex!(r#"^(?:\[FEN)?[\s"']*([0-9A-Za-z/]+)(?:$|["'\]]|\s+[wbWB]\b)"#);
    let Some(found) = start.captures(text.trim()) else {
        return Err(fault_at(line, format!("{} is no FEN", quoted(text))));
    };
    // More ranks after the first, and before any of EPD's operations.
    if regex!(r"/\S* .* \w+/\w+/\w").is_match(text.split(['"', ';']).next().unwrap_or(text)) {
        return Err(crowded_line(line));
    }
    let size = found[1].split('/').count();
    let mut setup = Setup::new(size);
    setup.notation = Notation::Chess;
    for (row, rank) in (1..).zip(found[1].split('/')) {
        let mut column = 0usize;
        for part in regex!("[0-9]+|.").find_iter(rank).map(|part| part.as_str()) {
            column = column.saturating_add(part.parse().unwrap_or(1));
            match part.chars().next() {
                Some('Q' | 'q') => setup.add(Square { column, row }, line)?,
                Some(piece) if part.parse::<usize>().is_err() => {
                    return Err(not_a_queen(piece, line));
                }
                _ => {}
            }
        }
        if column != size {
            let widths = format!("{column} wide, but the board is {size} high");
            let cause = format!("row {row}, {}, is {widths}", quoted(rank));
            return Err(fault_at(line, cause));
        }
    }
    Ok(setup)
}
