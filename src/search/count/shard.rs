//! Deals the pieces of a count among machines that never talk to each other.
//!
//! A piece's ticket depends only on the way down to it, not on threads, timing
//! or the processor. So every piece belongs to exactly one part.

use crate::Error;

/// One of several parts of a count, of about equal work, that add up to the whole.
///
/// All the parts of one count must come from the same version of this crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u64,
    parts: u64,
}

impl Shard {
    /// The most parts that a count can have.
    pub const MAX_PARTS: usize = 1_000_000;

    /// Part number `part`, from 1, of `parts`.
    ///
    /// # Errors
    /// [`Error::Shard`] unless `1 <= part <= parts <= MAX_PARTS`.
    pub fn new(part: usize, parts: usize) -> Result<Self, Error> {
        if !(1..=parts).contains(&part) || parts > Self::MAX_PARTS {
            return Err(Error::Shard { part, parts });
        }
        Ok(Self {
            index: part as u64 - 1,
            parts: parts as u64,
        })
    }
}

/// The whole count.
impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, parts: 1 }
    }
}

/// A piece's place in the whole.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    shard: Shard,
    number: u64,
    /// How many pieces like this one the whole would make.
    breadth: f64,
}

impl Ticket {
    pub(super) fn whole(shard: Shard) -> Self {
        Self {
            shard,
            number: 0,
            breadth: 1.0,
        }
    }

    /// Siblings go round the parts in turn, from a start that differs by parent.
    pub(super) fn child(self, index: usize, siblings: usize) -> Self {
        let scrambled = (self.number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24;
        Self {
            number: scrambled + index as u64,
            breadth: self.breadth * siblings as f64,
            ..self
        }
    }

    pub(super) fn is_ours(self) -> bool {
        self.number % self.shard.parts == self.shard.index
    }

    pub(super) fn is_shared(self) -> bool {
        self.shard.parts > 1
    }

    /// Whether each part gets about `pieces` like this one, or more.
    pub(super) fn each_part_gets(self, pieces: f64) -> bool {
        self.breadth >= pieces * self.shard.parts as f64
    }

    /// This piece, with all that is under it, for our part alone.
    pub(super) fn claim(self) -> Self {
        Self {
            shard: Shard::default(),
            ..self
        }
    }

    /// About what fraction of the whole this piece is.
    pub(super) fn fraction(self) -> f64 {
        self.breadth.recip()
    }
}
