//! A nudge with its reason: what the [rules](super::rules) say, cut down to the steps
//! that matter.

use super::rules::{Deduction, Impasse, Position, RowOrColumn};
use super::{Grade, Nudge, nudge};
use crate::limits::MAX_PUZZLE_SIZE;
use crate::{Board, Error, Square, Watch};

/// A queen attacks at most three squares of another line. So if every line has more free
/// squares than this, none is brought down to one, and no rule applies.
const MOST_FREE_FOR_A_RULE: usize = 4;

/// What to do next, and why. See [`advise`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The rules give a queen.
    Place {
        /// Where it goes.
        square: Square,
        /// The line in which `square` is the only open one after the `closings`.
        line: RowOrColumn,
        /// Each is a [`Deduction::Close`] that the queen, or a later closing, rests on.
        closings: Vec<Deduction>,
    },
    /// The rules show that there is no completion.
    Up {
        /// The fewest to take back to have one again.
        queens: usize,
        /// Where the rules lead from the board as it is.
        impasse: Impasse,
    },
    /// The rules have nothing to say.
    Bare(Nudge),
}

/// Like [`nudge()`], but by the lowest rules that say anything, and with a short reason.
///
/// The rules are tried with up to 32 empty rows, which bounds their work on any board.
///
/// # Errors
/// [`Error::Cancelled`] or [`Error::TimedOut`].
pub fn advise(board: &Board, watch: &Watch) -> Result<Option<Advice>, Error> {
    let Some(nudge) = nudge(board, watch)? else {
        return Ok(None);
    };
    if board.empty_row_count() <= MAX_PUZZLE_SIZE {
        for &grade in Grade::ALL {
            watch.check()?;
            let advice = match nudge {
                Nudge::Place { free, .. } if free <= MOST_FREE_FOR_A_RULE => {
                    next_queen(&Position::new(board), grade)
                }
                Nudge::Up { queens } => impasse(&Position::new(board), grade)
                    .map(|impasse| Advice::Up { queens, impasse }),
                _ => None,
            };
            if advice.is_some() {
                return Ok(advice);
            }
        }
    }
    Ok(Some(Advice::Bare(nudge)))
}

/// A queen that rule 1 gives after some closings.
struct Forced {
    square: Square,
    line: RowOrColumn,
    closings: Vec<Deduction>,
}

/// Of the first queens that the rules give, the one with the shortest reason.
fn next_queen(start: &Position, grade: Grade) -> Option<Advice> {
    let trail = Trail::until(start, grade, |position| position.rule_1().next().is_some())?;
    let queens = trail.end.rule_1().map(|(square, line)| Forced {
        square,
        line,
        closings: trail.reason(start, |position| has_only(position, line, square)),
    });
    let Forced {
        square,
        line,
        closings,
    } = queens.min_by_key(|queen| length(&queen.closings))?;
    Some(Advice::Place {
        square,
        line,
        closings,
    })
}

/// Of the first lines that the rules leave with no open square, the one with the
/// shortest reason.
fn impasse(start: &Position, grade: Grade) -> Option<Impasse> {
    let trail = Trail::until(start, grade, |position| {
        position.blocked_lines().next().is_some()
    })?;
    let impasses = trail.end.blocked_lines().map(|line| Impasse {
        steps: trail.reason(start, |position| position.open_in(line).is_empty()),
        line,
    });
    impasses.min_by_key(|impasse| length(&impasse.steps))
}

/// The steps taken so far, each with the position in which it was taken.
struct Trail {
    taken: Vec<(Position, Deduction)>,
    end: Position,
}

impl Trail {
    fn new(start: &Position) -> Self {
        Self {
            taken: Vec::new(),
            end: start.clone(),
        }
    }

    fn take(&mut self, step: Deduction) {
        let before = self.end.clone();
        self.end.take(&step);
        self.taken.push((before, step));
    }

    /// Applies the rules until `is_reached`. `None` if they stop short of that.
    fn until(
        start: &Position,
        grade: Grade,
        is_reached: impl Fn(&Position) -> bool,
    ) -> Option<Self> {
        let mut trail = Self::new(start);
        while !is_reached(&trail.end) {
            let before = trail.end.clone();
            let steps = before.next_steps(grade);
            if steps.is_empty() {
                return None;
            }
            for step in steps {
                trail.take(shortened(step, &before));
            }
        }
        Some(trail)
    }

    /// The steps that `goal` rests on. From the last to the first, a step is left out
    /// if those kept after it still lead to the goal without it.
    fn needed_for(&self, goal: impl Fn(&Position) -> bool) -> Vec<Deduction> {
        let mut needed = Vec::new();
        for (before, step) in self.taken.iter().rev() {
            let end = follow(before.clone(), &needed);
            if !end.is_some_and(|end| goal(&end)) {
                needed.insert(0, step.clone());
            }
        }
        needed
    }

    /// The steps that `goal` rests on, told so that each is true after those before it. A
    /// closing was found beside others, and one of those may have closed a square that it forces.
    fn reason(&self, start: &Position, goal: impl Fn(&Position) -> bool) -> Vec<Deduction> {
        let mut retold = Self::new(start);
        for step in self.needed_for(&goal) {
            retold.take(shortened(step, &retold.end));
        }
        retold.needed_for(goal)
    }

    fn impasse(&self, line: RowOrColumn) -> Impasse {
        let steps = self.needed_for(|position| position.open_in(line).is_empty());
        Impasse { steps, line }
    }
}

/// A closing by rule 3 as it goes in `position`, without
/// the forced queens that play no part in its impasse.
fn shortened(step: Deduction, position: &Position) -> Deduction {
    let Deduction::Close(square, impasse) = step else {
        return step;
    };
    let mut trial = Trail::new(&position.with_queen(square));
    for forced in impasse.steps {
        if let Deduction::Place(_, line) = forced
            && trial.end.open_in(line).is_empty()
        {
            return Deduction::Close(square, trial.impasse(line));
        }
        trial.take(forced);
    }
    Deduction::Close(square, trial.impasse(impasse.line))
}

/// Where `steps` lead from `position`, or `None` if one of them does not hold there.
fn follow(mut position: Position, steps: &[Deduction]) -> Option<Position> {
    for step in steps {
        let holds = match step {
            Deduction::Place(square, line) => has_only(&position, *line, *square),
            Deduction::Close(square, impasse) => {
                let end = follow(position.with_queen(*square), &impasse.steps)?;
                end.open_in(impasse.line).is_empty()
            }
        };
        if !holds {
            return None;
        }
        position.take(step);
    }
    Some(position)
}

/// Whether `line` has no open square but `square`.
fn has_only(position: &Position, line: RowOrColumn, square: Square) -> bool {
    position.open_in(line).iter().all(|&open| open == square)
}

/// How many squares a reader has to look at.
fn length(steps: &[Deduction]) -> usize {
    let squares = |step: &Deduction| match step {
        Deduction::Place(..) => 1,
        Deduction::Close(_, impasse) => 1 + length(&impasse.steps),
    };
    steps.iter().map(squares).sum()
}
