//! The n-queens search tree, to walk by hand or by search.
//!
//! A node of the tree is a [`Board`], and its children are the [`Choices`]: the free
//! squares that a [`Branching`] picks, in some [`Order`]. The tree is never stored. A
//! [`Zipper`] stands on one node, and moves down and up from it. [`DepthFirst`]
//! searches with one, a step at a time. A [rule](Zipper::with_rule) of your own can take
//! the place of the branching, and a [`Heuristic`] that of the order. [`Shuffled`] breaks
//! ties at random.
//!
//! ```
//! use hsqueens::search::{Counter, Effort};
//! use hsqueens::{Board, Order, Square, Watch, Zipper};
//!
//! // Nauck's puzzle of 1850: two queens are given. Where do the other six go?
//! let mut zipper = Zipper::new(Board::new(8)?, Order::Fewest);
//! zipper.place(Square::new(2, 5))?;
//! zipper.place(Square::new(4, 4))?;
//!
//! let watch = Watch::default();
//! assert_eq!(Counter::new().count(zipper.board(), &watch)?, 2);
//! assert!(zipper.auto(8, Effort::Exact, &watch)?.is_some());
//! assert!(zipper.board().is_full());
//! # Ok::<(), hsqueens::Error>(())
//! ```
//!
//! - [`search`] counts and lists a position's completions, says why there are none, and
//!   gives the [cost](Zipper::cost) of a depth-first search without running it.
//! - [`puzzle`] sets puzzles, helps with them and marks answers.
//! - [`stepper`] is the row-by-row method of the Haskell MOOC's exercise set 9b.
//! - [`position_file`] reads and writes positions.
//!
//! Nothing here prints. Whatever can take long takes a [`Watch`], through which it
//! reports progress and can be cancelled. With `default-features = false` the crate
//! leaves out the program and its dependencies.

mod board;
mod chess;
mod depth_first;
mod dice;
mod drawing;
mod error;
mod limits;
mod lines;
mod notation;
pub mod position_file;
pub mod puzzle;
mod quote;
pub mod search;
mod square;
pub mod stepper;
mod tree;
mod watch;
mod zipper;

pub use board::Board;
pub use depth_first::{DepthFirst, Fork, Visit};
pub use drawing::Drawing;
pub use error::Error;
pub use square::{Line, Square};
pub use tree::{Branching, Choice, Choices, Heuristic, Order, Shuffled};
pub use watch::{Cancel, Progress, Watch};
pub use zipper::Zipper;
