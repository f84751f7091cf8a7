//! Finds [`Prices`] by *Sinkhorn scaling*, on boards with too many free squares to list.
//!
//! It spreads fractions of queens over the squares, and marks up each line that ends
//! up with more than one. That settles far more slowly than the
//! [`relaxation`](super::relaxation) does, but keeps nothing for each square.

use super::demand::Demand;
use super::float::ln;
use super::prices::{Cells, Prices};
use crate::search::cells::ByLine;
use crate::search::meter::Stop;

/// Keeps products of shares inside the range of a float.
const SHARE_LIMIT: f64 = 1e36;

pub(super) struct Scaling {
    /// A square's load is in proportion to the product of its lines' shares.
    shares: ByLine<f64>,
}

impl Scaling {
    pub(super) fn new(demand: &Demand) -> Self {
        Self {
            shares: ByLine::new(demand.families, 1.0),
        }
    }

    /// Rescales each family in turn, so that none of its lines holds over one queen.
    pub(super) fn improve(
        &mut self,
        cells: &(impl Cells + ?Sized),
        demand: &Demand,
    ) -> Result<(), Stop> {
        let mut loads = ByLine::new(demand.families, 0.0);
        for (family, lines) in demand.families.iter().enumerate() {
            cells.for_each(|cell| {
                let [a, b, c, d] = cell.map(|line| self.shares[line]);
                loads[cell[family]] += (a * b) * (c * d);
            })?;
            let live = || lines.ids().filter(|&line| loads[line] > 0.0);
            // When every line of a family needs a queen, it is filled up as well.
            let most = if live().count() > demand.need {
                1.0
            } else {
                SHARE_LIMIT
            };
            let scale = demand.need as f64 / live().map(|line| loads[line]).sum::<f64>();
            for line in live() {
                // Overshooting, to the power 1.75, gets there in far fewer rounds.
                let load = scale * loads[line];
                let share = self.shares[line] * load.sqrt().sqrt() / (load * load);
                self.shares[line] = share.min(most).max(1.0 / SHARE_LIMIT);
            }
        }
        Ok(())
    }

    pub(super) fn prices(&self) -> Prices {
        Prices::on_lines(self.shares.map(|&share| -f64::from(ln(share as f32))))
    }
}
