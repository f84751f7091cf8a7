//! Finds a completion that is rare, by *beam search*. It can say yes, but never no.
//!
//! Depth-first search stays below its early mistakes for ever. A beam goes down a level
//! at a time, and keeps only the positions that seem to have the most completions. If
//! they all die, it starts again with room for twice as many.

use std::rc::Rc;

use super::choose;
use super::demand::Demand;
use super::endgame;
use super::float::ln;
use super::prices::Prices;
use super::relaxation::Relaxation;
use super::subproblem::Subproblem;
use super::verdict::Verdict;
use crate::Square;
use crate::search::cells::{FreeCell, Numbering, clash};
use crate::search::meter::{Budget, Meter, Stop};
use crate::search::work;

/// With so few queens to go, backtracking is quicker than estimating.
const ENDGAME_QUEENS: usize = 20;
/// An endgame that takes more nodes than this is given up.
const ENDGAME_NODES: usize = 20_000;

/// The relaxation only has to rank positions, so it may be rough.
const ROUGH_TOLERANCE: f64 = 0.05;
/// A position starts from its parent's prices, so few of Newton's steps will do.
const STEPS: usize = 2;
const ROOT_STEPS: usize = 50;

/// The most cells and lines in the positions of one level, which bounds the memory.
const MAX_LEVEL_LEN: usize = 1 << 21;

#[derive(Clone)]
struct BeamPosition {
    queens: Vec<FreeCell>,
    demand: Demand,
    cells: Vec<FreeCell>,
    prices: Prices,
}

/// A position with one more queen, not yet looked at.
struct Candidate {
    parent: Rc<BeamPosition>,
    queen: FreeCell,
    /// The logarithm of the number of its completions, at a guess.
    promise: f64,
}

impl Candidate {
    fn position(self) -> Option<BeamPosition> {
        let Self { parent, queen, .. } = self;
        let cells = parent.cells.iter().copied();
        Some(BeamPosition {
            queens: [&parent.queens[..], &[queen]].concat(),
            demand: parent.demand.after(queen)?,
            cells: cells.filter(|&cell| !clash(cell, queen)).collect(),
            prices: parent.prices.clone(),
        })
    }
}

pub(super) struct Beam<'a> {
    numbering: &'a Numbering,
    meter: &'a Meter<'a>,
    root: BeamPosition,
    width: usize,
    max_width: usize,
    /// The most promising comes last.
    level: Vec<Candidate>,
    next_level: Vec<Candidate>,
    budget: Budget,
}

impl<'a> Beam<'a> {
    pub(super) fn new(root: &Subproblem, numbering: &'a Numbering, meter: &'a Meter) -> Self {
        Self {
            numbering,
            meter,
            root: BeamPosition {
                queens: Vec::new(),
                demand: root.demand.clone(),
                cells: root.cells.to_vec(),
                prices: Relaxation::first_prices(root),
            },
            width: 1,
            max_width: MAX_LEVEL_LEN / root.len().max(1),
            level: Vec::new(),
            next_level: Vec::new(),
            budget: Budget::default(),
        }
    }

    /// Searches until it has done `work` in all, or has failed at its greatest width.
    pub(super) fn resume(&mut self, work: u64) -> Result<Option<Vec<Square>>, Stop> {
        self.budget.raise_to(work);
        while self.budget.left() > 0
            && let Some(position) = self.next_position()
        {
            if let Some(cells) = self.expand(position)? {
                return Ok(Some(self.numbering.squares(&cells)));
            }
        }
        Ok(None)
    }

    fn next_position(&mut self) -> Option<BeamPosition> {
        if self.level.is_empty() {
            let mut best = std::mem::take(&mut self.next_level);
            best.sort_by(|a, b| b.promise.total_cmp(&a.promise));
            self.level.extend(best.into_iter().take(self.width).rev());
        }
        match self.level.pop() {
            Some(candidate) => candidate.position(),
            None if 2 * self.width > self.max_width => None,
            None => {
                self.width *= 2;
                Some(self.root.clone())
            }
        }
    }

    /// Completes `position`, or else offers its children to the next level.
    fn expand(&mut self, mut position: BeamPosition) -> Result<Option<Vec<FreeCell>>, Stop> {
        let mut node = Subproblem::new(position.demand.clone(), &mut position.cells);
        self.spend(work::BEAM_POSITION * node.len())?;
        if !node.propagate() {
            return Ok(None);
        }
        let need = node.demand.need;
        if need <= ENDGAME_QUEENS
            && let Some((verdict, work)) = endgame::backtrack(&node, ENDGAME_NODES)
        {
            self.spend(work)?;
            let Verdict::Fits(rest) = verdict else {
                return Ok(None);
            };
            return Ok(Some([position.queens, rest].concat()));
        }
        if need == 0 {
            return Ok(Some(position.queens));
        }

        let mut relaxation = Relaxation::new(&node, &position.prices);
        let is_root = position.queens.is_empty();
        let steps = 0..if is_root { ROOT_STEPS } else { STEPS };
        for work in steps.map_while(|_| relaxation.improve(ROUGH_TOLERANCE)) {
            self.spend(work)?;
        }
        relaxation.copy_prices_to(&mut position.prices);
        let log_count = relaxation.log_count(need);
        let branches = choose::branches(&node, &relaxation);
        position.demand = node.demand;
        let parent = Rc::new(position);
        // A cell's load is the share of the completions that have a queen on it.
        let candidates = branches.cells.into_iter().map(|(queen, load)| Candidate {
            parent: Rc::clone(&parent),
            queen,
            promise: log_count + ln(load),
        });
        self.next_level.extend(candidates);
        Ok(None)
    }

    fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.budget.spend(work as u64);
        self.meter.spend(work)
    }
}
