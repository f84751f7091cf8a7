//! How hard a node tries its arguments.
//!
//! Nobody knows at first whether a node is hard. So it starts with little effort, and tries its
//! arguments again, harder, as the work below it grows. Then it never spends long on children
//! that more precise prices or a larger table would have spared it.

/// The effort, in units of work, with which a node starts, and with which the root does.
const FIRST: u64 = 300_000;
const AT_ROOT: u64 = 3_000_000;

/// The effort rises when a child ends, if the work below has reached this many times the effort.
const RISE: u64 = 2;
/// At this many times the effort, it rises without waiting for a child to end.
const PATIENCE: u64 = 16;

/// The most work for any table of diagonals, which bounds its memory.
const MAX_TABLE_WORK: u64 = 120_000_000;

/// Going through a table's pairs may take this many times the effort.
const PAIRS_PER_EFFORT: u64 = 2;

/// The relaxation's tolerance at the first effort. It falls with the square of the effort,
/// down to the least that floating point can reach.
const FIRST_TOLERANCE: f32 = 0.05;
const LEAST_TOLERANCE: f32 = 1e-5;

#[derive(Debug)]
pub(super) struct NodeEffort {
    /// The effort itself: about the work that the node may put into a table.
    work: u64,
    /// The work that its children have taken so far.
    work_below: u64,
    /// The most work that has proved too little for a table, here or below.
    too_little_for_table: u64,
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
            too_little_for_table: 0,
        }
    }

    pub(super) fn work_below(&self) -> u64 {
        self.work_below
    }

    pub(super) fn tolerance(&self) -> f32 {
        let ease = FIRST as f32 / self.work as f32;
        (FIRST_TOLERANCE * ease * ease).max(LEAST_TOLERANCE)
    }

    /// The work to put into a table, or `None` if so much has already proved too little.
    pub(super) fn for_table(&self) -> Option<u64> {
        let work = self.work.min(MAX_TABLE_WORK);
        (work > self.too_little_for_table).then_some(work)
    }

    pub(super) fn note_failed_table(&mut self, work: u64) {
        self.too_little_for_table = work;
    }

    /// Notes what was too little for a child's table, since its parent's would be larger still.
    pub(super) fn learn_from(&mut self, child: &Self) {
        self.too_little_for_table = self.too_little_for_table.max(child.too_little_for_table);
    }

    pub(super) fn for_pairs(&self) -> u64 {
        PAIRS_PER_EFFORT * self.work
    }

    /// How much longer the children may go on before the effort rises.
    pub(super) fn patience(&self) -> u64 {
        (PATIENCE * self.work).saturating_sub(self.work_below)
    }

    /// Notes more `work` by the children. Returns true if that has raised the effort.
    pub(super) fn rises_after(&mut self, work: u64, has_child_ended: bool) -> bool {
        self.work_below += work;
        let rises = self.patience() == 0 || (has_child_ended && self.work_below > RISE * self.work);
        if rises {
            self.work = self.work_below;
        }
        rises
    }
}
