//! A node's choices for a search that must be able to stop, and to trust their order.
//!
//! A heuristic of one's own may be slow, may be asked about 100 million squares, and
//! may break its promise to give the same key each time. So its choices are sorted by
//! a heap, which can be left between any two of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Choice, Choices, FreeCounts, Heuristic, Tree, unsorted};
use crate::{Board, Branching, Error, Square, Watch};

/// A look at the clock costs about as much as a cheap key does.
const CHOICES_PER_CHECK: usize = 16;

impl<H: Heuristic> Tree<H> {
    /// The same as [`Tree::choices`], unless `watch` stops it or a key is seen to change.
    pub(crate) fn watched_choices(
        &self,
        board: &Board,
        free: &FreeCounts,
        watch: &Watch,
    ) -> Result<Choices, Error> {
        if self.is_predictable(board) {
            return Ok(self.choices(board, free));
        }
        let key = |square| self.heuristic.key(Choice::new(board, free, square));
        let check = |done: usize| match done % CHOICES_PER_CHECK {
            0 => watch.check(),
            _ => Ok(()),
        };

        watch.check()?;
        let takes_every_square = self.branching == Branching::Squares && self.rule.is_none();
        let squares: &mut dyn Iterator<Item = Square> = if takes_every_square {
            // These are too many to gather before the next look at the watch.
            &mut board.free_squares()
        } else {
            &mut unsorted(self, board, free).into_iter()
        };
        let mut heap = BinaryHeap::new();
        for square in squares {
            check(heap.len())?;
            heap.push(Reverse((key(square), square)));
        }

        let mut sorted = Vec::with_capacity(heap.len());
        while let Some(Reverse((given, square))) = heap.pop() {
            check(sorted.len())?;
            // A sample: to ask again for every key would double the work.
            let is_at_an_end = sorted.is_empty() || heap.is_empty();
            if is_at_an_end && key(square) != given {
                return Err(Error::UnsteadyKey);
            }
            sorted.push(square);
        }
        Ok(Choices::sorted(sorted, self.squares_expanded(board)))
    }
}
