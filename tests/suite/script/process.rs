//! Pipes and signals.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::program::{PATH, PATIENCE, assert_has};

/// A child inherits the ignoring of a signal, but not a handler. So with one here, the program
/// hears the signal even if the tests were started in the background or under `nohup`.
pub fn stop_ignoring(signal: i32) {
    signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
}

struct Dialogue {
    child: Child,
    out: Option<BufReader<ChildStdout>>,
}

impl Dialogue {
    fn start(arguments: &[&str]) -> Self {
        Self::with(Command::new(PATH).args(arguments))
    }

    fn with(command: &mut Command) -> Self {
        stop_ignoring(signal_hook::consts::SIGINT);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let out = child.stdout.take().map(BufReader::new);
        Self { child, out }
    }

    fn say(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn hear(&mut self) -> String {
        let mut line = String::new();
        self.out.as_mut().unwrap().read_line(&mut line).unwrap();
        line
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for it to end by itself, with its input still open.
    fn status_and_errors(&mut self) -> (Option<i32>, String) {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it is still running");
            sleep(Duration::from_millis(5));
        }
        let mut errors = String::new();
        self.child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        (self.child.wait().unwrap().code(), errors)
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn another_program_can_hold_a_dialogue() {
    let mut program = Dialogue::start(&["4", "-c", "", "-i"]);
    for (line, answer) in [
        ("count", "2\n"),
        ("go 0, path", "(2,2)\n"),
        ("auto", "Nothing found\n"),
    ] {
        program.say(line);
        assert_eq!(program.hear(), answer);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly_with_the_status_so_far() {
    for (first, status, errors) in [("", 0, 0), ("up", 1, 1)] {
        let mut program = Dialogue::start(&["24", "-c", "", "-i"]);
        program.say(&format!("{first}\nsolutions"));
        assert!(program.hear().starts_with("1 3 5 "));
        program.out = None;
        let (code, said) = program.status_and_errors();
        assert_eq!((code, said.lines().count()), (Some(status), errors));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [&["-c", "count"][..], &["--json"], &["--help"], &["--man"]] {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = Command::new(PATH)
            .args(arguments)
            .stdout(full)
            .output()
            .unwrap();
        assert_has(
            &String::from_utf8_lossy(&output.stderr),
            "cannot write the output",
        );
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn ctrl_c_ends_a_script_with_130_whatever_it_is_doing() {
    for line in [
        "",
        "size 30, count",
        "size 500, auto",
        "size 100, finish",
        "size 14, solutions",
        "size 9999, show",
    ] {
        let mut program = Dialogue::start(&["4", "--exact", "-c", "", "-i"]);
        program.say(&format!("count, {line}"));
        assert_eq!(program.hear(), "2\n");
        sleep(Duration::from_millis(100));
        program.signal("INT");
        assert_eq!(program.status_and_errors().0, Some(130), "{line}");
    }
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"trap '' HUP INT QUIT TERM; exec "$0" 4 -c '' -i"#;
    let mut program = Dialogue::with(
        Command::new("sh")
            .args(["-c", script, PATH])
            .current_dir(&folder),
    );
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        program.say("save a, count");
        assert_eq!(program.hear(), "2\n", "before {signal}");
        program.signal(signal);
    }
    program.say("save a, quit");
    assert_eq!(program.status_and_errors(), (Some(0), String::new()));
}

#[test]
fn an_interrupted_line_has_its_object_and_the_old_position() {
    let folder = tempfile::tempdir().unwrap();
    let started = folder.path().join("started");
    let line = format!("count, size 30, save '{}', count", started.display());
    let mut program = Dialogue::start(&["4", "--json", "-c", &line]);
    let deadline = Instant::now() + PATIENCE;
    while !started.exists() && Instant::now() < deadline {
        sleep(Duration::from_millis(5));
    }
    program.signal("INT");
    let object = program.hear();
    assert_has(&object, r#""outcome":"interrupted","size":4,"#);
    assert_has(&object, r#""answers":[{"command":"count","value":2}]}"#);
    assert_eq!(program.status_and_errors().0, Some(130));
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_memory_cap_the_threads_that_can_start_do_the_work() {
    let script = "ulimit -v 1000000; RAYON_NUM_THREADS=128 hsqueens 12 -c count";
    assert_eq!(crate::program::shell(".".as_ref(), script, ""), "14200\n");
}
