//! The pairs of a set of diagonals and a set of antidiagonals that satisfy the
//! identities, less those that a [`Cut`] excludes: the *master problem*.

use std::iter::zip;

use super::cut::Cut;
use super::window::{LineSet, Window};
use crate::search::cells::LineId;
use crate::search::meter::Budget;
use crate::search::work;

/// A [`Cut`], in the form that is quickest to add up for a pair.
#[derive(Debug)]
struct Totals {
    /// Its total for the pair in which no line is flipped.
    unflipped: i64,
    /// For each of the two families, what each flip adds.
    gains: [Vec<i64>; 2],
}

impl Totals {
    #[inline]
    fn exclude(&self, pair: [LineSet; 2]) -> bool {
        let gain = |side: usize| -> i64 {
            let flips = pair[side].flipped();
            flips.map(|flip| self.gains[side][flip]).sum()
        };
        self.unflipped + gain(0) + gain(1) < 0
    }
}

#[derive(Debug)]
pub(in crate::search::oracle) struct PairTable {
    windows: [Window; 2],
    /// For each family, its sets in the order of their keys.
    sets: [Vec<LineSet>; 2],
    /// The places in `sets` of the next pair to look at.
    next: [usize; 2],
    /// The sets of antidiagonals before this place have keys too small for any pair still to come.
    first_partner: usize,
    /// The cut that last excluded a pair is tried first (*move to front*).
    cuts: Vec<Totals>,
}

impl PairTable {
    pub(super) fn new(windows: [Window; 2], mut sets: [Vec<LineSet>; 2]) -> Self {
        for sets in &mut sets {
            // The order of ties steers the search, and only a stable sort fixes it for good.
            sets.sort_by_key(|set| set.key);
        }
        Self {
            windows,
            sets,
            next: [0; 2],
            first_partner: 0,
            cuts: Vec::new(),
        }
    }

    /// Whether every pair has been given out or excluded.
    pub(in crate::search::oracle) fn is_exhausted(&self) -> bool {
        self.next[0] == self.sets[0].len()
    }

    /// The lines of the next pair that no cut excludes. `None` if there is no
    /// such pair, or if `turn` runs out first.
    pub(in crate::search::oracle) fn resume(&mut self, turn: &mut Budget) -> Option<Vec<LineId>> {
        while turn.left() > 0 {
            let pair = self.next_pair()?;
            let excluder = self.cuts.iter().position(|cut| cut.exclude(pair));
            let tried = 1 + excluder.unwrap_or(self.cuts.len());
            turn.spend((tried * work::PAIR) as u64);
            if excluder.is_none() {
                return Some(self.lines(pair).collect());
            }
            self.cuts[..tried].rotate_right(1);
        }
        None
    }

    pub(in crate::search::oracle) fn add(&mut self, cut: &Cut) {
        let gains = |window: &Window| window.gains(|line| cut.price(line));
        let totals = Totals {
            unflipped: cut.total(self.lines([LineSet::default(); 2])),
            gains: self.windows.each_ref().map(gains),
        };
        self.cuts.insert(0, totals);
    }

    fn lines(&self, pair: [LineSet; 2]) -> impl Iterator<Item = LineId> {
        zip(&self.windows, pair).flat_map(|(window, set)| window.lines(set))
    }

    /// Steps to the next two sets with equal keys, by a *merge join* of the two sorted lists.
    fn next_pair(&mut self) -> Option<[LineSet; 2]> {
        let [firsts, seconds] = &self.sets;
        loop {
            let first = *firsts.get(self.next[0])?;
            match seconds.get(self.next[1]) {
                Some(&second) if second.key <= first.key => {
                    self.next[1] += 1;
                    if second.key == first.key {
                        return Some([first, second]);
                    }
                    self.first_partner = self.next[1];
                }
                _ => self.next = [self.next[0] + 1, self.first_partner],
            }
        }
    }
}
