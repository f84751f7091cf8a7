//! What surrounds a grid: labels, rules, and the rest of our own screen.

use super::row::{BARS, is_separator};
use crate::position_file::setup::fault_at;
use crate::position_file::text::Line;
use crate::{Board, Error};

pub(super) struct Frame<'a> {
    /// The lines that are no part of it.
    pub(super) inside: Vec<&'a Line<'a>>,
    /// Each line that labels the columns, and how it runs.
    headings: Vec<(usize, Heading)>,
    /// Whether it is a Markdown table, which must have a header even if that is blank.
    pub(super) is_table: bool,
}

impl<'a> Frame<'a> {
    pub(super) fn around(lines: &'a [Line<'a>]) -> Result<Self, Error> {
        let (mut inside, mut headings, mut is_table) = (Vec::<&Line>::new(), Vec::new(), false);
        for line in lines {
            match heading(&line.text) {
                Some(Heading {
                    run: Run::Backwards,
                    ..
                }) => {
                    let cause = "the columns are labelled from right to left; turn the board round";
                    return Err(fault_at(line.number, cause));
                }
                Some(heading) => {
                    let holds_tens = |above: &mut &Line| {
                        above.text.chars().all(|c| matches!(c, ' ' | '1'..='9'))
                    };
                    inside.pop_if(|above| heading.run == Run::LastDigits && holds_tens(above));
                    headings.push((line.number, heading));
                }
                None if is_table_rule(&line.text) => is_table = true,
                None if is_rule(&line.text) || is_choice_list(&line.text) => {}
                None => inside.push(line),
            }
        }
        Ok(Self {
            inside,
            headings,
            is_table,
        })
    }

    pub(super) fn has_heading(&self) -> bool {
        !self.headings.is_empty()
    }

    pub(super) fn check_width(&self, width: usize) -> Result<(), Error> {
        for (line, Heading { run, labels }) in &self.headings {
            // A 0 may label the corner. So short a line may be a title.
            let has_corner = *run == Run::FromZero && *labels == width + 1;
            if *labels != width && *labels > 2 && !has_corner {
                let cause = format!("this line labels {labels} columns, but the grid has {width}");
                return Err(fault_at(*line, cause));
            }
        }
        Ok(())
    }
}

fn is_stroke(character: char) -> bool {
    let is_drawn = ('\u{2500}'..='\u{257f}').contains(&character) && !BARS.contains(&character);
    is_drawn || matches!(character, '+' | '=' | '*' | '~')
}

fn has_only_strokes(text: &str) -> bool {
    text.chars()
        .all(|c| is_stroke(c) || matches!(c, '-' | '_' | ':') || is_separator(c))
}

/// Markdown's `|---|:-:|`.
fn is_table_rule(text: &str) -> bool {
    let dashed = text
        .split(BARS)
        .filter(|field| field.matches(['-', ':']).count() > 1);
    has_only_strokes(text) && !text.contains(is_stroke) && dashed.count() > 1
}

fn is_rule(text: &str) -> bool {
    const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
    let is_bracket = text
        .trim()
        .trim_end_matches(';')
        .trim_matches(BRACKETS)
        .is_empty()
        && text.contains(BRACKETS);
    is_bracket || (has_only_strokes(text) && text.contains(is_stroke))
}

/// `0:(1,4) 1:(3,4)`, under our own screen.
fn is_choice_list(text: &str) -> bool {
    text.split_once(":(")
        .is_some_and(|(number, _)| number.trim().parse::<usize>().is_ok())
}

struct Heading {
    run: Run,
    labels: usize,
}

#[derive(PartialEq, Eq)]
enum Run {
    FromZero,
    FromOne,
    /// Only the last digit of each number, so the line above may hold the tens.
    LastDigits,
    Backwards,
}

fn heading(text: &str) -> Option<Heading> {
    let labels = heading_labels(text)?;
    let counts_from = |start: usize| labels.iter().copied().eq(start..start + labels.len());
    // `0 1`, `1` and `2 1` are rows, the last with a label.
    let is_long = labels.len() > 2;
    let has_letters = text.contains(char::is_alphabetic);
    let run = if counts_from(0) && is_long {
        Run::FromZero
    } else if counts_from(1) && (labels.len() > 1 || has_letters) {
        Run::FromOne
    } else if labels.len() > 9
        && (1..)
            .zip(&labels)
            .all(|(number, &digit)| number % 10 == digit)
    {
        Run::LastDigits
    } else if (is_long || has_letters) && labels.iter().rev().copied().eq(1..=labels.len()) {
        Run::Backwards
    } else {
        return None;
    };
    Some(Heading {
        run,
        labels: labels.len(),
    })
}

fn heading_labels(text: &str) -> Option<Vec<usize>> {
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let first = words.clone().next()?;
    let most = Board::MAX_SIZE + 2;
    if words.clone().nth(1).is_some() {
        return words.by_ref().take(most).map(label).collect();
    }
    // `abcd` is a heading, but `12,,,` is an empty row with its label.
    let is_alone = !text.contains([',', ';', '\t']) && !text.contains(BARS);
    let letters = (0..first.len().min(most)).map(|at| label(first.get(at..=at)?));
    is_alone.then(|| letters.collect())?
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

/// Where the rows have labels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sides {
    Neither,
    Left,
    Both,
    Right,
}

impl Sides {
    pub(super) fn has_left(self) -> bool {
        matches!(self, Self::Left | Self::Both)
    }
}

/// A row's labels on the given sides, and what is between them.
pub(super) fn split_labels(
    mut text: &str,
    sides: Sides,
) -> Option<(Option<usize>, Option<usize>, &str)> {
    let (mut first, mut last) = (None, None);
    if sides.has_left() {
        text = text
            .strip_prefix(BARS)
            .unwrap_or(text)
            .trim_start_matches(is_padding);
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (word, rest) = text.split_at_checked(digits.max(1))?;
        first = Some(label(word)?);
        text = rest.trim_start_matches(is_padding);
        text = text
            .strip_prefix([':', ')', ',', ';', '\t'])
            .unwrap_or(text);
    }
    if matches!(sides, Sides::Right | Sides::Both) {
        text = text
            .strip_suffix(BARS)
            .unwrap_or(text)
            .trim_end_matches(is_padding);
        let digits = text.bytes().rev().take_while(u8::is_ascii_digit).count();
        let (rest, word) = text.split_at_checked(text.len().checked_sub(digits.max(1))?)?;
        last = Some(label(word)?);
        text = rest.trim_end_matches(is_padding);
        text = text.strip_suffix([',', ';', '\t']).unwrap_or(text);
    }
    Some((first, last, text))
}

/// Whether the labels of neighbouring rows differ by one, as labels do and cells do not.
pub(super) fn run_in_order(labels: &[usize]) -> bool {
    let steps = || labels.iter().zip(labels.iter().skip(1));
    let in_order = steps().all(|(&a, &b)| b.checked_sub(a) == Some(1))
        || steps().all(|(&a, &b)| a.checked_sub(b) == Some(1));
    in_order && labels.iter().min() <= Some(&1) && (labels.len() > 2 || !labels.contains(&0))
}
