//! Sentences for people, at a terminal or not.

use hsqueens::chess::ChessName;
use hsqueens::puzzle::{Clash, Nudge, Verdict};
use hsqueens::stepper::{Step, Stepper};
use hsqueens::{Board, DepthFirst, Line, Square};

use crate::cli::run::{Sorting, State, Stepping};

pub fn queens_placed(board: &Board) -> String {
    format!("{} of {} queens", board.queens().len(), board.size())
}

pub fn choices(count: usize) -> String {
    format!("{count} choice{}", if count == 1 { "" } else { "s" })
}

pub fn steps(count: u128) -> String {
    format!(
        "{} step{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

/// With a comma after each thousand.
pub fn grouped(number: u128) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// What the newest step did.
pub fn step(stepping: &Stepping, name: impl Fn(Square) -> String) -> String {
    match stepping {
        Stepping::Rows(stepper) => row_step(stepper, name),
        Stepping::Tree(walk) => tree_step(walk, name),
    }
}

fn tree_step(walk: &DepthFirst<Sorting>, name: impl Fn(Square) -> String) -> String {
    let Some((visit, fork)) = walk.last_visit().zip(walk.forks().last()) else {
        return "no step yet".to_owned();
    };
    let climb = match visit.climbed {
        0 => String::new(),
        levels => format!("up {levels}, then "),
    };
    let steps = grouped(walk.steps());
    let queen = name(visit.queen);
    format!(
        "step {steps}: {climb}down by choice {} of {} to {queen}",
        fork.choice, fork.choice_count
    )
}

fn row_step(stepper: &Stepper<Sorting>, name: impl Fn(Square) -> String) -> String {
    let onward = match stepper.candidate() {
        Some(candidate) => format!("on to row {}", candidate.row),
        None => "the board is full".to_owned(),
    };
    match stepper.last_step() {
        Some(Step::Placed { from, queen, .. }) if from == queen => {
            format!("{} is safe: {onward}", name(queen))
        }
        Some(Step::Placed { queen, .. }) => format!("slide right to {}: {onward}", name(queen)),
        Some(Step::Backtracked { from, queen, .. }) => format!(
            "row {} has no {}safe square: back to row {}",
            from.row,
            if from.column > 1 { "other " } else { "" },
            queen.row
        ),
        _ => format!("no step yet: {onward}"),
    }
}

/// The command to type, if there is one.
pub fn nudge(nudge: Nudge, name: impl Fn(Square) -> String) -> String {
    match nudge {
        Nudge::Place { square, .. } => format!("place {}", name(square)),
        Nudge::Up { queens, .. } => format!("up {queens}"),
        _ => "The board is full, so there is nothing left to do.".to_owned(),
    }
}

/// How a person could have found it.
pub fn reason(nudge: Nudge, state: &State) -> Option<String> {
    match nudge {
        Nudge::Place {
            square, line, free, ..
        } => {
            let line = match (line, ChessName::parse(&state.name(square))) {
                (Line::Row, Some(name)) => format!("rank {}", name.rank),
                (Line::Row, None) => format!("row {}", square.row),
                (_, Some(name)) => format!("file {}", name.file),
                (_, None) => format!("column {}", square.column),
            };
            Some(match free {
                1 => format!("It is the only free square of {line}."),
                _ => format!(
                    "No row or column has fewer free squares than {line}, which has {free}."
                ),
            })
        }
        Nudge::Up { .. } => {
            Some("No full board holds all these queens; `why` names those to blame.".to_owned())
        }
        _ => None,
    }
}

/// A line for each fault, or `correct`. `name` names the squares of the answer.
pub fn verdict(verdict: &Verdict, state: &State, name: impl Fn(Square) -> String) -> Vec<String> {
    let size = state.board().size();
    let mut lines = Vec::new();
    if let Some(own) = verdict.wrong_size {
        lines.push(format!("the size is {own}, not {size}"));
    }
    for &Clash { queens, line, .. } in &verdict.clashes {
        let [first, second] = queens.map(&name);
        lines.push(format!(
            "{first} and {second} attack each other along {line}"
        ));
    }
    let unlisted = verdict.clash_count - verdict.clashes.len() as u64;
    if unlisted > 0 {
        lines.push(format!("... and {unlisted} more such pairs"));
    }
    for &queen in &verdict.missing {
        lines.push(format!("the queen on {} is missing", name(queen)));
    }
    if let Some(count) = verdict.too_few {
        let wanted = verdict.wrong_size.unwrap_or(size);
        lines.push(format!("too few queens: {count} of {wanted}"));
    }
    if verdict.is_correct() {
        lines.push("correct".to_owned());
    }
    lines
}

/// What is said to someone who has filled the board by hand.
pub fn success(state: &State) -> Option<&'static str> {
    let (board, given) = (state.board(), state.given());
    let is_kept = || given.iter().all(|queen| board.queens().contains(queen));
    board
        .is_full()
        .then(|| match !given.is_empty() && is_kept() {
            true => "You have solved the puzzle: the board is full, with every given queen.",
            false => "The board is full, and no queen attacks another.",
        })
}

/// What `why` says when it names no queen.
pub fn no_blame(has_completion: bool) -> &'static str {
    if has_completion {
        "This position has a completion, so no queen is to blame."
    } else {
        "No queen is to blame: even the empty board of this size has no solution."
    }
}

pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ")
}
