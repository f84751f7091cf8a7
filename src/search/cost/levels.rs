//! The whole tree below a node, level by level.

use serde::{Deserialize, Serialize};

use super::profile::orders_of_placing;
use super::row_tree::{self, RowNode};
use super::sweep;
use crate::limits::{MAX_LEVELS_ROWS, MAX_ROW_TREE_ROWS};
use crate::{Board, Branching, Error, Watch};

/// The nodes of a tree that have one number of queens. See [`levels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Level {
    /// The queens on each of their boards.
    pub queens: usize,
    /// How many such nodes there are.
    pub nodes: u128,
    /// How many different boards they hold. In a row tree that is one for each node.
    pub boards: u128,
}

/// The whole tree below `board`: a level for each number of queens from its own to the size.
///
/// No order of the choices changes it. It works on the threads of the current [`rayon`] pool.
///
/// ```
/// use hsqueens::{Board, Branching, Watch, search};
///
/// let levels = search::levels(&Board::new(8)?, Branching::Rows, &Watch::default())?;
/// let nodes: Vec<u128> = levels.iter().map(|level| level.nodes).collect();
/// assert_eq!(nodes, [1, 8, 42, 140, 344, 568, 550, 312, 92]);
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// [`Error::TooManyEmptyRows`] above 14, or in a row tree above 32; [`Error::Cancelled`] or
/// [`Error::TimedOut`].
pub fn levels(board: &Board, branching: Branching, watch: &Watch) -> Result<Vec<Level>, Error> {
    let profile = if branching.is_by_rows() {
        board.check_empty_rows(MAX_ROW_TREE_ROWS)?;
        row_tree::profiles(&[vec![&RowNode::new(board, branching)]], watch)?[0]
    } else {
        board.check_empty_rows(MAX_LEVELS_ROWS)?;
        let root = board.free_squares().collect();
        sweep::profiles(board.size(), &[vec![root]], watch)?[0]
    };
    let level = |added: usize| {
        let boards = profile.0[added];
        let repeats = if branching.is_by_rows() {
            1
        } else {
            orders_of_placing(added)
        };
        Level {
            queens: board.queens().len() + added,
            nodes: boards * repeats,
            boards,
        }
    };
    Ok((0..=board.empty_row_count()).map(level).collect())
}
