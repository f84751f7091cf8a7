//! Finds a completion that is rare, by *beam search*. It can say yes, but never no.
//!
//! Depth-first search stays below its early mistakes for ever. A beam goes down a level
//! at a time, and keeps only the positions that seem to have the most completions. If
//! they all die, it starts again with room for twice as many.

use std::collections::VecDeque;
use std::sync::Arc;

use super::float::ln;
use super::prices::Prices;
use super::relaxation::Relaxation;
use super::subproblem::Subproblem;
use super::verdict::Verdict;
use super::{choose, endgame};
use crate::search::cells::FreeCell;
use crate::search::meter::{Meter, Stop};
use crate::search::work;

/// With so few queens to go, backtracking is quicker than estimating.
const ENDGAME_QUEENS: usize = 20;
/// An endgame that takes more nodes than this is given up.
const ENDGAME_NODES: usize = 20_000;

/// The relaxation only has to rank positions, so it may be rough.
const ROUGH_TOLERANCE: f32 = 0.05;
/// A position starts from its parent's prices, so few of Newton's steps will do.
const STEPS: usize = 2;
const ROOT_STEPS: usize = 50;

/// A candidate whose promise is below this is dropped, however much room there is.
const LEAST_PROMISE: f64 = -15.0;

/// The most cells and lines in the positions of one level, which bounds the memory.
const MAX_LEVEL_LEN: usize = 1 << 21;

#[derive(Clone, Debug)]
struct BeamPosition {
    problem: Subproblem,
    prices: Prices,
}

/// A child of a position, which has not been made yet.
#[derive(Debug)]
struct Candidate {
    parent: Arc<BeamPosition>,
    queen: FreeCell,
    /// The logarithm of the number of its completions, at a guess.
    promise: f64,
}

enum Expansion {
    Completion(Vec<FreeCell>),
    Children(Vec<Candidate>),
}

#[derive(Debug)]
pub(super) struct Beam {
    root: BeamPosition,
    width: usize,
    /// Whether a level of this pass has had more candidates than room. If not, a wider pass
    /// would be the same.
    was_crowded: bool,
    /// The candidates of this level that are still to be expanded, the most promising first.
    level: VecDeque<Candidate>,
    next_level: Vec<Candidate>,
}

impl Beam {
    pub(super) fn new(root: Subproblem) -> Self {
        Self {
            root: BeamPosition {
                prices: Relaxation::first_prices(&root),
                problem: root,
            },
            width: 1,
            was_crowded: true,
            level: VecDeque::new(),
            next_level: Vec::new(),
        }
    }

    /// Searches on for about `work`, unless it has failed at the greatest width that helps.
    pub(super) fn resume(&mut self, work: u64, meter: &Meter) -> Result<Verdict, Stop> {
        let end = meter.spent() + work;
        while meter.spent() < end {
            if self.level.is_empty() {
                let mut best = std::mem::take(&mut self.next_level);
                best.sort_by(|a, b| b.promise.total_cmp(&a.promise));
                self.was_crowded |= best.len() > self.width;
                self.level.extend(best.into_iter().take(self.width));
            }
            let expansion = if let Some(candidate) = self.level.pop_front() {
                candidate.expand(meter)?
            } else if self.can_widen() {
                self.width *= 2;
                self.was_crowded = false;
                self.root.clone().expand(ROOT_STEPS, meter)?
            } else {
                break;
            };
            match expansion {
                Expansion::Completion(queens) => return Ok(Verdict::Fits(queens)),
                Expansion::Children(children) => self.next_level.extend(children),
            }
        }
        Ok(Verdict::Open)
    }

    /// Whether a pass of twice the width would see more, and fit in memory.
    fn can_widen(&self) -> bool {
        self.was_crowded && 2 * self.width * self.root.problem.len() <= MAX_LEVEL_LEN
    }
}

impl Candidate {
    fn expand(self, meter: &Meter) -> Result<Expansion, Stop> {
        let Some(problem) = self.parent.problem.child(self.queen) else {
            return Ok(Expansion::Children(Vec::new()));
        };
        let prices = self.parent.prices.clone();
        BeamPosition { problem, prices }.expand(STEPS, meter)
    }
}

impl BeamPosition {
    /// Settles the position, or lists its children. It takes at most `steps` of Newton's steps.
    fn expand(mut self, steps: usize, meter: &Meter) -> Result<Expansion, Stop> {
        let dead_end = Expansion::Children(Vec::new());
        let problem = &mut self.problem;
        meter.spend(work::TALLY * problem.len())?;
        if !problem.propagate(meter)? {
            return Ok(dead_end);
        }
        let need = problem.demand.need;
        if need == 0 {
            return Ok(Expansion::Completion(self.problem.queens));
        }
        if need <= ENDGAME_QUEENS {
            match endgame::backtrack(problem, ENDGAME_NODES, meter)? {
                Some(Verdict::Fits(queens)) => return Ok(Expansion::Completion(queens)),
                Some(_) => return Ok(dead_end),
                None => {}
            }
        }

        let mut relaxation = Relaxation::new(problem, &self.prices, meter)?;
        for _ in 0..steps {
            if !relaxation.improve(ROUGH_TOLERANCE, meter)? {
                break;
            }
        }
        self.prices = relaxation.prices();
        let log_count = relaxation.log_count(need);
        let branches = choose::cells(problem, &relaxation, |_| 0.0, meter)?;
        let parent = Arc::new(self);
        // A cell's load is the share of the completions that have a queen on it.
        let children = branches.into_iter().map(|(queen, load)| Candidate {
            parent: Arc::clone(&parent),
            queen,
            promise: log_count + f64::from(ln(load)),
        });
        Ok(Expansion::Children(
            children
                .filter(|child| child.promise > LEAST_PROMISE)
                .collect(),
        ))
    }
}
