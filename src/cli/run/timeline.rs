//! The states that `undo` and `redo` move between.

use std::collections::VecDeque;

use super::abort::Abort;
use super::state::State;

/// Old states are forgotten past either limit, so that memory stays bounded.
const MAX_UNDOS: usize = 1000;
const MAX_SUM_OF_SIZES: usize = 500_000;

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
        while self.states.len() > MAX_UNDOS + 1 || self.sum_of_sizes > MAX_SUM_OF_SIZES {
            self.sum_of_sizes -= self.states[0].board().size();
            self.states.pop_front();
            self.has_forgotten = true;
        }
        self.now = Moment(self.states.len() - 1);
    }
}
