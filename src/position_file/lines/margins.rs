//! What every row of a grid starts with, but for a number: `Row 1` in `Row 1 . Q . .`.
//!
//! The rows of a grid may also start with the same empty square. So a margin must end in a word
//! or a sign that stands nowhere else in them, and a grid that is whole as it stands has none.

use std::ops::Range;

use regex::Match;

use super::classify;
use crate::position_file::form::Listing;
use crate::position_file::forms::grid;
use crate::position_file::line::{Kind, TextLine};
use crate::position_file::text::pass::map_watched;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::respell;
use crate::position_file::text::spelling::{QUEENS, SEPARATORS};
use crate::{Error, Watch};

/// Fewer lines may start alike by chance.
const FEWEST_ROWS: usize = 3;

/// Enough for the date and time that start each line of a log.
const MAX_PIECES: usize = 24;

patterns! {
    /// A word, a number or a sign. Spaces only part them.
    PIECE like "Row" = r"\pL+|[0-9]+|\S";
    TIME_AT_END like "12:00:01" = r"\d\d:\d\d(?:[.,]\d{3})?$";
    NUMBER_OR_SEPARATOR like "|" = "^(?:[0-9]+|[", SEPARATORS, "])$";
}

/// Takes the margin off each grid that has one.
pub fn remove(lines: &mut Vec<TextLine>, watch: &Watch) -> Result<(), Error> {
    for run in runs_that_start_alike(lines, watch)? {
        let Some(ends) = margin_ends(&lines[run.clone()], watch)? else {
            continue;
        };
        let rows = map_watched(lines[run.clone()].iter().zip(ends), watch, without_margin)?;
        if is_better_without_margin(lines, run.clone(), &rows, watch)? {
            for (line, row) in lines[run].iter_mut().zip(rows) {
                *line = row;
            }
        }
    }
    lines.retain(|line| line.margin.is_none() || !line.text.is_empty());
    Ok(())
}

fn runs_that_start_alike(lines: &[TextLine], watch: &Watch) -> Result<Vec<Range<usize>>, Error> {
    let start_alike = |one: &Option<Match>, next: &Option<Match>| match (one, next) {
        (Some(one), Some(next)) => are_alike(*one, *next),
        _ => false,
    };
    let could_hide_row = |line: &TextLine| matches!(line.listing(), None | Some(Listing::List));
    let mut runs = Vec::new();
    let mut start = 0;
    for alike in map_watched(lines, watch, first_piece)?.chunk_by(start_alike) {
        let run = start..start + alike.len();
        start = run.end;
        if run.len() >= FEWEST_ROWS && lines[run.clone()].iter().any(could_hide_row) {
            runs.push(run);
        }
    }
    Ok(runs)
}

/// The head of an entry is no row, and so has none.
fn first_piece<'a>(line: &'a TextLine) -> Option<Match<'a>> {
    PIECE.find(&line.text).filter(|_| line.kind != Kind::Head)
}

fn are_alike(one: Match, other: Match) -> bool {
    one.as_str() == other.as_str() || (is_number(one) && is_number(other))
}

fn is_number(piece: Match) -> bool {
    piece
        .as_str()
        .starts_with(|sign: char| sign.is_ascii_digit())
}

/// The first pieces of each of some lines.
struct Starts<'a> {
    lines: &'a [TextLine<'a>],
    pieces: Vec<Vec<Match<'a>>>,
}

/// Where the margin of each line ends, if they seem to have one.
fn margin_ends(lines: &[TextLine], watch: &Watch) -> Result<Option<Vec<usize>>, Error> {
    let pieces = map_watched(lines, watch, |line| {
        PIECE.find_iter(&line.text).take(MAX_PIECES).collect()
    })?;
    let starts = Starts { lines, pieces };
    let mut shared = 0;
    while shared < MAX_PIECES && starts.is_shared(shared) {
        watch.check()?;
        shared += 1;
    }
    Ok(ends_among(&starts, shared))
}

/// The same, for lines that share so many first pieces.
fn ends_among(starts: &Starts, shared: usize) -> Option<Vec<usize>> {
    let lines = starts.lines;
    // The rows of a chequered board may start with the same dark squares, but not in one column.
    let is_chequered = grid::chequered::doubt(lines).is_some();
    let is_margin =
        |&place: &usize| starts.is_foreign(place) && (!is_chequered || starts.is_aligned(place));
    let mut last = (0..shared).rfind(is_margin)?;
    let margin = &lines[0].text[..starts.pieces[0][last].end()];
    if is_number(starts.pieces[0][0]) && !margin.contains(char::is_alphabetic) {
        // `1: . Q . .` has a label for each row, whose order the grid checks.
        return None;
    }
    if last + 1 < shared && (starts.counts_rows(last + 1) || starts.ends_time(last + 1)) {
        last += 1;
    }
    let end = |(line, pieces): (&TextLine, &Vec<Match>)| {
        let end = pieces[last].end();
        // In a spreadsheet the margin has a cell of its own.
        end + usize::from(line.text[end..].starts_with([',', ';', '\t', ')']))
    };
    Some(lines.iter().zip(&starts.pieces).map(end).collect())
}

impl Starts<'_> {
    fn is_shared(&self, place: usize) -> bool {
        let Some(&first) = self.pieces[0].get(place) else {
            return false;
        };
        self.pieces.iter().all(|pieces| {
            pieces
                .get(place)
                .is_some_and(|&piece| are_alike(first, piece))
        })
    }

    /// Whether the shared piece at this place can be no cell, since it never comes again.
    fn is_foreign(&self, place: usize) -> bool {
        let piece = self.pieces[0][place].as_str();
        let mut rests = self
            .lines
            .iter()
            .zip(&self.pieces)
            .map(|(line, pieces)| &line.text[pieces[place].end()..]);
        let is_queens = piece.chars().all(|mark| QUEENS.contains(&mark));
        let belongs_to_grid = is_queens || NUMBER_OR_SEPARATOR.is_match(piece);
        !belongs_to_grid && !rests.any(|rest| rest.contains(piece))
    }

    fn is_aligned(&self, place: usize) -> bool {
        let end = self.pieces[0][place].end();
        self.pieces.iter().all(|pieces| pieces[place].end() == end)
    }

    /// Whether the piece at this place is the seconds of `12:00:01`.
    fn ends_time(&self, place: usize) -> bool {
        TIME_AT_END.is_match(&self.lines[0].text[..self.pieces[0][place].end()])
    }

    /// Whether the shared pieces at this place are numbers that go up or down in steps of one.
    fn counts_rows(&self, place: usize) -> bool {
        let numbers = self
            .pieces
            .iter()
            .map(|pieces| pieces[place].as_str().parse().ok());
        let Some(numbers) = numbers.collect::<Option<Vec<u32>>>() else {
            return false;
        };
        let is_next = |before: u32, after: u32| after.checked_sub(before) == Some(1);
        numbers.windows(2).all(|two| is_next(two[0], two[1]))
            || numbers.windows(2).all(|two| is_next(two[1], two[0]))
    }
}

fn without_margin((line, end): (&TextLine, usize)) -> TextLine<'static> {
    let (margin, row) = line.text.split_at(end);
    let row = respell::plainly(row.trim_end_matches(' ').into());
    TextLine {
        margin: Some(margin.trim().to_owned()),
        ..classify::line(line.number, row.into_owned().into())
    }
}

/// Whether `rows`, which are the `run` of `lines` without a margin, are more of a grid than that.
fn is_better_without_margin(
    lines: &[TextLine],
    run: Range<usize>,
    rows: &[TextLine],
    watch: &Watch,
) -> Result<bool, Error> {
    let with_line_above = run.start.saturating_sub(1)..run.end;
    let with_line_below = run.start..lines.len().min(run.end + 1);
    for range in [run.clone(), with_line_above, with_line_below] {
        if is_whole_grid(&lines[range], watch)? {
            return Ok(false);
        }
    }
    if is_whole_grid(rows, watch)? {
        return Ok(true);
    }
    // A grid with a fault loses its margin too, so that the true fault is named. But not if
    // these may be only some of its rows, which happen to start alike.
    let is_marks = |line: &TextLine| line.kind == Kind::Marks;
    let above = lines[..run.start].last();
    let may_be_part = lines[run.clone()].iter().all(is_marks)
        && above.into_iter().chain(lines.get(run.end)).any(is_marks);
    let shows_queen = rows
        .iter()
        .any(|row| is_marks(row) && row.text.contains(QUEENS));
    let is_row = |row: &&TextLine| row.could_be_row && !row.text.is_empty();
    let are_rows = rows.iter().filter(is_row).count() >= FEWEST_ROWS;
    Ok(are_rows && shows_queen && !may_be_part)
}

pub fn is_whole_grid(lines: &[TextLine], watch: &Watch) -> Result<bool, Error> {
    let grids = grid::find(lines, watch)?.grids;
    Ok(grids.iter().any(|grid| {
        grid.setup
            .as_ref()
            .is_ok_and(|setup| setup.size() >= FEWEST_ROWS)
    }))
}
