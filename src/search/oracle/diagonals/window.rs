//! The sets of so many diagonals, or antidiagonals, that have a given sum.
//!
//! Their sum of squares is least when they are neighbours, say those from p up to q.
//! For any set of k numbers v,
//!
//! ```text
//! Σv² = Σ(v − p)(v − q) + (p + q)Σv − kpq
//! ```
//!
//! and only the first term depends on the set. The product (v − p)(v − q) is negative
//! just between p and q. So every set is that window with some lines *flipped* in or
//! out, and each flip adds |(v − p)(v − q)| to the set's *excess* over the least.

use super::diagram::{Diagram, Flip, FlipSet};
use crate::search::cells::{LineId, Numbering};
use crate::search::meter::{Meter, Stop};
use crate::search::oracle::subproblem::Subproblem;

/// What a set of diagonals and a set of antidiagonals must agree on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PairKey {
    /// The excess of the set of diagonals. The antidiagonals have the rest of the slack.
    diagonal_excess: i64,
    /// How many lines of either set are odd.
    odd_lines: i64,
}

/// One set of lines: a [`Window`] with some of them flipped.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LineSet {
    /// Two sets satisfy the identities together exactly when their keys are equal.
    pub(super) key: PairKey,
    flips: FlipSet,
}

impl LineSet {
    /// The flips that make this set, by their indices in the window's list.
    #[inline]
    pub(super) fn flipped(self) -> impl Iterator<Item = usize> {
        self.flips.indices()
    }
}

/// A run of neighbouring lines of one family, and the flips that make any other set from it.
#[derive(Debug)]
pub(super) struct Window {
    /// The lines that are in every set.
    required: Vec<LineId>,
    /// A flip for each optional line, with that line. The least excess comes first.
    flips: Vec<(Flip, LineId)>,
    /// What the flips must add to the window's sum.
    shortfall: i64,
    /// How many lines are odd, among those of the window and the required ones.
    odd: i64,
    /// No set has a smaller sum of squares, the required lines included.
    pub(super) least_squares: i64,
}

impl Window {
    /// Finds the window of `family` in a propagated `problem`. `sum` is what the coordinates of
    /// the queens' lines in that family must add up to.
    pub(super) fn new(
        problem: &Subproblem,
        numbering: &Numbering,
        family: usize,
        sum: i64,
    ) -> Self {
        let lines = problem
            .live(family)
            .map(|id| (numbering.coordinate(id), id));
        let (required, optional): (Vec<_>, Vec<_>) =
            lines.partition(|&(_, id)| problem.demand.requires(id));
        let count = problem.demand.need - required.len();
        let value = |index: usize| optional.get(index).map_or(0, |&(value, _)| value);

        // Slide the window up for as long as its sum stays within the one wanted.
        let taken = |start: usize| {
            required
                .iter()
                .chain(&optional[start..start + count])
                .map(|&(value, _)| value)
        };
        let mut start = 0;
        let mut shortfall = sum - taken(0).sum::<i64>();
        while start + count + 1 < optional.len() && value(start + count) - value(start) <= shortfall
        {
            shortfall -= value(start + count) - value(start);
            start += 1;
        }
        let (p, q) = (value(start), value(start + count));
        let flip = |(index, &(value, id)): (usize, &(i64, LineId))| {
            let sign = if (start..start + count).contains(&index) {
                -1
            } else {
                1
            };
            let excess = sign * (value - p) * (value - q);
            let flip = Flip {
                sign,
                value,
                excess,
            };
            (flip, id)
        };
        let mut flips: Vec<_> = optional.iter().enumerate().map(flip).collect();
        flips.sort_by_key(|(flip, _)| flip.excess);
        Self {
            required: required.iter().map(|&(_, id)| id).collect(),
            flips,
            shortfall,
            odd: taken(start).filter(|value| value % 2 != 0).count() as i64,
            least_squares: taken(start).map(|value| value * value).sum::<i64>()
                + (p + q) * shortfall,
        }
    }

    /// Whether all its lines are required, so that there is nothing to choose.
    pub(super) fn is_settled(&self) -> bool {
        self.flips.is_empty()
    }

    /// Whether `work` is unlikely to suffice for listing the sets within `slack`.
    ///
    /// If the slack pays for k flips at once, it pays for each of their 2^k subsets. So the
    /// test is whether it does for the least k at which 2^k is more than `work`.
    pub(super) fn is_hopeless(&self, slack: i64, work: u64) -> bool {
        let too_many = work.max(1).ilog2() as usize + 1;
        let Some(cheapest) = self.flips.get(..too_many) else {
            return false;
        };
        let excess: i64 = cheapest.iter().map(|(flip, _)| flip.excess).sum();
        excess <= slack
    }

    /// All the ways to reach the sum with an excess of at most `slack`.
    pub(super) fn diagram(&self, slack: i64, meter: &Meter) -> Result<Option<Diagram>, Stop> {
        let flips = self.flips.iter().map(|&(flip, _)| flip).collect();
        Diagram::new(flips, self.shortfall, slack, meter)
    }

    /// Lists the sets of `diagram` whose excess is at most `slack`. Given a set's excess,
    /// `diagonal_excess` returns that of the diagonals in any pair that the set is part of.
    pub(super) fn sets(
        &self,
        diagram: &Diagram,
        slack: i64,
        diagonal_excess: impl Fn(i64) -> i64,
        meter: &Meter,
    ) -> Result<Vec<LineSet>, Stop> {
        let mut sets = Vec::new();
        diagram.for_each(slack, meter, &mut |flips| {
            let key = PairKey {
                diagonal_excess: diagonal_excess(flips.excess),
                odd_lines: self.odd + flips.odd,
            };
            sets.push(LineSet {
                key,
                flips: flips.set,
            });
        })?;
        Ok(sets)
    }

    /// The lines of `set`.
    pub(super) fn lines(&self, set: LineSet) -> impl Iterator<Item = LineId> {
        // The window itself holds the lines whose flip takes them out.
        let mut is_in: Vec<bool> = self.flips.iter().map(|(flip, _)| flip.sign < 0).collect();
        for flip in set.flipped() {
            is_in[flip] = !is_in[flip];
        }
        let optional = self.flips.iter().zip(is_in);
        let optional = optional.filter_map(|(&(_, id), is_in)| is_in.then_some(id));
        optional.chain(self.required.iter().copied())
    }

    /// What each flip adds to the total `price` of a set's lines.
    pub(super) fn gains(&self, price: impl Fn(LineId) -> i64) -> Vec<i64> {
        let flips = self.flips.iter();
        flips.map(|&(flip, id)| flip.sign * price(id)).collect()
    }
}
