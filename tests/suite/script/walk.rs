//! `order`, `step tree`, `finish tree` and `cost`, and a limit on their time.

use serde_json::json;

use crate::data;
use crate::program::{assert_has, error, objects, output, run};

/// Walks of more steps than this are left to the tests of `cost`.
const LONGEST_WALKED: u64 = 200_000;

#[test]
fn the_checked_walks_hold_step_by_step_and_in_one_leap() {
    let mut walked = 0;
    for [size, queens, target, order, steps, path] in data::table("walks.tsv") {
        let is_solved = target == size && path != "Nothing found";
        let (Ok(steps @ ..LONGEST_WALKED), true) = (steps.parse(), is_solved) else {
            continue;
        };
        let walk = |moves: &str| {
            let line = format!("order {order}, {queens}, {moves}, path");
            output(size.parse().unwrap(), &line)
        };
        let before_last = format!("step tree {}, finish tree", steps - 1);
        assert_eq!(walk("finish tree"), format!("{steps}\n{path}\n"));
        assert_eq!(walk(&before_last), format!("1\n{path}\n"));
        walked += 1;
    }
    assert!(walked > 20);
}

#[test]
fn order_keeps_the_queens_and_outlasts_size_but_not_undo() {
    let lines = "go 0, order most\nsize 5\nundo\nundo";
    let objects = objects(&run(&["4", "--json"], lines));
    let orders: Vec<_> = objects.iter().map(|object| &object["order"]).collect();
    assert_eq!(orders, ["fewest", "most", "most", "most", "fewest"]);
    assert_eq!(objects[1]["queens"], json!([{ "column": 2, "row": 2 }]));
    assert_has(&error(4, "order best"), "fewest, original, plain, most");
}

#[test]
fn a_walk_goes_on_until_another_move_and_stays_below_its_start() {
    assert_has(&output(4, "step tree 3, count, step tree"), "step 4: up 2");
    assert_has(&output(8, "step tree 3, up, step tree"), "step 1: down");
    assert_eq!(output(4, "go 0, step tree 1000"), "Nothing found\n");
    assert_eq!(output(4, "go 0, finish tree"), "Nothing found\n");
}

#[test]
fn cost_has_a_line_for_each_order_and_a_limit() {
    let expected = "fewest 917\noriginal 67\nplain 25943\nmost 14313\n";
    assert_eq!(output(8, "cost"), expected);
    assert_has(&error(21, "cost"), "limit is 20");
    let under_way = error(21, "step tree 10, finish tree");
    assert_has(&under_way, "begins with 21 empty rows, and the limit is 20");
}

#[test]
fn json_names_the_walk_and_says_whether_it_found_a_node() {
    let object = &objects(&run(&["3", "--json"], "cost 2, cost, step tree 2"))[1];
    let [found, not_found, step] = [0, 1, 2].map(|at| &object["answers"][at]);
    let steps = json!({ "fewest": 3, "original": 3, "plain": 2, "most": 2 });
    assert_eq!(found["value"], json!({ "found": true, "steps": steps }));
    assert_eq!(not_found["value"]["found"], false);
    assert_eq!(not_found["value"]["steps"]["plain"], 9 + 16);
    assert_eq!(step["command"], "step tree");
    assert_eq!(step["value"]["climbed"], 1);
}

#[test]
fn a_line_that_reaches_the_time_limit_is_undone_and_later_lines_run() {
    let endless = [
        "size 24, count",
        "size 24, hint",
        "size 20, cost",
        "size 20, step tree 1000000000000",
        "size 100, finish",
        "size 500, order plain, auto",
    ];
    let arguments = ["--json", "--exact", "--time-limit", "0.05"];
    let run = run(&arguments, endless.join("\n"));
    for object in &objects(&run)[1..] {
        assert_eq!(
            (&object["outcome"], &object["size"]),
            (&json!("timed-out"), &json!(8))
        );
    }
    assert_eq!(
        run.err.matches("time limit of 0.05 s").count(),
        endless.len()
    );
    assert_eq!(run.status, 1);
}

#[test]
fn a_graph_that_is_out_of_time_is_not_called_too_large() {
    let run = run(&["--time-limit", "0.000001", "-c", "save t.dot 8"], "");
    assert_has(&run.err, "time limit");
}

#[test]
fn a_time_limit_is_a_number_above_0() {
    for limit in ["0", "-1", "nan", "soon"] {
        assert_eq!(run(&[&format!("--time-limit={limit}")], "").status, 2);
    }
}
