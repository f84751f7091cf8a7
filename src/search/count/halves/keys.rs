//! A list of keys with room behind it, so that whole vectors can always be read and written.

use crate::search::kernel::{Filter, Job, MAX_LANES, Vector};

pub(super) const GROUP: usize = 4;

/// How far past the end of a list a group may reach.
pub(super) const PADDING: usize = GROUP * MAX_LANES;

#[derive(Default)]
pub(super) struct Keys {
    buffer: Vec<u64>,
    len: usize,
}

impl Keys {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn as_slice(&self) -> &[u64] {
        &self.buffer[..self.len]
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// The buffer, with room for `most` more keys, and the length to update.
    #[inline(always)]
    pub(super) fn room(&mut self, most: usize) -> (&mut [u64], &mut usize) {
        if self.buffer.len() < self.len + most + PADDING {
            self.grow(most);
        }
        (&mut self.buffer, &mut self.len)
    }

    #[cold]
    fn grow(&mut self, most: usize) {
        self.buffer
            .resize((self.len + most + PADDING).next_power_of_two(), 0);
    }

    /// Replaces the bits from `shift` up by each key's place in the list, plus `first`.
    pub(super) fn number_from(&mut self, shift: u32, first: usize) {
        for (key, index) in self.buffer[..self.len].iter_mut().zip(first as u64..) {
            *key = *key & ((1 << shift) - 1) | index << shift;
        }
    }
}

/// Fills `to` with the keys of `from` that pass `filter`.
pub(super) struct Select<'a> {
    pub(super) from: &'a Keys,
    pub(super) filter: Filter,
    pub(super) to: &'a mut Keys,
}

impl Job for Select<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) {
        let Self { from, filter, to } = self;
        to.clear();
        let (out, len) = to.room(from.len);
        let mut kept = 0;
        let mut groups = from.as_slice().chunks_exact(GROUP * V::LANES);
        for keys in &mut groups {
            kept = append_group::<V, GROUP>(
                out,
                kept,
                #[inline(always)]
                |i| vector.select(&keys[i * V::LANES..], V::LANES, filter),
            );
        }
        let rest = groups.remainder().len();
        let keys = &from.buffer[from.len - rest..];
        *len = append_group::<V, GROUP>(
            out,
            kept,
            #[inline(always)]
            |i| {
                let live = V::LANES.min(rest.saturating_sub(i * V::LANES));
                vector.select(&keys[i * V::LANES..], live, filter)
            },
        );
    }
}

/// Writes `select(0)` to `select(VECTORS - 1)` after the first `len` keys of `out`,
/// and returns the new length.
///
/// Where a store goes depends on the selection before it, and some processors
/// start no load until that is known. Selecting a group first pays that wait once.
#[inline(always)]
pub(super) fn append_group<V: Vector, const VECTORS: usize>(
    out: &mut [u64],
    len: usize,
    select: impl Fn(usize) -> (V::Lanes, usize),
) -> usize {
    let mut group = [select(0); VECTORS];
    for (i, selected) in group.iter_mut().enumerate().skip(1) {
        *selected = select(i);
    }
    let out = &mut out[len..len + VECTORS * V::LANES];
    let mut added = 0;
    for (lanes, kept) in group {
        out[added..added + V::LANES].copy_from_slice(lanes.as_ref());
        added += kept;
    }
    len + added
}
