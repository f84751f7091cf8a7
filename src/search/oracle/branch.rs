//! A complete search by *branch and bound*, which says yes or no in the end.
//!
//! A node tries its [arguments](super::arguments). Only if they leave it open does it
//! branch: at the root on a [quadrant](super::quadrant), and elsewhere on a line that
//! it [chooses](super::choose).

use super::arguments::Prover;
use super::choose::Branches;
use super::demand::{Demand, Quota};
use super::diagonals::Table;
use super::effort::NodeEffort;
use super::portfolio::Interruption;
use super::subproblem::Subproblem;
use super::verdict::{Answer, Verdict};
use crate::search::cells::FreeCell;

/// Nodes that need more queens than this pass on their prices and keep no copy, since
/// one for each level of a large board would not fit in memory.
const MAX_COPIES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Level {
    /// Nothing has been chosen yet, though some queens may have been forced.
    Root,
    Below,
}

pub(super) struct Node<'c> {
    pub(super) problem: Subproblem<'c>,
    pub(super) level: Level,
    pub(super) effort: NodeEffort,
    pub(super) table: Option<Table>,
    pub(super) plan: Option<Plan>,
}

/// The ways to branch that the last relaxation suggests.
pub(super) struct Plan {
    pub(super) branches: Branches,
    pub(super) quotas: Option<Vec<Quota>>,
}

impl Prover<'_, '_> {
    pub(super) fn search(
        &mut self,
        problem: Subproblem,
        level: Level,
    ) -> Result<Answer, Interruption> {
        if problem.demand.need == 0 {
            return Ok(Answer::Fits(Vec::new()));
        }
        let mut node = Node {
            problem,
            level,
            effort: match level {
                Level::Root => NodeEffort::at_root(),
                Level::Below => NodeEffort::below_root(),
            },
            table: None,
            plan: None,
        };
        loop {
            let verdict = match self.argue(&mut node)? {
                Verdict::Open => self.branch(&mut node)?,
                verdict => verdict,
            };
            match verdict {
                Verdict::Refuted => return Ok(Answer::Refuted),
                Verdict::Fits(queens) => return Ok(Answer::Fits(queens)),
                Verdict::Narrowed | Verdict::Open => {}
            }
        }
    }

    fn branch(&mut self, node: &mut Node) -> Result<Verdict, Interruption> {
        let Some(plan) = node.plan.take() else {
            return Ok(Verdict::Open);
        };
        match plan.quotas {
            Some(quotas) if node.table.is_none() => self.branch_on_quadrant(node, quotas),
            _ => self.branch_on_line(node, plan.branches),
        }
    }

    fn branch_on_line(
        &mut self,
        node: &mut Node,
        branches: Branches,
    ) -> Result<Verdict, Interruption> {
        let problem = &mut node.problem;
        let prices = (problem.demand.need <= MAX_COPIES).then(|| self.prices.clone());
        for (queen, _) in branches.cells {
            let start = self.portfolio.spent();
            if let Answer::Fits(queens) = self.place(queen, problem, Level::Below)? {
                return Ok(Verdict::Fits(queens));
            }
            if let Some(prices) = &prices {
                self.prices.clone_from(prices);
            }
            problem.retain(|cell| cell != queen);
            if node.effort.rises_after(self.portfolio.spent() - start) {
                return Ok(Verdict::Narrowed);
            }
        }
        // What remains is to leave the line empty.
        problem.retain(|cell| !cell.contains(&branches.line));
        Ok(Verdict::Narrowed)
    }

    fn branch_on_quadrant(
        &mut self,
        node: &mut Node,
        quotas: Vec<Quota>,
    ) -> Result<Verdict, Interruption> {
        let prices = self.prices.clone();
        for quota in quotas {
            self.prices.clone_from(&prices);
            let demand = Demand {
                quota,
                ..node.problem.demand.clone()
            };
            let child = Subproblem::new(demand, node.problem.cells);
            if let Answer::Fits(queens) = self.search(child, Level::Below)? {
                return Ok(Verdict::Fits(queens));
            }
        }
        Ok(Verdict::Refuted)
    }

    pub(super) fn place(
        &mut self,
        queen: FreeCell,
        problem: &mut Subproblem,
        level: Level,
    ) -> Result<Answer, Interruption> {
        let Some(child) = problem.child(queen) else {
            return Ok(Answer::Refuted);
        };
        let mut answer = self.search(child, level)?;
        if let Answer::Fits(queens) = &mut answer {
            queens.insert(0, queen);
        }
        Ok(answer)
    }
}
