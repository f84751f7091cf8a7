//! A board drawn as rows of cells.
//!
//! A grid must come out square. That is what makes it safe to pass over rules
//! and titles: a row mistaken for one leaves the grid a row short.

mod frame;
mod layout;
mod row;

use self::frame::{Frame, Sides};
use self::layout::{Layout, Row};
use self::row::Cell;
pub(super) use self::row::{is_surely_row, resembles_row};
use super::setup::{Setup, fault_at, no_position, several_positions};
use super::text::{Line, has_word};
use crate::{Error, Square};

/// Tries each way that the rows could be labelled. If all fail, the fault is that
/// of the way that made sense of the most rows.
pub(super) fn read(lines: &[Line]) -> Result<Setup, Error> {
    let frame = Frame::around(lines)?;
    let mut best: Option<(usize, Error)> = None;
    for sides in [Sides::Neither, Sides::Left, Sides::Both, Sides::Right] {
        let Some(layout) = Layout::parse(&frame, sides) else {
            continue;
        };
        let rows = layout.rows.len();
        match check(layout, &frame) {
            Ok(setup) => return Ok(setup),
            Err(error) if best.as_ref().is_none_or(|(most, _)| rows > *most) => {
                best = Some((rows, error))
            }
            Err(_) => {}
        }
    }
    Err(best.map_or_else(no_position, |(_, error)| error))
}

fn check(mut layout: Layout, frame: &Frame) -> Result<Setup, Error> {
    let width = layout.trim(frame);
    let (rows, misfits): (Vec<&Row>, Vec<&Row>) =
        layout.rows.iter().partition(|row| row.cells.len() == width);
    let titles = titles(&layout, &rows, &misfits, width)?;
    check_square(&rows, width)?;
    if !layout.has_labels_in_order {
        return Err(fault_at(
            rows[0].line.number,
            "the labels of the rows do not run in order",
        ));
    }
    frame.check_width(width)?;
    let mut setup = queens(&rows)?;
    setup.skip(titles.into_iter().chain(layout.spacers.iter().copied()));
    if let Some(row) = rows.iter().find(|row| layout.is_like_rule(row)) {
        setup.note(&format!(
            "line {} is read as a row, not as a rule",
            row.line.number
        ));
    }
    Ok(setup)
}

/// The lines that are not among `rows`, if none of them could be a row gone wrong.
fn titles<'a>(
    layout: &Layout<'a>,
    rows: &[&Row<'a>],
    misfits: &[&Row<'a>],
    width: usize,
) -> Result<Vec<&'a Line<'a>>, Error> {
    let is_short = rows.len() < width;
    let is_slip = |text: &str| {
        let is_extra_row = !has_word(text) && !text.starts_with("# ") && row::marks(text) == width;
        resembles_row(text) && (is_short || is_extra_row)
    };
    if let Some((line, cause)) = layout.strays.iter().find(|(line, _)| is_slip(&line.text)) {
        return Err(fault_at(line.number, cause));
    }
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(no_position());
    };
    if !is_short
        && misfits.len() > 1
        && misfits
            .iter()
            .all(|row| !row.is_doubtful() && row.cells.len() == misfits.len())
    {
        return Err(several_positions(
            2,
            first.line.number.max(misfits[0].line.number),
        ));
    }
    let mut titles = Vec::new();
    for row in misfits.iter().filter(|row| is_short || !row.is_doubtful()) {
        // `1.` and `10` are cells too, but above a whole grid they only number it.
        let is_above = !is_short && row.line.number < first.line.number;
        if !(is_above && 2 * row.cells.len() <= width && row.line.text.contains('1')) {
            let cause = format!("the row has {} squares, not {width}", row.cells.len());
            return Err(fault_at(row.line.number, cause));
        }
        titles.push(row.line);
    }
    for (line, cause) in layout
        .strays
        .iter()
        .filter(|(line, _)| !line.text.starts_with('#'))
    {
        if rows.len() <= width && (first.line.number..last.line.number).contains(&line.number) {
            return Err(fault_at(line.number, cause));
        }
        titles.push(line);
    }
    Ok(titles)
}

fn check_square(rows: &[&Row], width: usize) -> Result<(), Error> {
    let (first, height) = (rows[0], rows.len());
    let is_spaced = |row: &&Row| {
        row.line.raw.matches(' ').count() > 1
            && row.line.raw.trim_matches([' ', '|']).chars().count() <= 1
    };
    let cause = if width == 1 && rows.iter().any(is_spaced) {
        "spaces cannot stand for empty squares; use dots".to_owned()
    } else if width == 1 && first.is_doubtful() {
        return Err(no_position());
    } else if height == width {
        return Ok(());
    } else if height % width == 0 {
        return Err(several_positions(height / width, rows[width].line.number));
    } else if rows
        .iter()
        .all(|row| row.cells.get(height..) == Some(&[Cell::Blank]))
    {
        format!(
            "the grid that starts here is {width} wide and {height} high: \
             a row is missing, or each ends with a separator too many"
        )
    } else {
        format!("the grid that starts here is {width} wide and {height} high, and must be square")
    };
    Err(fault_at(first.line.number, cause))
}

fn queens(rows: &[&Row]) -> Result<Setup, Error> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let [has_glyphs, has_ones] =
        [Cell::Queen, Cell::One].map(|mark| rows.iter().any(|row| row.cells.contains(&mark)));
    let mut setup = Setup::new(rows.len());
    if has_glyphs && has_ones {
        setup.note("each `1` is read as a queen too");
    }
    if let Some(row) = rows.iter().find(|row| row.cells.contains(&Cell::Candidate)) {
        // A `?` is also what an encoding without ♛ makes of it.
        if !has_glyphs || cells().filter(|&&cell| cell == Cell::Candidate).count() > 1 {
            return Err(fault_at(
                row.line.number,
                "`?` is neither a queen nor an empty square; if it was ♛, save the file as UTF-8",
            ));
        }
        setup.note("the candidate `?` is left out");
    }
    let is_queen = |cell| match cell {
        Cell::Cross => !has_glyphs && !has_ones,
        _ => matches!(cell, Cell::Queen | Cell::One),
    };
    for (row, Row { line, cells }) in (1..).zip(rows) {
        for (column, _) in (1..).zip(cells).filter(|&(_, &cell)| is_queen(cell)) {
            setup.add(Square { column, row }, line.number);
        }
    }
    Ok(setup)
}
