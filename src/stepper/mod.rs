//! The row-by-row method of the Haskell MOOC's exercise set 9b.
//!
//! The method keeps a *stack* of queens. The one on top is the *candidate*,
//! which may still be in danger. A [`step`] slides the candidate right to a safe
//! square and opens the next row, or, if there is none, goes back a row.
//!
//! Set9b writes `(row,column)` and lists the top of its stack first. Here a
//! [`Square`](crate::Square) names its fields, and the top is the *last* element,
//! as in any `Vec`. Exercises 1 and 3 are methods of `Square`. A search of these
//! pages for a Haskell name finds ours.
//!
//! ```
//! use hsqueens::{Square, Watch, stepper};
//!
//! let stack = stepper::step(4, &[Square::new(1, 1)]);
//! assert_eq!(stack, Some(vec![Square::new(1, 1), Square::new(1, 2)]));
//!
//! let queens = stepper::solve(4, &Watch::default())?.expect("4x4 has a solution");
//! assert_eq!(stepper::pretty_print(4, &queens)?, ".Q..\n...Q\nQ...\n..Q.\n");
//! # Ok::<(), hsqueens::Error>(())
//! ```
//!
//! [`Stepper`] runs the same method in the tree, around queens already placed.

mod in_tree;
mod stack;

pub use in_tree::{Step, Stepper};
pub use stack::{
    advance, backtrack, danger, finish, fix_first, pretty_print, pretty_print_danger, solve, step,
};
