//! Tells which form a file is in, and which of its lines are only titles.
//!
//! Our own form, Essence and JSON announce themselves. For the rest each line
//! votes. A line is passed over only if it could not be a slip in the form that
//! won, and then it is named in a note.

use super::setup::{Setup, fault, fault_at, quote, several_positions};
use super::text::{Line, has_word, without_label};
use super::tokens::Tokens;
use super::{Reader, columns, essence, fen, grid, json, native, nested, squares};
use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Grid,
    Columns,
    Squares,
    Fen,
}

pub(super) fn read(lines: Vec<Line>, reader: Reader) -> Result<Setup, Error> {
    let announces = |at: usize| {
        native::starts(&lines[at]) || essence::starts(&lines[at]) || json::starts(&lines[at..])
    };
    if let Some(start) = (0..lines.len()).find(|&at| announces(at)) {
        return read_announced(&lines[..start], &lines[start..], reader);
    }
    let lines = nested::unfold(lines)?;
    let votes: Vec<_> = lines.iter().map(|line| vote(&line.text)).collect();
    // A label may be part of a title, so a labelled line has half a vote.
    let score = |form| {
        votes
            .iter()
            .flatten()
            .filter(|vote| vote.0 == form)
            .map(|vote| 2 - usize::from(vote.1))
            .sum::<usize>()
    };
    let winner = [Form::Grid, Form::Columns, Form::Squares, Form::Fen]
        .into_iter()
        .max_by_key(|&form| score(form));
    match winner.filter(|&form| score(form) > 0) {
        Some(Form::Grid) => grid::read(&lines),
        Some(form) => read_listed(&lines, &votes, form, reader),
        // A grid may be all dashes or hashes, which have no vote.
        None => grid::read(&lines).map_err(|_| {
            match lines.iter().find(|line| !is_decoration(&line.text)) {
                Some(line) => fault_at(
                    line.number,
                    format!(
                        "the file holds no position: {} is in no known form",
                        quote(&line.text)
                    ),
                ),
                None => fault("the file holds no position"),
            }
        }),
    }
}

fn read_announced(before: &[Line], lines: &[Line], reader: Reader) -> Result<Setup, Error> {
    let titles: Vec<&Line> = before
        .iter()
        .filter(|line| !is_decoration(&line.text))
        .collect();
    if titles
        .iter()
        .any(|line| matches!(vote(&line.text), Some((_, false))) && !has_word(&line.text))
    {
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
    setup.note_skipped(&titles);
    Ok(setup)
}

/// The form that a line belongs to, and whether it has a label in front.
fn vote(text: &str) -> Option<(Form, bool)> {
    let (labelled, rest) = without_label(text);
    let form = if is_decoration(text) && !grid::is_surely_row(text) {
        return None;
    } else if fen::placement(rest).is_some() {
        Form::Fen
    } else if squares::fill(rest) && !is_binary_pair(rest) {
        Form::Squares
    } else if !labelled && grid::resembles_row(text) {
        Form::Grid
    } else {
        let numbers = columns::numbers_filling(rest)?;
        // `n = 8` and `Week: 3, 2026` are titles.
        let is_list = if labelled {
            numbers > 3 || rest.contains('[')
        } else {
            numbers > 0
        };
        is_list.then_some(Form::Columns)?
    };
    Some((form, labelled))
}

/// `[0, 1]` is a row of a 2×2 grid, since pairs count from 1.
fn is_binary_pair(text: &str) -> bool {
    text.contains('0')
        && text.chars().all(|c| !c.is_alphanumeric() || c < '2')
        && text.matches(['0', '1']).count() == 2
}

fn is_blank_or_comment(text: &str) -> bool {
    text.trim().is_empty() || text.trim().starts_with('#')
}

/// Rules, empty rows of a spreadsheet, and comments that have no words.
fn is_decoration(text: &str) -> bool {
    is_blank_or_comment(text)
        || text
            .chars()
            .all(|c| "-=_*+~,;\"".contains(c) || c.is_whitespace())
}

fn read_listed(
    lines: &[Line],
    votes: &[Option<(Form, bool)>],
    form: Form,
    reader: Reader,
) -> Result<Setup, Error> {
    let (mut data, mut titles) = (Vec::new(), Vec::new());
    let mut starts = Vec::new();
    let mut after_title = true;
    for (line, &vote) in lines
        .iter()
        .zip(votes)
        .filter(|(line, _)| !is_decoration(&line.text))
    {
        let (labelled, rest) = without_label(&line.text);
        let is_ours = vote.is_some_and(|vote| vote.0 == form);
        if !is_ours && is_title(&line.text, vote, form) {
            titles.push(line);
            after_title = true;
            continue;
        }
        if form == Form::Fen && !is_ours {
            return Err(fault_at(
                line.number,
                format!("{} is neither FEN nor a title", quote(&line.text)),
            ));
        }
        if std::mem::take(&mut after_title) || (labelled && is_ours) {
            starts.push(line.number);
        }
        data.push(Line::new(
            line.number,
            if is_ours { rest } else { &line.text },
        ));
    }
    if let [_, second, ..] = starts[..] {
        return Err(several_positions(starts.len(), second));
    }
    let mut setup = match form {
        Form::Fen => fen::read(&data),
        Form::Squares => squares::read(&data, reader),
        _ => columns::read(&data),
    }?;
    setup.note_skipped(&titles);
    Ok(setup)
}

/// Whether a line that is not in `form` can be passed over without losing a queen.
fn is_title(text: &str, vote: Option<(Form, bool)>, form: Form) -> bool {
    let numbers = Tokens::of_text(text, 0)
        .filter(|token| token.is_number())
        .count();
    let is_date = numbers == 3 && text.contains(['-', '/']) && !text.contains([' ', ',']);
    let is_prose = has_word(text) || without_label(text).0 || is_date || is_dimensions(text);
    match form {
        _ if matches!(vote, Some((_, false))) && !is_prose => false,
        Form::Squares => is_prose && !squares::is_mentioned_in(text),
        Form::Columns => {
            is_prose
                && (numbers < 4 || !text.contains('['))
                && !matches!(vote, Some((Form::Squares | Form::Fen, false)))
        }
        _ => is_prose && !matches!(vote, Some((_, false))),
    }
}

/// `8x8`.
fn is_dimensions(text: &str) -> bool {
    text.split_once(['x', 'X', '×'])
        .is_some_and(|(rows, columns)| rows.trim() == columns.trim())
}
