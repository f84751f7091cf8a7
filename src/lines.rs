//! A value for every row, column, diagonal and antidiagonal of a board.
//!
//! Nearly every question about a square is a question about its four lines,
//! and a board has only 6n lines to its n² squares.

use std::ops::BitOr;

use crate::Square;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lines<T> {
    size: usize,
    /// Rows, columns, diagonals, antidiagonals, one family after another.
    values: Vec<T>,
}

/// Where the row, column, diagonal and antidiagonal of a square are kept.
/// Each index but the column's rises by one as the square moves down.
#[inline]
pub(crate) fn line_indices(size: usize, square: Square) -> [usize; 4] {
    let (column, row) = (square.column - 1, square.row - 1);
    [
        row,
        size + column,
        3 * size + row - column - 1,
        4 * size + row + column,
    ]
}

/// Like [`line_indices`] for any square at all: one off the board may still
/// share some lines with it.
pub(crate) fn lines_crossing_board(size: usize, square: Square) -> impl Iterator<Item = usize> {
    let size = size as i128;
    let (column, row) = (square.column as i128 - 1, square.row as i128 - 1);
    [
        (0, size, row),
        (size, size, column),
        (2 * size, 2 * size - 1, size - 1 + row - column),
        (4 * size, 2 * size - 1, row + column),
    ]
    .into_iter()
    .filter(|&(_, count, number)| (0..count).contains(&number))
    .map(|(first, _, number)| (first + number) as usize)
}

impl<T: Copy> Lines<T> {
    pub(crate) fn new(size: usize, value: T) -> Self {
        let values = vec![value; 6 * size];
        Self { size, values }
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The values of the row, column, diagonal and antidiagonal of `square`.
    #[inline]
    pub(crate) fn through(&self, square: Square) -> [T; 4] {
        let [row, column, diagonal, antidiagonal] = line_indices(self.size, square);
        let values = &self.values;
        [
            values[row],
            values[column],
            values[diagonal],
            values[antidiagonal],
        ]
    }

    #[inline]
    pub(crate) fn update(&mut self, square: Square, change: impl Fn(T) -> T) {
        for line in line_indices(self.size, square) {
            self.values[line] = change(self.values[line]);
        }
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub(crate) fn rows(&self) -> &[T] {
        &self.values[..self.size]
    }

    pub(crate) fn columns(&self) -> &[T] {
        &self.values[self.size..2 * self.size]
    }

    /// The rows, diagonals and antidiagonals that cross `column`, from the top.
    /// Loops over these slices vectorise, where loops over squares do not.
    #[inline]
    pub(crate) fn crossing(&self, column: usize) -> [&[T]; 3] {
        let [row, _, diagonal, antidiagonal] = line_indices(self.size, Square::new(column, 1));
        [row, diagonal, antidiagonal].map(|start| &self.values[start..start + self.size])
    }

    #[inline]
    pub(crate) fn crossing_mut(&mut self, column: usize) -> [&mut [T]; 3] {
        let size = self.size;
        let [_, _, diagonal, antidiagonal] = line_indices(size, Square::new(column, 1));
        let (rest, antidiagonals) = self.values.split_at_mut(antidiagonal);
        let (rows, diagonals) = rest.split_at_mut(diagonal);
        [rows, diagonals, antidiagonals].map(|lines| &mut lines[..size])
    }
}

/// Lines that hold a queen where they are `true`, or above 0.
impl<T: Copy + Default + PartialEq + BitOr<Output = T>> Lines<T> {
    #[inline]
    pub(crate) fn any_through(&self, square: Square) -> bool {
        let [row, column, diagonal, antidiagonal] = self.through(square);
        row | column | diagonal | antidiagonal != T::default()
    }

    /// The first square from `start` rightwards that is on the board and not attacked.
    #[inline]
    pub(crate) fn first_safe_from(&self, start: Square) -> Option<Square> {
        if !start.is_on_board(self.size) {
            return None;
        }
        let mut squares = (start.column..self.size + 1).map(|column| Square { column, ..start });
        squares.find(|&square| !self.any_through(square))
    }
}
