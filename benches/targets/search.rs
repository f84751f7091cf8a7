//! `auto`, `go` and `finish`.

use std::ops::RangeInclusive;
use std::process::Command;

use hsqueens::search::Effort;
use hsqueens::{Board, Order, Square, Watch, Zipper, stepper};

use crate::dice::Dice;
use crate::process::{self, Runs};
use crate::report::{Report, Worst, best_of};
use crate::{data, random};

const ORDERS: [&str; 4] = ["fewest", "original", "plain", "most"];

const LARGE_SIZES: [usize; 14] = [
    29, 30, 31, 32, 34, 36, 38, 48, 64, 100, 300, 1000, 3000, 10_000,
];

/// What the Haskell program takes for `auto 11`, in units of B, and the speed-up wanted.
const HASKELL_AUTO_11: f64 = 2.5;
const TIMES_HASKELL: f64 = 500.0;

pub fn run(report: &mut Report) {
    check_known_first_boards();
    report.worst_time("auto M, sizes 1 to 24", &from_empty(1..=24), 0.05);
    report.worst_time("auto M, sizes 25 to 28", &from_empty(25..=28), 1.0);
    large_boards(report);
    largest_list(report);

    let whole_process = best_of(20, || {
        let arguments = ["11", "--order", "original", "-c", "auto 11"];
        let output = Command::new(process::PATH)
            .args(arguments)
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).matches('♛').count(),
            11
        );
    });
    let most = HASKELL_AUTO_11 / TIMES_HASKELL;
    report.time(
        "auto 11 with --order original, whole process",
        whole_process,
        Some(most),
    );
    finish(report);
}

fn auto(size: usize, order: &str, target: usize) -> Option<Vec<Square>> {
    let mut zipper = Zipper::new(Board::new(size).unwrap(), data::order(order));
    let found = zipper
        .auto(target, Effort::Budgeted, &Watch::default())
        .unwrap()?;
    assert!(found.exact);
    Some(zipper.board().queens().to_vec())
}

fn check_known_first_boards() {
    for [order, size, target, path] in data::table("first-boards.tsv") {
        let expected = (path != "Nothing found").then(|| data::squares(&path));
        assert_eq!(
            auto(size.parse().unwrap(), &order, target.parse().unwrap()),
            expected
        );
    }
}

/// Every target in every order.
fn from_empty(sizes: RangeInclusive<usize>) -> Worst {
    let mut worst = Worst::default();
    for (size, order) in sizes.flat_map(|size| ORDERS.map(|order| (size, order))) {
        for target in 0..=size + 1 {
            let most = if matches!(size, 2 | 3) {
                size - 1
            } else {
                size
            };
            let check = || {
                let queens = auto(size, order, target)
                    .map(|queens| Board::with_queens(size, queens).unwrap().queens().len());
                assert_eq!(queens, (target <= most).then_some(target));
            };
            worst.note(best_of(2, check), &format!("{target} of {size}, {order}"));
        }
    }
    worst
}

fn large_boards(report: &mut Report) {
    let mut empty = Runs::default();
    let mut lifted = Runs::default();
    let mut random = Dice::new(1850);
    for size in LARGE_SIZES {
        for order in ORDERS {
            complete(size, order, &[], &mut empty);
        }
        let solution = random::solution(size, &mut random);
        let empty_rows = [20, 25, 32, 60, size / 10, size / 2, size - 2];
        for (rows, order) in empty_rows.into_iter().zip(ORDERS.iter().cycle()) {
            if rows < size {
                complete(size, order, &solution[rows..], &mut lifted);
            }
        }
    }
    empty.report(report, "auto, sizes 29 to 10000", 2.0);
    lifted.report(report, "auto with queens lifted", 2.0);
}

fn complete(size: usize, order: &str, given: &[Square], runs: &mut Runs) {
    let squares: Vec<String> = given.iter().map(Square::to_string).collect();
    let line = if given.is_empty() {
        "auto".to_owned()
    } else {
        format!("place {}, auto", squares.join(" "))
    };
    let run = process::run(&[&size.to_string(), "--order", order], &line);
    assert!(run.board().is_full() && run.board().queens().starts_with(given));
    runs.note(
        &run,
        &format!("{} of {size} rows empty, {order}", size - given.len()),
    );
}

fn largest_list(report: &mut Report) {
    let mut runs = Runs::default();
    let mut go = |order: &str, choice: usize, expected: Square| {
        let line = format!("go {choice}");
        let run = process::run(&["10000", "--order", order], &line);
        assert_eq!(run.board().queens(), [expected]);
        runs.note(&run, &format!("{line}, {order}"));
    };
    // The first choice is central. The last is the last square, since the edges tie.
    go("fewest", 0, Square::new(5000, 5000));
    go("fewest", 99_999_999, Square::new(10_000, 10_000));
    // Choices go ring by ring, and the 2k × 2k squares in the middle come before the next ring.
    for k in [1, 2500, 4999] {
        go("fewest", 4 * k * k, Square::new(5000 - k, 5000 - k));
    }
    // The order `most` has the same rings, from the outside in.
    for k in [1, 2500, 5000] {
        go(
            "most",
            100_000_000 - 4 * k * k,
            Square::new(5001 - k, 5001 - k),
        );
    }
    runs.report(report, "open size 10000 and go", 1.0);
}

fn finish(report: &mut Report) {
    let watch = Watch::default();
    let mut queens = Vec::new();
    let on_stacks = best_of(3, || queens = stepper::solve(28, &watch).unwrap().unwrap());
    let in_tree = best_of(3, || {
        let mut stepper =
            stepper::Stepper::new(Zipper::new(Board::new(28).unwrap(), Order::Fewest));
        stepper.finish(&watch).unwrap();
        assert!(queens.len() == 28 && stepper.zipper().board().queens() == queens);
    });
    report.time("finish on size 28, on a stack", on_stacks, Some(1.0));
    report.time("finish on size 28, in the tree", in_tree, Some(1.0));
}
