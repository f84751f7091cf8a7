//! What a placement has to achieve: so many queens, on certain lines among others.

use crate::search::cells::{ByLine, COLUMN, Families, FreeCell, LineId, ROW};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineStatus {
    /// The line may get a queen or go without.
    Optional,
    /// Every placement that is still possible has a queen on it.
    Required,
    /// The search has put a queen on it.
    Taken,
}

/// Says that exactly so many queens stand in a top left part of the board.
/// The default part has no squares, and so demands nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Quota {
    /// The first row and the first column outside that part.
    pub(super) corner: [LineId; 2],
    pub(super) queens: usize,
}

impl Quota {
    #[inline]
    pub(super) fn covers(self, cell: FreeCell) -> bool {
        (cell[ROW] < self.corner[ROW]) & (cell[COLUMN] < self.corner[COLUMN])
    }
}

#[derive(Clone, Debug)]
pub(super) struct Demand {
    pub(super) families: Families,
    /// How many more queens are to be placed.
    pub(super) need: usize,
    pub(super) lines: ByLine<LineStatus>,
    pub(super) quota: Quota,
}

impl Demand {
    pub(super) fn new(families: Families, need: usize) -> Self {
        Self {
            lines: ByLine::new(families, LineStatus::Optional),
            families,
            need,
            quota: Quota::default(),
        }
    }

    #[inline]
    pub(super) fn requires(&self, line: LineId) -> bool {
        self.lines[line] == LineStatus::Required
    }

    /// Whether the search has put no queen on any line of `cell`.
    pub(super) fn leaves_free(&self, cell: FreeCell) -> bool {
        cell.iter()
            .all(|&line| self.lines[line] != LineStatus::Taken)
    }

    /// Returns this demand with each of `lines` required too.
    pub(super) fn requiring(&self, lines: &[LineId]) -> Self {
        let mut stricter = self.clone();
        for &line in lines {
            stricter.lines[line] = LineStatus::Required;
        }
        stricter
    }

    /// Returns the demand that is left after a queen on `cell`. `None` if she exceeds the quota.
    pub(super) fn after(&self, cell: FreeCell) -> Option<Self> {
        let mut rest = self.clone();
        rest.need -= 1;
        if self.quota.covers(cell) {
            rest.quota.queens = self.quota.queens.checked_sub(1)?;
        }
        for line in cell {
            rest.lines[line] = LineStatus::Taken;
        }
        Some(rest)
    }
}
