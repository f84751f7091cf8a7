//! The arguments that a node of the complete search tries before it branches.

use super::branch::{Level, Node, Plan};
use super::diagonals::{self, Cut};
use super::portfolio::{Interruption, Portfolio};
use super::prices::{Bound, Prices};
use super::relaxation::Relaxation;
use super::subproblem::Subproblem;
use super::verdict::{Answer, Verdict};
use super::{choose, endgame, quadrant};
use crate::search::cells::Numbering;
use crate::search::meter::Budget;
use crate::search::work;

/// The backtracker's turn: somewhat shorter than relaxing a node takes.
const BACKTRACK_NODES: usize = 3000;

/// The table is searched in turns of this much work, between which it can be stopped.
const TABLE_TURN: u64 = 1 << 20;

/// A node starts over if prices rule out this share of its cells.
const REPEAT_SHARE: f64 = 0.05;

/// The relaxation's tolerance for a pair, which yields no cut unless it is refuted.
const PAIR_TOLERANCE: f64 = 0.003;
const MAX_NEWTON_STEPS: usize = 30;
/// Prices that only just refute a pair exclude few others, so they get these steps more.
const CUT_STEPS: usize = 2;

pub(super) struct Prover<'r, 'a> {
    pub(super) portfolio: &'r mut Portfolio<'a>,
    numbering: &'r Numbering,
    /// Those of the last relaxation, from which the next one starts.
    pub(super) prices: Prices,
}

impl<'r, 'a> Prover<'r, 'a> {
    pub(super) fn settle(
        portfolio: &'r mut Portfolio<'a>,
        numbering: &'r Numbering,
        root: Subproblem,
    ) -> Result<Answer, Interruption> {
        let mut prover = Self {
            portfolio,
            numbering,
            prices: Relaxation::first_prices(&root),
        };
        prover.search(root, Level::Root)
    }

    /// The first verdict that is not open, from the cheapest argument up.
    pub(super) fn argue(&mut self, node: &mut Node) -> Result<Verdict, Interruption> {
        let arguments = [
            Self::count,
            Self::backtrack,
            Self::price,
            Self::pair_diagonals,
        ];
        for argument in arguments {
            match argument(self, node)? {
                Verdict::Open => {}
                verdict => return Ok(verdict),
            }
        }
        Ok(Verdict::Open)
    }

    /// Too few lines have a cell, or a line that needs a queen has only one.
    fn count(&mut self, node: &mut Node) -> Result<Verdict, Interruption> {
        if !self.propagate(&mut node.problem)? {
            return Ok(Verdict::Refuted);
        }
        let Some(queen) = node.problem.forced_queen() else {
            return Ok(Verdict::Open);
        };
        Ok(match self.place(queen, &mut node.problem, node.level)? {
            Answer::Refuted => Verdict::Refuted,
            Answer::Fits(queens) => Verdict::Fits(queens),
        })
    }

    fn backtrack(&mut self, node: &mut Node) -> Result<Verdict, Interruption> {
        let Some((verdict, work)) = endgame::backtrack(&node.problem, BACKTRACK_NODES) else {
            return Ok(Verdict::Open);
        };
        if !matches!(verdict, Verdict::Fits(_)) {
            self.portfolio.spend(work)?;
        }
        Ok(verdict)
    }

    /// Not even fractions of queens fit. If they do, they show how to branch.
    fn price(&mut self, node: &mut Node) -> Result<Verdict, Interruption> {
        let problem = &mut node.problem;
        let Some((relaxation, bound)) = self.relax(problem, node.effort.tolerance())? else {
            return Ok(Verdict::Refuted);
        };
        let mut branches = choose::branches(problem, &relaxation);
        branches.cells.retain(|&(cell, _)| !bound.rules_out(cell));
        let quotas = (node.level == Level::Root)
            .then(|| quadrant::quotas(self.numbering, problem.demand.need, &relaxation));
        node.plan = Some(Plan { branches, quotas });

        let before = problem.cells.len();
        problem.retain(|cell| !bound.rules_out(cell));
        if (before - problem.cells.len()) as f64 > REPEAT_SHARE * before as f64 {
            return Ok(Verdict::Narrowed);
        }
        Ok(Verdict::Open)
    }

    /// Goes on through the node's table of diagonals, which it first makes if it can.
    fn pair_diagonals(&mut self, node: &mut Node) -> Result<Verdict, Interruption> {
        if !node.effort.claim_diagonals() {
            return Ok(Verdict::Open);
        }
        if !self.propagate(&mut node.problem)? {
            return Ok(Verdict::Refuted);
        }
        if node.table.is_none() {
            let meter = self.portfolio.meter();
            let before = meter.budget().spent();
            let tabulate = || diagonals::tabulate(&node.problem, self.numbering, meter);
            node.table = meter.within(node.effort.for_table(), tabulate)?.flatten();
            let work = meter.budget().spent() - before;
            self.portfolio.catch_up(work as usize)?;
        }
        let Some(table) = &mut node.table else {
            return Ok(Verdict::Open);
        };
        let end = self.portfolio.spent() + node.effort.for_pairs();
        while !table.is_exhausted() {
            if self.portfolio.spent() >= end {
                return Ok(Verdict::Open);
            }
            let mut turn = Budget::new(TABLE_TURN);
            let lines = table.resume(&mut turn);
            self.portfolio.spend(turn.spent() as usize)?;
            let Some(lines) = lines else {
                continue;
            };
            let demand = node.problem.demand.requiring(&lines);
            let mut pair = Subproblem::new(demand, node.problem.cells);
            if !self.propagate(&mut pair)? {
                continue;
            }
            let prices = self.prices.clone();
            if self.relax(&pair, PAIR_TOLERANCE)?.is_none() {
                let proof = self.sharpened_prices(&pair)?;
                let choice = pair.demand;
                self.portfolio.spend(work::JUDGE * node.problem.len())?;
                table.add(&Cut::new(&node.problem, &choice, &proof));
            } else if let Answer::Fits(queens) = self.search(pair, Level::Below)? {
                return Ok(Verdict::Fits(queens));
            }
            self.prices = prices;
        }
        Ok(Verdict::Refuted)
    }

    /// Prices that refute `pair` by more than the current ones do.
    fn sharpened_prices(&mut self, pair: &Subproblem) -> Result<Prices, Interruption> {
        let mut prices = self.prices.clone();
        let mut relaxation = Relaxation::new(pair, &prices);
        for work in (0..CUT_STEPS).map_while(|_| relaxation.improve(0.0)) {
            self.portfolio.spend(work)?;
        }
        relaxation.copy_prices_to(&mut prices);
        Ok(prices)
    }

    fn propagate(&mut self, problem: &mut Subproblem) -> Result<bool, Interruption> {
        self.portfolio.spend(work::TALLY * problem.len())?;
        Ok(problem.propagate())
    }

    /// `None` if its prices prove that the queens do not fit.
    fn relax(
        &mut self,
        problem: &Subproblem,
        tolerance: f64,
    ) -> Result<Option<(Relaxation, Bound)>, Interruption> {
        let mut relaxation = Relaxation::new(problem, &self.prices);
        let mut steps = 0;
        loop {
            relaxation.copy_prices_to(&mut self.prices);
            self.portfolio.spend(work::JUDGE * problem.len())?;
            let Some(bound) = Bound::on(&self.prices, &*problem.cells, &problem.demand)? else {
                return Ok(None);
            };
            if steps < MAX_NEWTON_STEPS
                && let Some(work) = relaxation.improve(tolerance)
            {
                self.portfolio.spend(work)?;
                steps += 1;
            } else {
                return Ok(Some((relaxation, bound)));
            }
        }
    }
}
