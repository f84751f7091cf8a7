//! Whether a position has completions, which they are, and why there are none.

use super::backtrack::{Backtracker, Event, LineRule, MAX_LINES};
use super::cells::Numbering;
use super::kernel::Kernel;
use super::meter::{Budget, Meter};
use super::oracle::Question;
use super::work;
use crate::{Board, Error, Square, Watch};

/// The most empty rows for which completions are counted or listed.
pub const MAX_EMPTY_ROWS: usize = MAX_LINES;

/// The largest size for [`blame`], which may lift every queen.
const MAX_BLAME_SIZE: usize = MAX_EMPTY_ROWS;

/// With more empty rows than this, a dead end is worth asking the oracle about.
const BLIND_ROWS: usize = 14;

/// The backtracker works so long between reports.
const TURN: u64 = (work::NODE as u64) << 16;

/// Whether some full board holds every queen of `board`.
///
/// A hard position is shared among the threads of the current [`rayon`] pool.
///
/// # Errors
/// [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn has_completion(board: &Board, watch: &Watch) -> Result<bool, Error> {
    let meter = Meter::new(watch);
    let answer = Question::completing(board).ask(&[], &meter)?;
    meter.report()?;
    Ok(answer.is_some())
}

/// The queens to blame when `board` has no completion; `None` if it has one.
///
/// Each queen, newest first, is dropped if the rest still have no completion.
/// On sizes 2 and 3 that leaves none.
///
/// # Errors
/// [`Error::TooLarge`] above size 32, [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn blame(board: &Board, watch: &Watch) -> Result<Option<Vec<Square>>, Error> {
    if board.size() > MAX_BLAME_SIZE {
        return Err(Error::TooLarge {
            size: board.size(),
            limit: MAX_BLAME_SIZE,
        });
    }
    if has_completion(board, watch)? {
        return Ok(None);
    }
    let mut guilty = board.clone();
    for &queen in board.queens().iter().rev() {
        let mut rest = guilty.clone();
        rest.remove(queen)?;
        if !has_completion(&rest, watch)? {
            guilty = rest;
        }
    }
    Ok(Some(guilty.queens().to_vec()))
}

/// The completions of `board` in ascending order, each as the column of every row.
///
/// They are found as they are asked for, in constant memory.
///
/// ```
/// use hsqueens::{Board, Watch, search};
///
/// let watch = Watch::default();
/// let all: Result<Vec<_>, _> = search::solutions(&Board::new(4)?, &watch)?.collect();
/// assert_eq!(all?, [[2, 4, 1, 3], [3, 1, 4, 2]]);
/// # Ok::<(), hsqueens::Error>(())
/// ```
///
/// # Errors
/// [`Error::TooManyEmptyRows`]. If `watch` stops it, the iterator ends with that error.
pub fn solutions<'w>(
    board: &Board,
    watch: &'w Watch,
) -> Result<impl Iterator<Item = Result<Vec<usize>, Error>> + use<'w>, Error> {
    board.check_empty_rows(MAX_EMPTY_ROWS)?;
    let mut lister = Some(Lister {
        meter: Meter::new(watch),
        kernel: Kernel::default(),
        pending: vec![board.clone()],
        current: None,
    });
    Ok(std::iter::from_fn(move || {
        let next = lister.as_mut()?.next().transpose();
        if !matches!(next, Some(Ok(_))) {
            lister = None;
        }
        next
    }))
}

struct Lister<'w> {
    meter: Meter<'w>,
    kernel: Kernel,
    /// Positions still to list, the next one last.
    pending: Vec<Board>,
    current: Option<Enumeration>,
}

/// A position small enough to backtrack through blindly.
struct Enumeration {
    columns: Vec<usize>,
    numbering: Numbering,
    search: Backtracker,
}

impl Lister<'_> {
    fn next(&mut self) -> Result<Option<Vec<usize>>, Error> {
        loop {
            let Some(Enumeration {
                columns,
                numbering,
                search,
            }) = &mut self.current
            else {
                let Some(board) = self.pending.pop() else {
                    return Ok(None);
                };
                self.open(&board)?;
                continue;
            };
            let mut turn = Budget::new(TURN);
            let event = search.resume(self.kernel, &mut turn);
            self.meter.spend(turn.spent() as usize + columns.len())?;
            match event {
                Event::Found => {
                    for queen in search.placement().map(|cell| numbering.square(cell)) {
                        columns[queen.row - 1] = queen.column;
                    }
                    return Ok(Some(columns.clone()));
                }
                Event::Exhausted => self.current = None,
                Event::Paused => {}
            }
        }
    }

    fn open(&mut self, board: &Board) -> Result<(), Error> {
        if !has_completion(board, self.meter.watch())? {
            return Ok(());
        }
        let rows = board.empty_rows();
        if rows.len() > BLIND_ROWS {
            for square in board.free_squares_in_row(rows[0]).into_iter().rev() {
                let mut child = board.clone();
                child.push(square);
                self.pending.push(child);
            }
            return Ok(());
        }
        let mut columns = vec![0; board.size()];
        for queen in board.queens() {
            columns[queen.row - 1] = queen.column;
        }
        let (numbering, cells) = Numbering::of(board.size(), board.free_squares());
        let search = Backtracker::new(&cells, numbering.families, rows.len(), LineRule::TopRow);
        self.current = search.map(|search| Enumeration {
            columns,
            numbering,
            search,
        });
        Ok(())
    }
}
