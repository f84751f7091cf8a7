//! Cuts two long lists of keys into short ones that hold all their disjoint pairs.
//!
//! Take the highest bit. Stored keys without it may pair with any probe, and
//! those with it only with probes that lack it. Each such cut is done with that
//! bit, and drops about a fifth of the pairs unseen.

use super::block::BLOCK_KEYS;
use super::keys::{Keys, Select};
use crate::search::kernel::{Filter, Kernel};

/// Takes at most a block of stored keys, the probes, and the number of low bits still to test.
type Sink<'a> = dyn FnMut(&[u64], &[u64], u32) + 'a;

#[derive(Default)]
pub(super) struct Sieve {
    spare: Vec<Keys>,
}

impl Sieve {
    /// Hands `sink` lists that hold, once, each pair that is disjoint in the low `bits`.
    pub(super) fn run(
        &mut self,
        kernel: Kernel,
        stored: &Keys,
        probes: &Keys,
        bits: u32,
        sink: &mut Sink,
    ) {
        if stored.is_empty() || probes.is_empty() {
            return;
        }
        if stored.len() <= BLOCK_KEYS || bits == 0 {
            for block in stored.as_slice().chunks(BLOCK_KEYS) {
                sink(block, probes.as_slice(), bits);
            }
            return;
        }
        let bit = 1 << (bits - 1);
        let select = |from, want, to: &mut Keys| {
            let filter = Filter {
                test: bit,
                want,
                add: 0,
            };
            kernel.run(Select { from, filter, to });
        };
        let [mut some_stored, mut some_probes] =
            [(); 2].map(|()| self.spare.pop().unwrap_or_default());
        select(stored, 0, &mut some_stored);
        self.run(kernel, &some_stored, probes, bits - 1, sink);
        select(stored, bit, &mut some_stored);
        select(probes, 0, &mut some_probes);
        self.run(kernel, &some_stored, &some_probes, bits - 1, sink);
        self.spare.extend([some_probes, some_stored]);
    }
}
