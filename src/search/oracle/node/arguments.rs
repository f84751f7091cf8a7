//! The arguments that a node tries before it branches. Each may refute the node, find its
//! queens or narrow it. None of them plans what the node does if they all fail.

use super::Node;
use crate::search::meter::{Meter, Stop};
use crate::search::oracle::relaxation::Relaxation;
use crate::search::oracle::verdict::Verdict;
use crate::search::oracle::{account, endgame};
use crate::search::work;

/// The backtracker may visit so many nodes, which takes somewhat less than a relaxation.
const BACKTRACK_NODES: usize = 1000;

/// A node starts again if prices rule out more than this fraction of its cells.
const NARROWING_FRACTION: f64 = 0.05;

/// What comes of trying all the arguments.
pub(super) enum Argued {
    /// One of them refuted the node, found its queens or narrowed it.
    Verdict(Verdict),
    /// They all left it open. The relaxation shows where its queens are likely to stand.
    Open(Box<Relaxation>),
}

impl Node {
    /// Tries the arguments from the cheapest up, until one gives a verdict that is not open.
    pub(super) fn argue(&mut self, meter: &Meter) -> Result<Argued, Stop> {
        // Counting comes first, since it propagates, and the others need a propagated problem.
        let verdict = account::step("counting", meter, || self.count(meter))?;
        if !verdict.is_open() {
            return Ok(Argued::Verdict(verdict));
        }
        let verdict = account::step("backtracking", meter, || self.backtrack(meter))?;
        if !verdict.is_open() {
            return Ok(Argued::Verdict(verdict));
        }
        account::step("prices", meter, || self.price(meter))
    }

    /// Looks for a family with too few live lines, and for a required line with only one cell.
    fn count(&mut self, meter: &Meter) -> Result<Verdict, Stop> {
        if self.problem.demand.need == 0 {
            return Ok(Verdict::Fits(self.problem.queens.clone()));
        }
        if !self.problem.propagate(meter)? {
            return Ok(Verdict::Refuted);
        }
        Ok(match self.problem.forced_queen() {
            Some(queen) => self.force(queen),
            None => Verdict::Open,
        })
    }

    /// Backtracks briefly, if few enough rows and columns are left.
    fn backtrack(&self, meter: &Meter) -> Result<Verdict, Stop> {
        let verdict = endgame::backtrack(&self.problem, BACKTRACK_NODES, meter)?;
        Ok(verdict.unwrap_or(Verdict::Open))
    }

    /// Seeks prices which prove that not even fractions of queens fit, or which rule out cells.
    fn price(&mut self, meter: &Meter) -> Result<Argued, Stop> {
        let problem = &mut self.problem;
        let mut relaxation = Relaxation::new(problem, &self.guide.prices, meter)?;
        let Some(bound) = relaxation.bound(problem, self.effort.tolerance(), meter)? else {
            return Ok(Argued::Verdict(Verdict::Refuted));
        };
        self.guide.prices = relaxation.prices();

        let before = problem.cells().len();
        meter.spend(work::TALLY * before)?;
        problem.retain(|cell| !bound.rules_out(cell));
        let ruled_out = before - problem.cells().len();
        if ruled_out as f64 > NARROWING_FRACTION * before as f64 {
            return Ok(Argued::Verdict(Verdict::Narrowed));
        }
        Ok(Argued::Open(Box::new(relaxation)))
    }
}
