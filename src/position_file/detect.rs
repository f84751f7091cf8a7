//! Sorts the lines of a file into grids, passages that list queens, and titles.
//!
//! Grids are taken out first. Then one form is found to be the file's main one, and that
//! decides which of the other lines are [titles](super::titles). On a sheet all this is done
//! for each entry by itself, since each answer may be in a form of its own.

use super::fault::{fault, fault_at};
use super::form::{Form, Listing};
use super::forms::{grid, list, squares};
use super::line::{Kind, TextLine, TextLines};
use super::lines::Classified;
use super::passage::{Passage, Reading, Role, Span};
use super::text::tokens::mentions_square;
use super::titles::{Neighbours, Sorter};
use crate::quote::quoted;
use crate::{Error, Watch};

/// What a file holds, or one entry of a sheet.
pub struct Contents<'a> {
    /// The form of the position, if there is one. A passage in another may be only its caption.
    pub main_form: Option<Form>,
    /// The grids are read already, since it takes reading a grid to find it.
    pub readings: Vec<Reading>,
    pub passages: Vec<Passage<'a>>,
    pub titles: TextLines<'a>,
}

/// The contents of each entry, or of the whole file if it is no sheet.
pub fn entries<'a>(file: &'a Classified<'a>, watch: &Watch) -> Result<Vec<Contents<'a>>, Error> {
    let mut heads = (0..file.lines.len()).filter(|&at| file.lines[at].kind == Kind::Head);
    // What stands above the first entry goes with it, as the title or caption that it may be.
    heads.next();
    let mut entries = Vec::new();
    let mut start = 0;
    for end in heads.chain([file.lines.len()]) {
        let lines = &file.lines[start..end];
        let mut entry = contents(lines, watch)?;
        // A spoilt entry has no line left but its head.
        if let Some(head) = lines.last()
            && let Some(fault) = file.spoilt.get(&head.number)
        {
            entry.readings.push(Reading {
                span: Span::between(head, head),
                form: Form::Listing(Listing::List),
                role: Role::AnotherAnswer,
                setup: Err(fault.clone()),
            });
        }
        entries.push(entry);
        start = end;
    }
    let is_empty = |entry: &Contents| entry.readings.is_empty() && entry.passages.is_empty();
    if entries.iter().all(is_empty) {
        return Err(no_position(&file.lines));
    }
    Ok(entries)
}

fn contents<'a>(lines: &'a [TextLine<'a>], watch: &Watch) -> Result<Contents<'a>, Error> {
    let grid::Found {
        grids,
        titles,
        mut others,
    } = grid::find(lines, watch)?;
    // What starts with `#` and is no row of a grid is a comment after all.
    others.retain(|line| line.kind == Kind::Head || !line.could_be_comment());

    let main_form = surest_form(&others, !grids.is_empty()).or_else(|| attempted_form(&others));
    let mut contents = Contents {
        main_form,
        readings: grids,
        passages: Vec::new(),
        titles,
    };
    match main_form {
        Some(main_form) => contents.group(main_form, &others, watch)?,
        None => contents
            .titles
            .extend(others.iter().filter(|line| line.kind != Kind::Rule)),
    }
    contents.titles.retain(|line| !line.could_be_comment());
    Ok(contents)
}

impl<'a> Contents<'a> {
    /// Joins neighbouring lines of one form into passages, and sets the titles aside.
    fn group(
        &mut self,
        main_form: Form,
        lines: &[&'a TextLine<'a>],
        watch: &Watch,
    ) -> Result<(), Error> {
        let sorter = Sorter::new(main_form, lines, watch)?;
        let mut passages: Vec<Passage> = Vec::new();
        // Whether a title or a rule has come since the last line of a passage.
        let mut is_parted = true;
        for (at, &line) in lines.iter().enumerate() {
            watch.check()?;
            let neighbours = Neighbours {
                passage_above: if is_parted { None } else { passages.last() },
                line_below: lines[at + 1..]
                    .iter()
                    .copied()
                    .find(|below| below.kind != Kind::Head),
            };
            if let Some(listing) = sorter.listing_of(line, neighbours) {
                match passages.last_mut() {
                    Some(last) if last.listing == listing && last.goes_on(line, is_parted) => {
                        last.lines.push(line);
                    }
                    _ => passages.push(Passage {
                        role: if sorter.is_another_answer(line) {
                            Role::AnotherAnswer
                        } else {
                            Role::MaybeCaption
                        },
                        ..Passage::of(listing, line)
                    }),
                }
                is_parted = false;
            } else if line.kind != Kind::Rule {
                self.titles.push(line);
                is_parted = true;
            } else if is_dividing_rule(line) {
                is_parted = true;
            }
        }
        for passage in passages {
            self.passages
                .extend(list::split_into_boards(passage, watch)?);
        }
        Ok(())
    }
}

/// A lone bracket or a spreadsheet's empty row is a rule too, but parts nothing.
fn is_dividing_rule(rule: &TextLine) -> bool {
    rule.body().starts_with(['-', '=', '_', '*', '~'])
}

/// Why a line may not be the position. The fields are compared from the top, and least wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubts {
    /// It may be a size, or a count of solutions.
    is_lone_number: bool,
    /// It may be a title that mentions some numbers.
    is_in_prose: bool,
    /// It may be a caption, such as `Given: b4`.
    has_label: bool,
    /// Between lines that are equally sure, [`Form::precedence`] decides.
    precedence: u8,
}

/// The form of the grid or the line that is least in doubt.
fn surest_form(lines: &[&TextLine], has_grid: bool) -> Option<Form> {
    let mut candidates = Vec::new();
    if has_grid {
        let precedence = Form::Grid.precedence();
        candidates.push((
            Form::Grid,
            Doubts {
                is_lone_number: false,
                is_in_prose: false,
                has_label: false,
                precedence,
            },
        ));
    }
    if !is_number_over_something_unread(lines) {
        for line in lines {
            let Some(listing) = line.listing() else {
                continue;
            };
            let form = Form::Listing(listing);
            let doubts = Doubts {
                is_lone_number: line.is_lone_number(),
                is_in_prose: line.is_in_prose,
                has_label: line.label().is_some(),
                precedence: form.precedence(),
            };
            candidates.push((form, doubts));
        }
    }
    let (form, _) = candidates.into_iter().min_by(|(_, a), (_, b)| a.cmp(b))?;
    Some(form)
}

/// Whether all that can be read is one number, beside marks or squares that cannot.
/// The number is then their title, and no board of size 1.
fn is_number_over_something_unread(lines: &[&TextLine]) -> bool {
    let listings: Vec<_> = lines.iter().filter(|line| line.is_listing()).collect();
    let is_unread = |line: &&TextLine| line.kind == Kind::Marks || mentions_square(&line.text);
    matches!(listings[..], [only] if only.is_lone_number()) && lines.iter().any(is_unread)
}

/// A line that starts as a form does is that form with a slip in it. Reading it names the slip.
fn attempted_form(lines: &[&TextLine]) -> Option<Form> {
    for line in lines {
        if squares::starts(line.body()) {
            return Some(Form::Listing(Listing::Squares));
        }
        if list::starts(line.body()) {
            return Some(Form::Listing(Listing::List));
        }
    }
    None
}

/// Quotes the likeliest try at a position: the first marks, or else the most separators.
fn no_position(lines: &[TextLine]) -> Error {
    let separators = |line: &&TextLine| line.text.matches([',', ';', '|']).count();
    let marks = lines
        .iter()
        .find(|line| line.kind == Kind::Marks && !line.could_be_comment());
    let Some(line) = marks.or(lines.iter().rev().max_by_key(separators)) else {
        return fault("the file holds no position: it is empty, or all comments");
    };
    let cause = if lines[0].text.starts_with("<svg") {
        "a picture cannot be loaded".to_owned()
    } else {
        format!("{} is in no known form", quoted(line.text.trim()))
    };
    fault_at(line.number, format!("the file holds no position: {cause}"))
}
