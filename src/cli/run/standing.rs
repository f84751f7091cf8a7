//! How things stand at a node of the tree.

use hsqueens::Board;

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
