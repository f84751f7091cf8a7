//! How many steps depth-first search would take, without taking them.
//!
//! The walk ends on the board that [`Zipper::auto`] finds. On its way it has entered
//! each earlier sibling of each node on that path, and walked everything below it,
//! since nothing there has enough queens. Call such a sibling a *dead end*:
//!
//! ```text
//!            start
//!           /  |  \
//!          x   x   o             steps = the nodes o on the path
//!         /\  /\  / \                  + all nodes in the subtrees x
//!                x   o
//!               /\    \
//!                      o  found
//! ```
//!
//! The order of the choices makes no difference to the size of a whole subtree, so
//! nothing there need be sorted. In a row tree, [`row_tree`] counts its nodes with bit
//! masks. In the tree of squares it holds each set of k further queens once for each of
//! the k! ways to place them in turn. So it is enough to count sets, and [`sweep`] does
//! that for many dead ends at once.
//!
//! A walk that finds nothing is the same sum, with the start as its dead end.

mod elimination;
mod graph;
mod row_tree;
mod sweep;

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use self::row_tree::RowNode;
use super::Effort;
use super::cells::free_squares;
use crate::limits::MAX_COST_ROWS;
use crate::tree::Lent;
use crate::{Board, Error, Heuristic, Square, Watch, Zipper};

/// The dead ends of so many walks are held and counted together.
const WALKS_PER_BATCH: usize = 16;

/// What a walk of the tree comes to. See [`Zipper::cost`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cost {
    /// Its length. Each step places one queen, after taking back any number.
    pub steps: u128,
    /// Whether it ends on a board with enough queens, and not for lack of nodes.
    pub found: bool,
}

impl<H: Heuristic> Zipper<H> {
    /// The steps that depth-first search takes from here to the first node with at
    /// least `queens` queens, or to the last node below this one if there is none.
    ///
    /// It works on the threads of the current [`rayon`] pool. The time it takes grows
    /// with the empty rows of the walk's dead ends, and not with the size of the board.
    ///
    /// ```
    /// use hsqueens::{Board, Branching, Choice, Order, Watch, Zipper};
    ///
    /// let (board, watch) = (Board::new(12)?, Watch::default());
    /// let tight_columns_first = |choice: Choice| choice.free_in_column;
    /// for &branching in Branching::ALL {
    ///     let mine = Zipper::with_heuristic(board.clone(), tight_columns_first);
    ///     let mine = mine.with_branching(branching).cost(12, &watch)?;
    ///     let most = Zipper::new(board.clone(), Order::Most);
    ///     let most = most.with_branching(branching).cost(12, &watch)?;
    ///     println!("{branching}: mine {}, most {}", mine.steps, most.steps);
    /// }
    /// # Ok::<(), hsqueens::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooManyEmptyRows`] above 20, or in a row tree above 32;
    /// [`Error::Cancelled`], [`Error::TimedOut`] or [`Error::UnsteadyKey`].
    pub fn cost(&self, queens: usize, watch: &Watch) -> Result<Cost, Error> {
        Ok(costs_from(std::slice::from_ref(self), queens, watch)?[0])
    }
}

/// The [cost](Zipper::cost) of a walk from `board` in the tree of squares.
///
/// ```
/// use hsqueens::{Board, Order, Watch, search};
///
/// let cost = search::cost(&Board::new(12)?, &Order::Fewest, 12, &Watch::default())?;
/// assert_eq!((cost.steps, cost.found), (20_853_440, true));
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// Those of [`Zipper::cost`].
pub fn cost(
    board: &Board,
    heuristic: &impl Heuristic,
    queens: usize,
    watch: &Watch,
) -> Result<Cost, Error> {
    Zipper::with_heuristic(board.clone(), Lent(heuristic)).cost(queens, watch)
}

/// The [`cost`] in each of `heuristics`. A dead end that they share is counted once.
///
/// ```
/// use hsqueens::{Board, Order, Watch, search};
///
/// let costs = search::costs(&Board::new(8)?, Order::ALL, 8, &Watch::default())?;
/// let steps: Vec<u128> = costs.iter().map(|cost| cost.steps).collect();
/// assert_eq!(steps[..4], [917, 67, 25_943, 14_313]);
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// Those of [`Zipper::cost`].
pub fn costs(
    board: &Board,
    heuristics: &[impl Heuristic],
    queens: usize,
    watch: &Watch,
) -> Result<Vec<Cost>, Error> {
    board.check_empty_rows(MAX_COST_ROWS)?;
    let start = |heuristic| Zipper::with_heuristic(board.clone(), Lent(heuristic));
    let starts: Vec<_> = heuristics.iter().map(start).collect();
    costs_from(&starts, queens, watch)
}

/// The [cost](Zipper::cost) from each of `starts`, each in its own tree. That is quicker
/// than one at a time, since walks that are near in the list share their work.
///
/// # Errors
/// Those of [`Zipper::cost`].
pub fn costs_from(
    starts: &[Zipper<impl Heuristic>],
    queens: usize,
    watch: &Watch,
) -> Result<Vec<Cost>, Error> {
    starts.iter().try_for_each(check_limit)?;
    let mut costs = Vec::new();
    for batch in starts.chunks(WALKS_PER_BATCH) {
        costs.extend(batch_costs(batch, queens, watch)?);
    }
    Ok(costs)
}

pub(super) fn check_limit(start: &Zipper<impl Heuristic>) -> Result<(), Error> {
    let limit = if start.branching().is_by_rows() {
        row_tree::MAX_ROWS
    } else {
        MAX_COST_ROWS
    };
    start.board().check_empty_rows(limit)
}

fn batch_costs(
    starts: &[Zipper<impl Heuristic>],
    queens: usize,
    watch: &Watch,
) -> Result<Vec<Cost>, Error> {
    let mut paths = Vec::new();
    let mut dead_ends = Vec::new();
    for start in starts {
        let mut end = start.copy();
        if end.auto(queens, Effort::Exact, watch)?.is_some() {
            let path = end.board().queens()[start.board().queens().len()..].to_vec();
            dead_ends.push(dead_ends_beside(start, &path, watch)?);
            paths.push(Some(path));
        } else {
            dead_ends.push(vec![DeadEnd::at(start)]);
            paths.push(None);
        }
    }
    let cost = |(path, wasted): (Option<Vec<Square>>, u128)| match path {
        Some(path) => Cost {
            steps: wasted + path.len() as u128,
            found: true,
        },
        // It takes no step to reach the start.
        None => Cost {
            steps: wasted - 1,
            found: false,
        },
    };
    let wasted = nodes_by_walk(dead_ends, watch)?;
    Ok(paths.into_iter().zip(wasted).map(cost).collect())
}

/// A node whose subtree is walked whole, as all that shapes that subtree.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum DeadEnd {
    /// In the tree of squares, its free squares.
    Squares(Vec<Square>),
    Rows(RowNode),
}

impl DeadEnd {
    pub(super) fn at(node: &Zipper<impl Heuristic>) -> Self {
        if node.branching().is_by_rows() {
            Self::Rows(RowNode::new(node.board(), node.branching()))
        } else {
            Self::Squares(free_squares(node.board()).collect())
        }
    }
}

/// The earlier siblings of each node on `path`.
fn dead_ends_beside(
    start: &Zipper<impl Heuristic>,
    path: &[Square],
    watch: &Watch,
) -> Result<Vec<DeadEnd>, Error> {
    let mut dead_ends = Vec::new();
    let mut node = start.copy();
    for &queen in path {
        let choices = node.watched_choices(watch)?;
        for sibling in choices.take_while(|&choice| choice != queen) {
            node.place(sibling)?;
            dead_ends.push(DeadEnd::at(&node));
            node.up(1)?;
        }
        node.place(queen)?;
    }
    Ok(dead_ends)
}

/// The nodes at and below `dead_ends`, in all.
pub(super) fn nodes(dead_ends: Vec<DeadEnd>, watch: &Watch) -> Result<u128, Error> {
    Ok(nodes_by_walk(vec![dead_ends], watch)?[0])
}

/// The same for the dead ends of each of several walks. One that they share is counted once.
fn nodes_by_walk(dead_ends: Vec<Vec<DeadEnd>>, watch: &Watch) -> Result<Vec<u128>, Error> {
    let mut nodes = vec![0; dead_ends.len()];
    // A walk is named each time that it meets the dead end.
    let mut met_by: HashMap<DeadEnd, Vec<usize>> = HashMap::new();
    for (walk, dead_ends) in dead_ends.into_iter().enumerate() {
        for dead_end in dead_ends {
            met_by.entry(dead_end).or_default().push(walk);
        }
    }

    // Dead ends that the same walks meet need only their total.
    let mut in_squares: BTreeMap<Vec<usize>, Vec<Vec<Square>>> = BTreeMap::new();
    let mut in_rows: BTreeMap<Vec<usize>, Vec<RowNode>> = BTreeMap::new();
    for (dead_end, walks) in met_by {
        match dead_end {
            DeadEnd::Squares(free) => in_squares.entry(walks).or_default().push(free),
            DeadEnd::Rows(node) => in_rows.entry(walks).or_default().push(node),
        }
    }
    let mut add = |groups: Vec<Vec<usize>>, totals: Vec<u128>| {
        for (walks, total) in groups.into_iter().zip(totals) {
            for walk in walks {
                nodes[walk] += total;
            }
        }
    };
    let (walks, groups): (Vec<_>, Vec<_>) = in_rows.into_iter().unzip();
    add(walks, row_tree::nodes(&groups, watch)?);
    let (walks, groups): (Vec<_>, Vec<_>) = in_squares.into_iter().unzip();
    add(walks, sweep::nodes(size_holding(&groups), &groups, watch)?);
    Ok(nodes)
}

/// The size of the least board that has all these squares.
fn size_holding(groups: &[Vec<Vec<Square>>]) -> usize {
    let squares = groups.iter().flatten().flatten();
    let reach = squares.map(|square| square.column.max(square.row)).max();
    reach.unwrap_or(1)
}
