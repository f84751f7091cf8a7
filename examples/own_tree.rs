//! Trees of one's own. A *rule* is a function that names the choices of a board, and the same
//! hook serves for choosing a row, for inference and for breaking a symmetry.

use hsqueens::{Board, Branching, Error, Order, Square, Watch, Zipper};

/// The free squares of each empty row, from the top.
fn domains(board: &Board) -> Vec<Vec<Square>> {
    let rows = board.empty_rows().into_iter();
    rows.map(|row| board.free_squares_in_row(row)).collect()
}

/// Minimum remaining values: the row that has fewest.
fn tightest_row(board: &Board) -> Vec<Square> {
    let tightest = domains(board).into_iter().min_by_key(Vec::len);
    tightest.unwrap_or_default()
}

/// Arc consistency: the top row, once each square that would empty another row is struck.
fn consistent_top_row(board: &Board) -> Vec<Square> {
    let mut domains = domains(board);
    loop {
        let before = domains.clone();
        for (index, domain) in domains.iter_mut().enumerate() {
            for other in before[..index].iter().chain(&before[index + 1..]) {
                domain.retain(|square| other.iter().any(|&spared| !square.attacks(spared)));
            }
        }
        if domains == before {
            return domains.into_iter().next().unwrap_or_default();
        }
    }
}

/// Backtracking with the first queen kept to the left half, since the right is its mirror image.
fn left_half(board: &Board) -> Vec<Square> {
    let mut top_row = domains(board).into_iter().next().unwrap_or_default();
    if board.queens().is_empty() {
        top_row.truncate(board.size().div_ceil(2));
    }
    top_row
}

fn main() -> Result<(), Error> {
    compare(tightest_row, Branching::Mrv, 16, 16)?;
    compare(consistent_top_row, Branching::Mac, 16, 16)?;
    // No node has nine queens, so this walk goes through the whole tree.
    compare(left_half, Branching::Rows, 8, 9)
}

/// Prints the steps to so many `queens` under `rule`, and under a built-in `branching`.
fn compare(
    rule: fn(&Board) -> Vec<Square>,
    branching: Branching,
    size: usize,
    queens: usize,
) -> Result<(), Error> {
    let (root, watch) = (
        Zipper::new(Board::new(size)?, Order::Plain),
        Watch::default(),
    );
    let mine = root.clone().with_rule(rule).cost(queens, &watch)?.steps;
    let theirs = root.with_branching(branching).cost(queens, &watch)?.steps;
    println!("size {size}, cost {queens}: mine {mine}, {branching} {theirs}");
    Ok(())
}
