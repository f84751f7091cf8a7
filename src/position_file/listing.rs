//! The forms that list their queens: which lines are the list, and is there only one?

use super::detect::{Form, Vote, is_decoration};
use super::setup::{Setup, check_at_most_one, fault_at, quote};
use super::text::{Line, without_label};
use super::{Reader, columns, fen, squares, titles};
use crate::Error;

#[derive(Default)]
pub(super) struct Listing<'a> {
    /// Without their labels.
    data: Vec<Line<'a>>,
    labels: Vec<Line<'a>>,
    titles: Vec<&'a Line<'a>>,
    /// The lines at which a position could start: the first, and any with a label
    /// or after a title or a rule.
    starts: Vec<usize>,
}

impl<'a> Listing<'a> {
    pub(super) fn sort(
        lines: &'a [Line<'a>],
        votes: &[Option<Vote>],
        form: Form,
    ) -> Result<Self, Error> {
        let (mut listing, mut is_after_break) = (Self::default(), true);
        for (line, &vote) in lines.iter().zip(votes) {
            let is_ours = vote.is_some_and(|vote| vote.form == form);
            // In a list of columns, a lone dash would be a row without its queen.
            let is_gap = form == Form::Columns && matches!(line.text.trim(), "-" | "_" | "*");
            if is_decoration(&line.text) && !is_gap {
                is_after_break |= line.text.starts_with(['-', '=', '_', '*', '~']);
            } else if !is_ours && titles::is_title(&line.text, vote, form) {
                listing.titles.push(line);
                is_after_break = true;
            } else if !is_ours && form == Form::Fen {
                let cause = format!("{} is neither FEN nor a title", quote(&line.text));
                return Err(fault_at(line.number, cause));
            } else {
                let (label, rest) = without_label(&line.text);
                if std::mem::take(&mut is_after_break) || label.is_some() {
                    listing.starts.push(line.number);
                }
                listing
                    .labels
                    .extend(label.map(|label| Line::new(line.number, label)));
                listing.data.push(Line::new(line.number, rest));
            }
        }
        Ok(listing)
    }

    pub(super) fn read(self, form: Form, reader: Reader) -> Result<Setup, Error> {
        let mut setup = match form {
            Form::Squares => self.read_squares(reader)?,
            Form::Fen => check_at_most_one(&self.starts).and_then(|()| fen::read(&self.data))?,
            _ => check_at_most_one(&self.starts).and_then(|()| columns::read(&self.data))?,
        };
        for label in &self.labels {
            titles::check_size(label, setup.size)?;
        }
        setup.skip(self.titles);
        Ok(setup)
    }

    fn read_squares(&self, reader: Reader) -> Result<Setup, Error> {
        let mut setup = squares::read(&self.data, reader)?;
        // `Queen 1: b4` and `Queen 2: d5` are one position.
        if self.labels.len() != setup.squares().len() {
            check_at_most_one(&self.starts)?;
        }
        if let Some(label) = self.labels.first() {
            setup.note(&format!("{} is taken for a label", quote(&label.text)));
        }
        Ok(setup)
    }
}
