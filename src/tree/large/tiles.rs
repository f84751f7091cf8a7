//! Cuts a board into tiles, each with bounds on the ranks of its choices.
//!
//! Any short run of a large board's choices lies in a few tiles. The bounds let
//! [`Pages`](super::Pages) skip the rest, which is nearly all the board.

use std::ops::Range;

use super::ranking::{Rank, Ranking};
use crate::Square;
use crate::lines::line_indices;

const SIDE: usize = 32;

/// The squares of the two bounds are the top left and the bottom right corner.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    pub(super) best: Rank,
    pub(super) worst: Rank,
}

impl Tile {
    /// The tile's columns and rows.
    pub(super) fn area(&self) -> (Range<usize>, Range<usize>) {
        let first = self.best.square;
        let last = self.worst.square;
        (first.column..last.column + 1, first.row..last.row + 1)
    }
}

/// The tiles that may hold a free square.
pub(super) fn cut(ranking: &Ranking) -> Vec<Tile> {
    let free = &ranking.free;
    let size = free.lines().size();
    let side = SIDE.max(size / 64);
    // Tiles in one band share their lines, so each band is measured once.
    let mut bands = vec![None; 6 * size];
    let mut tiles = Vec::new();
    for column in (1..=size).step_by(side) {
        for row in (1..=size).step_by(side) {
            let first = Square { column, row };
            let last = Square::new(size.min(column + side - 1), size.min(row + side - 1));
            let counts = bands_through(size, first, side).map(|band| {
                *bands[band.through_corner]
                    .get_or_insert_with(|| Extremes::of(&free.lines().values()[band.lines]))
            });
            if counts.iter().any(|counts| counts.most == 0) {
                continue;
            }
            // Which of the two keys is the better depends on the order.
            let key_of_least = ranking.key(free.left_without(counts.map(|counts| counts.least)));
            let key_of_most = ranking.key(free.left_without(counts.map(|counts| counts.most)));
            tiles.push(Tile {
                best: Rank {
                    key: key_of_least.min(key_of_most),
                    square: first,
                },
                worst: Rank {
                    key: key_of_least.max(key_of_most),
                    square: last,
                },
            });
        }
    }
    tiles
}

/// The parallel lines that cross a tile, by their indices.
struct Band {
    /// The one through the top left corner, which identifies the band.
    through_corner: usize,
    lines: Range<usize>,
}

/// The rows, columns, diagonals and antidiagonals of the tile at `corner`.
fn bands_through(size: usize, corner: Square, side: usize) -> [Band; 4] {
    let [row, column, diagonal, antidiagonal] = line_indices(size, corner);
    let first_diagonal = (diagonal + 1).saturating_sub(side).max(2 * size);
    let band = |through_corner, lines| Band {
        through_corner,
        lines,
    };
    [
        band(row, row..size.min(row + side)),
        band(column, column..(2 * size).min(column + side)),
        band(diagonal, first_diagonal..(4 * size).min(diagonal + side)),
        band(
            antidiagonal,
            antidiagonal..(6 * size).min(antidiagonal + 2 * side - 1),
        ),
    ]
}

/// The counts of free squares among the lines that have any. Both are 0 if none has.
#[derive(Clone, Copy)]
struct Extremes {
    least: u16,
    most: u16,
}

impl Extremes {
    fn of(counts: &[u16]) -> Self {
        // Less one, a count of 0 wraps round to the largest. So no branch need skip it,
        // and the loop vectorises.
        let less_one = counts.iter().map(|count| count.wrapping_sub(1));
        Self {
            least: less_one.fold(u16::MAX, u16::min).wrapping_add(1),
            most: counts.iter().copied().fold(0, u16::max),
        }
    }
}
