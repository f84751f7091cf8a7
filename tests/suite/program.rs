//! Runs the real program without a terminal.

use std::time::Duration;

use assert_cmd::Command;
use hsqueens::Square;
use serde_json::Value;

use crate::model::Model;

pub const PATH: &str = env!("CARGO_BIN_EXE_hsqueens");

/// Only so that a hang fails the test. Nothing here measures speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub status: i32,
}

pub fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    finish(Command::new(PATH).args(arguments).write_stdin(input))
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.timeout(PATIENCE).output().unwrap();
    Run {
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().expect("the program was killed"),
    }
}

/// What a shell script prints, errors included, with the program on its path.
#[cfg(unix)]
pub fn shell(folder: &std::path::Path, script: &str, input: &str) -> String {
    let programs = std::path::Path::new(PATH).parent().unwrap().display();
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("exec 2>&1\n{script}")])
        .current_dir(folder);
    command.env(
        "PATH",
        format!("{programs}:{}", std::env::var("PATH").unwrap()),
    );
    finish(command.write_stdin(input)).out
}

/// A script without the opening screen.
pub fn script(size: usize, lines: impl Into<Vec<u8>>) -> Run {
    run(&[&size.to_string(), "-c", "", "-i"], lines)
}

/// What a script prints, if it has no error.
pub fn output(size: usize, lines: &str) -> String {
    let run = script(size, lines);
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{lines}");
    run.out
}

/// The message of a script that fails.
pub fn error(size: usize, lines: &str) -> String {
    let run = script(size, lines);
    assert_eq!(run.status, 1, "{lines}");
    run.err
}

pub fn objects(run: &Run) -> Vec<Value> {
    run.out
        .lines()
        .map(|line| serde_json::from_str(line).expect(line))
        .collect()
}

/// The object for each of `lines`, run from the position of `model`.
pub fn json_from(model: &Model, lines: &str) -> Vec<Value> {
    let order = format!("{:?}", model.order).to_lowercase();
    let setup: String = model
        .queens
        .iter()
        .map(|queen| format!(", place {queen}"))
        .collect();
    let arguments = [
        &model.size.to_string(),
        "--json",
        "--order",
        &order,
        "-i",
        "-c",
        &format!("top{setup}"),
    ];
    objects(&run(&arguments, lines)).split_off(1)
}

pub fn square(value: &Value) -> Square {
    let number = |name: &str| value[name].as_u64().unwrap() as usize;
    Square::new(number("column"), number("row"))
}

pub fn squares(value: &Value) -> Vec<Square> {
    value.as_array().unwrap().iter().map(square).collect()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
