//! How a caller follows and stops a long search.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::Error;

/// A switch that stops searches, from any thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every search that watches this switch return [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether the switch is on.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Shares a flag that something else sets, such as a signal handler.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done under this [`Watch`]. Its unit may change, and threads may
    /// report it slightly out of order.
    pub work: u64,
    /// The part that is done, from 0 to 1, if the search can tell.
    pub fraction: Option<f64>,
}

/// What every long search takes: a [`Cancel`], and someone to tell of [`Progress`].
///
/// The default is never cancelled and tells no one.
///
/// ```
/// use hsqueens::{Cancel, Error, Watch, stepper};
///
/// let cancel = Cancel::new();
/// let watch = Watch::new(cancel.clone()).on_progress(move |_| cancel.cancel());
/// assert_eq!(stepper::solve(100, &watch), Err(Error::Cancelled));
/// ```
#[derive(Default)]
pub struct Watch {
    cancel: Cancel,
    listener: Option<Box<dyn Fn(Progress) + Send + Sync>>,
    work: AtomicU64,
}

impl Watch {
    /// A watch that obeys `cancel`.
    pub fn new(cancel: Cancel) -> Self {
        Self {
            cancel,
            ..Self::default()
        }
    }

    /// Calls `listener` many times a second during a search, from any of the
    /// threads that work on it.
    #[must_use]
    pub fn on_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.listener = Some(Box::new(listener));
        self
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Adds `work` to the total, tells the listener, and fails if cancelled.
    pub(crate) fn report(&self, work: u64, fraction: Option<f64>) -> Result<(), Error> {
        if let Some(listener) = &self.listener {
            let work = self.work.fetch_add(work, Relaxed) + work;
            listener(Progress { work, fraction });
        }
        if self.is_cancelled() {
            return Err(Error::Cancelled);
        }
        Ok(())
    }
}

impl fmt::Debug for Watch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watch")
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}
