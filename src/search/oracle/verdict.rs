//! What an argument, or a turn of a search, can say of a problem.

use crate::search::cells::FreeCell;

#[must_use]
#[derive(Debug)]
pub(super) enum Verdict {
    /// It is proved that the queens do not fit.
    Refuted,
    /// The queens fit, on these cells.
    Fits(Vec<FreeCell>),
    /// So much has been ruled out that the cheaper arguments are worth trying again.
    Narrowed,
    /// Nothing is decided, or not yet.
    Open,
}

impl Verdict {
    pub(super) fn is_open(&self) -> bool {
        matches!(self, Self::Open)
    }
}
