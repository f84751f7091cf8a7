//! The tree's first solution, on boards where that takes proofs.

use std::ops::RangeInclusive;

use hsqueens::search::Effort;
use hsqueens::{Board, Order, Zipper};

use crate::report::{Report, Worst, timed};
use crate::{data, hardest};

/// A search is stopped after this many times its target.
const PATIENCE: f64 = 10.0;

/// The target for each size of the [`frontier`], where a search is also stopped.
const FRONTIER_TARGET: f64 = 50.0;

/// The sizes above 70 whose first solutions Fischetti and Salvagnin found.
const LARGER_SIZES: [usize; 12] = [71, 73, 77, 79, 85, 91, 93, 97, 101, 103, 109, 115];

pub fn run(report: &mut Report) {
    for order in [Order::Fewest, Order::Original, Order::Plain, Order::Most] {
        sizes(report, 29..=34, order, Effort::Budgeted, 2.0);
    }
    sizes(report, 29..=46, Order::Fewest, Effort::Exact, 2.0);
    sizes(report, 29..=47, Order::Plain, Effort::Exact, 5.0);
}

/// The larger lexicographically first solutions, and the search for slow nudges.
pub fn frontier(report: &mut Report) {
    for size in (48..=70).chain(LARGER_SIZES) {
        let seconds = first(report, size, Order::Plain, Effort::Exact, FRONTIER_TARGET);
        let work = format!("auto with --exact, plain, size {size}");
        report.time(&work, seconds, Some(FRONTIER_TARGET));
    }
    hardest::long_nudge(report);
    hardest::sweep(report);
}

fn sizes(
    report: &mut Report,
    sizes: RangeInclusive<usize>,
    order: Order,
    effort: Effort,
    target: f64,
) {
    let mut worst = Worst::default();
    for size in sizes.clone() {
        let seconds = first(report, size, order, effort, PATIENCE * target);
        worst.note(seconds, &size.to_string());
    }
    let how = match effort {
        Effort::Exact => "with",
        _ => "exact without",
    };
    let (from, to) = sizes.into_inner();
    let work = format!("auto {how} --exact, {order}, sizes {from} to {to}");
    report.worst_time(&work, &worst, target);
}

/// The seconds that `auto` takes from the empty board, or has taken at `limit`.
fn first(report: &Report, size: usize, order: Order, effort: Effort, limit: f64) -> f64 {
    let mut zipper = Zipper::new(Board::new(size).unwrap(), order);
    let (found, seconds) = timed(|| zipper.auto(size, effort, &report.limit(limit)));
    let Ok(found) = found else {
        return seconds;
    };
    let queens = zipper.board().queens();
    assert!(found.unwrap().exact, "size {size}, {order}");
    assert!(Board::with_queens(size, queens.to_vec()).unwrap().is_full());
    for [listed, rows] in data::table("lexicographic.tsv") {
        if order == Order::Plain && listed == size.to_string() {
            let found: Vec<String> = queens.iter().map(|queen| queen.row.to_string()).collect();
            assert_eq!(found.join(" "), rows);
        }
    }
    seconds
}
