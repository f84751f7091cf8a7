//! Everything that can go wrong in the library.

use crate::limits::{MAX_PARTS, MAX_SIZE};
use crate::{Line, Square};

/// Why a request was refused. The messages are for people, and may improve.
///
/// A search that finds nothing is no error: it returns `None`, or a count of 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No board has this size.
    #[error("the size must be from 1 to {MAX_SIZE}, not {size}")]
    #[non_exhaustive]
    Size {
        /// The size asked for.
        size: usize,
    },

    /// The square is not on the board.
    #[error("{square} is off the {size}x{size} board")]
    #[non_exhaustive]
    OffBoard {
        /// The square asked for.
        square: Square,
        /// The size of the board.
        size: usize,
    },

    /// A queen stands on the square.
    #[error("{square} already holds a queen")]
    #[non_exhaustive]
    Occupied {
        /// The square asked for.
        square: Square,
    },

    /// A queen attacks the square.
    #[error("the queen on {queen} attacks {square}: they share {line}")]
    #[non_exhaustive]
    Attacked {
        /// The square asked for.
        square: Square,
        /// The oldest queen that attacks it.
        queen: Square,
        /// The line of the attack.
        line: Line,
    },

    /// No queen stands on the square.
    #[error("there is no queen on {square}")]
    #[non_exhaustive]
    NoQueen {
        /// The square asked for.
        square: Square,
    },

    /// The node has no choice with this number.
    #[error("No such choice: {}", describe_choices(*.choices))]
    #[non_exhaustive]
    NoSuchChoice {
        /// How many choices the node has.
        choices: usize,
    },

    /// The root is fewer levels up than was asked.
    #[error("We are at the top{}", describe_depth(*.depth))]
    #[non_exhaustive]
    AtTop {
        /// How many queens there are to take back.
        depth: usize,
    },

    /// The row-by-row method has no row left to fill.
    #[error("the board is full, so there is no step to take")]
    BoardFull,

    /// The position has too many empty rows to go through its completions.
    #[error("{empty_rows} rows are empty, and the limit is {limit}: place more queens first")]
    #[non_exhaustive]
    TooManyEmptyRows {
        /// How many rows are empty.
        empty_rows: usize,
        /// How many may be.
        limit: usize,
    },

    /// The board is too large for this question.
    #[error("the size is {size}, and the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The size of the board.
        size: usize,
        /// The largest size allowed.
        limit: usize,
    },

    /// There is no such part of a count.
    #[error(
        "there is no part {part} of {parts}: parts run from 1, and there are at most {MAX_PARTS}"
    )]
    #[non_exhaustive]
    Shard {
        /// The part asked for.
        part: usize,
        /// The number of parts asked for.
        parts: usize,
    },

    /// A text could not be parsed as a square, an order or a branching.
    #[error("{cause}")]
    #[non_exhaustive]
    Notation {
        /// What is wrong, in words.
        cause: String,
    },

    /// A file does not hold exactly one legal position.
    #[error("{}{cause}", .line.map_or(String::new(), |line| format!("line {line}: ")))]
    #[non_exhaustive]
    PositionFile {
        /// The line at fault, from 1, if it is a single one.
        line: Option<usize>,
        /// What is wrong, in words.
        cause: String,
        /// The first two queens that attack each other, if that is what is wrong.
        clash: Option<[Square; 2]>,
    },

    /// A [`Heuristic`](crate::Heuristic) gave two keys for one choice.
    #[error("the heuristic gave two keys for one choice; for chance, wrap it in `Shuffled`")]
    UnsteadyKey,

    /// The search was stopped through its [`Cancel`](crate::Cancel).
    #[error("interrupted")]
    Cancelled,

    /// The search reached its [deadline](crate::Watch::deadline) with no answer.
    #[error("out of time")]
    TimedOut,
}

fn describe_choices(choices: usize) -> String {
    match choices {
        0 => "there are none here".to_owned(),
        1 => "the only one is 0".to_owned(),
        _ => format!("they run from 0 to {}", choices - 1),
    }
}

fn describe_depth(depth: usize) -> String {
    match depth {
        0 => String::new(),
        1 => " once the only queen is taken back".to_owned(),
        _ => format!(" once all {depth} queens are taken back"),
    }
}
