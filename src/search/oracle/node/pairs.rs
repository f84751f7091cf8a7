//! Goes through the [`PairTable`] of a node's diagonals, one pair of sets at a time.

use super::{AllowedCells, Depth, Guide, Node};
use crate::search::cells::LineId;
use crate::search::meter::{Budget, Meter, Stop};
use crate::search::oracle::account;
use crate::search::oracle::diagonals::{Cut, PairTable};
use crate::search::oracle::relaxation::Relaxation;
use crate::search::oracle::subproblem::Subproblem;
use crate::search::oracle::verdict::Verdict;
use crate::search::work;

/// The search for the next pair pauses after this much work, so that it can be stopped.
const TABLE_TURN: u64 = 1 << 20;

/// The relaxation's tolerance for a pair. It is tight, since only a refuted pair yields a cut.
const TOLERANCE: f32 = 0.003;

/// Prices that only just refute a pair exclude few others, so a cut takes so many more
/// of Newton's steps.
const CUT_STEPS: usize = 2;

#[derive(Debug)]
pub(super) struct PairSearch {
    table: PairTable,
    /// The search of a pair that prices have not refuted.
    current: Option<Node>,
}

impl PairSearch {
    pub(super) fn new(table: PairTable) -> Self {
        Self {
            table,
            current: None,
        }
    }

    /// Takes one step, of at most about `work`. `problem` is what the table was made for,
    /// less any cells that have been ruled out since.
    pub(super) fn resume(
        &mut self,
        work: u64,
        problem: &Subproblem,
        guide: &Guide,
        allowed: &AllowedCells,
        meter: &Meter,
    ) -> Result<Verdict, Stop> {
        if let Some(current) = &mut self.current {
            match current.resume(work, allowed, meter)? {
                Verdict::Refuted => self.current = None,
                verdict => return Ok(verdict),
            }
        }
        if self.table.is_exhausted() {
            return Ok(Verdict::Refuted);
        }
        let mut turn = Budget::new(TABLE_TURN);
        let lines = self.table.resume(&mut turn);
        account::step("cuts", meter, || meter.spend(turn.spent() as usize))?;
        if let Some(lines) = lines {
            account::step("pairs", meter, || self.price(&lines, problem, guide, meter))?;
        }
        Ok(Verdict::Open)
    }

    /// Adds a cut if prices refute the placements that take all of `lines`.
    /// Otherwise those are the next to be searched.
    fn price(
        &mut self,
        lines: &[LineId],
        problem: &Subproblem,
        guide: &Guide,
        meter: &Meter,
    ) -> Result<(), Stop> {
        let mut pair = problem.with_demand(problem.demand.requiring(lines));
        if !pair.propagate(meter)? {
            return Ok(());
        }
        let mut relaxation = Relaxation::new(&pair, &guide.prices, meter)?;
        if relaxation.bound(&pair, TOLERANCE, meter)?.is_some() {
            let guide = Guide {
                prices: relaxation.prices(),
                failures: guide.failures.for_child(),
            };
            self.current = Some(Node::new(pair, guide, Depth::Below));
            return Ok(());
        }
        for _ in 0..CUT_STEPS {
            relaxation.improve(0.0, meter)?;
        }
        // A cut makes a pass for the rows, one for the diagonals and one for the antidiagonals.
        meter.spend(3 * work::JUDGE * problem.len())?;
        let cut = Cut::new(problem, &pair.demand, &relaxation.prices());
        self.table.add(&cut);
        Ok(())
    }
}
