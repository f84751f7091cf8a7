//! The path of a depth-first walk, a level on each line.

use std::cmp::Ordering;

use hsqueens::{DepthFirst, Fork, Square, Watch, Zipper, search};

use crate::cli::run::{Sorting, State};
use crate::cli::show::style::Role;

/// Up to this size a proof takes less time than a frame does.
const LARGEST_JUDGED: usize = 16;

/// Each level, with a mark on the one at which the walk lost its last completion.
pub fn levels(walk: &DepthFirst<Sorting>, state: &State) -> Vec<(Role, String)> {
    let forks = walk.forks();
    let queens = walk.zipper().board().queens();
    let placed = &queens[queens.len() - forks.len()..];
    let first_hopeless = forks.len() - hopeless_levels(walk.zipper(), forks.len());
    let level = |(index, (fork, &queen)): (usize, (&Fork, &Square))| {
        let queen = state.name(queen);
        let text = format!("choice {} of {}: {queen}", fork.choice, fork.choice_count);
        match index.cmp(&first_hopeless) {
            Ordering::Less => (Role::Plain, text),
            Ordering::Equal => (Role::Bad, text + " hopeless"),
            Ordering::Greater => (Role::Quiet, text),
        }
    };
    forks.iter().zip(placed).enumerate().map(level).collect()
}

/// How many of the last `levels` nodes on the path have no completion.
fn hopeless_levels(zipper: &Zipper<Sorting>, levels: usize) -> usize {
    let mut board = zipper.board().clone();
    if board.size() > LARGEST_JUDGED {
        return 0;
    }
    let mut hopeless = 0;
    while hopeless < levels && search::has_completion(&board, &Watch::default()) == Ok(false) {
        board.pop();
        hopeless += 1;
    }
    hopeless
}
