//! The position as a chessboard, with each choice's number on its square.

use std::collections::HashMap;

use hsqueens::{Branching, Square};

use super::grid::Grid;
use crate::cli::run::{State, exhausted_row};
use crate::cli::show::style::{Style, Tone};
use crate::cli::show::window::Window;

pub struct Picture {
    pub lines: Vec<String>,
    /// How many of the lines are labels above the first row.
    pub header_rows: usize,
    pub has_labels: bool,
    /// Whether it shows every choice's number.
    pub has_numbers: bool,
}

/// `None` if it does not fit in `room`, even without numbers and labels.
pub fn draw(state: &State, attacked: char, style: Style, room: Window) -> Option<Picture> {
    let plain = plain_grid(state, room)?;
    let numbered = numbered_grid(state, room);
    let numbers: HashMap<Square, usize> = match numbered {
        Some(_) => state.zipper().choices().zip(0..).collect(),
        None => HashMap::new(),
    };
    let grid = numbered.unwrap_or(plain);
    let (struck, exhausted_row) = if state.is_stepping_by_rows() {
        (Vec::new(), None)
    } else {
        (state.zipper().struck(), exhausted_row(state.zipper()))
    };
    let lines = grid.lines(style, |square| {
        let has_run_out = exhausted_row == Some(square.row);
        match numbers.get(&square) {
            _ if state.candidate() == Some(square) => (Tone::Candidate, "?".to_owned()),
            Some(number) => (Tone::Free, number.to_string()),
            None if struck.contains(&square) => (Tone::Crossed, "x".to_owned()),
            None if has_run_out => (Tone::Wrong, "-".to_owned()),
            None => mark(state, square, attacked, style),
        }
    });
    Some(Picture {
        lines,
        header_rows: grid.header_rows(),
        has_labels: grid.has_labels(),
        has_numbers: numbered.is_some(),
    })
}

/// For one character a square. Cells are roomier where that costs no labels.
fn plain_grid(state: &State, room: Window) -> Option<Grid> {
    let fitting = |width| Grid::fitting(state.board().size(), width, state.notation(), room);
    let roomy = fitting(2).filter(|grid| grid.has_labels());
    roomy.or_else(|| fitting(1))
}

/// `None` if the numbers do not fit, or would be noise: nobody types them in a puzzle,
/// or while stepping by rows.
fn numbered_grid(state: &State, room: Window) -> Option<Grid> {
    if state.puzzle().is_some() || state.is_stepping_by_rows() {
        return None;
    }
    let size = state.board().size();
    let digits = |choices: usize| choices.saturating_sub(1).to_string().len();
    let at_root = match state.strategy().branching {
        Branching::Squares => size * size,
        _ => size,
    };
    // As wide as the root's numbers need, if it can be, so that the board keeps its shape.
    let widths = digits(state.zipper().choices().len())..=digits(at_root);
    let fitting = |width| Grid::fitting(size, width, state.notation(), room);
    widths.rev().find_map(fitting)
}

/// What stands on a square that shows no number.
pub fn mark(state: &State, square: Square, attacked: char, style: Style) -> (Tone, String) {
    let board = state.board();
    let (tone, glyph) = if board.is_free(square) {
        (Tone::Free, '_')
    } else if !board.queens().contains(&square) {
        (Tone::Attacked, attacked)
    } else if state.given().contains(&square) {
        (Tone::Given, style.either('♕', 'q'))
    } else if board.queens().last() == Some(&square) {
        (Tone::Newest, style.queen())
    } else {
        (Tone::Queen, style.queen())
    };
    (tone, glyph.to_string())
}
