//! The table of commands, laid out as help.

use super::window::Window;
use crate::cli::command::{Entry, Group, HelpPlace};

const RULES: &str = "Join commands with commas: `go 0, auto`. A SQUARE is (column,row), \
    as in (2,5), or chess notation, as in b4. `help COMMAND` explains one.";

const BRIEF_RULES: &str = "Commas join them. Try `help auto`.";

/// Between two commands on a line.
const GAP: &str = "   ";

/// Help on one command, or on all of them in the fullest form that fits.
pub fn lines(entry: Option<&Entry>, window: Window) -> Vec<String> {
    if let Some(entry) = entry {
        let mut lines = vec![entry.usage()];
        lines.extend(window.paragraph(entry.detail));
        lines.extend(window.paragraph(&format!("Example: {}", entry.example)));
        return lines;
    }
    let full = full(window);
    if full.len() < window.rows && full.iter().all(|line| line.len() <= window.columns) {
        full
    } else {
        brief(window)
    }
}

fn full(window: Window) -> Vec<String> {
    let titles = Group::ALL.map(Group::title);
    let margin = titles.map(str::len).into_iter().max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for entry in Entry::all() {
        if let HelpPlace::Leading(summary) = entry.help_place {
            lines.push(format!("{:margin$}{summary}", entry.usage()));
        }
    }
    lines.push(String::new());
    for group in Group::ALL {
        let usages = entries_under(group).map(Entry::usage);
        let mut title = group.title();
        for row in fill(usages, window.columns.saturating_sub(margin)) {
            lines.push(format!("{title:margin$}{row}"));
            title = "";
        }
    }
    lines.push(String::new());
    lines.extend(window.paragraph(RULES));
    lines
}

/// For a small window: the names alone, with the leading ones on a line of their own.
fn brief(window: Window) -> Vec<String> {
    let leading = Entry::all().filter(|entry| matches!(entry.help_place, HelpPlace::Leading(_)));
    let leading: Vec<String> = leading.map(Entry::usage).collect();
    let others = Group::ALL.into_iter().flat_map(entries_under);
    let mut lines = window.paragraph(&leading.join(GAP));
    lines.extend(window.wrap(others.map(Entry::name)));
    lines.extend(window.paragraph(BRIEF_RULES));
    lines
}

fn entries_under(group: Group) -> impl Iterator<Item = &'static Entry> {
    Entry::all().filter(move |entry| entry.help_place == HelpPlace::Under(group))
}

/// `usages` in rows of at most `width`, with none broken in two.
fn fill(usages: impl Iterator<Item = String>, width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for usage in usages {
        match rows.last_mut() {
            Some(row) if row.len() + GAP.len() + usage.len() <= width => {
                *row += GAP;
                *row += &usage;
            }
            _ => rows.push(usage),
        }
    }
    rows
}
