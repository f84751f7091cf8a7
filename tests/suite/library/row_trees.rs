//! Branchings and shuffling.

use std::collections::HashMap;

use hsqueens::search::{Cost, Effort};
use hsqueens::{Board, Branching, DepthFirst, Error, Order, Shuffled, Square, Watch, Zipper};
use proptest::prelude::*;

use crate::data;
use crate::positions::{lifted, scattered, seeded};
use crate::trees::kinds;

fn root(size: usize, branching: Branching, order: Order) -> Zipper {
    Zipper::new(Board::new(size).unwrap(), order).with_branching(branching)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn choices_are_those_of_the_literal_tree(model in scattered(1..=14, 0..=14), kind in kinds()) {
        let choices: Vec<Square> = kind.zipper(&model).choices().collect();
        prop_assert_eq!(choices, kind.choices(&model));
    }

    #[test]
    fn mac_strikes_what_arc_consistency_does_until_a_row_runs_out(model in scattered(1..=14, 0..=9)) {
        let struck = model.zipper().with_branching(Branching::Mac).struck();
        let mut left = model.free();
        left.retain(|square| !struck.contains(square));
        prop_assert_eq!(left.len() + struck.len(), model.free().len());
        let has_run_out = |&row: &usize| left.iter().all(|square| square.row != row);
        if model.empty_rows().iter().any(has_run_out) {
            left.clear();
        }
        prop_assert_eq!(left, model.arc_consistent());
        prop_assert_eq!(model.zipper().with_branching(Branching::Forward).struck(), []);
    }

    #[test]
    fn next_meets_each_board_once_in_the_literal_order(model in scattered(1..=9, 0..=6), kind in kinds(), short_by in 0..3usize) {
        let (target, watch) = (model.size.saturating_sub(short_by), Watch::default());
        let mut zipper = kind.zipper(&model);
        let mut met = Vec::new();
        let mut has_more = zipper.auto(target, Effort::Exact, &watch)?.is_some();
        while has_more && met.len() < 30 {
            met.push(zipper.board().queens().to_vec());
            has_more = zipper.next_board(model.queens.len(), &watch)?;
        }
        prop_assert_eq!(met, model.boards_by(target, 30, &|node| kind.choices(node)));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// These subtrees are large enough to be shared among threads.
    #[test]
    fn a_larger_walk_has_its_cost(model in prop_oneof![scattered(11..=13, 11..=13), lifted(20..=40, 15..=19)], kind in kinds()) {
        prop_assume!(kind.branching != Branching::Squares);
        let mut walk = DepthFirst::new(kind.zipper(&model));
        let steps = walk.by_ref().count() as u128;
        prop_assert_eq!(kind.zipper(&model).cost(model.size, &Watch::default())?.steps, steps);
    }
}

#[test]
fn the_known_walks_have_their_costs_and_paths() {
    let watch = Watch::default();
    let known = ["row-trees.tsv", "mac.tsv"].map(data::table).concat();
    for [size, queens, target, branching, order, steps, path] in known {
        let board = Board::with_queens(size.parse().unwrap(), data::squares(&queens)).unwrap();
        let mut zipper =
            Zipper::new(board, data::order(&order)).with_branching(branching.parse().unwrap());
        let target = target.parse().unwrap();
        let cost = zipper.cost(target, &watch).unwrap();
        assert_eq!(cost.steps.to_string(), steps, "{zipper:?}");
        let found = zipper.auto(target, Effort::Budgeted, &watch).unwrap();
        assert_eq!(found.is_some(), cost.found);
        if cost.found {
            assert_eq!(zipper.board().queens(), data::squares(&path));
        } else {
            assert_eq!(path, "Nothing found");
        }
    }
}

#[test]
fn mrv_fills_size_100_in_185_steps_and_auto_agrees() {
    let mut zipper = root(100, Branching::Mrv, Order::Plain);
    let mut walk = DepthFirst::new(zipper.clone());
    assert_eq!(walk.by_ref().count(), 185);
    zipper.auto(100, Effort::Exact, &Watch::default()).unwrap();
    assert_eq!(&zipper, walk.zipper());
}

#[test]
fn an_inexact_auto_still_goes_down_by_choices() {
    for &branching in Branching::ALL {
        let mut zipper = root(300, branching, Order::Fewest);
        let mut retraced = zipper.clone();
        zipper
            .auto(300, Effort::Budgeted, &Watch::default())
            .unwrap()
            .unwrap();
        assert!(zipper.board().is_full());
        for &queen in zipper.board().queens() {
            assert!(
                retraced.choices().any(|choice| choice == queen),
                "{branching}"
            );
            retraced.place(queen).unwrap();
        }
    }
}

#[test]
fn the_cost_of_a_row_tree_takes_32_empty_rows() {
    let cost = |size| root(size, Branching::Mrv, Order::Plain).cost(size, &Watch::default());
    let walked = DepthFirst::new(root(32, Branching::Mrv, Order::Plain)).count();
    assert_eq!(cost(32).unwrap().steps, walked as u128);
    assert!(matches!(
        cost(33),
        Err(Error::TooManyEmptyRows { limit: 32, .. })
    ));
}

#[test]
fn each_arrangement_of_a_row_is_as_likely_as_another() {
    let mut counts: HashMap<Vec<Square>, u32> = HashMap::new();
    for seed in 0..24_000 {
        let zipper =
            Zipper::with_heuristic(Board::new(4).unwrap(), Shuffled::new(Order::Plain, seed));
        *counts
            .entry(zipper.with_branching(Branching::Rows).choices().collect())
            .or_default() += 1;
    }
    // A fair count is 1000, give or take 31.
    assert_eq!(counts.len(), 24);
    assert!(
        counts.values().all(|count| (860..1140).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn each_node_has_a_shuffle_of_its_own() {
    let far_corner = |queen| {
        let board = Board::with_queens(12, [queen]).unwrap();
        let choices = Zipper::with_heuristic(board, Shuffled::new(Order::Plain, 1)).choices();
        let in_corner =
            choices.filter(|square| square.column > 9 && square.row < 4 && square.row > 1);
        in_corner.collect::<Vec<Square>>()
    };
    let lists = [Square::new(1, 1), Square::new(2, 1)].map(far_corner);
    assert_eq!(lists.each_ref().map(Vec::len), [6, 6]);
    assert_ne!(lists[0], lists[1]);
}

#[test]
fn settings_and_costs_are_text_and_data() {
    for &branching in Branching::ALL {
        assert_eq!(branching.to_string().to_uppercase().parse(), Ok(branching));
        let json = serde_json::to_string(&branching).unwrap();
        assert_eq!(json, format!("\"{branching}\""));
        assert_eq!(serde_json::from_str(&json).ok(), Some(branching));
    }
    assert_eq!(serde_json::from_str("\"most\"").ok(), Some(Order::Most));
    assert!("columns".parse::<Branching>().is_err());

    let cost = root(8, Branching::Rows, Order::Plain)
        .cost(8, &Watch::default())
        .unwrap();
    let json = r#"{"steps":113,"found":true}"#;
    assert_eq!(serde_json::to_string(&cost).unwrap(), json);
    assert_eq!(serde_json::from_str::<Cost>(json).unwrap(), cost);

    let square = Square::new(2, 5);
    assert_eq!(format!("{square:>7}|{square:7}|"), "  (2,5)|(2,5)  |");
}
