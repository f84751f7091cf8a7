//! `cost` and `compare`: the steps of the walk under other strategies than the one in force.

use hsqueens::search::{self, Cost};
use hsqueens::{Board, Branching, Error, Order, Watch};

use super::abort::Abort;
use super::state::State;
use super::strategy::{LARGEST_SHUFFLED, Strategy, too_large_to_shuffle};

/// The walks that seek a node with so many `queens`.
pub struct Costs {
    pub queens: usize,
    pub found: bool,
    pub steps: Vec<(Order, u128)>,
}

/// The walks to a full board, in each branching and order.
pub struct Comparison {
    pub found: bool,
    /// How many shuffles each figure is taken over, if they were asked for.
    pub runs: Option<u64>,
    /// For each branching, the steps in each of [`Order::ALL`].
    pub rows: Vec<(Branching, Vec<Spread>)>,
}

/// The steps of several walks.
#[derive(Clone, Copy)]
pub struct Spread {
    pub least: u128,
    /// Of two middle ones, the lower.
    pub median: u128,
    pub most: u128,
}

impl Spread {
    fn of(mut steps: Vec<u128>) -> Self {
        steps.sort_unstable();
        Self {
            least: steps[0],
            median: steps[(steps.len() - 1) / 2],
            most: steps[steps.len() - 1],
        }
    }
}

pub fn cost(state: &State, queens: usize, watch: &Watch) -> Result<Costs, Error> {
    let trials = in_each_order(state.strategy());
    let costs = run(&trials, state.board(), queens, watch)?;
    let steps = costs.iter().map(|cost| cost.steps);
    Ok(Costs {
        queens,
        found: costs.iter().all(|cost| cost.found),
        steps: Order::ALL.iter().copied().zip(steps).collect(),
    })
}

pub fn compare(state: &State, runs: Option<u64>, watch: &Watch) -> Result<Comparison, Abort> {
    let board = state.board();
    if runs.is_some() && board.size() > LARGEST_SHUFFLED {
        return Err(too_large_to_shuffle(board.size(), "leave RUNS out"));
    }
    let shuffles = match runs {
        Some(runs) => (1..=runs).map(Some).collect(),
        None => vec![state.strategy().shuffle],
    };
    let mut trials = Vec::new();
    for shuffle in shuffles {
        for &branching in Branching::ALL {
            let strategy = Strategy {
                branching,
                shuffle,
                ..state.strategy()
            };
            trials.extend(in_each_order(strategy));
        }
    }
    let costs = run(&trials, board, board.size(), watch)?;

    let spread = |branching, order| {
        let results = trials.iter().zip(&costs);
        let in_cell = results
            .filter(|(strategy, _)| strategy.branching == branching && strategy.order == order);
        Spread::of(in_cell.map(|(_, cost)| cost.steps).collect())
    };
    let row = |&branching| {
        let cells = Order::ALL.iter().map(|&order| spread(branching, order));
        (branching, cells.collect())
    };
    Ok(Comparison {
        found: costs.iter().all(|cost| cost.found),
        runs,
        rows: Branching::ALL.iter().map(row).collect(),
    })
}

fn in_each_order(strategy: Strategy) -> Vec<Strategy> {
    Order::ALL
        .iter()
        .map(|&order| Strategy { order, ..strategy })
        .collect()
}

fn run(
    trials: &[Strategy],
    board: &Board,
    queens: usize,
    watch: &Watch,
) -> Result<Vec<Cost>, Error> {
    let starts: Vec<_> = trials
        .iter()
        .map(|strategy| strategy.zipper(board.clone()))
        .collect();
    search::costs_from(&starts, queens, watch)
}
