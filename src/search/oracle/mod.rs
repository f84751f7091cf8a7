//! Answers one question: do so many more queens fit on this board?
//!
//! A yes comes with the queens, and a no is proved. Three methods form a [`portfolio`]:
//! [`local_search`], quick wherever there is room, a [`beam`] search, for completions that
//! are rare, and a complete search ([`node`]), which alone can say no.
//!
//! It works on the threads of the current [`rayon`] pool. Its turns are measured in work and
//! not in time, so the answer and its queens are the same on every run.

mod account;
mod beam;
mod choose;
mod conjugate;
mod demand;
mod diagonals;
mod endgame;
mod failures;
mod float;
mod local_search;
mod node;
mod portfolio;
mod prices;
mod quadrant;
mod question;
mod relaxation;
mod scaling;
mod strips;
mod subproblem;
#[cfg(test)]
mod tests;
mod unlisted;
mod verdict;

use std::collections::VecDeque;

use self::portfolio::{Answer, Portfolio};
pub(crate) use self::question::Question;
use super::meter::{Meter, Stop};
use crate::Square;

/// Once a list of questions has taken this much work, the later ones are begun on other threads.
const HARD: u64 = 20_000_000;

/// A question's turn is the work so far divided by this. A yes makes the turns of all later
/// questions useless, and so they must be short beside the work already done.
const TURN_DIVISOR: u64 = 4;
/// No turn is longer than this, so that a thread whose question is settled soon gets another.
const LONGEST_TURN: u64 = 200_000_000;

/// The first of some questions whose answer is yes, and the queens that prove it.
#[derive(Debug)]
pub(super) struct FirstYes {
    pub(super) index: usize,
    pub(super) queens: Vec<Square>,
}

impl Question<'_> {
    /// Returns the queens, or `None` if they do not fit. Local search starts from those squares
    /// of `guess` that are still allowed.
    pub(crate) fn ask(self, guess: &[Square], meter: &Meter) -> Result<Option<Vec<Square>>, Stop> {
        Ok(first_yes(&[self], guess, meter)?.map(|yes| yes.queens))
    }
}

/// Returns the first of `questions` whose answer is yes.
///
/// The work, but not the result, depends on the number of threads if there are several
/// questions. So under a budget they should be put one at a time.
pub(super) fn first_yes(
    questions: &[Question],
    guess: &[Square],
    meter: &Meter,
) -> Result<Option<FirstYes>, Stop> {
    meter.report()?;
    let start = meter.spent();
    let portfolios = questions
        .iter()
        .map(|&question| Portfolio::new(question, guess));
    let mut open: VecDeque<(usize, Portfolio)> = portfolios.enumerate().collect();
    let mut first = None;
    while !open.is_empty() {
        let spent = meter.spent() - start;
        let width = if spent < HARD {
            1
        } else {
            rayon::current_num_threads()
        };
        let turn = (spent / TURN_DIVISOR).min(LONGEST_TURN);
        let running = open.iter_mut().take(width).collect();
        let answers = meter.side_by_side(running, turn, |(_, portfolio), meter| {
            portfolio.resume(turn, meter)
        })?;
        // The answers are read from the last, so that an earlier yes replaces a later one.
        for (place, answer) in answers.into_iter().enumerate().rev() {
            match answer {
                Some(Answer::Yes(queens)) => {
                    let index = open[place].0;
                    first = Some(FirstYes { index, queens });
                    open.truncate(place);
                }
                Some(Answer::No) => {
                    open.remove(place);
                }
                None => {}
            }
        }
    }
    Ok(first)
}
