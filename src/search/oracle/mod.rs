//! Answers one question: do so many more queens fit on this board?
//!
//! A yes comes with the queens, and a no is proved. Three methods race, taking
//! turns by work done and not by time, so the winner is the same on every run:
//! a random [`walk`], quick wherever there is room, a complete search
//! ([`branch`]), quick wherever there is little, and a [`relaxation`], for
//! boards on which the queens only just fail to fit.

mod branch;
mod prices;
mod race;
mod relaxation;
mod walk;

use std::collections::HashSet;

use self::branch::Brancher;
use self::prices::Prices;
use self::race::{Halt, Race};
use self::relaxation::Relaxation;
use self::walk::Walk;
use super::backtrack::MAX_LINES;
use super::cells::{Numbering, board_cell, board_families, free_squares};
use super::meter::{Meter, Stop};
use crate::{Board, Square};

/// The most free squares that the complete search will hold in memory.
const MAX_CELLS: usize = 1 << 18;

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    /// How many more queens.
    pub(super) need: usize,
    /// Free squares that they may not use.
    pub(super) struck: &'a HashSet<Square>,
}

impl Question<'_> {
    /// The queens, or `None` if they do not fit. `guess` is a placement that may nearly do.
    pub(super) fn ask(self, guess: &[Square], meter: &Meter) -> Result<Option<Vec<Square>>, Stop> {
        if self.need > self.board.empty_row_count() {
            return Ok(None);
        }
        meter.spend(8 * self.board.size())?;
        // On few rows the complete search nearly always wins.
        let handicap = if self.board.empty_row_count() <= MAX_LINES {
            8
        } else {
            1
        };
        let mut race = Race::new(Walk::new(self, guess), meter, handicap);
        match self.refute(&mut race) {
            Ok(()) | Err(Halt::Refuted) => Ok(None),
            Err(Halt::Found(queens)) => Ok(Some(queens)),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }

    fn allows(self, square: Square) -> bool {
        self.board.is_free(square) && !self.struck.contains(&square)
    }

    fn refute(self, race: &mut Race) -> Result<(), Halt> {
        let (size, rows) = (self.board.size(), self.board.empty_row_count());
        // The walk starts ahead by the work of one look at every square.
        race.walk(64 * rows + rows * rows / 8)?;
        let squares = free_squares(self.board);
        if squares.clone().nth(MAX_CELLS).is_none() {
            let allowed = squares.filter(|square| !self.struck.contains(square));
            let (numbering, mut cells) = Numbering::of(size, allowed);
            race.spend(16 * (rows * rows + size))?;
            race.enter(Relaxation::new(
                &cells,
                numbering.families.clone(),
                self.need,
            ));
            return Brancher::refute(race, numbering, &mut cells, self.need);
        }
        // Branching is hopeless on so many squares, but prices need no list of them.
        let cells = squares.map(|square| board_cell(size, square));
        let families = board_families(size);
        let mut prices = Prices::default();
        // A pass over them is long, so a cancelled one is cut short and not trusted.
        let watch = race.watch();
        let cells = cells.take_while(|_| !watch.is_cancelled());
        loop {
            prices.adjust(cells.clone(), &families, self.need);
            let verdict = prices.judge(cells.clone(), &families, self.need);
            race.spend(16 * rows * rows)?;
            if verdict.is_proof() {
                return Ok(());
            }
        }
    }
}
