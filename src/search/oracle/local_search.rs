//! Finds room for queens by *local search*. It can say yes, but never no.
//!
//! It keeps a legal placement and probes squares in lines that have no queen. It
//! takes a square that no queen attacks, and one that a single queen attacks in
//! exchange for that queen (a *plateau move*). So the placement drifts, and only
//! grows. The seed is fixed: the same question always gets the same answer.

use super::question::Question;
use crate::Square;
use crate::dice::Dice;
use crate::lines::Lines;
use crate::search::meter::{Meter, Stop};
use crate::search::work;

/// After this many probes for each row with no gain, the search may be trapped.
const PATIENCE: usize = 64;

const NO_QUEEN: u16 = 0;

/// The rows, or the columns, from which a probe picks one.
#[derive(Clone, Copy)]
enum Among {
    /// Those in which the search has no queen.
    Open,
    All,
}

/// Where a probe looks for its square.
struct Probe {
    row: Among,
    column: Among,
}

/// Probes go through these in rotation. A square in an open row and an open column can add a
/// queen. One with a queen in its row or column can only move that queen along the line.
const PROBES: [Probe; 3] = [
    Probe {
        row: Among::Open,
        column: Among::Open,
    },
    Probe {
        row: Among::Open,
        column: Among::All,
    },
    Probe {
        row: Among::All,
        column: Among::Open,
    },
];

/// The rows, or the columns, that the search may use.
struct UsableLines {
    /// The open lines come first.
    lines: Vec<usize>,
    /// By line, its index in `lines`.
    place_of: Vec<u16>,
    /// How many lines are open.
    open: usize,
}

impl UsableLines {
    fn new(size: usize, lines: Vec<usize>) -> Self {
        let mut place_of = vec![0; size + 1];
        for (place, &line) in lines.iter().enumerate() {
            place_of[line] = place as u16;
        }
        let open = lines.len();
        Self {
            lines,
            place_of,
            open,
        }
    }

    fn pick(&self, dice: &mut Dice, among: Among) -> usize {
        let choices = match among {
            Among::Open => self.open,
            Among::All => self.lines.len(),
        };
        self.lines[dice.below(choices)]
    }

    fn close(&mut self, line: usize) {
        self.open -= 1;
        self.move_to(line, self.open);
    }

    fn reopen(&mut self, line: usize) {
        self.move_to(line, self.open);
        self.open += 1;
    }

    fn move_to(&mut self, line: usize, place: usize) {
        let displaced = self.lines[place];
        self.lines.swap(self.place_of[line].into(), place);
        self.place_of.swap(line, displaced);
    }
}

pub(super) struct LocalSearch<'a> {
    question: Question<'a>,
    /// The row of the search's queen on each line.
    owners: Lines<u16>,
    /// By row, the column of the search's queen.
    columns_by_row: Vec<u16>,
    rows: UsableLines,
    columns: UsableLines,
    probes_since_gain: usize,
    dice: Dice,
}

impl<'a> LocalSearch<'a> {
    /// Starts from those squares of `guess` that still fit.
    pub(super) fn new(question: Question<'a>, guess: &[Square]) -> Self {
        let size = question.board.size();
        let mut search = Self {
            question,
            owners: Lines::new(size, NO_QUEEN),
            columns_by_row: vec![0; size + 1],
            rows: UsableLines::new(size, question.board.empty_rows()),
            columns: UsableLines::new(size, question.board.empty_columns()),
            probes_since_gain: 0,
            dice: Dice::new(0),
        };
        for &square in guess {
            if !search.is_done() && question.allows(square) {
                search.add(square);
            }
        }
        search
    }

    /// Searches on for about `work`, and gives the queens once there are enough.
    pub(super) fn resume(&mut self, work: u64, meter: &Meter) -> Result<Option<Vec<Square>>, Stop> {
        let end = meter.spent() + work;
        while !self.is_done() {
            if meter.spent() >= end {
                return Ok(None);
            }
            meter.spend(work::PROBE)?;
            self.probe();
        }
        let rows = self.rows.lines[self.rows.open..].iter();
        Ok(Some(rows.map(|&row| self.queen_in(row)).collect()))
    }

    fn is_done(&self) -> bool {
        self.rows.lines.len() - self.rows.open >= self.question.need
    }

    /// Picks a square at random, and takes it if that lifts few enough queens.
    fn probe(&mut self) {
        self.probes_since_gain += 1;
        let probe = &PROBES[self.probes_since_gain % PROBES.len()];
        let row = self.rows.pick(&mut self.dice, probe.row);
        let column = self.columns.pick(&mut self.dice, probe.column);
        let square = Square::new(column, row);
        let owners = self.owners.through(square);
        let attackers = owners.iter().filter(|&&owner| owner != NO_QUEEN).count();
        // A trapped search trades two queens for one, to get out.
        let is_trapped = self.probes_since_gain > PATIENCE * self.rows.lines.len();
        let most_attackers = if is_trapped { 2 } else { 1 };
        if attackers > most_attackers || !self.question.allows(square) {
            return;
        }
        if attackers != 1 {
            // The number of queens changes, so patience starts again.
            self.probes_since_gain = 0;
        }
        for owner in owners.into_iter().filter(|&owner| owner != NO_QUEEN) {
            self.lift(self.queen_in(owner.into()));
        }
        self.add(square);
    }

    fn queen_in(&self, row: usize) -> Square {
        Square::new(self.columns_by_row[row].into(), row)
    }

    fn add(&mut self, queen: Square) {
        self.owners.update(queen, |_| queen.row as u16);
        self.columns_by_row[queen.row] = queen.column as u16;
        self.rows.close(queen.row);
        self.columns.close(queen.column);
    }

    fn lift(&mut self, queen: Square) {
        self.owners.update(queen, |_| NO_QUEEN);
        self.rows.reopen(queen.row);
        self.columns.reopen(queen.column);
    }
}
