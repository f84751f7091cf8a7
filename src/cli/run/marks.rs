//! Pencil marks: the free squares that a player has closed. No search and no file knows of them.

use std::collections::BTreeMap;

use hsqueens::{Board, Square};

/// Each closed square, with the number of queens that stood when it was closed. Those are
/// still the first so many of the board, or else the mark would be gone.
#[derive(Clone, Default)]
pub struct Marks(BTreeMap<Square, usize>);

impl Marks {
    /// By column and row.
    pub fn squares(&self) -> Vec<Square> {
        self.0.keys().copied().collect()
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0.contains_key(&square)
    }

    /// Closes a free `square` of `board`, unless it is closed already.
    pub fn close(&mut self, square: Square, board: &Board) {
        self.0.entry(square).or_insert(board.queens().len());
    }

    pub fn reopen(&mut self, square: Square) {
        self.0.remove(&square);
    }

    /// Follows a move. A mark goes if its square is no longer free, or if it may have rested on
    /// a queen that is lifted.
    pub fn follow(&mut self, from: &Board, to: &Board) {
        let pairs = from.queens().iter().zip(to.queens());
        let kept = pairs.take_while(|(old, new)| old == new).count();
        self.0
            .retain(|&square, &mut standing| standing <= kept && to.is_free(square));
    }
}
