//! A board drawn as rows of cells.
//!
//! [`blocks`] finds the runs of lines that are meant as grids. [`cutting`] tries ways to cut
//! them into cells, and [`layout`] sees whether those make a square. Then [`marks`] tells
//! which cells are queens. Only in a [`chequered`] board is a space a cell.
//!
//! A grid must come out square. That is what makes it safe to pass over rules
//! and titles: a row mistaken for one leaves the grid a row short.

mod blocks;
pub mod chequered;
mod cutting;
mod heading;
mod labels;
mod layout;
mod marks;
mod row;
mod row_labels;

use self::blocks::Block;
use self::heading::Heading;
use self::row::Row;
use crate::position_file::fault::explained;
use crate::position_file::form::Form;
use crate::position_file::line::{TextLine, TextLines};
use crate::position_file::passage::{Reading, Role, Span};
use crate::position_file::setup::Setup;
use crate::position_file::text::pass::map_watched;
use crate::position_file::text::pattern::patterns;
use crate::{Error, Watch};

patterns! {
    /// Our own screen lists its choices below the board.
    CHOICES like "0:(1,3) 1:(2,4)" = r"^\s*\d+:\(";
}

/// The lines of a file, once the grids have claimed theirs.
#[derive(Default)]
pub struct Found<'a> {
    /// Whole or not.
    pub grids: Vec<Reading>,
    /// Lines that touch a grid and looked like rows, but are none.
    pub titles: TextLines<'a>,
    /// Lines that have nothing to do with a grid.
    pub others: TextLines<'a>,
}

pub fn find<'a>(lines: &'a [TextLine<'a>], watch: &Watch) -> Result<Found<'a>, Error> {
    let headings = map_watched(lines, watch, Heading::of)?;
    let heading_at = |at: usize| headings.get(at).and_then(Option::as_ref);
    let mut found = Found::default();
    let mut is_claimed = vec![false; lines.len()];
    for Block { range, layout } in blocks::find(lines, &headings, watch)? {
        let above = range.start.checked_sub(1).and_then(heading_at);
        let below = heading_at(range.end);
        let start = range.start - usize::from(above.is_some());
        let end = range.end + usize::from(below.is_some());
        let choices = lines[end..]
            .iter()
            .take_while(|line| CHOICES.is_match(&line.text));
        is_claimed[start..end + choices.count()].fill(true);

        found.titles.extend(layout.titles);
        if let Some(fault) = layout.fault {
            found.add(&lines[range.start], &lines[range.end - 1], Err(fault));
            continue;
        }
        for rows in layout.rows.chunks(layout.width) {
            watch.check()?;
            found.add(
                rows[0].line,
                rows[rows.len() - 1].line,
                read(rows, [above, below]),
            );
        }
    }
    for (line, is_claimed) in lines.iter().zip(is_claimed) {
        if !is_claimed {
            found.others.push(line);
        }
    }
    Ok(found)
}

impl Found<'_> {
    fn add(&mut self, first: &TextLine, last: &TextLine, setup: Result<Setup, Error>) {
        let setup = setup.map_err(|error| explained(error, "read as a grid"));
        self.grids.push(Reading {
            span: Span::between(first, last),
            form: Form::Grid,
            role: Role::MaybeCaption,
            setup,
        });
    }
}

fn read(rows: &[Row], headings: [Option<&Heading>; 2]) -> Result<Setup, Error> {
    for heading in headings.into_iter().flatten() {
        heading.check(rows.len())?;
    }
    marks::read(rows)?.checked()
}
