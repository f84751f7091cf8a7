//! `count`, against the textbook recursion and against a peer.

use std::process::Command;

use hsqueens::search::{self, Counter, Kernel, Shard};
use hsqueens::{Board, Square, Watch};

use crate::report::{Report, best_of, timed};
use crate::{data, process, textbook};

/// From the OEIS: all solutions, and those that differ under symmetry.
fn known(size: usize) -> [u128; 2] {
    let [_, all, unique] = &data::table("oeis.tsv")[size - 1];
    [all, unique].map(|count| count.parse().unwrap())
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap()
        .install(work)
}

fn time_count(counter: Counter, board: &Board, expected: u128, threads: usize, runs: usize) -> f64 {
    let check = || assert_eq!(counter.count(board, &Watch::default()), Ok(expected));
    on_threads(threads, || best_of(runs, check))
}

pub fn run(report: &mut Report, peer: Option<&str>) {
    against_textbook(report);
    let board = Board::new(18).unwrap();
    let time = |threads| time_count(Counter::new(), &board, known(18)[0], threads, 1);
    let (mut one, mut two) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..5 {
        (one, two) = (one.min(time(1)), two.min(time(2)));
    }
    report.speedup("size 18, two threads against one", one / two, 1.8);
    (16..=19).for_each(|size| against_peer(report, size, peer));
    other_questions(report);
    shards(report);
}

fn against_textbook(report: &mut Report) {
    let (board, expected) = (Board::new(16).unwrap(), known(16)[0]);
    let mut slow = f64::INFINITY;
    let mut kernels: Vec<_> = Kernel::available().map(|kernel| (kernel, slow)).collect();
    // They take turns, so that a slow spell of the machine does not fall on one alone.
    for _ in 0..3 {
        slow = slow.min(timed(|| assert_eq!(textbook::count(16), expected)).1);
        for _ in 0..10 {
            for (kernel, best) in &mut kernels {
                *best = best.min(time_count(
                    Counter::new().kernel(*kernel),
                    &board,
                    expected,
                    1,
                    1,
                ));
            }
        }
    }
    for (name, least) in [("avx512", 35.0), ("avx2", 12.0), ("portable", 2.0)] {
        let work = format!("size 16, one thread, {name}, against the textbook");
        match kernels
            .iter()
            .find(|(kernel, _)| kernel.to_string() == name)
        {
            Some((_, fast)) => report.speedup(&work, slow / fast, least),
            None => println!("{work}: not run, since this processor lacks it"),
        }
    }
    let board = Board::with_queens(17, [Square::new(2, 1)]).unwrap();
    let mut expected = 0;
    let slow = best_of(2, || expected = textbook::count_from(17, 2));
    let fast = time_count(Counter::new(), &board, expected, 1, 10);
    report.speedup(
        "size 17 with (2,1), one thread, against the textbook",
        slow / fast,
        10.0,
    );
}

/// Both are timed as whole processes.
fn against_peer(report: &mut Report, size: usize, peer: Option<&str>) {
    let (runs, expected) = (if size < 19 { 3 } else { 1 }, known(size)[0].to_string());
    let mut megabytes = None;
    let ours = best_of(runs, || {
        let run = process::run(&[&size.to_string(), "--threads", "2"], "count");
        assert_eq!(run.object["answers"][0]["value"].to_string(), expected);
        megabytes = run.megabytes;
    });
    report.time(
        &format!("size {size}, two threads"),
        ours,
        (size == 18).then_some(4.0),
    );
    if size == 19 {
        report.memory("the same, peak memory", megabytes);
    }
    if let Some(peer) = peer {
        let command = peer
            .replace("{size}", &size.to_string())
            .replace("{threads}", "2");
        let theirs = best_of(runs, || {
            let output = Command::new("sh").args(["-c", &command]).output().unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            let mut numbers = printed.split(|character: char| !character.is_ascii_digit());
            assert!(
                numbers.any(|number| number == expected),
                "the peer printed: {printed}"
            );
        });
        report.time("the same, by the peer", theirs, None);
        report.speedup("ours against the peer", theirs / ours, 1.0);
    }
}

fn other_questions(report: &mut Report) {
    let watch = Watch::default();
    let mut seconds = 0.0;
    for size in 1..=18 {
        let (board, counter) = (Board::new(size).unwrap(), Counter::new());
        let unique;
        (unique, seconds) = on_threads(2, || timed(|| counter.count_unique(&board, &watch)));
        assert_eq!([counter.count(&board, &watch), unique], known(size).map(Ok));
    }
    report.time("count unique, size 18, two threads", seconds, None);
    let check_hint = || {
        let counts = search::count_by_square(&Board::new(16).unwrap(), &watch).unwrap();
        assert_eq!(counts.values().sum::<u128>(), 16 * known(16)[0]);
    };
    report.time(
        "hint, size 16, two threads",
        on_threads(2, || best_of(3, check_hint)),
        None,
    );
}

fn shards(report: &mut Report) {
    const PARTS: usize = 8;
    let board = Board::new(18).unwrap();
    for (name, unique) in [("count", false), ("count unique", true)] {
        let part = |part| {
            let counter = Counter::new().shard(Shard::new(part, PARTS).unwrap());
            let count = if unique {
                Counter::count_unique
            } else {
                Counter::count
            };
            on_threads(1, || {
                timed(|| count(&counter, &board, &Watch::default()).unwrap())
            })
        };
        let (counts, mut times): (Vec<u128>, Vec<f64>) = (1..=PARTS).map(part).unzip();
        assert_eq!(counts.iter().sum::<u128>(), known(18)[usize::from(unique)]);
        times.sort_by(f64::total_cmp);
        let work = format!("{name}, size 18, one thread: the slowest of {PARTS} shards");
        report.time(&work, times[PARTS - 1], None);
        report.time("the fastest", times[0], None);
    }
}
