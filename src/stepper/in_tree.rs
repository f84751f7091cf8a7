//! The row-by-row method as moves of a zipper.
//!
//! The candidate is kept apart from the board, so the position is always a real
//! node: a step forwards is a move down, and a step back is a move up.

use crate::search::has_completion;
use crate::search::meter::Meter;
use crate::{Error, Heuristic, Order, Square, Watch, Zipper};

/// Fills the empty rows of a position from the top. The queens that it starts
/// with stay where they are. On an empty board it is [`step`](super::step) exactly.
///
/// ```
/// use hsqueens::{Board, Order, Watch, Zipper, stepper::Stepper};
///
/// let mut stepper = Stepper::new(Zipper::new(Board::new(4)?, Order::Fewest));
/// stepper.step()?;
/// assert_eq!(stepper.finish(&Watch::default())?, Some(11));
/// assert!(stepper.zipper().board().is_full());
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stepper<H = Order> {
    zipper: Zipper<H>,
    /// The rows that were empty at the start.
    rows: Vec<usize>,
    /// How many of them are filled.
    filled: usize,
    /// The candidate's column.
    column: usize,
    last_step: Option<Step>,
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// The candidate found a safe square and became a queen.
    #[non_exhaustive]
    Placed {
        /// Where the candidate stood.
        from: Square,
        /// Where the queen stands.
        queen: Square,
    },
    /// The candidate found no safe square, and the queen before it was lifted.
    #[non_exhaustive]
    Backtracked {
        /// Where the candidate stood, perhaps just off the board.
        from: Square,
        /// The queen lifted. The new candidate is to its right.
        queen: Square,
    },
}

impl<H: Heuristic> Stepper<H> {
    /// Begins with a candidate at the start of the first empty row.
    pub fn new(zipper: Zipper<H>) -> Self {
        let rows = zipper.board().empty_rows();
        Self {
            zipper,
            rows,
            filled: 0,
            column: 1,
            last_step: None,
        }
    }

    /// The position: the safe queens, without the candidate.
    pub fn zipper(&self) -> &Zipper<H> {
        &self.zipper
    }

    /// The next square to try, which may be just off the board. `None` when the
    /// board is full.
    pub fn candidate(&self) -> Option<Square> {
        Some(Square::new(self.column, *self.rows.get(self.filled)?))
    }

    /// What the newest step did. `None` before the first.
    pub fn last_step(&self) -> Option<Step> {
        self.last_step
    }

    /// Takes one step. `None`, with nothing changed, when there is no option left.
    ///
    /// # Errors
    /// [`Error::BoardFull`].
    pub fn step(&mut self) -> Result<Option<Step>, Error> {
        let Some(from) = self.candidate() else {
            return Err(Error::BoardFull);
        };
        let board = self.zipper.board();
        if let Some(queen) = board.held().first_safe_from(from) {
            self.zipper.place(queen)?;
            self.filled += 1;
            self.column = 1;
            self.last_step = Some(Step::Placed { from, queen });
            return Ok(self.last_step);
        }
        let Some(&queen) = board.queens().last().filter(|_| self.filled > 0) else {
            return Ok(None);
        };
        self.zipper.up(1)?;
        self.filled -= 1;
        self.column = queen.column + 1;
        self.last_step = Some(Step::Backtracked { from, queen });
        Ok(self.last_step)
    }

    /// Takes `steps` steps, or fewer if the board fills, and returns how many it
    /// took. `None` if the options ran out first.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::TimedOut`], with the steps so far taken.
    pub fn run(&mut self, steps: u64, watch: &Watch) -> Result<Option<u64>, Error> {
        let meter = Meter::new(watch);
        let mut taken = 0;
        while taken < steps && self.candidate().is_some() {
            meter.step(self.zipper.board().size())?;
            if self.step()?.is_none() {
                return Ok(None);
            }
            taken += 1;
        }
        Ok(Some(taken))
    }

    /// [`run`](Self::run) until the board is full. If the queens that it started
    /// with have no completion, that is `None` with no step taken.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::TimedOut`], with the steps so far taken.
    pub fn finish(&mut self, watch: &Watch) -> Result<Option<u64>, Error> {
        let mut start = self.zipper.copy();
        start.up(self.filled)?;
        // Running out of options can take years, where a proof takes a moment.
        if !has_completion(start.board(), watch)? {
            return Ok(None);
        }
        self.run(u64::MAX, watch)
    }
}
