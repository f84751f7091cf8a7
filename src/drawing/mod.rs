//! Boards as plain text, one character a square, or as pictures.

mod svg;

use std::collections::BTreeSet;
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
    crossed: BTreeSet<Square>,
    candidate: Option<Square>,
    wants_pairs: bool,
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
            crossed: BTreeSet::new(),
            candidate: None,
            wants_pairs: false,
            caption: String::new(),
        }
    }

    /// Draws queens as `glyph`, not as `♛`.
    #[must_use]
    pub fn queen(mut self, glyph: char) -> Self {
        self.queen = glyph;
        self
    }

    /// Draws attacked squares as `#`. A picture darkens them, and marks each row that has
    /// neither a queen nor a square left for one.
    #[must_use]
    pub fn danger(mut self) -> Self {
        self.danger = true;
        self
    }

    /// Draws `x` on those of `squares` that are on the board, to show that they are ruled out.
    #[must_use]
    pub fn crossed(mut self, squares: &[Square]) -> Self {
        let on_board = squares
            .iter()
            .filter(|square| square.is_on_board(self.size));
        self.crossed = on_board.copied().collect();
        self
    }

    /// Labels an [SVG picture](Self::svg) with the numbers of its columns and rows, as pairs
    /// count them, and not with files and ranks.
    #[must_use]
    pub fn labelled_as_pairs(mut self) -> Self {
        self.wants_pairs = true;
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
            let ground = |square| {
                if self.crossed.contains(&square) {
                    'x'
                } else if marked.any_through(square) {
                    '#'
                } else {
                    '.'
                }
            };
            let squares = (1..=self.size).map(|column| Square { column, row });
            let mut cells: Vec<char> = squares.map(ground).collect();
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
