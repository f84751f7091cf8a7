//! Counts, by every kernel and every method.

use hsqueens::search::{self, Counter, Kernel, Shard};
use hsqueens::{Board, Error, Watch};
use proptest::prelude::*;

use crate::data;
use crate::model::{Model, classes};
use crate::positions::{lifted, scattered, seeded, symmetric};

/// The count and the count of classes.
fn counts(counter: Counter, board: &Board) -> [u128; 2] {
    let watch = Watch::default();
    [
        counter.count(board, &watch),
        counter.count_unique(board, &watch),
    ]
    .map(Result::unwrap)
}

fn sum_of_shards(parts: usize, board: &Board) -> [u128; 2] {
    let kernels: Vec<Kernel> = Kernel::available().collect();
    (1..=parts).fold([0, 0], |sums, part| {
        // As if each part ran on another machine.
        let counter = Counter::new().shard(Shard::new(part, parts).unwrap());
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(1 + part % 2)
            .build()
            .unwrap();
        let counts = pool.install(|| counts(counter.kernel(kernels[part % kernels.len()]), board));
        [sums[0] + counts[0], sums[1] + counts[1]]
    })
}

/// From 11 empty rows the counter joins halves, so both sides of that are covered.
fn any_position() -> impl Strategy<Value = Model> {
    prop_oneof![
        scattered(1..=10, 0..=10),
        scattered(12..=16, 11..=12),
        symmetric(4..=13),
        lifted(20..=70, 6..=13),
    ]
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn every_count_is_the_naive_one(model in any_position(), parts in 2..6usize) {
        let (board, completions) = (model.board(), model.completions());
        let expected = [completions.len(), classes(model.size, &completions)].map(|n| n as u128);
        for kernel in Kernel::available() {
            prop_assert_eq!(counts(Counter::new().kernel(kernel), &board), expected, "{}", kernel);
        }
        prop_assert_eq!(sum_of_shards(parts, &board), expected);

        let through = model.free().into_iter().map(|square| {
            let holding = completions.iter().filter(|columns| columns[square.row - 1] == square.column);
            (square, holding.count() as u128)
        });
        prop_assert_eq!(search::count_by_square(&board, &Watch::default())?, through.collect());
    }
}

#[test]
fn empty_boards_match_the_oeis() {
    for [size, all, unique] in data::table("oeis.tsv").into_iter().take(13) {
        let board = Board::new(size.parse().unwrap()).unwrap();
        let expected = [all, unique].map(|count| count.parse().unwrap());
        for kernel in Kernel::available() {
            assert_eq!(
                counts(Counter::new().kernel(kernel), &board),
                expected,
                "{size} {kernel}"
            );
        }
        assert_eq!(sum_of_shards(7, &board), expected, "{size}");
        let by_square = search::count_by_square(&board, &Watch::default()).unwrap();
        assert_eq!(
            by_square.values().sum::<u128>(),
            expected[0] * board.size() as u128
        );
    }
}

#[test]
fn the_known_completions_hold() {
    for [size, count, queens] in data::table("completions.tsv") {
        let board = Board::with_queens(size.parse().unwrap(), data::squares(&queens)).unwrap();
        assert_eq!(
            counts(Counter::new(), &board)[0].to_string(),
            count,
            "{queens}"
        );
    }
}

#[test]
fn shards_share_the_completions_about_equally() {
    for (size, fair) in [(10, 0.15..0.35), (14, 0.2..0.3)] {
        let board = Board::new(size).unwrap();
        let whole = counts(Counter::new(), &board)[0] as f64;
        for part in 1..=4 {
            let counter = Counter::new().shard(Shard::new(part, 4).unwrap());
            let share = counts(counter, &board)[0] as f64 / whole;
            assert!(fair.contains(&share), "{share}");
        }
    }
}

#[test]
fn limits_are_refused() {
    let (board, watch) = (Board::new(33).unwrap(), Watch::default());
    let refusals = [
        Counter::new().count(&board, &watch).err(),
        Counter::new().count_unique(&board, &watch).err(),
        search::count_by_square(&board, &watch).err(),
        search::solutions(&board, &watch).err(),
    ];
    assert!(
        refusals
            .iter()
            .all(|error| matches!(error, Some(Error::TooManyEmptyRows { .. })))
    );
    assert!(matches!(
        search::blame(&board, &watch),
        Err(Error::TooLarge { .. })
    ));
    for (part, parts) in [(0, 1), (2, 1), (1, 0), (1, Shard::MAX_PARTS + 1)] {
        assert!(Shard::new(part, parts).is_err());
    }
}
