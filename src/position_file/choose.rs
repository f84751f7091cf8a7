//! Takes the position that is wanted from those of a file, with the remarks that belong to it.

use super::detect::Contents;
use super::fault::{explained, fault, fault_at};
use super::form::Listing;
use super::forms::squares::Convention;
use super::line::{Comment, TextLine};
use super::passage::{Reading, Span};
use super::readings;
use super::remarks::{self, Remark};
use super::setup::Setup;
use super::sheet::{self, Sheet};
use crate::{Error, Watch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted {
    /// From 1. Without it, the file must hold just one position.
    pub number: Option<usize>,
    /// What to say if it holds more.
    pub advice: &'static str,
}

/// Reads all the positions, picks one, and notes the remarks that were skipped around it.
pub fn position(
    lines: &[TextLine],
    comments: &[Comment],
    entries: Vec<Contents>,
    convention: Convention,
    wanted: Wanted,
    watch: &Watch,
) -> Result<Setup, Error> {
    let mut remarks = remarks::gather(&entries);
    let positions = readings::read_all(entries, &remarks, convention, watch)?;

    let candidates = Sheet::candidates(lines, comments, &positions, watch)?;
    let sheet = Sheet::among(&candidates, &positions);
    let chosen = pick(&positions, sheet, wanted)?;
    let mut setup = positions[chosen].setup.clone()?;
    if sheet.is_none()
        && let Some(number) = wanted.number
        && let Some(note) = sheet::note_on_counting(&candidates, number)
    {
        setup.note(note);
    }

    watch.check()?;
    remarks.retain(|remark| owner(remark, &positions) == chosen);
    if let Some(sheet) = sheet.filter(|_| wanted.number.is_some()) {
        // A blank entry above the chosen one is no title of it.
        let other_entries = sheet.empty_lines();
        remarks.retain(|remark| !other_entries.contains(&remark.line));
    }
    remarks::check_sizes(&remarks, setup.size(), watch)?;
    if positions[chosen].form.is(Listing::Squares) {
        // `n = 6` and `row,col` were used in reading the squares, so they were not skipped.
        remarks.retain(|remark| !Convention::heeds(remark.text));
    }
    if let Some(note) = remarks::skipped(&remarks) {
        setup.note(note);
    }
    Ok(setup)
}

/// The index of the position that is wanted: by the numbers of the `sheet`, or else by counting.
fn pick(positions: &[Reading], sheet: Option<&Sheet>, wanted: Wanted) -> Result<usize, Error> {
    let held = describe(positions.len(), sheet);
    let refusal = match (wanted.number, sheet) {
        (None, _) if positions.len() == 1 => return Ok(0),
        (None, _) => {
            let cause = format!("{held}, and the second starts here; {}", wanted.advice);
            fault_at(positions[1].span.first, cause)
        }
        (Some(number), Some(sheet)) => {
            let missing = || Err(fault(format!("{held}, but none has the number {number}")));
            return sheet.pick(number).unwrap_or_else(missing);
        }
        (Some(number), None) if (1..=positions.len()).contains(&number) => return Ok(number - 1),
        (Some(number), None) => {
            let missing = fault(format!("{held}, so there is no position {number}"));
            explained(missing, &joined_lines(positions).unwrap_or_default())
        }
    };
    Err(blame_unread(positions, refusal))
}

/// How many positions the file holds, as the start of a refusal.
fn describe(positions: usize, sheet: Option<&Sheet>) -> String {
    let plural = if positions == 1 { "" } else { "s" };
    let held = format!("the file holds {positions} position{plural}");
    match sheet.map(Sheet::entry_count) {
        Some(entries) if entries != positions => format!("{held} in {entries} entries"),
        _ => held,
    }
}

/// Says which lines were first taken for one wrapped list, since they may be meant as several.
fn joined_lines(positions: &[Reading]) -> Option<String> {
    let is_wrapped = |position: &&Reading| {
        position.form.is(Listing::List) && position.span.first < position.span.last
    };
    let Span { first, last } = positions.iter().find(is_wrapped)?.span;
    Some(format!("lines {first} to {last} are read as one list"))
}

/// What cannot be read may be no position, or several. So its fault is told in place of a
/// `refusal` that counts them.
fn blame_unread(positions: &[Reading], refusal: Error) -> Error {
    let mut faults = positions
        .iter()
        .filter_map(|position| position.setup.as_ref().err());
    faults.next().cloned().unwrap_or(refusal)
}

/// The index of the position that a remark belongs to: the one below it, or else the last.
fn owner(remark: &Remark, positions: &[Reading]) -> usize {
    let all_but_last = &positions[..positions.len() - 1];
    all_but_last.partition_point(|position| position.span.last < remark.line)
}
