//! An answer as `check` marks it: `!` before a queen that clashes, and `?` for one that is missing.

use hsqueens::Square;
use hsqueens::position_file::Setup;
use hsqueens::puzzle::Verdict;

use super::grid::Grid;
use crate::chess::ChessName;
use crate::cli::run::{Notation, State};
use crate::cli::show::prose;
use crate::cli::show::style::{Role, Style, Tone};
use crate::cli::show::window::Window;

pub fn lines(
    answer: &Setup,
    verdict: &Verdict,
    state: &State,
    style: Style,
    window: Window,
) -> Vec<String> {
    let queens = answer.queens();
    let cell = |square: Square| {
        let attacks = |&other: &Square| other != square && other.attacks(square);
        let is_queen = queens.contains(&square);
        if is_queen && queens.iter().any(attacks) {
            (Tone::Wrong, format!("!{}", style.queen()))
        } else if is_queen {
            (Tone::Queen, style.queen().to_string())
        } else if verdict.missing.contains(&square) {
            (Tone::Candidate, "?".to_owned())
        } else {
            (Tone::Free, ".".to_owned())
        }
    };
    let grid = Grid::fitting(
        answer.size(),
        "!Q".len(),
        notation(answer),
        window.endless(),
    );
    let mut lines = grid.map_or(Vec::new(), |grid| grid.lines(style, cell));

    let role = if verdict.is_correct() {
        Role::Good
    } else {
        Role::Plain
    };
    for sentence in prose::verdict(verdict, answer, state.board().size()) {
        let wrapped = window.paragraph(&sentence);
        lines.extend(wrapped.iter().map(|line| style.paint(role, line)));
    }
    lines
}

/// The labels that agree with the way `answer` names its squares.
fn notation(answer: &Setup) -> Notation {
    match ChessName::parse(&answer.square_name(Square::new(1, 1))) {
        Some(_) => Notation::chess_if_possible(answer.size()),
        None => Notation::Pairs,
    }
}
