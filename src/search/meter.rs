//! Counts a search's [work](super::work), which keeps budgets the same on every run.

use std::cell::Cell;

use rayon::prelude::*;

use crate::{Error, Progress, Watch};

/// The watch is told, and can stop the search, after every so much work.
const REPORT_EVERY: u64 = 1 << 20;

/// Tasks with less work than this in all stay on one thread: they end before another wakes up.
const WORTH_A_THREAD: u64 = 500_000;

/// An amount of work that may be done, and how much of it has been.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    allowed: u64,
    spent: u64,
}

impl Budget {
    pub(crate) const UNLIMITED: Self = Self::new(u64::MAX);

    pub(crate) const fn new(allowed: u64) -> Self {
        Self { allowed, spent: 0 }
    }

    pub(crate) fn is_unlimited(self) -> bool {
        self.allowed == u64::MAX
    }

    /// Allows `work` in all, counting what has been spent.
    pub(crate) fn raise_to(&mut self, work: u64) {
        self.allowed = work;
    }

    #[inline]
    pub(crate) fn spent(self) -> u64 {
        self.spent
    }

    #[inline]
    pub(crate) fn left(self) -> u64 {
        self.allowed.saturating_sub(self.spent)
    }

    /// Records `work`, even if that is more than is left.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) {
        self.spent += work;
    }

    /// Records `work` only if so much is left.
    #[inline]
    pub(crate) fn try_spend(&mut self, work: u64) -> bool {
        let is_covered = work <= self.left();
        if is_covered {
            self.spend(work);
        }
        is_covered
    }
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Cancelled,
    TimedOut,
    OutOfBudget,
}

/// `OutOfBudget` should never get here, since the code that sets a budget must handle it.
impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::TimedOut => Self::TimedOut,
            Stop::Cancelled | Stop::OutOfBudget => Self::Cancelled,
        }
    }
}

/// Charges work to a [`Budget`], and tells a [`Watch`] of it. Either can stop the search.
pub(crate) struct Meter<'a> {
    watch: &'a Watch,
    budget: Cell<Budget>,
    unreported: Cell<u64>,
    steps: Cell<u64>,
    range: Cell<Option<[usize; 2]>>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(watch: &'a Watch) -> Self {
        Self {
            watch,
            budget: Cell::new(Budget::UNLIMITED),
            unreported: Cell::new(0),
            steps: Cell::new(0),
            range: Cell::new(None),
        }
    }

    pub(crate) fn watch(&self) -> &'a Watch {
        self.watch
    }

    pub(crate) fn budget(&self) -> Budget {
        self.budget.get()
    }

    /// All the work that has been charged.
    pub(crate) fn spent(&self) -> u64 {
        self.budget().spent()
    }

    /// From now on, progress shows that the answer lies from `least` to `most`.
    pub(crate) fn show_range(&self, least: usize, most: usize) {
        self.range.set(Some([least, most]));
    }

    /// Limits the search to `work` more than it has spent.
    pub(crate) fn set_budget(&self, work: u64) {
        let mut budget = self.budget();
        budget.raise_to(budget.spent().saturating_add(work));
        self.budget.set(budget);
    }

    /// Charges `work`. Fails if the budget does not cover it, or if the watch stops the search.
    #[inline]
    pub(crate) fn spend(&self, work: usize) -> Result<(), Stop> {
        self.charge(work as u64, work as u64)
    }

    /// Charges `work` to the budget. `unreported` is the part that the watch has not been told of.
    #[inline]
    fn charge(&self, work: u64, unreported: u64) -> Result<(), Stop> {
        let mut budget = self.budget();
        if !budget.try_spend(work) {
            return Err(Stop::OutOfBudget);
        }
        self.budget.set(budget);
        self.unreported.set(self.unreported.get() + unreported);
        if self.unreported.get() >= REPORT_EVERY {
            self.report()?;
        }
        Ok(())
    }

    /// Charges `work`, and adds one to the steps that progress shows.
    #[inline]
    pub(crate) fn step(&self, work: usize) -> Result<(), Stop> {
        self.spend(work)?;
        self.steps.set(self.steps.get() + 1);
        Ok(())
    }

    /// Runs `task` on a budget of `work`. Returns `None` if that is too little.
    pub(crate) fn within<T>(
        &self,
        work: u64,
        task: impl FnOnce() -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let mut outer = self.budget.replace(Budget::new(work));
        let result = task();
        let is_covered = outer.try_spend(self.budget().spent());
        self.budget.set(outer);
        match result {
            Err(stop @ (Stop::Cancelled | Stop::TimedOut)) => Err(stop),
            _ if !is_covered => Err(Stop::OutOfBudget),
            result => Ok(result.ok()),
        }
    }

    /// Runs `run` on each of `tasks`, on the threads of the current pool if the `work` that
    /// they will take in all is worth it.
    ///
    /// Each runs to its end on a meter of its own, and only then is this one charged. So
    /// nothing that comes of them depends on the number of threads, or on their timing.
    pub(crate) fn side_by_side<T: Send, R: Send>(
        &self,
        tasks: Vec<T>,
        work: u64,
        run: impl Fn(T, &Meter) -> Result<R, Stop> + Sync,
    ) -> Result<Vec<R>, Stop> {
        let watch = self.watch;
        let range = self.range.get();
        let left = self.budget().left();
        let run_apart = |task| {
            let meter = Meter::new(watch);
            meter.range.set(range);
            meter.set_budget(left);
            Ok((run(task, &meter)?, meter))
        };
        let ended: Result<Vec<(R, Meter)>, Stop> = if work >= WORTH_A_THREAD && tasks.len() > 1 {
            tasks.into_par_iter().map(run_apart).collect()
        } else {
            tasks.into_iter().map(run_apart).collect()
        };
        let mut results = Vec::new();
        for (result, meter) in ended? {
            self.charge(meter.spent(), meter.unreported.get())?;
            results.push(result);
        }
        Ok(results)
    }

    /// Reports to the watch now. Without this, a series of short searches could not be stopped.
    pub(crate) fn report(&self) -> Result<(), Stop> {
        let progress = Progress {
            work: self.unreported.take(),
            fraction: None,
            steps: Some(self.steps.get()).filter(|&steps| steps > 0),
            range: self.range.get(),
        };
        self.watch.tell(progress).map_err(|error| match error {
            Error::TimedOut => Stop::TimedOut,
            _ => Stop::Cancelled,
        })
    }
}
