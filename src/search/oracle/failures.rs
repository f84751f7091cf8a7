//! Remembers where the search fails, so that it branches there sooner: *constraint weighting*.
//!
//! A crowded board falls apart into regions that hardly touch. If one of them cannot be
//! filled, that would otherwise be proved again for every way of filling the others.
//!
//! But where the whole board is at fault, failures only mark the lines that are filled last,
//! and heeding them can cost ten times the work. So only the weighted proof heeds them.

use std::iter::zip;

use super::float::ln;
use crate::search::cells::{ByLine, Families, FreeCell, LineId};

/// Every line starts with this many failures, so that the first few do not decide.
const PRIOR: u32 = 5;

/// How much failures count in choosing a line. At 1, doubling a line's failures would make it
/// as attractive as halving its cells.
const STRENGTH: f32 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
struct LineFailures {
    all: u32,
    /// The failures that have not yet been passed up to the node's parent.
    new: u32,
}

impl LineFailures {
    fn add(&mut self, failures: u32) {
        self.all = self.all.saturating_add(failures);
        self.new = self.new.saturating_add(failures);
    }
}

/// For each line, how many queens on it the arguments have refuted with no branching.
///
/// Each node has its own counts, so that threads share none, and adds its children's between
/// turns. The default has no lines and counts nothing, which makes the unweighted proof.
#[derive(Debug, Default)]
pub(super) struct Failures(ByLine<LineFailures>);

impl Failures {
    pub(super) fn new(families: Families) -> Self {
        Self(ByLine::new(families, LineFailures::default()))
    }

    pub(super) fn for_child(&self) -> Self {
        Self(self.0.map(|&count| LineFailures { new: 0, ..count }))
    }

    pub(super) fn note(&mut self, queen: FreeCell) {
        for line in queen {
            if let Some(count) = self.0.get_mut(line.index()) {
                count.add(1);
            }
        }
    }

    pub(super) fn learn_from(&mut self, child: &mut Self) {
        for (ours, theirs) in zip(self.0.iter_mut(), child.0.iter_mut()) {
            ours.add(std::mem::take(&mut theirs.new));
        }
    }

    /// What to take off the entropy of `line`, so that it seems tighter.
    pub(super) fn weight(&self, line: LineId) -> f32 {
        let count = self.0.get(line.index());
        count.map_or(0.0, |count| STRENGTH * ln(count.all as f32 + PRIOR as f32))
    }
}
