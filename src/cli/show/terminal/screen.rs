//! The board, its status line and its choices, fitted to the window.

use textwrap::core::display_width;

use super::{board, walk};
use crate::cli::run::{Page, Rules, Standing, State, Stepping};
use crate::cli::show::prose;
use crate::cli::show::style::{Role, Style};
use crate::cli::show::window::Window;

/// A longer list is no help, however tall the window.
const MOST_LIST_ROWS: usize = 12;

/// The shortest choice, with its space.
const CHOICE_WIDTH: usize = "0:a1 ".len();

/// The room for a walk's path beside the board.
const PATH_WIDTH: usize = "  choice 100 of 100: (10,10) hopeless".len();

#[derive(Clone, Copy)]
pub struct Screen<'a> {
    pub state: &'a State,
    pub style: Style,
    /// Less the prompt's row.
    pub window: Window,
}

impl Screen<'_> {
    /// What stands above the prompt after a move. The list gives way to the
    /// `rows_above` that the same line has printed, so that they stay in view.
    pub fn lines(self, rows_above: usize) -> Vec<String> {
        match self.state.stepping() {
            Some(stepping) => self.step(stepping),
            None => self.position(rows_above),
        }
    }

    fn position(self, rows_above: usize) -> Vec<String> {
        let page = Page::first(
            self.state.zipper(),
            MOST_LIST_ROWS * self.window.columns / CHOICE_WIDTH + 1,
        );
        let board = self.board(self.window.less(1 + usize::from(page.total > 0)));
        let mut lines = board.clone().unwrap_or_default();
        lines.push(self.status(page.total));
        if board.is_none() && self.window.rows > 3 {
            let advice = self.window.clip("No room for the board; `show` prints it.");
            lines.push(self.style.paint(Role::Quiet, advice));
        }
        let rows = self.window.less(lines.len()).rows;
        let wanted = rows.saturating_sub(rows_above).clamp(1, MOST_LIST_ROWS);
        lines.extend(self.list(&page, rows.min(wanted)));
        lines
    }

    fn step(self, stepping: &Stepping) -> Vec<String> {
        let mut lines = self
            .window
            .paragraph(&prose::step(stepping, |square| self.state.name(square)));
        let room = self.window.less(lines.len() + 1);
        lines.extend(match stepping {
            Stepping::Rows(_) => self.board(room).unwrap_or_default(),
            Stepping::Tree(walk) => self.board_with_path(&walk::levels(walk, self.state), room),
        });
        lines.push(self.status(stepping.zipper().choices().len()));
        lines
    }

    /// The levels go beside the board if they can, and else the last few go below it.
    fn board_with_path(self, levels: &[(Role, String)], room: Window) -> Vec<String> {
        let paint = |(role, text): &(Role, String)| self.style.paint(*role, room.clip(text));
        let columns = room.columns.saturating_sub(PATH_WIDTH);
        let Some(mut lines) = self.board(Window { columns, ..room }) else {
            let mut lines = self.board(room).unwrap_or_default();
            let unseen = levels.len().saturating_sub(room.less(lines.len()).rows);
            lines.extend(levels[unseen..].iter().map(paint));
            return lines;
        };
        let margin = 2 + lines
            .iter()
            .map(|line| display_width(line))
            .max()
            .unwrap_or(0);
        let labels = usize::from(lines.len() > self.state.board().size());
        for (line, level) in lines[labels..].iter_mut().zip(levels) {
            *line += &(" ".repeat(margin - display_width(line)) + &paint(level));
        }
        lines
    }

    fn board(self, room: Window) -> Option<Vec<String>> {
        board::lines(self.state, '.', self.style, room)
    }

    fn status(self, choices: usize) -> String {
        let board = self.state.board();
        let (role, standing) = match Standing::of(board, choices) {
            Standing::Open => (Role::Plain, prose::choices(choices)),
            Standing::Solved => (Role::Good, "solved".to_owned()),
            Standing::DeadEnd => (Role::Bad, self.dead_end()),
        };
        let mut line = format!("{}, {standing}", prose::queens_placed(board));
        let mut extras = unusual(self.state.rules());
        // The newest queen is named, since on the board only colour tells it.
        if let Some(&last) = board.queens().last()
            && !self.state.given().contains(&last)
        {
            extras.push(format!("last {}", self.state.name(last)));
        }
        for extra in extras {
            let longer = format!("{line}, {extra}");
            if longer.len() <= self.window.columns {
                line = longer;
            }
        }
        let line = self.window.clip(&line);
        line.replacen(&standing, &self.style.paint(role, &standing), 1)
    }

    fn dead_end(self) -> String {
        match self.state.exhausted_row() {
            Some(row) => format!("dead end: {} ran out", self.state.row_name(row)),
            None => "dead end".to_owned(),
        }
    }

    /// As many of the choices as fit in `rows`, and a pointer to the rest.
    pub fn list(self, page: &Page, rows: usize) -> Vec<String> {
        if rows == 0 {
            return Vec::new();
        }
        let labels: Vec<String> = page.labels(|square| self.state.name(square)).collect();
        let fits = |shown: usize| self.list_of(&labels[..shown], page).len() <= rows;
        if fits(labels.len()) {
            return self.list_of(&labels, page);
        }
        let counts: Vec<usize> = (1..labels.len()).collect();
        let shown = counts.partition_point(|&count| fits(count));
        self.list_of(&labels[..shown], page)
    }

    /// These first `labels` of `page`, and a pointer to the choices after them.
    fn list_of(self, labels: &[String], page: &Page) -> Vec<String> {
        let mut lines = self.window.wrap(labels);
        let next = page.from + labels.len();
        if next < page.total {
            let pointer = format!("... {} more: choices {next}", page.total - next);
            let painted = self.style.paint(Role::Quiet, self.window.clip(&pointer));
            match lines.last_mut() {
                Some(last) if last.is_empty() => *last = painted,
                Some(last) if last.len() + 1 + pointer.len() <= self.window.columns => {
                    *last += &format!(" {painted}");
                }
                _ => lines.push(painted),
            }
        }
        lines
    }
}

/// Each setting that is not the default, as the command that makes it.
fn unusual(rules: Rules) -> Vec<String> {
    let usual = Rules::default();
    let mut settings = Vec::new();
    if rules.branching != usual.branching {
        settings.push(format!("branch {}", rules.branching));
    }
    if rules.order != usual.order {
        settings.push(format!("order {}", rules.order));
    }
    if let Some(seed) = rules.shuffle {
        settings.push(format!("shuffle {seed}"));
    }
    settings
}
