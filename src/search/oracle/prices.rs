//! Proves that queens will not fit, by putting a price on every line: a *Lagrangian
//! bound*, whose multipliers are the prices.
//!
//! Let a square cost the sum of the prices of its column and its two diagonals, and
//! a surcharge if it lies in the quota's part of the board. The queens stand in
//! different rows, so together they cost at least the cheapest square of each row
//! that they use. They share no line, so they cost at most the required lines of each
//! family and the dearest of the rest, and the quota's surcharges. If the least
//! exceeds the most, they do not fit.
//!
//! Otherwise the *gap* between the two is all that a placement can waste. A square
//! that would waste more gets no queen (*reduced-cost fixing*).
//!
//! All this holds for any prices. So they may be found in floating point, by any
//! means, and are rounded here to whole numbers, in which the proof is exact.

use super::demand::{Demand, Quota};
use super::float::exp;
use crate::search::cells::{ByLine, FreeCell, ROW};
use crate::search::meter::Stop;

/// Prices are rounded to whole multiples of one over this.
const SCALE: f64 = (1 << 24) as f64;

/// With prices up to this, sums over the largest board stay far inside 64 bits.
const MAX_PRICE: f64 = (1 << 16) as f64;

/// `price` as a whole number, in which sums are exact.
pub(super) fn whole(price: f64) -> i64 {
    (price.clamp(-MAX_PRICE, MAX_PRICE) * SCALE) as i64
}

#[derive(Clone, Debug, Default)]
pub(super) struct Prices {
    pub(super) lines: ByLine<f64>,
    /// A price that every cell pays alike, so it drops out of the proof.
    pub(super) base: f64,
    /// A price that the cells which the quota covers pay too.
    pub(super) surcharge: f64,
}

impl Prices {
    pub(super) fn on_lines(lines: ByLine<f64>) -> Self {
        Self {
            lines,
            ..Self::default()
        }
    }

    /// The fraction of a queen that the [relaxation](super::relaxation) puts on `cell`.
    pub(super) fn load(&self, cell: FreeCell, quota: Quota) -> f32 {
        let lines: f64 = cell.iter().map(|&line| self.lines[line]).sum();
        let cost = lines + self.base + self.surcharge * f64::from(quota.covers(cell));
        exp(-cost as f32)
    }
}

/// The cells that a proof is about.
pub(super) trait CellSource {
    /// Shows `visit` every one of them, or else fails. Prices that refute only
    /// the first few prove nothing, so a pass has no other way to end early.
    fn for_each(&self, visit: impl FnMut(FreeCell)) -> Result<(), Stop>;
}

impl CellSource for [FreeCell] {
    #[inline]
    fn for_each(&self, visit: impl FnMut(FreeCell)) -> Result<(), Stop> {
        self.iter().copied().for_each(visit);
        Ok(())
    }
}

/// What some prices prove.
#[derive(Debug)]
pub(super) struct Bound {
    /// A queen wastes the sum of these over her four lines, and any surcharge.
    wastes: ByLine<i64>,
    surcharge: i64,
    quota: Quota,
    /// The most that the queens can cost, less the least.
    gap: i64,
}

/// The price of a line with no cell, which is below any other by more than any gap.
const DEAD: i64 = i64::MIN / 8;

impl Bound {
    /// Works out the bound. Returns `None` if the prices prove that `cells` cannot meet `demand`.
    pub(super) fn on(
        prices: &Prices,
        cells: &(impl CellSource + ?Sized),
        demand: &Demand,
    ) -> Result<Option<Self>, Stop> {
        let given = prices.lines.map(|&price| whole(price));
        let mut bound = Self {
            wastes: ByLine::new(demand.families, DEAD),
            surcharge: whole(prices.surcharge),
            quota: demand.quota,
            gap: whole(prices.surcharge) * demand.quota.queens as i64,
        };
        // A row's price is minus the cost of its cheapest cell, so all families are alike.
        cells.for_each(|cell| {
            let mut cost = bound.surcharge_on(cell);
            for &line in &cell[ROW + 1..] {
                bound.wastes[line] = given[line];
                cost += given[line];
            }
            let row = &mut bound.wastes[cell[ROW]];
            *row = (*row).max(-cost);
        })?;
        let has_lines_enough = (0..4).all(|family| bound.add_dearest(family, demand).is_some());
        Ok((has_lines_enough && bound.gap >= 0).then_some(bound))
    }

    /// Adds to the gap the most that lines of `family` can cost.
    /// Returns `None` if no choice of its live lines meets the demand.
    fn add_dearest(&mut self, family: usize, demand: &Demand) -> Option<()> {
        let lines = demand.families[family].ids();
        let mut optional = Vec::with_capacity(lines.len());
        let mut wanted = demand.need;
        for line in lines.filter(|&line| self.wastes[line] != DEAD) {
            if demand.requires(line) {
                self.gap += self.wastes[line];
                wanted = wanted.checked_sub(1)?;
            } else {
                optional.push((self.wastes[line], line));
            }
        }
        let spare = optional.len().checked_sub(wanted)?;
        if wanted > 0 {
            optional.select_nth_unstable(spare);
        }
        let (cheaper, dearest) = optional.split_at(spare);
        self.gap += dearest.iter().map(|&(price, _)| price).sum::<i64>();
        // A queen on a cheaper line pushes the last one counted out of the bound.
        if let Some(&(last_in, _)) = dearest.first() {
            for &(_, line) in cheaper {
                self.wastes[line] = last_in;
            }
        }
        Some(())
    }

    #[inline]
    fn surcharge_on(&self, cell: FreeCell) -> i64 {
        self.surcharge * i64::from(self.quota.covers(cell))
    }

    /// Whether a queen on `cell` would waste more than the gap.
    #[inline]
    pub(super) fn rules_out(&self, cell: FreeCell) -> bool {
        let waste: i64 = cell.iter().map(|&line| self.wastes[line]).sum();
        waste + self.surcharge_on(cell) > self.gap
    }
}
