//! Ordinary lines that come upon the hardest position of a path.

use hsqueens::puzzle::{self, Nudge};
use hsqueens::search::Effort;
use hsqueens::stepper::Stepper;
use hsqueens::{Board, Order, Watch, Zipper};

use crate::report::{Report, timed};

/// The target, and the time after which a line counts as unsettled, in units of B.
const TARGET: f64 = 3.0;
const PATIENCE: f64 = 10.0;

/// The time after which the [`long_nudge`] counts as unsettled.
const LONG_PATIENCE: f64 = 100.0;

/// How a position is reached from the empty board.
#[derive(Clone, Copy)]
enum Start {
    Step(u64),
    Auto(usize, Order),
}

impl Start {
    fn on(self, size: usize) -> Zipper {
        let board = Board::new(size).unwrap();
        let watch = Watch::default();
        match self {
            Self::Step(steps) => {
                let mut stepper = Stepper::new(Zipper::new(board, Order::default()));
                stepper.run(steps, &watch).unwrap();
                stepper.zipper().clone()
            }
            Self::Auto(queens, order) => {
                let mut zipper = Zipper::new(board, order);
                zipper.auto(queens, Effort::Budgeted, &watch).unwrap();
                zipper
            }
        }
    }

    fn then(self, command: &str, size: usize) -> String {
        match self {
            Self::Step(steps) => format!("step {steps}, {command} on size {size}"),
            Self::Auto(queens, order) => {
                format!("auto {queens}, {command} on size {size}, {order}")
            }
        }
    }

    /// Describes a `nudge` that took back so many `queens`, or did not end.
    fn nudged(self, size: usize, queens: Option<usize>) -> String {
        let answer = queens.map_or("open".to_owned(), |queens| format!("up {queens}"));
        format!("{}: {answer}", self.then("nudge", size))
    }
}

pub fn run(report: &mut Report) {
    for (size, start, expected) in [
        (100, Start::Step(52), 17),
        (100, Start::Step(100), 27),
        (89, Start::Auto(54, Order::Fewest), 35),
    ] {
        let (queens, seconds) = take_back(report, size, start, PATIENCE);
        assert!(queens.is_none_or(|queens| queens == expected));
        report.time(&start.then("nudge", size), seconds, Some(TARGET));
    }

    let start = Start::Auto(20, Order::Fewest);
    let mut zipper = start.on(89);
    let (found, seconds) = timed(|| zipper.auto(89, Effort::Budgeted, &report.limit(PATIENCE)));
    assert!(!matches!(found, Ok(Some(_))));
    report.time(&start.then("auto", 89), seconds, Some(TARGET));
}

/// `nudge` after three kinds of line, on every size of a range.
pub fn sweep(report: &mut Report) {
    let mut times = Vec::new();
    for size in 70..=120 {
        for start in [
            Start::Step(size as u64),
            Start::Auto(size * 3 / 5, Order::Fewest),
            Start::Auto(size / 2, Order::Original),
        ] {
            let (queens, seconds) = take_back(report, size, start, PATIENCE);
            if seconds > report.seconds(TARGET) {
                report.time(&start.nudged(size, queens), seconds, None);
            }
            times.push(seconds);
        }
    }
    for limit in [TARGET, PATIENCE] {
        let within = times.iter().filter(|&&time| time < report.seconds(limit));
        let work = format!("nudge on sizes 70 to 120, settled within {limit} B");
        report.share(&work, within.count(), times.len());
    }
}

/// A `nudge` whose last no takes far longer than those that the [`sweep`] settles.
pub fn long_nudge(report: &mut Report) {
    let (size, start) = (98, Start::Auto(60, Order::Original));
    let (queens, seconds) = take_back(report, size, start, LONG_PATIENCE);
    assert!(queens.is_none_or(|queens| queens == 25));
    report.time(&start.nudged(size, queens), seconds, None);
}

/// The queens that `nudge` takes back, if it ends within `limit` B, and the seconds that it takes.
fn take_back(report: &Report, size: usize, start: Start, limit: f64) -> (Option<usize>, f64) {
    let zipper = start.on(size);
    let (help, seconds) = timed(|| puzzle::nudge(zipper.board(), &report.limit(limit)));
    let queens = help.ok().map(|help| match help {
        Some(Nudge::Up { queens, .. }) => queens,
        _ => 0,
    });
    (queens, seconds)
}
