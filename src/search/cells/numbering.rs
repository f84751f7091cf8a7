//! Gives the lines that a search cares about small numbers of their own.

use std::ops::{Deref, DerefMut, Index, IndexMut, Range};

use crate::lines::line_indices;
use crate::{Board, Square};

/// A row, column, diagonal or antidiagonal, by its number in some [`Numbering`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LineId(u16);

impl LineId {
    #[inline]
    fn at(index: usize) -> Self {
        const _: () = assert!(6 * Board::MAX_SIZE <= u16::MAX as usize);
        Self(index as u16)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A free square, as its line in each of the four families.
pub(crate) type FreeCell = [LineId; 4];

pub(crate) const ROW: usize = 0;
pub(crate) const COLUMN: usize = 1;
pub(crate) const DIAGONAL: usize = 2;
pub(crate) const ANTIDIAGONAL: usize = 3;

/// Lines whose ids follow one another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineRange {
    start: LineId,
    pub(crate) end: LineId,
}

impl LineRange {
    #[inline]
    pub(crate) fn ids(self) -> impl ExactSizeIterator<Item = LineId> + Clone {
        (self.start.0..self.end.0).map(LineId)
    }

    #[inline]
    fn indices(self) -> Range<usize> {
        self.start.index()..self.end.index()
    }
}

/// The ids that belong to rows, to columns, to diagonals and to antidiagonals.
pub(crate) type Families = [LineRange; 4];

/// A value for each line of a numbering.
#[derive(Clone, Debug, Default)]
pub(crate) struct ByLine<T>(Vec<T>);

impl<T: Clone> ByLine<T> {
    pub(crate) fn new(families: Families, value: T) -> Self {
        Self(vec![value; families[ANTIDIAGONAL].end.index()])
    }
}

impl<T> ByLine<T> {
    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = LineId> + Clone + use<T> {
        (0..self.0.len()).map(LineId::at)
    }

    pub(crate) fn map<U>(&self, change: impl FnMut(&T) -> U) -> ByLine<U> {
        ByLine(self.0.iter().map(change).collect())
    }
}

impl<T> Deref for ByLine<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for ByLine<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> Index<LineId> for ByLine<T> {
    type Output = T;

    #[inline]
    fn index(&self, line: LineId) -> &T {
        &self.0[line.index()]
    }
}

impl<T> IndexMut<LineId> for ByLine<T> {
    #[inline]
    fn index_mut(&mut self, line: LineId) -> &mut T {
        &mut self.0[line.index()]
    }
}

impl<T> Index<LineRange> for ByLine<T> {
    type Output = [T];

    #[inline]
    fn index(&self, lines: LineRange) -> &[T] {
        &self.0[lines.indices()]
    }
}

impl<T> IndexMut<LineRange> for ByLine<T> {
    #[inline]
    fn index_mut(&mut self, lines: LineRange) -> &mut [T] {
        &mut self.0[lines.indices()]
    }
}

/// Gives ids, in order, to the lines that some squares lie on.
///
/// The queens and the size drop out, so 20 empty rows cost the same on a board
/// of 5,000 as on a board of 20.
#[derive(Debug)]
pub(crate) struct Numbering {
    pub(crate) families: Families,
    size: usize,
    /// Each line's index in a [`Lines`](crate::lines::Lines).
    indices: ByLine<usize>,
}

impl Numbering {
    /// The numbering for `squares`, and those squares as its cells.
    pub(crate) fn of(size: usize, squares: impl Iterator<Item = Square>) -> (Self, Vec<FreeCell>) {
        Self::spaced(size, squares, 1)
    }

    /// Like [`of`](Self::of), but within a family ids are as far apart as their lines are, up to
    /// `widest_gap`. The ids in the gaps belong to lines with no cell.
    pub(crate) fn spaced(
        size: usize,
        squares: impl Iterator<Item = Square>,
        widest_gap: usize,
    ) -> (Self, Vec<FreeCell>) {
        let whole = WholeBoard::of(size);
        let mut cells: Vec<FreeCell> = squares.map(|square| whole.cell(square)).collect();
        let mut is_used = ByLine::new(whole.families(), false);
        for &line in cells.as_flattened() {
            is_used[line] = true;
        }

        let mut new_ids = ByLine::new(whole.families(), LineId::default());
        let mut indices = Vec::new();
        let families = whole.families().map(|lines| {
            let start = LineId::at(indices.len());
            let mut previous = None;
            for line in lines.ids().filter(|&line| is_used[line]) {
                if let Some(previous) = previous.replace(line.index()) {
                    indices.extend((previous + 1..line.index()).take(widest_gap - 1));
                }
                new_ids[line] = LineId::at(indices.len());
                indices.push(line.index());
            }
            let end = LineId::at(indices.len());
            LineRange { start, end }
        });
        for line in cells.as_flattened_mut() {
            *line = new_ids[*line];
        }
        let numbering = Self {
            families,
            size,
            indices: ByLine(indices),
        };
        (numbering, cells)
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// With rows y and columns x counted from 0, a line's y, x, y − x or y + x.
    pub(crate) fn coordinate(&self, line: LineId) -> i64 {
        let family = self.families.partition_point(|lines| lines.end <= line);
        let origin = line_indices(self.size, Square::new(1, 1))[family];
        self.indices[line] as i64 - origin as i64
    }

    pub(crate) fn square(&self, cell: FreeCell) -> Square {
        let column = self.indices[cell[COLUMN]] - self.size + 1;
        Square::new(column, self.indices[cell[ROW]] + 1)
    }

    pub(crate) fn squares(&self, cells: &[FreeCell]) -> Vec<Square> {
        cells.iter().map(|&cell| self.square(cell)).collect()
    }
}

/// The numbering in which every line of a board has an id. It needs no list of squares.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WholeBoard {
    size: usize,
}

impl WholeBoard {
    pub(crate) fn of(size: usize) -> Self {
        Self { size }
    }

    #[inline]
    pub(crate) fn cell(self, square: Square) -> FreeCell {
        line_indices(self.size, square).map(LineId::at)
    }

    pub(crate) fn families(self) -> Families {
        [0..1, 1..2, 2..4, 4..6].map(|sizes| LineRange {
            start: LineId::at(sizes.start * self.size),
            end: LineId::at(sizes.end * self.size),
        })
    }
}
