//! Many steps of a walk at once.

use crate::limits::MAX_COST_ROWS;
use crate::search::meter::Meter;
use crate::search::{self, Effort};
use crate::{DepthFirst, Error, Fork, Heuristic, Square, Visit, Watch, Zipper};

impl<H: Heuristic> DepthFirst<H> {
    /// Takes `steps` steps, or fewer if the board fills, and returns how many it
    /// took. `None` if the nodes ran out first.
    ///
    /// # Errors
    /// Those of a stopped [`Watch`], with the steps so far taken.
    pub fn run(&mut self, steps: u64, watch: &Watch) -> Result<Option<u64>, Error> {
        let meter = Meter::new(watch);
        for taken in 0..steps {
            let board = self.zipper.board();
            if board.is_full() {
                return Ok(Some(taken));
            }
            meter.step(board.size() * board.empty_row_count())?;
            if self.next().is_none() {
                return Ok(None);
            }
        }
        Ok(Some(steps))
    }

    /// Goes to the full board on which the walk ends, and returns the steps that
    /// were left. They are [counted](search::cost), not taken. `None`, with
    /// nothing changed, if there is no such board.
    ///
    /// # Errors
    /// Those of [`search::cost`] at the node where the walk began.
    pub fn finish(&mut self, watch: &Watch) -> Result<Option<u128>, Error> {
        if self.zipper.board().is_full() {
            return Ok(Some(0));
        }
        let mut start = self.zipper.board().clone();
        start.truncate(start.queens().len() - self.forks.len());
        start.check_empty_rows(MAX_COST_ROWS)?;
        let (heuristic, size) = (self.zipper.heuristic(), start.size());
        let Some((end, _)) = search::first_board(&start, heuristic, size, Effort::Exact, watch)?
        else {
            return Ok(None);
        };
        let steps = search::cost(&start, heuristic, size, watch)?.steps;
        self.zipper.up(self.forks.len())?;
        self.forks.clear();
        for &queen in &end.queens()[start.queens().len()..] {
            self.forks.push(fork_to(queen, &self.zipper));
            self.zipper.place(queen)?;
            // The last queen is an only choice, so the last step never climbs.
            self.last_visit = Some(Visit { climbed: 0, queen });
        }
        Ok(Some(steps - std::mem::replace(&mut self.steps, steps)))
    }
}

fn fork_to(queen: Square, zipper: &Zipper<impl Heuristic>) -> Fork {
    let choices = zipper.choices();
    Fork {
        choice_count: choices.len(),
        choice: choices.take_while(|&choice| choice != queen).count(),
    }
}
