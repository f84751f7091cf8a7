//! Tells the [`log`] which method settled each question, and where the work went.
//!
//! The benchmark adds these records up for its `--account`. With no logger, each costs one
//! comparison. They are for study, and no part of the promised interface.

use crate::search::meter::Meter;

/// Records that `method` gave the answer to a question.
pub(super) fn settled(method: &str, is_yes: bool) {
    let answer = if is_yes { "yes" } else { "no" };
    log::debug!(method, answer; "settled a question");
}

/// Runs `turn`, and records its work as that of `method`, even if it is stopped.
pub(super) fn method<T>(method: &str, meter: &Meter, turn: impl FnOnce() -> T) -> T {
    let before = meter.spent();
    let result = turn();
    log::trace!(method, work = meter.spent() - before; "had a turn");
    result
}

/// Runs `task`, and records its work as that of one `step` of a proof. Steps do not nest.
pub(super) fn step<T>(step: &str, meter: &Meter, task: impl FnOnce() -> T) -> T {
    let before = meter.spent();
    let result = task();
    log::trace!(step, work = meter.spent() - before; "took a step of a proof");
    result
}
