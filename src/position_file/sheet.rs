//! The numbers that a file gives to its own positions: `2:`, `Solution 2`, `#2`.
//!
//! They count for more than the order. If a blank or missing answer moved all the later ones
//! up, a teacher would mark the wrong one.
//!
//! This only matches numbers with positions that have been read. Earlier, `lines/numbered.rs`
//! has kept a bare `2:` from being read as part of a list.

use std::collections::{HashMap, HashSet};

use super::fault::fault_at;
use super::line::{Kind, TextLine};
use super::passage::Reading;
use super::text::pattern::patterns;
use super::text::spelling::stated_size;
use crate::Error;
use crate::quote::quoted;

/// Each series is tried against every position, so junk must not have thousands tried.
const MAX_SERIES: usize = 20;

/// A number after one of these words always numbers an entry. `Step 2` may count something else.
const WORDS_FOR_ENTRY: &str = "answer|board|entry|no|position|solution|student";

patterns! {
    /// The first number of a title or a label. After a `:` or `=` it would be a value.
    NUMBERED like "Solution 2:" = r"^(?<stem>[^0-9:=]*|=+[^0-9:=]*)(?<number>[0-9]+)(?<rest>.*)$";
    NUMBER_WITH_SIGN like "2) Ann" = r"^\W*\d+[.):\]](?:\s|$)";
    NUMBER_AFTER_WORD like "Answer 2" = r"(?i)(?:#|\b(?:", WORDS_FOR_ENTRY, r")\W*) *\d";
    /// By itself it looks like a list, or like marks.
    NUMBER_ALONE like "#2" = r"^\s*(?:#+ *|\()?\d{1,3}[.):]?\s*$";
}

/// The numbered entries of a file, from the top.
pub struct Sheet<'a> {
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    /// The title or label that starts it.
    head: &'a str,
    line: usize,
    /// What stands before the number, spelt plainly. It is the same for all the entries of a sheet.
    stem: String,
    number: usize,
    /// Whether the head has words or numbers after its own.
    says_more: bool,
    /// The indices of the positions between this head and the next.
    positions: Vec<usize>,
}

impl<'a> Entry<'a> {
    fn starting_at(line: &'a TextLine) -> Option<Self> {
        let head = if line.kind == Kind::Title || NUMBER_ALONE.is_match(&line.text) {
            line.text.trim()
        } else {
            line.label()?
        };
        let found = NUMBERED.captures(head)?;
        let stem = plain_stem(&found["stem"]);
        let up_to_number = &head[..found.name("number")?.end()];
        if stated_size(up_to_number).is_some() {
            return None;
        }
        Some(Self {
            head,
            line: line.number,
            stem,
            number: found["number"].parse().ok()?,
            says_more: found["rest"].contains(char::is_alphanumeric),
            positions: Vec::new(),
        })
    }

    fn is_blank(&self) -> bool {
        self.positions.is_empty() && !self.says_more
    }

    /// Whether its number can be nothing but that of an entry.
    fn is_plainly_numbered(&self) -> bool {
        NUMBER_WITH_SIGN.is_match(self.head) || NUMBER_AFTER_WORD.is_match(self.head)
    }
}

/// `Answer #` and `answer` are one stem. With no letters, it is the signs that tell `#2` from `[2]`.
fn plain_stem(stem: &str) -> String {
    let letters: String = stem.matches(char::is_alphabetic).collect();
    if letters.is_empty() {
        stem.trim().to_owned()
    } else {
        letters.to_lowercase()
    }
}

/// A warning for a position that was picked by counting, if the file gives its `number` to
/// another: the third of `Team 1`, `Team 3` and `Team 4` may not be the one that was meant.
pub fn note_on_counting(
    lines: &[TextLine],
    positions: &[Reading],
    number: usize,
) -> Option<String> {
    let mut entries = Sheet::candidates(lines, positions).flat_map(|sheet| sheet.entries);
    let namesake = entries.find(|entry| entry.number == number)?;
    if namesake.positions.contains(&(number - 1)) {
        return None;
    }
    Some(format!(
        "the positions are counted from the top, so this is not {} of line {}",
        quoted(namesake.head),
        namesake.line
    ))
}

impl<'a> Sheet<'a> {
    /// The first series of heads that numbers these positions, if any does.
    pub fn of(lines: &'a [TextLine], positions: &[Reading]) -> Option<Self> {
        Self::candidates(lines, positions).find(|sheet| sheet.is_credible(positions.len()))
    }

    /// A sheet for each series of heads with one stem.
    fn candidates(lines: &'a [TextLine], positions: &[Reading]) -> impl Iterator<Item = Self> {
        let mut series: Vec<Vec<Entry>> = Vec::new();
        let mut place_of_stem = HashMap::new();
        for entry in lines.iter().filter_map(Entry::starting_at) {
            let place = *place_of_stem
                .entry(entry.stem.clone())
                .or_insert(series.len());
            if place == series.len() {
                series.push(Vec::new());
            }
            series[place].push(entry);
        }
        series
            .into_iter()
            .filter(|entries| entries.len() > 1)
            .take(MAX_SERIES)
            .filter_map(|entries| Self::filled(entries, positions))
    }

    /// Hands each position to the head above it. `None` if a head stands inside a position,
    /// as `Queen 2:` and `Row 2:` do.
    fn filled(mut entries: Vec<Entry<'a>>, positions: &[Reading]) -> Option<Self> {
        for (index, position) in positions.iter().enumerate() {
            let heads_above = entries.partition_point(|entry| entry.line <= position.span.first);
            if entries
                .get(heads_above)
                .is_some_and(|next| next.line <= position.span.last)
            {
                return None;
            }
            if let Some(entry) = entries[..heads_above].last_mut() {
                entry.positions.push(index);
            }
        }
        // A title may say a number again, and is then no blank entry.
        let filled = entries.iter().filter(|entry| !entry.positions.is_empty());
        let filled: HashSet<usize> = filled.map(|entry| entry.number).collect();
        entries.retain(|entry| !entry.positions.is_empty() || !filled.contains(&entry.number));
        // Positions are asked for from 1.
        if entries[0].number == 0 {
            for entry in &mut entries {
                entry.number = entry.number.saturating_add(1);
            }
        }
        Some(Self { entries })
    }

    /// Whether the numbers are those of the file's positions, of which there are `count`.
    fn is_credible(&self, count: usize) -> bool {
        let is_plain = self.entries.iter().all(Entry::is_plainly_numbered);
        // Counting would go wrong after a blank, so trust the numbers even if some repeat.
        if is_plain && self.entries.iter().any(Entry::is_blank) {
            return true;
        }
        let numbers: HashSet<usize> = self.entries.iter().map(|entry| entry.number).collect();
        let entries_of_one = self
            .entries
            .iter()
            .filter(|entry| entry.positions.len() == 1);
        let each_has_its_own =
            numbers.len() == self.entries.len() && entries_of_one.count() == count;
        // `Team 1`, `Team 2` number entries, but `Generation 1`, `Generation 5` do not.
        let has_no_gap = (1..=numbers.len()).all(|number| numbers.contains(&number));
        each_has_its_own && count > 1 && (is_plain || has_no_gap)
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// The lines that start the entries with no position.
    pub fn empty_lines(&self) -> HashSet<usize> {
        let empty = self
            .entries
            .iter()
            .filter(|entry| entry.positions.is_empty());
        empty.map(|entry| entry.line).collect()
    }

    /// The index of the position that has this number. `None` if no entry has it.
    pub fn pick(&self, number: usize) -> Option<Result<usize, Error>> {
        let mut entries = self.entries.iter().filter(|entry| entry.number == number);
        let entry = entries.next()?;
        if let Some(twin) = entries.next() {
            let cause = format!(
                "this entry has the number {number}, and so has that in line {}",
                entry.line
            );
            return Some(Err(fault_at(twin.line, cause)));
        }
        let fault = match entry.positions[..] {
            [index] => return Some(Ok(index)),
            [] if entry.is_blank() => "is blank".to_owned(),
            [] => format!("holds no position, only {}", quoted(entry.head)),
            _ => format!("holds {} positions", entry.positions.len()),
        };
        Some(Err(fault_at(entry.line, format!("entry {number} {fault}"))))
    }
}
