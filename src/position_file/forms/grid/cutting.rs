//! Finds the way to cut a run of lines into cells that makes it square.

use super::chequered;
use super::layout::{Layout, arrange};
use super::row::{Border, Cells, Row, Uncut, is_square};
use super::row_labels;
use crate::position_file::fault::fault_at;
use crate::position_file::line::{Kind, TextLine};
use crate::position_file::text::numbers::SMALLEST_BOARD;
use crate::position_file::text::pass::map_watched;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{BARS, SEPARATORS};
use crate::{Error, Watch};

patterns! {
    SEPARATOR like "," = "[", SEPARATORS, "]";
    /// `+---+`, a line with box-drawing strokes, or a lone bracket.
    BORDER like "+---+---+" = r"^\s*\+-.*-\+\s*$|[=~─-╿--│┃║]|^[\s|]*[\[\]{}][\s|;,]*$";
    MARKDOWN_TABLE_RULE like "|---|---|" = r"[-:]{2} *\| *[-:]{2}";
}

/// What is wrong with a layout. The fields are compared from the top, and least wins.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    has_fault: bool,
    skipped_lines: usize,
    is_several_grids: bool,
}

pub fn best<'a>(
    run: &'a [TextLine<'a>],
    is_under_title: bool,
    watch: &Watch,
) -> Result<Layout<'a>, Error> {
    let top = run[0].number;
    // It comes first, since without its spaces such a board may pass for smaller ones.
    if let Some(rows) = chequered::rows(run) {
        return Ok(arrange(rows, false, top));
    }
    let mut uncut = without_borders(run);
    let sides = row_labels::take(&mut uncut, watch)?;
    // A table's header may be blank, and is then no row.
    let has_header = run.get(1).is_some_and(is_table_rule);
    let attempt = |border, cells| -> Result<Layout, Error> {
        let rows = map_watched(&uncut, watch, |row| row.cut(border, cells))?;
        Ok(arrange(rows, is_under_title || has_header, top))
    };
    let flaws = |layout: &Layout| Flaws {
        has_fault: layout.fault.is_some(),
        skipped_lines: layout.titles.len().saturating_sub(usize::from(has_header)),
        is_several_grids: layout.rows.len() > layout.width,
    };

    let mut best = attempt(Border::Both, Cells::Narrow)?;
    for (border, cells) in other_ways(&uncut, !sides.is_empty(), watch)? {
        if flaws(&best) != Flaws::default() {
            best = std::cmp::min_by_key(best, attempt(border, cells)?, flaws);
        }
    }
    if best.fault.is_some()
        && let Some(rows) = rows_of_one_line(run)
    {
        best = arrange(rows, false, top);
    }
    if best.fault.is_none() && is_scrap(&best, &uncut) {
        let cause = "the rows differ in width; write each empty square as `.`";
        best.fault = Some(fault_at(top, cause));
    }
    if best.fault.is_none() {
        let mut grids = best.rows.chunks(best.width);
        best.fault = grids.find_map(|rows| row_labels::disorder(rows, &sides));
    }
    Ok(best)
}

/// Whether a tiny grid is only what is left of larger rows. Two or three lines easily make a
/// square by chance, once the others are passed over as rules or comments.
fn is_scrap(layout: &Layout, lines: &[Uncut]) -> bool {
    if layout.width >= SMALLEST_BOARD {
        return false;
    }
    let is_drawn = |line: &&TextLine| line.label().is_none() && line.body().contains(' ');
    let drawn = lines
        .iter()
        .map(|uncut| uncut.line)
        .filter(is_drawn)
        .count();
    let used = layout
        .rows
        .iter()
        .map(|row| row.line)
        .filter(is_drawn)
        .count();
    drawn > used + 1
}

/// The less usual ways to cut these rows, where they could make a difference.
fn other_ways(
    rows: &[Uncut],
    had_labels: bool,
    watch: &Watch,
) -> Result<Vec<(Border, Cells)>, Error> {
    let has_left_bar = rows
        .iter()
        .any(|row| row.text.trim_start().starts_with(BARS));
    let is_open_at_right = had_labels || rows.iter().any(|row| !row.line.text.ends_with('|'));
    let mut ways = Vec::new();
    if has_left_bar {
        ways.push((Border::Neither, Cells::Narrow));
    }
    if has_left_bar && is_open_at_right {
        ways.push((Border::Left, Cells::Narrow));
    }
    if map_watched(rows, watch, |row| SEPARATOR.is_match(row.text))?.contains(&true) {
        ways.push((Border::Both, Cells::Wide));
    }
    if has_left_bar {
        ways.push((Border::Neither, Cells::Wide));
    }
    Ok(ways)
}

/// Leaves out the rules that are surely borders. Others, such as `- - - -`, may be empty rows.
fn without_borders<'a>(run: &'a [TextLine<'a>]) -> Vec<Uncut<'a>> {
    let has_bar = |line: &TextLine| line.body().contains('|');
    let mut marked = run.iter().filter(|line| line.kind != Kind::Rule).peekable();
    let rows_have_bars = marked.peek().is_some() && marked.all(has_bar);
    let is_border = |rule: &TextLine| {
        BORDER.is_match(rule.body()) || is_table_rule(rule) || (rows_have_bars && !has_bar(rule))
    };
    run.iter()
        .filter(|line| line.kind != Kind::Rule || !is_border(line))
        .map(|line| Uncut {
            line,
            text: line.body(),
        })
        .collect()
}

fn is_table_rule(line: &TextLine) -> bool {
    MARKDOWN_TABLE_RULE.is_match(&line.text)
}

/// `[0 1 0 0; 0 0 0 1; …]` or `[.Q.., ...Q, …]`: as many parts as each has cells.
fn rows_of_one_line<'a>(run: &'a [TextLine<'a>]) -> Option<Vec<Row<'a>>> {
    let lines: Vec<&TextLine> = run.iter().filter(|line| line.kind != Kind::Rule).collect();
    let [line] = lines[..] else {
        return None;
    };
    let body = line.body().trim_end_matches(';');
    let separator = [';', ',', '/', ' ']
        .into_iter()
        .find(|&sign| body.contains(sign))?;
    let cut = |text| Uncut { line, text }.cut(Border::Neither, Cells::Narrow);
    let rows: Vec<Row> = body.split(separator).map(cut).collect();
    (rows.len() >= SMALLEST_BOARD && is_square(&rows)).then_some(rows)
}
