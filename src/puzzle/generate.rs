//! Sets a puzzle by lifting queens from a random solution, for as long as it stays the
//! only one, or the rules of a grade still find it.
//!
//! One pass is enough. A queen that was needed stays needed as others go, since fewer
//! queens only ever have more completions, and give the rules less to go on.

use std::collections::HashSet;

use super::grade::Grade;
use super::grading::{self, rules_solve};
use super::random::complete;
use crate::dice::Dice;
use crate::limits::MAX_PUZZLE_SIZE;
use crate::search::Question;
use crate::search::meter::Meter;
use crate::{Board, Error, Square, Watch};

/// From size 6 up, about one try in three needs the grade that it was made for. So if
/// this many fail, the board is too small to have that grade.
const TRIES: usize = 300;

/// A position that has exactly one completion, and would have more without any one
/// of its queens. `None` on sizes 2 and 3, which have no solution.
///
/// ```
/// use hsqueens::{Watch, puzzle, search::Counter};
///
/// let watch = Watch::default();
/// let position = puzzle::generate(12, 7, &watch)?.unwrap();
/// assert_eq!(Counter::new().count(&position, &watch)?, 1);
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// [`Error::TooLarge`] above size 32, [`Error::Size`] for 0, [`Error::Cancelled`] or
/// [`Error::TimedOut`].
pub fn generate(size: usize, seed: u64, watch: &Watch) -> Result<Option<Board>, Error> {
    let mut dice = Dice::new(seed);
    let Some(solution) = complete(&empty_board(size)?, &mut dice, watch)? else {
        return Ok(None);
    };
    let meter = Meter::new(watch);
    // A second completion must avoid the lifted queen, or it would have been one before.
    let is_unique = |rest: &Board, lifted| {
        let second = Question {
            struck: &HashSet::from([lifted]),
            ..Question::completing(rest)
        };
        Ok(second.ask(&[], &meter)?.is_none())
    };
    lift_queens(solution, &mut dice, is_unique).map(Some)
}

/// A position that the rules of `grade` solve and the earlier ones do not, and that they
/// would not solve without any one of its queens. So it has exactly one completion.
///
/// Every grade exists from size 6 up. `None` for one that a smaller board lacks.
///
/// ```
/// use hsqueens::Watch;
/// use hsqueens::puzzle::{self, Grade};
///
/// let watch = Watch::default();
/// let position = puzzle::generate_graded(8, 7, Grade::Medium, &watch)?.unwrap();
/// assert_eq!(puzzle::grade(&position, &watch)?, Some(Grade::Medium));
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// Those of [`generate`].
pub fn generate_graded(
    size: usize,
    seed: u64,
    grade: Grade,
    watch: &Watch,
) -> Result<Option<Board>, Error> {
    let empty = empty_board(size)?;
    let mut dice = Dice::new(seed);
    for _ in 0..TRIES {
        let Some(solution) = complete(&empty, &mut dice, watch)? else {
            break;
        };
        let puzzle = lift_queens(solution, &mut dice, |rest, _| {
            watch.check()?;
            Ok(rules_solve(grade, rest))
        })?;
        if grading::grade(&puzzle, watch)? == Some(grade) {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

fn empty_board(size: usize) -> Result<Board, Error> {
    if size > MAX_PUZZLE_SIZE {
        let limit = MAX_PUZZLE_SIZE;
        return Err(Error::TooLarge { size, limit });
    }
    Board::new(size)
}

/// Lifts each queen in random order, and puts it back unless the rest can do without it.
fn lift_queens(
    mut board: Board,
    dice: &mut Dice,
    can_do_without: impl Fn(&Board, Square) -> Result<bool, Error>,
) -> Result<Board, Error> {
    for queen in dice.shuffled(board.queens().to_vec()) {
        board.remove(queen)?;
        if !can_do_without(&board, queen)? {
            board.push(queen);
        }
    }
    Ok(board)
}
