//! The back end for every processor: plain Rust.

use super::{Filter, Vector};

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Vector for Portable {
    const LANES: usize = 1;
    type Lanes = [u64; 1];

    #[inline(always)]
    fn select(self, keys: &[u64], live: usize, filter: Filter) -> ([u64; 1], usize) {
        let passes = keys[0] & filter.test == filter.want;
        ([keys[0] | filter.add], live & usize::from(passes))
    }
}
