//! What is left of a position: its free squares, and the lines they lie on.
//!
//! The queens and the size drop out, so 20 empty rows cost the same on a board
//! of 5,000 as on a board of 20.

use std::ops::Range;

use crate::lines::line_indices;
use crate::{Board, Square};

/// A free square, as the ids of its row, column, diagonal and antidiagonal.
pub(super) type Cell = [u16; 4];

pub(super) const ROW: usize = 0;
pub(super) const COLUMN: usize = 1;

/// The ids that belong to rows, to columns, to diagonals and to antidiagonals.
pub(super) type Families = [Range<usize>; 4];

#[inline]
pub(super) fn clash(a: Cell, b: Cell) -> bool {
    (a[0] == b[0]) | (a[1] == b[1]) | (a[2] == b[2]) | (a[3] == b[3])
}

/// Moves the cells that pass `keep` to the front, and returns them.
pub(super) fn retain(cells: &mut [Cell], keep: impl Fn(Cell) -> bool) -> &mut [Cell] {
    let mut kept = 0;
    for i in 0..cells.len() {
        let stays = keep(cells[i]);
        cells.swap(i, kept);
        kept += usize::from(stays);
    }
    &mut cells[..kept]
}

/// The free squares of `board`, found in time quadratic in its empty rows.
pub(super) fn free_squares(board: &Board) -> impl Iterator<Item = Square> + Clone {
    let rows: std::rc::Rc<[usize]> = board.empty_rows().into();
    board.empty_columns().into_iter().flat_map(move |column| {
        let rows = rows.clone();
        (0..rows.len())
            .map(move |i| Square::new(column, rows[i]))
            .filter(|&square| !board.held().any_through(square))
    })
}

/// Gives ids, in order, to just the lines that some squares lie on.
pub(super) struct Numbering {
    pub(super) families: Families,
    size: usize,
    /// By id, the line's index in a [`Lines`](crate::lines::Lines).
    lines: Vec<usize>,
}

impl Numbering {
    pub(super) fn of(size: usize, squares: impl Iterator<Item = Square>) -> (Self, Vec<Cell>) {
        let mut cells: Vec<Cell> = squares.map(|square| board_cell(size, square)).collect();
        let mut ids = vec![0; 6 * size];
        for &line in cells.as_flattened() {
            ids[usize::from(line)] = 1;
        }
        let lines: Vec<usize> = (0..ids.len()).filter(|&line| ids[line] == 1).collect();
        for (id, &line) in lines.iter().enumerate() {
            ids[line] = id as u16;
        }
        for line in cells.as_flattened_mut() {
            *line = ids[usize::from(*line)];
        }
        let first_id = |from| lines.partition_point(|&line| line < from);
        let families = board_families(size).map(|range| first_id(range.start)..first_id(range.end));
        (
            Self {
                families,
                size,
                lines,
            },
            cells,
        )
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        let line = |family: usize| self.lines[usize::from(cell[family])];
        Square::new(line(COLUMN) - self.size + 1, line(ROW) + 1)
    }
}

/// A cell whose ids are those of the whole board, which all fit in 16 bits.
#[inline]
pub(super) fn board_cell(size: usize, square: Square) -> Cell {
    const _: () = assert!(6 * Board::MAX_SIZE <= u16::MAX as usize);
    line_indices(size, square).map(|line| line as u16)
}

pub(super) fn board_families(size: usize) -> Families {
    [
        0..size,
        size..2 * size,
        2 * size..4 * size,
        4 * size..6 * size,
    ]
}
