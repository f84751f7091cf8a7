//! What surrounds a grid: labels, rules, and the rest of our own screen.

use super::row::{BARS, is_separator};

/// A line that only frames the grid.
pub(super) fn is_rule(text: &str) -> bool {
    let is_drawn = |c: char| ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c);
    let is_stroke = |c: char| "+=*~".contains(c) || is_drawn(c);
    let has_bars = text.contains(BARS);
    let only_strokes = text
        .chars()
        .all(|c| is_stroke(c) || "-_:".contains(c) || is_separator(c));
    // Markdown's `|---|:-:|` has no stroke of its own.
    let is_table_rule = has_bars
        && text
            .split(BARS)
            .filter(|field| field.matches(['-', ':']).count() > 1)
            .count()
            > 1;
    let is_bracket = text
        .trim()
        .trim_matches(['[', ']', '{', '}', ';'])
        .is_empty()
        && text.contains(['[', ']', '{', '}']);
    is_bracket || (only_strokes && (text.contains(is_stroke) || is_table_rule))
}

/// `0:(1,4) 1:(3,4)`, under our own screen.
pub(super) fn is_choice_list(text: &str) -> bool {
    text.split_once(":(")
        .is_some_and(|(number, _)| number.trim().parse::<usize>().is_ok())
}

/// How a line of labels runs.
#[derive(PartialEq, Eq)]
pub(super) enum Heading {
    Forwards,
    /// Only the last digit of each number, so the line above may hold the tens.
    LastDigits,
    Backwards,
}

pub(super) fn heading(text: &str) -> Option<Heading> {
    let mut words = text
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .peekable();
    let first = words.next()?;
    let labels: Vec<usize> = match words.peek() {
        Some(_) => [first]
            .into_iter()
            .chain(words)
            .take(1 << 14)
            .map(label)
            .collect::<Option<_>>()?,
        None => (0..first.len().min(1 << 14))
            .map(|at| label(first.get(at..=at)?))
            .collect::<Option<_>>()?,
    };
    let counts_from = |start: usize| labels.iter().copied().eq(start..start + labels.len());
    // `0 1` is a row, and `1` too.
    if (counts_from(0) && labels.len() > 2)
        || (counts_from(1) && (labels.len() > 1 || first != "1"))
    {
        Some(Heading::Forwards)
    } else if labels.len() > 9
        && (1..)
            .zip(&labels)
            .all(|(number, &digit)| number % 10 == digit)
    {
        Some(Heading::LastDigits)
    } else {
        let is_reversed = labels.len() > 1 && labels.iter().rev().copied().eq(1..=labels.len());
        is_reversed.then_some(Heading::Backwards)
    }
}

/// A number, or a letter's place in the alphabet.
fn label(word: &str) -> Option<usize> {
    match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => word.parse().ok(),
    }
}

fn is_padding(character: char) -> bool {
    character == ' ' || character == '"' || character == '\u{a0}'
}

/// Takes a row's label, and the separator after it, off the front.
pub(super) fn split_first_label(text: &str) -> Option<(usize, &str)> {
    let text = text
        .strip_prefix(BARS)
        .unwrap_or(text)
        .trim_start_matches(is_padding);
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (word, rest) = text.split_at_checked(digits.max(1))?;
    let rest = rest.trim_start_matches(is_padding);
    Some((
        label(word)?,
        rest.strip_prefix([':', ')', ',', ';', '\t'])
            .unwrap_or(rest),
    ))
}

/// Takes a row's label, and the separator before it, off the end.
pub(super) fn split_last_label(text: &str) -> Option<(usize, &str)> {
    let text = text
        .strip_suffix(BARS)
        .unwrap_or(text)
        .trim_end_matches(is_padding);
    let digits = text.len() - text.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let (rest, word) = text.split_at_checked(text.len().checked_sub(digits.max(1))?)?;
    let rest = rest.trim_end_matches(is_padding);
    Some((
        label(word)?,
        rest.strip_suffix([',', ';', '\t']).unwrap_or(rest),
    ))
}

/// Whether the labels of neighbouring rows differ by one, as labels do and cells do not.
pub(super) fn run_in_order(labels: &[usize]) -> bool {
    let steps = || labels.iter().zip(labels.iter().skip(1));
    let in_order = steps().all(|(&a, &b)| b.checked_sub(a) == Some(1))
        || steps().all(|(&a, &b)| a.checked_sub(b) == Some(1));
    in_order && labels.iter().min() <= Some(&1) && (labels.len() > 2 || !labels.contains(&0))
}
