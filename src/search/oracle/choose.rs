//! Which line to branch on, and in which order to try its cells.
//!
//! This is *minimum remaining values*, refined by the [`Relaxation`]: the tightest line
//! is the one whose load lies on the fewest cells, which is to say has the least *entropy*.

use super::float::ln;
use super::relaxation::Relaxation;
use super::subproblem::Subproblem;
use crate::search::cells::{ByLine, FreeCell, LineId};

/// An optional line has one more branch, in which nothing is placed and little is learnt.
const OPTIONAL_PENALTY: f64 = 100.0;

/// Either one of these cells has a queen, or their line stays empty.
pub(super) struct Branches {
    pub(super) line: LineId,
    /// Each with its load, likeliest first.
    pub(super) cells: Vec<(FreeCell, f64)>,
}

pub(super) fn branches(node: &Subproblem, relaxation: &Relaxation) -> Branches {
    let mut scores = ByLine::new(node.demand.families, 0.0);
    for (line, vacancy) in relaxation.vacancies() {
        if !node.demand.requires(line) {
            scores[line] = OPTIONAL_PENALTY * (1.0 + vacancy);
        }
    }
    for (cell, load) in relaxation.loads() {
        let entropy = -load * ln(load);
        for line in cell {
            scores[line] += entropy;
        }
    }
    let live = relaxation.vacancies().map(|(line, _)| line);
    let line = live
        .min_by(|&a, &b| scores[a].total_cmp(&scores[b]))
        .unwrap_or_default();
    let mut cells: Vec<_> = relaxation
        .loads()
        .filter(|(cell, _)| cell.contains(&line))
        .collect();
    cells.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    Branches { line, cells }
}
