//! The *proof*: a search by *branch and bound*, which says yes or no in the end.
//!
//! A node tries its [`arguments`]. If they leave it open it makes a [plan](Node::plan), tries
//! its [`pairs`] of diagonal sets, and then [branches](branch). Whenever it has been narrowed,
//! or its [`effort`] has risen, it starts again.
//!
//! The proof must be able to pause at the end of a turn. So it does not keep its place on the
//! call stack: each node holds its [`Stage`], and the children that it has begun.

mod arguments;
mod branch;
mod effort;
mod pairs;

use self::arguments::Argued;
use self::branch::Branches;
use self::effort::NodeEffort;
use self::pairs::PairSearch;
use super::failures::Failures;
use super::prices::Prices;
use super::relaxation::Relaxation;
use super::subproblem::Subproblem;
use super::verdict::Verdict;
use super::{account, choose, diagonals, quadrant};
use crate::search::cells::{FreeCell, Numbering};
use crate::search::meter::{Budget, Meter, Stop};

/// All the squares that a question allows, as cells.
#[derive(Debug)]
pub(super) struct AllowedCells {
    pub(super) numbering: Numbering,
    pub(super) cells: Vec<FreeCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Depth {
    /// Nothing has been chosen yet, though some queens may have been forced.
    Root,
    Below,
}

/// What a node does next.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Arguing,
    /// The node tries pairs of diagonal sets until this budget is spent.
    Pairing(Budget),
    Branching,
    /// The node has dropped its cells to save memory, and can only wait for its one child.
    Shelved,
}

/// What steers a node's search, and is handed down to its children. No verdict rests on it.
#[derive(Debug, Default)]
struct Guide {
    /// The prices of the last relaxation, from which the next one starts.
    prices: Prices,
    failures: Failures,
}

impl Guide {
    fn for_child(&self) -> Self {
        Self {
            prices: self.prices.clone(),
            failures: self.failures.for_child(),
        }
    }
}

/// A problem, and how far the proof has come with it.
#[derive(Debug)]
pub(super) struct Node {
    problem: Subproblem,
    guide: Guide,
    depth: Depth,
    effort: NodeEffort,
    stage: Stage,
    pairs: Option<Box<PairSearch>>,
    branches: Branches,
}

impl Node {
    pub(super) fn root(problem: Subproblem, failures: Failures) -> Self {
        let guide = Guide {
            prices: Relaxation::first_prices(&problem),
            failures,
        };
        Self::new(problem, guide, Depth::Root)
    }

    fn new(problem: Subproblem, guide: Guide, depth: Depth) -> Self {
        Self {
            problem,
            guide,
            depth,
            effort: match depth {
                Depth::Root => NodeEffort::at_root(),
                Depth::Below => NodeEffort::below_root(),
            },
            stage: Stage::Arguing,
            pairs: None,
            branches: Branches::default(),
        }
    }

    /// Searches on for about `work`. The verdict is open if that does not settle it.
    pub(super) fn resume(
        &mut self,
        work: u64,
        allowed: &AllowedCells,
        meter: &Meter,
    ) -> Result<Verdict, Stop> {
        let end = meter.spent() + work;
        while meter.spent() < end {
            let left = end - meter.spent();
            let verdict = match self.stage {
                Stage::Arguing => match self.argue(meter)? {
                    Argued::Verdict(verdict) => verdict,
                    Argued::Open(relaxation) => self.plan(&relaxation, allowed, meter)?,
                },
                Stage::Pairing(budget) => self.try_pairs(budget, left, allowed, meter)?,
                Stage::Branching => self.branch(left, allowed, meter)?,
                Stage::Shelved => self.wait_for_child(left, allowed, meter)?,
            };
            match verdict {
                Verdict::Refuted | Verdict::Fits(_) => return Ok(verdict),
                Verdict::Narrowed => self.stage = Stage::Arguing,
                Verdict::Open => {}
            }
        }
        Ok(Verdict::Open)
    }

    /// Prepares the pairs and the branches of a node that its arguments have left open.
    fn plan(
        &mut self,
        relaxation: &Relaxation,
        allowed: &AllowedCells,
        meter: &Meter,
    ) -> Result<Verdict, Stop> {
        let weight = |line| self.guide.failures.weight(line);
        let choose = || choose::cells(&self.problem, relaxation, weight, meter);
        let choices = account::step("choosing", meter, choose)?;
        let queens = choices.into_iter().map(|(cell, _)| cell).collect();
        self.branches.plan_queens(queens, self.problem.cells());

        // Prices may have ruled out a few cells, and a table needs a propagated problem.
        if !account::step("counting", meter, || self.problem.propagate(meter))? {
            return Ok(Verdict::Refuted);
        }
        account::step("tables", meter, || self.tabulate(allowed, meter))?;

        // The root branches on its quadrant instead, unless it has a table, which says more.
        if self.depth == Depth::Root && self.pairs.is_none() {
            let quotas = quadrant::quotas(&allowed.numbering, &self.problem, &self.guide.prices);
            self.branches.plan_quotas(quotas);
        }
        self.stage = Stage::Pairing(Budget::new(self.effort.for_pairs()));
        Ok(Verdict::Open)
    }

    /// Makes the table of pairs, if the node has none yet and its effort suffices.
    fn tabulate(&mut self, allowed: &AllowedCells, meter: &Meter) -> Result<(), Stop> {
        if self.pairs.is_none()
            && let Some(work) = self.effort.for_table()
        {
            let tabulate = || diagonals::tabulate(&self.problem, &allowed.numbering, meter);
            match meter.within(work, tabulate)?.flatten() {
                Some(table) => self.pairs = Some(Box::new(PairSearch::new(table))),
                None => self.effort.note_failed_table(work),
            }
        }
        Ok(())
    }

    /// Gives the node's pairs a turn of about `work`, or moves on once `budget` is spent.
    fn try_pairs(
        &mut self,
        mut budget: Budget,
        work: u64,
        allowed: &AllowedCells,
        meter: &Meter,
    ) -> Result<Verdict, Stop> {
        let Some(pairs) = self.pairs.as_mut().filter(|_| budget.left() > 0) else {
            self.stage = Stage::Branching;
            return Ok(Verdict::Open);
        };
        let before = meter.spent();
        let work = work.min(budget.left());
        let verdict = pairs.resume(work, &self.problem, &self.guide, allowed, meter)?;
        budget.spend(meter.spent() - before);
        self.stage = Stage::Pairing(budget);
        Ok(verdict)
    }
}
