//! Which free squares are a node's choices: in the textbooks, *variable ordering* and *inference*.

use serde::{Deserialize, Serialize};

/// Which free squares are a node's choices. A [`Heuristic`](crate::Heuristic) then sorts them.
///
/// All but the first are *row trees*: a node's choices lie in one row, so the tree
/// holds no board twice.
///
/// ```
/// use hsqueens::{Board, Branching, DepthFirst, Order, Zipper};
///
/// let root = Zipper::new(Board::new(8)?, Order::Plain);
/// let steps = |branching| DepthFirst::new(root.clone().with_branching(branching)).count();
/// assert_eq!(steps(Branching::Squares), 25_943);
/// assert_eq!(steps(Branching::Rows), 113);
/// assert_eq!(steps(Branching::Forward), 88);
/// assert_eq!(steps(Branching::Mrv), 75);
/// assert_eq!(steps(Branching::Mac), 20);
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Branching {
    /// Every free square, as in the Haskell hsQueens.
    #[default]
    Squares,
    /// The free squares of the topmost empty row: *backtracking*.
    Rows,
    /// The choices of `Rows`, but none if any empty row has no free square: *forward checking*.
    Forward,
    /// The free squares of the empty row that has fewest, and of the topmost of
    /// equals: *minimum remaining values*.
    Mrv,
    /// The squares of the topmost empty row that arc consistency leaves, or none if it
    /// empties any row: *maintaining arc consistency*. See [`Zipper::struck`](crate::Zipper::struck).
    Mac,
}

impl Branching {
    /// Every branching. Later releases may add to its end.
    pub const ALL: &[Self] = &[
        Self::Squares,
        Self::Rows,
        Self::Forward,
        Self::Mrv,
        Self::Mac,
    ];

    pub(crate) fn is_by_rows(self) -> bool {
        self != Self::Squares
    }
}
