//! Every kind of tree, for the literal model and for the product.

use hsqueens::{Branching, Order, Shuffled, Square, Zipper};
use proptest::prelude::*;
use proptest::sample::select;

use crate::model::Model;

/// What shapes a tree, besides the order of a [`Model`].
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub branching: Branching,
    pub shuffle: Option<u64>,
}

pub fn kinds() -> impl Strategy<Value = Kind> {
    (select(Branching::ALL), any::<Option<u64>>())
        .prop_map(|(branching, shuffle)| Kind { branching, shuffle })
}

impl Kind {
    pub fn zipper(self, model: &Model) -> Zipper<Shuffled<Order>> {
        let sorting = Shuffled {
            heuristic: model.order,
            seed: self.shuffle,
        };
        Zipper::with_heuristic(model.board(), sorting).with_branching(self.branching)
    }

    /// The literal choices: branch, shuffle, sort. What a seed gives is the product's to say,
    /// so the shuffle alone is taken from it, as a rearrangement of the free squares.
    pub fn choices(self, model: &Model) -> Vec<Square> {
        let mut choices = model.branches(self.branching);
        if let Some(seed) = self.shuffle {
            let at_random =
                Zipper::with_heuristic(model.board(), Shuffled::new(Order::Plain, seed));
            let drawn: Vec<Square> = at_random.choices().collect();
            choices.sort_by_cached_key(|choice| {
                drawn.iter().position(|square| square == choice).unwrap()
            });
        }
        model.sorted(choices)
    }

    /// The nodes of the literal walk to `target` queens.
    pub fn walk(self, model: &Model, target: usize) -> Vec<Vec<Square>> {
        model.walk(target, &|node| self.choices(node))
    }

    /// The commands that ask for it.
    pub fn commands(self) -> String {
        let seed = self
            .shuffle
            .map_or("off".to_owned(), |seed| seed.to_string());
        format!("branch {}, shuffle {seed}", self.branching)
    }
}
