//! Finds [`Prices`] by *Sinkhorn scaling*, on boards with too many free squares to list.
//!
//! It spreads fractions of queens over the squares, and marks up each line that ends
//! up with more than one. That settles far more slowly than the
//! [`relaxation`](super::relaxation) does, but keeps nothing for each square.

use super::demand::Demand;
use super::float::ln;
use super::prices::{CellSource, Prices};
use crate::search::cells::ByLine;
use crate::search::meter::Stop;

/// Keeps products of factors inside the range of a float.
const FACTOR_LIMIT: f64 = 1e36;

pub(super) struct Scaling {
    /// A square's load is in proportion to the product of its lines' factors.
    factors: ByLine<f64>,
}

impl Scaling {
    pub(super) fn new(demand: &Demand) -> Self {
        Self {
            factors: ByLine::new(demand.families, 1.0),
        }
    }

    /// Rescales each family in turn, so that none of its lines holds over one queen.
    pub(super) fn improve(
        &mut self,
        cells: &(impl CellSource + ?Sized),
        demand: &Demand,
    ) -> Result<(), Stop> {
        let mut loads = ByLine::new(demand.families, 0.0);
        for (family, lines) in demand.families.iter().enumerate() {
            cells.for_each(|cell| {
                let [a, b, c, d] = cell.map(|line| self.factors[line]);
                loads[cell[family]] += (a * b) * (c * d);
            })?;
            let live = || lines.ids().filter(|&line| loads[line] > 0.0);
            // When every line of a family needs a queen, it is filled up as well.
            let most = if live().count() > demand.need {
                1.0
            } else {
                FACTOR_LIMIT
            };
            let scale = demand.need as f64 / live().map(|line| loads[line]).sum::<f64>();
            for line in live() {
                // Overshooting, to the power 1.75, gets there in far fewer rounds.
                let load = scale * loads[line];
                let factor = self.factors[line] * load.sqrt().sqrt() / (load * load);
                self.factors[line] = factor.min(most).max(1.0 / FACTOR_LIMIT);
            }
        }
        Ok(())
    }

    pub(super) fn prices(&self) -> Prices {
        Prices::on_lines(self.factors.map(|&factor| -f64::from(ln(factor as f32))))
    }
}
