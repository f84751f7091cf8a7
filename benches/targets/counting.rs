//! `count`, against the textbook recursion and against a peer.

use std::process::Command;

use hsqueens::search::{self, Counter, Kernel, Shard};
use hsqueens::{Board, Square, Watch};

use crate::report::{Report, best_of, timed};
use crate::{data, process, textbook};

/// The numbers of solutions, as the OEIS has them.
struct Known {
    all: u128,
    /// Those that differ under symmetry.
    unique: u128,
}

fn known(size: usize) -> Known {
    let [_, all, unique] = &data::table("oeis.tsv")[size - 1];
    Known {
        all: all.parse().unwrap(),
        unique: unique.parse().unwrap(),
    }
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
    kernels_against_textbook(report);
    position_against_textbook(report);
    two_threads_against_one(report);
    for size in 16..=19 {
        against_peer(report, size, peer);
    }
    other_questions(report);
    shards(report);
}

fn kernels_against_textbook(report: &mut Report) {
    let board = Board::new(16).unwrap();
    let expected = known(16).all;
    let mut slow = f64::INFINITY;
    let mut kernels: Vec<_> = Kernel::available().map(|kernel| (kernel, slow)).collect();
    // They take turns, so that a slow spell of the machine does not fall on one alone.
    for _ in 0..3 {
        slow = slow.min(best_of(1, || assert_eq!(textbook::count(16), expected)));
        for _ in 0..10 {
            for (kernel, best) in &mut kernels {
                let counter = Counter::new().kernel(*kernel);
                *best = best.min(time_count(counter, &board, expected, 1, 1));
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
}

fn position_against_textbook(report: &mut Report) {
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

fn two_threads_against_one(report: &mut Report) {
    let board = Board::new(18).unwrap();
    let time = |threads| time_count(Counter::new(), &board, known(18).all, threads, 1);
    let mut one = f64::INFINITY;
    let mut two = f64::INFINITY;
    for _ in 0..5 {
        one = one.min(time(1));
        two = two.min(time(2));
    }
    report.speedup("size 18, two threads against one", one / two, 1.8);
}

/// Both are timed as whole processes.
fn against_peer(report: &mut Report, size: usize, peer: Option<&str>) {
    let runs = if size < 19 { 3 } else { 1 };
    let expected = known(size).all.to_string();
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
    let counter = Counter::new();
    for size in 1..=18 {
        let board = Board::new(size).unwrap();
        let (unique, seconds) = on_threads(2, || timed(|| counter.count_unique(&board, &watch)));
        assert_eq!(unique, Ok(known(size).unique));
        assert_eq!(counter.count(&board, &watch), Ok(known(size).all));
        if size == 18 {
            report.time("count unique, size 18, two threads", seconds, None);
        }
    }
    let check_hint = || {
        let counts = search::count_by_square(&Board::new(16).unwrap(), &watch).unwrap();
        assert_eq!(counts.values().sum::<u128>(), 16 * known(16).all);
    };
    report.time(
        "hint, size 16, two threads",
        on_threads(2, || best_of(3, check_hint)),
        None,
    );
}

fn shards(report: &mut Report) {
    let board = Board::new(18).unwrap();
    let watch = Watch::default();
    time_shards(report, "count", known(18).all, |counter| {
        counter.count(&board, &watch).unwrap()
    });
    time_shards(report, "count unique", known(18).unique, |counter| {
        counter.count_unique(&board, &watch).unwrap()
    });
}

fn time_shards(
    report: &mut Report,
    name: &str,
    expected: u128,
    count: impl Fn(Counter) -> u128 + Sync,
) {
    const PARTS: usize = 8;
    let mut total = 0;
    let mut times = Vec::new();
    for part in 1..=PARTS {
        let counter = Counter::new().shard(Shard::new(part, PARTS).unwrap());
        let (counted, seconds) = on_threads(1, || timed(|| count(counter)));
        total += counted;
        times.push(seconds);
    }
    assert_eq!(total, expected);
    times.sort_by(f64::total_cmp);
    let work = format!("{name}, size 18, one thread: the slowest of {PARTS} shards");
    report.time(&work, times[PARTS - 1], None);
    report.time("the fastest", times[0], None);
}
