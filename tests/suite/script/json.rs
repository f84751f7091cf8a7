//! The shape of `--json`.

use serde_json::json;

use crate::program::{assert_has, objects, run};

#[test]
fn an_object_has_exactly_the_promised_fields() {
    assert_eq!(
        run(&["4", "--json", "-c", "go 0, count"], "").out,
        concat!(
            r#"{"version":1,"line":"go 0, count","line_number":1,"outcome":"ok","size":4,"order":"fewest","#,
            r#""branching":"squares","shuffle":null,"#,
            r#""queens":[{"column":2,"row":2}],"status":"open","choice_count":4,"choices":["#,
            r#"{"column":1,"row":4},{"column":3,"row":4},{"column":4,"row":1},{"column":4,"row":3}],"#,
            r#""closed":[],"answers":[{"command":"count","value":0}]}"#,
            "\n"
        )
    );
}

#[test]
fn there_is_one_object_for_the_opening_and_one_for_each_line_with_a_command() {
    let run = run(
        &["3", "--json", "--echo"],
        "\n# nothing\nauto\ngo 0\ncount, up 2\n\"\x1b\nquit\ntop",
    );
    let objects = objects(&run);
    let column = |field: &str| -> serde_json::Value {
        objects.iter().map(|object| object[field].clone()).collect()
    };
    assert_eq!(column("line_number"), json!([null, 3, 4, 5, 6, 7]));
    assert_eq!(
        column("line"),
        json!([null, "auto", "go 0", "count, up 2", "\"\x1b", "quit"])
    );
    assert_eq!(
        column("outcome"),
        json!(["ok", "nothing-found", "ok", "error", "error", "ok"])
    );
    assert_eq!(objects[2]["status"], "dead-end");
    assert_eq!(
        objects[3]["answers"],
        json!([{"command": "count", "value": 0}])
    );
    assert_has(&run.err, objects[3]["message"].as_str().unwrap());
    assert_eq!(run.status, 1);
}

#[test]
fn moves_that_have_something_to_say_add_answers() {
    let object = &objects(&run(
        &["4", "--json", "-c", "step 3, finish, top, auto, next, show"],
        "",
    ))[0];
    let step = json!({
        "steps": 3,
        "action": "backtracked",
        "queen": {"column": 3, "row": 2},
        "candidate": {"column": 4, "row": 2},
    });
    assert_eq!(object["status"], "solved");
    assert_eq!(
        object["answers"],
        json!([
            {"command": "step", "value": step},
            {"command": "finish", "value": 9},
            {"command": "auto", "value": {"exact": true}},
            {"command": "show", "value": {"size": 4, "queens": object["queens"]}},
        ])
    );
}

#[test]
fn large_boards_cut_their_choices_and_own_up_to_an_inexact_auto() {
    let objects = objects(&run(&["1200", "--json"], "auto\ndanger"));
    assert_eq!(objects[0]["choice_count"], 1_440_000);
    assert_eq!(objects[0]["choices"].as_array().unwrap().len(), 100);
    assert_eq!(objects[1]["answers"][0]["value"]["exact"], false);
    assert_has(objects[2]["message"].as_str().unwrap(), "at most 1000000");
    assert_eq!(objects[2]["answers"], json!([]));
}

#[test]
fn solutions_need_their_limit() {
    let object = &objects(&run(&["--json", "-c", "solutions"], ""))[0];
    assert_has(object["message"].as_str().unwrap(), "LIMIT");
}

#[test]
fn an_object_loads_back_with_its_order_of_queens() {
    let object = run(
        &["6", "--json", "-c", "place (3,5) (1,2), hint # a $ b"],
        "",
    )
    .out;
    assert_eq!(
        run(&["--load", "-", "-c", "path, count"], object).out,
        "(3,5) (1,2)\n0\n"
    );
}

#[test]
fn a_failed_load_is_an_object_too() {
    let run = run(&["--json", "--load", "-", "-c", "count"], "");
    let [object] = &objects(&run)[..] else {
        panic!("{run:?}");
    };
    assert_eq!(
        (&object["line"], &object["outcome"], run.status),
        (&json!(null), &json!("error"), 1)
    );
}

#[test]
fn no_control_character_reaches_the_output_as_it_is() {
    let line = "go\u{7f}\u{9b}\u{1b}";
    let run = run(&["--json", "-c", line], "");
    assert!(
        !run.out.trim_end().contains(char::is_control),
        "{:?}",
        run.out
    );
    assert_eq!(objects(&run)[0]["line"], line);
}

#[test]
fn danger_lists_the_squares_that_its_picture_marks() {
    let line = "b4 g8 h1, danger";
    let picture = run(&["-c", line], "").out;
    let rows: Vec<Vec<char>> = picture.lines().map(|row| row.chars().collect()).collect();
    let squares = (1..=8).flat_map(|column| (1..=8).map(move |row| (column, row)));
    let marked = squares.filter(|&(column, row)| rows[row - 1][column - 1] == '#');
    let marked: Vec<_> = marked
        .map(|(column, row)| json!({ "column": column, "row": row }))
        .collect();
    let object = &objects(&run(&["--json", "-c", line], ""))[0];
    assert_eq!(object["answers"][0]["value"], json!(marked));
}
