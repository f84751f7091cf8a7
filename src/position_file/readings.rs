//! Has every passage of a file read, and tells its positions from their captions.

use std::collections::HashSet;

use super::detect::Contents;
use super::form::{Form, Listing};
use super::forms::squares::Convention;
use super::passage::{Passage, Reading, Span};
use super::remarks::Remark;
use super::setup::Setup;
use crate::{Error, Square, Watch};

/// Every grid and passage, from the top. `convention` holds until a remark says otherwise.
pub fn read_all(
    contents: Contents,
    remarks: &[Remark],
    mut convention: Convention,
    watch: &Watch,
) -> Result<Vec<Reading>, Error> {
    let is_squares = |passage: &Passage| passage.listing == Listing::Squares;
    let (squares, others): (Vec<_>, Vec<_>) = contents.passages.into_iter().partition(is_squares);
    let mut readings = contents.grids;
    for passage in others {
        watch.check()?;
        readings.push(passage.read(convention));
    }

    // Squares come last, since they may take their size from another form.
    let mut remarks = remarks.iter().peekable();
    for (at, passage) in squares.iter().enumerate() {
        watch.check()?;
        // What stands below the last passage can only be meant for that.
        let is_last = at + 1 == squares.len();
        let applies = |remark: &&Remark| is_last || remark.line <= passage.span().last;
        while let Some(remark) = remarks.next_if(applies) {
            convention.learn(remark.text);
        }
        if !contents.main_form.is(Listing::Squares)
            && let Some(Reading {
                setup: Ok(board), ..
            }) = readings.first()
        {
            convention.size = board.size();
        }
        readings.push(passage.read(convention));
    }
    readings.sort_by_key(|reading| reading.span);
    Ok(readings)
}

/// A position in the main form of its file.
struct Shown {
    span: Span,
    size: usize,
    queens: HashSet<Square>,
}

impl Shown {
    fn includes(&self, setup: &Setup) -> bool {
        setup.size() == self.size
            && setup
                .queens()
                .iter()
                .all(|queen| self.queens.contains(queen))
    }
}

/// A caption only repeats, in another form, queens of the position before or after it.
pub fn drop_captions(readings: &mut Vec<Reading>, main_form: Form) {
    let mut shown = Vec::new();
    for reading in readings.iter().filter(|reading| reading.form == main_form) {
        if let Ok(setup) = &reading.setup {
            shown.push(Shown {
                span: reading.span,
                size: setup.size(),
                queens: setup.queens().iter().copied().collect(),
            });
        }
    }
    readings.retain(|reading| {
        reading.form == main_form || reading.is_another_answer || !is_caption(reading, &shown)
    });
}

fn is_caption(reading: &Reading, shown: &[Shown]) -> bool {
    let Ok(setup) = &reading.setup else {
        return false;
    };
    let next = shown.partition_point(|position| position.span < reading.span);
    let mut nearest_two = shown[next.saturating_sub(1)..].iter().take(2);
    nearest_two.any(|position| position.includes(setup))
}
