//! The position as a chessboard, with each free square's choice number on it.

use std::collections::HashMap;

use hsqueens::{Branching, Square};

use super::grid::Grid;
use crate::cli::run::State;
use crate::cli::show::style::{Style, Tone};
use crate::cli::show::window::Window;

/// `None` if it does not fit in `room`, even without numbers and labels.
pub fn lines(state: &State, attacked: char, style: Style, room: Window) -> Option<Vec<String>> {
    let size = state.board().size();
    let narrowest = Grid::fitting(size, 1, room)?;
    let choices = state.zipper().choices();
    // As wide as the root's numbers need, if it can be, so that the board keeps its shape.
    let digits = |choices: usize| choices.saturating_sub(1).to_string().len();
    let at_root = match state.rules().branching {
        Branching::Squares => size * size,
        _ => size,
    };
    let mut widths = (digits(choices.len())..=digits(at_root)).rev();
    let (grid, numbers) = match widths.find_map(|width| Grid::fitting(size, width, room)) {
        Some(grid) => (grid, choices.zip(0..).collect()),
        None => (narrowest, HashMap::<Square, usize>::new()),
    };
    let exhausted_row = state.exhausted_row();
    Some(grid.lines(style, |square| match numbers.get(&square) {
        _ if state.candidate() == Some(square) => (Tone::Candidate, "?".to_owned()),
        Some(number) => (Tone::Free, number.to_string()),
        None if exhausted_row == Some(square.row) => (Tone::Wrong, "x".to_owned()),
        None => mark(state, square, attacked, style),
    }))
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
