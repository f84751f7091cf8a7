//! Every example of Set9b, and the method in the tree.

use hsqueens::stepper::{self, Step, Stepper};
use hsqueens::{Board, Error, Order, Square, Watch, Zipper};
use proptest::prelude::*;

use crate::data;
use crate::model::columns_by_row;
use crate::positions::{scattered, seeded};

type Pairs<'a> = &'a [(usize, usize)];

/// A square as Set9b writes it.
fn at((row, column): (usize, usize)) -> Square {
    Square { column, row }
}

/// A stack as Set9b writes it, top first.
fn stack(pairs: Pairs) -> Vec<Square> {
    pairs.iter().rev().copied().map(at).collect()
}

fn picture(rows: &str) -> String {
    rows.replace(' ', "\n") + "\n"
}

#[test]
fn exercise_1_next_row_and_column() {
    assert_eq!(
        [at((1, 1)).next_row(), at((4, 7)).next_row()],
        [at((2, 1)), at((5, 1))]
    );
    assert_eq!(
        [at((1, 1)).next_column(), at((4, 7)).next_column()],
        [at((1, 2)), at((4, 8))]
    );
}

#[test]
fn exercise_2_pretty_print() {
    let examples: [(usize, Pairs, &str); 7] = [
        (
            8,
            &[(1, 8), (2, 6), (3, 4), (5, 7)],
            ".......Q .....Q.. ...Q.... ........ ......Q. ........ ........ ........",
        ),
        (3, &[(1, 1), (2, 3), (3, 2)], "Q.. ..Q .Q."),
        (3, &[(2, 3), (1, 1), (3, 2)], "Q.. ..Q .Q."),
        (3, &[(1, 3), (2, 1), (3, 2)], "..Q Q.. .Q."),
        (4, &[(1, 1), (1, 4), (4, 1), (4, 4)], "Q..Q .... .... Q..Q"),
        (4, &[(4, 4), (1, 4), (1, 1), (4, 1)], "Q..Q .... .... Q..Q"),
        (
            7,
            &[(1, 1), (2, 3), (3, 5), (4, 7), (5, 2), (6, 4), (7, 6)],
            "Q...... ..Q.... ....Q.. ......Q .Q..... ...Q... .....Q.",
        ),
    ];
    for (size, queens, rows) in examples {
        assert_eq!(
            stepper::pretty_print(size, &stack(queens)),
            Ok(picture(rows))
        );
    }
}

#[test]
fn exercise_3_lines() {
    assert!(at((1, 1)).same_row(at((1, 1))));
    assert!(!at((1, 1)).same_row(at((2, 1))));
    assert!(at((1, 1)).same_row(at((1, 2))));
    assert!(at((1, 1)).same_column(at((4, 1))));
    assert!(!at((1, 1)).same_column(at((4, 2))));
    assert!(at((1, 1)).same_diagonal(at((2, 2))));
    assert!(!at((1, 1)).same_diagonal(at((1, 2))));
    assert!(!at((1, 1)).same_antidiagonal(at((1, 2))));
    assert!(at((2, 10)).same_antidiagonal(at((5, 7))));
    assert!(at((500, 5)).same_antidiagonal(at((5, 500))));
}

#[test]
fn exercise_4_danger() {
    let danger = |candidate, queens: Pairs| stepper::danger(at(candidate), &stack(queens));
    assert!(!danger((5, 2), &[]));
    assert!(danger((5, 2), &[(1, 2)]));
    assert!(danger((5, 2), &[(4, 3)]));
    assert!(danger((4, 5), &[(3, 4), (4, 6)]));
    assert!(!danger((5, 3), &[(3, 4), (4, 6)]));
    assert!(danger((5, 3), &[(3, 4), (4, 6), (7, 5), (6, 2), (8, 1)]));
}

#[test]
fn exercise_5_pretty_print_danger() {
    let examples: [(usize, Pairs, &str); 8] = [
        (3, &[], "... ... ..."),
        (4, &[(1, 2), (2, 4)], "#Q## ###Q .### .#.#"),
        (
            9,
            &[(5, 5)],
            "#...#...# .#..#..#. ..#.#.#.. ...###... ####Q#### ...###... ..#.#.#.. .#..#..#. #...#...#",
        ),
        // The pictures of exercises 4, 6 and 8.
        (
            8,
            &[(3, 4)],
            ".#.#.#.. ..###... ###Q#### ..###... .#.#.#.. #..#..#. ...#...# ...#....",
        ),
        (
            8,
            &[(3, 4), (4, 6)],
            ".###.#.. ..####.# ###Q#### #####Q## .#.####. #..#.### ..##.#.# .#.#.#..",
        ),
        (
            8,
            &[(3, 8), (4, 6), (7, 5), (6, 2), (8, 1)],
            "###.#### ##.##### #######Q #####Q## ######## #Q###### ####Q### Q#######",
        ),
        (4, &[(1, 1), (2, 3)], "Q### ##Q# #### #.##"),
        (4, &[(1, 1), (2, 4)], "Q### ###Q #.## ##.#"),
    ];
    for (size, queens, rows) in examples {
        assert_eq!(
            stepper::pretty_print_danger(size, &stack(queens)),
            Ok(picture(rows))
        );
    }
}

#[test]
fn exercise_6_fix_first() {
    let examples: [(usize, Pairs, Option<Pairs>); 11] = [
        (5, &[(1, 1)], Some(&[(1, 1)])),
        (5, &[(3, 4)], Some(&[(3, 4)])),
        (5, &[(1, 1), (1, 5)], None),
        (5, &[(1, 6)], None),
        (5, &[(1, 1), (3, 3)], Some(&[(1, 2), (3, 3)])),
        (5, &[(1, 3), (3, 3)], Some(&[(1, 4), (3, 3)])),
        (5, &[(2, 1), (3, 3)], Some(&[(2, 1), (3, 3)])),
        (8, &[(8, 1), (1, 1)], Some(&[(8, 2), (1, 1)])),
        (8, &[(4, 1), (3, 4), (4, 6)], None),
        (
            8,
            &[(6, 1), (3, 4), (4, 6)],
            Some(&[(6, 2), (3, 4), (4, 6)]),
        ),
        (8, &[(5, 1), (3, 8), (4, 6), (7, 5), (6, 2), (8, 1)], None),
    ];
    for (size, before, after) in examples {
        assert_eq!(
            stepper::fix_first(size, &stack(before)),
            after.map(stack),
            "{before:?}"
        );
    }
}

#[test]
fn exercise_7_continue_and_backtrack() {
    assert_eq!(
        stepper::advance(&stack(&[(1, 1)])),
        Some(stack(&[(2, 1), (1, 1)]))
    );
    assert_eq!(
        stepper::advance(&stack(&[(2, 3), (1, 1)])),
        Some(stack(&[(3, 1), (2, 3), (1, 1)]))
    );
    assert_eq!(
        stepper::backtrack(&stack(&[(8, 1), (7, 5), (6, 2), (4, 6), (3, 4)])),
        Some(stack(&[(7, 6), (6, 2), (4, 6), (3, 4)]))
    );
}

#[test]
fn exercise_8_step() {
    let on_four: &[Pairs] = &[
        &[(1, 1)],
        &[(2, 1), (1, 1)],
        &[(3, 1), (2, 3), (1, 1)],
        &[(2, 4), (1, 1)],
        &[(3, 1), (2, 4), (1, 1)],
    ];
    let on_eight: &[Pairs] = &[
        &[(4, 2), (3, 5), (2, 3), (1, 1)],
        &[(5, 1), (4, 2), (3, 5), (2, 3), (1, 1)],
        &[(6, 1), (5, 4), (4, 2), (3, 5), (2, 3), (1, 1)],
        &[(5, 5), (4, 2), (3, 5), (2, 3), (1, 1)],
    ];
    for (size, stacks) in [(4, on_four), (8, on_eight)] {
        for pair in stacks.windows(2) {
            assert_eq!(stepper::step(size, &stack(pair[0])), Some(stack(pair[1])));
        }
    }
}

#[test]
fn exercise_9_solve_and_the_known_numbers_of_steps() {
    let watch = Watch::default();
    for [size, steps, columns] in data::table("stepper.tsv") {
        let (size, steps) = (size.parse().unwrap(), steps.parse().unwrap());
        let solved = stepper::solve(size, &watch).unwrap();
        let numbers = |queens: &Vec<Square>| {
            columns_by_row(queens)
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(
            solved.as_ref().map_or("Nothing found".to_owned(), numbers),
            columns
        );

        let mut stepper = Stepper::new(Zipper::new(Board::new(size).unwrap(), Order::Fewest));
        assert_eq!(
            stepper.clone().finish(&watch),
            Ok(solved.as_ref().map(|_| steps))
        );
        assert_eq!(stepper.run(steps - 1, &watch), Ok(Some(steps - 1)));
        assert_eq!(stepper.step().unwrap().is_some(), solved.is_some());
        if let Some(queens) = solved {
            assert_eq!(stepper.zipper().board().queens(), queens);
            assert_eq!(stepper.step(), Err(Error::BoardFull));
        }
    }
}

#[test]
fn an_empty_stack_gives_none() {
    assert_eq!(stepper::finish(4, &[], &Watch::default()), Ok(None));
    for result in [
        stepper::fix_first(4, &[]),
        stepper::advance(&[]),
        stepper::backtrack(&[]),
        stepper::step(4, &[]),
    ] {
        assert_eq!(result, None);
    }
}

#[test]
fn on_an_empty_board_the_stepper_is_set9b_step_for_step() {
    let mut stepper = Stepper::new(Zipper::new(Board::new(8).unwrap(), Order::Plain));
    let mut stack = stack(&[(1, 1)]);
    while let Some(candidate) = stepper.candidate() {
        assert_eq!(
            [stepper.zipper().board().queens(), &[candidate]].concat(),
            stack
        );
        let next = stepper::step(8, &stack).unwrap();
        let placed = matches!(stepper.step(), Ok(Some(Step::Placed { .. })));
        assert_eq!(placed, next.len() > stack.len());
        stack = next;
    }
    assert_eq!(stack.len(), 9);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_stepper_keeps_given_queens_and_finds_the_least_completion(model in scattered(1..=10, 0..=9)) {
        let mut stepper = Stepper::new(model.zipper());
        let steps = stepper.clone().finish(&Watch::default())?;
        prop_assert_eq!(stepper.run(u64::MAX, &Watch::default())?, steps);
        let queens = stepper.zipper().board().queens();
        prop_assert!(queens.starts_with(&model.queens));
        prop_assert_eq!(steps.map(|_| columns_by_row(queens)), model.completions().into_iter().next());
    }

    #[test]
    fn finish_is_repeated_steps_on_any_stack(
        size in 1..7usize,
        pairs in prop::collection::vec((0..8usize, prop_oneof![9 => 0..8usize, 1 => Just(usize::MAX)]), 1..5),
    ) {
        let mut stacks = std::iter::successors(Some(stack(&pairs)), |stack| stepper::step(size, stack));
        let expected = stacks.find(|stack| stack.len() > size).map(|stack| stack[..size].to_vec());
        prop_assert_eq!(stepper::finish(size, &stack(&pairs), &Watch::default())?, expected);
        prop_assert_eq!(stepper::pretty_print_danger(size, &stack(&pairs))?.len(), size * (size + 1));
    }
}
