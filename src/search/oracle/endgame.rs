//! A short turn of the [`Backtracker`], which is quickest where few queens are left.

use super::subproblem::Subproblem;
use super::verdict::Verdict;
use crate::search::backtrack::{Backtracker, Event, LineRule, MAX_LINES};
use crate::search::kernel::Kernel;
use crate::search::meter::{Budget, Meter, Stop};
use crate::search::work;

/// Backtracks through at most so many `nodes`, and returns the verdict on `problem`.
/// Returns `None` if the problem has too many rows or columns for the backtracker.
pub(super) fn backtrack(
    problem: &Subproblem,
    nodes: usize,
    meter: &Meter,
) -> Result<Option<Verdict>, Stop> {
    let demand = &problem.demand;
    if demand.need > MAX_LINES {
        return Ok(None);
    }
    let Some(mut search) = Backtracker::new(
        problem.cells(),
        demand.families,
        demand.need,
        LineRule::Tightest,
    ) else {
        return Ok(None);
    };
    let mut turn = Budget::new((nodes * work::NODE) as u64);
    let verdict = match search.resume(Kernel::default(), &mut turn) {
        Event::Found => Verdict::Fits(
            problem
                .queens
                .iter()
                .copied()
                .chain(search.placement())
                .collect(),
        ),
        Event::Exhausted => Verdict::Refuted,
        Event::Paused => Verdict::Open,
    };
    meter.spend(turn.spent() as usize + problem.cells().len() * work::MASK)?;
    Ok(Some(verdict))
}
