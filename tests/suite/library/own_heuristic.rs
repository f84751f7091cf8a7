//! What a heuristic of one's own is told, and what becomes of one that is slow or unsteady.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hsqueens::search::Effort;
use hsqueens::{Board, Branching, Cancel, Choice, DepthFirst, Error, Heuristic, Watch, Zipper};
use proptest::prelude::*;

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
fn so_is_one_that_changes_in_the_middle_of_a_walk() {
    let sign = Cell::new(1);
    let key = |choice: Choice| sign.get() * choice.choices_left as isize;
    let mut walk = DepthFirst::new(Zipper::with_heuristic(Board::new(10).unwrap(), key));
    walk.run(50_000, &Watch::default()).unwrap();
    sign.set(-1);
    assert_eq!(walk.finish(&Watch::default()), Err(Error::UnsteadyKey));
    assert_eq!(walk.steps(), 50_000);
}
