//! One line of a grid, cut into cells of one mark each.

use std::collections::BTreeSet;

use crate::position_file::line::{Kind, TextLine};
use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{BARS, CLOSERS, OPENERS, QUEENS};

/// A cell with nothing between its separators.
pub const BLANK: char = ' ';
/// The marks that are empty squares with no need of a note.
pub const EMPTY: [char; 10] = [BLANK, '.', '_', '-', '#', '0', '·', '□', '–', '—'];

/// No drawing makes a cell wider than this.
const WIDEST_CELL: usize = 7;

patterns! {
    /// A digit or a letter that few grids use as a mark.
    UNUSUAL_MARK like "a" = "[2-9A-Za-z--Xx]";
    /// The comma parts rows, and not cells.
    COMMA_AFTER_ROW like "[0, 1]," = r"[\])}],\s*$";
    BRACKETS_AS_BAR like "[ ][Q]" = r"\] *\[";
}

/// A line that may be a row, and the part of it that holds cells.
#[derive(Clone, Copy)]
pub struct Uncut<'a> {
    pub line: &'a TextLine<'a>,
    pub text: &'a str,
}

/// The bars that are a border, and have no cell outside them.
#[derive(Clone, Copy)]
pub enum Border {
    Both,
    Neither,
    Left,
}

/// What a word between separators stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    /// Each character is a cell.
    Narrow,
    /// `###` or `12` is one cell.
    Wide,
}

pub struct Row<'a> {
    pub line: &'a TextLine<'a>,
    /// One character for each cell.
    cells: String,
    /// These two are kept, since a large grid takes long to go through.
    width: usize,
    marks: BTreeSet<char>,
    /// Whether it could as well be a rule, a comment or a title.
    pub is_doubtful: bool,
}

impl<'a> Uncut<'a> {
    pub fn cut(self, border: Border, cells: Cells) -> Row<'a> {
        let after_bar = self.text.trim().strip_prefix(BARS);
        let inside = match border {
            Border::Both => after_bar.and_then(|rest| rest.strip_suffix(BARS)),
            Border::Left => after_bar,
            Border::Neither => None,
        };
        Row::new(self.line, marks_of(inside.unwrap_or(self.text), cells))
    }
}

impl<'a> Row<'a> {
    pub fn new(line: &'a TextLine<'a>, cells: String) -> Self {
        let is_odd = line.could_be_comment()
            || matches!(line.body(), "..." | "[...]" | "…")
            || UNUSUAL_MARK.is_match(&cells);
        let is_doubtful = line.kind == Kind::Rule
            || line.label().is_some()
            || (is_odd && !cells.contains(QUEENS));
        Self {
            line,
            width: cells.chars().count(),
            marks: marks_in(&cells),
            cells,
            is_doubtful,
        }
    }

    pub fn cells(&self) -> &str {
        &self.cells
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Each of its marks, once.
    pub fn marks(&self) -> impl Iterator<Item = char> {
        self.marks.iter().copied()
    }

    /// The columns that have any of these marks, from the left.
    pub fn columns_of(&self, marks: &[char]) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let own = self.marks().filter(|mark| marks.contains(mark));
        let found = own.flat_map(|mark| self.cells.match_indices(mark));
        let mut starts: Vec<usize> = found.map(|(start, _)| start).collect();
        starts.sort_unstable();
        starts
            .into_iter()
            .map(|start| self.cells[..start].chars().count() + 1)
    }

    /// Drops the blank cells at both ends.
    pub fn trim(&mut self) {
        if self.cells.trim().len() < self.cells.len() {
            *self = Self {
                is_doubtful: self.is_doubtful,
                ..Self::new(self.line, self.cells.trim().to_owned())
            };
        }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.trim().is_empty()
    }

    pub fn is_rule(&self) -> bool {
        self.line.kind == Kind::Rule
    }
}

fn marks_in(cells: &str) -> BTreeSet<char> {
    let mut marks = BTreeSet::new();
    let mut previous = None;
    for mark in cells.chars() {
        // Most cells of a large grid repeat the one before, and need no search.
        if previous != Some(mark) {
            marks.insert(mark);
            previous = Some(mark);
        }
    }
    marks
}

/// One mark for each cell of `text`.
fn marks_of(text: &str, cells: Cells) -> String {
    let text = COMMA_AFTER_ROW.replace(text, "");
    let text = BRACKETS_AS_BAR.replace_all(&text, "|");
    // Only the strongest separator in the line can have a blank cell between two of it.
    let mut separators = BARS.into_iter().chain([';', ',', '\t']);
    let separator = separators.find(|&sign| text.contains(sign));
    let mut marks = String::new();
    for field in text.split(|sign| Some(sign) == separator) {
        let before = marks.len();
        for word in field.split(is_padding).filter(|word| !word.is_empty()) {
            let is_decimal = word.len() < text.len() && matches!(word, "0." | "1." | "0.0" | "1.0");
            if (cells == Cells::Wide || is_decimal)
                && let Some(mark) = wide_cell(word)
            {
                marks.push(mark);
            } else {
                marks.push_str(word);
            }
        }
        if marks.len() == before {
            marks.push(BLANK);
        }
    }
    marks
}

fn is_padding(sign: char) -> bool {
    matches!(sign, ',' | ';' | '"' | '\'')
        || sign.is_whitespace()
        || OPENERS.contains(&sign)
        || CLOSERS.contains(&sign)
        || BARS.contains(&sign)
}

/// The one mark that `###`, `#Q#` or a number stands for. All numbers above 1 are alike.
fn wide_cell(word: &str) -> Option<char> {
    let marks: Vec<char> = word.chars().take(WIDEST_CELL + 1).collect();
    if marks.len() > WIDEST_CELL || word.starts_with(QUEENS) {
        return None;
    }
    if let Ok(number) = word.parse::<f32>()
        && number.fract() == 0.0
    {
        return char::from_digit((number as u32).min(2), 10);
    }
    match marks[..] {
        [left, middle, right] if left == right => Some(middle),
        [first, ..] if marks.iter().all(|&mark| mark == first) => Some(first),
        _ => None,
    }
}

pub fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width() == rows.len())
}
