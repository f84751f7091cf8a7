//! Cuts a sheet of numbered answers into its entries, before any line is classified.
//!
//! Each [head](super::head) is set apart from what follows it, and each entry is then read by
//! itself. So the form of an answer depends neither on its head nor on the other entries.
//!
//! The same heads may number the rows of a grid, the entries of a list, or single queens. They
//! make a sheet only if one of them has a whole position to itself.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;

use super::head::{Head, Series};
use super::{bracketed, classify, margins, nest_start};
use crate::position_file::form::Listing;
use crate::position_file::forms::{Scope, list, squares};
use crate::position_file::limits::{MAX_LINE_BYTES, MAX_LINES};
use crate::position_file::line::{Comment, Kind, TextLine};
use crate::position_file::text::numbers::{
    SMALLEST_BOARD, count_entries, fits_board, is_binary, is_permutation,
};
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::is_above_one;
use crate::position_file::text::{comments, respell};
use crate::{Error, Watch};

/// So many entries that are not blank show whether there is a sheet. Each may be a long row.
const ENTRIES_TRIED: usize = 100;

/// So many lines below a head show whether it has a position.
const LINES_TRIED: usize = 12;

patterns! {
    OPEN_LIST like "(2, 4, 1," = r"\d,\s*$|\([\d\s]+$";
    LIST_IN_BRACKETS like "best [2, 4" = r"(?:^|\W)\[";
}

/// An entry, or all that stands above the first. A file that is no sheet is one section.
pub struct Section<'a> {
    /// The number of its first line.
    pub line: usize,
    pub head: Option<&'a str>,
    /// From after the head, without comments.
    pub text: String,
}

/// The sections of `text`, and those of its other comments that have a number.
pub fn cut<'a>(
    text: &'a str,
    watch: &Watch,
) -> Result<(Vec<Section<'a>>, Vec<Comment<'a>>), Error> {
    let survey = Survey::of(text, watch)?;
    let entries = survey.sheet(watch)?;
    let mut heads = Vec::new();
    for entry in &entries {
        watch.check()?;
        heads.push((entry.line, entry.head_to_cut(watch)?));
    }
    let is_head = |line| heads.binary_search_by_key(&line, |&(line, _)| line).is_ok();
    let mut other_comments = survey.comments;
    other_comments.retain(|comment| !is_head(comment.line));

    let mut lines = comments::lines(comments::with_heading_shown(text));
    // How many lines there are from this one to the head with this index, or to the end.
    let lines_until = |index: usize, line: usize| {
        heads
            .get(index)
            .map_or(usize::MAX, |&(next, _)| next - line)
    };
    let mut sections = vec![Section {
        line: 1,
        head: None,
        text: comments::remove(lines.by_ref().take(lines_until(0, 1)), watch)?,
    }];
    for (index, &(line, head)) in heads.iter().enumerate() {
        let below = lines.by_ref().take(lines_until(index + 1, line)).skip(1);
        sections.push(Section {
            line,
            head: Some(head.text()),
            text: comments::remove(iter::once(head.beside).chain(below), watch)?,
        });
    }
    Ok((sections, other_comments))
}

/// What a first look at a file finds.
struct Survey<'a> {
    /// Without their comments. Empty ones are left out.
    lines: Vec<&'a str>,
    /// In the order in which they start.
    series: Vec<(Series, Vec<Found<'a>>)>,
    comments: Vec<Comment<'a>>,
}

/// A head, and where it is.
struct Found<'a> {
    head: Head<'a>,
    line: usize,
    /// The index in [`Survey::lines`] of its own line, or of the next if its own is a comment.
    own: usize,
    /// The index there of the first line below it.
    below: usize,
}

impl<'a> Survey<'a> {
    fn of(text: &'a str, watch: &Watch) -> Result<Self, Error> {
        let mut survey = Self {
            lines: Vec::new(),
            series: Vec::new(),
            comments: Vec::new(),
        };
        let mut place_of_series = HashMap::new();
        for (number, line) in (1..).zip(comments::lines(text)) {
            comments::check_at(number, line, watch)?;
            if line.is_empty() || line.len() > MAX_LINE_BYTES {
                continue;
            }
            // So many lines are refused later, unless they are our JSON or comments.
            if survey.lines.len().max(survey.comments.len()) > MAX_LINES {
                break;
            }
            let own = survey.lines.len();
            let kept = comments::without_comment(line);
            if !kept.trim().is_empty() {
                survey.lines.push(kept);
            } else if line.contains(|sign: char| sign.is_ascii_digit()) {
                let text = line.trim();
                survey.comments.push(Comment { line: number, text });
            }
            if let Some(head) = Head::starting(line) {
                let series = head.series();
                let place = *place_of_series.entry(series.clone()).or_insert_with(|| {
                    survey.series.push((series, Vec::new()));
                    survey.series.len() - 1
                });
                let (_, heads) = &mut survey.series[place];
                if !is_part_of_position(head, &survey.lines[..own], heads) {
                    heads.push(Found {
                        head,
                        line: number,
                        own,
                        below: survey.lines.len(),
                    });
                }
            }
        }
        Ok(survey)
    }

    /// The entries of the likeliest series that makes a sheet, or none.
    fn sheet<'s>(&'s self, watch: &Watch) -> Result<Vec<Entry<'a, 's>>, Error> {
        let mut likeliest_first: Vec<_> = self.series.iter().collect();
        likeliest_first.sort_by_key(|(series, heads)| {
            let doubts = (series.is_comment, series.may_count_other_things);
            (doubts, Reverse(heads.len()))
        });
        for (series, heads) in likeliest_first {
            let entries = self.entries(&outermost(heads));
            if is_sheet(series, &entries, watch)? {
                return Ok(entries);
            }
        }
        Ok(Vec::new())
    }

    fn entries<'s>(&'s self, heads: &[&Found<'a>]) -> Vec<Entry<'a, 's>> {
        let mut entries = Vec::new();
        for (at, found) in heads.iter().enumerate() {
            let end = heads.get(at + 1).map_or(self.lines.len(), |next| next.own);
            entries.push(Entry {
                head: found.head,
                line: found.line,
                below: &self.lines[found.below..end.min(found.below + LINES_TRIED)],
            });
        }
        entries
    }
}

/// Whether a number alone is a list or a row, as `2413.` is, or ends the list in the lines `above`.
fn is_part_of_position(head: Head, above: &[&str], series: &[Found]) -> bool {
    if head.has_words() || !head.beside.is_empty() || head.sign.contains(':') {
        return false;
    }
    if head.is_bare() && head.sign == "]" {
        return true;
    }
    let previous = series.last().map(|found| found.head.number);
    if previous.is_some() && previous == head.number.checked_sub(1) {
        return false;
    }
    let is_packed = head.text().matches(char::is_numeric).count() >= SMALLEST_BOARD;
    let is_open = above.last().is_some_and(|line| OPEN_LIST.is_match(line));
    let numbers_above = above
        .iter()
        .rev()
        .take_while(|line| line.trim().parse::<usize>().is_ok());
    let ends_column = series.is_empty() && numbers_above.take(2).count() == 2;
    is_packed || (head.is_bare() && (is_open || ends_column))
}

/// The heads of a series that number its entries. Under bare numbers, the rows or the queens of
/// each answer may have bare numbers too: with another sign, or never alone in their line.
fn outermost<'a, 's>(series: &'s [Found<'a>]) -> Vec<&'s Found<'a>> {
    let mut heads: Vec<&Found> = series.iter().collect();
    let do_rise =
        |heads: &[&Found]| heads.is_sorted_by(|one, next| one.head.number < next.head.number);
    let Some(first) = series.first().filter(|first| first.head.is_bare()) else {
        return heads;
    };
    if !do_rise(&heads) {
        heads.retain(|found| found.head.sign == first.head.sign);
    }
    let mut alone = heads.clone();
    alone.retain(|found| found.head.beside.is_empty());
    if !do_rise(&heads) && first.head.beside.is_empty() && alone.len() > 1 && do_rise(&alone) {
        return alone;
    }
    heads
}

struct Entry<'a, 's> {
    head: Head<'a>,
    line: usize,
    /// The first lines below the head.
    below: &'s [&'a str],
}

/// Whether some entry has a whole position that can only be its own.
fn is_sheet(series: &Series, entries: &[Entry], watch: &Watch) -> Result<bool, Error> {
    let are_several = entries.len() > 1;
    let do_rise = entries.is_sorted_by(|one, next| one.head.number < next.head.number);
    let filled = entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| !entry.is_blank());
    for (at, entry) in filled.take(ENTRIES_TRIED) {
        watch.check()?;
        let Head { sign, beside, .. } = entry.head;
        let beside = comments::without_comment(beside);
        let is_whole_beside = rows_given(beside, watch)? >= SMALLEST_BOARD;
        let has_position = if !are_several && (sign.is_empty() || entry.is_after_hash()) {
            false
        } else if sign.is_empty() && could_go_on_from_number(beside) {
            // In `Solution 5 3 1 4 2`, the number is likelier the first column.
            let with_number = format!("{} {beside}", entry.head.number);
            do_rise && fits_board(beside) && !is_permutation(&with_number)
        } else if series.may_count_other_things {
            // Labels and brackets set a position apart as it is, and so a log is left whole.
            let is_set_apart = sign.ends_with([':', '=']) || LIST_IN_BRACKETS.is_match(beside);
            (is_whole_beside && !is_set_apart) || (are_several && entry.starts_own_file())
        } else if beside.is_empty() {
            are_several && entry.is_whole(watch)?
        } else {
            // Anything may follow the last row of a grid, or the last item of some instructions.
            let is_closed = do_rise && at + 1 < entries.len();
            is_whole_beside || (is_closed && entry.is_whole(watch)?)
        };
        if has_position {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether `beside` could be a list of columns that has lost its first number to a head.
fn could_go_on_from_number(beside: &str) -> bool {
    beside.starts_with(char::is_numeric)
        && list::claims(beside)
        && count_entries(beside) + 1 >= SMALLEST_BOARD
        && !is_binary(beside)
}

impl<'a> Entry<'a, '_> {
    fn is_blank(&self) -> bool {
        self.head.beside.is_empty() && self.below.is_empty()
    }

    fn is_after_hash(&self) -> bool {
        self.head.text().starts_with('#')
    }

    /// Whether its answer is in a form that would take in all the heads below.
    fn starts_own_file(&self) -> bool {
        let names_its_form = |line: &&str| Listing::claiming(Scope::RestOfFile, line).is_some();
        self.head.beside.is_empty() && self.below.first().is_some_and(names_its_form)
    }

    /// Whether its lines add up to a board.
    fn is_whole(&self, watch: &Watch) -> Result<bool, Error> {
        let mut rows = rows_given(comments::without_comment(self.head.beside), watch)?;
        // Under a head that gives nothing, even words may be a row, behind a margin.
        let least = usize::from(rows == 0);
        for line in self.below {
            rows += rows_given(line, watch)?.max(least);
        }
        Ok(rows >= SMALLEST_BOARD)
    }

    /// After `#`, a position beside the head stays a comment on one of another kind below.
    fn head_to_cut(&self, watch: &Watch) -> Result<Head<'a>, Error> {
        let mut kinds_below = self.below.iter().map(|line| classified(line).kind);
        if self.is_after_hash()
            && let Some(below) = kinds_below.find(|kind| !matches!(kind, Kind::Title | Kind::Rule))
            && below != classified(self.head.beside).kind
            && rows_given(self.head.beside, watch)? >= SMALLEST_BOARD
        {
            return Ok(self.head.with_whole_line());
        }
        Ok(self.head)
    }
}

fn classified(text: &str) -> TextLine<'_> {
    classify::line(0, respell::plainly(text.into()))
}

/// About how many rows of a board a line gives.
fn rows_given(text: &str, watch: &Watch) -> Result<usize, Error> {
    if nest_start(text).is_some() || Listing::claiming(Scope::RestOfFile, text).is_some() {
        return Ok(SMALLEST_BOARD);
    }
    let lines = bracketed::split(classified(text));
    let line = &lines[0];
    Ok(match line.kind {
        Kind::Rule => 0,
        _ if line.could_be_row && margins::is_whole_grid(&lines, watch)? => SMALLEST_BOARD,
        // `[3, 1, 4,` looks like a row between two labels.
        _ if line.could_be_row && !(OPEN_LIST.is_match(text) && text.contains(is_above_one)) => 1,
        Kind::Listing(Listing::List) => count_entries(&list::without_indices(line.body())),
        // Two squares are a position already, since a puzzle may have no more.
        Kind::Listing(Listing::Squares) => 2 * squares::count_squares(line.body()),
        Kind::Listing(_) => SMALLEST_BOARD,
        _ if squares::starts(line.body()) => squares::count_squares(line.body()),
        _ => 0,
    })
}
