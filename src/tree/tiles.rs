//! Cuts a board into tiles, each with a rank that none of its choices can beat.
//!
//! The first few choices of a large board lie in a few tiles. The bounds let
//! [`Choices`](super::Choices) skip the rest, which is nearly all the board.

use std::ops::Range;

use super::{FreeCounts, Rank};
use crate::Square;
use crate::lines::line_indices;

const SIDE: usize = 64;

/// Tiles compare by their bound, which also names their top left square.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    pub(super) bound: Rank,
}

impl Tile {
    /// The tile's columns and rows.
    pub(super) fn area(&self, size: usize) -> (Range<usize>, Range<usize>) {
        let Square { column, row } = self.bound.square;
        let span = |start: usize| start..(start + SIDE).min(size + 1);
        (span(column), span(row))
    }
}

/// The tiles that may hold a free square.
pub(super) fn tiles(free: &FreeCounts, sorted: bool) -> Vec<Tile> {
    let size = free.lines().size();
    let counts = free.lines().values();
    let most = |lines: Range<usize>| counts[lines].iter().copied().max().unwrap_or(0);
    // Tiles in one band share their lines, so each maximum is taken once.
    let mut known = vec![None; counts.len()];
    let mut tiles = Vec::new();
    for column in (1..=size).step_by(SIDE) {
        for row in (1..=size).step_by(SIDE) {
            let square = Square { column, row };
            let [row, column, diagonal, antidiagonal] = line_indices(size, square);
            let spans = [
                (row, row..(row + SIDE).min(size)),
                (column, column..(column + SIDE).min(2 * size)),
                (diagonal, around(diagonal, 2 * size..4 * size)),
                (
                    antidiagonal,
                    antidiagonal..(antidiagonal + 2 * SIDE - 1).min(6 * size),
                ),
            ];
            let fullest = spans.map(|(line, span)| *known[line].get_or_insert_with(|| most(span)));
            if !fullest.contains(&0) {
                let choices_left = if sorted {
                    free.left_without(fullest)
                } else {
                    0
                };
                let bound = Rank {
                    choices_left,
                    square,
                };
                tiles.push(Tile { bound });
            }
        }
    }
    tiles
}

/// The diagonals that cross a tile whose corner is on `diagonal`.
fn around(diagonal: usize, all: Range<usize>) -> Range<usize> {
    (diagonal + 1).saturating_sub(SIDE).max(all.start)..(diagonal + SIDE).min(all.end)
}
