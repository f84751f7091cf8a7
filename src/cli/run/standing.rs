//! How things stand at a node of the tree.

use std::collections::HashSet;

use hsqueens::{Board, Branching, Square, Zipper};

use super::strategy::Sorting;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Solved,
    /// It has choices, and is not known to be hopeless.
    Open,
    /// It has choices, but a search has shown that it has no completion.
    Hopeless,
    DeadEnd,
}

impl Standing {
    /// As far as can be told without a search.
    pub fn of(board: &Board, choices: usize) -> Self {
        if board.is_full() {
            Self::Solved
        } else if choices == 0 {
            Self::DeadEnd
        } else {
            Self::Open
        }
    }

    pub fn is_lost(self) -> bool {
        matches!(self, Self::Hopeless | Self::DeadEnd)
    }

    /// For a node that has been searched, so that an open one has a completion.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Open => "solvable",
            Self::Hopeless => "hopeless",
            Self::DeadEnd => "dead end",
        }
    }
}

/// At a dead end of a row tree, the topmost empty row that has no free square.
pub fn exhausted_row(node: &Zipper<Sorting>) -> Option<usize> {
    if node.branching() == Branching::Squares || node.choices().len() > 0 {
        return None;
    }
    let board = node.board();
    let filled: HashSet<usize> = board.queens().iter().map(|queen| queen.row).collect();
    let has_free_square =
        |row| (1..=board.size()).any(|column| board.is_free(Square { column, row }));
    (1..=board.size()).find(|&row| !filled.contains(&row) && !has_free_square(row))
}
