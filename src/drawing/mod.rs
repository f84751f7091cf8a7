//! Boards as plain text, one character a square, or as pictures.

mod svg;

use std::fmt;

use crate::Square;
use crate::lines::{Lines, lines_crossing_board};

/// A board as text: `.` for an empty square, and a line break after each row.
///
/// It is written row by row as it is displayed, in time linear in the squares.
///
/// ```
/// use hsqueens::{Board, Square};
///
/// let board = Board::with_queens(3, [Square::new(1, 1)])?;
/// let drawing = board.drawing().queen('Q').danger().candidate(Square::new(1, 2));
/// assert_eq!(drawing.to_string(), "Q##\n?#.\n#.#\n");
/// # Ok::<(), hsqueens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    size: usize,
    /// Sorted by row. They may be any squares: Set9b draws queens that attack each other.
    queens: Vec<Square>,
    queen: char,
    danger: bool,
    candidate: Option<Square>,
    caption: String,
}

impl Drawing {
    pub(crate) fn new(size: usize, queens: &[Square]) -> Self {
        let mut queens = queens.to_vec();
        queens.sort_unstable_by_key(|queen| queen.row);
        Self {
            size,
            queens,
            queen: '♛',
            danger: false,
            candidate: None,
            caption: String::new(),
        }
    }

    /// Draws queens as `glyph`, not as `♛`.
    #[must_use]
    pub fn queen(mut self, glyph: char) -> Self {
        self.queen = glyph;
        self
    }

    /// Draws attacked squares as `#`.
    #[must_use]
    pub fn danger(mut self) -> Self {
        self.danger = true;
        self
    }

    /// Draws `?` on `square`, if that is on the board.
    #[must_use]
    pub fn candidate(mut self, square: Square) -> Self {
        self.candidate = Some(square);
        self
    }

    /// Writes the lines of `text` under the board, in an [SVG picture](Self::svg) only.
    /// A line has room for about 70 characters.
    #[must_use]
    pub fn caption(mut self, text: &str) -> Self {
        text.clone_into(&mut self.caption);
        self
    }

    fn marked_lines(&self) -> Lines<bool> {
        let mut lines = Lines::new(self.size, false);
        if self.danger {
            for &queen in &self.queens {
                for line in lines_crossing_board(self.size, queen) {
                    lines.values_mut()[line] = true;
                }
            }
        }
        lines
    }

    fn queens_in(&self, row: usize) -> &[Square] {
        let below = &self.queens[self.queens.partition_point(|queen| queen.row < row)..];
        &below[..below.partition_point(|queen| queen.row == row)]
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marked = self.marked_lines();
        for row in 1..=self.size {
            let mut cells: Vec<char> = (1..=self.size)
                .map(|column| marked.any_through(Square::new(column, row)))
                .map(|attacked| if attacked { '#' } else { '.' })
                .collect();
            let mut mark = |square: Square, glyph| {
                if square.row == row && square.is_on_board(self.size) {
                    cells[square.column - 1] = glyph;
                }
            };
            for &queen in self.queens_in(row) {
                mark(queen, self.queen);
            }
            if let Some(candidate) = self.candidate {
                mark(candidate, '?');
            }
            let text: String = cells.into_iter().collect();
            writeln!(f, "{text}")?;
        }
        Ok(())
    }
}
