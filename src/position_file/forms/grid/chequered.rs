//! A board whose light squares are bare spaces. Elsewhere a space only parts two cells.
//!
//! Spaces are squares where they take turns with another mark down the columns.

use std::iter;

use super::row::{BLANK, Row, is_square};
use crate::Error;
use crate::position_file::fault::fault_at;
use crate::position_file::line::{Kind, TextLine, TextLines};
use crate::position_file::text::numbers::SMALLEST_BOARD;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::QUEENS;

/// Nobody draws a larger board so.
const LARGEST: usize = 200;

patterns! {
    /// With one of these between the cells, spaces only pad them.
    INNER_SEPARATOR like "Q,." = r"[^\s|│┃║] *[,;\t|│┃║].*[^\s|│┃║]|\] *\[";
}

/// The rows of `run`, if it is one such board and nothing else.
pub fn rows<'a>(run: &'a [TextLine<'a>]) -> Option<Vec<Row<'a>>> {
    let lines = possible_rows(run)?;
    let size = lines.len();
    if size > LARGEST {
        return None;
    }
    let pad = |line: &'a TextLine| Row::new(line, format!("{:size$}", line.text.trim_end()));
    let rows: Vec<Row> = lines.into_iter().map(pad).collect();
    let is_chequered = |two: &[Row]| take_turns(&two[0], &two[1]);
    (is_square(&rows) && rows.windows(2).all(is_chequered)).then_some(rows)
}

/// Whether each column has a space in just one of the rows, unless a queen hides it.
fn take_turns(upper: &Row, lower: &Row) -> bool {
    upper
        .cells()
        .chars()
        .zip(lower.cells().chars())
        .all(|(above, below)| {
            QUEENS.contains(&above)
                || QUEENS.contains(&below)
                || (above == BLANK) != (below == BLANK)
        })
}

/// The refusal of a `run` that is mostly chequered, though [`rows`] cannot read it: it may be
/// indented, framed or spaced out.
pub fn doubt(run: &[TextLine]) -> Option<Error> {
    let lines = possible_rows(run)?;
    let has_separators = |line: &&TextLine| INNER_SEPARATOR.is_match(&line.text);
    if lines.iter().any(has_separators) {
        return None;
    }
    let threes = lines.windows(3);
    let count = threes.len();
    let staggered = threes.filter(|three| are_staggered([0, 1, 2].map(|at| &*three[at].text)));
    let cause = "the spaces seem to be light squares, but make no square board; write each as `.`";
    (2 * staggered.count() > count && rows(run).is_none()).then(|| fault_at(lines[0].number, cause))
}

/// The lines of `run` without its rules, unless they are far too many or too few.
fn possible_rows<'a>(run: &'a [TextLine<'a>]) -> Option<TextLines<'a>> {
    // There may be a rule above and below each row.
    if run.len() > 2 * LARGEST + 1 {
        return None;
    }
    // A row without a queen looks like a rule too, but has spaces.
    let is_solid = |line: &TextLine| line.kind == Kind::Rule && !line.body().contains(BLANK);
    let is_row = |line: &&TextLine| !is_solid(line) && !line.text.contains("--");
    let lines: TextLines = run.iter().filter(is_row).collect();
    (lines.len() >= SMALLEST_BOARD).then_some(lines)
}

/// Whether, from left to right, the middle line has marks where the others have spaces, and the
/// other way round. Cells of uneven width do that too, but each has a column without spaces.
fn are_staggered(lines: [&str; 3]) -> bool {
    const MIDDLE_ONLY: [bool; 3] = [false, true, false];
    const OUTER_ONLY: [bool; 3] = [true, false, true];
    const ALL: [bool; 3] = [true; 3];

    let longest = lines.map(str::len).into_iter().max().unwrap_or(0);
    let mut marks = lines.map(str::chars);
    let next_column = || {
        marks
            .each_mut()
            .map(|line| line.next().is_some_and(|mark| mark != BLANK))
    };
    let columns: Vec<[bool; 3]> = iter::repeat_with(next_column)
        .take(longest.min(4 * LARGEST))
        .collect();
    let takes_turns = |column: &[bool; 3]| matches!(*column, MIDDLE_ONLY | OUTER_ONLY);
    let (Some(first), Some(last)) = (
        columns.iter().position(takes_turns),
        columns.iter().rposition(takes_turns),
    ) else {
        return false;
    };
    let board = &columns[first..=last];
    // A queen on a light square fills one column.
    let filled = board.iter().filter(|&&column| column == ALL).count();
    board.contains(&MIDDLE_ONLY) && board.contains(&OUTER_ONLY) && filled <= 1
}
