//! Which runs of lines are meant as grids. Many a title or list could be a row by itself.

use std::collections::HashSet;
use std::ops::Range;

use super::heading::Heading;
use super::layout::Layout;
use super::row::BLANK;
use super::{chequered, cutting};
use crate::position_file::fault::fault_at;
use crate::position_file::line::{Kind, TextLine};
use crate::position_file::text::numbers::SMALLEST_BOARD;
use crate::position_file::text::spelling::{QUEENS, is_above_one};
use crate::quote::quoted;
use crate::{Error, Watch};

/// A run of lines that could all be rows, and the way that they are cut.
pub struct Block<'a> {
    /// The indices of the lines.
    pub range: Range<usize>,
    pub layout: Layout<'a>,
}

/// The lines of a file, and for each the heading that it could be.
struct Page<'a, 'h> {
    lines: &'a [TextLine<'a>],
    headings: &'h [Option<Heading>],
}

pub fn find<'a>(
    lines: &'a [TextLine<'a>],
    headings: &[Option<Heading>],
    watch: &Watch,
) -> Result<Vec<Block<'a>>, Error> {
    let page = Page { lines, headings };
    let listed = page.listed_lines();
    let mut meant = Vec::new();
    // A lone mark, or a grid all of dashes, is a position only where there is no other.
    let mut last_resorts = Vec::new();
    for range in page.runs_of_rows() {
        let run = &lines[range.clone()];
        let is_under_title = range.start > 0 && !page.is_heading(range.start - 1);
        let mut layout = cutting::best(run, is_under_title, watch)?;
        if let Some(doubt) = chequered::doubt(run) {
            layout.fault = Some(doubt);
            // Without a queen it may be an ornament.
            if run
                .iter()
                .any(|line| line.text.contains(QUEENS) || line.text.contains(['1', 'X']))
            {
                meant.push(Block { range, layout });
            }
            continue;
        }
        if layout.fault.is_some()
            && let Some(parts) = grids_of_several_sizes(run, range.start, watch)?
        {
            meant.extend(parts);
            continue;
        }
        if let Some(fault) = page.spoilt_row(&range, &layout) {
            layout.fault = Some(fault);
        }
        let has_marks = run
            .iter()
            .any(|line| line.kind == Kind::Marks && is_drawn(line));
        let is_all_there_is = has_marks && listed.is_empty();
        if is_meant(run, &layout, listed.len()) {
            meant.push(Block { range, layout });
        } else if layout.fault.is_none() && (layout.width > 1 || is_all_there_is) {
            last_resorts.push(Block { range, layout });
        }
    }
    if meant.is_empty() && listed.iter().all(|line| line.is_lone_number()) {
        Ok(last_resorts)
    } else {
        Ok(meant)
    }
}

impl<'a> Page<'a, '_> {
    fn is_heading(&self, at: usize) -> bool {
        self.headings[at].is_some()
    }

    fn is_row(&self, at: usize) -> bool {
        at < self.lines.len() && self.lines[at].could_be_row && !self.is_heading(at)
    }

    /// The lines that list queens, and cannot be part of a grid.
    fn listed_lines(&self) -> Vec<&'a TextLine<'a>> {
        let apart = (0..self.lines.len()).filter(|&at| !self.is_row(at) && !self.is_heading(at));
        apart
            .map(|at| &self.lines[at])
            .filter(|line| line.is_listing() && !line.is_in_prose)
            .collect()
    }

    fn runs_of_rows(&self) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for at in (0..self.lines.len()).filter(|&at| self.is_row(at)) {
            match runs.last_mut() {
                Some(run) if run.end == at => run.end += 1,
                _ => runs.push(at..at + 1),
            }
        }
        runs
    }

    /// The fault of a line beside the `run` which is no row, if the grid lacks one in its place.
    fn spoilt_row(&self, run: &Range<usize>, layout: &Layout) -> Option<Error> {
        let height = layout.rows.len();
        let is_the_missing_row = |&at: &usize| {
            height < layout.width
                && at < self.lines.len()
                && !self.is_heading(at)
                && resembles_row(&self.lines[at], layout)
        };
        let (at, side) = if let Some(above) = run.start.checked_sub(1).filter(is_the_missing_row) {
            (above, "below")
        } else if is_the_missing_row(&run.end)
            || (height < layout.width && self.interrupts_grid(run.end))
        {
            (run.end, "above")
        } else {
            return None;
        };
        let line = &self.lines[at];
        let text = quoted(line.text.trim());
        Some(fault_at(
            line.number,
            format!("{text} is no row, and the grid {side} it is not whole"),
        ))
    }

    /// Whether more marks follow the line at this index, which is no row.
    fn interrupts_grid(&self, at: usize) -> bool {
        self.is_row(at + 1) && !self.is_heading(at) && self.lines[at + 1].kind == Kind::Marks
    }
}

/// Whether `line` has as many cells as a row, and half of them the grid's own marks: `NaN,1,0,0`.
fn resembles_row(line: &TextLine, layout: &Layout) -> bool {
    let Some(row) = layout.rows.first() else {
        return false;
    };
    let fields = |line: &TextLine| line.text.trim().split([',', ';', '\t', '|', ' ']).count();
    let marks: HashSet<char> = row.marks().chain(QUEENS).collect();
    let is_mark = |mark: &char| *mark != BLANK && marks.contains(mark);
    fields(line) == fields(row.line)
        && 2 * line.text.chars().filter(is_mark).count() >= layout.width
}

/// Whether it shows a queen, is square, or outweighs the `listed` lines of other forms.
fn is_meant(run: &[TextLine], layout: &Layout, listed: usize) -> bool {
    let drawn: Vec<&TextLine> = run.iter().filter(|line| is_drawn(line)).collect();
    let shows_queen = |line: &&TextLine| line.kind == Kind::Marks && line.text.contains(QUEENS);
    let is_square = layout.fault.is_none() && layout.width > 1;
    if drawn.iter().any(shows_queen) || (is_square && !drawn.is_empty()) {
        return true;
    }
    // `- 3` and `1 -> 5` pass for rows, but a grid numbers its squares only beside queens.
    let rows = layout.rows.iter().map(|row| row.cells());
    let texts = rows.chain(layout.titles.iter().map(|line| line.body()));
    let numbered = texts.filter(|text| text.contains(is_above_one)).count();
    drawn.len() > listed.max(1) && 2 * numbered <= drawn.len()
}

/// Whether `line` is more likely a row than a rule, a title or a comment.
fn is_drawn(line: &TextLine) -> bool {
    let is_comment = line.could_be_comment() && !line.text.contains(QUEENS);
    !matches!(line.kind, Kind::Title | Kind::Rule) && line.label().is_none() && !is_comment
}

/// The whole grids that make up `run`, one after the other. It starts at the index `start`.
fn grids_of_several_sizes<'a>(
    run: &'a [TextLine<'a>],
    mut start: usize,
    watch: &Watch,
) -> Result<Option<Vec<Block<'a>>>, Error> {
    let length = |line: &TextLine| line.text.chars().count();
    let mut blocks = Vec::new();
    for part in run.chunk_by(|one, next| length(one) == length(next)) {
        let range = start..start + part.len();
        start = range.end;
        let layout = cutting::best(part, false, watch)?;
        let is_rule_between = matches!(part, [line] if line.kind == Kind::Rule);
        if layout.fault.is_none() && layout.width >= SMALLEST_BOARD {
            blocks.push(Block { range, layout });
        } else if !is_rule_between {
            return Ok(None);
        }
    }
    Ok((blocks.len() > 1).then_some(blocks))
}
