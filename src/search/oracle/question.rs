//! What the oracle is asked.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::{Board, Square};

/// Do `need` more queens fit on `board`?
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question<'a> {
    pub(crate) board: &'a Board,
    pub(crate) need: usize,
    /// Free squares that the new queens may not use.
    pub(crate) struck: &'a HashSet<Square>,
}

impl<'a> Question<'a> {
    /// Does some full board hold every queen of `board`?
    pub(crate) fn completing(board: &'a Board) -> Self {
        static NO_SQUARES: LazyLock<HashSet<Square>> = LazyLock::new(HashSet::new);
        Self {
            board,
            need: board.empty_row_count(),
            struck: &NO_SQUARES,
        }
    }

    pub(super) fn allows(self, square: Square) -> bool {
        self.board.is_free(square) && !self.struck.contains(&square)
    }
}
