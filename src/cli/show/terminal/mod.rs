//! Outcomes fitted to a window. What needs no fitting is left to [`Text`].

mod bars;
mod board;
mod comparison;
mod grid;
mod heat_map;
mod marking;
mod play;
mod pointer;
mod screen;
mod walk;

use std::io::{self, Write};
use std::time::Duration;

use self::screen::Screen;
use super::console::Console;
use super::help;
use super::style::{self, Role};
use super::text::Text;
use super::window::Window;
use super::{prose, tree};
use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};
use hsqueens::Square;
use hsqueens::quote::brief;

use crate::cli::command::{Method, Mistake, Move, SimpleMove, SourceLine};
use crate::cli::run::{Abort, Answer, Outcome, Report, State, View, cannot_play};

/// Even the lowest window gets a tree of this many lines.
const FEWEST_TREE_LINES: usize = 8;

pub struct Terminal {
    console: Console,
    text: Text,
    /// Whether to repeat each line above its output, as those of a paste need.
    pub echoes: bool,
    /// The rows that this line's answers have taken.
    rows_answered: usize,
    /// Whether this line has cleared the window.
    has_cleared: bool,
}

impl Terminal {
    pub fn new(console: Console) -> Self {
        let text = Text::new(console.clone(), false);
        Self {
            console,
            text,
            echoes: false,
            rows_answered: 0,
            has_cleared: false,
        }
    }

    pub fn say(&mut self, sentence: &str) -> io::Result<()> {
        self.text.print(Window::now().paragraph(sentence))
    }

    fn screen<'a>(&self, state: &'a State) -> Screen<'a> {
        let (style, window) = (self.console.style, Window::now().less(1));
        Screen {
            state,
            style,
            window,
        }
    }

    /// The screen, and under it the `remark` if there is one.
    fn redraw(
        &mut self,
        state: &State,
        remark: Option<(Role, &str)>,
        report: &Report,
    ) -> io::Result<()> {
        let screen @ Screen { style, window, .. } = self.screen(state);
        let remark = remark.map_or(Vec::new(), |(role, text)| {
            Vec::from_iter(
                window
                    .paragraph(text)
                    .iter()
                    .map(|line| style.paint(role, line)),
            )
        });
        let above = self.rows_answered + report.notes.len();
        // What the line asked for last stays in view, even at the cost of the board.
        let kept = if report.ends_with_move { 0 } else { above };
        let window = window.less((remark.len() + kept).min(window.rows - 1));
        self.text
            .print(Screen { window, ..screen }.lines(above - kept))?;
        self.text.print(remark)
    }

    /// `None` where plain text does as well.
    fn fit(&self, answer: &Answer, state: &State) -> Option<Vec<String>> {
        let (style, window) = (self.console.style, Window::now());
        let names =
            |squares: &[Square]| prose::spaced(squares.iter().map(|&square| state.name(square)));
        Some(match answer {
            Answer::Finish(_, steps) => window.paragraph(&prose::steps(*steps)),
            Answer::Help(entry) => help::lines(*entry, window),
            Answer::Path if state.board().queens().is_empty() => {
                window.paragraph("No queen is placed.")
            }
            Answer::Path => window.paragraph(&names(state.board().queens())),
            Answer::Show => board::lines(state, '.', style, window.endless())?,
            Answer::Danger => board::lines(state, '#', style, window.endless())?,
            Answer::Choices(page) if page.squares.is_empty() => {
                window.paragraph(&format!("This node has {}.", prose::choices(page.total)))
            }
            Answer::Choices(page) => self.screen(state).list(page, usize::MAX),
            Answer::Hint(counts) => heat_map::lines(state, counts, style, window),
            Answer::Why(Some(guilty)) if !guilty.is_empty() => {
                window.paragraph(&format!("No full board holds {}", names(guilty)))
            }
            Answer::Why(guilty) => window.paragraph(prose::no_blame(guilty.is_none())),
            Answer::Tree(root) => {
                tree::lines(root, &|square| state.name(square), style, Some(window))
            }
            Answer::Cost(costs) => bars::lines(costs, style, window),
            Answer::Compare(compared) => comparison::lines(compared, style, window),
            Answer::Nudge(nudge) => {
                let reason =
                    prose::reason(*nudge, state).map(|reason| style.paint(Role::Quiet, reason));
                let texts = [prose::nudge(*nudge, |square| state.name(square))]
                    .into_iter()
                    .chain(reason);
                texts.flat_map(|text| window.paragraph(&text)).collect()
            }
            Answer::Check(setup, verdict) => marking::lines(setup, verdict, state, style, window),
            _ => return None,
        })
    }

    fn complain(&self, line: &str, Mistake { message, span }: &Mistake) {
        let style = self.console.style.of_errors();
        let is_part = |span: &&std::ops::Range<usize>| span.len() < line.trim().len();
        if let Some(span) = span.as_ref().filter(is_part) {
            let [excerpt, carets] = pointer::lines(line, span.clone(), Window::now());
            self.console.tell(&excerpt);
            self.console.tell(&style.paint(Role::Bad, carets));
        }
        self.console
            .tell(&format!("{} {message}", style.paint(Role::Bad, "error:")));
    }
}

impl View for Terminal {
    fn begin(&mut self, line: &SourceLine) -> io::Result<()> {
        (self.rows_answered, self.has_cleared) = (0, false);
        let shown = self.echoes.then(|| format!("> {}", brief(&line.text, 200)));
        self.text
            .print(shown.map(|shown| self.console.style.paint(Role::Quiet, shown)))
    }

    fn answer(&mut self, answer: Answer, state: &State) -> Result<(), Abort> {
        let fitted = self.fit(&answer, state);
        self.rows_answered += match (&fitted, &answer) {
            (Some(lines), _) => lines.len(),
            (
                None,
                Answer::Auto(_) | Answer::Step(..) | Answer::Puzzle { .. } | Answer::Random { .. },
            ) => 0,
            (None, _) => 1,
        };
        match (fitted, answer) {
            (Some(lines), _) => self.text.print(lines)?,
            (None, Answer::Solutions { all, .. }) => {
                if self.text.solutions(all)? == 0 {
                    self.say("There is none to list.")?;
                }
            }
            (None, answer) => self.text.answer(answer, state)?,
        }
        Ok(self.text.output.flush()?)
    }

    fn end(&mut self, line: Option<&SourceLine>, report: &Report, state: &State) -> io::Result<()> {
        self.text.output.flush()?;
        let remark = match (line, &report.last_move) {
            (None, _) => Some((Role::Quiet, "Type `help` for the commands.")),
            (_, Some(Move::Simple(SimpleMove::Go(_) | SimpleMove::Place(_)))) => {
                prose::success(state).map(|text| (Role::Good, text))
            }
            _ => None,
        };
        let is_stale = line.is_none() || report.last_move.is_some() || self.has_cleared;
        match &report.outcome {
            Outcome::Ok if report.quits || !is_stale => {}
            Outcome::Ok => self.redraw(state, remark, report)?,
            Outcome::NothingFound => self.say("Nothing found")?,
            Outcome::Error(mistake) | Outcome::TimedOut(mistake) => {
                self.complain(line.map_or("", |line| &line.text), mistake);
            }
            Outcome::Interrupted => self.console.tell("Interrupted; the position is as it was."),
        }
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Abort> {
        (self.rows_answered, self.has_cleared) = (0, true);
        if !style::is_dumb_terminal() {
            execute!(self.text.output, Clear(ClearType::All), MoveTo(0, 0))?;
        }
        Ok(())
    }

    fn tree_lines(&self) -> usize {
        FEWEST_TREE_LINES.max(Window::now().rows - 1)
    }

    fn play(&mut self, state: &mut State, method: Method, delay: Duration) -> Result<(), Abort> {
        if style::is_dumb_terminal() {
            return Err(cannot_play());
        }
        play::play(state, method, delay, &self.console)
    }
}
