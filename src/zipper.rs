//! A place in the tree, and the way back from it.
//!
//! A zipper is a focus together with crumbs from which each ancestor can be
//! rebuilt. In a stored tree a crumb must hold the parent's other children.
//! This tree regrows them on demand, so a crumb is only the square taken, and
//! the trail of crumbs is the board's own list of queens.

use crate::tree::{FreeCounts, Lent, Tree};
use crate::{Board, Branching, Choices, Error, Heuristic, Order, Square, Watch};

/// A node of the search tree, from which one can move down and back up.
///
/// A move that fails leaves the zipper as it was. [`auto`](Self::auto) and
/// [`next_board`](Self::next_board) move by a search.
///
/// ```
/// use hsqueens::{Board, Order, Square, Zipper};
///
/// let mut zipper = Zipper::new(Board::new(4)?, Order::Fewest);
/// zipper.go(0)?;
/// assert_eq!(zipper.board().queens(), [Square::new(2, 2)]);
/// assert_eq!(zipper.choices().len(), 4);
/// zipper.up(1)?;
/// assert_eq!(zipper.choices().len(), 16);
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Zipper<H = Order> {
    pub(crate) focus: Board,
    pub(crate) tree: Tree<H>,
}

impl Zipper {
    /// The node reached by placing the queens of `board` in their order.
    pub fn new(board: Board, order: Order) -> Self {
        Self::with_heuristic(board, order)
    }

    /// How this tree orders its choices.
    pub fn order(&self) -> Order {
        self.tree.heuristic
    }
}

impl<H: Heuristic> Zipper<H> {
    /// Like [`new`](Zipper::new), in a tree that is ordered by any [`Heuristic`].
    pub fn with_heuristic(board: Board, heuristic: H) -> Self {
        let tree = Tree {
            branching: Branching::default(),
            heuristic,
        };
        Self { focus: board, tree }
    }

    /// The same node, in a tree that branches so.
    #[must_use]
    pub fn with_branching(mut self, branching: Branching) -> Self {
        self.tree.branching = branching;
        self
    }

    /// The board at this node.
    pub fn board(&self) -> &Board {
        &self.focus
    }

    /// Which free squares are choices in this tree.
    pub fn branching(&self) -> Branching {
        self.tree.branching
    }

    /// What sorts them.
    pub fn heuristic(&self) -> &H {
        &self.tree.heuristic
    }

    /// The squares that lead to this node's children, in order.
    pub fn choices(&self) -> Choices {
        self.tree
            .choices(&self.focus, &FreeCounts::new(&self.focus))
    }

    /// A second zipper on this node.
    pub(crate) fn copy(&self) -> Zipper<Lent<'_, H>> {
        let heuristic = Lent(self.heuristic());
        Zipper::with_heuristic(self.focus.clone(), heuristic).with_branching(self.branching())
    }

    /// Moves down by choice number `choice`, from 0.
    ///
    /// # Errors
    /// [`Error::NoSuchChoice`] past the end of the list.
    pub fn go(&mut self, choice: usize) -> Result<(), Error> {
        self.watched_go(choice, &Watch::default())
    }

    /// [`go`](Self::go), which `watch` can stop.
    /// Public only so that the program can call it, and not promised.
    #[doc(hidden)]
    pub fn watched_go(&mut self, choice: usize, watch: &Watch) -> Result<(), Error> {
        let mut squares = self.choices();
        let choices = squares.len();
        let Some(square) = squares.watched_nth(choice, watch)? else {
            return Err(Error::NoSuchChoice { choices });
        };
        self.place(square)
    }

    /// Moves down by any free square, though in a row tree it may be no choice.
    ///
    /// # Errors
    /// Those of [`Board::place`].
    pub fn place(&mut self, square: Square) -> Result<(), Error> {
        self.focus.place(square)
    }

    /// Moves up `levels` times, taking back that many queens.
    ///
    /// # Errors
    /// [`Error::AtTop`] if there are fewer.
    pub fn up(&mut self, levels: usize) -> Result<(), Error> {
        let depth = self.focus.queens().len();
        let kept = depth.checked_sub(levels).ok_or(Error::AtTop { depth })?;
        self.focus.truncate(kept);
        Ok(())
    }

    /// Moves to the root.
    pub fn top(&mut self) {
        self.focus.truncate(0);
    }

    /// Moves to the node whose path is this one's without `square`.
    ///
    /// # Errors
    /// Those of [`Board::remove`].
    pub fn remove(&mut self, square: Square) -> Result<(), Error> {
        self.focus.remove(square)
    }
}
