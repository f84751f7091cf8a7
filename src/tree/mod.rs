//! The search tree, in three steps: [`expand`], [`prune`] and [`order`].
//!
//! A node is a [`Board`](crate::Board), and the tree is never stored. The
//! choices of a node are `order(prune(expand(..)))`, worked out by [`Choices`]
//! when someone asks, and only as far as they ask.

mod choices;
mod free_counts;
mod tiles;

use std::ops::Range;

pub use choices::Choices;
pub(crate) use free_counts::FreeCounts;

use crate::Square;

/// How the choices of a node are ordered. Ties stay in `(column,row)` order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// By their own number of choices, fewest first, at every level.
    #[default]
    Fewest,
    /// Like `Fewest` at the root and like `Plain` below it, as in the Haskell
    /// hsQueens.
    Original,
    /// In `(column,row)` order.
    Plain,
}

impl Order {
    /// Whether a node with this many queens sorts its choices.
    fn sorts_at(self, depth: usize) -> bool {
        match self {
            Self::Fewest => true,
            Self::Original => depth == 0,
            Self::Plain => false,
        }
    }
}

/// A choice's place among its siblings: the least rank comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The choice's own number of choices, or 0 where the node does not sort.
    choices_left: usize,
    square: Square,
}

/// Expand: the next queen might go on any square.
fn expand(columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = Square> {
    columns.flat_map(move |column| rows.clone().map(move |row| Square { column, row }))
}

/// Prune: but not on one that a queen holds or attacks.
fn prune(free: &FreeCounts, squares: impl Iterator<Item = Square>) -> impl Iterator<Item = Square> {
    squares.filter(|&square| free.is_free(square))
}

/// Order: and those that leave the fewest choices come first.
fn order(
    free: &FreeCounts,
    sorted: bool,
    squares: impl Iterator<Item = Square>,
) -> impl Iterator<Item = Rank> {
    squares.map(move |square| Rank {
        choices_left: if sorted { free.left_after(square) } else { 0 },
        square,
    })
}
