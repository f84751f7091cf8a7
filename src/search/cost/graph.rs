//! Free squares as bits, numbered in the order in which a sweep decides them.

use std::ops::Range;

use crate::Square;
use crate::limits::MAX_COST_ROWS;

/// The low bits of a set stand for no square, and have room for a number of queens.
pub(super) const SPARE_BITS: usize = MAX_COST_ROWS.ilog2() as usize + 1;

pub(super) const WORD_BITS: usize = u64::BITS as usize;
const MAX_WORDS: usize = (SPARE_BITS + MAX_COST_ROWS * MAX_COST_ROWS).div_ceil(WORD_BITS);

/// A set of squares, low word first.
pub(super) type SquareSet = [u64; MAX_WORDS];

pub(super) fn set_of(bits: impl Iterator<Item = usize>) -> SquareSet {
    let mut set = SquareSet::default();
    for bit in bits {
        set[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
    }
    set
}

/// Some squares, and which of them attack each other.
pub(super) struct Graph {
    /// From the lowest bit up, each square and those that a queen on it holds or attacks.
    squares: Vec<(Square, SquareSet)>,
    /// Runs of bits, each of squares on one line. The last is swept first.
    pub(super) lines: Vec<Range<usize>>,
}

impl Graph {
    /// `lines` are in the order to sweep them.
    pub(super) fn new(lines: &[Vec<Square>]) -> Self {
        let mut squares = Vec::new();
        let mut runs = Vec::new();
        for line in lines.iter().rev() {
            let start = SPARE_BITS + squares.len();
            runs.push(start..start + line.len());
            squares.extend(line);
        }
        let with_attacks = |&queen: &Square| {
            let is_taken = |square| queen.attacks(square);
            (queen, select(squares.iter().copied(), is_taken))
        };
        Self {
            squares: squares.iter().map(with_attacks).collect(),
            lines: runs,
        }
    }

    /// `squares` are in ascending order.
    pub(super) fn set(&self, squares: &[Square]) -> SquareSet {
        let all = self.squares.iter().map(|&(square, _)| square);
        select(all, |square| squares.binary_search(&square).is_ok())
    }

    /// The squares that a queen on `bit` holds or attacks.
    pub(super) fn taken_by(&self, bit: usize) -> SquareSet {
        self.squares[bit - SPARE_BITS].1
    }
}

fn select(squares: impl Iterator<Item = Square>, test: impl Fn(Square) -> bool) -> SquareSet {
    let bits = (SPARE_BITS..).zip(squares);
    set_of(bits.filter_map(|(bit, square)| test(square).then_some(bit)))
}
