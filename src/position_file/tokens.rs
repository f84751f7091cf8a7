//! Words, numbers and signs, for the forms that are not laid out as a picture.

use super::setup::{fault_at, quote};
use super::text::Line;
use crate::Error;

/// A run of letters, digits and `_`, or any other one character but a space.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
}

impl Token<'_> {
    pub(super) fn is_number(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(super) fn number(self) -> Result<usize, Error> {
        if !self.is_number() {
            return Err(self.unexpected("a number"));
        }
        self.text
            .parse()
            .map_err(|_| fault_at(self.line, format!("{} is too large", quote(self.text))))
    }

    pub(super) fn unexpected(self, wanted: &str) -> Error {
        fault_at(
            self.line,
            format!("expected {wanted}, found {}", quote(self.text)),
        )
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    later: &'a [Line<'a>],
}

impl<'a> Tokens<'a> {
    pub(super) fn of_lines(lines: &'a [Line<'a>]) -> Self {
        Self {
            rest: "",
            line: 1,
            later: lines,
        }
    }

    pub(super) fn of_text(text: &'a str, line: usize) -> Self {
        Self {
            rest: text,
            line,
            later: &[],
        }
    }

    pub(super) fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Takes the next token if it is `text`, in any case.
    pub(super) fn accept(&mut self, text: &str) -> bool {
        let matches = self
            .peek()
            .is_some_and(|token| token.text.eq_ignore_ascii_case(text));
        if matches {
            self.next();
        }
        matches
    }

    /// The next token, where the end of the file is a fault.
    pub(super) fn require(&mut self, wanted: &str) -> Result<Token<'a>, Error> {
        self.next()
            .ok_or_else(|| fault_at(self.line, format!("expected {wanted}, but the text ends")))
    }

    pub(super) fn expect(&mut self, text: &str) -> Result<(), Error> {
        if self.accept(text) {
            return Ok(());
        }
        let wanted = format!("`{text}`");
        Err(self.require(&wanted)?.unexpected(&wanted))
    }

    pub(super) fn number(&mut self) -> Result<usize, Error> {
        self.require("a number")?.number()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.rest = self.rest.trim_start();
        while self.rest.is_empty() {
            let (line, later) = self.later.split_first()?;
            (self.rest, self.line, self.later) = (line.text.trim_start(), line.number, later);
        }
        let length = match self
            .rest
            .find(|character: char| !character.is_alphanumeric() && character != '_')
        {
            Some(0) => self.rest.chars().next()?.len_utf8(),
            Some(end) => end,
            None => self.rest.len(),
        };
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(Token {
            text,
            line: self.line,
        })
    }
}

pub(super) fn numbers_in(text: &str) -> impl Iterator<Item = Token<'_>> {
    Tokens::of_text(text, 0).filter(|token| token.is_number())
}
