//! One line, with what has been found out about it.

use std::borrow::Cow;
use std::ops::Range;

use super::form::Listing;
use super::text::pattern::patterns;

patterns! {
    LONE_NUMBER like "12." = r"^\s*\d{1,3}\.?\s*$";
}

/// What the body of a line looks like by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Queens, listed in this form.
    Listing(Listing),
    /// Marks, as in a row of a grid.
    Marks,
    /// Words, a date or a size.
    Title,
    /// Only strokes and separators, as in `-----`.
    Rule,
    /// What starts an entry of a sheet, as `2:` does. The rest of its line is a line of its own.
    Head,
}

/// A whole line that is a comment. It gives no queens, but may number a position.
#[derive(Clone, Copy)]
pub struct Comment<'a> {
    pub line: usize,
    pub text: &'a str,
}

/// A label, which may be empty, and then a body: `Solution 1:` and `2 4 1 3`.
pub struct TextLine<'a> {
    /// From 1. The items of a list of lists may share one.
    pub number: usize,
    /// Without its comment.
    pub text: Cow<'a, str>,
    /// The label is before it, and the tail after it.
    pub body: Range<usize>,
    pub kind: Kind,
    /// `0 1 0 0` and `----` may be rows of a grid too. Only the lines around them can tell.
    pub could_be_row: bool,
    /// Whether it is a list found among words, which may be only a title that mentions one.
    pub is_in_prose: bool,
    /// What stood before `text`, and before every other row of its grid.
    pub margin: Option<String>,
}

pub type TextLines<'a> = Vec<&'a TextLine<'a>>;

impl TextLine<'_> {
    /// With its `:` or `=`, if it has one.
    pub fn label(&self) -> Option<&str> {
        (self.body.start > 0).then(|| self.text[..self.body.start].trim())
    }

    /// Tabs stay, since they may part empty cells.
    pub fn body(&self) -> &str {
        self.text[self.body.clone()].trim_matches([' ', '\u{a0}'])
    }

    /// The words after a list in brackets, if it has any.
    pub fn tail(&self) -> Option<&str> {
        let tail = self.text[self.body.end..]
            .trim_start_matches([',', ';', '.'])
            .trim();
        tail.contains(char::is_alphanumeric).then_some(tail)
    }

    /// The form in which it lists queens, if it does.
    pub fn listing(&self) -> Option<Listing> {
        match self.kind {
            Kind::Listing(listing) => Some(listing),
            Kind::Marks | Kind::Title | Kind::Rule | Kind::Head => None,
        }
    }

    pub fn is(&self, listing: Listing) -> bool {
        self.kind == Kind::Listing(listing)
    }

    pub fn is_listing(&self) -> bool {
        self.listing().is_some()
    }

    pub fn is_lone_number(&self) -> bool {
        LONE_NUMBER.is_match(&self.text)
    }

    /// A `#` with no words after it starts a comment only where it starts no row.
    /// Of other comments, only heads are left.
    pub fn could_be_comment(&self) -> bool {
        let start = self.text.trim_start();
        start.starts_with('#') || (self.kind == Kind::Head && start.starts_with(['%', '$', '/']))
    }
}
