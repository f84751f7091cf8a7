//! The states that `undo` and `redo` move between.

use std::collections::VecDeque;

use super::abort::Abort;
use super::state::State;

/// Old states are forgotten past either limit, so that memory stays bounded.
/// The present counts as one, so `undo` goes back 1000 lines, on a board up to size 500.
const MAX_STATES: usize = 1001;
const MAX_SUM_OF_SIZES: usize = MAX_STATES * 500;

pub struct Timeline {
    states: VecDeque<State>,
    now: Moment,
    sum_of_sizes: usize,
    has_forgotten: bool,
}

/// A place on the timeline.
#[derive(Clone, Copy)]
pub struct Moment(usize);

impl Timeline {
    pub fn new(state: State) -> Self {
        Self {
            sum_of_sizes: state.board().size(),
            states: VecDeque::from([state]),
            now: Moment(0),
            has_forgotten: false,
        }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn at(&self, moment: Moment) -> &State {
        &self.states[moment.0]
    }

    pub fn before(&self, moment: Moment) -> Result<Moment, Abort> {
        if moment.0 > 0 {
            Ok(Moment(moment.0 - 1))
        } else if self.has_forgotten {
            Err(Abort::error(
                "there is nothing more to undo: older lines are forgotten",
            ))
        } else {
            Err(Abort::error("there is nothing to undo"))
        }
    }

    pub fn after(&self, moment: Moment) -> Result<Moment, Abort> {
        if moment.0 + 1 < self.states.len() {
            Ok(Moment(moment.0 + 1))
        } else {
            Err(Abort::error("there is nothing to redo"))
        }
    }

    pub fn go_to(&mut self, moment: Moment) {
        self.now = moment;
    }

    /// Makes `state` the present, in place of anything that could be redone.
    pub fn record(&mut self, state: State) {
        for undone in self.states.drain(self.now.0 + 1..) {
            self.sum_of_sizes -= undone.board().size();
        }
        self.sum_of_sizes += state.board().size();
        self.states.push_back(state);
        while self.states.len() > MAX_STATES || self.sum_of_sizes > MAX_SUM_OF_SIZES {
            self.sum_of_sizes -= self.states[0].board().size();
            self.states.pop_front();
            self.has_forgotten = true;
        }
        self.now = Moment(self.states.len() - 1);
    }
}

#[cfg(test)]
mod tests {
    use hsqueens::Board;

    use super::*;
    use crate::cli::run::Strategy;

    #[test]
    fn undo_goes_back_1000_lines_up_to_size_500_and_fewer_above() {
        for (size, expected) in [(8, 1000), (500, 1000), (501, 998), (10_000, 49)] {
            let state = State::new(Board::new(size).unwrap(), Strategy::default());
            let mut timeline = Timeline::new(state.clone());
            for _ in 0..1100 {
                timeline.record(state.clone());
            }
            let mut undos = 0;
            while let Ok(earlier) = timeline.before(timeline.now()) {
                timeline.go_to(earlier);
                undos += 1;
            }
            assert_eq!(undos, expected, "size {size}");
        }
    }
}
