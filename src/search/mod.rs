//! Questions about the boards below a node.

mod backtrack;
mod cells;
mod first;
mod kernel;
pub(crate) mod meter;
mod oracle;

pub use first::{Effort, Found};
pub(crate) use first::{first_board, next_board};
pub use kernel::Kernel;
