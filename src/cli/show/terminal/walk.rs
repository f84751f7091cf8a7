//! The path of a depth-first walk, a level on each line.

use hsqueens::{DepthFirst, Fork, Square, Watch, Zipper, search};

use crate::cli::run::{Sorting, State};
use crate::cli::show::style::Role;

/// Up to this size a proof takes less time than a frame does.
const LARGEST_JUDGED: usize = 16;

/// Each level, with a mark on the one at which the walk lost its last completion.
pub fn levels(walk: &DepthFirst<Sorting>, state: &State) -> Vec<(Role, String)> {
    let (queens, forks) = (walk.zipper().board().queens(), walk.forks());
    let doomed = hopeless_levels(walk.zipper(), forks.len());
    let level = |(index, (fork, queen)): (usize, (&Fork, &Square))| {
        let text = format!(
            "choice {} of {}: {}",
            fork.choice,
            fork.choice_count,
            state.name(*queen)
        );
        match (index + doomed).checked_sub(forks.len()) {
            Some(0) => (Role::Bad, text + " hopeless"),
            Some(_) => (Role::Quiet, text),
            None => (Role::Plain, text),
        }
    };
    let placed = &queens[queens.len() - forks.len()..];
    forks.iter().zip(placed).enumerate().map(level).collect()
}

/// How many of the last `levels` nodes on the path have no completion.
fn hopeless_levels(zipper: &Zipper<Sorting>, levels: usize) -> usize {
    let mut board = zipper.board().clone();
    let is_hopeless = |_: &usize| {
        let is_hopeless = board.size() <= LARGEST_JUDGED
            && search::has_completion(&board, &Watch::default()) == Ok(false);
        board.pop();
        is_hopeless
    };
    (0..levels).take_while(is_hopeless).count()
}
