//! A board drawn as rows of cells.
//!
//! A grid must come out square. That is what makes it safe to pass over rules
//! and titles: a row mistaken for one leaves the grid a row short.

mod frame;
mod row;

use std::collections::BTreeMap;

use self::frame::Heading;
use self::row::{BARS, Cell};
use super::setup::{Setup, fault, fault_at, several_positions};
use super::text::{Line, has_word};
use crate::{Error, Square};

/// Whether `text` is mostly made of cells, and so perhaps a row with a slip in it.
pub(super) fn resembles_row(text: &str) -> bool {
    let (mut digits, mut marks, mut others) = (0, 0, 0);
    for character in text
        .chars()
        .filter(|&character| !row::is_separator(character))
    {
        match Cell::of(character) {
            Some(_) if character.is_ascii_digit() => digits += 1,
            Some(_) => marks += 1,
            None => others += 1,
        }
    }
    let is_decimal = |word: &str| {
        word.split_once('.')
            .is_some_and(|(whole, _)| whole.parse::<u32>().is_ok_and(|n| n > 1))
    };
    if text.split(row::is_separator).any(is_decimal) && digits >= marks {
        return false;
    }
    let separators = text.matches([';', ',', '\t']).count() + text.matches(BARS).count();
    let blanks = (separators + 1).saturating_sub(digits + marks + others);
    match marks + blanks {
        0 => digits > 1 && digits > 2 * others,
        _ => marks + blanks + digits >= others,
    }
}

/// Whether a line that could be a comment or a rule has a queen or a dot in it.
pub(super) fn is_surely_row(text: &str) -> bool {
    text.contains(['.', 'Q', 'q', '♛', '♕']) && row::cells(text).is_ok()
}

pub(super) fn read(lines: &[Line]) -> Result<Setup, Error> {
    let lines = unframed(lines)?;
    let mut best: Option<(usize, Error)> = None;
    for labels in [(false, false), (true, false), (true, true), (false, true)] {
        let Some(grid) = Grid::parse(&lines, labels) else {
            continue;
        };
        let rows = grid.rows.len();
        match grid.into_setup() {
            Ok(setup) => return Ok(setup),
            Err(error) if best.as_ref().is_none_or(|(most, _)| rows > *most) => {
                best = Some((rows, error))
            }
            Err(_) => {}
        }
    }
    Err(best.map_or_else(|| fault("the file holds no position"), |(_, error)| error))
}

fn unframed<'a>(lines: &'a [Line<'a>]) -> Result<Vec<&'a Line<'a>>, Error> {
    let mut kept: Vec<&Line> = Vec::new();
    for line in lines {
        match frame::heading(&line.text) {
            Some(Heading::Forwards) => {}
            Some(Heading::LastDigits) => drop(kept.pop_if(|above| {
                above
                    .text
                    .chars()
                    .all(|c| c == ' ' || matches!(c, '1'..='9'))
            })),
            Some(Heading::Backwards) => {
                return Err(fault_at(
                    line.number,
                    "the columns are labelled from right to left; turn the board round",
                ));
            }
            None if frame::is_rule(&line.text) || frame::is_choice_list(&line.text) => {}
            None => kept.push(line),
        }
    }
    Ok(kept)
}

struct Row<'a> {
    line: &'a Line<'a>,
    cells: Vec<Cell>,
}

impl Row<'_> {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Blank)
    }

    /// Whether it could as well be a rule, an empty line or a comment.
    fn is_doubtful(&self) -> bool {
        let text = &self.line.text;
        self.is_blank()
            || text.starts_with('#')
            || text
                .chars()
                .all(|c| "-_".contains(c) || row::is_separator(c))
    }
}

struct Grid<'a> {
    rows: Vec<Row<'a>>,
    /// Lines that are no rows, and why.
    strays: Vec<(&'a Line<'a>, String)>,
    labels_in_order: bool,
}

impl<'a> Grid<'a> {
    /// `None` if the rows do not have labels on the given sides.
    fn parse(lines: &[&'a Line<'a>], (on_left, on_right): (bool, bool)) -> Option<Self> {
        let (mut rows, mut strays) = (Vec::new(), Vec::new());
        let (mut left, mut right, mut bordered) = (Vec::new(), Vec::new(), true);
        for &line in lines {
            let text = &*line.text;
            let unlabelled = (|| {
                let (first, text) = if on_left {
                    frame::split_first_label(text)?
                } else {
                    (0, text)
                };
                let (last, text) = if on_right {
                    frame::split_last_label(text)?
                } else {
                    (0, text)
                };
                Some((first, last, text))
            })();
            let Some((first, last, text)) = unlabelled else {
                strays.push((
                    line,
                    "this row has no label, and the others have".to_owned(),
                ));
                continue;
            };
            match row::cells(text) {
                Ok(cells) => {
                    bordered &= !text.contains(BARS)
                        || (text.trim().starts_with(BARS) && text.trim().ends_with(BARS));
                    left.push(first);
                    right.push(last);
                    rows.push(Row { line, cells });
                }
                Err(cause) => strays.push((line, cause)),
            }
        }
        for row in rows
            .iter_mut()
            .filter(|row| bordered && row.line.text.contains(BARS) && row.cells.len() > 2)
        {
            row.cells.pop_if(|cell| *cell == Cell::Blank);
            row.cells.drain(..usize::from(row.cells[0] == Cell::Blank));
        }
        let labels_in_order =
            (!on_left || frame::run_in_order(&left)) && (!on_right || frame::run_in_order(&right));
        // Cells of 0 and 1 pass for labels, but labels soon go higher.
        let has_labels = !(on_left || on_right)
            || labels_in_order
            || left
                .iter()
                .chain(&right)
                .any(|&label| label > 1 && label <= lines.len());
        has_labels.then_some(Self {
            rows,
            strays,
            labels_in_order,
        })
    }

    /// Where empty squares have a mark, blank cells at the edges are only margin.
    fn trim_margins(&mut self) {
        let marks_empties = |row: &Row| row.cells.contains(&Cell::Empty);
        let filled = |row: &Row| {
            row.cells
                .split(|&cell| cell == Cell::Blank)
                .filter(|run| !run.is_empty())
                .count()
        };
        let inner = || self.rows.iter().filter(|row| !row.is_blank());
        let margin = |row: &Row| {
            row.cells
                .iter()
                .take_while(|&&cell| cell == Cell::Blank)
                .count()
        };
        let is_even = inner().map(margin).min() == inner().map(margin).max();
        if inner().any(marks_empties)
            && is_even
            && inner().all(|row| filled(row) == 1 && row.cells.len() - margin(row) > 1)
        {
            self.rows.retain(|row| !row.is_blank());
            self.rows
                .iter_mut()
                .for_each(|row| row.cells.retain(|&cell| cell != Cell::Blank));
        }
    }

    /// A separator after the last cell of every row makes the grid one blank too wide.
    fn drop_trailing_separators(&mut self) -> bool {
        let size = self.rows.len();
        let has_one = |row: &Row| row.cells.get(size..) == Some(&[Cell::Blank]);
        let all_have_one = size > 1 && self.rows.iter().all(has_one);
        if all_have_one {
            self.rows
                .iter_mut()
                .for_each(|row| row.cells.truncate(size));
        }
        all_have_one
    }

    /// The commonest length of a row; of two as common, the one that makes a square.
    fn width(&self) -> usize {
        let any_sure = self.rows.iter().any(|row| !row.is_doubtful());
        let mut counts = BTreeMap::new();
        for row in &self.rows {
            let weight = if any_sure && row.is_doubtful() {
                1
            } else {
                self.rows.len()
            };
            *counts.entry(row.cells.len()).or_insert(0) += weight;
        }
        counts
            .into_iter()
            .max_by_key(|&(width, count)| (count, width == self.rows.len()))
            .map_or(0, |(width, _)| width)
    }

    fn into_setup(mut self) -> Result<Setup, Error> {
        if self.rows.len() != self.width() {
            self.trim_margins();
        }
        let had_trailing_separators = self.drop_trailing_separators();
        let width = self.width();
        let (rows, misfits): (Vec<Row>, Vec<Row>) = self
            .rows
            .into_iter()
            .partition(|row| row.cells.len() == width);
        let is_short = rows.len() < width;
        if let Some((line, cause)) = self
            .strays
            .iter()
            .find(|(line, _)| resembles_row(&line.text) && (is_short || !has_word(&line.text)))
        {
            return Err(fault_at(line.number, cause));
        }
        if let Some(row) = misfits.iter().find(|row| is_short || !row.is_doubtful()) {
            return Err(fault_at(
                row.line.number,
                format!("the row has {} squares, not {width}", row.cells.len()),
            ));
        }
        // One blank cell is no more than stray punctuation.
        let first = rows.first().filter(|row| width > 1 || !row.is_blank());
        let (Some(first), Some(last)) = (first, rows.last()) else {
            return Err(fault("the file holds no position"));
        };
        if rows.len() > width && rows.len() % width == 0 {
            return Err(several_positions(
                rows.len() / width,
                rows[width].line.number,
            ));
        }
        let inside = first.line.number..last.line.number;
        if let Some((line, cause)) = self
            .strays
            .iter()
            .find(|(line, _)| inside.contains(&line.number) && !line.text.starts_with('#'))
        {
            return Err(fault_at(line.number, cause));
        }
        if rows.len() != width {
            let cause = format!(
                "the grid that starts here has {} rows of {width} squares, and must be square",
                rows.len()
            );
            return Err(fault_at(first.line.number, cause));
        }
        if !self.labels_in_order {
            return Err(fault_at(
                first.line.number,
                "the labels of the rows do not run in order",
            ));
        }
        let mut setup = queens(&rows)?;
        if had_trailing_separators {
            setup.note("the separator that ends each row is not taken for a column");
        }
        let titles = self
            .strays
            .iter()
            .map(|&(line, _)| line)
            .filter(|line| !line.text.starts_with('#'));
        setup.note_skipped(&titles.collect::<Vec<_>>());
        Ok(setup)
    }
}

fn queens(rows: &[Row]) -> Result<Setup, Error> {
    let count = |wanted: Cell| {
        rows.iter()
            .map(|row| row.cells.iter().filter(|&&cell| cell == wanted).count())
            .sum::<usize>()
    };
    let mut setup = Setup::new(rows.len());
    let queen = if count(Cell::Queen) > 0 {
        Cell::Queen
    } else {
        Cell::Cross
    };
    if let Some(row) = rows.iter().find(|row| row.cells.contains(&Cell::Candidate)) {
        // A `?` is also what an encoding without ♛ makes of it.
        if count(Cell::Candidate) > 1 || count(Cell::Queen) == 0 {
            return Err(fault_at(
                row.line.number,
                "`?` is neither a queen nor an empty square; if it was ♛, save the file as UTF-8",
            ));
        }
        setup.note("the candidate `?` is left out");
    }
    for (row, Row { line, cells }) in (1..).zip(rows) {
        for (column, _) in (1..).zip(cells).filter(|&(_, &cell)| cell == queen) {
            setup.add(Square { column, row }, line.number);
        }
    }
    Ok(setup)
}
