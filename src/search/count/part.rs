//! Cuts a count into parts, and keeps one of each set that symmetry makes equal.
//!
//! A part is cut by filling one line, and with it every line that the part's
//! symmetries turn that line into. They then turn children into children, so
//! each set of alike children is counted once and weighted by its size.

use std::cmp::Ordering;

use super::symmetry::Symmetry;
use crate::search::cells::{FreeCell, LineId, Numbering, clash, tightest_line};
use crate::{Board, Error, Square, Watch};

/// The completions of a position that hold some further queens.
#[derive(Clone)]
pub(super) struct Part<'a> {
    pub(super) numbering: &'a Numbering,
    /// The further queens.
    pub(super) placed: Vec<FreeCell>,
    pub(super) cells: Vec<FreeCell>,
    /// The number of rows still empty.
    pub(super) need: usize,
    /// Those that turn this part's completions into one another.
    pub(super) symmetries: Vec<Symmetry>,
    /// How many alike parts this one stands for.
    pub(super) weight: u32,
}

impl<'a> Part<'a> {
    pub(super) fn whole(board: &Board, numbering: &'a Numbering, cells: Vec<FreeCell>) -> Self {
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
    pub(super) fn with(&self, queen: FreeCell) -> Self {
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
    pub(super) fn live(&self, family: usize) -> Vec<LineId> {
        let mut ids: Vec<LineId> = self.cells.iter().map(|cell| cell[family]).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// The cells of the row or column with the fewest, or none if a line has died.
    /// Among equals it is the most central row, which constrains the rest most.
    pub(super) fn tightest_line(&self) -> Vec<FreeCell> {
        let off_centre = |place: usize| (2 * place + 1).abs_diff(self.need);
        let families = self.numbering.families;
        let Some(line) = tightest_line(&self.cells, families, self.need, off_centre) else {
            return Vec::new();
        };
        let cells = self.cells.iter().copied();
        cells.filter(|cell| cell.contains(&line)).collect()
    }

    fn middle_row(&self) -> Vec<FreeCell> {
        let middle = self.numbering.size().div_ceil(2);
        self.cells
            .iter()
            .copied()
            .filter(|&cell| self.numbering.square(cell).row == middle)
            .collect()
    }

    /// The queens to add for each of the smaller parts that, with their weights,
    /// make up this one. It must have an empty row.
    pub(super) fn splits(&self, watch: &Watch) -> Result<Vec<Vec<FreeCell>>, Error> {
        let line = if self.has_odd_middle_row() {
            self.middle_row()
        } else {
            self.tightest_line()
        };
        if self.symmetries.len() == 1 {
            return Ok(line.into_iter().map(|queen| vec![queen]).collect());
        }
        let line = self.numbering.squares(&line);
        let image_of_line = |symmetry: &Symmetry| {
            let image = symmetry.image(self.numbering.size(), &line);
            let is_in_image = |cell: &FreeCell| image.contains(&self.numbering.square(*cell));
            self.cells.iter().copied().filter(is_in_image).collect()
        };
        let lines: Vec<Vec<FreeCell>> = self.symmetries.iter().map(image_of_line).collect();
        let mut splits = Vec::new();
        self.fill(&lines, &mut Vec::new(), &mut splits, watch)?;
        Ok(splits)
    }

    /// Adds to `splits` the least of each set of alike ways to fill `lines`. The four middle
    /// lines of size 32 have half a million ways, so this can be stopped.
    fn fill(
        &self,
        lines: &[Vec<FreeCell>],
        queens: &mut Vec<FreeCell>,
        splits: &mut Vec<Vec<FreeCell>>,
        watch: &Watch,
    ) -> Result<(), Error> {
        let Some((line, others)) = lines.split_first() else {
            if self.images(queens).all(|(_, order)| order.is_ge()) {
                splits.push(queens.clone());
            }
            return Ok(());
        };
        if queens.iter().any(|queen| line.contains(queen)) {
            return self.fill(others, queens, splits, watch);
        }
        watch.check()?;
        for &cell in line {
            if !queens.iter().any(|&queen| clash(queen, cell)) {
                queens.push(cell);
                self.fill(others, queens, splits, watch)?;
                queens.pop();
            }
        }
        Ok(())
    }

    /// For each symmetry, how its image of `queens` compares with them.
    fn images(&self, queens: &[FreeCell]) -> impl Iterator<Item = (Symmetry, Ordering)> {
        let size = self.numbering.size();
        let queens = Symmetry::IDENTITY.image(size, &self.numbering.squares(queens));
        let compare =
            move |&symmetry: &Symmetry| (symmetry, symmetry.image(size, &queens).cmp(&queens));
        self.symmetries.iter().map(compare)
    }

    /// The part for one of the [`splits`](Self::splits).
    pub(super) fn child(&self, queens: &[FreeCell]) -> Self {
        let mut child = self.clone();
        for &queen in queens {
            child = child.with(queen);
        }
        let kept = self.images(queens).filter(|(_, order)| order.is_eq());
        child.symmetries = kept.map(|(symmetry, _)| symmetry).collect();
        child.weight *= (self.symmetries.len() / child.symmetries.len()) as u32;
        child
    }

    /// This part with queens on all of `squares`, if they are free or placed already.
    pub(super) fn with_all(&self, squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        let mut part = self.clone();
        for square in squares {
            let is_it = |cell: &FreeCell| self.numbering.square(*cell) == square;
            if !part.placed.iter().any(is_it) {
                part = part.with(part.cells.iter().copied().find(is_it)?);
            }
        }
        Some(part)
    }
}
