//! Sorts cut lines into the rows of a square and others, or says why they make none.

use std::collections::{BTreeMap, BTreeSet};

use super::row::{BLANK, EMPTY, Row};
use crate::Error;
use crate::position_file::fault::fault_at;
use crate::position_file::line::TextLines;
use crate::position_file::text::pattern::patterns;
use crate::quote::quoted;

/// A margin of one of these is not taken off if the empty squares have the same mark.
const COMMENT_MARGINS: [char; 3] = ['*', '#', '-'];

patterns! {
    MARK_AMONG_SPACES like "|  Q |" = r"^\|?(?:  +\S *| *\S  +| \S )\|?$";
}

pub struct Layout<'a> {
    /// Those of one grid, or of several of one size.
    pub rows: Vec<Row<'a>>,
    pub width: usize,
    /// The lines that turned out to be no rows, rules aside.
    pub titles: TextLines<'a>,
    pub fault: Option<Error>,
}

/// `top` is the number of the first line.
pub fn arrange(mut rows: Vec<Row>, is_under_title: bool, top: usize) -> Layout {
    // With no surer rows to go by, lines such as `- - - -` are rows and not rules.
    if rows.iter().all(|row| row.is_doubtful) {
        for row in &mut rows {
            row.is_doubtful = !row.is_rule() || row.is_blank();
        }
    }
    trim_blank_edges(&mut rows);
    let width = likeliest_width(&rows);
    let others = take_others(&mut rows, width);
    let mut titles: TextLines = others.iter().map(|row| row.line).collect();

    // A spreadsheet may have blank rows between a title and its grid.
    let is_under_title = is_under_title || titles.iter().any(|title| title.number == top);
    let spare = rows.len().saturating_sub(width);
    if is_under_title && spare < width && rows[..spare].iter().all(Row::is_blank) {
        titles.extend(rows.drain(..spare).map(|row| row.line));
    }
    let fault = misfit(&rows, &others, width).or_else(|| misshape(&rows, width, top));
    Layout {
        rows,
        width,
        titles,
        fault,
    }
}

/// Where the marks of a row lie, if it has no blank cell between them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Solid {
    indent: usize,
    width: usize,
}

impl Solid {
    fn of(row: &Row) -> Option<Self> {
        let marks = row.cells().trim();
        if marks.contains(BLANK) || !marks.contains(EMPTY) || marks.len() <= 1 {
            return None;
        }
        Some(Self {
            indent: row.cells().find(|mark| mark != BLANK)?,
            width: marks.chars().count(),
        })
    }
}

/// Where every empty square has a mark, blank cells lie outside the board.
fn trim_blank_edges(rows: &mut Vec<Row>) {
    // A row that is only shading looks like a rule, but shows that blank cells are squares.
    let is_shaded = |row: &Row| row.is_rule() && row.cells().trim().contains(BLANK);
    let telling = rows.iter().filter(|row| !row.is_doubtful || is_shaded(row));
    let mut shapes = telling.map(Solid::of);
    let Some(Some(first)) = shapes.next() else {
        return;
    };
    if shapes.all(|shape| shape == Some(first)) {
        rows.retain(|row| !row.is_blank());
        for row in rows {
            row.trim();
        }
    }
}

/// What speaks for a width. The fields are compared from the top, and greatest wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Support {
    has_rows_for_a_square: bool,
    sure_rows: usize,
    doubtful_rows: usize,
    equals_height: bool,
}

fn likeliest_width(rows: &[Row]) -> usize {
    let mut by_width = BTreeMap::<usize, Support>::new();
    for row in rows {
        let support = by_width.entry(row.width()).or_default();
        if row.is_doubtful {
            support.doubtful_rows += 1;
        } else {
            support.sure_rows += 1;
        }
    }
    for (&width, support) in &mut by_width {
        let count = support.sure_rows + support.doubtful_rows;
        support.has_rows_for_a_square = support.sure_rows > 0 && count >= width && width > 2;
        support.equals_height = width == rows.len();
    }
    let likeliest = by_width.into_iter().max_by_key(|&(_, support)| support);
    likeliest.map_or(1, |(width, _)| width.max(1))
}

/// Takes out what has another width, or marks that no sure row has. Gives all but the rules.
fn take_others<'a>(rows: &mut Vec<Row<'a>>, width: usize) -> Vec<Row<'a>> {
    let sure_rows = rows
        .iter()
        .filter(|row| !row.is_doubtful && row.width() == width);
    let mut known_marks = BTreeSet::new();
    known_marks.extend(sure_rows.flat_map(Row::marks));
    let is_new = |mark| mark != BLANK && !known_marks.contains(&mark);
    let is_foreign =
        |row: &Row| row.is_doubtful && !known_marks.is_empty() && row.marks().any(is_new);
    // A line of dashes may be an empty row, so it stays for now.
    let could_be_empty = |row: &Row| {
        row.marks()
            .all(|mark| mark != BLANK && EMPTY.contains(&mark))
    };
    let is_surely_rule = |row: &Row| row.is_rule() && is_foreign(row) && !could_be_empty(row);

    let is_other = |row: &mut Row| row.width() != width || is_surely_rule(row);
    let mut others: Vec<Row> = rows.extract_if(.., is_other).collect();
    // The doubtful rows go only if the grid can spare them.
    if rows.len() > width {
        let is_uneven = !rows.len().is_multiple_of(width);
        let is_extra = |row: &mut Row| is_foreign(row) || (is_uneven && row.line.label().is_some());
        others.extend(rows.extract_if(.., is_extra));
    }
    // Between the rows, `# # #` is no rule if `#` is a square.
    let is_row = |row: &Row| {
        let has_gaps = row.line.text.trim().contains([' ', '|', ',']);
        has_gaps && !row.marks().any(is_new) && is_inside_grid(row, rows, width)
    };
    others.retain(|row| !row.is_blank() && (!row.is_rule() || is_row(row)));
    others
}

/// Whether `other` stands between two of the `rows` of one grid.
fn is_inside_grid(other: &Row, rows: &[Row], width: usize) -> bool {
    let rows_above = rows.partition_point(|row| row.line.number < other.line.number);
    rows_above < rows.len() && !rows_above.is_multiple_of(width)
}

/// The fault of the first of the `others` that must be a row gone wrong.
fn misfit(rows: &[Row], others: &[Row], width: usize) -> Option<Error> {
    let row = others
        .iter()
        .find(|other| is_row_gone_wrong(other, rows, width))?;
    let cause = if row.width() == width {
        "this row is one too many for the grid".to_owned()
    } else {
        format!("the row has {} squares, not {width}", row.width())
    };
    Some(fault_at(
        row.line.number,
        format!("{cause}: {}", quoted(row.line.text.trim())),
    ))
}

/// Whether the grid lacks just such a row as `other`, or it is drawn as one.
fn is_row_gone_wrong(other: &Row, rows: &[Row], width: usize) -> bool {
    let is_short = 2 * other.width() <= width;
    if rows.len() + 1 == width && !is_short && other.line.label().is_none() {
        return true;
    }
    let is_inside_grid = is_inside_grid(other, rows, width);
    if other.line.could_be_comment() {
        let is_square = |row: &Row| row.cells().contains('#');
        return is_inside_grid && !is_short && rows.iter().take(2).any(is_square);
    }
    // `1.` and `10` are cells too, but above a grid they only number it.
    let has_rows_below = rows
        .last()
        .is_some_and(|last| last.line.number >= other.line.number);
    let is_numbering = has_rows_below && is_short && other.cells().contains('1');
    is_inside_grid || !(other.is_doubtful || is_numbering)
}

/// The fault of rows that make no square, nor several. `top` is the line to name if there are none.
fn misshape(rows: &[Row], width: usize, top: usize) -> Option<Error> {
    let top = rows.first().map_or(top, |row| row.line.number);
    if width == 1
        && rows
            .iter()
            .any(|row| MARK_AMONG_SPACES.is_match(&row.line.text))
    {
        return Some(fault_at(
            top,
            "spaces cannot stand for empty squares; use dots",
        ));
    }
    let height = rows.len();
    let is_several = height > width && width > 2 && height.is_multiple_of(width);
    if height == width || is_several {
        return None;
    }
    let shape = format!("the grid that starts here is {width} wide and {height} high");
    let starts_each_row = |&sign: &char| rows.iter().all(|row| row.cells().starts_with(sign));
    let cause = if width == height + 1 && rows.iter().all(|row| row.cells().ends_with(BLANK)) {
        format!("{shape}: a row is missing, or each ends with a separator too many")
    } else if height > 0
        && width > height
        && let Some(sign) = COMMENT_MARGINS.into_iter().find(starts_each_row)
    {
        format!(
            "{shape}: the `{sign}` that starts each row is likely the margin of a comment, or else a row is missing"
        )
    } else {
        format!("{shape}, and must be square")
    };
    Some(fault_at(top, cause))
}
