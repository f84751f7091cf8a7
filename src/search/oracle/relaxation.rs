//! The *linear relaxation*: the same problem with fractions of queens allowed.
//!
//! Of all the ways to spread fractions so that a required line holds one queen and
//! no line more, it seeks the one of *maximum entropy*. There a cell's *load* is
//! e^−cost, for some [`Prices`], and an optional line's *vacancy* is e^−price. Those
//! prices minimise a smooth convex function, the dual:
//!
//! ```text
//! all loads + all vacancies + (each price × the queens wanted at that price)
//! ```
//!
//! Its slope along a price is how far that line is from holding one queen. So either
//! it has a lowest point, where the loads estimate how likely each cell is to hold a
//! queen; or not even fractions fit, and the prices run off towards a proof of that.
//!
//! Each step is one of *Newton's method*, solved roughly by
//! [conjugate gradients](super::conjugate). Nothing here has to be exact.

use std::iter::zip;
use std::ops::Range;

use super::conjugate::{self, dot};
use super::float::{exp, ln};
use super::prices::Prices;
use super::subproblem::Subproblem;
use crate::search::cells::{ByLine, FreeCell, LineId, ROW, retain};
use crate::search::work;

/// Shortens steps in directions where the dual is flat (*Levenberg-Marquardt damping*).
const DAMPING: f64 = 0.001;

/// A cell lies on four lines, so it is counted three times too often.
const OVERCOUNT: f64 = 3.0;

/// A step is halved at most this often in search of a lower point.
const MAX_HALVINGS: usize = 20;

/// Where a live line stands in the vectors of one [`Relaxation`].
#[derive(Clone, Copy)]
struct Place(u16);

impl Place {
    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }
}

/// Its vectors have a place for each live line, and two more: one for all the cells
/// together, which must hold all the queens, and one for those that the quota covers.
pub(super) struct Relaxation {
    /// The line at each place.
    ids: Vec<LineId>,
    /// By the places of their lines. Those that the quota covers come first.
    cells: Vec<[Place; 4]>,
    covered: usize,
    /// By place, the queens that it must hold, counting its vacancy.
    wanted: Vec<f64>,
    /// By place, 1 if it may have a vacancy, and else 0.
    optional: Vec<f64>,
    point: Point,
}

/// Prices, and what follows from them.
#[derive(Default)]
struct Point {
    prices: Vec<f64>,
    vacancies: Vec<f64>,
    /// By cell.
    loads: Vec<f64>,
    dual: f64,
}

impl Relaxation {
    /// Prices that give each row about its share of the queens.
    pub(super) fn first_prices(node: &Subproblem) -> Prices {
        const PRICE: f64 = 0.5;
        let mut lines = ByLine::new(node.demand.families, PRICE);
        let cost = ln(node.cells.len().max(1) as f64 / node.demand.need as f64);
        lines[node.demand.families[ROW]].fill(cost - 3.0 * PRICE);
        Prices::on_lines(lines)
    }

    pub(super) fn new(node: &Subproblem, start: &Prices) -> Self {
        let demand = &node.demand;
        let ids: Vec<LineId> = (0..4).flat_map(|family| node.live(family)).collect();
        let mut places = ByLine::new(demand.families, Place(0));
        for (index, &id) in (0..).zip(&ids) {
            places[id] = Place(index);
        }
        let mut cells = node.cells.to_vec();
        let covered = retain(&mut cells, |cell| demand.quota.covers(cell)).len();
        let by_places = |cell: FreeCell| cell.map(|line| places[line]);
        let cells = cells.into_iter().map(by_places).collect();
        let by_place = |line: &dyn Fn(LineId) -> f64, groups: [f64; 2]| {
            ids.iter().map(|&id| line(id)).chain(groups).collect()
        };
        let prices = by_place(&|id| start.lines[id], [start.base, start.surcharge]);
        let mut relaxation = Self {
            wanted: by_place(&|_| 1.0, [demand.need as f64, demand.quota.queens as f64]),
            optional: by_place(&|id| f64::from(!demand.requires(id)), [0.0; 2]),
            ids,
            cells,
            covered,
            point: Point::default(),
        };
        relaxation.point = relaxation.point_at(prices);
        relaxation
    }

    /// Takes a step, unless the squared error is within `tolerance` or no step helps.
    /// Returns the work done, or `None` if it took none.
    pub(super) fn improve(&mut self, tolerance: f64) -> Option<usize> {
        let Point {
            vacancies,
            loads,
            prices,
            dual,
        } = &self.point;
        let mut held = vacancies.clone();
        self.spread(&mut held, prices, |cell, _| loads[cell]);
        let excess: Vec<f64> = zip(&held, &self.wanted)
            .map(|(held, wanted)| held - wanted)
            .collect();
        let scales: Vec<f64> = zip(&held, &self.wanted)
            .map(|(held, wanted)| held.max(*wanted).max(1.0))
            .collect();
        let error: f64 = zip(&excess, &scales)
            .map(|(excess, scale)| excess * excess / scale)
            .sum();
        if error < tolerance {
            return None;
        }
        let damping = DAMPING * error.min(1.0).sqrt();
        let own: Vec<f64> = zip(vacancies, &scales)
            .map(|(vacancy, scale)| vacancy + damping * scale)
            .collect();
        // How much each place loses if the prices rise by `change`: the dual's Hessian.
        let curvature = |change: &[f64], loss: &mut [f64]| {
            zip(&mut *loss, zip(&own, change))
                .for_each(|(loss, (own, change))| *loss = own * change);
            self.spread(loss, change, |cell, rise| loads[cell] * rise);
        };
        let (mut step, products) = conjugate::solve(curvature, &scales, excess);

        for trials in 1..=MAX_HALVINGS {
            let next = self.point_at(
                zip(prices, &step)
                    .map(|(price, step)| price + step)
                    .collect(),
            );
            if next.dual < *dual {
                self.point = next;
                let work = products * work::PRODUCT + trials * work::EXPONENTIAL;
                return Some(work * (self.cells.len() + self.ids.len()));
            }
            step.iter_mut().for_each(|step| *step /= 2.0);
        }
        None
    }

    fn point_at(&self, prices: Vec<f64>) -> Point {
        let mut loads = Vec::with_capacity(self.cells.len());
        for (cells, shared) in self.groups(&prices) {
            loads.extend(
                self.cells[cells]
                    .iter()
                    .map(|&cell| shared + sum_over(cell, &prices)),
            );
        }
        loads.iter_mut().for_each(|cost| *cost = exp(-*cost));
        let vacancies: Vec<f64> = zip(&prices, &self.optional)
            .map(|(price, optional)| optional * exp(-price))
            .collect();
        let dual = loads.iter().sum::<f64>()
            + dot(&vacancies, &self.optional)
            + dot(&prices, &self.wanted);
        Point {
            prices,
            vacancies,
            loads,
            dual,
        }
    }

    /// Adds `amount` of each cell, given its index and its cost at `prices`, to its places in `totals`.
    #[inline]
    fn spread(&self, totals: &mut [f64], prices: &[f64], amount: impl Fn(usize, f64) -> f64) {
        let prices = &prices[..totals.len()];
        let [covered, others] = self.groups(prices).map(|(cells, shared)| {
            let mut sum = 0.0;
            for (index, &cell) in zip(cells.clone(), &self.cells[cells]) {
                let amount = amount(index, shared + sum_over(cell, prices));
                cell.iter()
                    .for_each(|&place| totals[place.index()] += amount);
                sum += amount;
            }
            sum
        });
        totals[self.ids.len()] += covered + others;
        totals[self.ids.len() + 1] += covered;
    }

    /// The cells that the quota covers and the others, each with the cost that they share.
    fn groups(&self, prices: &[f64]) -> [(Range<usize>, f64); 2] {
        let (base, surcharge) = (prices[self.ids.len()], prices[self.ids.len() + 1]);
        [
            (0..self.covered, base + surcharge),
            (self.covered..self.cells.len(), base),
        ]
    }

    /// The logarithm of the number of placements, by the *Bethe approximation*.
    pub(super) fn log_count(&self, need: usize) -> f64 {
        let rests = self.point.loads.iter().map(|load| (1.0 - load).max(1e-9));
        let correction: f64 = rests.map(|rest| rest * ln(rest)).sum();
        self.point.dual - (self.ids.len() - 3 * need) as f64 + OVERCOUNT * correction
    }

    /// Updates `prices` to those reached.
    pub(super) fn copy_prices_to(&self, prices: &mut Prices) {
        let reached = &self.point.prices;
        zip(&self.ids, reached).for_each(|(&id, &price)| prices.lines[id] = price);
        (prices.base, prices.surcharge) = (reached[self.ids.len()], reached[self.ids.len() + 1]);
    }

    /// Each cell, with the fraction of a queen that is on it.
    pub(super) fn loads(&self) -> impl Iterator<Item = (FreeCell, f64)> {
        let by_ids = |cell: &[Place; 4]| cell.map(|place| self.ids[place.index()]);
        zip(
            self.cells.iter().map(by_ids),
            self.point.loads.iter().copied(),
        )
    }

    /// Each live line, with the fraction of a queen that it lacks.
    pub(super) fn vacancies(&self) -> impl Iterator<Item = (LineId, f64)> {
        zip(
            self.ids.iter().copied(),
            self.point.vacancies.iter().copied(),
        )
    }
}

#[inline]
fn sum_over(cell: [Place; 4], values: &[f64]) -> f64 {
    let [a, b, c, d] = cell.map(|place| values[place.index()]);
    (a + b) + (c + d)
}
