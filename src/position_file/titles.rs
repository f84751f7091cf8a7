//! Tells the titles, which are skipped, from the lines that must be read.
//!
//! A line's own look is not enough. A `4` above a list is its title, though it reads as a
//! list. And `dd5` among squares reads as nothing, but to skip it would lose a queen without
//! a word. Such a line is called a *slip* here. It is handed to the form of the lines around
//! it, which refuses it by name.
//!
//! The *main form* is the one that [`detect`](super::detect) has found the file to be in.

use std::collections::HashSet;

use super::form::{Form, Listing};
use super::forms::{list, squares};
use super::line::{Kind, TextLine};
use super::passage::Passage;
use super::text::numbers::{count_entries, is_permutation};
use super::text::pattern::patterns;
use super::text::spelling::{CLOSERS, ITEM_MARK, OPENERS};
use super::text::tokens::NAMED_COORDINATES;
use crate::{Error, Watch};

patterns! {
    LETTER_DIGIT_OR_QUEEN like "♛" = r"[\w♛♕]";
}

/// What stands around a line.
#[derive(Clone, Copy)]
pub struct Neighbours<'a> {
    /// Only if no title or rule comes between.
    pub passage_above: Option<&'a Passage<'a>>,
    pub line_below: Option<&'a TextLine<'a>>,
}

/// Sorts the lines of one file.
pub struct Sorter {
    main_form: Form,
    /// The labels of the lines in that form, without their numbers: `Solution :`.
    label_stems: HashSet<String>,
    /// The same labels, with their numbers: `Solution 1:`.
    labels: HashSet<String>,
    squares: squares::Slips,
}

impl Sorter {
    pub fn new(main_form: Form, lines: &[&TextLine], watch: &Watch) -> Result<Self, Error> {
        let mut sorter = Self {
            main_form,
            label_stems: HashSet::new(),
            labels: HashSet::new(),
            squares: squares::Slips::default(),
        };
        for line in lines {
            watch.check()?;
            if line.listing().is_some_and(|own| main_form.is(own)) {
                sorter.label_stems.extend(label_stem(line));
                sorter.labels.extend(line.label().map(str::to_owned));
            }
            if main_form.is(Listing::Squares) {
                sorter.squares.learn(line);
            }
        }
        Ok(sorter)
    }

    /// The form in which `line` is to be read, or `None` if it is skipped.
    pub fn listing_of(&self, line: &TextLine, neighbours: Neighbours) -> Option<Listing> {
        match line.listing() {
            Some(listing) if self.is_another_answer(line) => Some(listing),
            Some(Listing::List) if is_numbering(line, neighbours) => None,
            Some(Listing::List) if is_count(line, neighbours) => None,
            Some(Listing::List) if self.is_stray_numbers(line) => self.as_slip(line),
            Some(Listing::Squares) if self.is_commentary(line) => None,
            Some(listing) => Some(listing),
            None if line.kind == Kind::Head => None,
            None => self.as_slip(line),
        }
    }

    /// Whether `line` is an answer outside the main form: `Run 2: b4 d5` beside
    /// `Run 1: 2 4 1 3`. With the same number, `Run 1: b4 d5` could be only a caption.
    pub fn is_another_answer(&self, line: &TextLine) -> bool {
        let has_new_label = line
            .label()
            .is_some_and(|label| !self.labels.contains(label));
        self.is_labelled_like_position(line) && has_new_label && !squares::is_named_queen(line)
    }

    /// Beside another form, numbers are a position only if they are a whole one, and no part
    /// of a sentence.
    fn is_stray_numbers(&self, line: &TextLine) -> bool {
        !self.main_form.is(Listing::List) && (line.is_in_prose || !is_permutation(line.body()))
    }

    /// `Queen at (0, 1)` or `row 0, column 1` only describes a board that is given in another
    /// form. It is not compared with that, since nothing says how it counts.
    fn is_commentary(&self, line: &TextLine) -> bool {
        !self.main_form.is(Listing::Squares)
            && (ITEM_MARK.is_match(&line.text) || NAMED_COORDINATES.is_match(&line.text))
    }

    /// The main form, if `line` could be a slip in that.
    fn as_slip(&self, line: &TextLine) -> Option<Listing> {
        // A grid that has lost a row is not square, and is refused for that.
        let Form::Listing(listing) = self.main_form else {
            return None;
        };
        let is_slip = match listing {
            // These own all their lines, so nothing of theirs can have gone astray.
            Listing::Native | Listing::Essence | Listing::Json => false,
            Listing::Fen => self.is_slip_in_any_form(line),
            Listing::List => self.is_slip_in_any_form(line) || list::could_be_slip(line),
            Listing::Squares => self.is_slip_in_any_form(line) || self.squares.could_be(line),
        };
        is_slip.then_some(listing)
    }

    fn is_slip_in_any_form(&self, line: &TextLine) -> bool {
        if line.kind == Kind::Rule {
            // A lone bracket belongs to the list that it opens or closes.
            return line.text.contains(OPENERS) != line.text.contains(CLOSERS);
        }
        let is_wordless = line.kind != Kind::Title && line.label().is_none();
        (is_wordless && LETTER_DIGIT_OR_QUEEN.is_match(&line.text))
            || self.is_labelled_like_position(line)
    }

    /// `Solution 2: 3 1 4 z` is meant as a position if `Solution 1:` labels one.
    fn is_labelled_like_position(&self, line: &TextLine) -> bool {
        let is_shared = |stem| self.label_stems.contains(&stem);
        !line.body().is_empty() && label_stem(line).is_some_and(is_shared)
    }
}

fn label_stem(line: &TextLine) -> Option<String> {
    Some(line.label()?.replace(char::is_numeric, ""))
}

/// A number alone above a position is its size or its name.
fn is_numbering(line: &TextLine, neighbours: Neighbours) -> bool {
    let Some(below) = neighbours.line_below.filter(|_| line.is_lone_number()) else {
        return false;
    };
    if let Some(above) = neighbours.passage_above {
        if above.last().body().ends_with(OPENERS) {
            // It is the first number of the list that has just opened.
            return false;
        }
        // It might be the last entry of the list above, so only a whole list below will do.
        // `1234` is not enough, since that may be one more entry of a large board.
        let is_packed = below.body().len() <= "1234".len();
        below.is(Listing::List) && !is_packed && is_permutation(below.body())
    } else if below.is(Listing::List) {
        // Above one or two numbers, it may start a list that is wrapped short.
        !below.is_lone_number() && count_entries(below.body()) > 2
    } else {
        below.is_listing()
    }
}

/// A number alone below whole lists counts them.
fn is_count(line: &TextLine, neighbours: Neighbours) -> bool {
    let Some(above) = neighbours.passage_above.filter(|_| line.is_lone_number()) else {
        return false;
    };
    let list_goes_on = neighbours
        .line_below
        .is_some_and(|below| below.is(Listing::List));
    above.listing == Listing::List
        && !list_goes_on
        && above.lines.iter().all(|list| is_permutation(list.body()))
        && !is_last_entry(line, above)
}

/// `5` below `2 4 1 3` makes a longer board of it, unless a bracket has closed that.
fn is_last_entry(number: &TextLine, above: &Passage) -> bool {
    let [list] = above.lines[..] else {
        return false;
    };
    !list.body().ends_with(CLOSERS) && is_permutation(&format!("{} {}", list.body(), number.body()))
}
