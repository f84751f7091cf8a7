//! Has every passage of a file read, and tells its positions from their captions.

use std::collections::HashSet;

use super::detect::Contents;
use super::form::Listing;
use super::forms::squares::Convention;
use super::passage::{Reading, Role, Span};
use super::remarks::Remark;
use super::setup::Setup;
use crate::{Error, Square, Watch};

/// Every position, from the top. `convention` holds until a remark says otherwise.
pub fn read_all(
    mut entries: Vec<Contents>,
    remarks: &[Remark],
    mut convention: Convention,
    watch: &Watch,
) -> Result<Vec<Reading>, Error> {
    let mut sizes = Vec::new();
    for entry in &mut entries {
        for passage in entry
            .passages
            .extract_if(.., |passage| passage.listing != Listing::Squares)
        {
            entry.readings.push(passage.read(convention, watch)?);
        }
        // A stop waits for all that must be freed, so the entries of a long sheet keep little.
        entry.passages.shrink_to_fit();
        entry.titles = Vec::new();
        if let Some(size) = size_shown(entry).filter(|size| !sizes.contains(size)) {
            sizes.push(size);
        }
    }

    // Squares come last, since they may take their size from another form.
    let mut passages_left: usize = entries.iter().map(|entry| entry.passages.len()).sum();
    let mut remarks = remarks.iter().peekable();
    let mut readings = Vec::new();
    for mut entry in entries {
        watch.check()?;
        let size_shown = size_shown(&entry);
        for passage in &entry.passages {
            passages_left -= 1;
            // What stands below the last passage can only be meant for that.
            let applies =
                |remark: &&Remark| passages_left == 0 || remark.line <= passage.span().last;
            while let Some(remark) = remarks.next_if(applies) {
                watch.check()?;
                convention.learn(remark.text);
            }
            let mut own = convention.among(&sizes);
            own.size = size_shown.unwrap_or(own.size);
            entry.readings.push(passage.read(own, watch)?);
        }
        entry.readings.sort_by_key(|reading| reading.span);
        for mut reading in entry.readings {
            if Some(reading.form) == entry.main_form {
                reading.role = Role::Main;
            }
            readings.push(reading);
        }
    }
    drop_captions(&mut readings, watch)?;
    Ok(readings)
}

/// The size of the first position that has been read, unless `entry` is mainly in squares.
fn size_shown(entry: &Contents) -> Option<usize> {
    if entry.main_form?.is(Listing::Squares) {
        return None;
    }
    let first = entry.readings.first()?;
    first.setup.as_ref().ok().map(Setup::size)
}

/// A position in the main form of its file or its entry.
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
fn drop_captions(readings: &mut Vec<Reading>, watch: &Watch) -> Result<(), Error> {
    let may_be_caption = |reading: &Reading| reading.role == Role::MaybeCaption;
    if !readings.iter().any(may_be_caption) {
        return Ok(());
    }
    let mut shown = Vec::new();
    for reading in readings.iter().filter(|reading| reading.role == Role::Main) {
        watch.check()?;
        if let Ok(setup) = &reading.setup {
            shown.push(Shown {
                span: reading.span,
                size: setup.size(),
                queens: setup.queens().iter().copied().collect(),
            });
        }
    }
    readings.retain(|reading| !(may_be_caption(reading) && is_caption(reading, &shown)));
    Ok(())
}

fn is_caption(reading: &Reading, shown: &[Shown]) -> bool {
    let Ok(setup) = &reading.setup else {
        return false;
    };
    let next = shown.partition_point(|position| position.span < reading.span);
    let mut nearest_two = shown[next.saturating_sub(1)..].iter().take(2);
    nearest_two.any(|position| position.includes(setup))
}
