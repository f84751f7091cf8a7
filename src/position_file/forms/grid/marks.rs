//! Which of a grid's marks are its queens.

use std::collections::{BTreeMap, HashSet};

use super::row::{BLANK, EMPTY, Row};
use crate::position_file::fault::{fault_at, not_a_queen};
use crate::position_file::setup::Setup;
use crate::position_file::text::spelling::{QUEENS, is_above_one, word_at};
use crate::quote::quoted;
use crate::{Error, Square};

/// Queens only in a grid that has no surer ones.
const CROSSES: [char; 2] = ['X', 'x'];
/// A grid that has one of these is a game of chess, and is refused before queens are looked for.
const OTHER_PIECES: &str = "KRBNPkrbnp♔♖♗♘♙♚♜♝♞♟";

pub fn read(rows: &[Row]) -> Result<Setup, Error> {
    let grid = Grid::new(rows);
    grid.check_marks()?;
    let queens = grid.queen_marks().map_err(|doubt| {
        fault_at(
            rows[0].line.number,
            format!("{doubt}; write each queen as `Q`"),
        )
    })?;
    let mut setup = Setup::new(rows.len());
    if let Some(margin) = &rows[0].line.margin {
        setup.note(format!("{} is read as the margin of a row", quoted(margin)));
    }
    grid.note_unusual_marks(&queens, &mut setup);
    for queen in grid.squares_of(&queens) {
        setup.add(queen, rows[queen.row - 1].line.number)?;
    }
    Ok(setup)
}

struct Grid<'a> {
    rows: &'a [Row<'a>],
    /// Each mark, and the first row that has it.
    marks: BTreeMap<char, &'a Row<'a>>,
}

impl<'a> Grid<'a> {
    fn new(rows: &'a [Row<'a>]) -> Self {
        let mut marks = BTreeMap::new();
        for row in rows {
            for mark in row.marks() {
                marks.entry(mark).or_insert(row);
            }
        }
        Self { rows, marks }
    }

    fn marks(&self) -> impl Iterator<Item = char> {
        self.marks.keys().copied()
    }

    fn has_any(&self, marks: &[char]) -> bool {
        marks.iter().any(|mark| self.marks.contains_key(mark))
    }

    /// Refuses a mark that can be neither a queen nor an empty square.
    fn check_marks(&self) -> Result<(), Error> {
        let has_queen = self.has_any(&QUEENS);
        for (&mark, row) in &self.marks {
            let line = row.line.number;
            let cause = match mark {
                _ if OTHER_PIECES.contains(mark) => {
                    return Err(not_a_queen(mark, cell_with(mark, row), line));
                }
                char::REPLACEMENT_CHARACTER => "a character is damaged; save the file as UTF-8",
                // One is the candidate of a step. More are what an encoding without ♛ makes of it.
                '?' if !has_queen || self.has_over(1, '?') => {
                    "if `?` was ♛, save the file as UTF-8"
                }
                '2'..='9' if !has_queen => "a grid may hold numbers above 1 only beside `Q` or `♛`",
                _ => continue,
            };
            return Err(fault_at(
                line,
                format!("{cause}: the row has {}", quoted(cell_with(mark, row))),
            ));
        }
        Ok(())
    }

    /// The marks that are queens, or what is in doubt.
    fn queen_marks(&self) -> Result<Vec<char>, String> {
        let mut queens = QUEENS.to_vec();
        let has_queen = self.has_any(&QUEENS);
        if self.has_any(&['1']) && !(has_queen && self.numbers_its_choices()) {
            queens.push('1');
        }
        if self.has_any(&queens) {
            Ok(queens)
        } else {
            self.guess_queen_marks()
        }
    }

    /// Our own screen numbers its free squares from 0, and then `1` is no queen.
    fn numbers_its_choices(&self) -> bool {
        let is_once = |mark| self.has_any(&[mark]) && !self.has_over(1, mark);
        self.marks().any(is_above_one) || (self.marks.len() > 3 && is_once('0') && is_once('1'))
    }

    /// For a grid that has no mark which always means a queen.
    fn guess_queen_marks(&self) -> Result<Vec<char>, String> {
        // Only of two marks must one be the queen.
        let mut suspects = Vec::new();
        if self.marks.len() == 2 {
            suspects.extend(self.marks().filter(|&mark| mark != BLANK));
        }
        let apart: Vec<char> = suspects
            .iter()
            .copied()
            .filter(|&mark| self.stands_apart(mark))
            .collect();
        if let [mark] = apart[..] {
            return Ok(vec![mark]);
        }
        if self.has_any(&CROSSES) {
            return Ok(CROSSES.to_vec());
        }
        if let [one, other] = apart[..] {
            return Err(format!("{} or {} could be a queen", name(one), name(other)));
        }
        if let Some(&mark) = suspects.iter().find(|&&mark| self.is_rare(mark)) {
            return Ok(vec![mark]);
        }
        match self.marks().find(|mark| !EMPTY.contains(mark)) {
            Some(mark) => Err(format!(
                "{} could be a queen or an empty square",
                name(mark)
            )),
            None => Ok(Vec::new()),
        }
    }

    /// Whether `mark` stands at most once in every row and column.
    fn stands_apart(&self, mark: char) -> bool {
        let mut rows = HashSet::new();
        let mut columns = HashSet::new();
        self.squares_of(&[mark])
            .all(|square| rows.insert(square.row) && columns.insert(square.column))
    }

    /// A wrong answer has two in a line, but is still far from the half that shading takes.
    fn is_rare(&self, mark: char) -> bool {
        let size = self.rows.len();
        !self.has_over((2 * size).min(size * size / 3), mark)
    }

    /// Says how each mark was read, unless nobody would doubt it.
    fn note_unusual_marks(&self, queens: &[char], setup: &mut Setup) {
        // In a grid of two such marks and no queen, one might have been meant as the queen.
        let empty_marks_are_plain = !queens.is_empty() || self.marks.len() == 1;
        let mut as_queens = String::new();
        let mut as_empty = String::new();
        for mark in self.marks() {
            if QUEENS.contains(&mark) || CROSSES.contains(&mark) {
                continue;
            }
            if queens.contains(&mark) {
                if mark != '1' || self.has_any(&QUEENS) {
                    as_queens.push(mark);
                }
            } else if !(EMPTY.contains(&mark) && empty_marks_are_plain) {
                as_empty.push(mark);
            }
        }
        for (marks, meaning) in [(as_queens, "a queen"), (as_empty, "an empty square")] {
            if !marks.is_empty() {
                setup.note(format!(
                    "each mark in {} is read as {meaning}",
                    quoted(&marks)
                ));
            }
        }
    }

    /// Whether `mark` stands in more than so many cells.
    fn has_over(&self, most: usize, mark: char) -> bool {
        self.squares_of(&[mark]).nth(most).is_some()
    }

    /// The squares that have any of these marks, row by row.
    fn squares_of(&self, marks: &[char]) -> impl Iterator<Item = Square> {
        (1..).zip(self.rows).flat_map(move |(row, cells)| {
            cells
                .columns_of(marks)
                .map(move |column| Square { column, row })
        })
    }
}

fn name(mark: char) -> String {
    quoted(&mark.to_string())
}

/// The cell or word that has `mark`, as written. A wide cell may not show it, so then the row.
fn cell_with<'a>(mark: char, row: &Row<'a>) -> &'a str {
    let text = row.line.body();
    // From the right, since a label is likelier on the left.
    match text.rfind(mark) {
        Some(at) => word_at(text, at..at + mark.len_utf8()),
        None => text,
    }
}
