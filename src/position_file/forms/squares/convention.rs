//! What squares do not say themselves, and titles may: the size, and the order of a pair.

use crate::position_file::text::pattern::patterns;
use crate::position_file::text::spelling::{heading_has_row_first, is_pair_heading, stated_size};
use crate::position_file::text::table::Table;

patterns! {
    DIAGONALS_LABEL like "diags =" = r"(?i)^diag\w*\s*=$";
    /// Without the hyphen, `2 queens` is as likely to count those that follow.
    NAME_OF_PUZZLE like "6-Queens" = r"(?i)\b(?<size>[0-9]+)[-‐‑–]queens?\b";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SizeSource {
    /// The file gives none.
    Assumed,
    /// `6-Queens`. It yields to a size that is stated outright.
    NameOfPuzzle,
    /// `n = 6`.
    Stated,
}

#[derive(Clone, Copy)]
pub struct Convention {
    pub size: usize,
    pub(super) size_source: SizeSource,
    pub(super) row_first: bool,
    /// Under a heading, a pair needs no brackets.
    pub(super) has_heading: bool,
    /// CSPLib lists excluded diagonals in the way that others list queens.
    pub(super) names_diagonals: bool,
}

impl Convention {
    pub fn new(size: usize, row_first: bool) -> Self {
        Self {
            size,
            size_source: SizeSource::Assumed,
            row_first,
            has_heading: false,
            names_diagonals: false,
        }
    }

    /// Takes in a title or a label.
    pub fn learn(&mut self, remark: &str) {
        if let Some(stated) = stated_size(remark) {
            self.size = stated.size;
            self.size_source = SizeSource::Stated;
        } else if let Some(size) = size_in_name(remark)
            && self.size_source != SizeSource::Stated
        {
            self.size = size;
            self.size_source = SizeSource::NameOfPuzzle;
        }
        if let Some(row_first) = heading_has_row_first(remark) {
            self.row_first = row_first;
        }
        self.has_heading |= is_pair_heading(remark);
        self.names_diagonals = DIAGONALS_LABEL.is_match(remark);
    }

    /// This convention, for an answer on a sheet whose other answers have these `sizes`.
    /// A size that is stated stays, and so does one that some answer has too.
    pub fn among(mut self, sizes: &[usize]) -> Self {
        if self.size_source == SizeSource::Assumed
            && !sizes.contains(&self.size)
            && let Some(&first) = sizes.first()
        {
            self.size = first;
        }
        self
    }

    /// Whether a title or a label gives the size or the order, and so is not skipped.
    pub fn heeds(remark: &str) -> bool {
        stated_size(remark).is_some()
            || size_in_name(remark).is_some()
            || is_pair_heading(remark)
            || Table::under(remark).is_some()
    }
}

fn size_in_name(remark: &str) -> Option<usize> {
    NAME_OF_PUZZLE.captures(remark)?["size"].parse().ok()
}
