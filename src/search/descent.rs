//! Adds queens one by one, and never takes a step from which the target is out of reach.
//!
//! The [oracle](super::oracle) tells which steps those are. Its every yes comes with the
//! queens that prove it, the *witness*, and a step that is in the witness needs no question.

use std::collections::HashSet;

use super::meter::{Meter, Stop};
use super::oracle::{Question, first_yes};
use crate::{Board, Square};

/// The oracle is asked about this many choices at once, so that hard ones can get a thread each.
const BATCH: usize = 16;

/// A board on its way down to a target number of queens.
pub(crate) struct Descent {
    pub(crate) board: Board,
    target: usize,
    /// Squares that the descent may not use. A refuted square is added, since it stays refuted
    /// as more queens are placed.
    pub(super) struck: HashSet<Square>,
    /// Queens that bring `board` up to the target. Until one is found, a guess at them.
    pub(crate) witness: Vec<Square>,
}

impl Descent {
    /// Starts a descent from `board` to a board with `target` queens.
    pub(crate) fn new(board: Board, target: usize) -> Self {
        Self {
            board,
            target,
            struck: HashSet::new(),
            witness: Vec::new(),
        }
    }

    pub(super) fn need(&self) -> usize {
        self.target.saturating_sub(self.board.queens().len())
    }

    /// Whether the target can be reached from `board`. If so, `witness` shows how.
    pub(crate) fn find_witness(&mut self, meter: &Meter) -> Result<bool, Stop> {
        let question = Question {
            board: &self.board,
            need: self.need(),
            struck: &self.struck,
        };
        let Some(queens) = question.ask(&self.witness, meter)? else {
            return Ok(false);
        };
        self.witness = queens;
        Ok(true)
    }

    /// Places the first of `choices` through which the target can be reached, and strikes
    /// those before it. The choices must be free squares, and there must be a witness.
    pub(crate) fn take_first(
        &mut self,
        choices: impl Iterator<Item = Square>,
        meter: &Meter,
    ) -> Result<Option<Square>, Stop> {
        // A question that turns out not to be needed must not use up a budget.
        let batch_size = if meter.budget().is_unlimited() {
            BATCH
        } else {
            1
        };
        let mut batch = Vec::new();
        for choice in choices {
            if let Some(index) = self.witness.iter().position(|&queen| queen == choice) {
                if let Some(earlier) = self.ask_about(&mut batch, meter)? {
                    return Ok(Some(earlier));
                }
                self.board.push(self.witness.swap_remove(index));
                return Ok(Some(choice));
            }
            if !self.struck.contains(&choice) {
                batch.push(choice);
            }
            if batch.len() == batch_size
                && let Some(taken) = self.ask_about(&mut batch, meter)?
            {
                return Ok(Some(taken));
            }
        }
        self.ask_about(&mut batch, meter)
    }

    /// Asks the oracle about the choices in `batch`, and empties it. Places the first through
    /// which the target can be reached, and strikes those before it.
    fn ask_about(
        &mut self,
        batch: &mut Vec<Square>,
        meter: &Meter,
    ) -> Result<Option<Square>, Stop> {
        let with_queen = |&choice: &Square| {
            let mut board = self.board.clone();
            board.push(choice);
            board
        };
        let boards: Vec<Board> = batch.iter().map(with_queen).collect();
        let about = |board| Question {
            board,
            need: self.need() - 1,
            struck: &self.struck,
        };
        let questions: Vec<Question> = boards.iter().map(about).collect();
        let Some(yes) = first_yes(&questions, &self.witness, meter)? else {
            self.struck.extend(batch.drain(..));
            return Ok(None);
        };
        let choice = batch[yes.index];
        self.struck.extend(batch.drain(..).take(yes.index));
        self.board.push(choice);
        self.witness = yes.queens;
        Ok(Some(choice))
    }
}
