//! The hard completion problems of CSPLib's problem 079.
//!
//! `answers.tsv` has a heading, and then each file's name first and `yes` or `no` last.

use std::fs;
use std::path::Path;

use hsqueens::position_file::Reader;
use hsqueens::search::has_completion;
use hsqueens::{Board, Order, Watch, Zipper};

use crate::process;
use crate::report::{Report, Worst};

pub fn run(report: &mut Report, folder: &Path) {
    let answers = fs::read_to_string(folder.join("answers.tsv")).expect("answers.tsv");
    let mut instances = 0;
    let mut total = 0.0;
    let mut worst = Worst::default();
    for row in answers.lines().skip(1) {
        let name = row.split('\t').next().unwrap();
        let file = folder.join(name);
        let run = process::run(&["--load", file.to_str().unwrap()], "auto");
        if row.ends_with("yes") {
            let start = Reader::new(1).read(&fs::read(file).unwrap()).unwrap().board;
            assert_eq!(run.object["answers"][0]["value"]["exact"], true, "{name}");
            assert_eq!(run.board(), first_completion(start), "{name}");
        } else {
            assert_eq!(run.object["outcome"], "nothing-found", "{name}");
        }
        instances += 1;
        total += run.seconds;
        worst.note(run.seconds, name);
    }
    report.time(
        &format!("CSPLib: load and auto, all {instances} instances"),
        total,
        Some(10.0),
    );
    report.time(&format!("the slowest, {}", worst.case), worst.figure, None);
}

/// The tree's first board by its definition, with nothing carried from choice to choice.
fn first_completion(start: Board) -> Board {
    let mut zipper = Zipper::new(start, Order::Fewest);
    while !zipper.board().is_full() {
        let mut children = zipper.choices().map(|queen| {
            let mut child = zipper.clone();
            child.place(queen).unwrap();
            child
        });
        let leads_on = |child: &Zipper| has_completion(child.board(), &Watch::default()).unwrap();
        zipper = children.find(leads_on).unwrap();
    }
    zipper.board().clone()
}
