//! How hard a node tries its arguments.
//!
//! What they are worth is unknown at first. So a node starts with little effort, and goes
//! through them again, harder, whenever the work below it has doubled.

/// The effort, in units of work, with which a node starts.
const FIRST: u64 = 300_000;
const AT_ROOT: u64 = 3_000_000;

/// The most work for any table of diagonals, which bounds its memory.
const MAX_TABLE_WORK: u64 = 120_000_000;

/// Going through a table's pairs may take this many times the effort.
const PAIRS_PER_EFFORT: u64 = 2;

/// The relaxation's tolerance at the first effort. It falls with the square of the effort.
const FIRST_TOLERANCE: f64 = 0.05;

pub(super) struct NodeEffort {
    work: u64,
    work_below: u64,
    has_tried_diagonals: bool,
}

impl NodeEffort {
    pub(super) fn at_root() -> Self {
        Self::of(AT_ROOT)
    }

    pub(super) fn below_root() -> Self {
        Self::of(FIRST)
    }

    fn of(work: u64) -> Self {
        Self {
            work,
            work_below: 0,
            has_tried_diagonals: false,
        }
    }

    pub(super) fn tolerance(&self) -> f64 {
        let ease = FIRST as f64 / self.work as f64;
        FIRST_TOLERANCE * ease * ease
    }

    /// The diagonals get one turn at each effort. This is true for the first who asks.
    pub(super) fn claim_diagonals(&mut self) -> bool {
        !std::mem::replace(&mut self.has_tried_diagonals, true)
    }

    pub(super) fn for_table(&self) -> u64 {
        self.work.min(MAX_TABLE_WORK)
    }

    pub(super) fn for_pairs(&self) -> u64 {
        PAIRS_PER_EFFORT * self.work
    }

    /// Notes the `work` of a child. True if that has raised the effort.
    pub(super) fn rises_after(&mut self, work: u64) -> bool {
        self.work_below += work;
        let has_doubled = self.work_below > 2 * self.work;
        if has_doubled {
            self.work = self.work_below;
            self.has_tried_diagonals = false;
        }
        has_doubled
    }
}
