//! Which lines may be passed over. None may be a position, or a slip in one.

use super::detect::{self, Form, Vote, vote};
use super::setup::{Setup, fault_at};
use super::text::{Line, has_word, without_label};
use super::tokens::numbers_in;
use super::{Reader, columns, squares};
use crate::Error;

/// Whether a line that is not in `form` can be passed over without losing a queen.
pub(super) fn is_title(text: &str, vote: Option<Vote>, form: Form) -> bool {
    let (label, rest) = without_label(text);
    let numbers = numbers_in(text).count();
    let is_date = numbers == 3 && text.contains(['-', '/']) && !text.contains([' ', ',']);
    let is_prose = has_word(text) || label.is_some() || is_date || stated_size(text).is_some();
    let is_data = vote.is_some_and(|vote| !vote.is_labelled && vote.form != Form::Grid);
    let is_slip = match form {
        Form::Squares => squares::is_mentioned_in(text) || is_spoilt_square(text),
        Form::Columns => {
            let words = rest.split([' ', ',', '\t']);
            let listed = words.filter(|word| word.parse::<u64>().is_ok()).count();
            (label.is_some() && listed > 2) || (numbers > 3 && text.contains('['))
        }
        _ => false,
    };
    is_prose && !is_data && !is_slip
}

/// `Qd`, `Qxd5`, `dd5` or `(4,4`.
fn is_spoilt_square(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let opens_pair = text.split(['(', '[']).skip(1).any(|rest| {
        rest.starts_with(is_digit) && rest.trim_start_matches(is_digit).starts_with(',')
    });
    let is_scrap = |word: &str| {
        let letters = word.trim_end_matches(is_digit);
        letters.len() <= 3 && (letters.len() < word.len() || word.starts_with(['Q', 'q']))
    };
    opens_pair
        || (stated_size(text).is_none()
            && text.split_whitespace().all(is_scrap)
            && !text.contains(['-', '/']))
}

/// The size in a line that says nothing else: `8x8`, `size 8` or `n = 8;`.
fn stated_size(text: &str) -> Option<usize> {
    let text = text.trim().trim_end_matches([';', ',']).to_lowercase();
    if let Some((rows, columns)) = text.split_once(['x', '×']) {
        return rows
            .trim()
            .parse()
            .ok()
            .filter(|_| rows.trim() == columns.trim());
    }
    let number = text.strip_prefix("size").or(text.strip_prefix('n'))?;
    number.trim_start_matches([' ', '=', ':']).parse().ok()
}

/// Checks, once the position is read, that what was passed over does not gainsay it.
pub(super) fn check(setup: &Setup) -> Result<(), Error> {
    let squares = setup.squares();
    for line in &setup.skipped {
        let is_position = vote(&line.text).is_some_and(|vote| match vote.form {
            Form::Columns => columns::is_whole_list(without_label(&line.text).1),
            Form::Squares | Form::Fen => true,
            Form::Grid => false,
        });
        let agrees = || {
            let other = detect::read(vec![line.clone()], Reader::new(setup.size));
            other.is_ok_and(|other| other.size == setup.size && other.squares().is_subset(&squares))
        };
        if is_position && !agrees() {
            return Err(fault_at(
                line.number,
                "the file holds 2 positions, and this is one; keep one",
            ));
        }
        check_size(line, setup.size)?;
    }
    Ok(())
}

pub(super) fn check_size(title: &Line, size: usize) -> Result<(), Error> {
    match stated_size(&title.text) {
        Some(stated) if stated != size => Err(fault_at(
            title.number,
            format!("this line gives the size {stated}, but the position has size {size}"),
        )),
        _ => Ok(()),
    }
}
