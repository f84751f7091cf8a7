//! `auto`, `next`, and the questions about completions.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use hsqueens::puzzle::{self, Nudge};
use hsqueens::search::{self, Counter, Effort};
use hsqueens::stepper::Stepper;
use hsqueens::{Board, Cancel, Error, Order, Square, Watch, Zipper};
use proptest::prelude::*;

use crate::data;
use crate::model::Model;
use crate::positions::{lifted, scattered, seeded};

fn auto(mut zipper: Zipper, target: usize) -> Option<(Zipper, bool)> {
    let before = zipper.clone();
    let found = zipper
        .auto(target, Effort::Budgeted, &Watch::default())
        .unwrap();
    assert!(found.is_some() || zipper == before);
    found.map(|found| (zipper, found.exact))
}

fn root(size: usize, order: Order) -> Zipper {
    Zipper::new(Board::new(size).unwrap(), order)
}

fn few_rows_empty() -> impl Strategy<Value = Model> {
    prop_oneof![
        scattered(1..=6, 0..=6),
        scattered(7..=16, 2..=6),
        lifted(7..=45, 2..=8)
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn auto_reaches_the_first_board_of_the_literal_tree(model in few_rows_empty(), short in 0..5usize) {
        let target = (model.size + 1).saturating_sub(short);
        let found = auto(model.zipper(), target).map(|(end, exact)| (end.board().queens().to_vec(), exact));
        prop_assert_eq!(found, model.boards(target, 1).pop().map(|path| (path, true)));
    }

    #[test]
    fn next_visits_each_board_once_in_the_order_first_reached(model in few_rows_empty(), short in 0..4usize) {
        const MOST: usize = 40;
        let target = model.size.saturating_sub(short);
        let first = auto(model.zipper(), target).map(|(zipper, _)| zipper);
        let next = |zipper: &Zipper| {
            let mut zipper = zipper.clone();
            zipper.next_board(model.queens.len(), &Watch::default()).unwrap().then_some(zipper)
        };
        let paths = std::iter::successors(first, next).map(|zipper| zipper.board().queens().to_vec());
        prop_assert_eq!(paths.take(MOST).collect::<Vec<_>>(), model.boards(target, MOST));
    }

    #[test]
    fn solutions_are_the_completions_in_ascending_order(model in few_rows_empty()) {
        let (board, watch) = (model.board(), Watch::default());
        let listed: Vec<_> = search::solutions(&board, &watch)?.collect::<Result<_, _>>()?;
        prop_assert_eq!(search::has_completion(&board, &watch)?, !listed.is_empty());
        prop_assert_eq!(listed, model.completions());
    }

    #[test]
    fn blame_drops_each_queen_that_is_not_needed(model in scattered(1..=9, 0..=7)) {
        prop_assert_eq!(search::blame(&model.board(), &Watch::default())?, model.blame());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The literal tree is out of reach here, but its rule is not: take the first choice that leads on.
    #[test]
    fn auto_passes_over_no_choice_that_has_a_completion(model in lifted(10..=24, 9..=11)) {
        let mut expected = model.clone();
        let completions = model.completions();
        while expected.queens.len() < model.size {
            let holds = |columns: &Vec<usize>, queen: &Square| columns[queen.row - 1] == queen.column;
            let leads_on = |child: &Model| completions.iter().any(|columns| child.queens.iter().all(|queen| holds(columns, queen)));
            expected = expected.choices().into_iter().map(|queen| expected.with(queen)).find(leads_on).unwrap();
        }
        prop_assert_eq!(auto(model.zipper(), model.size), Some((expected.zipper(), true)));
    }
}

#[test]
fn next_skips_old_boards_from_a_node_placed_by_hand() {
    let mut zipper = Zipper::new(
        Board::with_queens(8, data::squares("(2,3) (1,1) (3,5)")).unwrap(),
        Order::Plain,
    );
    assert_eq!(zipper.next_board(0, &Watch::default()), Ok(true));
    let model = Model {
        size: 8,
        order: Order::Plain,
        queens: Vec::new(),
    };
    let mut new_paths = model.boards(3, usize::MAX).into_iter();
    assert_eq!(
        Some(zipper.board().queens().to_vec()),
        new_paths.find(|path| path[0] == Square::new(2, 3))
    );
}

#[test]
fn the_known_first_boards_hold() {
    for [order, size, target, path] in data::table("first-boards.tsv") {
        let size = size.parse().unwrap();
        if size <= 24 {
            let found = auto(root(size, data::order(&order)), target.parse().unwrap());
            let expected = (path != "Nothing found").then(|| data::squares(&path));
            assert_eq!(
                found.map(|(end, _)| end.board().queens().to_vec()),
                expected,
                "{order} {size}"
            );
        }
    }
}

#[test]
fn past_its_budget_auto_gives_one_valid_board_on_every_run() {
    let mut start = root(1000, Order::Fewest);
    start.place(Square::new(7, 500)).unwrap();
    let (end, exact) = auto(start.clone(), 1000).unwrap();
    assert!(!exact && end.board().is_full());
    assert_eq!(end.board().queens()[0], Square::new(7, 500));
    let mut replayed = Model {
        size: 1000,
        order: Order::Fewest,
        queens: Vec::new(),
    };
    for &queen in end.board().queens() {
        assert!(replayed.is_free(queen));
        replayed.queens.push(queen);
    }
    assert_eq!(auto(start, 1000), Some((end, false)));
}

/// Even fractions of queens only reach 38.9, 62.2 and 98.7 here.
#[test]
fn a_near_miss_on_a_crowded_board_is_proved() {
    for (size, central, target) in [(40, 10, 39), (64, 16, 63), (100, 24, 99)] {
        let (crowded, _) = auto(root(size, Order::Fewest), central).unwrap();
        assert_eq!(auto(crowded, target), None);
    }
    let (crowded, _) = auto(root(40, Order::Fewest), 10).unwrap();
    assert!(auto(crowded, 38).is_some());
}

#[test]
fn a_small_target_on_a_large_board_stays_exact() {
    let mut expected = root(2000, Order::Fewest);
    (0..5).for_each(|_| expected.go(0).unwrap());
    assert_eq!(auto(root(2000, Order::Fewest), 5), Some((expected, true)));
    assert_eq!(auto(root(10_000, Order::Fewest), 10_001), None);
}

#[test]
fn solutions_with_many_empty_rows_start_with_the_row_by_row_answer() {
    let watch = Watch::default();
    for [size, _, columns] in data::table("stepper.tsv").into_iter().skip(14) {
        let board = Board::new(size.parse().unwrap()).unwrap();
        let first = search::solutions(&board, &watch)
            .unwrap()
            .next()
            .unwrap()
            .unwrap();
        let found: Vec<String> = first.iter().map(usize::to_string).collect();
        assert_eq!(found.join(" "), columns);
    }
}

#[test]
fn every_long_search_reports_progress_and_obeys_its_cancel() {
    let impatient = || {
        let cancel = Cancel::new();
        Watch::new(cancel.clone()).on_progress(move |progress| {
            if progress.work > 5_000_000 {
                cancel.cancel();
            }
        })
    };
    let mut zipper = root(500, Order::Fewest);
    assert_eq!(
        zipper.auto(500, Effort::Exact, &impatient()),
        Err(Error::Cancelled)
    );
    assert_eq!(zipper, root(500, Order::Fewest));
    let board = Board::new(30).unwrap();
    assert_eq!(
        Counter::new().count(&board, &impatient()),
        Err(Error::Cancelled)
    );
    assert_eq!(
        Counter::new().count_unique(&board, &impatient()),
        Err(Error::Cancelled)
    );
    assert_eq!(
        search::count_by_square(&board, &impatient()),
        Err(Error::Cancelled)
    );
    assert_eq!(
        search::solutions(&board, &impatient()).unwrap().last(),
        Some(Err(Error::Cancelled))
    );
}

#[test]
fn a_search_past_its_deadline_times_out_and_never_says_no() {
    let late = Watch::default().deadline(Instant::now());
    let (board, dead_end) = (Board::new(30).unwrap(), Board::new(3).unwrap());
    let mut zipper = root(500, Order::Fewest);
    let errors = [
        zipper.auto(500, Effort::Budgeted, &late).err(),
        search::has_completion(&board, &late).err(),
        search::has_completion(&dead_end, &late).err(),
        search::blame(&dead_end, &late).err(),
        search::solutions(&board, &late)
            .unwrap()
            .find_map(Result::err),
        search::count_by_square(&board, &late).err(),
        Counter::new().count(&board, &late).err(),
        Counter::new().count_unique(&board, &late).err(),
        Stepper::new(zipper.clone()).run(u64::MAX, &late).err(),
    ];
    assert_eq!(errors, [const { Some(Error::TimedOut) }; 9]);
    assert_eq!(zipper, root(500, Order::Fewest));
}

/// So many squares are free here that a pass over them is long, and can be stopped midway.
#[test]
fn a_stop_that_is_called_off_does_not_become_a_proof() {
    let mut board = Board::new(2000).unwrap();
    for column in 1..=620 {
        let mut squares = (1..=2000).map(|row| Square { column, row });
        board
            .place(squares.find(|&square| board.is_free(square)).unwrap())
            .unwrap();
    }
    let flag = Arc::new(AtomicBool::new(false));
    let cleared = Arc::clone(&flag);
    let watch = Watch::new(Cancel::from(Arc::clone(&flag)))
        .on_progress(move |_| cleared.store(false, Relaxed))
        .deadline(Instant::now() + Duration::from_secs(1));
    let search = thread::spawn(move || search::has_completion(&board, &watch));
    while !search.is_finished() {
        flag.store(true, Relaxed);
        thread::sleep(Duration::from_micros(100));
    }
    assert_ne!(search.join().unwrap(), Ok(false));
}

#[test]
fn a_deadline_stops_the_threads_of_a_count_that_has_begun() {
    let watch = Watch::default().deadline(Instant::now() + Duration::from_millis(50));
    let count = Counter::new().count(&Board::new(30).unwrap(), &watch);
    assert_eq!(count, Err(Error::TimedOut));
}

#[test]
fn the_stepper_reports_the_steps_that_it_has_taken() {
    let (cancel, reported) = (Cancel::new(), Arc::new(OnceLock::new()));
    let heard = Arc::clone(&reported);
    let watch = Watch::new(cancel.clone()).on_progress(move |progress| {
        if let Some(steps) = progress.steps {
            heard.set(steps).unwrap();
            cancel.cancel();
        }
    });
    let mut stopped = Stepper::new(root(40, Order::Fewest));
    let mut replayed = stopped.clone();
    assert_eq!(stopped.finish(&watch), Err(Error::Cancelled));
    replayed
        .run(*reported.get().unwrap(), &Watch::default())
        .unwrap();
    assert_eq!(stopped, replayed);
}

#[test]
fn crowded_positions_get_their_known_answers() {
    let rows = data::table::<4>("crowded.tsv").into_iter();
    for [size, order, line, known] in rows.filter(|[.., known]| known != "open") {
        let queens = line.trim_matches(|character: char| !character.is_ascii_digit());
        let start = root(size.parse().unwrap(), data::order(&order));
        let (crowded, _) = auto(start, queens.parse().unwrap()).unwrap();
        let answer = search::has_completion(crowded.board(), &Watch::default());
        assert_eq!(answer, Ok(known == "yes"), "{line} on {size}, {order}");
    }
}

/// Whether `board` has a completion. It fails if the oracle needs more than so many `millions`
/// of units of work, which are counted and so are the same on every run.
fn decide_within(millions: u64, board: &Board) -> Result<bool, Error> {
    search::has_completion(board, &work_limit(millions))
}

fn work_limit(millions: u64) -> Watch {
    let cancel = Cancel::new();
    Watch::new(cancel.clone()).on_progress(move |progress| {
        if progress.work > millions * 1_000_000 {
            cancel.cancel();
        }
    })
}

fn crowded(size: usize, order: Order, queens: usize) -> Board {
    let (zipper, _) = auto(root(size, order), queens).unwrap();
    zipper.board().clone()
}

// Each of the next tests holds a position that takes several times its limit without one part
// of the oracle. The figures are in docs/performance.md.

#[test]
fn local_search_fills_a_roomy_board() {
    assert_eq!(decide_within(5, &Board::new(300).unwrap()), Ok(true));
}

#[test]
fn the_beam_finds_a_rare_completion() {
    let mut stepper = Stepper::new(root(93, Order::Fewest));
    stepper.run(93, &Watch::default()).unwrap();
    let help = puzzle::nudge(stepper.zipper().board(), &work_limit(60));
    assert!(matches!(help, Ok(Some(Nudge::Up { queens: 22, .. }))));
}

/// This is the hardest question on the way to the first board of size 69 in `plain`.
#[test]
fn the_weighted_proof_refutes_what_the_other_does_not() {
    let rows = [
        1, 3, 5, 2, 4, 9, 11, 13, 15, 6, 8, 19, 7, 22, 10, 25, 27, 29, 31, 12, 14, 35, 37, 39, 41,
        43, 53, 55, 57, 54, 56,
    ];
    let queens = (1..).zip(rows).map(|(column, row)| Square { column, row });
    let board = Board::with_queens(69, queens).unwrap();
    assert_eq!(decide_within(1500, &board), Ok(false));
}

#[test]
fn the_quadrant_refutes_a_crowded_centre() {
    let board = crowded(36, Order::Fewest, 8);
    assert_eq!(decide_within(100, &board), Ok(false));
}

#[test]
fn pairs_of_diagonal_sets_refute_what_fractions_fit() {
    let board = crowded(34, Order::Plain, 11);
    assert_eq!(decide_within(5, &board), Ok(false));
}

#[test]
fn cuts_spare_the_pricing_of_most_pairs() {
    let board = crowded(50, Order::Original, 19);
    assert_eq!(decide_within(100, &board), Ok(false));
}

#[test]
fn rising_effort_leaves_a_bad_branch() {
    let board = crowded(80, Order::Plain, 28);
    assert_eq!(decide_within(100, &board), Ok(true));
}

/// All of these take long enough to be shared among threads.
#[test]
fn no_result_depends_on_the_number_of_threads() {
    let watch = Watch::default();
    let results = || {
        let inexact = auto(root(60, Order::Fewest), 60).unwrap();
        assert!(!inexact.1);
        let mut exact = root(44, Order::Plain);
        exact.auto(44, Effort::Exact, &watch).unwrap();
        let rare = crowded(64, Order::Plain, 21);
        let random = puzzle::random_completion(&rare, 7, &watch).unwrap();
        let nudge = puzzle::nudge(&rare, &watch).unwrap();
        (inexact, exact, random, nudge)
    };
    let [one, two, three] = [1, 2, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build().unwrap().install(results)
    });
    assert_eq!(one, two);
    assert_eq!(one, three);
}

/// The first of these has a question next to its answer that a short try does not settle.
#[test]
fn nudge_takes_back_the_fewest_queens_on_a_large_board() {
    let mut stepper = Stepper::new(root(100, Order::Plain));
    stepper.run(52, &Watch::default()).unwrap();
    let (central, _) = auto(root(89, Order::Fewest), 54).unwrap();
    for (zipper, expected) in [(stepper.zipper(), 17), (&central, 35)] {
        let help = puzzle::nudge(zipper.board(), &Watch::default()).unwrap();
        assert!(matches!(help, Some(Nudge::Up { queens, .. }) if queens == expected));
    }
}

#[test]
fn the_plain_order_reaches_the_lexicographically_first_solutions() {
    const SLOW_SIZES: [&str; 4] = ["42", "52", "58", "59"];
    let listed = data::table::<2>("lexicographic.tsv").into_iter();
    for [size, rows] in listed.filter(|[size, _]| !SLOW_SIZES.contains(&size.as_str())) {
        let size = size.parse().unwrap();
        let mut zipper = root(size, Order::Plain);
        zipper.auto(size, Effort::Exact, &Watch::default()).unwrap();
        let queens = zipper.board().queens().iter();
        let found: Vec<String> = queens.map(|queen| queen.row.to_string()).collect();
        assert_eq!(found.join(" "), rows);
    }
}

#[test]
fn auto_is_exact_at_size_34_in_every_order() {
    for order in [Order::Fewest, Order::Original, Order::Plain, Order::Most] {
        let (end, exact) = auto(root(34, order), 34).unwrap();
        assert!(exact && end.board().is_full(), "{order}");
    }
}
