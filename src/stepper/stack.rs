//! Set9b's exercises, on stacks that need not be legal positions.

use crate::lines::{Lines, lines_crossing_board};
use crate::search::meter::Meter;
use crate::{Board, Drawing, Error, Square, Watch};

/// The board with `Q` for each of `queens` that is on it, and `.` elsewhere.
///
/// # Errors
/// [`Error::Size`].
#[doc(alias = "prettyPrint")]
pub fn pretty_print(size: usize, queens: &[Square]) -> Result<String, Error> {
    Ok(drawing(size, queens)?.to_string())
}

/// Like [`pretty_print`], with `#` on the squares in [`danger`].
///
/// # Errors
/// [`Error::Size`].
#[doc(alias = "prettyPrint2")]
pub fn pretty_print_danger(size: usize, queens: &[Square]) -> Result<String, Error> {
    Ok(drawing(size, queens)?.danger().to_string())
}

fn drawing(size: usize, queens: &[Square]) -> Result<Drawing, Error> {
    Board::check_size(size)?;
    Ok(Drawing::new(size, queens).queen('Q'))
}

/// Whether any of `queens` attacks `candidate`.
pub fn danger(candidate: Square, queens: &[Square]) -> bool {
    queens.iter().any(|queen| queen.attacks(candidate))
}

/// Slides the candidate right until it is safe. `None` if it runs off the
/// board, was not on it, or the stack is empty.
#[doc(alias = "fixFirst")]
pub fn fix_first(size: usize, stack: &[Square]) -> Option<Vec<Square>> {
    let (top, queens) = stack.split_last()?;
    let mut candidate = *top;
    // No slide along a row escapes a queen in that row.
    if !candidate.is_on_board(size) || queens.iter().any(|queen| queen.same_row(candidate)) {
        return None;
    }
    while danger(candidate, queens) {
        if candidate.column == size {
            return None;
        }
        candidate = candidate.next_column();
    }
    Some([queens, &[candidate]].concat())
}

/// Pushes a candidate at the start of the next row. `None` if the stack is empty.
///
/// Set9b calls this `continue`, which Rust reserves.
#[doc(alias = "continue")]
pub fn advance(stack: &[Square]) -> Option<Vec<Square>> {
    Some([stack, &[stack.last()?.next_row()]].concat())
}

/// Drops the candidate, and moves the queen under it one column right. `None`
/// if there is no such queen.
pub fn backtrack(stack: &[Square]) -> Option<Vec<Square>> {
    let [queens @ .., previous, _] = stack else {
        return None;
    };
    Some([queens, &[previous.next_column()]].concat())
}

/// One step: [`fix_first`] and [`advance`], or else [`backtrack`]. `None` when
/// the method has run out of options.
pub fn step(size: usize, stack: &[Square]) -> Option<Vec<Square>> {
    match fix_first(size, stack) {
        Some(fixed) => advance(&fixed),
        None => backtrack(stack),
    }
}

/// Takes [`step`]s until `size` queens lie under the candidate, and returns
/// them. It may backtrack through all of `stack`. `None` when the method runs
/// out of options.
///
/// # Errors
/// [`Error::Size`], [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn finish(size: usize, stack: &[Square], watch: &Watch) -> Result<Option<Vec<Square>>, Error> {
    Board::check_size(size)?;
    let mut queens = stack.to_vec();
    let Some(mut candidate) = queens.pop() else {
        return Ok(None);
    };
    // Size 28 takes six million steps, so `danger` is kept as a count per line.
    let mut attackers = Lines::new(size, 0isize);
    for &queen in &queens {
        count(&mut attackers, queen, 1);
    }
    let meter = Meter::new(watch);
    while queens.len() < size {
        meter.step(size)?;
        if let Some(safe) = attackers.first_safe_from(candidate) {
            attackers.update(safe, |count| count + 1);
            queens.push(safe);
            candidate = safe.next_row();
        } else if let Some(previous) = queens.pop() {
            count(&mut attackers, previous, -1);
            candidate = previous.next_column();
        } else {
            return Ok(None);
        }
    }
    queens.truncate(size);
    Ok(Some(queens))
}

fn count(attackers: &mut Lines<isize>, queen: Square, change: isize) {
    for line in lines_crossing_board(attackers.size(), queen) {
        attackers.values_mut()[line] += change;
    }
}

/// [`finish`] from the top left corner.
///
/// # Errors
/// [`Error::Size`], [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn solve(size: usize, watch: &Watch) -> Result<Option<Vec<Square>>, Error> {
    finish(size, &[Square::new(1, 1)], watch)
}
