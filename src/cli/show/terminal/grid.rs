//! Lays out any cells as a board, with the labels of one notation if there is room.
//!
//! ```text
//!    1 2 3 4       4  . . . 2
//! 1  . . . 2       3  . ♛ . .
//! 2  . ♛ . .       2  . . . 3
//! 3  . . . 3       1  0 . 1 .
//! 4  0 . 1 .          a b c d
//! ```
//!
//! A space follows each cell, which makes it square and gives a wide ♛ room.

use hsqueens::Square;
use hsqueens::puzzle::reasons::RowOrColumn;

use crate::cli::run::Notation;
use crate::cli::show::style::{Role, Style, Tone};
use crate::cli::show::window::Window;

#[derive(Clone, Copy)]
pub struct Grid {
    size: usize,
    cell_width: usize,
    labels: Option<Notation>,
}

impl Grid {
    /// `None` if even the bare cells are too many for `room`.
    pub fn fitting(
        size: usize,
        cell_width: usize,
        notation: Notation,
        room: Window,
    ) -> Option<Self> {
        let grids = [Some(notation), None].map(|labels| Self {
            size,
            cell_width,
            labels,
        });
        let fits = |grid: &Self| grid.width() <= room.columns && grid.height() <= room.rows;
        grids.into_iter().find(fits)
    }

    pub fn has_labels(self) -> bool {
        self.labels.is_some()
    }

    fn digits(self) -> usize {
        self.size.to_string().len()
    }

    /// The rows of labels above the board. Numbers wider than a cell are written downwards.
    pub fn header_rows(self) -> usize {
        match self.labels {
            Some(Notation::Pairs) if self.digits() > self.cell_width => self.digits(),
            Some(Notation::Pairs) => 1,
            _ => 0,
        }
    }

    fn has_footer(self) -> bool {
        matches!(self.labels, Some(Notation::Chess { .. }))
    }

    fn width(self) -> usize {
        let margin = if self.has_labels() {
            self.digits() + 2
        } else {
            0
        };
        margin + self.size * (self.cell_width + 1)
    }

    fn height(self) -> usize {
        self.header_rows() + self.size + usize::from(self.has_footer())
    }

    pub fn lines(self, style: Style, cell: impl Fn(Square) -> (Tone, String)) -> Vec<String> {
        let digits = self.digits();
        let mut lines = Vec::new();
        if self.header_rows() == 1 {
            lines.push(self.across(style, |column| column.to_string()));
        } else {
            for place in 0..self.header_rows() {
                let digit = |column| format!("{column:digits$}")[place..=place].to_owned();
                lines.push(self.across(style, digit));
            }
        }
        for row in 1..=self.size {
            lines.push(self.row(row, style, &cell));
        }
        if let Some(chess @ Notation::Chess { .. }) = self.labels {
            lines.push(self.across(style, |column| chess.label(RowOrColumn::Column(column))));
        }
        lines
    }

    fn row(self, row: usize, style: Style, cell: impl Fn(Square) -> (Tone, String)) -> String {
        let width = self.cell_width;
        let digits = self.digits();
        let mut line = String::new();
        if let Some(notation) = self.labels {
            let label = notation.label(RowOrColumn::Row(row));
            line += &style.paint(Role::Quiet, format!("{label:>digits$}  "));
        }
        for column in 1..=self.size {
            let (tone, text) = cell(Square { column, row });
            let is_dark = (column + self.size - row) % 2 == 1;
            line += &style.square(tone, is_dark, format!("{text:>width$} "));
        }
        line
    }

    /// A line with a label for each column.
    fn across(self, style: Style, label: impl Fn(usize) -> String) -> String {
        let width = self.cell_width;
        let mut line = " ".repeat(self.digits() + 1);
        for column in 1..=self.size {
            line += &format!(" {:>width$}", label(column));
        }
        style.paint(Role::Quiet, line)
    }
}
