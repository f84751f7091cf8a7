//! Which line to branch on, and in which order to try its cells.
//!
//! This is *minimum remaining values*, refined by the [`Relaxation`]: the tightest line
//! is the one whose loads lie on the fewest cells. The measure of that is their *entropy*.

use super::relaxation::Relaxation;
use super::subproblem::Subproblem;
use crate::search::cells::{FreeCell, LineId};
use crate::search::meter::{Meter, Stop};

/// Added to the entropy of an optional line. That has one more branch, in which it stays
/// empty and little is learnt, so any required line is better.
const OPTIONAL_PENALTY: f32 = 100.0;

/// Returns the cells of the tightest line with their loads, likeliest first.
/// A line's `weight` is taken off its entropy.
pub(super) fn cells(
    problem: &Subproblem,
    relaxation: &Relaxation,
    weight: impl Fn(LineId) -> f32,
    meter: &Meter,
) -> Result<Vec<(FreeCell, f32)>, Stop> {
    let entropy = relaxation.entropies(meter)?;
    let score = |line| {
        if problem.demand.requires(line) {
            entropy(line)
        } else {
            entropy(line) + OPTIONAL_PENALTY * (1.0 + relaxation.vacancy(line))
        }
    };
    let live = problem
        .demand
        .lines
        .ids()
        .filter(|&line| relaxation.has_line(line));
    let scored = live.map(|line| (line, score(line) - weight(line)));
    let Some((line, _)) = scored.min_by(|(_, a), (_, b)| a.total_cmp(b)) else {
        return Ok(Vec::new());
    };
    let prices = relaxation.prices();
    let family = problem
        .demand
        .families
        .partition_point(|lines| lines.end <= line);
    let on_line = problem.cells().iter().filter(|cell| cell[family] == line);
    let mut cells: Vec<_> = on_line
        .map(|&cell| (cell, prices.load(cell, problem.demand.quota)))
        .collect();
    cells.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    Ok(cells)
}
