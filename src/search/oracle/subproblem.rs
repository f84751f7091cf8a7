//! What is left of a question once some queens are placed, and the *constraint propagation*
//! that counting its cells allows.

use super::demand::{Demand, LineStatus};
use crate::search::cells::{ByLine, FreeCell, LineId, clash, retain};
use crate::search::meter::{Meter, Stop};
use crate::search::work;

/// Some queens, a [`Demand`] for more, and the cells that are left to meet it.
#[derive(Clone, Debug)]
pub(super) struct Subproblem {
    pub(super) queens: Vec<FreeCell>,
    pub(super) demand: Demand,
    /// They are in order: column by column, each from the top.
    cells: Vec<FreeCell>,
    /// How many cells each line has. Read it through [`counts`](Self::counts).
    counts: ByLine<u16>,
    /// Whether [`propagate`](Self::propagate) has filled `counts` since `cells` last changed.
    is_propagated: bool,
}

impl Subproblem {
    pub(super) fn new(demand: Demand, cells: Vec<FreeCell>) -> Self {
        let counts = ByLine::new(demand.families, 0);
        Self {
            queens: Vec::new(),
            demand,
            cells,
            counts,
            is_propagated: false,
        }
    }

    /// Returns the problem that is left after a queen on `queen`. `None` if she exceeds the quota.
    pub(super) fn child(&self, queen: FreeCell) -> Option<Self> {
        let mut child = self.with_demand(self.demand.after(queen)?);
        child.retain(|cell| !clash(cell, queen));
        child.queens.push(queen);
        Some(child)
    }

    /// The same queens and cells, under a stricter `demand`.
    pub(super) fn with_demand(&self, demand: Demand) -> Self {
        Self {
            queens: self.queens.clone(),
            ..Self::new(demand, self.cells.clone())
        }
    }

    #[inline]
    pub(super) fn cells(&self) -> &[FreeCell] {
        &self.cells
    }

    pub(super) fn set_cells(&mut self, cells: Vec<FreeCell>) {
        self.cells = cells;
        self.is_propagated = false;
    }

    pub(super) fn retain(&mut self, keep: impl Fn(FreeCell) -> bool) {
        retain(&mut self.cells, keep);
        self.is_propagated = false;
    }

    /// The number of cells and lines. The work of a pass over the problem is in proportion to it.
    pub(super) fn len(&self) -> usize {
        self.cells.len() + self.counts.len()
    }

    /// How many cells each line has.
    ///
    /// # Panics
    /// Unless the problem is propagated. Before that every line would seem to have no cell,
    /// and an argument that believed it would refute a problem that has a solution.
    #[inline]
    fn counts(&self) -> &ByLine<u16> {
        assert!(self.is_propagated, "the problem must be propagated first");
        &self.counts
    }

    /// Whether `line` has a cell. The problem must be propagated.
    #[inline]
    pub(super) fn is_live(&self, line: LineId) -> bool {
        self.counts()[line] > 0
    }

    /// The lines of `family` that have a cell. The problem must be propagated.
    pub(super) fn live(&self, family: usize) -> impl Iterator<Item = LineId> + Clone {
        let lines = self.demand.families[family].ids();
        lines.filter(|&line| self.is_live(line))
    }

    /// Counts the cells of each line, and draws what follows. Returns false if the demand
    /// cannot be met.
    ///
    /// Each family of lines takes all the queens, one to a line. So if it has only as many
    /// live lines as queens, they are all required. If it has as many required lines as
    /// queens, the cells on its other lines are ruled out.
    pub(super) fn propagate(&mut self, meter: &Meter) -> Result<bool, Stop> {
        meter.spend(2 * work::TALLY * self.len())?;
        self.counts.fill(0);
        for &line in self.cells.as_flattened() {
            self.counts[line] += 1;
        }
        self.is_propagated = true;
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
                return Ok(false);
            }
            if required < need && live == need {
                for (status, &count) in statuses.iter_mut().zip(&self.counts[lines]) {
                    if count > 0 {
                        *status = LineStatus::Required;
                    }
                }
            } else if required == need && live > need {
                let is_required = |cell: FreeCell| self.demand.requires(cell[family]);
                retain(&mut self.cells, is_required);
                return self.propagate(meter);
            }
        }
        Ok(true)
    }

    /// A cell that is the last one of a required line. The problem must be propagated.
    pub(super) fn forced_queen(&self) -> Option<FreeCell> {
        let counts = self.counts();
        let is_forced = |&line: &LineId| counts[line] == 1 && self.demand.requires(line);
        let line = counts.ids().find(is_forced)?;
        self.cells.iter().copied().find(|cell| cell.contains(&line))
    }
}
