//! The words around a position: its titles and labels.

use super::detect::Contents;
use super::fault::fault_at;
use super::text::spelling::stated_size;
use crate::quote::quoted;
use crate::{Error, Watch};

/// A title, a label, or the words after a list.
#[derive(Clone, Copy)]
pub struct Remark<'a> {
    pub line: usize,
    pub text: &'a str,
}

/// All the remarks of a file, from the top.
pub fn gather<'a>(entries: &[Contents<'a>]) -> Vec<Remark<'a>> {
    let mut remarks = Vec::new();
    for title in entries.iter().flat_map(|entry| &entry.titles) {
        remarks.push(Remark {
            line: title.number,
            text: title.text.trim(),
        });
    }
    let passages = entries.iter().flat_map(|entry| &entry.passages);
    for line in passages.flat_map(|passage| &passage.lines) {
        for text in [line.label(), line.tail()].into_iter().flatten() {
            remarks.push(Remark {
                line: line.number,
                text,
            });
        }
    }
    remarks.sort_by_key(|remark| remark.line);
    remarks
}

/// Refuses a remark that says nothing but a size, if that is not the position's.
pub fn check_sizes(remarks: &[Remark], size: usize, watch: &Watch) -> Result<(), Error> {
    for remark in remarks {
        watch.check()?;
        if let Some(stated) = stated_size(remark.text)
            && stated.is_alone
            && stated.size != size
        {
            let cause = format!(
                "this line gives the size {}, but the position has {size}",
                stated.size
            );
            return Err(fault_at(remark.line, cause));
        }
    }
    Ok(())
}

/// The note which says that these remarks were skipped.
pub fn skipped(remarks: &[Remark]) -> Option<String> {
    let (first, others) = remarks.split_first()?;
    let note = format!("skipped {} in line {}", quoted(first.text), first.line);
    match others.len() {
        0 => Some(note),
        count => Some(format!("{note}, and {count} more")),
    }
}
