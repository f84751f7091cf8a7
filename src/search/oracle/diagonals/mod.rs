//! Which diagonals the queens can take, when every live row and column must get one.
//!
//! A queen in row y and column x takes the diagonal d = y − x and the antidiagonal
//! a = y + x. Nobody knows which row goes with which column, but summed over the
//! queens that does not matter:
//!
//! ```text
//! Σd = Σy − Σx      Σa = Σy + Σx      Σd² + Σa² = 2Σy² + 2Σx²
//! ```
//!
//! and as many d are odd as a, since a − d = 2x. These *moment identities* speak only
//! of two sets of numbers. Different numbers with a given sum cannot have a small sum
//! of squares, so where the central diagonals are gone, few sets will do, or none.
//!
//! [`window`] lists the sets of each kind that have the right sum and are not too
//! spread out, and the [`PairTable`] pairs those that meet the identities together. It is all
//! in whole numbers, and no set is left out, so every placement takes the lines of a pair.
//! The *slack* is what the third identity allows beyond the least that the squares can be.
//!
//! The rest is *Benders decomposition*. With the lines of one pair given, fractions of
//! queens seldom fit. The prices that prove it make a [`Cut`], which excludes other pairs
//! at the cost of a sum. A few dozen cuts often exclude a million pairs.

mod cut;
mod diagram;
mod table;
mod window;

pub(super) use self::cut::Cut;
pub(super) use self::table::PairTable;
use self::window::Window;
use super::subproblem::Subproblem;
use crate::search::cells::{ANTIDIAGONAL, COLUMN, DIAGONAL, Numbering, ROW};
use crate::search::meter::{Meter, Stop};

/// The sum of some lines' coordinates, and of their squares.
struct Moments {
    sum: i64,
    squares: i64,
}

impl Moments {
    /// Returns the moments of the live lines of `family`, or `None` if one of them may stay empty.
    fn of(problem: &Subproblem, numbering: &Numbering, family: usize) -> Option<Self> {
        let values = problem.live(family).map(|line| numbering.coordinate(line));
        (values.clone().count() == problem.demand.need).then(|| Self {
            sum: values.clone().sum(),
            squares: values.map(|value| value * value).sum(),
        })
    }
}

/// Makes the table for a propagated `problem`.
///
/// Returns `None` if some row or column may stay empty, if the diagonals are
/// all known already, or if the sets look too many for the budget of `meter`.
pub(super) fn tabulate(
    problem: &Subproblem,
    numbering: &Numbering,
    meter: &Meter,
) -> Result<Option<PairTable>, Stop> {
    let [Some(y), Some(x)] = [ROW, COLUMN].map(|family| Moments::of(problem, numbering, family))
    else {
        return Ok(None);
    };
    let diagonals = Window::new(problem, numbering, DIAGONAL, y.sum - x.sum);
    let antidiagonals = Window::new(problem, numbering, ANTIDIAGONAL, y.sum + x.sum);
    if diagonals.is_settled() && antidiagonals.is_settled() {
        return Ok(None);
    }

    // The excesses of a pair of sets must add up to exactly this.
    let slack = 2 * (y.squares + x.squares) - diagonals.least_squares - antidiagonals.least_squares;
    let work = meter.budget().left();
    if diagonals.is_hopeless(slack, work) || antidiagonals.is_hopeless(slack, work) {
        return Ok(None);
    }
    let Some(first) = diagonals.diagram(slack, meter)? else {
        return Ok(None);
    };
    let second_slack = slack - first.least_excess();
    let Some(second) = antidiagonals.diagram(second_slack, meter)? else {
        return Ok(None);
    };
    let first_slack = slack - second.least_excess();
    if first.is_too_rich(first_slack, meter)? || second.is_too_rich(second_slack, meter)? {
        return Ok(None);
    }
    let sets = [
        diagonals.sets(&first, first_slack, |excess| excess, meter)?,
        antidiagonals.sets(&second, second_slack, |excess| slack - excess, meter)?,
    ];
    Ok(Some(PairTable::new([diagonals, antidiagonals], sets)))
}
