//! Where `help` lists a command.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPlace {
    /// At the top, with this summary: one of the four commands of the Haskell hsQueens.
    Leading(&'static str),
    Under(Group),
}

/// Commands for one thing that a person may want to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Place,
    Look,
    Watch,
    Compare,
    Solutions,
    Puzzles,
    Files,
    Other,
}

impl Group {
    pub const ALL: [Self; 8] = [
        Self::Place,
        Self::Look,
        Self::Watch,
        Self::Compare,
        Self::Solutions,
        Self::Puzzles,
        Self::Files,
        Self::Other,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Place => "Move about",
            Self::Look => "Look around",
            Self::Watch => "Watch a search",
            Self::Compare => "Compare searches",
            Self::Solutions => "Find solutions",
            Self::Puzzles => "Play a puzzle",
            Self::Files => "Use files",
            Self::Other => "Other",
        }
    }
}
