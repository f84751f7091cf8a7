//! Cuts a count into parts, and keeps one of each set that symmetry makes equal.
//!
//! A part is cut by filling one line, and with it every line that the part's
//! symmetries turn that line into. They then turn children into children, so
//! each set of alike children is counted once and weighted by its size.

use super::symmetry::Symmetry;
use crate::search::cells::{COLUMN, Cell, Numbering, ROW, clash};
use crate::{Board, Square};

/// The completions of a position that hold some further queens.
#[derive(Clone)]
pub(super) struct Part<'a> {
    pub(super) numbering: &'a Numbering,
    /// The further queens.
    pub(super) placed: Vec<Cell>,
    pub(super) cells: Vec<Cell>,
    /// The number of rows still empty.
    pub(super) need: usize,
    /// Those that turn this part's completions into one another.
    pub(super) symmetries: Vec<Symmetry>,
    /// How many alike parts this one stands for.
    pub(super) weight: u32,
}

impl<'a> Part<'a> {
    pub(super) fn whole(board: &Board, numbering: &'a Numbering, cells: Vec<Cell>) -> Self {
        Self {
            numbering,
            placed: Vec::new(),
            cells,
            need: board.empty_row_count(),
            symmetries: Symmetry::of(board),
            weight: 1,
        }
    }

    /// This part with a queen on one of its cells. Its symmetries are not updated.
    pub(super) fn with(&self, queen: Cell) -> Self {
        Self {
            placed: [&self.placed[..], &[queen]].concat(),
            cells: self
                .cells
                .iter()
                .copied()
                .filter(|&cell| !clash(cell, queen))
                .collect(),
            need: self.need - 1,
            symmetries: self.symmetries.clone(),
            ..*self
        }
    }

    /// Whether a symmetry swaps top and bottom, but an empty middle row keeps
    /// it from swapping two halves. Filling that row first is worth a cut.
    pub(super) fn has_odd_middle_row(&self) -> bool {
        let swaps = |symmetry: &Symmetry| symmetry.reverses_rows() && !symmetry.transposes();
        self.need % 2 == 1 && self.symmetries.iter().any(swaps)
    }

    /// The ids of the rows, or of the columns, that have a free square, in order.
    pub(super) fn live(&self, family: usize) -> Vec<u16> {
        let mut ids: Vec<u16> = self.cells.iter().map(|cell| cell[family]).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// The cells of the row or column with the fewest, or none if a line has died.
    /// Among equals it is the most central row, which constrains the rest most.
    pub(super) fn tightest_line(&self) -> Vec<Cell> {
        let mut counts = vec![0; self.numbering.families[COLUMN].end];
        for cell in &self.cells {
            counts[usize::from(cell[ROW])] += 1;
            counts[usize::from(cell[COLUMN])] += 1;
        }
        let mut lines = Vec::new();
        for family in [ROW, COLUMN] {
            let live = self.numbering.families[family]
                .clone()
                .filter(|&id| counts[id] > 0);
            let off_centre = |place: usize| (2 * place + 1).abs_diff(self.need);
            lines.extend(
                live.enumerate()
                    .map(|(place, id)| (counts[id], family, off_centre(place), id)),
            );
        }
        match lines.iter().min() {
            Some(&(_, family, _, id)) if lines.len() == 2 * self.need => {
                self.on_line(family, id as u16)
            }
            _ => Vec::new(),
        }
    }

    fn middle_row(&self) -> Vec<Cell> {
        let middle = self.numbering.size().div_ceil(2);
        self.cells
            .iter()
            .copied()
            .filter(|&cell| self.numbering.square(cell).row == middle)
            .collect()
    }

    fn on_line(&self, family: usize, id: u16) -> Vec<Cell> {
        self.cells
            .iter()
            .copied()
            .filter(|cell| cell[family] == id)
            .collect()
    }

    /// Smaller parts that, with their weights, make up this one. It must have an empty row.
    pub(super) fn children(&self) -> Vec<Self> {
        let line = if self.has_odd_middle_row() {
            self.middle_row()
        } else {
            self.tightest_line()
        };
        let mut children: Vec<Self> = line.iter().map(|&queen| self.with(queen)).collect();
        if self.symmetries.len() == 1 {
            return children;
        }
        let size = self.numbering.size();
        for symmetry in &self.symmetries {
            let image = symmetry.image(size, &self.squares(&line));
            let in_image = |cell: &&Cell| image.contains(&self.numbering.square(**cell));
            children = children
                .into_iter()
                .flat_map(|child| match child.placed.iter().find(in_image) {
                    Some(_) => vec![child],
                    None => child
                        .cells
                        .iter()
                        .filter(in_image)
                        .map(|&queen| child.with(queen))
                        .collect(),
                })
                .collect();
        }
        children
            .into_iter()
            .filter_map(|child| self.keep_if_least(child))
            .collect()
    }

    fn keep_if_least(&self, mut child: Self) -> Option<Self> {
        let size = self.numbering.size();
        let queens =
            Symmetry::IDENTITY.image(size, &self.squares(&child.placed[self.placed.len()..]));
        if self
            .symmetries
            .iter()
            .any(|symmetry| symmetry.image(size, &queens) < queens)
        {
            return None;
        }
        child
            .symmetries
            .retain(|symmetry| symmetry.image(size, &queens) == queens);
        child.weight *= (self.symmetries.len() / child.symmetries.len()) as u32;
        Some(child)
    }

    pub(super) fn squares(&self, cells: &[Cell]) -> Vec<Square> {
        cells
            .iter()
            .map(|&cell| self.numbering.square(cell))
            .collect()
    }

    /// This part with queens on all of `squares`, if they are free or placed already.
    pub(super) fn with_all(&self, squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        let mut part = self.clone();
        for square in squares {
            let is_it = |cell: &Cell| self.numbering.square(*cell) == square;
            if !part.placed.iter().any(is_it) {
                part = part.with(part.cells.iter().copied().find(is_it)?);
            }
        }
        Some(part)
    }
}
