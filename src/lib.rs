//! The n-queens search tree, to walk by hand or by search.

mod board;
mod drawing;
mod error;
mod lines;
pub mod position_file;
pub mod search;
mod square;
pub mod stepper;
mod tree;
mod watch;
mod zipper;

pub use board::Board;
pub use drawing::Drawing;
pub use error::Error;
pub use square::{Line, Square};
pub use tree::{Choices, Order};
pub use watch::{Cancel, Progress, Watch};
pub use zipper::Zipper;
