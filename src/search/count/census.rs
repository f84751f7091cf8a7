//! One count: decides for each part whether to backtrack, to join halves or to cut it again.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::halves::{Halves, Joiner, Workspace};
use super::part::Part;
use super::shard::Ticket;
use super::tally::Tally;
use crate::search::backtrack::{Backtracker, Event, LineRule};
use crate::search::cells::FreeCell;
use crate::search::kernel::Kernel;
use crate::search::meter::Budget;
use crate::search::work;
use crate::{Error, Watch};

/// Parts are cut for backtracking until each shard has about this many.
const PIECES: f64 = 2048.0;

/// Each shard that has a hand in a join must build its tables, so it gets only about this many.
const JOINS: f64 = 64.0;

/// The backtracking that a part gets, to show that it is too small to be worth more.
const TRIAL: u64 = 2000 * work::NODE as u64;

const SETS_PER_PIECE: usize = 4;

/// The backtracker works so long between reports.
const TURN: u64 = (work::NODE as u64) << 16;

/// Progress is summed in fixed point, where this is the whole.
const WHOLE: f64 = (1u64 << 62) as f64;

pub(super) struct Census<'a> {
    kernel: Kernel,
    by_square: bool,
    watch: &'a Watch,
    done: AtomicU64,
}

impl<'a> Census<'a> {
    pub(super) fn new(kernel: Kernel, by_square: bool, watch: &'a Watch) -> Self {
        Self {
            kernel,
            by_square,
            watch,
            done: AtomicU64::new(0),
        }
    }

    /// The weighted completions of `part` that fall to the ticket's shard.
    pub(super) fn tally(&self, part: &Part, ticket: Ticket) -> Result<Tally, Error> {
        let Some(ticket) = ticket.narrow(PIECES) else {
            return self.skip(ticket);
        };
        let halves = Halves::plan(part, self.by_square);
        let narrowed = match halves {
            Some(_) => ticket.narrow(JOINS),
            None => Some(ticket),
        };
        let Some(ticket) = narrowed else {
            return self.skip(ticket);
        };
        if let Some(budget) = backtracking_budget(part, halves.as_ref(), ticket)
            && let Some(tally) = self.backtrack(part, budget)?
        {
            self.finish(ticket, 0)?;
            return Ok(if ticket.is_ours() {
                tally
            } else {
                self.nothing()
            });
        }
        if let Some(halves) = halves {
            return self.join(part, halves, ticket);
        }
        // Transposing would mean filling a column too, and halves gain less from that than it costs.
        let mut part = part.clone();
        if part.has_odd_middle_row() && part.need <= Halves::MAX_ROWS + 1 {
            part.symmetries.retain(|symmetry| !symmetry.transposes());
        }
        self.split(&part, ticket, |child, ticket| self.tally(child, ticket))
    }

    /// Sums `count` over the children of `part`.
    pub(super) fn split(
        &self,
        part: &Part,
        ticket: Ticket,
        count: impl Fn(&Part, Ticket) -> Result<Tally, Error> + Sync,
    ) -> Result<Tally, Error> {
        let splits = part.splits(self.watch)?;
        if splits.is_empty() {
            return self.skip(ticket);
        }
        let tallies = splits.par_iter().with_max_len(1).enumerate();
        tallies
            .map(|(index, queens)| count(&part.child(queens), ticket.child(index, splits.len())))
            .try_reduce(|| self.nothing(), |a, b| Ok(a.plus(b)))
    }

    fn join(&self, part: &Part, halves: Halves, ticket: Ticket) -> Result<Tally, Error> {
        let joiner = Joiner::new(&halves, self.kernel, self.by_square, self.watch)?;
        let sets = joiner.column_sets(&part.symmetries);
        let batches = sets.par_chunks(SETS_PER_PIECE).enumerate();
        let siblings = batches.len();
        let mut tally = batches
            .with_max_len(siblings.div_ceil(64 * rayon::current_num_threads()))
            .try_fold(
                || (self.nothing(), Workspace::default()),
                |(mut tally, mut workspace), (index, batch)| {
                    let ticket = ticket.child(index, siblings);
                    let mut work = 0;
                    if ticket.is_ours() {
                        for &(columns, alike) in batch {
                            self.watch.check()?;
                            let weight = u128::from(alike * part.weight);
                            work += joiner.add(columns, weight, &mut workspace, &mut tally);
                        }
                    }
                    self.finish(ticket, work).map(|()| (tally, workspace))
                },
            )
            .map(|folded| folded.map(|(tally, _)| tally))
            .try_reduce(|| self.nothing(), |a, b| Ok(a.plus(b)))?;
        tally.credit(part.placed.iter().copied(), tally.completions);
        Ok(tally)
    }

    /// `None` if it takes more than `budget`.
    fn backtrack(&self, part: &Part, budget: Budget) -> Result<Option<Tally>, Error> {
        let mut tally = self.nothing();
        let weight = part.weight.into();
        let finished = self.visit(part, budget, |queens| {
            tally.completions += weight;
            tally.credit(queens, weight);
        })?;
        tally.credit(part.placed.iter().copied(), tally.completions);
        Ok(finished.then_some(tally))
    }

    /// Shows `visit` the ways to finish `part`. False if that takes more than `budget`.
    pub(super) fn visit(
        &self,
        part: &Part,
        mut budget: Budget,
        mut visit: impl FnMut(&mut dyn Iterator<Item = FreeCell>),
    ) -> Result<bool, Error> {
        let Some(mut search) = Backtracker::new(
            &part.cells,
            part.numbering.families,
            part.need,
            LineRule::Tightest,
        ) else {
            return Ok(false);
        };
        while budget.left() >= work::NODE as u64 {
            let mut turn = Budget::new(budget.left().min(TURN));
            loop {
                match search.resume(self.kernel, &mut turn) {
                    Event::Found => visit(&mut search.placement()),
                    Event::Exhausted => return Ok(true),
                    Event::Paused => break,
                }
            }
            budget.spend(turn.spent());
            self.report(turn.spent() as usize)?;
        }
        Ok(false)
    }

    pub(super) fn nothing(&self) -> Tally {
        Tally::new(self.by_square)
    }

    /// Passes over a piece that is empty, or another shard's.
    pub(super) fn skip(&self, ticket: Ticket) -> Result<Tally, Error> {
        self.finish(ticket, 0).map(|()| self.nothing())
    }

    fn finish(&self, ticket: Ticket, work: usize) -> Result<(), Error> {
        self.done
            .fetch_add((ticket.fraction() * WHOLE) as u64, Relaxed);
        self.report(work)
    }

    pub(super) fn report(&self, work: usize) -> Result<(), Error> {
        let fraction = self.done.load(Relaxed) as f64 / WHOLE;
        self.watch
            .report(work as u64, Some(fraction.min(1.0)), None)
    }
}

/// How long to backtrack through `part`, if at all, before turning to halves or to a cut.
fn backtracking_budget(part: &Part, halves: Option<&Halves>, ticket: Ticket) -> Option<Budget> {
    match halves {
        Some(halves) => Some(Budget::new(TRIAL + halves.least_work() as u64 / 8)),
        // The threads have pieces enough, and halves would not suit a smaller piece either.
        None if ticket.each_shard_gets(PIECES) && part.need <= Halves::MAX_ROWS => {
            Some(Budget::UNLIMITED)
        }
        // However small it is, it is cut, so that every shard gets some of it.
        None if ticket.is_shared() && part.need > 0 => None,
        None => Some(Budget::new(TRIAL)),
    }
}
