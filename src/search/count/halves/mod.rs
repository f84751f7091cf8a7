//! Counts by meeting in the middle, where backtracking would visit every board.
//!
//! Say which columns the top half of the rows will use; the bottom half gets the
//! others. Then any top placement and any bottom placement fit together unless
//! they share a diagonal. So each placement shrinks to a *key*, with a bit for
//! each diagonal it takes, and the count is the number of pairs of disjoint keys.
//!
//! ```text
//!  band 0  . Q . . . . . .  \ top keys    \
//!  band 1  . . . . Q . . .  /              \ disjoint
//!  band 2  . . . . . . Q .  \ bottom keys  / pairs
//!  band 3  Q . . . . . . .  /             /
//! ```
//!
//! The keys of a half come from joining two stored [`band`]s. The [`sieve`]
//! cuts the two lists down, and a [`block`] tests 512 pairs at once.

mod band;
mod block;
mod column_sets;
mod half;
mod joiner;
mod keys;
mod sieve;

use self::joiner::INDEX_SHIFT;
pub(super) use self::joiner::{Joiner, Workspace};
use super::part::Part;
use crate::search::cells::{ANTIDIAGONAL, ByLine, COLUMN, DIAGONAL, FreeCell, LineId, ROW};

/// A free square, as a band sees it.
#[derive(Clone, Copy)]
struct Spot {
    cell: FreeCell,
    /// Its place among the live columns.
    column: u32,
    key: u64,
}

/// A part that suits this method, with a bit given to each diagonal that needs one.
pub(crate) struct Halves {
    /// The spots of each live row.
    rows: Vec<Vec<Spot>>,
    /// Where each band ends.
    ends: [usize; 4],
    /// The low bits of a key, for the diagonals that both halves can take.
    crossing_bits: u32,
}

impl Halves {
    /// Below this, backtracking is done before the tables are built.
    const MIN_ROWS: usize = 11;
    /// Above this, the tables and lists outgrow the caches, and then the memory.
    pub(super) const MAX_ROWS: usize = 20;

    pub(super) fn plan(part: &Part, by_square: bool) -> Option<Self> {
        let need = part.need;
        if !(Self::MIN_ROWS..=Self::MAX_ROWS).contains(&need) || part.has_odd_middle_row() {
            return None;
        }
        let (rows, columns) = (part.live(ROW), part.live(COLUMN));
        if rows.len() < need || columns.len() < need {
            return None;
        }
        let middle = need / 2;
        // One long bucket fills the vector lanes better than two short ones.
        let outer = |rows: usize| rows.div_ceil(2).max(rows - 3).min(band::MAX_ROWS);
        let ends = [outer(middle), middle, need - outer(need - middle), need];
        let place = |ids: &[LineId], id: LineId| ids.partition_point(|&other| other < id);
        let band_of = |cell: FreeCell| ends.partition_point(|&end| end <= place(&rows, cell[ROW]));
        let (keys, crossing_bits) = diagonal_bits(part, band_of)?;
        if by_square && crossing_bits > INDEX_SHIFT {
            return None;
        }
        let mut spots = vec![Vec::new(); need];
        for &cell in &part.cells {
            spots[place(&rows, cell[ROW])].push(Spot {
                cell,
                column: place(&columns, cell[COLUMN]) as u32,
                key: keys[cell[DIAGONAL]] | keys[cell[ANTIDIAGONAL]],
            });
        }
        Some(Self {
            rows: spots,
            ends,
            crossing_bits,
        })
    }

    /// The work of looking up every pair of bands, even if all are empty.
    pub(super) fn least_work(&self) -> usize {
        let [outer, middle, _, rows] = self.ends;
        2 * column_sets::count(rows, middle) * column_sets::count(middle, outer)
    }
}

/// Each diagonal's bit, and how many bits are for diagonals that cross
/// the middle. `None` if 64 bits are too few.
fn diagonal_bits(part: &Part, band_of: impl Fn(FreeCell) -> usize) -> Option<(ByLine<u64>, u32)> {
    let mut squares_by_band = ByLine::new(part.numbering.families, [0u32; 4]);
    for &cell in &part.cells {
        for id in [cell[DIAGONAL], cell[ANTIDIAGONAL]] {
            squares_by_band[id][band_of(cell)] += 1;
        }
    }
    let contest = |id: LineId| {
        let [a, b, c, d] = squares_by_band[id];
        (a + b) * (c + d)
    };
    // The sieve starts from the highest bit, so the most contested diagonals go there.
    let mut crossing: Vec<LineId> = squares_by_band
        .ids()
        .filter(|&id| contest(id) > 0)
        .collect();
    crossing.sort_by_key(|&id| contest(id));
    let mut keys = ByLine::new(part.numbering.families, 0);
    // Diagonals within one half matter only while its bands are joined, so the halves share bits.
    for outer in [0, 2] {
        let joins_bands =
            |&id: &LineId| contest(id) == 0 && !squares_by_band[id][outer..outer + 2].contains(&0);
        let within = keys.ids().filter(joins_bands);
        for (bit, id) in (0..).zip(crossing.iter().copied().chain(within)) {
            keys[id] = 1u64.checked_shl(bit)?;
        }
    }
    Some((keys, crossing.len() as u32))
}
