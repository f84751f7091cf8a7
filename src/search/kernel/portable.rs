//! The back end for every processor: plain Rust.

use super::Vector;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Vector for Portable {}
