//! From text to numbered lines, each with its label, body and kind. Empty lines are left out.
//!
//! First [`numbered`] cuts a sheet into its entries. Then [`classify`](mod@classify) judges each
//! line by itself, and [`bracketed`] finds the lists among its words. Two things show only in
//! several lines together, and are put right afterwards: [`margins`] and [`wrapped`] lists.

mod bracketed;
mod classify;
mod head;
mod margins;
pub mod numbered;
mod wrapped;

use std::borrow::Cow;
use std::collections::HashMap;

use self::numbered::Section;
use super::fault::fault_at;
use super::form::Listing;
use super::forms::Scope;
use super::limits::{MAX_BYTES_BESIDE_GRIDS, MAX_LINE_BYTES, MAX_LINES};
use super::line::{Kind, TextLine};
use super::text::pattern::patterns;
use super::text::spelling::{FAILED_CELL, OPENERS, is_pair_heading};
use super::text::table::Table;
use super::text::{nested, respell};
use crate::{Error, Watch};

patterns! {
    /// Two numbers, or two cells of which one is spoilt: `NaN,3` must not pass for a title.
    BARE_PAIR like "2,5" = r"^\W*[\d.]+\W+[\d.]+\W*$|^\d+[,;\t][^,;\t]*$|^[^,;\t]*[,;\t]\d+$";
    OPENER_OR_LINE_END like "[" = r"[\[({\n]";
}

pub struct Classified<'a> {
    pub lines: Vec<TextLine<'a>>,
    /// The faults of entries that could not even be split into lines, by the line of the head.
    pub spoilt: HashMap<usize, Error>,
}

pub fn classify<'a>(sections: &'a [Section], watch: &'a Watch) -> Result<Classified<'a>, Error> {
    let mut classifier = Classifier::new(watch);
    let mut spoilt = HashMap::new();
    for section in sections {
        if let Some(head) = section.head {
            classifier.start_entry(section.line, head)?;
        }
        let lines_above = classifier.lines.len();
        match classifier.take_all(section.line, &section.text) {
            Err(fault @ Error::PositionFile { .. })
                if section.head.is_some() && !classifier.is_past_limits() =>
            {
                classifier.lines.truncate(lines_above);
                spoilt.insert(section.line, fault);
            }
            taken => taken?,
        }
    }
    let mut lines = classifier.lines;
    margins::remove(&mut lines, watch)?;
    wrapped::keep_from_grids(&mut lines, watch)?;
    Ok(Classified { lines, spoilt })
}

struct Classifier<'a> {
    lines: Vec<TextLine<'a>>,
    /// A form that has named itself, and so owns the rest of the file or the entry.
    declared: Option<Listing>,
    /// After `row,col`, two numbers are a square.
    is_under_pair_heading: bool,
    /// After `name,row,col`, a line is a square among other cells.
    table: Option<Table>,
    /// Towards the limit. A head and what is beside it are one.
    lines_counted: usize,
    bytes_beside_grids: usize,
    watch: &'a Watch,
}

impl<'a> Classifier<'a> {
    fn new(watch: &'a Watch) -> Self {
        Self {
            lines: Vec::new(),
            declared: None,
            is_under_pair_heading: false,
            table: None,
            lines_counted: 0,
            bytes_beside_grids: 0,
            watch,
        }
    }

    fn start_entry(&mut self, number: usize, head: &'a str) -> Result<(), Error> {
        self.watch.check()?;
        self.declared = None;
        self.add_as(Kind::Head, number, head)
    }

    /// `text` starts in the line with this number.
    fn take_all(&mut self, mut number: usize, mut text: &'a str) -> Result<(), Error> {
        loop {
            let rest = text.trim_start_matches('\n');
            number += text.len() - rest.len();
            if rest.is_empty() {
                return Ok(());
            }
            let length = self.take_next(number, rest)?;
            number += rest[..length].matches('\n').count();
            text = &rest[length..];
        }
    }

    /// Takes the line or the list of lists that starts `text`, and gives its length.
    fn take_next(&mut self, number: usize, text: &'a str) -> Result<usize, Error> {
        self.watch.check()?;
        let line = text.split('\n').next().unwrap_or(text);
        if self.declared.is_none() {
            self.declared = Listing::claiming(Scope::RestOfFile, text);
        }
        if let Some(listing) = self.declared {
            self.add_as(Kind::Listing(listing), number, line)?;
        } else if let Some(start) = nest_start(text) {
            self.add_as(Kind::Title, number, text[..start].trim())?;
            return Ok(start + self.take_nest(number, &text[start..])?);
        } else if let Some(table) = &self.table {
            let record = table.record(number, text)?;
            self.add(number, record.replace('\n', " ").into())?;
            return Ok(record.len());
        } else {
            self.add(number, line.into())?;
        }
        Ok(line.len())
    }

    /// Takes the list of lists that starts `text`, and gives its length with any stop after it.
    fn take_nest(&mut self, number: usize, text: &'a str) -> Result<usize, Error> {
        let Some(length) = nested::length(text) else {
            return Err(fault_at(
                number,
                "this list is never closed, or is too deep",
            ));
        };
        let (nest, rest) = text.split_at(length);
        if let Some(listing) = Listing::claiming(Scope::Object, nest) {
            self.add_as(Kind::Listing(listing), number, nest)?;
        } else {
            nested::unfold(number, nest, &mut |number, item| {
                self.watch.check()?;
                self.add(number, item.into())
            })?;
        }
        let rest = rest.trim_start_matches(['.', ',', ';', '\t', ' ']);
        Ok(text.len() - rest.len())
    }

    /// Adds a line whose kind follows from what is around it.
    fn add_as(&mut self, kind: Kind, number: usize, text: &'a str) -> Result<(), Error> {
        if kind != Kind::Listing(Listing::Json) {
            check_length(number, text)?;
        }
        if is_empty(text) {
            return Ok(());
        }
        self.push(classify::line_of_kind(kind, number, text.into()))
    }

    /// Adds a line that must show its kind itself.
    fn add(&mut self, number: usize, text: Cow<'a, str>) -> Result<(), Error> {
        check_length(number, &text)?;
        if is_empty(&text) {
            return Ok(());
        }
        let text = respell::plainly(text);
        if let Some(table) = Table::under(&text) {
            self.table = Some(table);
        } else if let Some(table) = &mut self.table
            && let Some(square) = table.square_in(number, &text)?
        {
            return self.push(classify::line(number, square.into()));
        }
        if let Some(cell) = FAILED_CELL.find(&text) {
            let cause = format!("`{}` is a spreadsheet's error", cell.as_str());
            return Err(fault_at(number, cause));
        }
        if self.is_under_pair_heading && BARE_PAIR.is_match(&text) {
            let kind = Kind::Listing(Listing::Squares);
            return self.push(classify::line_of_kind(kind, number, text));
        }
        for line in bracketed::split(classify::line(number, text)) {
            self.push(line)?;
        }
        Ok(())
    }

    fn push(&mut self, line: TextLine<'a>) -> Result<(), Error> {
        if line.kind == Kind::Title && is_pair_heading(&line.text) {
            self.is_under_pair_heading = true;
        }
        if !line.is(Listing::Json) && !self.continues_grid(&line) {
            self.bytes_beside_grids += line.text.len();
        }
        let is_its_head =
            |above: &TextLine| above.kind == Kind::Head && above.number == line.number;
        if !self.lines.last().is_some_and(is_its_head) {
            self.lines_counted += 1;
        }
        if self.is_past_limits() {
            let cause = format!(
                "the text up to here is longer than any position: the limits are {MAX_LINES} lines, and {} MiB beside grids",
                MAX_BYTES_BESIDE_GRIDS >> 20
            );
            return Err(fault_at(line.number, cause));
        }
        self.lines.push(line);
        Ok(())
    }

    fn is_past_limits(&self) -> bool {
        self.lines_counted > MAX_LINES || self.bytes_beside_grids > MAX_BYTES_BESIDE_GRIDS
    }

    /// The rows of a large grid hold few queens, and are all about as long. So are its rules.
    fn continues_grid(&self, line: &TextLine) -> bool {
        let is_as_long = |above: &TextLine| above.text.len().abs_diff(line.text.len()) < 16;
        let is_crowded = |queen| line.text.matches(queen).nth(100).is_some();
        line.could_be_row
            && self.lines.iter().rev().take(2).any(is_as_long)
            && !(is_crowded('1') || is_crowded('Q'))
    }
}

fn check_length(number: usize, line: &str) -> Result<(), Error> {
    if line.len() > MAX_LINE_BYTES {
        let cause = format!(
            "this line is over the limit of {} MiB",
            MAX_LINE_BYTES >> 20
        );
        return Err(fault_at(number, cause));
    }
    Ok(())
}

/// Markdown's fences count as empty, and so do the ends of a comment in C that holds a grid.
/// Tabs do not, since they may part the cells of an empty row.
fn is_empty(line: &str) -> bool {
    match line.trim() {
        "" => !line.contains('\t'),
        "/*" | "/**" | "*/" => true,
        text => text.starts_with("```"),
    }
}

/// Where a list of lists starts in the first line of `text`, after its label if it has one.
fn nest_start(text: &str) -> Option<usize> {
    // A label such as `Out[3]: array(` may have two brackets of its own.
    let signs = OPENER_OR_LINE_END.find_iter(text).take(3);
    let openers = signs.take_while(|sign| sign.as_str().starts_with(OPENERS));
    let mut starts = openers.map(|opener| opener.start());
    let start = starts.find(|&at| nested::opens(&text[at..]))?;
    let label = &text[..start];
    (label.trim().is_empty() || classify::is_label(label)).then_some(start)
}
