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

use super::conjugate::{self, Matrix};
use super::float::{MAX_POWER, exp, ln};
use super::prices::{Bound, Prices};
use super::strips::{LANES, Lanes, Strips, shared};
use super::subproblem::Subproblem;
use crate::search::cells::{ByLine, Families, LineId, ROW};
use crate::search::kernel::{Kernel, vectorised};
use crate::search::meter::{Meter, Stop};
use crate::search::work;

/// Shortens steps in directions where the dual is flat (*Levenberg-Marquardt damping*).
const DAMPING: f32 = 0.001;

const MAX_STEPS: usize = 30;

/// A sum over lines counts each cell four times, and the Bethe approximation takes three off.
const OVERCOUNT: f64 = 3.0;

/// A step is halved at most this often in search of a lower point.
const MAX_HALVINGS: usize = 12;

/// The relaxation of one problem, at the prices reached so far.
///
/// Its vectors have a *place* for each line, and two that are [`shared`]: one for all the
/// cells together, which must hold all the queens, and one for those that the quota covers.
pub(super) struct Relaxation {
    families: Families,
    strips: Strips,
    /// By place, the queens that it must hold, counting its vacancy.
    wanted: Vec<f32>,
    /// By place, 1 if it may have a vacancy, and else 0.
    optional: Vec<f32>,
    point: Point,
    kernel: Kernel,
}

/// Prices, and what follows from them.
#[derive(Default)]
struct Point {
    /// Prices can grow large while a cell's cost, their sum, stays small. So they are `f64`.
    prices: Vec<f64>,
    vacancies: Vec<f32>,
    /// By strip.
    loads: Vec<Lanes>,
    dual: f64,
}

/// The dual's second derivative: how much each place loses if the prices rise.
struct Hessian<'a> {
    strips: &'a Strips,
    loads: &'a [Lanes],
    /// By place, what it loses by its own price alone.
    own: Vec<f32>,
}

impl Matrix for Hessian<'_> {
    #[inline(always)]
    fn multiply(&self, rises: &[f32], losses: &mut [f32]) {
        for (loss, (own, rise)) in zip(&mut *losses, zip(&self.own, rises)) {
            *loss = own * rise;
        }
        self.strips.add_products(self.loads, rises, losses);
    }
}

impl Relaxation {
    /// Prices that give each row about its share of the queens.
    pub(super) fn first_prices(problem: &Subproblem) -> Prices {
        const PRICE: f64 = 0.5;
        let mut lines = ByLine::new(problem.demand.families, PRICE);
        let cost = ln(problem.cells().len().max(1) as f32 / problem.demand.need as f32);
        lines[problem.demand.families[ROW]].fill(f64::from(cost) - 3.0 * PRICE);
        Prices::on_lines(lines)
    }

    /// Sets up the relaxation of a propagated `problem`, at the prices `start`.
    pub(super) fn new(problem: &Subproblem, start: &Prices, meter: &Meter) -> Result<Self, Stop> {
        let demand = &problem.demand;
        let strips = Strips::new(problem);
        meter.spend(work::JUDGE * problem.len() + work::EXPONENTIAL * strips.len())?;
        let [all, covered] = shared(strips.places);
        let mut wanted = vec![0.0; strips.places];
        let mut optional = vec![0.0; strips.places];
        for line in demand.lines.ids() {
            let is_live = problem.is_live(line);
            wanted[line.index()] = f32::from(is_live);
            optional[line.index()] = f32::from(is_live & !demand.requires(line));
        }
        wanted[all] = demand.need as f32;
        wanted[covered] = demand.quota.queens as f32;
        let mut prices = vec![0.0; strips.places];
        prices[..start.lines.len()].copy_from_slice(&start.lines);
        prices[all] = start.base;
        prices[covered] = start.surcharge;

        let mut relaxation = Self {
            families: demand.families,
            strips,
            wanted,
            optional,
            point: Point::default(),
            kernel: Kernel::default(),
        };
        relaxation.point = relaxation.point_at(prices);
        Ok(relaxation)
    }

    /// Improves the prices down to `tolerance`, and returns what they prove of `problem`.
    /// Returns `None` as soon as they prove that its queens do not fit.
    pub(super) fn bound(
        &mut self,
        problem: &Subproblem,
        tolerance: f32,
        meter: &Meter,
    ) -> Result<Option<Bound>, Stop> {
        let mut steps = 0;
        loop {
            meter.spend(work::JUDGE * problem.len())?;
            let bound = Bound::on(&self.prices(), problem.cells(), &problem.demand)?;
            if bound.is_none() || steps == MAX_STEPS || !self.improve(tolerance, meter)? {
                return Ok(bound);
            }
            steps += 1;
        }
    }

    /// Takes one of Newton's steps.
    /// Returns false if the squared error is within `tolerance`, or no step helps.
    pub(super) fn improve(&mut self, tolerance: f32, meter: &Meter) -> Result<bool, Stop> {
        let Some((step, products)) = vectorised!(self.kernel, self.newton_step(tolerance)) else {
            meter.spend(work::PRODUCT * self.strips.len())?;
            return Ok(false);
        };
        meter.spend((products + 2) * work::PRODUCT * self.strips.len())?;
        let mut length = 1.0;
        for _ in 0..MAX_HALVINGS {
            meter.spend(work::EXPONENTIAL * self.strips.len())?;
            let prices = zip(&self.point.prices, &step);
            let prices = prices.map(|(price, &step)| price + length * f64::from(step));
            let next = self.point_at(prices.collect());
            if next.dual < self.point.dual {
                self.point = next;
                return Ok(true);
            }
            length /= 2.0;
        }
        Ok(false)
    }

    /// The change of prices after which each place would hold what it should, if the dual were
    /// quadratic, and the products that it took to find. `None` if they do within `tolerance`.
    #[inline(always)]
    fn newton_step(&self, tolerance: f32) -> Option<(Vec<f32>, usize)> {
        let places = self.strips.places;
        let mut held = self.point.vacancies.clone();
        self.strips.add(&self.point.loads, &mut held);
        let mut excess = vec![0.0; places];
        let mut scales = vec![0.0; places];
        let (held, wanted) = (&held[..places], &self.wanted[..places]);
        for place in 0..places {
            excess[place] = held[place] - wanted[place];
            scales[place] = held[place].max(wanted[place]).max(1.0);
        }
        let error = sum_of(&excess, &scales, |excess, scale| excess * excess / scale) as f32;
        if error < tolerance {
            return None;
        }
        let damping = DAMPING * error.min(1.0).sqrt();
        let mut own = self.point.vacancies.clone();
        for (own, scale) in zip(&mut own, &scales) {
            *own += damping * scale;
        }
        let hessian = Hessian {
            strips: &self.strips,
            loads: &self.point.loads,
            own,
        };
        Some(conjugate::solve(&hessian, &scales, excess))
    }

    fn point_at(&self, prices: Vec<f64>) -> Point {
        vectorised!(self.kernel, {
            let mut loads = self.strips.costs(&prices);
            for cell in loads.as_flattened_mut() {
                let load = exp(-*cell);
                *cell = if *cell < MAX_POWER { load } else { 0.0 };
            }
            let mut vacancies = self.optional.clone();
            for (vacancy, &price) in zip(&mut vacancies, &prices) {
                *vacancy *= exp(-price as f32);
            }
            let dual = sum(loads.as_flattened())
                + sum(&vacancies)
                + sum_of(&prices, &self.wanted, |price, wanted| {
                    price * f64::from(wanted)
                });
            Point {
                prices,
                vacancies,
                loads,
                dual,
            }
        })
    }

    /// The logarithm of the number of placements, by the *Bethe approximation*.
    pub(super) fn log_count(&self, need: usize) -> f64 {
        let [all, _] = shared(self.strips.places);
        vectorised!(self.kernel, {
            let mut rests = self.point.loads.clone();
            for cell in rests.as_flattened_mut() {
                let rest = (1.0 - *cell).max(0.0);
                *cell = rest * ln(rest);
            }
            let correction = sum(rests.as_flattened());
            let live_lines: f32 = self.wanted[..all].iter().sum();
            self.point.dual - f64::from(live_lines) + OVERCOUNT * (need as f64 + correction)
        })
    }

    /// The prices reached.
    pub(super) fn prices(&self) -> Prices {
        let reached = &self.point.prices;
        let [all, covered] = shared(self.strips.places);
        let mut lines = ByLine::new(self.families, 0.0);
        let count = lines.len();
        lines.copy_from_slice(&reached[..count]);
        Prices {
            lines,
            base: reached[all],
            surcharge: reached[covered],
        }
    }

    /// For each line, how thinly its queen is spread over its cells.
    pub(super) fn entropies(&self, meter: &Meter) -> Result<impl Fn(LineId) -> f32, Stop> {
        meter.spend(2 * work::EXPONENTIAL * self.strips.len())?;
        let mut by_place = vec![0.0; self.strips.places];
        vectorised!(self.kernel, {
            let mut by_cell = self.point.loads.clone();
            for cell in by_cell.as_flattened_mut() {
                *cell *= -ln(*cell);
            }
            self.strips.add(&by_cell, &mut by_place);
        });
        Ok(move |line: LineId| by_place[line.index()])
    }

    /// Whether `line` was live when the relaxation was made.
    pub(super) fn has_line(&self, line: LineId) -> bool {
        self.wanted[line.index()] > 0.0
    }

    /// The fraction of a queen that `line` lacks.
    pub(super) fn vacancy(&self, line: LineId) -> f32 {
        self.point.vacancies[line.index()]
    }
}

#[inline(always)]
fn sum(values: &[f32]) -> f64 {
    sum_of(values, values, |value, _| value)
}

/// Sums a `term` for each place, lane by lane, so that it vectorises.
#[inline(always)]
fn sum_of<A: Copy, T: Into<f64>>(a: &[A], b: &[f32], term: impl Fn(A, f32) -> T) -> f64 {
    let mut sums = [0.0; LANES];
    for (a, b) in zip(a.as_chunks::<LANES>().0, b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += term(a[lane], b[lane]).into();
        }
    }
    sums.iter().sum()
}
