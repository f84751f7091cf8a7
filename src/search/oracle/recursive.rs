//! The oracle as one recursive function: propagate, bound, choose a line, and recurse.
//!
//! It is here to be read first, and is compiled only for the test that holds it and the real
//! oracle to the same answers. It is *branch and bound*, from the same parts as the real one,
//! but it has no turns and no threads. The words are those of the [glossary](super#words).

use super::choose;
use super::demand::Demand;
use super::prices::Prices;
use super::question::Question;
use super::relaxation::Relaxation;
use super::strips::LANES;
use super::subproblem::Subproblem;
use crate::Square;
use crate::search::cells::{FreeCell, Numbering};
use crate::search::meter::{Meter, Stop};

/// How near the relaxation must come to its best prices.
const TOLERANCE: f32 = 0.01;

/// Returns all the queens of `problem` and those that it still demands, or `None` if they do
/// not fit. `prices` are where the relaxation starts. `meter` only lets the caller stop it.
fn search(
    mut problem: Subproblem,
    prices: &Prices,
    meter: &Meter,
) -> Result<Option<Vec<FreeCell>>, Stop> {
    if problem.demand.need == 0 {
        return Ok(Some(problem.queens));
    }

    // Propagate. Each queen needs a row, a column and two diagonals of its own, so count them.
    if !problem.propagate(meter)? {
        return Ok(None);
    }

    // Bound. If not even fractions of queens fit, whole ones do not.
    let mut relaxation = Relaxation::new(&problem, prices, meter)?;
    let Some(bound) = relaxation.bound(&problem, TOLERANCE, meter)? else {
        return Ok(None);
    };
    let prices = relaxation.prices();

    // Choose the line whose queen is most nearly certain, with its likeliest cell first.
    let no_weight = |_| 0.0;
    let line = choose::cells(&problem, &relaxation, no_weight, meter)?;

    // Recurse. Either one cell of that line has a queen...
    for (cell, _load) in line {
        if !bound.rules_out(cell)
            && let Some(child) = problem.child(cell)
            && let Some(queens) = search(child, &prices, meter)?
        {
            return Ok(Some(queens));
        }
        problem.retain(|other| other != cell);
    }

    // ...or the line stays empty. If it is required, propagation refutes that at once.
    search(problem, &prices, meter)
}

/// Answers as [`Question::ask`] does, though perhaps with other queens.
pub(super) fn ask(question: Question, meter: &Meter) -> Result<Option<Vec<Square>>, Stop> {
    let squares = question
        .board
        .free_squares()
        .filter(|&square| question.allows(square));
    let (numbering, cells) = Numbering::spaced(question.board.size(), squares, LANES);
    let problem = Subproblem::new(Demand::new(numbering.families, question.need), cells);
    let prices = Relaxation::first_prices(&problem);
    let queens = search(problem, &prices, meter)?;
    Ok(queens.map(|cells| numbering.squares(&cells)))
}
