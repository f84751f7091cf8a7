//! Turns the proof against one choice of diagonals into a test of all the others: a
//! *Benders cut*.
//!
//! Give every line a price, such that no cell's four lines (and its surcharge, if the
//! quota covers it) cost less than nothing. A placement's lines cost what its cells do,
//! so they do not cost less than nothing either. Its rows and columns are known. So any
//! diagonals and antidiagonals that bring the total below zero belong to no placement.
//!
//! That holds for any such prices, and they are whole numbers, so the test is exact. Those
//! that refuted one choice make a good start, since its neighbours fail for like reasons.

use crate::search::cells::{ANTIDIAGONAL, ByLine, COLUMN, DIAGONAL, LineId, ROW};
use crate::search::oracle::demand::Demand;
use crate::search::oracle::prices::{Prices, whole};
use crate::search::oracle::subproblem::Subproblem;

#[derive(Debug)]
pub(in crate::search::oracle) struct Cut {
    prices: ByLine<i64>,
    /// What the rows, the columns and the quota cost.
    fixed: i64,
}

impl Cut {
    /// Makes a cut for a propagated `problem` that must fill every live row and column.
    /// `prices` are those that refuted it under `choice`, which requires every line it uses.
    pub(in crate::search::oracle) fn new(
        problem: &Subproblem,
        choice: &Demand,
        prices: &Prices,
    ) -> Self {
        let quota = problem.demand.quota;
        let surcharge = whole(prices.surcharge);
        // The other lines start too dear to matter, and are then *lifted* into the cut.
        let mut prices = prices.lines.map(|&price| whole(price));
        for line in prices.ids().filter(|&line| !choice.requires(line)) {
            prices[line] = whole(f64::INFINITY);
        }
        // Each line in turn gets the price at which its cheapest cell costs nothing.
        for family in [ROW, DIAGONAL, ANTIDIAGONAL] {
            let mut cheapest = ByLine::new(choice.families, i64::MAX);
            for &cell in problem.cells() {
                let cost = cell.iter().map(|&line| prices[line]).sum::<i64>()
                    + surcharge * i64::from(quota.covers(cell));
                cheapest[cell[family]] = cost.min(cheapest[cell[family]]);
            }
            for line in problem.live(family) {
                prices[line] -= cheapest[line];
            }
        }
        let filled = problem.live(ROW).chain(problem.live(COLUMN));
        let fixed = filled.map(|line| prices[line]).sum::<i64>() + surcharge * quota.queens as i64;
        Self { prices, fixed }
    }

    pub(super) fn price(&self, line: LineId) -> i64 {
        self.prices[line]
    }

    /// The price of a placement that takes just these diagonals and antidiagonals.
    /// If it is negative, there is no such placement.
    pub(in crate::search::oracle) fn total(&self, lines: impl Iterator<Item = LineId>) -> i64 {
        self.fixed + lines.map(|line| self.price(line)).sum::<i64>()
    }
}
