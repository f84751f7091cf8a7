//! Every way to flip lines that keeps their number and adds a given amount to their sum.
//!
//! It is *dynamic programming* over (number, sum), one line at a time, keeping the
//! least excess with which each state can be reached. The ways of reaching a state are
//! shared in a *zero-suppressed decision diagram*, so listing them meets no dead end.

use crate::search::meter::{Meter, Stop};
use crate::search::work;

#[derive(Clone, Copy, Debug)]
pub(super) struct Flip {
    /// 1 adds the line to the set, and −1 takes it out.
    pub(super) sign: i64,
    /// The line's coordinate.
    pub(super) value: i64,
    /// What the flip adds to a set's excess. It is never negative.
    pub(super) excess: i64,
}

/// Some flips of a list, as a bit for each index. A table may hold a million of these.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FlipSet(u128);

impl FlipSet {
    /// The length of the longest list.
    const CAPACITY: usize = u128::BITS as usize;

    fn with(self, index: u32) -> Self {
        Self(self.0 | (1 << index))
    }

    /// The indices in the set, from the lowest.
    #[inline]
    pub(super) fn indices(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros() as usize;
            // Subtracting 1 clears the lowest bit that is set, and changes none above it.
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

/// Some flips, and what they change in all.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flips {
    pub(super) set: FlipSet,
    pub(super) excess: i64,
    /// The odd lines that they add, less those that they take out.
    pub(super) odd: i64,
}

/// The ways to reach one state: those of `without`, and those of `with` followed by `flip`.
#[derive(Clone, Copy, Debug)]
struct DiagramNode {
    flip: u32,
    with: u32,
    without: u32,
    least_excess: i32,
}

/// The node with no ways, and the node whose one way is to flip nothing.
const NEVER: u32 = 0;
const START: u32 = 1;

/// A state packs a change in the number of lines and one in their sum as `number * NUMBER + sum`.
/// No sum comes near this, so different states never get the same value.
const NUMBER: i64 = 1 << 32;

/// The ways within all of the spare slack are mostly more than `TRIAL_GROWTH` times
/// those within this percentage of it.
const TRIAL_PERCENT: i64 = 60;
const TRIAL_GROWTH: u64 = 16;

#[derive(Debug)]
pub(super) struct Diagram {
    flips: Vec<Flip>,
    nodes: Vec<DiagramNode>,
    root: u32,
}

impl Diagram {
    /// The ways to add `sum` with an excess of at most `slack`, from `flips` that come
    /// cheapest first. `None` if they are too many to hold.
    pub(super) fn new(
        flips: Vec<Flip>,
        sum: i64,
        slack: i64,
        meter: &Meter,
    ) -> Result<Option<Self>, Stop> {
        let affordable = flips.partition_point(|flip| flip.excess <= slack);
        if slack >= i32::MAX.into() || affordable > FlipSet::CAPACITY {
            return Ok(None);
        }
        let leaf = |least_excess| DiagramNode {
            flip: 0,
            with: NEVER,
            without: NEVER,
            least_excess,
        };
        let mut nodes = vec![leaf(i32::MAX), leaf(0)];
        // Each state reached, in order, with its node.
        let mut layer = vec![(0, START)];
        // Few dear flips fit in the slack, so taking them first keeps the layers small.
        for (index, flip) in flips[..affordable].iter().enumerate().rev() {
            meter.spend(layer.len() * work::STATE)?;
            let mut next = Vec::with_capacity(2 * layer.len());
            let mut unflipped = layer.iter().copied().peekable();
            for &(from, with) in &layer {
                let excess = i64::from(nodes[with as usize].least_excess) + flip.excess;
                if excess > slack {
                    continue;
                }
                let state = from + flip.sign * (NUMBER + flip.value);
                while let Some(earlier) = unflipped.next_if(|&(other, _)| other < state) {
                    next.push(earlier);
                }
                let without = unflipped
                    .next_if(|&(other, _)| other == state)
                    .map_or(NEVER, |(_, node)| node);
                let least_excess = nodes[without as usize].least_excess.min(excess as i32);
                next.push((state, nodes.len() as u32));
                nodes.push(DiagramNode {
                    flip: index as u32,
                    with,
                    without,
                    least_excess,
                });
            }
            next.extend(unflipped);
            layer = next;
        }
        let root = layer
            .iter()
            .find(|&&(state, _)| state == sum)
            .map_or(NEVER, |&(_, node)| node);
        Ok(Some(Self { flips, nodes, root }))
    }

    /// The least excess of any way. If there is no way, it is more than any slack.
    pub(super) fn least_excess(&self) -> i64 {
        self.nodes[self.root as usize].least_excess.into()
    }

    /// Whether the ways within `slack` look too many for the budget of `meter`. They grow so
    /// fast with the slack that a count within a part of it tells, at a fraction of the cost.
    pub(super) fn is_too_rich(&self, slack: i64, meter: &Meter) -> Result<bool, Stop> {
        let spare = (slack - self.least_excess()).max(0);
        let part = slack - spare * (100 - TRIAL_PERCENT) / 100;
        let work = meter.budget().left() / TRIAL_GROWTH;
        let count = meter.within(work, || self.for_each(part, meter, &mut |_| {}))?;
        Ok(count.is_none())
    }

    /// Shows `visit` each way with an excess of at most `slack`.
    pub(super) fn for_each(
        &self,
        slack: i64,
        meter: &Meter,
        visit: &mut impl FnMut(Flips),
    ) -> Result<(), Stop> {
        let mut pending = vec![(self.root, Flips::default())];
        while let Some((mut index, later)) = pending.pop() {
            loop {
                let node = self.nodes[index as usize];
                if later.excess + i64::from(node.least_excess) > slack {
                    break;
                }
                if index == START {
                    meter.spend(work::SET)?;
                    visit(later);
                    break;
                }
                let flip = self.flips[node.flip as usize];
                let excess = later.excess + flip.excess;
                if excess + i64::from(self.nodes[node.with as usize].least_excess) <= slack {
                    let set = later.set.with(node.flip);
                    let odd = later.odd + flip.sign * flip.value.rem_euclid(2);
                    pending.push((node.with, Flips { set, excess, odd }));
                }
                index = node.without;
            }
        }
        Ok(())
    }
}
