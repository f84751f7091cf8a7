//! A search that is taken step by step: row by row, or through the tree.

use hsqueens::stepper::Stepper;
use hsqueens::{DepthFirst, Error, Square, Watch, Zipper};

use super::abort::Abort;
use super::strategy::Sorting;
use crate::cli::command::Method;

#[derive(Clone)]
pub enum Stepping {
    Rows(Stepper<Sorting>),
    Tree(DepthFirst<Sorting>),
}

impl Stepping {
    pub fn new(method: Method, start: Zipper<Sorting>) -> Self {
        match method {
            Method::Rows => Self::Rows(Stepper::new(start)),
            Method::Tree => Self::Tree(DepthFirst::new(start)),
        }
    }

    pub fn method(&self) -> Method {
        match self {
            Self::Rows(_) => Method::Rows,
            Self::Tree(_) => Method::Tree,
        }
    }

    pub fn zipper(&self) -> &Zipper<Sorting> {
        match self {
            Self::Rows(stepper) => stepper.zipper(),
            Self::Tree(walk) => walk.zipper(),
        }
    }

    pub fn candidate(&self) -> Option<Square> {
        match self {
            Self::Rows(stepper) => stepper.candidate(),
            Self::Tree(_) => None,
        }
    }

    /// Takes `steps` steps, or fewer if the board fills, and returns how many.
    pub fn run(&mut self, steps: u64, watch: &Watch) -> Result<u64, Abort> {
        let taken = match self {
            Self::Rows(stepper) => stepper.run(steps, watch)?,
            Self::Tree(walk) => walk.run(steps, watch)?,
        };
        taken.ok_or(Abort::NothingFound)
    }

    /// Goes on to the full board, and returns the steps that were left.
    pub fn finish(&mut self, watch: &Watch) -> Result<u128, Abort> {
        let taken = match self {
            Self::Rows(stepper) => stepper.finish(watch)?.map(u128::from),
            Self::Tree(walk) => walk.finish(watch).map_err(with_advice)?,
        };
        taken.ok_or(Abort::NothingFound)
    }
}

/// The limit is on where the walk began, so the usual advice to place more queens would mislead.
fn with_advice(error: Error) -> Abort {
    match error {
        Error::TooManyEmptyRows {
            empty_rows, limit, ..
        } => Abort::Error(format!(
            "the walk begins with {empty_rows} empty rows, and the limit is {limit}; \
             `auto` finds a board without counting the steps"
        )),
        error => error.into(),
    }
}
