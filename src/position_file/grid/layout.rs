//! Sorts the lines of a grid into rows and others, and trims what is only margin.

use std::collections::BTreeMap;

use super::frame::{self, Frame, Sides};
use super::row::{self, BARS, Cell};
use crate::position_file::text::Line;

pub(super) struct Row<'a> {
    pub(super) line: &'a Line<'a>,
    pub(super) cells: Vec<Cell>,
}

impl Row<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Blank)
    }

    fn is_dashes(&self) -> bool {
        let mut marks = self.line.text.chars().filter(|&c| !row::is_separator(c));
        !self.is_blank() && marks.all(|mark| matches!(mark, '-' | '_'))
    }

    /// Whether it could as well be a rule, an empty line or a comment.
    pub(super) fn is_doubtful(&self) -> bool {
        self.is_blank() || self.is_dashes() || self.line.text.starts_with('#')
    }

    fn margin(&self) -> usize {
        self.cells
            .iter()
            .take_while(|&&cell| cell == Cell::Blank)
            .count()
    }
}

pub(super) struct Layout<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// Lines that are no rows, and why.
    pub(super) strays: Vec<(&'a Line<'a>, String)>,
    /// Blank rows that were taken for the gap under a title.
    pub(super) spacers: Vec<&'a Line<'a>>,
    pub(super) has_labels_in_order: bool,
    /// Whether the rows that are beyond doubt never use a dash for a square.
    lacks_dashes: bool,
}

impl<'a> Layout<'a> {
    /// `None` if the rows do not have labels on the given sides.
    pub(super) fn parse(frame: &Frame<'a>, sides: Sides) -> Option<Self> {
        let (mut rows, mut strays) = (Vec::new(), Vec::new());
        let (mut left, mut right, mut is_bordered) = (Vec::new(), Vec::new(), true);
        for &line in &frame.inside {
            let Some((first, last, text)) = frame::split_labels(&line.text, sides) else {
                strays.push((
                    line,
                    "this row has no label, and the others have".to_owned(),
                ));
                continue;
            };
            match row::cells(text) {
                Ok(cells) => {
                    let text = text.trim();
                    is_bordered &=
                        !text.contains(BARS) || (text.starts_with(BARS) && text.ends_with(BARS));
                    left.extend(first);
                    right.extend(last);
                    rows.push(Row { line, cells });
                }
                Err(cause) => strays.push((line, cause)),
            }
        }
        drop_borders(&mut rows, is_bordered, sides.has_left());
        let labels = || left.iter().chain(&right);
        let has_labels_in_order = frame::run_in_order(&left) && frame::run_in_order(&right);
        // Cells of 0 and 1 pass for labels, but labels soon go higher.
        let has_labels = (has_labels_in_order && (rows.len() > 1 || frame.has_heading()))
            || labels().any(|label| (2..=frame.inside.len()).contains(label));
        let sure = || {
            rows.iter()
                .filter(|row| !row.is_blank() && !row.is_dashes())
        };
        let lacks_dashes =
            sure().count() > 0 && !sure().any(|row| row.line.text.contains(['-', '_']));
        (sides == Sides::Neither || has_labels).then_some(Self {
            rows,
            strays,
            spacers: Vec::new(),
            has_labels_in_order,
            lacks_dashes,
        })
    }

    pub(super) fn is_like_rule(&self, row: &Row) -> bool {
        self.lacks_dashes && row.is_dashes()
    }

    /// Drops what keeps the grid from being square and cannot be part of it. Returns its width.
    pub(super) fn trim(&mut self, frame: &Frame) -> usize {
        if self.rows.len() != self.width() {
            self.trim_margins();
        }
        let width = self.width();
        let surplus = |layout: &Self| {
            let fitting = layout.rows.iter().filter(|row| row.cells.len() == width);
            fitting.count().saturating_sub(width)
        };
        if self.lacks_dashes && surplus(self) > 0 {
            self.rows.retain(|row| !row.is_dashes());
        }
        let top = self.rows.first().map_or(0, |row| row.line.number);
        let is_under_title = self.strays.iter().any(|(line, _)| line.number < top);
        let gap = surplus(self);
        if (is_under_title || frame.is_table)
            && gap < width
            && self.rows[..gap].iter().all(Row::is_blank)
        {
            self.spacers
                .extend(self.rows.drain(..gap).map(|row| row.line));
        }
        width
    }

    /// Where empty squares have a mark, blank cells at the edges are only margin.
    fn trim_margins(&mut self) {
        let inner = || self.rows.iter().filter(|row| !row.is_blank());
        let is_one_run = |row: &Row| {
            let mut runs = row
                .cells
                .split(|&cell| cell == Cell::Blank)
                .filter(|run| !run.is_empty());
            runs.nth(1).is_none() && row.cells.len() - row.margin() > 1
        };
        let is_even = inner().map(Row::margin).min() == inner().map(Row::margin).max();
        if inner().any(|row| row.cells.contains(&Cell::Empty) && !self.is_like_rule(row))
            && is_even
            && inner().all(is_one_run)
        {
            self.rows.retain(|row| !row.is_blank());
            for row in &mut self.rows {
                row.cells.retain(|&cell| cell != Cell::Blank);
            }
        }
    }

    /// The commonest length of a row; of two as common, the one that makes a square.
    fn width(&self) -> usize {
        let height = self.rows.len();
        let has_sure_row = self.rows.iter().any(|row| !row.is_doubtful());
        let mut counts = BTreeMap::new();
        for row in &self.rows {
            let weight = if has_sure_row && row.is_doubtful() {
                1
            } else {
                height
            };
            *counts.entry(row.cells.len()).or_insert(0) += weight;
        }
        let commonest = counts
            .into_iter()
            .max_by_key(|&(width, count)| (count, width == height));
        commonest.map_or(0, |(width, _)| width)
    }
}

/// A bar at the edge of a row leaves a blank outside it. That is no cell, unless
/// the grid needs it to be square.
fn drop_borders(rows: &mut [Row], is_bordered: bool, has_left_labels: bool) {
    let height = rows.len();
    let all_are = |width: usize| rows.iter().all(|row| row.cells.len() == width);
    let only_left = has_left_labels && all_are(height + 1);
    if !only_left && (!is_bordered || all_are(height)) {
        return;
    }
    for row in rows
        .iter_mut()
        .filter(|row| row.line.text.contains(BARS) && row.cells.len() > 2)
    {
        row.cells.pop_if(|cell| *cell == Cell::Blank && !only_left);
        row.cells.drain(..row.margin().min(1));
    }
}
