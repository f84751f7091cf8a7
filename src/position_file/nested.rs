//! Lays a list of lists out as one inner list a line, however it was wrapped.
//! What the inner lists are (rows, pairs or whole positions) is then told as usual.

use super::setup::{check_at_most_one, fault_at};
use super::text::{Line, without_label};
use crate::Error;

const MAX_INNER_LISTS: usize = 100_000;

pub(super) fn unfold(mut lines: Vec<Line<'_>>) -> Result<Vec<Line<'_>>, Error> {
    lines.iter_mut().for_each(unwrap);
    let Some(first) = (0..lines.len()).find(|&index| opens_twice(&lines[index..])) else {
        return Ok(lines);
    };
    let nested = lines.split_off(first);
    let (mut depth, mut outer_lists, mut inner) = (0usize, Vec::new(), String::new());
    for line in nested {
        if depth == 0 && !without_label(&line.text).1.trim_start().starts_with('[') {
            lines.push(line);
            continue;
        }
        let text = if depth == 0 {
            without_label(&line.text).1
        } else {
            &line.text
        };
        for character in text.chars().chain([' ']) {
            match (depth, character) {
                (0, '[') => outer_lists.push(line.number),
                (1, '[') | (2, _) => inner.push(character),
                (1, ']') | (0 | 1, ',' | ';') => {}
                _ if character.is_whitespace() => {}
                _ => {
                    return Err(fault_at(
                        line.number,
                        format!("{character:?} is outside the inner lists"),
                    ));
                }
            }
            match character {
                '[' => depth += 1,
                ']' => depth -= 1,
                _ => {}
            }
            if depth > 2 || lines.len().max(outer_lists.len()) > MAX_INNER_LISTS {
                return Err(fault_at(
                    line.number,
                    "this is more than one list of lists can hold; keep one position",
                ));
            }
            if (depth, character) == (1, ']') {
                lines.push(Line::new(line.number, std::mem::take(&mut inner)));
            }
        }
    }
    match outer_lists[..] {
        [.., last] if depth > 0 => Err(fault_at(last, "this list is never closed")),
        _ => check_at_most_one(&outer_lists).map(|()| lines),
    }
}

/// Takes off what NumPy, Haskell and Prolog print round a list.
fn unwrap(line: &mut Line) {
    let whole = line.text.trim();
    let opened = ["array([", "np.array([", "Just ["]
        .into_iter()
        .find(|opener| whole.starts_with(opener));
    let mut text = &whole[opened.map_or(0, |opener| opener.len() - 1)..];
    let closes_call = !text.contains('(') && (opened.is_some() || text.ends_with("]])"));
    let closer = if closes_call { ')' } else { '.' };
    if let Some(list) = text
        .strip_suffix(closer)
        .filter(|list| list.trim_end().ends_with(']'))
    {
        text = list;
    }
    if text.len() < whole.len() {
        line.text = text.to_owned().into();
    }
}

fn opens_twice(lines: &[Line]) -> bool {
    let Some(rest) = without_label(&lines[0].text).1.trim().strip_prefix('[') else {
        return false;
    };
    let next = if rest.is_empty() {
        lines.get(1).map_or("", |line| &line.text)
    } else {
        rest
    };
    next.trim_start().starts_with('[')
}
