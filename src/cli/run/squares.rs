//! Moves at a square, refused in the notation in which it was typed.

use hsqueens::{Error, Square, Zipper, chess};

use super::abort::Abort;
use super::strategy::Sorting;
use crate::cli::command::Where;

pub type MoveAt = fn(&mut Zipper<Sorting>, Square) -> Result<(), Error>;

/// `None` for a chess name that is off a board of this size.
pub fn square_at(typed: Where, size: usize) -> Option<Square> {
    match typed {
        Where::Pair(square) => Some(square),
        Where::Chess { file, rank } => Square::from_chess(file, rank, size),
    }
}

pub fn make_at(zipper: &mut Zipper<Sorting>, typed: Where, make: MoveAt) -> Result<(), Abort> {
    let size = zipper.board().size();
    let (file, rank) = match typed {
        Where::Pair(square) => return Ok(make(zipper, square)?),
        Where::Chess { file, rank } => (file, rank),
    };
    let square = Square::from_chess(file, rank, size)
        .ok_or_else(|| Abort::Error(format!("{file}{rank} is off the {size}x{size} board")))?;
    make(zipper, square).map_err(|error| {
        Abort::Error(match error {
            Error::Attacked { queen, line, .. } => {
                let queen = chess::name(queen, size).unwrap_or_else(|| queen.to_string());
                format!("{queen} attacks {file}{rank}: they share {line}")
            }
            error => error
                .to_string()
                .replace(&square.to_string(), &format!("{file}{rank}")),
        })
    })
}
