//! Lists in brackets that share their line with words, or with each other.
//!
//! `best [2,4,1,3], cost = 0` is a list with a label and a tail. `[2 4 1 3] [3 1 4 2]` becomes
//! two lines with one number.

use std::ops::Range;

use crate::position_file::form::Listing;
use crate::position_file::line::{Kind, TextLine};
use crate::position_file::text::numbers::{
    SMALLEST_BOARD, count_entries, fits_board, is_permutation,
};
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::is_above_one;
use crate::position_file::text::tokens::tokens;

patterns! {
    INNERMOST_BRACKETS like "[2, 4, 1, 3]" = r"[\[({][^\[\](){}]*[\])}]";
}

/// A line for each list in `line`, or else just that line.
pub fn split(line: TextLine<'_>) -> Vec<TextLine<'_>> {
    if !may_hide_lists(&line) {
        return vec![line];
    }
    let groups = INNERMOST_BRACKETS.find_iter(&line.text);
    let lists: Vec<Range<usize>> = groups
        .filter(|group| is_list(group.as_str()))
        // Only a whole list is surely no row of a grid.
        .filter(|list| !line.could_be_row || is_permutation(list.as_str()))
        .map(|list| list.range())
        .collect();
    // Noughts and ones are a list only beside a surer one. By themselves they may be a row.
    if !lists
        .iter()
        .any(|list| line.text[list.clone()].contains(is_above_one))
    {
        return vec![line];
    }
    let is_read_well = |only: &Range<usize>| {
        line.is(Listing::List)
            && count_entries(line.body()) == count_entries(&line.text[only.clone()])
    };
    match &lists[..] {
        [only] if is_read_well(only) => vec![line],
        _ => lines_for(&lists, &line),
    }
}

fn may_hide_lists(line: &TextLine) -> bool {
    match line.kind {
        Kind::Title | Kind::Marks => !line.could_be_comment() && line.text.contains(is_above_one),
        Kind::Listing(Listing::List) => !line.could_be_row && !line.text.contains("array1d"),
        Kind::Listing(_) | Kind::Rule | Kind::Head => false,
    }
}

/// Whether a group in brackets is meant as a list of columns.
fn is_list(group: &str) -> bool {
    let inside = &group[1..group.len() - 1];
    let words = inside
        .split([' ', ',', ';', '\t'])
        .filter(|word| !word.is_empty());
    let is_entry = |word: &&str| tokens(word).all(|token| token.is_entry() && token.text == *word);
    let (entries, others): (Vec<&str>, Vec<&str>) = words.partition(is_entry);
    if entries.len() + others.len() < SMALLEST_BOARD {
        return false;
    }
    if group.starts_with('[') {
        // With one slip it is still a list, which is then refused by name.
        others.len() <= 1
    } else {
        // Prose has other uses for round brackets and braces.
        others.is_empty() && fits_board(inside)
    }
}

/// Each list takes the words before it as its label. The last also takes those after it.
fn lines_for(lists: &[Range<usize>], line: &TextLine) -> Vec<TextLine<'static>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for list in lists {
        let is_last = lines.len() + 1 == lists.len();
        let end = if is_last { line.text.len() } else { list.end };
        if !line.text[start..list.start].contains(char::is_alphanumeric) {
            start = list.start;
        }
        lines.push(TextLine {
            number: line.number,
            text: line.text[start..end].to_owned().into(),
            body: list.start - start..list.end - start,
            kind: Kind::Listing(Listing::List),
            could_be_row: false,
            is_in_prose: !line.is(Listing::List),
            margin: None,
        });
        start = end;
    }
    lines
}
