//! Packs cells into vector lanes, for the sums of the [relaxation](super::relaxation).
//!
//! One square further down a column, the row, the diagonal and the antidiagonal are each
//! the next one. So for a *strip* of eight squares, the values of those lines are three
//! runs of eight neighbours, and each run is one vector.
//!
//! ```text
//! strip           □  ·  □  □  ·  ·  ·  □      □ is a cell; the other lanes carry nothing
//! rows            3  4  5  6  7  8  9 10
//! diagonals      41 42 43 44 45 46 47 48
//! antidiagonals  75 76 77 78 79 80 81 82
//! ```
//!
//! That needs a [spaced](crate::search::cells::Numbering::spaced) numbering. The lanes are
//! eight on every processor, so that sums round alike on all of them.

use std::array;
use std::ops::Range;

use super::subproblem::Subproblem;
use crate::search::cells::{ANTIDIAGONAL, COLUMN, DIAGONAL, LineId, ROW};

pub(super) const LANES: usize = 8;

pub(super) type Lanes = [f32; LANES];

#[derive(Clone, Copy)]
struct Strip {
    /// The row, diagonal and antidiagonal of its first lane.
    lines: [LineId; 3],
    /// A bit for each lane that has a cell.
    cells: u16,
}

/// Strips of one column, which the quota covers either wholly or not at all.
struct Run {
    column: LineId,
    is_covered: bool,
    strips: Range<usize>,
}

/// The cells of a problem, in strips.
///
/// It works on vectors of [`places`](Self::places) values: one for each line, some padding,
/// and then the two [`shared`] ones.
pub(super) struct Strips {
    strips: Vec<Strip>,
    runs: Vec<Run>,
    pub(super) places: usize,
}

/// The places of the value that all cells share, and of that for those that the quota covers.
#[inline(always)]
pub(super) fn shared(places: usize) -> [usize; 2] {
    [places - 2, places - 1]
}

impl Strips {
    pub(super) fn new(problem: &Subproblem) -> Self {
        let quota = problem.demand.quota;
        let mut strips = Vec::with_capacity(problem.cells().len());
        let mut runs = Vec::new();
        let by_run = problem
            .cells()
            .chunk_by(|&a, &b| a[COLUMN] == b[COLUMN] && quota.covers(a) == quota.covers(b));
        for cells in by_run {
            let start = strips.len();
            let mut rest = cells;
            while let Some(first) = rest.first() {
                let lanes = rest
                    .iter()
                    .map(|cell| cell[ROW].index() - first[ROW].index());
                let mut strip = Strip {
                    lines: [first[ROW], first[DIAGONAL], first[ANTIDIAGONAL]],
                    cells: 0,
                };
                for lane in lanes.take_while(|&lane| lane < LANES) {
                    strip.cells |= 1 << lane;
                    rest = &rest[1..];
                }
                strips.push(strip);
            }
            runs.push(Run {
                column: cells[0][COLUMN],
                is_covered: quota.covers(cells[0]),
                strips: start..strips.len(),
            });
        }
        Self {
            strips,
            runs,
            places: (problem.demand.lines.len() + LANES).next_multiple_of(LANES),
        }
    }

    /// The number of vectors of cells and of lines. The work of a pass is in proportion to it.
    pub(super) fn len(&self) -> usize {
        self.strips.len() + self.places / LANES
    }

    /// By strip, what each cell costs at `prices`. A lane with no cell costs infinitely much.
    #[inline(always)]
    pub(super) fn costs(&self, prices: &[f64]) -> Vec<Lanes> {
        let [all, covered] = shared(self.places);
        let mut costs = vec![[0.0; LANES]; self.strips.len()];
        for run in &self.runs {
            let surcharge = if run.is_covered { prices[covered] } else { 0.0 };
            let common = prices[run.column.index()] + prices[all] + surcharge;
            let strips = &self.strips[run.strips.clone()];
            for (strip, costs) in strips.iter().zip(&mut costs[run.strips.clone()]) {
                let [a, b, c] = strip.lines;
                let (a, b, c) = (from(prices, a), from(prices, b), from(prices, c));
                let barriers = &BARRIERS[usize::from(strip.cells as u8)];
                for lane in 0..LANES {
                    costs[lane] = (common + a[lane] + b[lane] + c[lane]) as f32 + barriers[lane];
                }
            }
        }
        costs
    }

    /// Adds the amount of each cell to the `totals` of its places.
    #[inline(always)]
    pub(super) fn add(&self, amounts: &[Lanes], totals: &mut [f32]) {
        self.spread(amounts, None, totals);
    }

    /// Like [`add`](Self::add), with each amount multiplied by the sum of `factors` over the
    /// cell's places.
    #[inline(always)]
    pub(super) fn add_products(&self, amounts: &[Lanes], factors: &[f32], totals: &mut [f32]) {
        self.spread(amounts, Some(&factors[..totals.len()]), totals);
    }

    #[inline(always)]
    fn spread(&self, amounts: &[Lanes], factors: Option<&[f32]>, totals: &mut [f32]) {
        let [all, covered] = shared(self.places);
        let mut everywhere = 0.0;
        let mut under_quota = 0.0;
        for run in &self.runs {
            let is_covered = f32::from(run.is_covered);
            let common = factors.map_or(0.0, |factors| {
                factors[run.column.index()] + factors[all] + is_covered * factors[covered]
            });
            let mut in_run = [0.0; LANES];
            let strips = &self.strips[run.strips.clone()];
            for (strip, &amount) in strips.iter().zip(&amounts[run.strips.clone()]) {
                let mut amount = amount;
                if let Some(factors) = factors {
                    let mut factor = [common; LANES];
                    for line in strip.lines {
                        factor = plus(factor, *from(factors, line));
                    }
                    amount = array::from_fn(|lane| amount[lane] * factor[lane]);
                }
                for line in strip.lines {
                    let sums = plus(*from(totals, line), amount);
                    totals[line.index()..line.index() + LANES].copy_from_slice(&sums);
                }
                in_run = plus(in_run, amount);
            }
            let in_run = total(in_run);
            totals[run.column.index()] += in_run;
            everywhere += in_run;
            under_quota += is_covered * in_run;
        }
        totals[all] += everywhere;
        totals[covered] += under_quota;
    }
}

/// By the bits of a strip's cells: 0 in each lane that has one, and else infinity.
static BARRIERS: [Lanes; 1 << LANES] = {
    let mut barriers = [[f32::INFINITY; LANES]; 1 << LANES];
    let mut index = 0;
    while index < LANES << LANES {
        let (cells, lane) = (index / LANES, index % LANES);
        if cells >> lane & 1 == 1 {
            barriers[cells][lane] = 0.0;
        }
        index += 1;
    }
    barriers
};

/// The values of `line` and the seven after it.
#[inline(always)]
fn from<T>(values: &[T], line: LineId) -> &[T; LANES] {
    &values[line.index()..line.index() + LANES].as_chunks().0[0]
}

#[inline(always)]
pub(super) fn plus(a: Lanes, b: Lanes) -> Lanes {
    array::from_fn(|lane| a[lane] + b[lane])
}

#[inline(always)]
pub(super) fn total(lanes: Lanes) -> f32 {
    // This keeps the compiler from shaping the loop that fills `lanes` after the sum below.
    let [a, b, c, d, e, f, g, h] = std::hint::black_box(lanes);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
