//! The whole search as the textbooks give it: one short recursion, with a function for
//! each of its decisions. It takes the same steps as the library's walk.

use hsqueens::{Board, Branching, DepthFirst, Error, Order, Square, Zipper};

/// Fills `board` and returns true, or else leaves it as it was. Each queen placed is a step.
fn backtrack(board: &mut Board, steps: &mut usize) -> Result<bool, Error> {
    let Some(row) = select_row(board) else {
        return Ok(true);
    };
    for square in order_squares(board, row) {
        board.place(square)?;
        *steps += 1;
        if infer(board) && backtrack(board, steps)? {
            return Ok(true);
        }
        board.pop();
    }
    Ok(false)
}

/// Which variable comes next: the topmost empty row.
fn select_row(board: &Board) -> Option<usize> {
    board.empty_rows().first().copied()
}

/// In which order its values are tried: from the left.
fn order_squares(board: &Board, row: usize) -> Vec<Square> {
    board.free_squares_in_row(row)
}

/// Whether to go on, by forward checking: every empty row must still have a free square.
fn infer(board: &Board) -> bool {
    let has_room = |row| !board.free_squares_in_row(row).is_empty();
    board.empty_rows().into_iter().all(has_room)
}

fn main() -> Result<(), Error> {
    let mut board = Board::new(8)?;
    let root = Zipper::new(board.clone(), Order::Plain);
    let walk = DepthFirst::new(root.with_branching(Branching::Forward));

    let mut steps = 0;
    backtrack(&mut board, &mut steps)?;
    println!("{steps} steps, and `branch forward` takes {}", walk.count());
    Ok(())
}
