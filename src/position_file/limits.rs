//! The limits past which a file is refused.
//!
//! Each is several times what the largest position needs in its most wasteful form.
//! They let junk be refused long before its end.

use crate::Board;

/// The longest input that [`Reader::read`](super::Reader::read) takes: 128 MiB.
pub const MAX_BYTES: usize = 128 << 20;

/// The most text that is neither the rows of a grid, nor our JSON, nor a comment.
pub const MAX_BYTES_BESIDE_GRIDS: usize = 16 << 20;

pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Empty lines and comments do not count.
pub const MAX_LINES: usize = 200_000;

/// In one position. Even a wrong answer has no use for more.
pub const MAX_QUEENS: usize = 2 * Board::MAX_SIZE;

/// The numbers, squares and signs of one position that is no grid.
pub const MAX_TOKENS: usize = 8 * MAX_QUEENS;
