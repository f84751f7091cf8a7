//! Lists the placements of half the rows on a set of columns, by joining two bands.

use std::ops::Range;

use super::Spot;
use super::band::Band;
use super::column_sets::{self, Spread};
use super::keys::{GROUP, Keys, PADDING, append_group};
use crate::search::count::tally::Tally;
use crate::search::kernel::{Filter, Job, Kernel, Vector};
use crate::{Error, Watch};

/// A placement of a half, as its places in the wide band and in the narrow one.
pub(super) type Source = [u32; 2];

pub(super) struct Half<'a> {
    /// The band with more rows, and so with longer buckets. It goes in the vector lanes.
    wide: Band<'a>,
    narrow: Band<'a>,
    /// The ways to pick the wide band's columns out of the half's.
    splits: Vec<u32>,
}

impl<'a> Half<'a> {
    pub(super) fn new(
        wide: &'a [Vec<Spot>],
        narrow: &'a [Vec<Spot>],
        columns: usize,
        by_square: bool,
        watch: &Watch,
    ) -> Result<Self, Error> {
        Ok(Self {
            wide: Band::new(wide, columns, by_square, watch)?,
            narrow: Band::new(narrow, columns, by_square, watch)?,
            splits: column_sets::all(wide.len() + narrow.len(), wide.len()).collect(),
        })
    }

    /// Fills `keys` with the placements on exactly `columns`.
    pub(super) fn list(&self, kernel: Kernel, columns: u32, keys: &mut Keys) {
        kernel.run(List {
            half: self,
            columns,
            keys,
        });
    }

    /// For each way to share `columns` between the bands, the placements of each.
    #[inline(always)]
    fn buckets(&self, columns: u32) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        let spread = Spread::over(columns);
        self.splits.iter().map(
            #[inline(always)]
            move |&split| {
                let wide = spread.apply(split);
                (self.wide.using(wide), self.narrow.using(columns ^ wide))
            },
        )
    }

    /// Like [`list`](Self::list), but slower, and notes where each key came from.
    pub(super) fn list_with_sources(
        &self,
        columns: u32,
        keys: &mut Keys,
        sources: &mut Vec<Source>,
    ) {
        keys.clear();
        for (wide, narrow) in self.buckets(columns) {
            let (out, len) = keys.room(wide.len() * narrow.len());
            sources.resize(sources.len().max(out.len()), [0; 2]);
            let mut kept = *len;
            for (b, &narrow_key) in (narrow.start as u32..).zip(&self.narrow.keys[narrow]) {
                for (a, &wide_key) in (wide.start as u32..).zip(&self.wide.keys[wide.clone()]) {
                    out[kept] = wide_key | narrow_key;
                    sources[kept] = [a, b];
                    kept += usize::from(wide_key & narrow_key == 0);
                }
            }
            *len = kept;
        }
    }

    /// Credits the squares of each placement with `weight` for each of its `partners`.
    pub(super) fn credit(
        &self,
        sources: &[Source],
        partners: &[u32],
        weight: u128,
        tally: &mut Tally,
    ) {
        for (&[a, b], &partners) in sources
            .iter()
            .zip(partners)
            .filter(|&(_, &partners)| partners > 0)
        {
            let completions = weight * u128::from(partners);
            tally.credit(self.wide.cells(a as usize), completions);
            tally.credit(self.narrow.cells(b as usize), completions);
        }
    }
}

struct List<'a> {
    half: &'a Half<'a>,
    columns: u32,
    keys: &'a mut Keys,
}

impl Job for List<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) {
        let Self {
            half,
            columns,
            keys,
        } = self;
        keys.clear();
        let (wide_keys, narrow_keys) = (&half.wide.keys[..], &half.narrow.keys[..]);
        for (mut wide, narrow) in half.buckets(columns) {
            let (out, len) = keys.room(wide.len() * narrow.len());
            let narrow = &narrow_keys[narrow];
            while !wide.is_empty() {
                let lanes = &wide_keys[wide.start..];
                // Short buckets are common, so a short group is worth its own loop.
                *len = match wide.len().div_ceil(V::LANES) {
                    1 => join::<V, 1>(vector, lanes, wide.len(), narrow, out, *len),
                    2 => join::<V, 2>(vector, lanes, wide.len(), narrow, out, *len),
                    3 => join::<V, 3>(vector, lanes, wide.len(), narrow, out, *len),
                    _ => join::<V, GROUP>(vector, lanes, wide.len(), narrow, out, *len),
                };
                wide.start += GROUP * V::LANES;
            }
        }
    }
}

/// Appends to the `len` keys of `out` each union of a key of `narrow` with a disjoint
/// one in the first `VECTORS` vectors of `wide`, and returns the new length.
#[inline(always)]
fn join<V: Vector, const VECTORS: usize>(
    vector: V,
    wide: &[u64],
    live: usize,
    narrow: &[u64],
    out: &mut [u64],
    mut len: usize,
) -> usize {
    // A copy can stay in registers: the compiler cannot tell that `out` leaves `wide` alone.
    let mut lanes = [0; PADDING];
    lanes[..VECTORS * V::LANES].copy_from_slice(&wide[..VECTORS * V::LANES]);
    let live_in_last = V::LANES.min(live - (VECTORS - 1) * V::LANES);
    for &key in narrow {
        let filter = Filter {
            test: key,
            want: 0,
            add: key,
        };
        len = append_group::<V, VECTORS>(
            out,
            len,
            #[inline(always)]
            |i| {
                let live = if i + 1 == VECTORS {
                    live_in_last
                } else {
                    V::LANES
                };
                vector.select(&lanes[i * V::LANES..], live, filter)
            },
        );
    }
    len
}
