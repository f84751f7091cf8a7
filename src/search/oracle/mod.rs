//! Answers one question: do so many more queens fit on this board?
//!
//! A yes comes with the queens, and a no is proved. Three methods form a
//! [`portfolio`], taking turns by work done and not by time, so the winner is the
//! same on every run: [`local_search`], quick wherever there is room, a [`beam`]
//! search, for completions that are rare, and a complete search ([`branch`]), which
//! alone can say no.

mod arguments;
mod beam;
mod branch;
mod choose;
mod conjugate;
mod demand;
mod diagonals;
mod effort;
mod endgame;
mod float;
mod local_search;
mod portfolio;
mod prices;
mod quadrant;
mod question;
mod relaxation;
mod scaling;
mod subproblem;
#[cfg(test)]
mod tests;
mod unlisted;
mod verdict;

use self::arguments::Prover;
use self::demand::Demand;
use self::local_search::LocalSearch;
use self::portfolio::{Interruption, Portfolio};
pub(crate) use self::question::Question;
use self::subproblem::Subproblem;
use self::unlisted::PriceSearch;
use self::verdict::Answer;
use super::cells::{Numbering, free_squares};
use super::meter::{Meter, Stop};
use super::work;
use crate::Square;

/// The most free squares that the complete search will hold in memory.
const MAX_CELLS: usize = 1 << 18;

/// Local search usually fills a roomy board within this many probes for each row.
const HEAD_START: usize = 64;

impl Question<'_> {
    /// The queens, or `None` if they do not fit. `guess` is a placement that may nearly do.
    pub(crate) fn ask(self, guess: &[Square], meter: &Meter) -> Result<Option<Vec<Square>>, Stop> {
        meter.report()?;
        if self.need > self.board.empty_row_count() {
            return Ok(None);
        }
        meter.spend(work::SET_UP_ROW * self.board.size())?;
        let portfolio = Portfolio::new(LocalSearch::new(self, guess), meter);
        match self.settle(portfolio) {
            Ok(answer) => Ok(answer),
            Err(Interruption::Overtaken(queens)) => Ok(Some(queens)),
            Err(Interruption::Stopped(stop)) => Err(stop),
        }
    }

    fn settle(self, mut portfolio: Portfolio) -> Result<Option<Vec<Square>>, Interruption> {
        let (size, rows) = (self.board.size(), self.board.empty_row_count());
        // Local search also starts ahead by the work of one look at every square.
        portfolio.probe(HEAD_START * rows + rows * rows / 8)?;
        let squares = free_squares(self.board);
        if squares.clone().nth(MAX_CELLS).is_none() {
            let allowed = squares.filter(|square| !self.struck.contains(square));
            let (numbering, mut cells) = Numbering::of(size, allowed);
            portfolio.spend(work::LIST_SQUARE * (rows * rows + size))?;
            let demand = Demand::new(numbering.families, self.need);
            let root = Subproblem::new(demand, &mut cells);
            let mut portfolio = portfolio.with_beam(&root, &numbering);
            return Ok(match Prover::settle(&mut portfolio, &numbering, root)? {
                Answer::Refuted => None,
                Answer::Fits(cells) => Some(numbering.squares(&cells)),
            });
        }
        // Branching is hopeless on so many squares, but prices need no list of them.
        let mut prices = PriceSearch::new(self.board, self.need);
        let meter = portfolio.meter();
        loop {
            let before = meter.budget().spent();
            if prices.refutes(meter)? {
                return Ok(None);
            }
            portfolio.catch_up((meter.budget().spent() - before) as usize)?;
        }
    }
}
