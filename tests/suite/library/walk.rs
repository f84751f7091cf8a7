//! The depth-first walk, in every kind of tree.

use hsqueens::search::Effort;
use hsqueens::{Choice, DepthFirst, Heuristic, Square, Watch, Zipper};
use proptest::prelude::*;

use crate::model::{Model, lottery};
use crate::positions::{scattered, seeded};
use crate::trees::kinds;

/// The walk and `auto` against the literal walk, whose order is given by `choices`.
pub fn agree(
    model: &Model,
    start: &Zipper<impl Heuristic + Clone>,
    choices: impl Fn(&Model) -> Vec<Square>,
) -> Result<(), TestCaseError> {
    let nodes = model.walk(model.size, &choices);
    let (mut walk, mut retraced) = (DepthFirst::new(start.clone()), start.clone());
    for (steps, node) in (1..).zip(&nodes) {
        let visit = walk.next().unwrap();
        retraced.up(visit.climbed)?;
        retraced.place(visit.queen)?;
        prop_assert_eq!(
            (walk.zipper().board().queens(), walk.steps()),
            (&node[..], steps)
        );
        prop_assert_eq!(retraced.board().queens(), node);
    }
    prop_assert_eq!(walk.next(), None);

    let mut leaping = DepthFirst::new(start.clone());
    leaping.run(nodes.len() as u64 / 2, &Watch::default())?;
    let left = walk
        .zipper()
        .board()
        .is_full()
        .then(|| walk.steps() - leaping.steps());
    prop_assert_eq!(leaping.finish(&Watch::default())?, left);
    if left.is_some() {
        prop_assert_eq!(
            (leaping.forks(), leaping.last_visit()),
            (walk.forks(), walk.last_visit())
        );
        prop_assert_eq!(leaping.zipper().board(), walk.zipper().board());
    }

    retraced = start.clone();
    for fork in walk.forks() {
        prop_assert_eq!(fork.choice_count, retraced.choices().len());
        retraced.go(fork.choice)?;
    }
    prop_assert_eq!(retraced.board(), walk.zipper().board());

    for target in model.queens.len() + 1..=model.size {
        let mut zipper = start.clone();
        let found = zipper.auto(target, Effort::Exact, &Watch::default())?;
        let first = nodes.iter().find(|node| node.len() == target);
        prop_assert_eq!(
            found.map(|_| zipper.board().queens()),
            first.map(|node| &node[..])
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_walk_is_the_literal_one_in_every_tree(model in scattered(1..=10, 0..=7), kind in kinds()) {
        agree(&model, &kind.zipper(&model), |node| kind.choices(node))?;
    }

    #[test]
    fn and_with_a_random_heuristic(model in scattered(1..=9, 0..=6), kind in kinds(), seed: u64) {
        let key = |choice: Choice| lottery(seed, choice.board.queens(), choice.square, choice.choices_left);
        let start = Zipper::with_heuristic(model.board(), key).with_branching(kind.branching);
        agree(&model, &start, |node| node.choices_by_lottery(kind.branching, seed))?;
    }

    #[test]
    fn a_walk_that_skips_subtrees_is_that_of_the_pruned_tree(model in scattered(1..=9, 0..=5), kind in kinds(), seed: u64) {
        let is_pruned = |queens: &[Square]| lottery(seed, queens, Square::new(0, 0), 0) == 0;
        let expected = model.walk(usize::MAX, &|node| {
            if is_pruned(&node.queens) { Vec::new() } else { kind.choices(node) }
        });
        let mut walk = DepthFirst::new(kind.zipper(&model));
        let mut visited = Vec::new();
        loop {
            let board = walk.zipper().board();
            if board.is_full() || is_pruned(board.queens()) {
                walk.skip_subtree();
            }
            finish_is_the_rest_of(&walk, visited.len())?;
            if walk.next().is_none() {
                break;
            }
            visited.push(walk.zipper().board().queens().to_vec());
        }
        prop_assert_eq!(visited, expected);
    }
}

/// After every tenth step, a leap to the end must agree with the steps that lead there.
fn finish_is_the_rest_of(
    walk: &DepthFirst<impl Heuristic + Clone>,
    steps: usize,
) -> Result<(), TestCaseError> {
    if !steps.is_multiple_of(10) {
        return Ok(());
    }
    let mut stepping = walk.clone();
    let left = stepping.by_ref().count() as u128;
    let has_arrived = left > 0 && stepping.zipper().board().is_full();
    let mut leaping = walk.clone();
    prop_assert_eq!(
        leaping.finish(&Watch::default())?,
        has_arrived.then_some(left)
    );
    let expected = if has_arrived { &stepping } else { walk };
    prop_assert_eq!(leaping.zipper().board(), expected.zipper().board());
    prop_assert_eq!(leaping.steps(), expected.steps());
    Ok(())
}
