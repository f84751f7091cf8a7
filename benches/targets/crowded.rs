//! Positions that have few completions or none, and yet many empty rows.

use std::ops::RangeInclusive;
use std::process::Command;

use hsqueens::search::{Effort, has_completion};
use hsqueens::{Board, Order, Watch, Zipper};

use crate::report::{Report, Worst, timed};
use crate::{data, hardest, process};

/// The target, and the time after which a position counts as unsettled, in units of B.
const TARGET: f64 = 2.0;
const PATIENCE: f64 = 20.0;

/// These reach the largest size at which `crowded.tsv` has a `no`.
const OTHER_SIZES: RangeInclusive<usize> = 29..=64;

const ORDERS: [Order; 4] = [Order::Fewest, Order::Original, Order::Plain, Order::Most];

pub fn run(report: &mut Report, peer: Option<&str>) {
    listed(report, peer);
    other_sizes(report);
    hardest::run(report);
    for (size, line, outcome) in [
        ("32", "auto 6, tree", "ok"),
        ("32", "step 11, why", "ok"),
        ("32", "step 1000, why", "ok"),
        ("36", "step 12, auto", "nothing-found"),
    ] {
        let run = process::run(&[size], line);
        assert_eq!(run.object["outcome"], outcome, "{line}");
        report.time(&format!("{line} on size {size}"), run.seconds, Some(TARGET));
    }
}

/// The node that `auto queens` reaches from the empty board.
pub fn crowd(size: usize, order: Order, queens: usize) -> Zipper {
    let mut zipper = Zipper::new(Board::new(size).unwrap(), order);
    let found = zipper.auto(queens, Effort::Budgeted, &Watch::default());
    assert!(found.unwrap().is_some());
    zipper
}

/// Whether `auto` fills the board. `None` if `watch` stops it.
fn auto(start: &Zipper, watch: &Watch) -> Option<bool> {
    let size = start.board().size();
    let mut zipper = start.clone();
    let found = zipper.auto(size, Effort::Budgeted, watch).ok()?;
    let queens = zipper.board().queens();
    assert!(queens.starts_with(start.board().queens()));
    let replayed = Board::with_queens(size, queens.to_vec()).unwrap();
    assert_eq!(replayed.is_full(), found.is_some());
    Some(found.is_some())
}

/// How many positions there are of some kind, and how many of them were settled.
#[derive(Default)]
struct Tally {
    positions: usize,
    ours: usize,
    peers: usize,
}

fn listed(report: &mut Report, peer: Option<&str>) {
    let mut with_answer = Tally::default();
    let mut open = Tally::default();
    for [size, order, line, known] in data::table("crowded.tsv") {
        let case = format!("{line} on size {size}, {order}");
        let size = size.parse().unwrap();
        let queens = line.trim_matches(|character: char| !character.is_ascii_digit());
        let watch = report.limit(PATIENCE);
        let (start, crowding) = timed(|| crowd(size, data::order(&order), queens.parse().unwrap()));
        let (answer, filling) = timed(|| auto(&start, &watch));
        let known = verdict(&known);
        assert!(agree(answer, known), "{case}");
        let work = format!("{case}: {}", word(answer));
        report.time(&work, crowding + filling, known.map(|_| TARGET));

        let tally = if known.is_some() {
            &mut with_answer
        } else {
            &mut open
        };
        tally.positions += 1;
        tally.ours += usize::from(answer.is_some());
        if let Some(peer) = peer {
            let limit = report.seconds(PATIENCE);
            let (other, seconds) = timed(|| ask_peer(peer, start.board(), limit));
            assert!(agree(other, answer), "the peer disagrees on {case}");
            let work = format!("the same, by the peer: {}", word(other));
            report.time(&work, seconds, None);
            tally.peers += usize::from(other.is_some());
        }
    }
    for (name, tally) in [("known", with_answer), ("open", open)] {
        let work = format!("{name} rows settled within {PATIENCE} B");
        report.share(&work, tally.ours, tally.positions);
        if peer.is_some() {
            report.share("the same, by the peer", tally.peers, tally.positions);
        }
    }
}

/// Every position of `auto M` up to half the size, and `auto` from the last that leads on.
fn other_sizes(report: &mut Report) {
    let mut settling = Worst::default();
    let mut filling = Worst::default();
    for (size, order) in OTHER_SIZES.flat_map(|size| ORDERS.map(|order| (size, order))) {
        let mut tightest = None;
        for queens in 1..=size / 2 {
            let start = crowd(size, order, queens);
            let watch = report.limit(PATIENCE);
            let (answer, seconds) = timed(|| has_completion(start.board(), &watch));
            let case = format!("{queens} on {size}, {order}");
            settling.note(seconds, &case);
            if answer == Ok(true) {
                tightest = Some((start, case));
            }
        }
        let (start, case) = tightest.unwrap();
        let (answer, seconds) = timed(|| auto(&start, &Watch::default()));
        assert_eq!(answer, Some(true), "{case}");
        filling.note(seconds, &case);
    }
    let (from, to) = OTHER_SIZES.into_inner();
    let work = format!("yes or no after auto M, sizes {from} to {to}");
    report.worst_time(&work, &settling, TARGET);
    report.worst_time("auto from the last yes of each", &filling, TARGET);
}

fn ask_peer(peer: &str, board: &Board, seconds: f64) -> Option<bool> {
    let queens = board.queens().iter();
    let queens: Vec<String> = queens
        .map(|queen| format!("{},{}", queen.column, queen.row))
        .collect();
    let command = peer
        .replace("{size}", &board.size().to_string())
        .replace("{seconds}", &format!("{seconds:.1}"))
        .replace("{queens}", &queens.join(" "));
    let output = Command::new("sh").args(["-c", &command]).output().unwrap();
    assert!(output.status.success(), "the peer failed: {output:?}");
    verdict(String::from_utf8_lossy(&output.stdout).trim())
}

fn verdict(word: &str) -> Option<bool> {
    match word {
        "yes" => Some(true),
        "no" => Some(false),
        "open" => None,
        _ => panic!("`{word}` is not yes, no or open"),
    }
}

fn word(verdict: Option<bool>) -> &'static str {
    match verdict {
        Some(true) => "yes",
        Some(false) => "no",
        None => "open",
    }
}

/// An open verdict agrees with any.
fn agree(a: Option<bool>, b: Option<bool>) -> bool {
    a.is_none() || b.is_none() || a == b
}
