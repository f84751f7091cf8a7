//! The labels to the left and to the right of a grid's rows: `4 | . Q . . | 4`.

use std::collections::BTreeMap;

use regex::Regex;

use super::labels;
use super::row::{Row, Uncut};
use crate::position_file::fault::fault_at;
use crate::position_file::line::Kind;
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::SEPARATORS;
use crate::{Error, Watch};

/// A number, a letter, or R's `[1,]`, perhaps in quotes.
const LABEL: &str = r#"[ "\xa0]*(?:[0-9]+|[A-Za-z]|\[[0-9]+,?\])[ "\xa0]*"#;

patterns! {
    LEFT_LABEL like "4: . Q . ." = "^[|│┃║]?", LABEL, r"[:),;\t]?";
    RIGHT_LABEL like ". Q . . 4" = r"[,;\t]?", LABEL, "[|│┃║]?$";
    MARK like "Q" = "[^", SEPARATORS, "]";
}

/// The labels on one side of the rows.
pub struct Side {
    value_by_line: BTreeMap<usize, usize>,
}

/// Cuts the labels off the rows, and gives each side that has them.
pub fn take(rows: &mut Vec<Uncut>, watch: &Watch) -> Result<Vec<Side>, Error> {
    let mut sides = Vec::new();
    for pattern in [&LEFT_LABEL, &RIGHT_LABEL] {
        // Try it on a copy, since cells of 0 and 1 pass for labels too. Rules have no label.
        let mut bare = rows.clone();
        bare.retain(|row| row.line.kind != Kind::Rule);
        let side = Side::cut_off(pattern, &mut bare, watch)?;
        // One label shows no counting, so `1 Q` is a case of its own.
        let is_board_of_one = rows.len() == 1 && side.values() == [1] && is_one_mark(&bare[0]);
        if is_board_of_one || side.seems_to_count(bare.len()) {
            *rows = bare;
            sides.push(side);
        }
    }
    Ok(sides)
}

fn is_one_mark(row: &Uncut) -> bool {
    MARK.find_iter(row.text).count() == 1
}

impl Side {
    /// Takes what `pattern` matches from each row, unless that would leave nothing.
    fn cut_off(pattern: &Regex, rows: &mut [Uncut], watch: &Watch) -> Result<Self, Error> {
        let mut value_by_line = BTreeMap::new();
        for row in rows {
            watch.check()?;
            let text = row.text;
            let Some(label) = pattern.find(text).filter(|label| label.len() < text.len()) else {
                continue;
            };
            row.text = if label.start() == 0 {
                &text[label.end()..]
            } else {
                &text[..label.start()]
            };
            if let Some(value) = labels::value(label.as_str()) {
                value_by_line.insert(row.line.number, value);
            }
        }
        Ok(Self { value_by_line })
    }

    fn values(&self) -> Vec<usize> {
        self.value_by_line.values().copied().collect()
    }

    /// Whether these are labels of so many rows, and not their first or last cells. Cells never
    /// go from 1 to 2. Only half need be in step, so that a grid whose labels are out of order
    /// is refused for that.
    fn seems_to_count(&self, rows: usize) -> bool {
        let values = self.values();
        let passes_two = values
            .windows(2)
            .any(|pair| pair == [1, 2] || pair == [2, 1]);
        let steps = values
            .windows(2)
            .filter(|pair| pair[0].abs_diff(pair[1]) == 1);
        passes_two && 2 * steps.count() + 1 >= rows
    }

    /// Whether every one of `rows` has a label, and those run in order.
    fn is_in_order(&self, rows: &[Row]) -> bool {
        let value = |row: &Row| self.value_by_line.get(&row.line.number).copied();
        let values: Option<Vec<usize>> = rows.iter().map(value).collect();
        values.is_some_and(|values| labels::run_in_order(&values))
    }
}

/// The fault of a grid whose labels show that a row is missing or out of place.
pub fn disorder(rows: &[Row], sides: &[Side]) -> Option<Error> {
    if sides.iter().all(|side| side.is_in_order(rows)) {
        return None;
    }
    Some(fault_at(
        rows[0].line.number,
        "the labels of the rows do not run in order",
    ))
}
