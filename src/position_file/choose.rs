//! Takes the position that is wanted from those of a file, with the remarks that belong to it.

use super::detect::Contents;
use super::fault::{fault, fault_at};
use super::form::Listing;
use super::forms::squares::{self, Convention};
use super::passage::Reading;
use super::readings;
use super::remarks::{self, Remark};
use super::setup::Setup;
use super::stop::Stop;
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted {
    /// From 1. Without it, the file must hold just one position.
    pub number: Option<usize>,
    /// What to say if it holds more.
    pub advice: &'static str,
}

pub fn position(
    contents: Contents,
    convention: Convention,
    wanted: Wanted,
    stop: Stop,
) -> Result<Setup, Error> {
    let main_form = contents.main_form;
    let mut remarks = remarks::gather(&contents);
    let mut positions = readings::read_all(contents, &remarks, convention, stop)?;
    readings::drop_captions(&mut positions, main_form);

    let chosen = pick(&positions, wanted).map_err(|refusal| blame_unread(&positions, refusal))?;
    let mut setup = positions[chosen].setup.clone()?;

    remarks.retain(|remark| owner(remark, &positions) == chosen);
    remarks::check_sizes(&remarks, setup.size())?;
    if main_form.is(Listing::Squares) {
        remarks.retain(|remark| !squares::is_heeded(remark.text));
    }
    if let Some(note) = remarks::skipped(&remarks) {
        setup.note(note);
    }
    Ok(setup)
}

/// The index of the position that is wanted.
fn pick(positions: &[Reading], wanted: Wanted) -> Result<usize, Error> {
    let count = positions.len();
    let plural = if count == 1 { "" } else { "s" };
    let held = format!("the file holds {count} position{plural}");
    match wanted.number {
        None if count == 1 => Ok(0),
        None => {
            let cause = format!("{held}, and the second starts here; {}", wanted.advice);
            Err(fault_at(positions[1].span.first, cause))
        }
        Some(number) if (1..=count).contains(&number) => Ok(number - 1),
        Some(number) => Err(fault(format!("{held}, so there is no position {number}"))),
    }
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
