//! Lines that nobody is typing: those given with `-c`, and those piped in.

use std::ffi::OsString;
use std::io;

use super::session::{Exit, Session};
use crate::cli::command::{SourceLine, SourceLines};
use crate::cli::run::{Status, View};

pub fn run_arguments(
    arguments: &[OsString],
    session: &mut Session,
    view: &mut dyn View,
) -> Result<(), Exit> {
    let lines = arguments
        .iter()
        .flat_map(|argument| lines_of(argument.as_encoded_bytes()));
    for (number, line) in (1..).zip(lines) {
        run_line(&SourceLine::new(number, line), session, view, true)?;
        if session.has_quit {
            break;
        }
    }
    Ok(())
}

/// As in a stream, a line ends in LF, CR LF, or CR alone.
fn lines_of(argument: &[u8]) -> impl Iterator<Item = &[u8]> {
    argument
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .flat_map(|line| line.split(|&byte| byte == b'\r'))
}

pub fn run_standard_input(
    session: &mut Session,
    view: &mut dyn View,
    strict: bool,
) -> Result<(), Exit> {
    let mut lines = SourceLines::new(io::stdin().lock());
    while !session.has_quit {
        let read = session.console.interrupts.unless_pressed(|| lines.read());
        match read.ok_or(Exit::With(Status::Interrupted))? {
            Ok(Some(line)) => run_line(&line, session, view, strict)?,
            Ok(None) => break,
            Err(error) => return Err(Exit::Input(error)),
        }
    }
    Ok(())
}

fn run_line(
    line: &SourceLine,
    session: &mut Session,
    view: &mut dyn View,
    strict: bool,
) -> Result<(), Exit> {
    let report = session.run(line, view)?;
    match report.map_or(Status::Success, |report| report.outcome.status()) {
        Status::Success => Ok(()),
        Status::Failure if !strict => Ok(()),
        status => Err(Exit::With(status)),
    }
}
