//! Picks a completion at random.
//!
//! On a small board it is picked from the list of them all. Elsewhere the rows are
//! filled in random order, each on a random one of the squares that keep a completion,
//! so that every completion can come up. That is a [`Descent`], and if its questions
//! use up their budget, its last witness fills the remaining rows.

use crate::dice::Dice;
use crate::search::meter::{Meter, Stop};
use crate::search::{Descent, solutions, work};
use crate::{Board, Error, Square, Watch};

/// Up to this size there are at most a few hundred completions to list.
const LISTED_SIZE: usize = 10;

/// With up to this many empty rows, the questions are easy and have no budget.
const UNBUDGETED_ROWS: usize = 24;

/// The work that may go into the questions, once a completion is known.
const BUDGET: u64 = 50_000_000;

/// The squares that the first guess tries in a row before it leaves the row empty.
const TRIES_PER_ROW: usize = 32;

/// A completion of `board` picked by `seed`, or `None` if it has none. The queens
/// of `board` come first, and the others follow by column.
///
/// Every completion can come up, and up to size 10 with the same chance. Where more
/// than 24 rows are empty and completions are very hard to find, seeds may agree.
///
/// ```
/// use hsqueens::{Board, Square, Watch, puzzle};
///
/// let board = Board::with_queens(100, [Square::new(1, 1)])?;
/// let full = puzzle::random_completion(&board, 7, &Watch::default())?.unwrap();
/// assert!(full.is_full() && full.queens().starts_with(board.queens()));
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn random_completion(board: &Board, seed: u64, watch: &Watch) -> Result<Option<Board>, Error> {
    complete(board, &mut Dice::new(seed), watch)
}

pub(super) fn complete(
    board: &Board,
    dice: &mut Dice,
    watch: &Watch,
) -> Result<Option<Board>, Error> {
    let picked = if board.size() <= LISTED_SIZE {
        pick_from_list(board, dice, watch)?
    } else {
        draw_by_rows(board, dice, &Meter::new(watch))?
    };
    let Some(mut queens) = picked else {
        return Ok(None);
    };
    queens.retain(|&queen| board.is_free(queen));
    queens.sort_unstable();
    Board::with_queens(board.size(), [board.queens(), &queens].concat()).map(Some)
}

fn pick_from_list(
    board: &Board,
    dice: &mut Dice,
    watch: &Watch,
) -> Result<Option<Vec<Square>>, Error> {
    let all: Vec<_> = solutions(board, watch)?.collect::<Result<_, _>>()?;
    let squares = |columns: &Vec<usize>| {
        let queens = columns.iter().zip(1..);
        queens
            .map(|(&column, row)| Square { column, row })
            .collect()
    };
    Ok(all.get(dice.below(all.len())).map(squares))
}

fn draw_by_rows(
    board: &Board,
    dice: &mut Dice,
    meter: &Meter,
) -> Result<Option<Vec<Square>>, Stop> {
    let mut descent = Descent::new(board.clone(), board.size());
    descent.witness = scatter(board, dice);
    if !descent.find_witness(meter)? {
        return Ok(None);
    }
    if board.empty_row_count() > UNBUDGETED_ROWS {
        meter.set_budget(BUDGET);
    }
    for row in dice.shuffled(board.empty_rows()) {
        match draw(&mut descent, row, dice, meter) {
            Err(Stop::OutOfBudget) => break,
            drawn => drawn?,
        }
    }
    Ok(Some([descent.board.queens(), &descent.witness].concat()))
}

/// Queens dropped on random free squares. The oracle starts from them, so that even
/// the first witness is random where there is room.
fn scatter(board: &Board, dice: &mut Dice) -> Vec<Square> {
    let mut guess = board.clone();
    let mut columns = board.empty_columns();
    for row in dice.shuffled(board.empty_rows()) {
        let mut tries = (0..TRIES_PER_ROW).map(|_| dice.below(columns.len()));
        if let Some(index) = tries.find(|&index| guess.is_free(Square::new(columns[index], row))) {
            guess.push(Square::new(columns.swap_remove(index), row));
        }
    }
    guess.queens()[board.queens().len()..].to_vec()
}

/// Places a queen on a random one of the squares of `row` that keep a completion.
fn draw(descent: &mut Descent, row: usize, dice: &mut Dice, meter: &Meter) -> Result<(), Stop> {
    let board = &descent.board;
    meter.spend(work::SHUFFLE_SQUARE * board.size())?;
    let columns = dice.shuffled(board.empty_columns()).into_iter();
    let squares = columns.map(|column| Square { column, row });
    let free: Vec<Square> = squares.filter(|&square| board.is_free(square)).collect();
    descent.take_first(free.into_iter(), meter)?;
    Ok(())
}
