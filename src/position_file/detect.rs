//! Tells which form a file is in, and hands its lines to that form's reader.
//!
//! Our own form, Essence and JSON announce themselves. For the rest each line votes.

use super::listing::Listing;
use super::setup::{Setup, fault_at, no_position, quote, several_positions};
use super::text::{Line, has_word, without_label};
use super::{Reader, columns, essence, fen, grid, json, native, nested, squares, titles};
use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Grid,
    Columns,
    Squares,
    Fen,
}

#[derive(Clone, Copy)]
pub(super) struct Vote {
    pub(super) form: Form,
    /// Whether the line has a label in front, as in `Solution: 2 4 1 3`.
    pub(super) is_labelled: bool,
}

pub(super) fn read(lines: Vec<Line>, reader: Reader) -> Result<Setup, Error> {
    let announces = |at: usize| {
        let line = &lines[at];
        !is_blank_or_comment(&line.text)
            && (native::starts(line) || essence::starts(line) || json::starts(&lines[at..]))
    };
    let setup = match (0..lines.len()).find(|&at| announces(at)) {
        Some(start) => read_announced(&lines[..start], &lines[start..], reader)?,
        None => read_by_vote(&nested::unfold(lines)?, reader)?,
    };
    titles::check(&setup)?;
    Ok(setup)
}

fn read_announced(before: &[Line], lines: &[Line], reader: Reader) -> Result<Setup, Error> {
    let titles = || before.iter().filter(|line| !is_decoration(&line.text));
    let is_row = |text: &str| grid::is_surely_row(text) && !has_word(text);
    if titles().any(|line| is_row(&line.text)) {
        return Err(several_positions(2, lines[0].number));
    }
    let lines: Vec<Line> = lines
        .iter()
        .filter(|line| !is_blank_or_comment(&line.text))
        .cloned()
        .collect();
    let mut setup = if native::starts(&lines[0]) {
        native::read(&lines)
    } else if essence::starts(&lines[0]) {
        essence::read(&lines)
    } else {
        json::read(&lines, reader)
    }?;
    setup.skip(titles());
    Ok(setup)
}

fn read_by_vote(lines: &[Line], reader: Reader) -> Result<Setup, Error> {
    let votes: Vec<_> = lines.iter().map(|line| vote(&line.text)).collect();
    // A label may be part of a title, so a labelled line has half a vote.
    let score = |form| {
        let own = votes.iter().flatten().filter(|vote| vote.form == form);
        own.map(|vote| 2 - usize::from(vote.is_labelled))
            .sum::<usize>()
    };
    let winner = [Form::Grid, Form::Columns, Form::Squares, Form::Fen]
        .into_iter()
        .max_by_key(|&form| score(form));
    match winner.filter(|&form| score(form) > 0) {
        Some(Form::Grid) => grid::read(lines),
        Some(form) => Listing::sort(lines, &votes, form)?.read(form, reader),
        // A grid may be all dashes or hashes, which have no vote.
        None => grid::read(lines).map_err(|_| no_known_form(lines)),
    }
}

fn no_known_form(lines: &[Line]) -> Error {
    let Some(line) = lines.iter().find(|line| !is_decoration(&line.text)) else {
        return no_position();
    };
    let cause = match line.text.starts_with("<svg") {
        true => "a picture cannot be loaded".to_owned(),
        false => format!("{} is in no known form", quote(&line.text)),
    };
    fault_at(line.number, format!("the file holds no position: {cause}"))
}

pub(super) fn vote(text: &str) -> Option<Vote> {
    let (label, rest) = without_label(text);
    let is_labelled = label.is_some();
    let form = if is_decoration(text) && !grid::is_surely_row(text) {
        return None;
    } else if fen::placement(rest).is_some() {
        Form::Fen
    } else if squares::fill(rest) && !is_binary_pair(rest) {
        Form::Squares
    } else if !is_labelled && !is_list_item(text) && grid::resembles_row(text) {
        Form::Grid
    } else {
        let numbers = columns::numbers_filling(rest)?;
        // `n = 8` and `Week: 3, 2026` are titles.
        let is_list = match is_labelled {
            true => numbers > 3 || rest.contains(['[', '(']) || columns::is_whole_list(rest),
            false => numbers > 0,
        };
        is_list.then_some(Form::Columns)?
    };
    Some(Vote { form, is_labelled })
}

/// `[0, 1]` is a row of a 2×2 grid, since pairs count from 1.
fn is_binary_pair(text: &str) -> bool {
    text.contains('0')
        && text.chars().all(|c| !c.is_alphanumeric() || c < '2')
        && text.matches(['0', '1']).count() == 2
}

/// `4,` is an item of a list, and not a label with a blank cell.
fn is_list_item(text: &str) -> bool {
    let item = text.strip_suffix([',', ';', '\t']).unwrap_or(text);
    let digits = item.trim_start_matches(['[', '{', '(', ' ']);
    digits.parse::<usize>().is_ok() && !digits.trim_matches(['0', '1']).is_empty()
}

fn is_blank_or_comment(text: &str) -> bool {
    text.trim().is_empty() || text.trim().starts_with('#')
}

/// Rules, empty rows of a spreadsheet, and comments that have no words.
pub(super) fn is_decoration(text: &str) -> bool {
    is_blank_or_comment(text)
        || text
            .chars()
            .all(|c| "-=_*+~,;\"".contains(c) || c.is_whitespace())
}
