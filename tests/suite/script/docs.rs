//! Runs the examples in the README and the manual.
//!
//! A `transcript` block holds `> LINE` and its output. It starts on the usual board, so
//! any other size is set where the reader can see it. A `console` block holds `$ COMMAND` for a shell, and its output.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::program::{assert_has, objects, run, shell};

pub fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).expect(name)
}

/// Each block of one kind, with the rest of its opening line.
pub fn blocks<'a>(page: &'a str, kind: &str) -> Vec<(&'a str, &'a str)> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(kind)?.split_once('\n'))
        .collect()
}

#[test]
fn every_example_prints_what_the_docs_show() {
    let manual = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")).unwrap();
    let names = manual.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let mut examples = 0;
    for name in names
        .filter(|name| name.ends_with(".md"))
        .chain(["README.md".to_owned()])
    {
        let (page, folder) = (page(&name), tempdir().unwrap());
        for (tag, shown) in blocks(&page, "transcript") {
            assert_eq!(tag, "", "{name}: a reader does not see the tag of a block");
            let typed: Vec<_> = shown
                .lines()
                .filter_map(|line| line.strip_prefix("> "))
                .collect();
            let program = "hsqueens --echo -c '' -i";
            assert_eq!(
                shell(folder.path(), program, &typed.join("\n")),
                shown,
                "{name}"
            );
            examples += 1;
        }
        for (_, block) in blocks(&page, "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                assert_eq!(
                    shell(folder.path(), command, "").trim_end(),
                    shown.trim_end(),
                    "{name}: {command}"
                );
                examples += 1;
            }
        }
    }
    assert!(examples > 10);
}

#[test]
fn the_reference_lists_every_command_and_option() {
    // In a table, a bar is escaped.
    let reference = page("docs/commands.md").replace("\\|", "|");
    let help = &objects(&run(&["--json", "-c", "help"], ""))[0]["answers"][0]["value"];
    for entry in help.as_array().unwrap() {
        assert_has(
            &reference,
            &format!("`{}`", entry["usage"].as_str().unwrap()),
        );
    }
    let usage = run(&["-h"], "").out;
    for option in usage
        .split_whitespace()
        .filter(|word| word.starts_with("--"))
    {
        assert_has(&reference, option);
    }
}

#[test]
fn the_teacher_sets_ten_puzzles_and_marks_a_folder() {
    let (page, folder) = (page("docs/puzzles.md"), tempdir().unwrap());
    let script: String = blocks(&page, "sh").iter().map(|block| block.1).collect();
    assert_eq!(
        shell(folder.path(), &script, ""),
        blocks(&page, "text printed")[0].1
    );
    let made = shell(folder.path(), "ls puzzle-*.svg key-*.svg", "");
    assert_eq!(made.lines().count(), 20);
}

#[test]
fn the_slurm_script_adds_up_when_run_for_each_task() {
    let (page, folder) = (page("docs/counting.md"), tempdir().unwrap());
    let job = blocks(&page, "sh slurm")[0].1.replace("size=22", "size=10");
    fs::write(folder.path().join("job"), job).unwrap();
    let array = "for i in $(seq 100); do SLURM_ARRAY_TASK_ID=$i sh job; done";
    assert_eq!(shell(folder.path(), array, ""), "");
    assert_eq!(
        shell(folder.path(), blocks(&page, "sh total")[0].1, ""),
        "724\n"
    );
}

#[test]
#[ignore = "needs GNU parallel; .ci/run runs it"]
fn the_parallel_recipe_adds_up_and_resumes() {
    let (page, folder) = (page("docs/counting.md"), tempdir().unwrap());
    let recipe = blocks(&page, "sh parallel")[0]
        .1
        .replace("size=22", "size=13");
    let total = blocks(&page, "sh total")[0].1;
    assert_eq!(
        shell(folder.path(), &format!("{recipe}{total}"), ""),
        "73712\n"
    );

    // As if the last job had never run. The total must wait for it, and no other may run again.
    let forget =
        "rm part-$(tail -n 1 jobs.log | cut -f 1); head -n 100 jobs.log > log; mv log jobs.log";
    assert_has(
        &shell(folder.path(), &format!("{forget}\n{total}"), ""),
        "99 of 100",
    );
    let resumed = shell(
        folder.path(),
        &format!("{recipe}{total}wc -l < jobs.log"),
        "",
    );
    assert_eq!(
        resumed.split_whitespace().collect::<Vec<_>>(),
        ["73712", "101"]
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_python_program_holds_its_dialogue() {
    let (page, folder) = (page("docs/json.md"), tempdir().unwrap());
    let program = blocks(&page, "python")[0].1;
    assert!(program.lines().count() <= 10);
    assert_eq!(
        shell(folder.path(), "python3 -", program),
        blocks(&page, "text printed")[0].1
    );
}
