//! Gives the other methods their turns for all the work that the complete search does.

use super::relaxation::Relaxation;
use super::walk::{PROBE_WORK, Walk};
use crate::search::meter::{Meter, Stop};
use crate::{Square, Watch};

/// The walk is cut into turns of this many probes, between which it can be stopped.
const LONGEST_TURN: usize = 1 << 16;

/// The complete search does this many times the work of the relaxation.
const RELAXATION_HANDICAP: usize = 8;

/// Why a search for a proof ends early.
pub(super) enum Halt {
    Found(Vec<Square>),
    Refuted,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

pub(super) struct Race<'a> {
    walk: Walk<'a>,
    meter: &'a Meter<'a>,
    /// How much work on the proof earns the walk one probe.
    work_per_probe: usize,
    unpaid: usize,
    /// With the work that has not yet earned it a turn.
    relaxation: Option<(Relaxation, usize)>,
}

impl<'a> Race<'a> {
    /// The proof gets `handicap` times the work that the walk gets.
    pub(super) fn new(walk: Walk<'a>, meter: &'a Meter<'a>, handicap: usize) -> Self {
        Self {
            walk,
            meter,
            work_per_probe: PROBE_WORK * handicap,
            unpaid: 0,
            relaxation: None,
        }
    }

    pub(super) fn watch(&self) -> &'a Watch {
        self.meter.watch()
    }

    pub(super) fn enter(&mut self, relaxation: Relaxation) {
        self.relaxation = Some((relaxation, 0));
    }

    /// Records work on the proof, and lets the others catch up.
    pub(super) fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.meter.spend(work)?;
        self.unpaid += work;
        let probes = self.unpaid / self.work_per_probe;
        self.unpaid %= self.work_per_probe;
        self.walk(probes)?;
        self.relax(work)
    }

    fn relax(&mut self, work: usize) -> Result<(), Halt> {
        let Some((relaxation, unpaid)) = &mut self.relaxation else {
            return Ok(());
        };
        *unpaid += work;
        while let Some(turn) = relaxation
            .work()
            .filter(|turn| RELAXATION_HANDICAP * turn <= *unpaid)
        {
            *unpaid -= RELAXATION_HANDICAP * turn;
            self.meter.spend(turn)?;
            if relaxation.refutes() {
                return Err(Halt::Refuted);
            }
        }
        Ok(())
    }

    pub(super) fn walk(&mut self, mut probes: usize) -> Result<(), Halt> {
        loop {
            let turn = probes.min(LONGEST_TURN);
            let mut left = turn;
            let found = self.walk.resume(&mut left);
            self.meter.spend((turn - left) * PROBE_WORK)?;
            if let Some(queens) = found {
                return Err(Halt::Found(queens));
            }
            probes -= turn;
            if probes == 0 {
                return Ok(());
            }
        }
    }
}
