//! Moves, and what each leaves for the next.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::positions::{scattered, seeded};
use crate::program::{assert_has, error, json_from, output, script, squares};

/// What the last line prints.
fn last(size: usize, lines: &str) -> String {
    script(size, lines).out.lines().last().unwrap().to_owned()
}

#[test]
fn squares_are_pairs_or_chess_names_for_the_size_in_force() {
    assert_eq!(
        output(8, "place B4 (4,4) 5 1, remove Qd5, path"),
        "(2,5) (5,1)\n"
    );
    assert_eq!(
        output(8, "size 30, place z1 (30,1), path"),
        "(26,30) (30,1)\n"
    );
    assert_has(&error(8, "place i1"), "i1 is off the 8x8 board");
    assert_has(
        &error(8, "place b4 e1"),
        "b4 attacks e1: they share a diagonal",
    );
    assert_has(&error(8, "place 2 5 5 8"), "(2,5) attacks (5,8)");
    assert_has(&error(8, "remove b4"), "there is no queen on b4");
}

#[test]
fn auto_and_91_nexts_show_all_92_solutions() {
    let out = output(
        8,
        &("auto, solutions\n".to_owned() + &"next, solutions\n".repeat(92)),
    );
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines[92..], ["Nothing found"]);
    let shown: HashSet<&str> = lines[..92].iter().copied().collect();
    assert_eq!(shown, output(8, "solutions").lines().collect());
}

#[test]
fn next_needs_an_exact_auto_just_before() {
    for lines in ["next", "auto, up 0, next", "auto 4\nstep\nnext"] {
        assert_has(&error(8, lines), "run `auto` first");
    }
    let inexact = error(300, "auto, next");
    assert_has(&inexact, "may not be the tree's first");
    assert_has(&inexact, "not exact");
    assert_eq!(
        last(8, "auto\ncount\ngo 0\nnext, path"),
        last(8, "auto, next, path")
    );
}

#[test]
fn undo_and_redo_go_by_lines_that_moved() {
    let walk = "place a8, place c7\ncount\nup 9\nsize 5, go 0\n";
    assert_eq!(last(8, &format!("{walk}undo, path")), "(1,1) (3,2)");
    assert_eq!(last(8, &format!("{walk}undo\nundo, count")), "92");
    assert_eq!(
        last(8, &format!("{walk}undo, undo\nredo\nredo, path")),
        "(3,3)"
    );
    assert_eq!(last(8, &format!("{walk}undo, undo, undo\npath")), "(3,3)");
    assert_has(&error(8, "go 0\nundo\ngo 1\nredo"), "nothing to redo");
    assert_has(&error(8, "undo"), "nothing to undo");
}

#[test]
fn undo_restores_a_search_and_a_stepping_too() {
    assert_eq!(
        last(8, "auto\ntop\nundo\nnext, path"),
        last(8, "auto, next, path")
    );
    assert_eq!(
        last(8, "step 6\ntop\nundo\nstep, path"),
        last(8, "step 7, path")
    );
}

#[test]
fn undo_reaches_back_a_thousand_lines() {
    let lines = |undos: usize| "top, path\n".repeat(1005) + &"undo,".repeat(undos);
    assert_eq!(script(4, lines(1000)).status, 0);
    assert_has(&error(4, &lines(1001)), "forgotten");
}

#[test]
fn a_step_draws_its_own_board_and_only_the_last() {
    assert_eq!(
        output(4, "step 2"),
        "slide right to (3,2): on to row 3\n♛###\n##♛#\n?###\n#.##\n"
    );
    let back = "row 3 has no safe square: back to row 2\n♛###\n##.?\n#.#.\n#..#\n";
    assert_eq!([output(4, "step 3"), output(4, "step, step 2")], [back; 2]);
    assert!(
        !output(4, "step 7").contains('?'),
        "the candidate is off the board"
    );
}

#[test]
fn stepping_ends_at_a_full_board_or_with_nothing_found() {
    assert_eq!(
        output(4, "step 2, finish, path"),
        "10\n(2,1) (4,2) (1,3) (3,4)\n"
    );
    assert_eq!(output(4, "step 999, finish, count"), "0\n1\n");
    assert_has(&error(4, "step 999, step"), "full");
    assert_eq!(
        output(3, "step 11\nfinish\npath"),
        "Nothing found\nNothing found\n\n"
    );
    assert_has(&error(4, "play"), "`finish`");
}

#[test]
fn any_other_move_fixes_the_queens_that_steps_placed() {
    assert_eq!(last(4, "step, finish, count"), "1");
    assert_eq!(last(4, "step, up 0, finish"), "Nothing found");
}

fn command() -> impl Strategy<Value = String> {
    prop_oneof![
        (0..9).prop_map(|choice| format!("go {choice}")),
        (0..8).prop_map(|target| format!("auto {target}")),
        (0..3).prop_map(|levels| format!("up {levels}")),
        (1..9).prop_map(|steps| format!("step {steps}")),
        "top|next|finish|undo|redo|size 5|count|(place|remove) [a-e][1-5]",
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    /// If a failed line left any trace, even in the undo history, later lines would show it.
    #[test]
    fn a_script_does_the_same_without_its_failed_lines(
        model in scattered(4..=6, 4..=6),
        lines in prop::collection::vec(prop::collection::vec(command(), 1..4), 60),
    ) {
        let lines: Vec<String> = lines.into_iter().map(|commands| commands.join(", ")).collect();
        let all = json_from(&model, &lines.join("\n"));
        let mut queens = model.queens.clone();
        for object in &all {
            prop_assert!(object["outcome"] == "ok" || squares(&object["queens"]) == queens);
            queens = squares(&object["queens"]);
        }
        let good: Vec<_> = all.iter().filter(|object| object["outcome"] == "ok").collect();
        let good_lines: Vec<_> = good.iter().filter_map(|object| object["line"].as_str()).collect();
        let again = json_from(&model, &good_lines.join("\n"));
        for field in ["outcome", "size", "queens", "answers"] {
            prop_assert!(again.iter().map(|object| &object[field]).eq(good.iter().map(|object| &object[field])));
        }
    }
}
