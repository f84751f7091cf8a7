//! A complete search, which says yes or no in the end.
//!
//! Each node first gives the fast [`Backtracker`] a short turn, then asks
//! [`Prices`] for a proof, and only then branches: on the row or column with
//! the fewest squares, likeliest square first.
//!
//! It is written as a search for a refutation. Returning normally means that the
//! queens do not fit, and finding room for them is a [`Halt`] that `?` carries out.

use super::prices::Prices;
use super::race::{Halt, Race};
use crate::search::backtrack::{
    Backtracker, Branching, Event, MAX_LINES, NODE_WORK, SPARE_PENALTY,
};
use crate::search::cells::{COLUMN, Cell, Numbering, ROW, clash, retain};
use crate::search::kernel::Kernel;

/// The backtracker's turn: about as long as pricing a node takes.
const BACKTRACK_NODES: usize = 3000;

const ADJUSTMENTS_PER_VERDICT: usize = 6;
const MAX_VERDICTS: usize = 20;

/// Pricing goes on while each verdict's gap is below this part of the last.
const PROMISING: f64 = 0.95;

pub(super) struct Brancher<'r, 'a> {
    race: &'r mut Race<'a>,
    numbering: Numbering,
    kernel: Kernel,
    path: Vec<Cell>,
    /// By the number of queens needed.
    backoff: [Backoff; MAX_LINES + 1],
}

/// Where the backtracker keeps failing to finish, it is tried less and less often.
#[derive(Clone, Copy, Default)]
struct Backoff {
    turns_to_skip: u32,
    interval: u32,
}

impl<'r, 'a> Brancher<'r, 'a> {
    /// Returns normally if `need` queens do not fit on `cells`.
    pub(super) fn refute(
        race: &'r mut Race<'a>,
        numbering: Numbering,
        cells: &mut [Cell],
        need: usize,
    ) -> Result<(), Halt> {
        let mut brancher = Self {
            race,
            numbering,
            kernel: Kernel::default(),
            path: Vec::new(),
            backoff: [Backoff::default(); MAX_LINES + 1],
        };
        brancher.node(cells, need, Prices::default())
    }

    fn node(
        &mut self,
        mut cells: &mut [Cell],
        need: usize,
        mut prices: Prices,
    ) -> Result<(), Halt> {
        if need == 0 {
            return Err(self.found([]));
        }
        while self.tightest_line(cells, need)?.is_some()
            && !self.backtracker_refutes(cells, need)?
        {
            cells = self.price(cells, need, &mut prices)?;
            let Some((family, line)) = self.tightest_line(cells, need)? else {
                break;
            };
            let mut queens: Vec<Cell> = cells
                .iter()
                .copied()
                .filter(|cell| cell[family] == line)
                .collect();
            queens.sort_by(|&a, &b| prices.load(b).total_cmp(&prices.load(a)));
            for queen in queens {
                self.path.push(queen);
                self.node(
                    retain(cells, |cell| !clash(cell, queen)),
                    need - 1,
                    prices.for_child(need),
                )?;
                self.path.pop();
            }
            // What remains is to leave the line empty.
            cells = retain(cells, |cell| cell[family] != line);
        }
        Ok(())
    }

    fn backtracker_refutes(&mut self, cells: &[Cell], need: usize) -> Result<bool, Halt> {
        let Some(backoff) = self.backoff.get_mut(need) else {
            return Ok(false);
        };
        if backoff.turns_to_skip > 0 {
            backoff.turns_to_skip -= 1;
            return Ok(false);
        }
        let Some(mut search) =
            Backtracker::new(cells, self.numbering.len(), need, Branching::Tightest)
        else {
            return Ok(false);
        };
        let mut nodes = BACKTRACK_NODES;
        let event = search.resume(self.kernel, &mut nodes);
        match event {
            Event::Found => return Err(self.found(search.placement())),
            Event::Exhausted => backoff.interval /= 2,
            Event::Paused => {
                backoff.interval = backoff.interval.saturating_mul(2) | 1;
                backoff.turns_to_skip = backoff.interval;
            }
        }
        self.race
            .spend((BACKTRACK_NODES - nodes + 2 * cells.len()) * NODE_WORK)?;
        Ok(event == Event::Exhausted)
    }

    /// The cells that the prices leave: none, if they prove that the queens do not fit.
    fn price<'c>(
        &mut self,
        mut cells: &'c mut [Cell],
        need: usize,
        prices: &mut Prices,
    ) -> Result<&'c mut [Cell], Halt> {
        let families = &self.numbering.families;
        let mut last_gap = f64::INFINITY;
        for _ in 0..MAX_VERDICTS {
            for _ in 0..ADJUSTMENTS_PER_VERDICT {
                prices.adjust(cells.iter().copied(), families, need);
            }
            let verdict = prices.judge(cells.iter().copied(), families, need);
            let passes = 4 * ADJUSTMENTS_PER_VERDICT + 8;
            self.race
                .spend(3 * passes * (cells.len() + self.numbering.len()))?;
            if verdict.is_proof() {
                return Ok(&mut []);
            }
            cells = retain(cells, |cell| !verdict.rules_out(cell));
            if verdict.gap() > PROMISING * last_gap {
                break;
            }
            last_gap = verdict.gap();
        }
        Ok(cells)
    }

    /// The family and id of the line to branch on; `None` if too few lines live.
    fn tightest_line(&mut self, cells: &[Cell], need: usize) -> Result<Option<(usize, u16)>, Halt> {
        self.race.spend(4 * (cells.len() + self.numbering.len()))?;
        let mut counts = vec![0u32; self.numbering.len()];
        for &id in cells.as_flattened() {
            counts[usize::from(id)] += 1;
        }
        let live = |family: usize| {
            self.numbering.families[family]
                .clone()
                .filter(|&id| counts[id] > 0)
        };
        let live_counts = [0, 1, 2, 3].map(|family| live(family).count());
        if live_counts.iter().any(|&count| count < need) {
            return Ok(None);
        }
        let penalty = |family: usize| SPARE_PENALTY * u32::from(live_counts[family] > need);
        let lines = [ROW, COLUMN]
            .into_iter()
            .flat_map(|family| live(family).map(move |id| (family, id)));
        let tightest = lines.min_by_key(|&(family, id)| counts[id] + penalty(family));
        Ok(tightest.map(|(family, id)| (family, id as u16)))
    }

    fn found(&self, rest: impl IntoIterator<Item = Cell>) -> Halt {
        let cells = self.path.iter().copied().chain(rest);
        Halt::Found(cells.map(|cell| self.numbering.square(cell)).collect())
    }
}
