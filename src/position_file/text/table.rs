//! A table that has other columns beside those for the row and the column of each queen.
//!
//! ```text
//! name,row,col,remarks
//! first,1,3,checked
//! ```

use regex::Regex;

use super::pattern::patterns;
use super::spelling::{NAME_OF_COLUMN, NAME_OF_ROW, OPENERS, has_word, stated_size};
use super::tokens::{mentions_square, whole_number};
use crate::Error;
use crate::position_file::fault::fault_at;
use crate::quote::quoted;

/// A longer line is no heading, and the rows of a large grid need not be searched.
const MAX_HEADING_BYTES: usize = 2000;

/// With more in one cell, the line is a sentence that has commas.
const MAX_WORDS_IN_HEADING: usize = 3;

/// The surest first.
const SEPARATORS: [char; 5] = [',', ';', '\t', '|', ' '];

patterns! {
    HEADS_ROWS like "Row number" = "^", NAME_OF_ROW, "$";
    HEADS_COLUMNS like "col_index" = "^", NAME_OF_COLUMN, "$";
}

/// Where a heading has put the two coordinates.
pub struct Table {
    /// A space stands for any run of spaces.
    separator: char,
    width: usize,
    row_at: usize,
    column_at: usize,
    has_rows: bool,
}

impl Table {
    /// The table that `heading` starts, if it names the row, the column and something else.
    pub fn under(heading: &str) -> Option<Self> {
        if heading.len() > MAX_HEADING_BYTES {
            return None;
        }
        SEPARATORS
            .into_iter()
            .find_map(|separator| Self::parted_by(separator, heading))
    }

    fn parted_by(separator: char, heading: &str) -> Option<Self> {
        let names = cells(heading, separator);
        let place_of = |pattern: &Regex| names.iter().position(|name| pattern.is_match(name));
        let row_at = place_of(&HEADS_ROWS)?;
        let column_at = place_of(&HEADS_COLUMNS)?;
        let is_sentence = if separator == ' ' {
            row_at.abs_diff(column_at) > 1
        } else {
            names
                .iter()
                .any(|name| name.split(' ').count() > MAX_WORDS_IN_HEADING)
        };
        let width = names.len();
        (width > 2 && !is_sentence).then_some(Self {
            separator,
            width,
            row_at,
            column_at,
            has_rows: false,
        })
    }

    /// The first line of `text`, and more if a cell in quotes goes on below.
    pub fn record<'a>(&self, line: usize, text: &'a str) -> Result<&'a str, Error> {
        let mut quotes = Quotes::new(self.separator);
        match text.find(|sign| !quotes.cover(sign) && sign == '\n') {
            Some(end) => Ok(&text[..end]),
            None if quotes.are_open => Err(fault_at(line, "a quotation mark lacks its partner")),
            None => Ok(text),
        }
    }

    /// The queen in `text`, spelt as `row 1, column 3`, if that line belongs to the table.
    pub fn square_in(&mut self, line: usize, text: &str) -> Result<Option<String>, Error> {
        let cells = cells(text, self.separator);
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        if !self.owns(text, &cells, [cell(self.row_at), cell(self.column_at)]) {
            return Ok(None);
        }
        self.has_rows = true;
        let row = coordinate("row", cell(self.row_at), line)?;
        let column = coordinate("column", cell(self.column_at), line)?;
        if self.row_at < self.column_at {
            Ok(Some(format!("row {row}, column {column}")))
        } else {
            Ok(Some(format!("column {column}, row {row}")))
        }
    }

    /// Whether a line is meant as a row of the table, even if its `coordinates` are spoilt.
    fn owns(&self, text: &str, cells: &[&str], coordinates: [&str; 2]) -> bool {
        let is_number = |cell: &&str| whole_number(cell).is_some();
        let is_size = stated_size(text).is_some_and(|stated| stated.is_alone);
        if is_size || cells.len() < 2 || text.trim_start().starts_with(OPENERS) {
            return false;
        }
        let fits = cells.len() == self.width;
        // A title may speak of rows and columns too, above a list or a grid of numbers.
        if !self.has_rows && cells.iter().all(is_number) {
            return fits && (self.separator != ' ' || self.width == 3);
        }
        let is_filled = coordinates.concat().contains(char::is_alphanumeric);
        let looks_like_record = self.separator != ' ' && has_word(text) && !mentions_square(text);
        coordinates.iter().any(is_number)
            || (fits && is_filled && (self.has_rows || looks_like_record))
    }
}

/// If `text` is two cells, under these `names`, refuses one that is no whole number.
pub fn check_pair(text: &str, names: [&str; 2], line: usize) -> Result<(), Error> {
    let text = text
        .strip_prefix('|')
        .and_then(|text| text.strip_suffix('|'))
        .unwrap_or(text);
    let mut ways = SEPARATORS
        .into_iter()
        .map(|separator| cells(text, separator));
    if let Some(pair) = ways.find(|cells| cells.len() == 2) {
        for (name, cell) in names.into_iter().zip(pair) {
            coordinate(name, cell, line)?;
        }
    }
    Ok(())
}

fn coordinate(name: &str, cell: &str, line: usize) -> Result<usize, Error> {
    whole_number(cell).ok_or_else(|| {
        let fault = if cell.is_empty() {
            "is blank".to_owned()
        } else {
            format!("is {}, which is no whole number", quoted(cell))
        };
        fault_at(
            line,
            format!("the cell under the heading for the {name} {fault}"),
        )
    })
}

/// The cells of `line`, without their quotes. A separator between quotes parts nothing.
fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut quotes = Quotes::new(separator);
    line.split(|sign| !quotes.cover(sign) && sign == separator)
        .filter(|part| separator != ' ' || !part.is_empty())
        .map(|part| part.trim().trim_matches('"').trim())
        .collect()
}

/// Follows the quotation marks of a record, one character at a time.
struct Quotes {
    separator: char,
    are_open: bool,
    /// At the start of a cell, or as the second of `""`. Elsewhere the mark is plain text.
    may_open: bool,
}

impl Quotes {
    fn new(separator: char) -> Self {
        Self {
            separator,
            are_open: false,
            may_open: true,
        }
    }

    /// Takes the next character, and tells whether it is inside quotes.
    fn cover(&mut self, sign: char) -> bool {
        if sign == '"' && (self.are_open || self.may_open) {
            self.are_open = !self.are_open;
            self.may_open = true;
        } else {
            self.may_open = sign == self.separator || (sign == ' ' && self.may_open);
        }
        self.are_open
    }
}
