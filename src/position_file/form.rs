//! The names of the forms. Their rules are in [`forms`](super::forms).

/// A way to give a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The board is drawn. That shows only in several lines together.
    Grid,
    /// The queens are listed. That shows in each line by itself.
    Listing(Listing),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// `hsqueens-position 1`, as `save` writes it.
    Native,
    /// `letting n = 8`.
    Essence,
    /// An object as `--json` prints it.
    Json,
    /// `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// The column of each row: `2 4 1 3`.
    List,
    /// `b4 d5`, or `(2,5) (4,4)`.
    Squares,
}

impl Form {
    pub fn is(self, listing: Listing) -> bool {
        self == Self::Listing(listing)
    }

    /// Of two forms in one file, the one with the lower number gives the position.
    /// The other may be only its caption.
    pub fn precedence(self) -> u8 {
        match self {
            Self::Listing(Listing::Native) => 1,
            Self::Listing(Listing::Essence) => 2,
            Self::Listing(Listing::Json) => 3,
            Self::Grid => 4,
            Self::Listing(Listing::Fen) => 5,
            Self::Listing(Listing::List) => 6,
            Self::Listing(Listing::Squares) => 7,
        }
    }
}
