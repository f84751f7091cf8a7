//! Lines that are read together, and what comes of reading them.

use super::form::{Form, Listing};
use super::line::{TextLine, TextLines};
use super::setup::Setup;
use crate::Error;

/// One or more lines that list the queens of one position.
pub struct Passage<'a> {
    pub listing: Listing,
    pub lines: TextLines<'a>,
    pub role: Role,
}

/// What a passage or a grid is to the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is in the main form of its file or its entry.
    Main,
    /// It is labelled as one of several answers, and so is no caption of another.
    AnotherAnswer,
    /// Nothing has shown yet that it is more than a caption.
    MaybeCaption,
}

impl<'a> Passage<'a> {
    pub fn of(listing: Listing, line: &'a TextLine<'a>) -> Self {
        let lines = vec![line];
        Self {
            listing,
            lines,
            role: Role::MaybeCaption,
        }
    }

    pub fn first(&self) -> &'a TextLine<'a> {
        self.lines[0]
    }

    pub fn last(&self) -> &'a TextLine<'a> {
        self.lines[self.lines.len() - 1]
    }

    pub fn span(&self) -> Span {
        Span::between(self.first(), self.last())
    }

    /// The bodies of its lines. Each stays on its own line, so that a fault can name that.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut number = self.first().number;
        for line in &self.lines {
            text.push_str(&"\n".repeat(line.number - number));
            text.push(' ');
            text.push_str(line.body());
            number = line.number;
        }
        text.trim().to_owned()
    }
}

/// The numbers of a first and a last line. Spans sort as they stand in the file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub first: usize,
    pub last: usize,
}

impl Span {
    pub fn between(first: &TextLine, last: &TextLine) -> Self {
        Self {
            first: first.number,
            last: last.number,
        }
    }
}

/// What a passage or a grid says. A fault in it matters only if it is the one wanted.
pub struct Reading {
    pub span: Span,
    pub form: Form,
    pub role: Role,
    pub setup: Result<Setup, Error>,
}
