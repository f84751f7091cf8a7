//! An *algorithm portfolio*: gives local search and the beam their turns for all the
//! work that the complete search does, so that the quickest for a question answers it.

use super::beam::Beam;
use super::local_search::LocalSearch;
use super::subproblem::Subproblem;
use crate::Square;
use crate::search::cells::Numbering;
use crate::search::meter::{Budget, Meter, Stop};
use crate::search::work;

/// Local search is cut into turns of this many probes, between which it can be stopped.
const LONGEST_TURN: usize = 1 << 16;

/// After its head start local search seldom wins, so the proof gets this many times its work.
const HANDICAP: usize = 8;

/// Most questions are settled within this much work. Past it, the beam gets as much as the proof.
const BEAM_DELAY: u64 = 5_000_000;

/// Why the complete search was left unfinished.
pub(super) enum Interruption {
    Stopped(Stop),
    /// Another method has found these queens.
    Overtaken(Vec<Square>),
}

impl From<Stop> for Interruption {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

pub(super) struct Portfolio<'a> {
    local_search: LocalSearch<'a>,
    beam: Option<Beam<'a>>,
    meter: &'a Meter<'a>,
    /// The work of the proof for which local search has not yet had its turn.
    unpaid: usize,
    spent: u64,
}

impl<'a> Portfolio<'a> {
    pub(super) fn new(local_search: LocalSearch<'a>, meter: &'a Meter<'a>) -> Self {
        Self {
            local_search,
            beam: None,
            meter,
            unpaid: 0,
            spent: 0,
        }
    }

    /// The beam joins late, since it needs the list of cells.
    pub(super) fn with_beam(self, root: &Subproblem, numbering: &'a Numbering) -> Self {
        let beam = Some(Beam::new(root, numbering, self.meter));
        Self { beam, ..self }
    }

    pub(super) fn meter(&self) -> &'a Meter<'a> {
        self.meter
    }

    /// All the work on the proof so far.
    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// Charges work on the proof, and lets the others catch up.
    pub(super) fn spend(&mut self, work: usize) -> Result<(), Interruption> {
        self.meter.spend(work)?;
        self.catch_up(work)
    }

    /// Gives the others their turns for `work` on the proof, which has been charged.
    pub(super) fn catch_up(&mut self, work: usize) -> Result<(), Interruption> {
        self.spent += work as u64;
        self.unpaid += work;
        let probes = self.unpaid / (work::PROBE * HANDICAP);
        self.unpaid %= work::PROBE * HANDICAP;
        self.probe(probes)?;
        if let Some(beam) = &mut self.beam
            && let Some(queens) = beam.resume(self.spent.saturating_sub(BEAM_DELAY))?
        {
            return Err(Interruption::Overtaken(queens));
        }
        Ok(())
    }

    pub(super) fn probe(&mut self, probes: usize) -> Result<(), Interruption> {
        let mut budget = Budget::new((probes * work::PROBE) as u64);
        loop {
            let mut turn = Budget::new(budget.left().min((LONGEST_TURN * work::PROBE) as u64));
            let found = self.local_search.resume(&mut turn);
            self.meter.spend(turn.spent() as usize)?;
            if let Some(queens) = found {
                return Err(Interruption::Overtaken(queens));
            }
            budget.spend(turn.spent());
            if budget.left() == 0 {
                return Ok(());
            }
        }
    }
}
