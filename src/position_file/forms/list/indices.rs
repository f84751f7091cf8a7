//! The rows that a list may name: all at once in `array1d(1..4, …)`, or one by one in `1: 2`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use regex::Captures;

use crate::Error;
use crate::position_file::fault::fault_at;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::tokens::Token;

patterns! {
    INDICES like "array1d(1..4," = r"array1d *(?<bracket>\() *(\d+) *\.\. *(\d+) *,|(\d+) *:";
    ENTRY_AND_THEN_INDEX like "2, 1: 4" = r"^\s*\d+[\s,;]+\d+ *:";
}

/// `text` without its indices.
pub fn without_indices(text: &str) -> Cow<'_, str> {
    INDICES.replace_all(text, "$bracket")
}

/// Whether `text` is an indexed list but for its first index, which is then no label of it.
pub fn lacks_first_index(text: &str) -> bool {
    ENTRY_AND_THEN_INDEX.is_match(text)
}

/// Sorts the entries by their indices in `text`, if it has any. Those must leave no gap.
pub fn sort<'a>(entries: Vec<Token<'a>>, line: usize, text: &str) -> Result<Vec<Token<'a>>, Error> {
    let size = entries.len();
    let all_rows = INDICES
        .captures_iter(text)
        .flat_map(|found| rows_of(&found));
    // One too many is enough to tell, and a range may be huge.
    let rows: Vec<usize> = all_rows.take(size + 1).collect();
    let (Some(first), Some(last)) = (rows.iter().min(), rows.iter().max()) else {
        return Ok(entries);
    };
    let by_row: BTreeMap<_, _> = rows.iter().zip(entries).collect();
    if rows.len() != size || by_row.len() != size || last - first != size - 1 {
        let cause = format!("the indices do not count the list's {size} rows");
        return Err(fault_at(line, cause));
    }
    Ok(by_row.into_values().collect())
}

fn rows_of(found: &Captures) -> RangeInclusive<usize> {
    let mut bounds = found
        .iter()
        .flatten()
        .filter_map(|group| group.as_str().parse().ok());
    let first = bounds.next().unwrap_or(0);
    first..=bounds.next().unwrap_or(first)
}
