//! The tables of the lesson, the conclusions that it draws from them, and its programs.

use std::ops::RangeInclusive;
use std::process::Command;

use hsqueens::{Board, Order, Shuffled, Watch, Zipper, search};

use super::docs::{blocks, page};
use crate::program::{assert_has, objects, run};

/// The rows of numbers in the table whose heading holds `heading`.
fn table<const COLUMNS: usize>(heading: &str) -> Vec<[u64; COLUMNS]> {
    let lesson = page("docs/lesson.md");
    let from_heading = lesson.lines().skip_while(|line| !line.contains(heading));
    let body = from_heading.skip(2).take_while(|line| !line.is_empty());
    let row = |line: &str| {
        let cells = line.trim_matches('|').split('|');
        let numbers: Vec<u64> = cells
            .map(|cell| cell.trim().replace(',', "").parse().unwrap())
            .collect();
        numbers.try_into().unwrap()
    };
    let rows: Vec<_> = body.map(row).collect();
    assert!(rows.len() > 5, "no table has {heading}");
    rows
}

fn orders() -> Vec<[u64; 5]> {
    table("| Size | `fewest` | `original` |")
}

fn mistakes() -> Vec<[u64; 4]> {
    table("| Size | `fewest` | `plain`, at random |")
}

fn trees() -> Vec<[u64; 7]> {
    table("| Size | `squares`, best order |")
}

fn check_medians(sizes: RangeInclusive<u64>) {
    for size in sizes {
        let object = &objects(&run(&[&size.to_string(), "--json", "-c", "compare 31"], ""))[0];
        let steps = &object["answers"][0]["value"]["steps"];
        let median = |branching: &str, order: &str| steps[branching][order].as_u64().unwrap();
        let squares = ["fewest", "original", "plain", "most"].map(|order| median("squares", order));
        let [fewest, original, plain, most] = squares;
        assert!(
            orders().contains(&[size, fewest, original, plain, most]),
            "size {size}"
        );
        assert!(
            trees().contains(&[
                size,
                squares.into_iter().min().unwrap(),
                median("rows", "plain"),
                median("forward", "plain"),
                median("mrv", "plain"),
                median("mac", "plain"),
                median("mrv", "most"),
            ]),
            "size {size}"
        );
    }
}

#[test]
fn the_medians_are_true() {
    check_medians(8..=12);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_largest_medians_are_true() {
    check_medians(13..=16);
}

/// The rows that are empty after the walk's first mistake, or 0 if it makes none.
fn rows_after_mistake(size: u64, heuristic: Order, seed: Option<u64>) -> u64 {
    let board = Board::new(size as usize).unwrap();
    let mut zipper = Zipper::with_heuristic(board, Shuffled { heuristic, seed });
    while !zipper.board().is_full()
        && search::has_completion(zipper.board(), &Watch::default()).unwrap()
    {
        zipper.go(0).unwrap();
    }
    size - zipper.board().queens().len() as u64
}

#[test]
fn the_first_mistakes_are_true() {
    for [size, shown @ ..] in mistakes() {
        let median = |order| {
            let mut rows: Vec<u64> = (1..=31)
                .map(|seed| rows_after_mistake(size, order, Some(seed)))
                .collect();
            rows.sort_unstable();
            rows[15]
        };
        assert_eq!(
            [Order::Fewest, Order::Plain, Order::Most].map(median),
            shown
        );
    }
    let unshuffled = [15, 17, 18, 19].map(|size| rows_after_mistake(size, Order::Most, None));
    assert_eq!(unshuffled, [8, 8, 10, 10]);
}

#[test]
fn the_conclusions_follow_from_the_tables() {
    for [size, fewest, original, random, most] in orders() {
        assert!(size < 10 || fewest > 10 * random);
        assert!(size < 16 || fewest > 10_000 * random);
        assert!(size < 9 || most < original.min(random));
    }
    for [size, fewest, _, most] in mistakes() {
        assert!(size - fewest <= 5 && most <= 6);
    }
    let mut wins_of_most = 0;
    for [size, squares, rows, forward, mrv, mac, mrv_most] in trees() {
        assert!(squares > rows && rows > forward && forward > mrv && mrv > mac);
        assert!(2 * forward > rows && mrv < 3 * size);
        wins_of_most += u32::from(mrv_most <= mrv);
    }
    assert_eq!(wins_of_most, 1);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_heavy_tail_is_true() {
    let object = &objects(&run(&["32", "--json", "-c", "compare 1000 mrv"], ""))[0];
    let figure = |kind: &str| object["answers"][0]["value"][kind]["mrv"]["plain"].clone();
    assert_eq!(["steps", "min", "max"].map(figure), [67, 32, 7893]);
}

#[test]
fn each_excerpt_stands_in_its_example() {
    let lesson = page("docs/lesson.md");
    let excerpts = blocks(&lesson, "rust ");
    assert_eq!(excerpts.len(), blocks(&lesson, "rust").len());
    assert!(!excerpts.is_empty());
    for (name, excerpt) in excerpts {
        assert_has(&page(&format!("examples/{name}.rs")), excerpt);
    }
}

#[test]
#[ignore = "runs Cargo; .ci/run runs it"]
fn each_example_prints_what_the_lesson_shows() {
    let lesson = page("docs/lesson.md");
    let runs = blocks(&lesson, "example");
    assert_eq!(runs.len(), 3);
    for (_, block) in runs {
        let (command, shown) = block.split_once('\n').unwrap();
        let name = command
            .strip_prefix("$ cargo run --release --example ")
            .unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--offline", "--example", name]);
        let output = cargo
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(String::from_utf8_lossy(&output.stdout), shown, "{errors}");
    }
}
