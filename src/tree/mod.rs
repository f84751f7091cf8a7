//! The search tree, in five steps: [`select`], [`expand`], [`prune`], [`infer`] and [`order`].
//!
//! A node is a [`Board`], and the tree is never stored: a node's choices are
//! worked out when someone asks. A [`Branching`] or a user's [`Rule`] says which squares
//! they are, and a [`Heuristic`] sorts them. [`large`] gives the same list on boards where
//! sorting it all would take too long, and [`watched`] where it must be possible to stop.

mod branching;
mod choices;
mod consistency;
mod free_counts;
mod heuristic;
mod large;
mod rule;
mod shuffled;
mod watched;

pub use branching::Branching;
pub use choices::Choices;
pub(crate) use consistency::{Inference, MOST_ATTACKED_IN_A_ROW};
pub(crate) use free_counts::FreeCounts;
pub(crate) use heuristic::Lent;
pub use heuristic::{Choice, Heuristic, Order};
pub(crate) use rule::Rule;
pub use shuffled::Shuffled;

use crate::{Board, Square};

/// All that sets one tree apart from another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tree<H> {
    pub(crate) branching: Branching,
    /// If there is one, it does the selecting and expanding, and `branching` is `Squares`.
    pub(crate) rule: Option<Rule>,
    pub(crate) heuristic: H,
}

/// The choices of the node `board`, whose free squares `free` has counted.
fn list(tree: &Tree<impl Heuristic>, board: &Board, free: &FreeCounts) -> Vec<Square> {
    let mut squares = unsorted(tree, board, free);
    order(&mut squares, board, free, &tree.heuristic);
    squares
}

/// The same choices by column and row, before the heuristic has its say.
fn unsorted<H>(tree: &Tree<H>, board: &Board, free: &FreeCounts) -> Vec<Square> {
    let mut squares = match &tree.rule {
        Some(rule) => rule.squares(board),
        None => expand(board, &select(tree.branching, board, free)),
    };
    prune(&mut squares, board);
    if tree.branching == Branching::Mac {
        infer(&mut squares, board, free);
    }
    squares
}

/// Select: the rows in which the next queen may go.
pub(crate) fn select(branching: Branching, board: &Board, free: &FreeCounts) -> Vec<usize> {
    let mut rows = board.empty_rows();
    match branching {
        // The tree of the Haskell hsQueens: any row at all.
        Branching::Squares => {}
        // Backtracking, with arc consistency or without: the topmost.
        Branching::Rows | Branching::Mac => rows.truncate(1),
        // Forward checking: the topmost, but give up as soon as any row has run out.
        Branching::Forward => {
            if rows.iter().any(|&row| free.in_row(row) == 0) {
                rows.clear();
            }
            rows.truncate(1);
        }
        // Minimum remaining values: the row that is nearest to running out.
        Branching::Mrv => {
            let tightest = rows.iter().copied().min_by_key(|&row| free.in_row(row));
            rows.retain(|&row| Some(row) == tightest);
        }
    }
    rows
}

/// Expand: it might go wherever an empty column crosses one of those rows.
fn expand(board: &Board, rows: &[usize]) -> Vec<Square> {
    let columns = board.empty_columns();
    let mut squares = Vec::with_capacity(columns.len() * rows.len());
    for column in columns {
        squares.extend(rows.iter().map(|&row| Square { column, row }));
    }
    squares
}

/// Prune: but not on a square that a queen attacks.
fn prune(squares: &mut Vec<Square>, board: &Board) {
    squares.retain(|&square| board.is_free(square));
}

/// Infer: nor on one that arc consistency strikes, and nowhere if that empties a row.
fn infer(squares: &mut Vec<Square>, board: &Board, free: &FreeCounts) {
    let inference = Inference::new(board, free);
    squares.retain(|square| !inference.has_run_out && !inference.struck.contains(square));
}

/// Order: and the least key comes first. The sort is stable, so ties stay as expanded.
fn order(squares: &mut [Square], board: &Board, free: &FreeCounts, heuristic: &impl Heuristic) {
    squares.sort_by_cached_key(|&square| heuristic.key(Choice::new(board, free, square)));
}
