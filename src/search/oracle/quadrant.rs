//! Branches on the number of queens in the top left quadrant.
//!
//! Around a crowded centre the [`Relaxation`] may fit only with, say, 6.5 queens there.
//! Then it refutes every whole number, where branching on cells would never end.

use super::demand::Quota;
use super::relaxation::Relaxation;
use crate::search::cells::{COLUMN, Numbering, ROW};

/// Every number that the quadrant could hold of `need` queens, likeliest first.
pub(super) fn quotas(numbering: &Numbering, need: usize, relaxation: &Relaxation) -> Vec<Quota> {
    let middle = numbering.size() as i64 / 2;
    let corner = [ROW, COLUMN].map(|family| {
        let lines = numbering.families[family];
        let outside = lines
            .ids()
            .find(|&line| numbering.coordinate(line) >= middle);
        outside.unwrap_or(lines.end)
    });
    let mut quotas: Vec<Quota> = (0..=need).map(|queens| Quota { corner, queens }).collect();
    let inside = relaxation
        .loads()
        .filter(|&(cell, _)| quotas[0].covers(cell));
    let expected: f64 = inside.map(|(_, load)| load).sum();
    let distance = |quota: &Quota| (quota.queens as f64 - expected).abs();
    quotas.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    quotas
}
