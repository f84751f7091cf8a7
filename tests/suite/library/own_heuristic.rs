//! What a heuristic of one's own is told, and what becomes of one that is slow or that changes.

use std::cell::Cell;
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hsqueens::search::Effort;
use hsqueens::{
    Board, Branching, Cancel, Choice, DepthFirst, Error, Heuristic, Order, Visit, Watch, Zipper,
};
use proptest::prelude::*;

use crate::model::columns_by_row;
use crate::positions::{scattered, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_choice_tells_the_free_squares_of_its_row_and_column(model in scattered(1..=12, 1..=12)) {
        let free = model.free();
        let is_true = |choice: Choice| {
            let in_row = free.iter().filter(|square| square.same_row(choice.square));
            let in_column = free.iter().filter(|square| square.same_column(choice.square));
            assert_eq!(choice.free_in_row, in_row.count());
            assert_eq!(choice.free_in_column, in_column.count());
        };
        prop_assert_eq!(Zipper::with_heuristic(model.board(), is_true).choices().len(), free.len());
    }
}

/// The errors of each search that asks for keys. `prepare` is called before each.
fn errors(
    zipper: &Zipper<impl Heuristic + Clone>,
    watch: &Watch,
    prepare: impl Fn(),
) -> Vec<Option<Error>> {
    let size = zipper.board().size();
    let searches: [&dyn Fn() -> Option<Error>; 5] = [
        &|| zipper.clone().auto(size, Effort::Exact, watch).err(),
        &|| zipper.clone().auto(size - 1, Effort::Exact, watch).err(),
        &|| zipper.cost(size, watch).err(),
        &|| DepthFirst::new(zipper.clone()).run(100, watch).err(),
        &|| DepthFirst::new(zipper.clone()).finish(watch).err(),
    ];
    let run = |search: &dyn Fn() -> Option<Error>| {
        prepare();
        search()
    };
    searches.map(run).to_vec()
}

#[test]
fn a_stopped_search_asks_for_few_more_keys() {
    let is_stopped = Arc::new(AtomicBool::new(false));
    let watch = Watch::new(Cancel::from(is_stopped.clone()));
    let asked = Cell::new(0);
    let stops_at_once = |choice: Choice| {
        is_stopped.store(true, Relaxed);
        asked.set(asked.get() + 1);
        assert!(asked.get() <= 16);
        choice.choices_left
    };
    for &branching in Branching::ALL {
        let zipper = Zipper::with_heuristic(Board::new(20).unwrap(), stops_at_once);
        let errors = errors(&zipper.with_branching(branching), &watch, || {
            is_stopped.store(false, Relaxed);
            asked.set(0);
        });
        assert_eq!(errors, vec![Some(Error::Cancelled); 5]);
    }
}

#[test]
fn a_key_that_changes_with_each_call_is_an_error() {
    let calls = Cell::new(0u32);
    let unsteady = |_: Choice| calls.replace(calls.get() + 1).wrapping_mul(0x9E37_79B9);
    for &branching in Branching::ALL {
        let zipper = Zipper::with_heuristic(Board::new(8).unwrap(), unsteady);
        let errors = errors(&zipper.with_branching(branching), &Watch::default(), || {});
        assert_eq!(errors, vec![Some(Error::UnsteadyKey); 5]);
    }
}

#[test]
fn a_walk_finishes_in_the_order_that_its_nodes_had() {
    let sign = Cell::new(1);
    let key = |choice: Choice| sign.get() * choice.choices_left as isize;
    let mut walk = DepthFirst::new(Zipper::with_heuristic(Board::new(9).unwrap(), key));
    walk.run(50, &Watch::default()).unwrap();
    sign.set(-1);
    let mut stepping = walk.clone();
    let left = stepping.by_ref().count() as u128;
    assert_eq!(walk.finish(&Watch::default()), Ok(Some(left)));
    assert_eq!(walk.zipper().board(), stepping.zipper().board());
}

#[test]
fn a_key_that_learns_loses_no_solution_and_meets_none_twice() {
    for (size, solutions) in [(8, 92), (10, 724)] {
        for &branching in &Branching::ALL[1..] {
            let failures = vec![Cell::new(0u32); size + 1];
            let key = |choice: Choice| failures[choice.square.column].get();
            let root = Zipper::with_heuristic(Board::new(size).unwrap(), key);
            let mut walk = DepthFirst::new(root.with_branching(branching));
            let mut found = Vec::new();
            while let Some(visit) = walk.next() {
                if walk.zipper().board().is_full() {
                    found.push(columns_by_row(walk.zipper().board().queens()));
                    walk.skip_subtree();
                } else if walk.zipper().choices().len() == 0 {
                    failures[visit.queen.column].update(|count| count + 1);
                }
            }
            assert_eq!(found.len(), solutions, "{branching}");
            assert_eq!(found.iter().collect::<HashSet<_>>().len(), solutions);
        }
    }
}

/// The lists of a built-in order are made again if they are long, and those of a key are kept.
#[test]
fn long_lists_give_the_same_walk_whether_they_are_kept_or_not() {
    fn pairs(root: Zipper<impl Heuristic>) -> Vec<Visit> {
        let mut walk = DepthFirst::new(root);
        let mut visits = Vec::new();
        while let Some(visit) = walk.next() {
            visits.push(visit);
            if walk.forks().len() == 2 {
                walk.skip_subtree();
            }
        }
        visits
    }
    let board = Board::new(13).unwrap();
    let key = |choice: Choice| choice.choices_left;
    let made_again = pairs(Zipper::new(board.clone(), Order::Fewest));
    assert!(made_again.len() > 20_000);
    assert!(made_again == pairs(Zipper::with_heuristic(board, key)));
}
