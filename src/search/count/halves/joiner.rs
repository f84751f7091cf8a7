//! Counts the completions that give one set of columns to the top half.

use super::block::Block;
use super::half::{Half, Source};
use super::keys::Keys;
use super::sieve::Sieve;
use super::{Halves, column_sets};
use crate::search::count::symmetry::Symmetry;
use crate::search::count::tally::Tally;
use crate::search::kernel::Kernel;
use crate::{Error, Watch};

/// When squares are tallied, a key's top bits say where it stands in the two
/// lists, which hold at most 2 × 10! keys.
pub(super) const INDEX_SHIFT: u32 = u64::BITS - 23;

/// [`Halves`] with its tables built.
pub(crate) struct Joiner<'a> {
    halves: &'a Halves,
    top: Half<'a>,
    bottom: Half<'a>,
    kernel: Kernel,
}

/// One thread's buffers. Those in pairs are for the top and the bottom.
#[derive(Default)]
pub(crate) struct Workspace {
    keys: [Keys; 2],
    sources: [Vec<Source>; 2],
    sieve: Sieve,
    block: Block,
}

impl<'a> Joiner<'a> {
    pub(crate) fn new(
        halves: &'a Halves,
        kernel: Kernel,
        by_square: bool,
        watch: &Watch,
    ) -> Result<Self, Error> {
        let [first, middle, third, columns] = halves.ends;
        let rows = &halves.rows;
        let (top, bottom) = rayon::join(
            || {
                Half::new(
                    &rows[..first],
                    &rows[first..middle],
                    columns,
                    by_square,
                    watch,
                )
            },
            || {
                Half::new(
                    &rows[third..],
                    &rows[middle..third],
                    columns,
                    by_square,
                    watch,
                )
            },
        );
        Ok(Self {
            halves,
            top: top?,
            bottom: bottom?,
            kernel,
        })
    }

    /// The sets of columns for the top half, each with the number that it stands for.
    pub(crate) fn column_sets(&self, symmetries: &[Symmetry]) -> Vec<(u32, u32)> {
        let [_, middle, _, columns] = self.halves.ends;
        column_sets::up_to_symmetry(columns, middle, symmetries)
    }

    /// Tallies the completions whose top half uses `columns`. Returns the work done.
    pub(crate) fn add(
        &self,
        columns: u32,
        weight: u128,
        workspace: &mut Workspace,
        tally: &mut Tally,
    ) -> usize {
        let columns = [columns, columns ^ ((1 << self.halves.rows.len()) - 1)];
        let pairs = if tally.wants_squares() {
            self.credit_pairs(columns, weight, workspace, tally)
        } else {
            self.count_pairs(columns, workspace)
        };
        tally.completions += weight * u128::from(pairs);
        workspace.keys.iter().map(Keys::len).sum()
    }

    fn count_pairs(&self, columns: [u32; 2], workspace: &mut Workspace) -> u64 {
        let Workspace {
            keys: [top, bottom],
            sieve,
            block,
            ..
        } = workspace;
        self.top.list(self.kernel, columns[0], top);
        self.bottom.list(self.kernel, columns[1], bottom);
        let mut pairs = 0;
        sieve.run(
            self.kernel,
            top,
            bottom,
            self.halves.crossing_bits,
            &mut |stored, probes, bits| {
                pairs += block.count_pairs(self.kernel, stored, probes, bits);
            },
        );
        pairs
    }

    fn credit_pairs(
        &self,
        columns: [u32; 2],
        weight: u128,
        workspace: &mut Workspace,
        tally: &mut Tally,
    ) -> u64 {
        let Workspace {
            keys: [top, bottom],
            sources,
            sieve,
            block,
        } = workspace;
        self.top.list_with_sources(columns[0], top, &mut sources[0]);
        self.bottom
            .list_with_sources(columns[1], bottom, &mut sources[1]);
        top.number_from(INDEX_SHIFT, 0);
        bottom.number_from(INDEX_SHIFT, top.len());
        let mut partners = vec![0u32; top.len() + bottom.len()];
        sieve.run(
            self.kernel,
            top,
            bottom,
            self.halves.crossing_bits,
            &mut |stored, probes, bits| {
                block.for_each_pair(self.kernel, stored, probes, bits, |a, b| {
                    partners[(a >> INDEX_SHIFT) as usize] += 1;
                    partners[(b >> INDEX_SHIFT) as usize] += 1;
                });
            },
        );
        let (of_top, of_bottom) = partners.split_at(top.len());
        self.top.credit(&sources[0], of_top, weight, tally);
        self.bottom.credit(&sources[1], of_bottom, weight, tally);
        of_top.iter().copied().map(u64::from).sum()
    }
}
