//! The manual page and the shells' completion scripts.

use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::command::Entry;

/// Left empty, its place on the page would go to the version.
const RELEASE_DATE: &str = "2026-12-26";

const EXIT_STATUSES: [(&str, &str); 5] = [
    ("0", "No line had an error."),
    (
        "1",
        "A line had an error, or a file or the output could not be read or written.",
    ),
    ("2", "Wrong usage."),
    ("3", "Nothing found, under --must-find."),
    ("130", "Interrupted while not at a terminal prompt."),
];

pub fn completions(mut program: clap::Command, shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, env!("CARGO_PKG_NAME"), &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

pub fn page(program: clap::Command) -> String {
    let mut options = Vec::new();
    // Writing to a vector cannot fail.
    let _ = Man::new(program.after_help(None))
        .date(RELEASE_DATE)
        .render(&mut options);

    let mut rest = Roff::new();
    rest.control("SH", ["COMMANDS"]).text([roman(
        "A line is commands joined by commas. If one fails, the whole line is undone. \
         A square is (column,row), with (1,1) at the top left, or chess notation such as b4.",
    )]);
    for entry in Entry::all() {
        let text = format!("{} Example: {}", entry.detail, entry.example);
        item(&mut rest, &entry.usage(), &text);
    }
    rest.control("SH", ["EXIT STATUS"]);
    for (status, meaning) in EXIT_STATUSES {
        item(&mut rest, status, meaning);
    }
    String::from_utf8_lossy(&options).into_owned() + &rest.to_roff()
}

fn item(page: &mut Roff, term: &str, text: &str) {
    page.control("TP", [])
        .text([bold(term)])
        .text([roman(text)]);
}
