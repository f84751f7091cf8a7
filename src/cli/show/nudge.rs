//! A nudge in words: the command to type, and how a person could have found it.

use hsqueens::Square;
use hsqueens::puzzle::Nudge;
use hsqueens::puzzle::reasons::{Advice, Deduction, Impasse, RowOrColumn};

use super::prose::listed;
use crate::cli::run::Notation;

/// What a nudge asks for, whatever its reason.
pub enum Action {
    Place(Square),
    Up(usize),
    None,
}

impl Action {
    pub fn of(advice: &Advice) -> Self {
        match *advice {
            Advice::Place { square, .. } | Advice::Bare(Nudge::Place { square, .. }) => {
                Self::Place(square)
            }
            Advice::Up { queens, .. } | Advice::Bare(Nudge::Up { queens, .. }) => Self::Up(queens),
            Advice::Bare(_) => Self::None,
        }
    }

    /// The command to type, or a sentence on a full board.
    pub fn text(&self, notation: Notation) -> String {
        match *self {
            Self::Place(square) => format!("place {}", notation.square(square)),
            Self::Up(queens) => format!("up {queens}"),
            Self::None => "The board is full, so there is nothing left to do.".to_owned(),
        }
    }
}

/// What the rules say, if anything, as one text.
pub fn reason(advice: &Advice, notation: Notation) -> Option<String> {
    clauses(advice, notation).map(|clauses| clauses.join(" "))
}

/// The same in pieces, each of which can be checked on the board by itself.
pub fn clauses(advice: &Advice, notation: Notation) -> Option<Vec<String>> {
    match *advice {
        Advice::Place {
            square,
            line,
            ref closings,
        } => Some(why_here(square, line, closings, notation)),
        Advice::Up { ref impasse, .. } => Some(why_back(impasse, notation)),
        // With very many empty rows the rules are not tried, but rule 1 needs no trying.
        Advice::Bare(Nudge::Place {
            square,
            line,
            free: 1,
            ..
        }) => Some(why_here(square, line_through(square, line), &[], notation)),
        Advice::Bare(_) => None,
    }
}

fn why_here(
    square: Square,
    line: RowOrColumn,
    closings: &[Deduction],
    notation: Notation,
) -> Vec<String> {
    let square = notation.square(square);
    let line = notation.line(line);
    let mut clauses = sentence(closings, notation);
    clauses.push(if closings.is_empty() {
        format!("It is the only free square of {line}.")
    } else {
        format!("So {square} is the only open square of {line}.")
    });
    clauses
}

fn why_back(impasse: &Impasse, notation: Notation) -> Vec<String> {
    let line = notation.line(impasse.line);
    let mut clauses = sentence(&impasse.steps, notation);
    clauses.push(if impasse.steps.is_empty() {
        format!("There is no free square in {line}.")
    } else {
        format!("That leaves no open square in {line}.")
    });
    clauses
}

/// What can still be said of a nudge where the rules say nothing.
pub fn aside(advice: &Advice, notation: Notation) -> Option<String> {
    match *advice {
        Advice::Bare(Nudge::Place {
            square, line, free, ..
        }) => Some(format!(
            "No row or column has fewer free squares than {}, which has {free}.",
            notation.line(line_through(square, line))
        )),
        Advice::Bare(Nudge::Up { .. }) => {
            Some("No full board holds all these queens; `why` names those to blame.".to_owned())
        }
        _ => None,
    }
}

fn line_through(square: Square, direction: hsqueens::Line) -> RowOrColumn {
    if direction == hsqueens::Line::Row {
        RowOrColumn::Row(square.row)
    } else {
        RowOrColumn::Column(square.column)
    }
}

/// A clause for each of `steps`.
fn sentence(steps: &[Deduction], notation: Notation) -> Vec<String> {
    let mut clauses = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let stop = if index + 1 < steps.len() { ';' } else { '.' };
        clauses.push(format!("{}{stop}", clause(step, notation)));
    }
    clauses
}

fn clause(step: &Deduction, notation: Notation) -> String {
    let square = notation.square(step.square());
    match step {
        Deduction::Place(_, line) => format!(
            "{square} is forced: it is the only open square of {}",
            notation.line(*line)
        ),
        Deduction::Close(_, impasse) => format!("{square} is closed: {}", harm(impasse, notation)),
    }
}

/// What a queen on a closed square would do.
fn harm(impasse: &Impasse, notation: Notation) -> String {
    let line = notation.line(impasse.line);
    if impasse.steps.is_empty() {
        return format!("it attacks every open square of {line}");
    }
    let forced = impasse.steps.iter();
    let forced = listed(forced.map(|step| notation.square(step.square())));
    format!("it forces {forced}, leaving no open square in {line}")
}
