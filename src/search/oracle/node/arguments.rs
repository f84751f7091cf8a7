//! The arguments that a node of the complete search tries before it branches.

use super::pairs::PairSearch;
use super::{Level, Listing, Node, Stage};
use crate::search::meter::{Budget, Meter, Stop};
use crate::search::oracle::relaxation::Relaxation;
use crate::search::oracle::verdict::Verdict;
use crate::search::oracle::{account, choose, diagonals, endgame, quadrant};
use crate::search::work;

/// The backtracker's turn: somewhat shorter than relaxing a node takes.
const BACKTRACK_NODES: usize = 1000;

/// A node starts over if prices rule out this share of its cells.
const REPEAT_SHARE: f64 = 0.05;

type Argument = fn(&mut Node, &Listing, &Meter) -> Result<Verdict, Stop>;

const ARGUMENTS: [(&str, Argument); 4] = [
    ("counting", Node::count),
    ("backtracking", Node::backtrack),
    ("prices", Node::price),
    ("tables", Node::tabulate),
];

impl Node {
    /// The first verdict that is not open, from the cheapest argument up.
    pub(super) fn argue(&mut self, listing: &Listing, meter: &Meter) -> Result<Verdict, Stop> {
        for (name, argument) in ARGUMENTS {
            match account::step(name, meter, || argument(self, listing, meter))? {
                Verdict::Open => {}
                verdict => return Ok(verdict),
            }
        }
        // The root splits on its quadrant, unless a table of diagonals says more than that would.
        if self.level == Level::Root && self.pairs.is_none() {
            let quotas = quadrant::quotas(&listing.numbering, &self.problem, &self.guide.prices);
            self.branches.plan_quotas(quotas);
        }
        self.stage = Stage::Pairing(Budget::new(self.effort.for_pairs()));
        Ok(Verdict::Open)
    }

    /// Too few lines have a cell, or a line that needs a queen has only one.
    fn count(&mut self, _: &Listing, meter: &Meter) -> Result<Verdict, Stop> {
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

    fn backtrack(&mut self, _: &Listing, meter: &Meter) -> Result<Verdict, Stop> {
        let verdict = endgame::backtrack(&self.problem, BACKTRACK_NODES, meter)?;
        Ok(verdict.unwrap_or(Verdict::Open))
    }

    /// Not even fractions of queens fit. If they do, they show on which line to branch.
    fn price(&mut self, _: &Listing, meter: &Meter) -> Result<Verdict, Stop> {
        let problem = &mut self.problem;
        let mut relaxation = Relaxation::new(problem, &self.guide.prices, meter)?;
        let Some(bound) = relaxation.bound(problem, self.effort.tolerance(), meter)? else {
            return Ok(Verdict::Refuted);
        };
        self.guide.prices = relaxation.prices();

        let before = problem.cells.len();
        meter.spend(work::TALLY * before)?;
        problem.retain(|cell| !bound.rules_out(cell));
        if (before - problem.cells.len()) as f64 > REPEAT_SHARE * before as f64 {
            return Ok(Verdict::Narrowed);
        }
        let weight = |line| self.guide.failures.weight(line);
        let choices = choose::cells(problem, &relaxation, weight, meter)?;
        let queens = choices.into_iter().map(|(cell, _)| cell).collect();
        self.branches.plan_queens(queens, &problem.cells);
        Ok(Verdict::Open)
    }

    /// Lists the pairs of diagonals, if the effort suffices.
    fn tabulate(&mut self, listing: &Listing, meter: &Meter) -> Result<Verdict, Stop> {
        if !self.problem.propagate(meter)? {
            return Ok(Verdict::Refuted);
        }
        if self.pairs.is_none()
            && let Some(work) = self.effort.for_table()
        {
            let tabulate = || diagonals::tabulate(&self.problem, &listing.numbering, meter);
            match meter.within(work, tabulate)?.flatten() {
                Some(table) => self.pairs = Some(Box::new(PairSearch::new(table))),
                None => self.effort.note_failed_table(work),
            }
        }
        Ok(Verdict::Open)
    }
}
