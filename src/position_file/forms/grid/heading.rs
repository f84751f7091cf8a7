//! The line that labels the columns of a grid, above or below it: `a b c d` or `1 2 3 4`.

use super::labels;
use crate::Error;
use crate::position_file::fault::fault_at;
use crate::position_file::line::TextLine;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::SEPARATORS;

patterns! {
    /// Each digit of it is a label. Elsewhere a number is one, as in the empty row `12,,,`.
    PACKED_DIGITS like "1234" = r"^ *\d+ *$";
    NAME like "Col 1 2 3 4" = r"(?i)^\s*col(?:umn)?s?\b:?";
    DIGIT like "1" = r"\d";
    NUMBER_OR_MARK like "12" = "[0-9]+|[^", SEPARATORS, "]";
    /// The only headings of fewer than three labels. `0 1` and `1` are rows.
    SHORT_HEADING like "a b" = r"(?i)^\s*a\s*$|^\W*(?:1\W+2|a\W*b)\W*$";
}

pub struct Heading {
    line: usize,
    /// The value of the leftmost label.
    first: usize,
    count: usize,
}

impl Heading {
    /// The heading that `line` would be, if a grid stood next to it.
    pub fn of(line: &TextLine) -> Option<Self> {
        let values = consecutive_labels(&NAME.replace(&line.text, ""))?;
        let is_long_enough = values.len() > 2 || SHORT_HEADING.is_match(&line.text);
        // `2 1 0` is a row with its label.
        let ends_in_zero = values.last() == Some(&0);
        if !is_long_enough || ends_in_zero || !labels::run_in_order(&values) {
            return None;
        }
        Some(Self {
            line: line.number,
            first: *values.first()?,
            count: values.len(),
        })
    }

    /// Refuses a heading that does not fit a grid of this width.
    pub fn check(&self, width: usize) -> Result<(), Error> {
        let Self { line, first, count } = *self;
        if first > 1 {
            let cause = "the columns are labelled from right to left; turn the board round";
            return Err(fault_at(line, cause));
        }
        let labels_corner_too = first == 0 && count == width + 1;
        let may_be_title = count <= 2;
        if count == width || labels_corner_too || may_be_title {
            return Ok(());
        }
        let cause = format!("this line labels {count} columns, but the grid has {width}");
        Err(fault_at(line, cause))
    }
}

/// The values of the labels in `text`, if it holds nothing else and each is a step further
/// from the first. It gives up early, since every row of a large grid is asked.
fn consecutive_labels(text: &str) -> Option<Vec<usize>> {
    let label = if PACKED_DIGITS.is_match(text) {
        &DIGIT
    } else {
        &NUMBER_OR_MARK
    };
    let mut values: Vec<usize> = Vec::new();
    for (place, found) in (1..).zip(label.find_iter(text)) {
        let mut value = labels::value(found.as_str())?;
        // Where room is short, only the last digit of each number is in this line.
        if place > 9 && value == place % 10 {
            value = place;
        }
        values.push(value);
        if values[0].abs_diff(value) != place - 1 {
            return None;
        }
    }
    Some(values)
}
