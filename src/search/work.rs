//! What each kind of step costs, in the units of a [`Meter`](super::meter::Meter).
//!
//! Budgets and turns are counted in these and never in time, so they fall the
//! same way on every run. A unit is about a nanosecond on a desktop processor.

/// A square that a list of choices looks at.
pub(super) const SCAN_SQUARE: usize = 8;
/// Starting a list of choices, for each row of the board.
pub(super) const CHOICES_ROW: usize = 48;
/// Each sibling, and each row of the board, as `next` retraces a level of its path.
pub(super) const RETRACE: usize = 64;
/// Taking a state of the cost's sweep across a line.
pub(super) const SWEEP_STATE: usize = 25;
/// Shuffling a square in, and seeing whether it is free.
pub(crate) const SHUFFLE_SQUARE: usize = 8;
/// A node of the backtracker.
pub(super) const NODE: usize = 20;
/// Building the backtracker's mask for one cell.
pub(super) const MASK: usize = NODE;
/// A probe of the local search.
pub(super) const PROBE: usize = 16;
/// Setting up a question, for each row of the board.
pub(super) const SET_UP_ROW: usize = 8;
/// Finding out whether a square is free, and on which lines it lies.
pub(super) const LIST_SQUARE: usize = 16;
/// A square, in a pass over those that are too many to list.
pub(super) const PASS_SQUARE: usize = 3;
/// A cell or a line, in a pass that counts, copies or sifts them.
pub(super) const TALLY: usize = 2;
/// A cell or a line, in a test of prices.
pub(super) const JUDGE: usize = 4;
/// A vector of cells or of lines, in a product with the relaxation's Hessian.
pub(super) const PRODUCT: usize = 6;
/// A vector of cells or of lines, in working out the loads that some prices give, or their entropy.
pub(super) const EXPONENTIAL: usize = 12;
/// A state of the dynamic programme over diagonals.
pub(super) const STATE: usize = 12;
/// Listing and sorting one set of diagonals.
pub(super) const SET: usize = 100;
/// Testing a pair of such sets against one cut.
pub(super) const PAIR: usize = 15;
