//! A nudge or a clue in words: the command to type, and how a person could have found it.

use hsqueens::puzzle::Nudge;
use hsqueens::puzzle::reasons::{Advice, Deduction, Impasse, RowOrColumn};
use hsqueens::{Line, Square};

use crate::cli::run::Notation;

/// What the advice asks for, whatever its reason.
pub enum Action {
    Place(Square),
    Close(Square),
    Reopen(Square),
    Up(usize),
    None,
}

impl Action {
    pub fn of(advice: &Advice) -> Self {
        match *advice {
            Advice::Place { square, .. } | Advice::Bare(Nudge::Place { square, .. }) => {
                Self::Place(square)
            }
            Advice::Close { square, .. } => Self::Close(square),
            Advice::Reopen { square, .. } => Self::Reopen(square),
            Advice::Up { queens, .. } | Advice::Bare(Nudge::Up { queens, .. }) => Self::Up(queens),
            _ => Self::None,
        }
    }

    /// The command to type, or a sentence on a full board.
    pub fn text(&self, notation: Notation) -> String {
        match *self {
            Self::Place(square) => format!("place {}", notation.square(square)),
            Self::Close(square) => format!("close {}", notation.square(square)),
            Self::Reopen(square) => format!("reopen {}", notation.square(square)),
            Self::Up(queens) => format!("up {queens}"),
            Self::None => "The board is full, so there is nothing left to do.".to_owned(),
        }
    }
}

/// What the rules say, if anything, as one text.
pub fn reason(advice: &Advice, notation: Notation) -> Option<String> {
    let sentences = sentences(advice, notation);
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// The same in sentences, each of which can be checked on the board after those before it.
pub fn sentences(advice: &Advice, notation: Notation) -> Vec<String> {
    match advice {
        Advice::Place {
            square,
            line,
            closings,
            ..
        } => {
            let (square, line) = (notation.square(*square), notation.line(*line));
            let mut sentences = told(closings, notation);
            sentences.push(if closings.is_empty() {
                format!("It is the only open square of {line}.")
            } else {
                format!("So {square} is the only open square of {line}.")
            });
            sentences
        }
        Advice::Close { impasse, .. } => {
            vec![format!("A queen there {}.", harm(impasse, notation))]
        }
        Advice::Reopen { .. } => {
            vec![
                "No full board avoids all your marks, and there is one with a queen here."
                    .to_owned(),
            ]
        }
        Advice::Up { impasse, .. } => {
            let line = notation.line(impasse.line);
            let mut sentences = told(&impasse.steps, notation);
            sentences.push(if impasse.steps.is_empty() {
                format!("There is no free square in {line}.")
            } else {
                format!("That leaves no open square in {line}.")
            });
            sentences
        }
        _ => Vec::new(),
    }
}

/// What can still be said where the rules say nothing.
pub fn aside(advice: &Advice, notation: Notation) -> Option<String> {
    match *advice {
        Advice::Bare(Nudge::Place {
            square, line, free, ..
        }) => Some(format!(
            "The rules give no queen. No line has fewer squares left than {}, which has {free}.",
            notation.line(line_through(square, line))
        )),
        Advice::Bare(Nudge::Up { .. }) => {
            Some("No full board holds all these queens; `why` names those to blame.".to_owned())
        }
        _ => None,
    }
}

pub fn line_through(square: Square, direction: Line) -> RowOrColumn {
    if direction == Line::Row {
        RowOrColumn::Row(square.row)
    } else {
        RowOrColumn::Column(square.column)
    }
}

/// A sentence for each closing among `steps`, and one for each run of forced queens.
fn told(steps: &[Deduction], notation: Notation) -> Vec<String> {
    let is_queen = |step: &Deduction| matches!(step, Deduction::Place(..));
    let sentence = |run: &[Deduction]| match run {
        [Deduction::Close(square, impasse)] => {
            let square = notation.square(*square);
            format!("{square} is closed: it {}.", harm(impasse, notation))
        }
        queens => format!("The board forces {}.", chain(queens, notation)),
    };
    let runs = steps.chunk_by(|first, second| is_queen(first) && is_queen(second));
    runs.map(sentence).collect()
}

/// What a queen on a closed square would do.
fn harm(impasse: &Impasse, notation: Notation) -> String {
    let line = notation.line(impasse.line);
    if impasse.steps.is_empty() {
        return format!("attacks every open square of {line}");
    }
    let forced = chain(&impasse.steps, notation);
    format!("forces {forced}, leaving no open square in {line}")
}

/// Forced queens, each with the line whose last open square it takes.
fn chain(steps: &[Deduction], notation: Notation) -> String {
    let mut links = Vec::new();
    for step in steps {
        if let Deduction::Place(square, line) = *step {
            links.push(format!(
                "{} in {}",
                notation.square(square),
                notation.line(line)
            ));
        }
    }
    links.join(", then ")
}
