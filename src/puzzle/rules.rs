//! The three rules by which a person solves a puzzle: *constraint propagation*.
//!
//! Every empty row and every empty column, here called a *line*, needs a queen. So keep
//! a list of the squares that are still *open* in each line, and cross squares off:
//!
//! 1. A line with one open square has its queen there.
//! 2. A square that attacks every open square of some line is closed.
//! 3. A square is closed if a queen there, followed by rule 1 alone, leaves some line
//!    with no open square.
//!
//! No rule guesses, so none loses a completion. And a step never spoils another, so the
//! rules come to the same end in whatever order they are applied.

use super::Grade;
use crate::{Board, Square};

/// A row or a column, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowOrColumn {
    /// Row 1 is the top one.
    Row(usize),
    /// Column 1 is the leftmost.
    Column(usize),
}

impl RowOrColumn {
    /// Whether `square` lies on this line.
    pub fn contains(self, square: Square) -> bool {
        self == Self::Row(square.row) || self == Self::Column(square.column)
    }
}

/// One use of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// Rule 1: a queen goes on this square, the last open one of this line.
    Place(Square, RowOrColumn),
    /// Rule 2 or 3: this square is closed, since a queen there leads to this impasse.
    Close(Square, Impasse),
}

impl Deduction {
    /// The square that gets a queen, or is closed.
    pub fn square(&self) -> Square {
        match *self {
            Self::Place(square, _) | Self::Close(square, _) => square,
        }
    }
}

/// How a position fails: after `steps`, `line` has no open square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impasse {
    /// In the order taken.
    pub steps: Vec<Deduction>,
    /// The line that can have no queen.
    pub line: RowOrColumn,
}

/// A line, and where its queen might still go.
#[derive(Clone)]
struct Domain {
    line: RowOrColumn,
    open: Vec<Square>,
}

/// What is known so far: the open squares of each line that has no queen yet.
#[derive(Clone)]
pub(super) struct Position {
    domains: Vec<Domain>,
}

impl Position {
    /// At first the open squares are the free ones.
    pub(super) fn new(board: &Board) -> Self {
        let rows = board.empty_rows();
        let columns = board.empty_columns();
        let is_free = |square: &Square| board.is_free(*square);
        let mut domains = Vec::new();
        for &row in &rows {
            let squares = columns.iter().map(|&column| Square { column, row });
            domains.push(Domain {
                line: RowOrColumn::Row(row),
                open: squares.filter(is_free).collect(),
            });
        }
        for &column in &columns {
            let squares = rows.iter().map(|&row| Square { column, row });
            domains.push(Domain {
                line: RowOrColumn::Column(column),
                open: squares.filter(is_free).collect(),
            });
        }
        Self { domains }
    }

    /// Applies the rules of `grade` until nothing changes, and returns the steps taken.
    pub(super) fn propagate(&mut self, grade: Grade) -> Vec<Deduction> {
        let mut taken = Vec::new();
        loop {
            let steps = self.next_steps(grade);
            if steps.is_empty() {
                return taken;
            }
            for step in steps {
                self.take(&step);
                taken.push(step);
            }
        }
    }

    /// One queen if rule 1 gives any, or else every square that can be closed now.
    /// Nothing follows once a line has no open square.
    pub(super) fn next_steps(&self, grade: Grade) -> Vec<Deduction> {
        if self.blocked_lines().next().is_some() {
            return Vec::new();
        }
        if let Some((square, line)) = self.rule_1().next() {
            return vec![Deduction::Place(square, line)];
        }
        let rule = match grade {
            Grade::Easy => return Vec::new(),
            Grade::Medium => Self::rule_2,
            // Rule 3 closes all that rule 2 does.
            Grade::Hard => Self::rule_3,
        };
        let close = |square| Some(Deduction::Close(square, rule(self, square)?));
        self.open_squares().filter_map(close).collect()
    }

    /// Each square that is the only open one of a line, with that line.
    pub(super) fn rule_1(&self) -> impl Iterator<Item = (Square, RowOrColumn)> {
        let singles = self.domains.iter().filter(|domain| domain.open.len() == 1);
        singles.map(|domain| (domain.open[0], domain.line))
    }

    /// Does `square` attack every open square of some line?
    pub(super) fn rule_2(&self, square: Square) -> Option<Impasse> {
        let is_wiped_out = |domain: &&Domain| {
            !domain.line.contains(square) && domain.open.iter().all(|&open| square.attacks(open))
        };
        let line = self.domains.iter().find(is_wiped_out)?.line;
        let steps = Vec::new();
        Some(Impasse { steps, line })
    }

    /// Does a queen on `square`, followed by rule 1, leave some line with no open square?
    fn rule_3(&self, square: Square) -> Option<Impasse> {
        let mut trial = self.with_queen(square);
        let steps = trial.propagate(Grade::Easy);
        let line = trial.blocked_lines().next()?;
        Some(Impasse { steps, line })
    }

    pub(super) fn take(&mut self, step: &Deduction) {
        match *step {
            Deduction::Place(square, _) => self.place(square),
            Deduction::Close(square, _) => self.close(|open| open == square),
        }
    }

    pub(super) fn with_queen(&self, queen: Square) -> Self {
        let mut position = self.clone();
        position.place(queen);
        position
    }

    fn place(&mut self, queen: Square) {
        self.domains.retain(|domain| !domain.line.contains(queen));
        self.close(|open| queen.attacks(open));
    }

    pub(super) fn close(&mut self, is_closed: impl Fn(Square) -> bool) {
        for domain in &mut self.domains {
            domain.open.retain(|&open| !is_closed(open));
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.domains.is_empty()
    }

    /// The lines that have no open square.
    pub(super) fn blocked_lines(&self) -> impl Iterator<Item = RowOrColumn> {
        let blocked = self.domains.iter().filter(|domain| domain.open.is_empty());
        blocked.map(|domain| domain.line)
    }

    pub(super) fn open_in(&self, line: RowOrColumn) -> &[Square] {
        let domain = self.domains.iter().find(|domain| domain.line == line);
        domain.map_or(&[], |domain| &domain.open)
    }

    /// Each square is listed in its row and in its column, so the rows alone give each once.
    fn open_squares(&self) -> impl Iterator<Item = Square> {
        let is_row = |domain: &&Domain| matches!(domain.line, RowOrColumn::Row(_));
        let rows = self.domains.iter().filter(is_row);
        rows.flat_map(|domain| &domain.open).copied()
    }
}
