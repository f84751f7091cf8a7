//! How hard a puzzle is: the last of the [rules](super::rules) that it needs.

use std::fmt;

/// The rules that a puzzle needs. Each grade has those of the grades before it too.
///
/// A *line* is an empty row or column. A square is *open* if it is free, and no rule
/// has closed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Rule 1: a line with one open square has its queen there.
    Easy,
    /// Rule 2: a square that attacks every open square of some line is closed.
    Medium,
    /// Rule 3: a square is closed if a queen there, followed by rule 1 alone, leaves
    /// some line with no open square.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// Its name at the prompt, which is also how it prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
