//! The row trees, `compare` and `levels`.

use hsqueens::search::{self, Level};
use hsqueens::{Board, Branching, DepthFirst, Order, Watch, Zipper};

use crate::process::{self, Runs};
use crate::report::{Report, Worst, best_of, timed};

const ROW_TREES: [Branching; 4] = [
    Branching::Rows,
    Branching::Forward,
    Branching::Mrv,
    Branching::Mac,
];

const AUTO_SIZES: [usize; 10] = [29, 32, 34, 36, 48, 64, 100, 1000, 3000, 10_000];

/// A walk of up to this many steps is also taken, to check its cost.
const LONGEST_WALKED: u128 = 300_000;

const LONG_WALK_SIZE: usize = 16;
const STEPS_TIMED: usize = 300_000;

pub fn run(report: &mut Report) {
    cost(report);
    for (size, line, most) in [
        ("16", "compare", 1.0),
        ("14", "compare 31", 3.0),
        ("18", "compare 31", 8.0),
        ("32", "compare 31 rows forward mrv mac", 3.0),
    ] {
        let seconds = best_of(3, || {
            let run = process::run(&[size], line);
            assert_eq!(run.object["answers"][0]["value"]["found"], true);
        });
        report.time(&format!("{line} on size {size}"), seconds, Some(most));
    }
    levels(report);
    auto(report);
    steps(report);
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

/// What a step costs in each tree. The walks go on past their full boards.
fn steps(report: &mut Report) {
    for branching in ROW_TREES {
        let root = Zipper::new(Board::new(LONG_WALK_SIZE).unwrap(), Order::Plain)
            .with_branching(branching);
        let seconds = best_of(3, || {
            let mut walk = DepthFirst::new(root.clone());
            for _ in 0..STEPS_TIMED {
                walk.next().unwrap();
                if walk.zipper().board().is_full() {
                    walk.skip_subtree();
                }
            }
        });
        let work = format!("{STEPS_TIMED} steps on size {LONG_WALK_SIZE}, {branching}, plain");
        report.time(&work, seconds, None);
    }
}

fn levels(report: &mut Report) {
    let time = |size: &str, branching: &str, check: &dyn Fn(&[Level])| {
        best_of(2, || {
            let mut run = process::run(&[size, "--branch", branching, "--threads", "2"], "levels");
            let levels = run.object["answers"][0]["value"].take();
            check(&serde_json::from_value::<Vec<Level>>(levels).unwrap());
        })
    };
    // Knuth gives this total.
    let seconds = time("16", "rows", &|levels| {
        let nodes: u128 = levels.iter().map(|level| level.nodes).sum();
        assert_eq!(nodes, 1_141_190_303);
    });
    report.time("levels on size 16 in rows, two threads", seconds, Some(4.0));
    let seconds = time("12", "squares", &|levels| {
        assert_eq!(levels[12].boards, 14_200);
    });
    report.time("levels on size 12 in squares, two threads", seconds, None);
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
