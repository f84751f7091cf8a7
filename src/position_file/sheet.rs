//! The numbers that a file gives to its own positions: `2:`, `Solution 2`, `#2`.
//!
//! They count for more than the order. If a blank or missing answer moved all the later ones
//! up, a teacher would mark the wrong one.
//!
//! This only matches numbers with positions that have been read. Earlier,
//! [`numbered`](super::lines::numbered) has set apart the heads that would have got in their way.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::fault::fault_at;
use super::line::{Comment, Kind, TextLine};
use super::passage::Reading;
use super::text::pattern::patterns;
use super::text::spelling::{WORDS_FOR_ENTRY, plain_stem, stated_size};
use crate::quote::quoted;
use crate::{Error, Watch};

/// Each series is tried against every position, so junk must not have thousands tried.
const MAX_SERIES: usize = 20;

/// The stem of `2:`, once it has been set apart. No other stem has a digit.
const BARE_HEAD: &str = "0";

patterns! {
    /// The first number of a title or a label. After a `:` or `=` it would be a value.
    NUMBERED like "Solution 2:" = r"^(?<stem>[^0-9:=]*|=+[^0-9:=]*)(?<number>[0-9]+)(?<rest>.*)$";
    NUMBER_WITH_SIGN like "2) Ann" = r"^\W*\d+[.):\]]\**(?:\s|$)";
    NUMBER_AFTER_WORD like "Answer 2" = r"(?:#|\b", WORDS_FOR_ENTRY, r"\W*) *\d";
    /// By itself it looks like a list, or like marks.
    NUMBER_ALONE like "#2" = r"^\s*(?:#+ *|\()?\d{1,3}[.):]?\s*$";
}

/// The numbered entries of a file, from the top.
pub struct Sheet<'a> {
    entries: Vec<Entry<'a>>,
    /// All those of the file.
    lines: &'a [TextLine<'a>],
}

struct Entry<'a> {
    /// The title or label that starts it.
    head: &'a str,
    line: usize,
    /// What stands before the number. Spelt plainly, it is the same for all the entries of a sheet.
    stem: &'a str,
    number: usize,
    /// Whether the head has words or numbers after its own.
    says_more: bool,
    /// Whether its number can be nothing but that of an entry.
    is_plain: bool,
    /// The indices of the positions between this head and the next.
    positions: Range<usize>,
}

impl<'a> Entry<'a> {
    fn new(head: &'a str, line: usize) -> Option<Self> {
        let found = NUMBERED.captures(head)?;
        let up_to_number = &head[..found.name("number")?.end()];
        if stated_size(up_to_number).is_some() {
            return None;
        }
        Some(Self {
            head,
            line,
            stem: found.name("stem")?.as_str(),
            number: found["number"].parse().ok()?,
            says_more: found["rest"].contains(char::is_alphanumeric),
            is_plain: NUMBER_WITH_SIGN.is_match(head) || NUMBER_AFTER_WORD.is_match(head),
            positions: 0..0,
        })
    }

    fn starting_at(line: &'a TextLine) -> Option<Self> {
        if line.kind == Kind::Head {
            let mut entry = Self::new(&line.text, line.number)?;
            if entry.stem.is_empty() {
                // Its answers may have bare numbers too, which are of another series.
                entry.stem = BARE_HEAD;
            }
            return Some(entry);
        }
        if line.kind == Kind::Title || NUMBER_ALONE.is_match(&line.text) {
            Self::new(line.text.trim(), line.number)
        } else {
            Self::new(line.label()?, line.number)
        }
    }

    /// The `#` of `# 2 queens` starts the comment, and marks no number.
    fn in_comment(comment: &Comment<'a>) -> Option<Self> {
        let words = comment.text.trim_start_matches('#').strip_prefix(' ');
        Self::new(words.unwrap_or(comment.text), comment.line)
    }

    fn is_blank(&self) -> bool {
        self.positions.is_empty() && !self.says_more
    }
}

/// Groups entries by their stems, in the order in which those first come.
fn series_of<'a>(
    entries: impl Iterator<Item = Option<Entry<'a>>>,
    watch: &Watch,
) -> Result<Vec<Vec<Entry<'a>>>, Error> {
    let mut series: Vec<Vec<Entry>> = Vec::new();
    let mut place_of_stem = HashMap::new();
    for entry in entries {
        watch.check()?;
        let Some(entry) = entry else {
            continue;
        };
        let place = *place_of_stem
            .entry(plain_stem(entry.stem))
            .or_insert(series.len());
        if place == series.len() {
            series.push(Vec::new());
        }
        series[place].push(entry);
    }
    series.retain(|entries| entries.len() > 1);
    series.truncate(MAX_SERIES);
    Ok(series)
}

/// The numbers of these entries, each once.
fn sorted_numbers<'s, 'a: 's>(entries: impl Iterator<Item = &'s Entry<'a>>) -> Vec<usize> {
    let mut numbers: Vec<usize> = entries.map(|entry| entry.number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// A warning for a position that was picked by counting, if the file gives its `number` to
/// another: the third of `Team 1`, `Team 3` and `Team 4` may not be the one that was meant.
pub fn note_on_counting(candidates: &[Sheet], number: usize) -> Option<String> {
    let mut entries = candidates.iter().flat_map(|sheet| &sheet.entries);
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
    /// A sheet for each series of heads with one stem. Those in comments come last.
    pub fn candidates(
        lines: &'a [TextLine],
        comments: &[Comment<'a>],
        positions: &[Reading],
        watch: &Watch,
    ) -> Result<Vec<Self>, Error> {
        let mut series = series_of(lines.iter().map(Entry::starting_at), watch)?;
        series.extend(series_of(comments.iter().map(Entry::in_comment), watch)?);
        let mut sheets = Vec::new();
        for entries in series {
            watch.check()?;
            sheets.extend(Self::filled(entries, lines, positions));
        }
        Ok(sheets)
    }

    /// Hands each position to the head above it. `None` if a head stands inside a position,
    /// as `Queen 2:` and `Row 2:` do.
    fn filled(
        mut entries: Vec<Entry<'a>>,
        lines: &'a [TextLine],
        positions: &[Reading],
    ) -> Option<Self> {
        for (index, position) in positions.iter().enumerate() {
            let heads_above = entries.partition_point(|entry| entry.line <= position.span.first);
            if entries
                .get(heads_above)
                .is_some_and(|next| next.line <= position.span.last)
            {
                return None;
            }
            if let Some(entry) = entries[..heads_above].last_mut() {
                let first = if entry.positions.is_empty() {
                    index
                } else {
                    entry.positions.start
                };
                entry.positions = first..index + 1;
            }
        }
        // A title may say a number again, and is then no blank entry.
        let filled = entries.iter().filter(|entry| !entry.positions.is_empty());
        let filled = sorted_numbers(filled);
        entries.retain(|entry| {
            !entry.positions.is_empty() || filled.binary_search(&entry.number).is_err()
        });
        // Positions are asked for from 1.
        if entries[0].number == 0 {
            for entry in &mut entries {
                entry.number = entry.number.saturating_add(1);
            }
        }
        Some(Self { entries, lines })
    }

    /// The one of the `candidates` whose numbers are those of these positions, if any is.
    pub fn among<'s>(candidates: &'s [Self], positions: &[Reading]) -> Option<&'s Self> {
        let exact = candidates
            .iter()
            .find(|sheet| sheet.numbers_each(positions.len()));
        exact.or_else(|| {
            candidates
                .iter()
                .find(|sheet| sheet.would_be_miscounted(positions))
        })
    }

    fn is_plain(&self) -> bool {
        self.entries.iter().all(|entry| entry.is_plain)
    }

    /// Whether each of so many positions has a number of its own.
    fn numbers_each(&self, count: usize) -> bool {
        let entries = &self.entries;
        let entries_of_one = entries.iter().filter(|entry| entry.positions.len() == 1);
        if entries_of_one.count() != count || entries.len() == 1 {
            return false;
        }
        let numbers = sorted_numbers(entries.iter());
        // `Team 1`, `Team 2` number entries, but `Generation 1`, `Generation 5` do not. Nor do the
        // steps of a log that ends in one position.
        let has_no_gap = numbers.last() == Some(&numbers.len()) && numbers[0] == 1;
        let is_log = count == 1 && self.first_words(&entries[0]).is_some();
        numbers.len() == entries.len() && (self.is_plain() || (has_no_gap && !is_log))
    }

    /// Counting goes wrong after an entry that is blank, or spoilt so that it falls to pieces.
    /// So then plain numbers are trusted, even if some repeat.
    fn would_be_miscounted(&self, positions: &[Reading]) -> bool {
        let is_in_pieces = |entry: &Entry| {
            let own = &positions[entry.positions.clone()];
            own.len() > 1 && own.iter().any(|position| position.setup.is_err())
        };
        self.is_plain()
            && self
                .entries
                .iter()
                .any(|entry| entry.is_blank() || is_in_pieces(entry))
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

    /// The first text of an entry, other than its number.
    fn first_words(&self, entry: &Entry<'a>) -> Option<&'a str> {
        if entry.says_more {
            return Some(entry.head);
        }
        let next = self.entries.iter().find(|next| next.line > entry.line);
        let is_own = |line: &&TextLine| {
            line.number >= entry.line && next.is_none_or(|next| line.number < next.line)
        };
        let own = self
            .lines
            .iter()
            .filter(is_own)
            .filter(|line| line.kind != Kind::Rule);
        own.map(|line| line.text.trim())
            .find(|&text| text != entry.head)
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
        let fault = match (entry.positions.len(), self.first_words(entry)) {
            (1, _) => return Some(Ok(entry.positions.start)),
            (0, None) => "is blank".to_owned(),
            (0, Some(text)) => format!("is blank, or in no known form: {}", quoted(text)),
            (count, _) => format!("holds {count} positions"),
        };
        Some(Err(fault_at(entry.line, format!("entry {number} {fault}"))))
    }
}
