//! Sums of completions: in all, and through each square if that is wanted.

use crate::search::backtrack::MAX_LINES;
use crate::search::cells::{COLUMN, FreeCell, ROW};

/// 32 empty rows have at most 32! completions, and 8 × 32! fits in 128 bits.
#[derive(Clone)]
pub(crate) struct Tally {
    pub(super) completions: u128,
    /// By row id and column id. Empty if squares are not wanted.
    through: Vec<u128>,
}

impl Tally {
    pub(super) fn new(by_square: bool) -> Self {
        let squares = if by_square { MAX_LINES * MAX_LINES } else { 0 };
        Self {
            completions: 0,
            through: vec![0; squares],
        }
    }

    pub(super) fn wants_squares(&self) -> bool {
        !self.through.is_empty()
    }

    pub(super) fn through(&self, cell: FreeCell) -> u128 {
        self.through[slot(cell)]
    }

    /// Credits each of `cells` with `completions`.
    #[inline]
    pub(super) fn credit(&mut self, cells: impl IntoIterator<Item = FreeCell>, completions: u128) {
        if self.wants_squares() {
            for cell in cells {
                self.through[slot(cell)] += completions;
            }
        }
    }

    #[must_use]
    pub(super) fn plus(mut self, other: Self) -> Self {
        self.completions += other.completions;
        for (sum, more) in self.through.iter_mut().zip(other.through) {
            *sum += more;
        }
        self
    }
}

/// There are at most 32 columns, and their ids follow one another, so they differ modulo 32.
#[inline]
fn slot(cell: FreeCell) -> usize {
    cell[ROW].index() * MAX_LINES + cell[COLUMN].index() % MAX_LINES
}
