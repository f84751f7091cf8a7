//! Choices and the zipper's laws.

use hsqueens::{Board, Cancel, Error, Line, Order, Square, Watch, Zipper};
use proptest::prelude::*;

use crate::positions::{ORDERS, scattered, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn choices_are_those_of_the_literal_tree(model in scattered(1..=14, 0..=14)) {
        let expected = model.choices();
        prop_assert_eq!(model.zipper().choices().len(), expected.len());
        prop_assert_eq!(model.zipper().choices().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn go_then_up_changes_nothing(model in scattered(1..=10, 1..=10), choice in 0..40usize) {
        let mut zipper = model.zipper();
        match model.choices().get(choice) {
            Some(&queen) => {
                zipper.go(choice)?;
                prop_assert_eq!(&zipper, &model.with(queen).zipper());
                zipper.up(1)?;
            }
            None => prop_assert!(zipper.go(choice).is_err()),
        }
        prop_assert_eq!(zipper, model.zipper());
    }

    #[test]
    fn up_past_the_root_changes_nothing(model in scattered(1..=10, 0..=10)) {
        let mut zipper = model.zipper();
        prop_assert!(zipper.up(model.queens.len() + 1).is_err());
        prop_assert_eq!(&zipper, &model.zipper());
        zipper.top();
        prop_assert_eq!(zipper, Zipper::new(Board::new(model.size)?, model.order));
    }

    #[test]
    fn remove_keeps_the_order_of_the_others(model in scattered(4..=10, 0..=3), which in 0..10usize) {
        let queen = model.queens[which % model.queens.len()];
        let mut zipper = model.zipper();
        zipper.remove(queen)?;
        prop_assert_eq!(&zipper, &model.without(queen).zipper());
        prop_assert!(zipper.remove(queen).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn long_lists_are_right_page_by_page_and_by_jumps(
        model in scattered(95..=115, 90..=120),
        jumps in prop::collection::vec(prop_oneof![0..3usize, 0..2000usize], 12),
    ) {
        let expected = model.choices();
        prop_assert_eq!(&model.zipper().choices().collect::<Vec<_>>(), &expected);
        let (mut ours, mut theirs) = (model.zipper().choices(), expected.into_iter());
        for jump in jumps {
            prop_assert_eq!((ours.nth(jump), ours.len()), (theirs.nth(jump), theirs.len()));
        }
    }
}

#[test]
fn the_largest_board_reaches_its_last_choice() {
    let mut zipper = Zipper::new(Board::new(10_000).unwrap(), Order::Plain);
    assert!(matches!(
        zipper.go(100_000_000),
        Err(Error::NoSuchChoice {
            choices: 100_000_000,
            ..
        })
    ));
    zipper.go(99_999_999).unwrap();
    assert_eq!(zipper.board().queens(), [Square::new(10_000, 10_000)]);
}

#[test]
fn a_jump_past_the_end_does_not_overflow() {
    for order in ORDERS {
        let mut choices = Zipper::new(Board::new(5).unwrap(), order).choices();
        choices.next();
        assert_eq!((choices.nth(usize::MAX), choices.len()), (None, 0));
    }
}

#[test]
fn a_refused_square_names_the_queen_and_the_line() {
    let centre = Square::new(3, 3);
    let mut board = Board::with_queens(5, [centre]).unwrap();
    for (column, row, shared) in [
        (5, 3, Line::Row),
        (3, 1, Line::Column),
        (5, 5, Line::Diagonal),
        (5, 1, Line::Antidiagonal),
    ] {
        let refusal = board.place(Square { column, row });
        assert!(
            matches!(refusal, Err(Error::Attacked { queen, line, .. }) if (queen, line) == (centre, shared))
        );
    }
    assert!(matches!(board.place(centre), Err(Error::Occupied { .. })));
    for outside in [0, 6, usize::MAX] {
        assert!(matches!(
            board.place(Square::new(outside, 2)),
            Err(Error::OffBoard { .. })
        ));
    }
    assert!(Board::new(0).is_err() && Board::new(10_001).is_err());
}

#[test]
fn squares_and_orders_are_read_as_they_print() {
    assert_eq!(
        Square::new(2, 15).to_string().parse(),
        Ok(Square::from((2, 15)))
    );
    for order in ORDERS {
        assert_eq!(order.to_string().to_uppercase().parse(), Ok(order));
    }
    for text in ["", "2,5", "(2,5,1)", "(-2,5)", "(2;5)", "least"] {
        assert!(text.parse::<Square>().is_err() && text.parse::<Order>().is_err());
    }
}

#[test]
fn a_board_is_checked_on_its_way_in_through_serde() {
    let json = r#"{"size":4,"queens":[{"column":2,"row":1},{"column":4,"row":2}]}"#;
    let board: Board = serde_json::from_str(json).unwrap();
    assert_eq!(board.queens(), [(2, 1), (4, 2)].map(Square::from));
    assert_eq!(serde_json::to_string(&board).unwrap(), json);
    for (good, bad, cause) in [
        (":4,\"q", ":0,\"q", "size"),
        (":4,\"r", ":3,\"r", "attacks"),
        (":4,\"r", ":5,\"r", "off the"),
    ] {
        let refusal = serde_json::from_str::<Board>(&json.replace(good, bad)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn a_long_jump_can_be_stopped() {
    let cancel = Cancel::new();
    cancel.cancel();
    let zipper = Zipper::new(Board::new(200).unwrap(), Order::Fewest);
    assert_eq!(
        zipper.choices().watched_nth(30_000, &Watch::new(cancel)),
        Err(Error::Cancelled)
    );
}
