//! The values of `cost` and `compare`. They are structs, since `json!` holds no `u128`.

use hsqueens::{Branching, Order};
use serde::{Serialize, Serializer};

use crate::cli::run::{Comparison, Costs, Spread};

/// An object whose fields keep this order.
struct Fields<Name, Value>(Vec<(Name, Value)>);

impl<Name: Serialize, Value: Serialize> Serialize for Fields<Name, Value> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

type Table = Fields<Branching, Fields<Order, u128>>;

#[derive(Serialize)]
struct CostValue {
    found: bool,
    steps: Fields<Order, u128>,
}

#[derive(Serialize)]
struct CompareValue {
    found: bool,
    runs: Option<u64>,
    steps: Table,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<Table>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<Table>,
}

pub fn cost(costs: &Costs) -> impl Serialize {
    CostValue {
        found: costs.found,
        steps: Fields(costs.steps.clone()),
    }
}

pub fn compare(comparison: &Comparison) -> impl Serialize {
    let table = |figure: fn(&Spread) -> u128| {
        let row = |(branching, cells): &(Branching, Vec<Spread>)| {
            let by_order = Order::ALL.iter().copied().zip(cells.iter().map(figure));
            (*branching, Fields(by_order.collect()))
        };
        Fields(comparison.rows.iter().map(row).collect())
    };
    CompareValue {
        found: comparison.found,
        runs: comparison.runs,
        steps: table(|spread| spread.median),
        min: comparison.runs.map(|_| table(|spread| spread.least)),
        max: comparison.runs.map(|_| table(|spread| spread.most)),
    }
}
