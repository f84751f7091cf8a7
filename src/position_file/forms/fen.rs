//! Forsyth–Edwards notation, for any size: `8/8/8/3Q4/1Q6/8/8/8 w - - 0 1`.

use crate::position_file::fault::{crowded_line, explained, fault_at, not_a_queen};
use crate::position_file::notation::Notation;
use crate::position_file::setup::Setup;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::is_date_or_time;
use crate::quote::quoted;
use crate::{Board, Error, Square};

/// A PGN tag, or quotes.
const OPENING: &str = r#"^\s*(?:\[FEN)?[\s"']*"#;
const RANKS: &str = "[0-9A-Za-z]*(?:/[0-9A-Za-z]*)+";

patterns! {
    /// The side to move shows that even a board of one square is FEN.
    RANKS_AND_SIDE like "Q1/2 w - - 0 1" = OPENING, "(?:Q|1|", RANKS, r") +[wbWB]\b";
    RANKS_ALONE like "Q1/2" = OPENING, RANKS, r#"[\s"'\]]*$"#;
    PLACEMENT like r#"[FEN "Q1/2"]"# = OPENING, r#"(?<ranks>[0-9A-Za-z/]+)(?:$|["'\]]|\s+[wbWB]\b)"#;
    TWO_PLACEMENTS like "Q2/3/3 w 3/3/3 w" = r"/\S* .* \w+/\w+/\w";
    GAP_OR_PIECE like "12" = "[0-9]+|.";
}

pub fn write(board: &Board) -> String {
    let size = board.size();
    let mut ranks = vec![gap(size); size];
    for queen in board.queens() {
        ranks[queen.row - 1] = format!("{}Q{}", gap(queen.column - 1), gap(size - queen.column));
    }
    format!("{} w - - 0 1\n", ranks.join("/"))
}

fn gap(squares: usize) -> String {
    if squares == 0 {
        String::new()
    } else {
        squares.to_string()
    }
}

pub fn claims(text: &str) -> bool {
    RANKS_AND_SIDE.is_match(text)
        || (RANKS_ALONE.is_match(text) && text.contains(char::is_numeric) && !is_date_or_time(text))
}

/// Whether `text` is the one FEN that reads as a square too: the empty board of size 2.
pub fn looks_like_pair(text: &str) -> bool {
    matches!(text, "2/2" | "\"2/2\"")
}

pub fn read(line: usize, text: &str) -> Result<Setup, Error> {
    let Some(found) = PLACEMENT.captures(text) else {
        return Err(fault_at(line, format!("{} is no FEN", quoted(text))));
    };
    // EPD's operations may quote any text.
    let before_operations = text.split(['"', ';']).next().unwrap_or(text);
    if TWO_PLACEMENTS.is_match(before_operations) {
        return Err(crowded_line(line));
    }
    let ranks = found["ranks"].split('/');
    let mut setup = Setup::new(ranks.clone().count());
    setup.notation = Notation::Chess;
    for (row, rank) in (1..).zip(ranks) {
        read_rank(rank, row, line, &mut setup).map_err(|error| explained(error, "read as FEN"))?;
    }
    Ok(setup)
}

fn read_rank(rank: &str, row: usize, line: usize, setup: &mut Setup) -> Result<(), Error> {
    let mut column = 0usize;
    for part in GAP_OR_PIECE.find_iter(rank).map(|part| part.as_str()) {
        if let Ok(gap) = part.parse() {
            column = column.saturating_add(gap);
        } else if part.eq_ignore_ascii_case("Q") {
            column = column.saturating_add(1);
            setup.add(Square { column, row }, line)?;
        } else {
            return Err(not_a_queen(&part[..1], rank, line));
        }
    }
    if column != setup.size {
        let widths = format!("{column} wide, but the board is {} high", setup.size);
        return Err(fault_at(
            line,
            format!("row {row}, {}, is {widths}", quoted(rank)),
        ));
    }
    Ok(())
}
