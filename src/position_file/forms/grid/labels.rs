//! The numbers or letters that label a grid's columns and rows.
//!
//! This is what both kinds share. [`heading`](super::heading) finds those of the columns, and
//! [`row_labels`](super::row_labels) those of the rows.

/// The number in a label, or its letter's place in the alphabet: 3 for `3`, `[3,]` and `c`.
pub fn value(label: &str) -> Option<usize> {
    let word = label.trim_matches(|sign: char| !sign.is_alphanumeric());
    match *word.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        _ => word.parse().ok(),
    }
}

/// Whether the values count up from 0 or 1, or down to it.
pub fn run_in_order(values: &[usize]) -> bool {
    let runs_from = |first: usize| {
        let run = first..first + values.len();
        values.iter().copied().eq(run.clone()) || values.iter().copied().eq(run.rev())
    };
    runs_from(0) || runs_from(1)
}
