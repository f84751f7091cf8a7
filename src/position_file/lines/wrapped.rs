//! A list that is wrapped over several lines.
//!
//! A piece such as `6, 8,` could be a row of blank cells between two labels. It is none if the
//! lines around it make a whole list with it.

use crate::position_file::form::Listing;
use crate::position_file::limits::MAX_LINE_BYTES;
use crate::position_file::line::TextLine;
use crate::position_file::text::numbers::is_permutation;
use crate::position_file::text::pattern::patterns;
use crate::{Error, Watch};

patterns! {
    /// An empty grid has these between its labels, which are a permutation too.
    BLANK_CELL like "1,,," = r"[,;|\t] *[,;|\t]|\[ *\]";
}

/// Keeps the lines of each whole list from being taken for a grid.
pub fn keep_from_grids(lines: &mut [TextLine], watch: &Watch) -> Result<(), Error> {
    let is_piece = |line: &TextLine| line.is(Listing::List) && !BLANK_CELL.is_match(line.body());
    let goes_on =
        |one: &TextLine, next: &TextLine| is_piece(one) && is_piece(next) && next.label().is_none();
    for pieces in lines.chunk_by_mut(goes_on) {
        watch.check()?;
        if pieces.len() > 1 && is_whole_list(pieces) {
            for piece in pieces {
                piece.could_be_row = false;
            }
        }
    }
    Ok(())
}

fn is_whole_list(pieces: &[TextLine]) -> bool {
    // No list is so long, but a grid of noughts and ones may be, and is costly to join.
    let length: usize = pieces.iter().map(|piece| piece.body().len()).sum();
    if length > MAX_LINE_BYTES {
        return false;
    }
    let bodies: Vec<&str> = pieces.iter().map(TextLine::body).collect();
    is_permutation(&bodies.join(" "))
}
