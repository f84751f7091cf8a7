//! Counts the completions of any position with at most 32 empty rows.
//!
//! The position is cut into [`part`]s, using whatever [`symmetry`] it has. A
//! small or sparse part is counted by backtracking, and a large one by joining
//! [`halves`]. [`census`] chooses between them and spreads the work over threads.

mod census;
mod halves;
mod part;
mod shard;
pub(super) mod symmetry;
mod tally;
mod unique;

use std::collections::BTreeMap;

use self::census::Census;
use self::part::Part;
pub use self::shard::Shard;
use self::shard::Ticket;
use self::symmetry::Symmetry;
use self::unique::Classes;
use super::cells::Numbering;
use super::{Kernel, MAX_EMPTY_ROWS, has_completion};
use crate::{Board, Error, Square, Watch};

/// Counts *completions*: the full boards that hold every queen of a position.
///
/// It works on the threads of the current [`rayon`] pool.
///
/// ```
/// use hsqueens::{Board, Watch, search::Counter};
///
/// let (board, watch) = (Board::new(8)?, Watch::default());
/// assert_eq!(Counter::new().count(&board, &watch)?, 92);
/// assert_eq!(Counter::new().count_unique(&board, &watch)?, 12);
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counter {
    shard: Shard,
    kernel: Kernel,
}

impl Counter {
    /// Counts everything, with the best instructions that the processor has.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts only this part.
    #[must_use]
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Counts with this kernel, and not with the fastest. That is for comparing their speeds.
    #[must_use]
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// The number of completions.
    ///
    /// # Errors
    /// [`Error::TooManyEmptyRows`], [`Error::Cancelled`] or [`Error::TimedOut`].
    pub fn count(&self, board: &Board, watch: &Watch) -> Result<u128, Error> {
        let census = Census::new(self.kernel, false, watch);
        let tally = with_whole(board, watch, |whole| {
            census.tally(whole, Ticket::whole(self.shard))
        })?;
        Ok(tally.map_or(0, |tally| tally.completions))
    }

    /// The number of classes among the completions, two being alike when a
    /// rotation or reflection turns one into the other.
    ///
    /// # Errors
    /// [`Error::TooManyEmptyRows`], [`Error::Cancelled`] or [`Error::TimedOut`].
    pub fn count_unique(&self, board: &Board, watch: &Watch) -> Result<u128, Error> {
        let census = Census::new(self.kernel, false, watch);
        let classes = Classes::new(&census, board);
        let tally = with_whole(board, watch, |whole| {
            classes.tally(whole, Ticket::whole(self.shard))
        })?;
        Ok(tally.map_or(0, |tally| tally.completions))
    }
}

/// For each free square, the number of completions that have a queen on it.
/// All come from one pass, on the threads of the current [`rayon`] pool.
///
/// # Errors
/// [`Error::TooManyEmptyRows`], [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn count_by_square(board: &Board, watch: &Watch) -> Result<BTreeMap<Square, u128>, Error> {
    let census = Census::new(Kernel::default(), true, watch);
    let lopsided = with_whole(board, watch, |whole| {
        let tally = census.tally(whole, Ticket::whole(Shard::default()))?;
        let counts = whole
            .cells
            .iter()
            .map(|&cell| (whole.numbering.square(cell), tally.through(cell)));
        Ok(counts.collect::<BTreeMap<_, _>>())
    })?
    .unwrap_or_default();
    // A part was credited for all its alike ones. Averaging hands their share back.
    let symmetries = Symmetry::of(board);
    let average = |square| {
        let images = symmetries
            .iter()
            .map(|symmetry| symmetry.apply(board.size(), square));
        images
            .filter_map(|image| lopsided.get(&image))
            .sum::<u128>()
            / symmetries.len() as u128
    };
    Ok(board
        .free_squares()
        .map(|square| (square, average(square)))
        .collect())
}

/// Runs `count` on the whole position, or gives `None` if it has no completion.
fn with_whole<T>(
    board: &Board,
    watch: &Watch,
    count: impl FnOnce(&Part) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    board.check_empty_rows(MAX_EMPTY_ROWS)?;
    // The oracle's prices can prove in a moment what enumeration would need hours for.
    if !has_completion(board, watch)? {
        return Ok(None);
    }
    let (numbering, cells) = Numbering::of(board.size(), board.free_squares());
    count(&Part::whole(board, &numbering, cells)).map(Some)
}
