//! The row trees, and `compare`.

use hsqueens::{Board, Branching, DepthFirst, Order, Watch, Zipper, search};

use crate::process::{self, Runs};
use crate::report::{Report, Worst, best_of, timed};

const ROW_TREES: [Branching; 3] = [Branching::Rows, Branching::Forward, Branching::Mrv];

const AUTO_SIZES: [usize; 10] = [29, 32, 34, 36, 48, 64, 100, 1000, 3000, 10_000];

/// A walk of up to this many steps is also taken, to check its cost.
const LONGEST_WALKED: u128 = 300_000;

pub fn run(report: &mut Report) {
    cost(report);
    for (size, line, most) in [("16", "compare", 1.0), ("14", "compare 31", 3.0)] {
        let seconds = best_of(3, || {
            let run = process::run(&[size], line);
            assert_eq!(run.object["answers"][0]["value"]["found"], true);
        });
        report.time(&format!("{line} on size {size}"), seconds, Some(most));
    }
    auto(report);
    let million = best_of(3, || {
        let run = process::run(
            &["22", "--branch", "rows", "--order", "plain"],
            "step tree 1000000",
        );
        assert_eq!(run.object["answers"][0]["value"]["steps"], 1_000_000);
    });
    report.time(
        "step tree 1000000 on size 22, rows, plain",
        million,
        Some(2.0),
    );
}

fn cost(report: &mut Report) {
    let mut worst = Worst::default();
    for size in 1..=30 {
        for branching in ROW_TREES {
            let root =
                |&order| Zipper::new(Board::new(size).unwrap(), order).with_branching(branching);
            let roots: Vec<Zipper> = Order::ALL.iter().map(root).collect();
            let (costs, seconds) = timed(|| search::costs_from(&roots, size, &Watch::default()));
            worst.note(seconds, &format!("size {size}, {branching}"));
            for (root, cost) in roots.into_iter().zip(costs.unwrap()) {
                if cost.steps <= LONGEST_WALKED {
                    assert_eq!(DepthFirst::new(root).count() as u128, cost.steps);
                }
            }
        }
    }
    report.worst_time("cost in a row tree, sizes 1 to 30", &worst, 5.0);
}

fn auto(report: &mut Report) {
    let mut runs = Runs::default();
    for size in AUTO_SIZES {
        for branching in ROW_TREES {
            for order in Order::ALL {
                let arguments = [
                    &size.to_string(),
                    "--branch",
                    branching.name(),
                    "--order",
                    order.name(),
                ];
                let run = process::run(&arguments, "auto");
                assert!(run.board().is_full());
                runs.note(&run, &format!("size {size}, {branching}, {order}"));
            }
        }
    }
    runs.report(report, "auto in a row tree", 4.0);
}
