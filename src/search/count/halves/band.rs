//! Every placement of a few neighbouring rows, in a *bucket* for each set of columns.

use std::ops::Range;

use super::Spot;
use super::column_sets::{self, SetIndex};
use super::keys::PADDING;
use crate::search::cells::{FreeCell, clash};
use crate::{Error, Watch};

pub(super) const MAX_ROWS: usize = 5;

/// For each row of a band, the index of a spot in it.
type Picks = [u8; MAX_ROWS];

pub(super) struct Band<'a> {
    rows: &'a [Vec<Spot>],
    index: SetIndex,
    /// By the place of a set of columns, where its bucket starts.
    starts: Vec<u32>,
    /// With padding at the end.
    pub(super) keys: Vec<u64>,
    /// Beside the keys, if squares are wanted.
    picks: Vec<Picks>,
}

impl<'a> Band<'a> {
    pub(super) fn new(
        rows: &'a [Vec<Spot>],
        columns: usize,
        by_square: bool,
        watch: &Watch,
    ) -> Result<Self, Error> {
        watch.check()?;
        let index = SetIndex::new(columns, rows.len());
        let placements = Placements::new(rows);
        // One pass sizes the buckets and a second fills them, each from its end.
        let mut starts = vec![0u32; column_sets::count(columns, rows.len()) + 1];
        placements.for_each(&mut |set, _, _| starts[index.place(set)] += 1);
        watch.check()?;
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut keys = vec![0; total as usize + PADDING];
        let mut all_picks = vec![Picks::default(); if by_square { keys.len() } else { 0 }];
        placements.for_each(&mut |set, key, picks| {
            let start = &mut starts[index.place(set)];
            *start -= 1;
            keys[*start as usize] = key;
            if let Some(slot) = all_picks.get_mut(*start as usize) {
                *slot = *picks;
            }
        });
        Ok(Self {
            rows,
            index,
            starts,
            keys,
            picks: all_picks,
        })
    }

    /// Where in `keys` the placements on exactly these columns are.
    #[inline(always)]
    pub(super) fn using(&self, columns: u32) -> Range<usize> {
        let place = self.index.place(columns);
        self.starts[place] as usize..self.starts[place + 1] as usize
    }

    pub(super) fn cells(&self, placement: usize) -> impl Iterator<Item = FreeCell> {
        let picks = self.rows.iter().zip(self.picks[placement]);
        picks.map(|(row, pick)| row[usize::from(pick)].cell)
    }
}

/// Backtracks through a band, with a mask of open spots for each row.
struct Placements<'a> {
    rows: &'a [Vec<Spot>],
    /// By row and spot, the spots of each row that a queen there leaves open.
    leaves: Vec<Vec<[u32; MAX_ROWS]>>,
}

impl<'a> Placements<'a> {
    fn new(rows: &'a [Vec<Spot>]) -> Self {
        let leaves = |queen: &Spot| mask_of(rows, |spot| !clash(spot.cell, queen.cell));
        Self {
            rows,
            leaves: rows
                .iter()
                .map(|row| row.iter().map(leaves).collect())
                .collect(),
        }
    }

    /// Shows `visit` each placement's columns, key and picks.
    fn for_each(&self, visit: &mut impl FnMut(u32, u64, &Picks)) {
        self.extend(
            0,
            mask_of(self.rows, |_| true),
            (0, 0),
            &mut Picks::default(),
            visit,
        );
    }

    fn extend(
        &self,
        row: usize,
        open: [u32; MAX_ROWS],
        (columns, key): (u32, u64),
        picks: &mut Picks,
        visit: &mut impl FnMut(u32, u64, &Picks),
    ) {
        let mut untried = open[row];
        while untried != 0 {
            let pick = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            picks[row] = pick as u8;
            let spot = &self.rows[row][pick];
            let (columns, key) = (columns | 1 << spot.column, key | spot.key);
            if row + 1 == self.rows.len() {
                visit(columns, key, picks);
            } else {
                let leaves = &self.leaves[row][pick];
                self.extend(
                    row + 1,
                    std::array::from_fn(|i| open[i] & leaves[i]),
                    (columns, key),
                    picks,
                    visit,
                );
            }
        }
    }
}

fn mask_of(rows: &[Vec<Spot>], keep: impl Fn(&Spot) -> bool) -> [u32; MAX_ROWS] {
    let mut masks = [0; MAX_ROWS];
    for (mask, row) in masks.iter_mut().zip(rows) {
        *mask = row
            .iter()
            .rev()
            .fold(0, |mask, spot| mask << 1 | u32::from(keep(spot)));
    }
    masks
}
