//! Adds queens one by one, and never takes a step from which the target is out of reach.
//!
//! The [oracle](super::oracle) tells which steps those are. Its every yes comes with the
//! queens that prove it, the *witness*, and a step that is in the witness needs no question.

use std::collections::HashSet;

use super::meter::{Meter, Stop};
use super::oracle::Question;
use crate::{Board, Square};

pub(crate) struct Descent {
    pub(crate) board: Board,
    target: usize,
    /// Squares that no board sought holds. One refuted here stays refuted below.
    pub(super) struck: HashSet<Square>,
    /// Queens that bring `board` up to the target. Until one is found, a guess at them.
    pub(crate) witness: Vec<Square>,
}

impl Descent {
    /// Heads from `board` for one with `target` queens.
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
    /// those before it. They are free squares, and there must be a witness.
    pub(crate) fn take_first(
        &mut self,
        choices: impl Iterator<Item = Square>,
        meter: &Meter,
    ) -> Result<Option<Square>, Stop> {
        for choice in choices {
            if !self.struck.contains(&choice) && self.try_choice(choice, meter)? {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    fn try_choice(&mut self, choice: Square, meter: &Meter) -> Result<bool, Stop> {
        self.board.push(choice);
        if let Some(index) = self.witness.iter().position(|&queen| queen == choice) {
            self.witness.swap_remove(index);
            return Ok(true);
        }
        let leads_on = self.find_witness(meter);
        if leads_on != Ok(true) {
            self.board.pop();
        }
        if leads_on == Ok(false) {
            self.struck.insert(choice);
        }
        leads_on
    }
}
