//! A short turn of the [`Backtracker`], which is quickest where few queens are left.

use super::subproblem::Subproblem;
use super::verdict::Verdict;
use crate::search::backtrack::{Backtracker, Event, LineRule};
use crate::search::kernel::Kernel;
use crate::search::meter::Budget;
use crate::search::work;

/// What at most `nodes` of backtracking say of `node`, and the work that they took.
/// `None` if it has too many rows or columns to try.
pub(super) fn backtrack(node: &Subproblem, nodes: usize) -> Option<(Verdict, usize)> {
    let demand = &node.demand;
    let mut search =
        Backtracker::new(node.cells, demand.families, demand.need, LineRule::Tightest)?;
    let mut turn = Budget::new((nodes * work::NODE) as u64);
    let verdict = match search.resume(Kernel::default(), &mut turn) {
        Event::Found => Verdict::Fits(search.placement().collect()),
        Event::Exhausted => Verdict::Refuted,
        Event::Paused => Verdict::Open,
    };
    Some((
        verdict,
        turn.spent() as usize + node.cells.len() * work::MASK,
    ))
}
