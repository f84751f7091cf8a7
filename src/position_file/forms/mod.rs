//! The rules of each form, and a writer for those that we save. No form knows of another.
//!
//! Each listing has a `claims`, which says whether a text is its own, and a `read`. Only this
//! file calls those two, and its matches name every listing. The other callers are:
//!
//! | Caller | Asks | For |
//! |---|---|---|
//! | [`detect`](super::detect) | [`grid`] | The grids, which are read as they are found |
//! | [`detect`](super::detect) | [`list`], [`squares`] | Whether a line starts as they do, and where one list ends |
//! | [`lines`](super::lines) | [`grid`] | Whether lines are a whole grid, with or without a margin |
//! | [`lines`](super::lines) | [`list`], [`squares`] | How much of a position follows a label or a head |
//! | [`titles`](super::titles) | [`list`], [`squares`] | Whether a line could be a slip in them |
//! | [`readings`](super::readings), [`choose`](super::choose) | [`Convention`] | What titles say of the size, and of the order of a pair |
//! | [`write`](super::write()) | [`native`], [`fen`], [`essence`] | The text to save |

pub mod essence;
pub mod fen;
pub mod grid;
mod json;
pub mod list;
pub mod native;
pub mod squares;

use self::squares::Convention;
use super::form::{Form, Listing};
use super::line::TextLine;
use super::passage::{Passage, Reading};
use super::setup::Setup;
use super::text::pattern::patterns;
use super::text::tokens::{Token, tokens};
use crate::{Error, Watch};

patterns! {
    CLOSED_LIST like "[2, 4, 1, 3];" = r"[\])}][\s,;.]*$";
}

/// The piece of a file that a form claims at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// All from the line in which it names itself.
    RestOfFile,
    /// A value in brackets, over any number of lines.
    Object,
    /// The body of a line.
    Line,
}

impl Listing {
    /// In the order in which they are asked. FEN would claim the square `2/5` too.
    /// One that is left out is never constructed, and the compiler warns of that.
    const ALL: [Self; 6] = [
        Self::Native,
        Self::Essence,
        Self::Json,
        Self::Squares,
        Self::Fen,
        Self::List,
    ];

    /// The form that claims `text`, of those that have this scope.
    pub fn claiming(scope: Scope, text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|listing| listing.claims(scope, text))
    }

    fn claims(self, scope: Scope, text: &str) -> bool {
        match self {
            Self::Native => scope == Scope::RestOfFile && native::claims(text),
            Self::Essence => scope == Scope::RestOfFile && essence::claims(text),
            Self::Json => scope == Scope::Object && json::claims(text),
            Self::Fen => scope == Scope::Line && fen::claims(text),
            Self::List => scope == Scope::Line && list::claims(text),
            Self::Squares => scope == Scope::Line && squares::claims(text),
        }
    }
}

impl Passage<'_> {
    /// Whether `line`, in the same form, is more of this position and not the start of the next.
    /// It `is_parted` from the passage if a title or a rule comes between.
    pub fn goes_on(&self, line: &TextLine, is_parted: bool) -> bool {
        match self.listing {
            Listing::Native | Listing::Essence => !start_alike(self.first(), line),
            Listing::Json | Listing::Fen => false,
            Listing::List => !is_parted && is_wrapped(self.last(), line),
            Listing::Squares => {
                (squares::is_named_queen(self.last()) && squares::is_named_queen(line))
                    || (!is_parted && is_wrapped(self.last(), line))
            }
        }
    }

    /// Fails only if it is stopped. A fault of the passage is part of the reading.
    pub fn read(&self, convention: Convention, watch: &Watch) -> Result<Reading, Error> {
        watch.check()?;
        let line = self.first().number;
        let text = &self.text();
        let setup = match self.listing {
            Listing::Native => native::read(line, text),
            Listing::Essence => essence::read(line, text),
            Listing::Json => json::read(line, text),
            Listing::Fen => fen::read(line, text),
            Listing::List => list::read(line, text),
            Listing::Squares if fen::looks_like_pair(text) => fen::read(line, text),
            Listing::Squares => squares::check_cells(&self.lines, convention)
                .and_then(|()| squares::read(line, text, convention)),
        };
        Ok(Reading {
            span: self.span(),
            form: Form::Listing(self.listing),
            role: self.role,
            setup: setup.and_then(Setup::checked),
        })
    }
}

/// Whether the first two tokens are the same, as in two lines of `letting n`.
fn start_alike(one: &TextLine, other: &TextLine) -> bool {
    let start = |text| tokens(text).take(2).map(|token| token.text);
    start(one.body()).eq(start(other.body()))
}

/// Whether `line` could be the rest of the line `above`. A label or a new list starts afresh.
fn is_wrapped(above: &TextLine, line: &TextLine) -> bool {
    let start: Vec<Token> = tokens(line.body()).take(3).collect();
    // The brackets of `(2,5)` are part of its token, but those of `{"row": 5, "col": 2}` are not.
    let opens_list = start
        .first()
        .is_some_and(|token| matches!(token.text, "[" | "(" | "{"))
        && !start.iter().any(|token| token.is_named());
    line.label().is_none() && !(opens_list && CLOSED_LIST.is_match(above.body()))
}
