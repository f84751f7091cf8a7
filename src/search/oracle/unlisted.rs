//! Prices on a board that has too many free squares to list, or to branch on.

use super::demand::Demand;
use super::prices::{Bound, CellSource};
use super::scaling::Scaling;
use crate::search::cells::{FreeCell, WholeBoard};
use crate::search::meter::{Meter, Stop};
use crate::search::work;
use crate::{Board, Square};

/// The free squares of a board, found anew for each pass.
struct Unlisted<'a> {
    board: &'a Board,
    meter: &'a Meter<'a>,
}

impl CellSource for Unlisted<'_> {
    fn for_each(&self, mut visit: impl FnMut(FreeCell)) -> Result<(), Stop> {
        let numbering = WholeBoard::of(self.board.size());
        let rows = self.board.empty_rows();
        for column in self.board.empty_columns() {
            self.meter.spend(work::PASS_SQUARE * rows.len())?;
            for &row in &rows {
                let square = Square { column, row };
                if !self.board.held().any_through(square) {
                    visit(numbering.cell(square));
                }
            }
        }
        Ok(())
    }
}

pub(super) struct PriceSearch<'a> {
    board: &'a Board,
    demand: Demand,
    scaling: Scaling,
}

impl<'a> PriceSearch<'a> {
    pub(super) fn new(board: &'a Board, need: usize) -> Self {
        let demand = Demand::new(WholeBoard::of(board.size()).families(), need);
        Self {
            board,
            scaling: Scaling::new(&demand),
            demand,
        }
    }

    /// Improves the prices. True if they now prove that the queens do not fit.
    pub(super) fn refutes(&mut self, meter: &Meter) -> Result<bool, Stop> {
        let cells = Unlisted {
            board: self.board,
            meter,
        };
        self.scaling.improve(&cells, &self.demand)?;
        Ok(Bound::on(&self.scaling.prices(), &cells, &self.demand)?.is_none())
    }
}
