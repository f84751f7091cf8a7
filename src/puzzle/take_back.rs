//! How far back a position with no completion went wrong.
//!
//! Taking back a queen never loses a completion, so this could be a bisection. But the
//! questions next to the answer can be very hard, and only two of them must be settled:
//! the last no and the first yes. So any other gets only a short try.

use crate::search::Question;
use crate::search::meter::{Meter, Stop};
use crate::{Board, Error, Watch};

/// The work of a short try, until a no has been seen to take more.
const SHORT_TRY: u64 = 20_000_000;

/// What is known of the number of queens to take back.
struct Bracket<'a> {
    board: &'a Board,
    meter: Meter<'a>,
    too_few: usize,
    /// More than all the queens, until some number is known to do.
    enough: usize,
    short_try: u64,
}

/// For a board with no completion. `None` if not even the empty board has one.
pub(super) fn fewest_to_take_back(board: &Board, watch: &Watch) -> Result<Option<usize>, Error> {
    let all = board.queens().len();
    let mut bracket = Bracket {
        board,
        meter: Meter::new(watch),
        too_few: 0,
        enough: all + 1,
        short_try: SHORT_TRY,
    };
    // The mistake is usually recent, so it is sought by doubling.
    let mut queens = 1;
    while queens < bracket.enough {
        bracket.try_briefly(queens)?;
        queens *= 2;
    }
    let mut stride = all;
    while bracket.is_open() {
        bracket.close_in(stride)?;
        if bracket.is_open() {
            bracket.settle(bracket.too_few + 1)?;
        }
        stride = 1;
    }
    Ok(Some(bracket.enough).filter(|&enough| enough <= all))
}

impl Bracket<'_> {
    fn is_open(&self) -> bool {
        self.too_few + 1 < self.enough
    }

    /// Raises `too_few` as far as short tries can, by steps that double from `stride`.
    fn close_in(&mut self, mut stride: usize) -> Result<(), Stop> {
        let mut ceiling = self.enough;
        while self.too_few + 1 < ceiling {
            let queens = self.too_few.midpoint(ceiling).min(self.too_few + stride);
            self.try_briefly(queens)?;
            if self.too_few < queens {
                ceiling = queens;
            }
            stride = stride.saturating_mul(2).min(ceiling);
        }
        Ok(())
    }

    fn try_briefly(&mut self, queens: usize) -> Result<(), Stop> {
        if queens == self.too_few + 1 {
            return self.settle(queens);
        }
        let answer = self
            .meter
            .within(self.short_try, || self.is_enough(queens))?;
        if let Some(is_enough) = answer {
            self.note(queens, is_enough);
        }
        Ok(())
    }

    fn settle(&mut self, queens: usize) -> Result<(), Stop> {
        let before = self.meter.spent();
        let is_enough = self.is_enough(queens)?;
        self.short_try = self.short_try.max(2 * (self.meter.spent() - before));
        self.note(queens, is_enough);
        Ok(())
    }

    fn is_enough(&self, queens: usize) -> Result<bool, Stop> {
        let all = self.board.queens().len();
        self.meter
            .show_range(self.too_few + 1, self.enough.min(all));
        let mut earlier = self.board.clone();
        earlier.truncate(all - queens);
        let witness = Question::completing(&earlier).ask(&[], &self.meter)?;
        Ok(witness.is_some())
    }

    fn note(&mut self, queens: usize, is_enough: bool) {
        if is_enough {
            self.enough = queens;
        } else {
            self.too_few = queens;
        }
    }
}
