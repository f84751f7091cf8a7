//! A node of the complete search, and the *constraint propagation* that counting allows.

use super::demand::{Demand, LineStatus};
use crate::search::cells::{ByLine, FreeCell, LineId, clash, retain};

/// A [`Demand`], and the cells that are left to meet it.
pub(super) struct Subproblem<'c> {
    pub(super) demand: Demand,
    /// A child borrows the front of its parent's cells, so a deep search copies none.
    pub(super) cells: &'c mut [FreeCell],
    /// How many cells each line had at the last [`propagate`](Self::propagate).
    counts: ByLine<u16>,
}

impl<'c> Subproblem<'c> {
    pub(super) fn new(demand: Demand, cells: &'c mut [FreeCell]) -> Self {
        let counts = ByLine::new(demand.families, 0);
        Self {
            demand,
            cells,
            counts,
        }
    }

    /// What is left after a queen on `queen`. `None` if she exceeds the quota.
    pub(super) fn child(&mut self, queen: FreeCell) -> Option<Subproblem<'_>> {
        let demand = self.demand.after(queen)?;
        let cells = retain(self.cells, |cell| !clash(cell, queen));
        Some(Subproblem::new(demand, cells))
    }

    pub(super) fn retain(&mut self, keep: impl Fn(FreeCell) -> bool) {
        self.cells = retain(std::mem::take(&mut self.cells), keep);
    }

    /// The number of cells and lines, which is what a pass over it costs.
    pub(super) fn len(&self) -> usize {
        self.cells.len() + self.counts.len()
    }

    /// The lines of `family` that have a cell.
    pub(super) fn live(&self, family: usize) -> impl Iterator<Item = LineId> + Clone {
        let lines = self.demand.families[family].ids();
        lines.filter(|&line| self.counts[line] > 0)
    }

    /// Each family of lines takes all the queens, one to a line. So with no line to
    /// spare all are required, and with no queen to spare no other line gets one.
    /// False if that leaves the demand impossible.
    pub(super) fn propagate(&mut self) -> bool {
        self.counts.fill(0);
        for &line in self.cells.as_flattened() {
            self.counts[line] += 1;
        }
        let need = self.demand.need;
        for (family, lines) in self.demand.families.into_iter().enumerate() {
            let statuses = &mut self.demand.lines[lines];
            let mut live = 0;
            let mut required = 0;
            let mut is_starved = false;
            for (&status, &count) in statuses.iter().zip(&self.counts[lines]) {
                live += usize::from(count > 0);
                required += usize::from(status == LineStatus::Required);
                is_starved |= (status == LineStatus::Required) & (count == 0);
            }
            if is_starved || live < need || required > need {
                return false;
            }
            if required < need && live == need {
                for (status, &count) in statuses.iter_mut().zip(&self.counts[lines]) {
                    if count > 0 {
                        *status = LineStatus::Required;
                    }
                }
            } else if required == need && live > need {
                let is_required = |cell: FreeCell| self.demand.requires(cell[family]);
                self.cells = retain(std::mem::take(&mut self.cells), is_required);
                return self.propagate();
            }
        }
        true
    }

    /// A cell that is the last one of a required line.
    pub(super) fn forced_queen(&self) -> Option<FreeCell> {
        let is_forced = |&line: &LineId| self.counts[line] == 1 && self.demand.requires(line);
        let line = self.counts.ids().find(is_forced)?;
        self.cells.iter().copied().find(|cell| cell.contains(&line))
    }
}
