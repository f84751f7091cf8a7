//! Depth-first search, literally: a zipper and the choices not yet tried.
//!
//! This is the search of the Haskell hsQueens. [`Zipper::auto`] reaches the same
//! board sooner, and [`cost`](crate::search::cost) counts the steps without taking them.

use std::iter::FusedIterator;

use crate::{Heuristic, Order, Square, Zipper};

/// The *walk*: the nodes below a zipper in pre-order, up to the first full board.
///
/// Each step goes down by choice 0 if there is one. If not, it backs up as far
/// as needed, and goes down by the next choice. So each step places one queen.
///
/// ```
/// use hsqueens::{Board, DepthFirst, Order, Zipper};
///
/// let mut walk = DepthFirst::new(Zipper::new(Board::new(8)?, Order::Fewest));
/// assert_eq!(walk.by_ref().count(), 917);
/// assert!(walk.zipper().board().is_full());
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DepthFirst<H = Order> {
    pub(crate) zipper: Zipper<H>,
    pub(crate) forks: Vec<Fork>,
    pub(crate) steps: u128,
    pub(crate) last_visit: Option<Visit>,
}

/// One level of a walk's path. The choices after `choice` are not yet tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fork {
    /// The number of the choice taken, from 0.
    pub choice: usize,
    /// How many choices there are.
    pub choice_count: usize,
}

/// One step of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Visit {
    /// How many queens it took back first.
    pub climbed: usize,
    /// The queen that it placed.
    pub queen: Square,
}

impl<H: Heuristic> Iterator for DepthFirst<H> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        if self.zipper.board().is_full() {
            return None;
        }
        let (mut choices, mut choice, mut climbed) = (self.zipper.choices(), 0, 0);
        if choices.len() == 0 {
            let level = self
                .forks
                .iter()
                .rposition(|fork| fork.choice + 1 < fork.choice_count)?;
            (choice, climbed) = (self.forks[level].choice + 1, self.forks.len() - level);
            self.forks.truncate(level);
            self.zipper.up(climbed).ok()?;
            choices = self.zipper.choices();
        }
        self.forks.push(Fork {
            choice,
            choice_count: choices.len(),
        });
        let queen = choices.nth(choice)?;
        self.zipper.place(queen).ok()?;
        self.steps += 1;
        self.last_visit = Some(Visit { climbed, queen });
        self.last_visit
    }
}

impl<H: Heuristic> FusedIterator for DepthFirst<H> {}

impl<H: Heuristic> DepthFirst<H> {
    /// A walk of the tree below `zipper`. It never climbs above that node.
    pub fn new(zipper: Zipper<H>) -> Self {
        Self {
            zipper,
            forks: Vec::new(),
            steps: 0,
            last_visit: None,
        }
    }

    /// The node that it stands on.
    pub fn zipper(&self) -> &Zipper<H> {
        &self.zipper
    }

    /// The path to that node from where the walk began.
    pub fn forks(&self) -> &[Fork] {
        &self.forks
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u128 {
        self.steps
    }

    /// What the newest step did. `None` before the first.
    pub fn last_visit(&self) -> Option<Visit> {
        self.last_visit
    }
}
