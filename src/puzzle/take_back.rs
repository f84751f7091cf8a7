//! How far back a position with no completion went wrong.

use crate::search::has_completion;
use crate::{Board, Error, Watch};

/// For a board with no completion. Taking back a queen never loses one, and the
/// mistake is usually recent, so this is an *exponential search*.
pub(super) fn fewest_to_take_back(board: &Board, watch: &Watch) -> Result<Option<usize>, Error> {
    let all = board.queens().len();
    let is_enough = |queens: usize| {
        let mut earlier = board.clone();
        earlier.truncate(all - queens);
        has_completion(&earlier, watch)
    };
    let (mut too_few, mut enough) = (0, all.min(1));
    while !is_enough(enough)? {
        if enough == all {
            return Ok(None);
        }
        (too_few, enough) = (enough, all.min(2 * enough));
    }
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough);
        if is_enough(middle)? {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    Ok(Some(enough))
}
