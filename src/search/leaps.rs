//! Many steps of a walk at once.

use super::cost;
use super::cost::subtrees::{Subtree, nodes_by_walk};
use super::has_completion;
use super::meter::Meter;
use crate::tree::FreeCounts;
use crate::{Choices, DepthFirst, Error, Fork, Heuristic, Watch, Zipper};

impl<H: Heuristic> DepthFirst<H> {
    /// Takes `steps` steps, or fewer if the board fills, and returns how many it
    /// took. `None` if the nodes ran out first.
    ///
    /// # Errors
    /// [`Error::Cancelled`], [`Error::TimedOut`] or [`Error::UnsteadyKey`], with the
    /// steps so far taken.
    pub fn run(&mut self, steps: u64, watch: &Watch) -> Result<Option<u64>, Error> {
        let meter = Meter::new(watch);
        for taken in 0..steps {
            if self.has_arrived() {
                return Ok(Some(taken));
            }
            if !self.watched_step(&meter)? {
                return Ok(None);
            }
        }
        Ok(Some(steps))
    }

    /// Goes to the full board on which the walk ends, and returns the steps that
    /// were left. They are [counted](Zipper::cost), not taken. `None`, with
    /// nothing changed, if there is no such board.
    ///
    /// # Errors
    /// Those of [`Zipper::cost`] at the node where the walk began.
    pub fn finish(&mut self, watch: &Watch) -> Result<Option<u128>, Error> {
        if self.has_arrived() {
            return Ok(Some(0));
        }
        let mut start = self.zipper.copy();
        start.up(self.forks.len())?;
        cost::check_limit(&start)?;
        let depth = start.board().queens().len();
        if self.zipper.forks_from(depth, watch)? != self.forks {
            return Err(Error::UnsteadyKey);
        }
        if !has_completion(start.board(), watch)? {
            return Ok(None);
        }

        // A scout walks on from here, but stays out of every subtree with no full board.
        let mut scout = DepthFirst::new(self.zipper.copy());
        scout.forks.clone_from(&self.forks);
        scout.skips_subtree = self.skips_subtree;
        let meter = Meter::new(watch);
        let mut wasted = Vec::new();
        let mut steps_down = 0;
        while scout.watched_step(&meter)? {
            if has_completion(scout.zipper.board(), watch)? {
                steps_down += 1;
            } else {
                wasted.push(Subtree::at(&scout.zipper));
                scout.skip_subtree();
            }
        }
        if !scout.has_arrived() {
            return Ok(None);
        }
        let steps = steps_down + nodes_by_walk(&[&wasted], watch)?[0];

        self.forks = scout.forks;
        self.last_visit = scout.last_visit;
        self.zipper.focus = scout.zipper.focus;
        self.skips_subtree = false;
        self.steps += steps;
        Ok(Some(steps))
    }

    /// Whether there was a step to take. Unlike [`next`](Iterator::next) it can be
    /// stopped, which leaves the walk as it was.
    pub(super) fn watched_step(&mut self, meter: &Meter) -> Result<bool, Error> {
        let Zipper { focus, tree } = &self.zipper;
        let free = FreeCounts::new(focus);
        let Some(turn) = self.next_turn(tree.choice_count(focus, &free)) else {
            return Ok(false);
        };
        meter.step(focus.size() * focus.empty_row_count())?;

        let choices = if turn.climb == 0 {
            tree.watched_choices(focus, &free, meter.watch())?
        } else {
            let mut ancestor = self.zipper.copy();
            ancestor.up(turn.climb)?;
            ancestor.watched_choices(meter.watch())?
        };
        self.back_up(turn);
        self.go_down(turn, choices);
        Ok(true)
    }
}

impl<H: Heuristic> Zipper<H> {
    pub(super) fn watched_choices(&self, watch: &Watch) -> Result<Choices, Error> {
        let free = FreeCounts::new(&self.focus);
        self.tree.watched_choices(&self.focus, &free, watch)
    }

    /// The path to this node from its ancestor with `depth` queens. A queen that is no
    /// choice counts as coming after them all.
    pub(super) fn forks_from(&self, depth: usize, watch: &Watch) -> Result<Vec<Fork>, Error> {
        let mut node = self.focus.clone();
        node.truncate(depth);
        let mut free = FreeCounts::new(&node);
        let mut forks = Vec::new();
        for &queen in self.focus.queens().iter().skip(depth) {
            watch.check()?;
            let choices = self.tree.watched_choices(&node, &free, watch)?;
            forks.push(Fork {
                choice_count: choices.len(),
                choice: choices.take_while(|&choice| choice != queen).count(),
            });
            node.push(queen);
            free.place(queen);
        }
        Ok(forks)
    }
}
