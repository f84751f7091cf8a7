//! The limits past which a request is refused.

/// The largest size of a board.
pub(crate) const MAX_SIZE: usize = 10_000;

/// The most parts into which a count may be cut.
pub(crate) const MAX_PARTS: usize = 1_000_000;

/// The most empty rows for the cost of a walk in the tree of squares. With more, its steps
/// might not fit in 128 bits.
pub(crate) const MAX_COST_ROWS: usize = 20;

/// The most empty rows for the levels of the tree of squares, all of which must be counted.
pub(crate) const MAX_LEVELS_ROWS: usize = 14;

/// The most empty rows for either in a row tree: a word has a bit for each empty column.
pub(crate) const MAX_ROW_TREE_ROWS: usize = u32::BITS as usize;

/// The largest size of a generated puzzle.
pub(crate) const MAX_PUZZLE_SIZE: usize = 32;
