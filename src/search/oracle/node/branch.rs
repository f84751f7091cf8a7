//! Splits a node that its arguments leave open: at the root on a
//! [quadrant](crate::search::oracle::quadrant), and elsewhere on a line that it
//! [chooses](crate::search::oracle::choose).
//!
//! A node shares a long turn between two children, which may share it again. That is what
//! gives the threads their work, and it is decided by work alone.

use std::collections::VecDeque;

use super::{AllowedCells, Depth, Guide, Node, Stage};
use crate::search::cells::FreeCell;
use crate::search::meter::{Meter, Stop};
use crate::search::oracle::demand::{Demand, Quota};
use crate::search::oracle::verdict::Verdict;
use crate::search::work;

/// A turn is shared if it is this long, and the children have already taken this much.
/// Before that, the first child may well settle the node.
const SHARED_TURN: u64 = 4_000_000;
const SHARED_AFTER: u64 = 10_000_000;

/// A node with more cells than this is *shelved*: it drops them while its child is searched,
/// since a list for each level of a large board would not fit in memory.
const MAX_KEPT_CELLS: usize = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Branch {
    Queen(FreeCell),
    Quota(Quota),
}

#[derive(Debug)]
struct Child {
    branch: Branch,
    node: Node,
}

#[derive(Debug, Default)]
pub(super) struct Branches {
    untried: VecDeque<Branch>,
    /// The branches that have been begun. Some may be left from an earlier plan.
    children: Vec<Child>,
    /// The cells on which a queen has been refuted.
    refuted: Vec<FreeCell>,
    /// Whether the branches are quotas. Those cover every placement between them, so the node
    /// makes no new plan, and is refuted once they all are.
    are_quotas: bool,
}

impl Branches {
    /// Plans to try `queens` in order, and drops any child whose queen is not among `cells`.
    pub(super) fn plan_queens(&mut self, queens: Vec<FreeCell>, cells: &[FreeCell]) {
        self.children
            .retain(|child| matches!(child.branch, Branch::Queen(queen) if cells.contains(&queen)));
        let is_new = |&branch: &Branch| self.children.iter().all(|child| child.branch != branch);
        self.untried = queens
            .into_iter()
            .map(Branch::Queen)
            .filter(is_new)
            .collect();
    }

    pub(super) fn plan_quotas(&mut self, quotas: Vec<Quota>) {
        *self = Self {
            untried: quotas.into_iter().map(Branch::Quota).collect(),
            are_quotas: true,
            ..Self::default()
        };
    }
}

impl Node {
    /// Gives the children a turn of about `work`.
    pub(super) fn branch(
        &mut self,
        mut work: u64,
        allowed: &AllowedCells,
        meter: &Meter,
    ) -> Result<Verdict, Stop> {
        let are_quotas = self.branches.are_quotas;
        if !are_quotas {
            work = work.min(self.effort.patience());
        }
        let is_large = self.problem.cells().len() > MAX_KEPT_CELLS;
        let is_shared = work >= SHARED_TURN && self.effort.work_below() >= SHARED_AFTER;
        let width = if is_shared && !is_large { 2 } else { 1 };
        self.begin_children(width, meter)?;
        if self.branches.children.is_empty() {
            // Every queen on the chosen line is refuted. Counting will tell if it may stay empty.
            return Ok(if are_quotas {
                Verdict::Refuted
            } else {
                Verdict::Narrowed
            });
        }
        if is_large && !are_quotas {
            self.problem.set_cells(Vec::new());
            self.guide = Guide::default();
            self.stage = Stage::Shelved;
            return Ok(Verdict::Open);
        }
        self.resume_children(width, work, allowed, meter)
    }

    /// Shares `work` among the first `width` children, and drops those that are refuted.
    fn resume_children(
        &mut self,
        width: usize,
        work: u64,
        allowed: &AllowedCells,
        meter: &Meter,
    ) -> Result<Verdict, Stop> {
        let before = meter.spent();
        let running: Vec<&mut Child> = self.branches.children.iter_mut().take(width).collect();
        let share = work / running.len() as u64;
        let verdicts = meter.side_by_side(running, work, |child, meter| {
            child.node.resume(share, allowed, meter)
        })?;
        let mut has_child_ended = false;
        // The verdicts are read from the last, so that dropping a child shifts no unread one.
        for (index, verdict) in verdicts.into_iter().enumerate().rev() {
            let child = &mut self.branches.children[index].node;
            self.effort.learn_from(&child.effort);
            self.guide.failures.learn_from(&mut child.guide.failures);
            match verdict {
                Verdict::Fits(queens) => return Ok(Verdict::Fits(queens)),
                Verdict::Refuted => {
                    self.drop_refuted_child(index);
                    has_child_ended = true;
                }
                Verdict::Narrowed | Verdict::Open => {}
            }
        }
        let has_risen = self
            .effort
            .rises_after(meter.spent() - before, has_child_ended);
        Ok(if has_risen && !self.branches.are_quotas {
            Verdict::Narrowed
        } else {
            Verdict::Open
        })
    }

    /// Begins untried branches, until `wanted` are under way or none is left.
    fn begin_children(&mut self, wanted: usize, meter: &Meter) -> Result<(), Stop> {
        while self.branches.children.len() < wanted
            && let Some(branch) = self.branches.untried.pop_front()
        {
            meter.spend(work::TALLY * self.problem.len())?;
            let problem = match branch {
                Branch::Queen(queen) => self.problem.child(queen),
                Branch::Quota(quota) => Some(self.problem.with_demand(Demand {
                    quota,
                    ..self.problem.demand.clone()
                })),
            };
            match problem {
                Some(problem) => {
                    let node = Self::new(problem, self.guide.for_child(), Depth::Below);
                    self.branches.children.push(Child { branch, node });
                }
                None => self.strike(branch),
            }
        }
        Ok(())
    }

    /// Removes a child, and counts a failure if it was refuted with no branching of its own.
    fn drop_refuted_child(&mut self, index: usize) {
        let Child { branch, node } = self.branches.children.remove(index);
        if let Branch::Queen(queen) = branch
            && node.effort.work_below() == 0
        {
            self.guide.failures.note(queen);
        }
        self.strike(branch);
    }

    /// Rules out the cell of a refuted branch.
    fn strike(&mut self, branch: Branch) {
        if let Branch::Queen(queen) = branch {
            self.problem.retain(|cell| cell != queen);
            self.branches.refuted.push(queen);
        }
    }

    /// Places `queen`, the last cell of a required line, by replacing this node with that child.
    /// If the child has been begun, its work is kept.
    pub(super) fn force(&mut self, queen: FreeCell) -> Verdict {
        let guide = std::mem::take(&mut self.guide);
        let mut children = std::mem::take(&mut self.branches.children).into_iter();
        if let Some(begun) = children.find(|child| child.branch == Branch::Queen(queen)) {
            // A shelved node would argue with no cells, and so be refuted wrongly. But only a
            // large node has a large child, and that node is shelved too, and does not argue.
            assert!(
                !matches!(begun.node.stage, Stage::Shelved),
                "a shelved child cannot take its parent's place"
            );
            *self = Self {
                guide,
                ..begun.node
            };
            return Verdict::Narrowed;
        }
        let Some(problem) = self.problem.child(queen) else {
            return Verdict::Refuted;
        };
        *self = Self::new(problem, guide, self.depth);
        Verdict::Narrowed
    }

    /// Gives the child of a shelved node a turn. Once the child is refuted, the node gets its
    /// cells back from `allowed`. That brings back some that were ruled out, which does no harm.
    pub(super) fn wait_for_child(
        &mut self,
        work: u64,
        allowed: &AllowedCells,
        meter: &Meter,
    ) -> Result<Verdict, Stop> {
        let before = meter.spent();
        let child = &mut self.branches.children[0].node;
        let verdict = child.resume(work, allowed, meter)?;
        let is_refuted = matches!(verdict, Verdict::Refuted);
        self.effort.rises_after(meter.spent() - before, is_refuted);
        if !is_refuted {
            return Ok(verdict);
        }
        self.guide = std::mem::take(&mut child.guide);
        self.drop_refuted_child(0);
        meter.spend(work::JUDGE * allowed.cells.len())?;
        let demand = &self.problem.demand;
        let refuted = &self.branches.refuted;
        let cells = allowed.cells.iter().copied();
        let cells = cells.filter(|cell| demand.leaves_free(*cell) && !refuted.contains(cell));
        self.problem.set_cells(cells.collect());
        Ok(Verdict::Narrowed)
    }
}
