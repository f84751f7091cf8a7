//! Depth-first search, literally: a zipper and the choices not yet tried.
//!
//! One walk serves every tree. [`Zipper::auto`] reaches the same board sooner, and
//! [`Zipper::cost`] counts the steps without taking them.

use std::iter::FusedIterator;

use crate::{Choices, Heuristic, Order, Square, Zipper};

/// The *walk*: the nodes below a zipper in pre-order, up to the first full board.
///
/// Each step goes down by choice 0 if there is one. If not, it backs up as far
/// as needed, and goes down by the next choice. So each step places one queen.
///
/// ```
/// use hsqueens::{Board, DepthFirst, Order, Watch, Zipper, search::Effort};
///
/// let mut zipper = Zipper::new(Board::new(8)?, Order::Fewest);
/// let mut walk = DepthFirst::new(zipper.clone());
/// assert_eq!(walk.by_ref().count(), 917);
///
/// // `auto` reaches the same board by the same path, without the wandering.
/// zipper.auto(8, Effort::Exact, &Watch::default())?;
/// assert_eq!(zipper.board(), walk.zipper().board());
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DepthFirst<H = Order> {
    pub(crate) zipper: Zipper<H>,
    pub(crate) forks: Vec<Fork>,
    pub(crate) steps: u128,
    pub(crate) last_visit: Option<Visit>,
    /// Whether the node that it stands on is to be taken for a dead end.
    pub(crate) skips_subtree: bool,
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

/// Where a step goes: up so many levels, and then down by this choice.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) climb: usize,
    pub(crate) choice: usize,
}

impl<H: Heuristic> Iterator for DepthFirst<H> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        let turn = self.next_turn(self.zipper.choice_count())?;
        self.back_up(turn);
        Some(self.go_down(turn, self.zipper.choices()))
    }
}

impl<H: Heuristic> DepthFirst<H> {
    /// Where the next step goes, given how many choices the node has that it stands on.
    /// `None` if the walk is over: on a full board, or with every choice tried.
    pub(crate) fn next_turn(&self, choice_count: usize) -> Option<Turn> {
        if self.has_arrived() {
            return None;
        }
        if !self.skips_subtree && choice_count > 0 {
            return Some(Turn {
                climb: 0,
                choice: 0,
            });
        }
        // A dead end. The nearest fork with an untried choice is the way on.
        for (climb, fork) in (1..).zip(self.forks.iter().rev()) {
            let choice = fork.choice + 1;
            if choice < fork.choice_count {
                return Some(Turn { climb, choice });
            }
        }
        None
    }

    pub(crate) fn back_up(&mut self, turn: Turn) {
        for _ in 0..turn.climb {
            self.forks.pop();
            self.zipper.focus.pop();
        }
    }

    /// `choices` are those of the node that it stands on.
    pub(crate) fn go_down(&mut self, turn: Turn, mut choices: Choices) -> Visit {
        self.forks.push(Fork {
            choice: turn.choice,
            choice_count: choices.len(),
        });
        let queen = choices
            .nth(turn.choice)
            .expect("a node always has the same number of choices");
        self.zipper.focus.push(queen);

        let visit = Visit {
            climbed: turn.climb,
            queen,
        };
        self.steps += 1;
        self.last_visit = Some(visit);
        self.skips_subtree = false;
        visit
    }

    /// Whether it has ended on a full board.
    pub(crate) fn has_arrived(&self) -> bool {
        self.zipper.board().is_full() && !self.skips_subtree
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
            skips_subtree: false,
        }
    }

    /// Takes the node that it stands on for a dead end, so that the next step backs up.
    /// That prunes the tree below it, or goes on past a full board.
    ///
    /// ```
    /// use hsqueens::{Board, Branching, DepthFirst, Order, Zipper};
    ///
    /// // The solutions with no queen on the main diagonal.
    /// let root = Zipper::new(Board::new(8)?, Order::Plain).with_branching(Branching::Rows);
    /// let mut walk = DepthFirst::new(root);
    /// let mut solutions = 0;
    /// while let Some(visit) = walk.next() {
    ///     if visit.queen.column == visit.queen.row {
    ///         walk.skip_subtree();
    ///     } else if walk.zipper().board().is_full() {
    ///         solutions += 1;
    ///         walk.skip_subtree();
    ///     }
    /// }
    /// assert_eq!(solutions, 28);
    /// # Ok::<(), hsqueens::Error>(())
    /// ```
    pub fn skip_subtree(&mut self) {
        self.skips_subtree = true;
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
