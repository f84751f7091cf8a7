//! Positions that need the parts of the oracle which save memory, or share work among threads.
//! The tests hold a position for each of its other parts.

use hsqueens::search::{Effort, has_completion};
use hsqueens::{Board, Order, Watch, Zipper, puzzle};

use crate::crowded::crowd;
use crate::process;
use crate::report::{Report, timed};

/// Without shelving, its position takes half as much again as this.
const SHELVING_MEGABYTES: f64 = 128.0;

pub fn run(report: &mut Report) {
    let line = "auto 130, nudge";
    let run = process::run(&["600", "--threads", "1"], line);
    assert_eq!(run.object["outcome"], "ok", "{line}");
    let work = format!("shelving: {line} on size 600, one thread");
    report.time(&work, run.seconds, None);
    report.memory_within("the same, peak memory", run.megabytes, SHELVING_MEGABYTES);

    let watch = Watch::default();
    let start = crowd(100, Order::Original, 36);
    on_threads(report, "methods: after auto 36 on size 100", || {
        assert_eq!(has_completion(start.board(), &watch), Ok(true));
    });

    let start = crowd(116, Order::Original, 58);
    on_threads(report, "children: auto 58, nudge on size 116", || {
        let help = puzzle::nudge(start.board(), &watch).unwrap();
        assert!(matches!(help, Some(puzzle::Nudge::Up { queens: 17, .. })));
    });

    on_threads(report, "choices: --exact, plain, size 56", || {
        let mut zipper = Zipper::new(Board::new(56).unwrap(), Order::Plain);
        zipper.auto(56, Effort::Exact, &watch).unwrap();
        assert!(zipper.board().is_full());
    });
}

/// Reports how much faster `search` is on all the threads than on one. There is no target,
/// since that depends on the number of cores.
fn on_threads(report: &mut Report, case: &str, search: impl Fn() + Sync) {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1);
    let ((), alone) = timed(|| one_thread.build().unwrap().install(&search));
    let ((), shared) = timed(&search);
    let threads = rayon::current_num_threads();
    report.ratio(
        &format!("{case}, {threads} threads against 1"),
        alone / shared,
    );
}
