//! Tests each proof by itself, on positions too large for any model: where a
//! completion has been planted, no bound may refute it or rule out one of its squares.

use std::collections::HashSet;

use super::Question;
use super::demand::{Demand, Quota};
use super::diagonals::{self, Cut};
use super::prices::Bound;
use super::relaxation::Relaxation;
use super::scaling::Scaling;
use super::subproblem::Subproblem;
use crate::dice::Dice;
use crate::search::cells::{COLUMN, DIAGONAL, FreeCell, LineId, Numbering, ROW, free_squares};
use crate::search::meter::{Budget, Meter};
use crate::{Board, Square, Watch};

struct Planted {
    numbering: Numbering,
    cells: Vec<FreeCell>,
    /// The cells of the completion.
    queens: Vec<FreeCell>,
}

impl Planted {
    /// Lifts the last `rows` queens of `solution`, and keeps `percent` of the other free squares.
    fn new(solution: &[Square], rows: usize, percent: usize, dice: &mut Dice) -> Self {
        let (given, lifted) = solution.split_at(solution.len() - rows);
        let board = Board::with_queens(solution.len(), given.iter().copied()).unwrap();
        let is_kept = |square: &Square| lifted.contains(square) || dice.below(100) < percent;
        let (numbering, cells) = Numbering::of(board.size(), free_squares(&board).filter(is_kept));
        let mut queens = cells.clone();
        queens.retain(|&cell| lifted.contains(&numbering.square(cell)));
        assert_eq!(queens.len(), rows);
        Self {
            numbering,
            cells,
            queens,
        }
    }

    fn demand(&self, need: usize) -> Demand {
        Demand::new(self.numbering.families, need)
    }

    /// The quota that `queens` meet in the part of the board above and left of the first.
    fn quota(queens: &[FreeCell]) -> Quota {
        let corner = [queens[0][ROW], queens[queens.len() / 2][COLUMN]];
        let part = Quota { corner, queens: 0 };
        let queens = queens.iter().filter(|&&queen| part.covers(queen)).count();
        Quota { corner, queens }
    }
}

/// Checks that `queens` still meet the demand of `node`.
fn assert_spared(node: &mut Subproblem, queens: &[FreeCell]) {
    assert!(node.propagate());
    assert!(queens.iter().all(|queen| node.cells.contains(queen)));
    for line in node
        .demand
        .lines
        .ids()
        .filter(|&line| node.demand.requires(line))
    {
        assert!(queens.as_flattened().contains(&line));
    }
}

fn random_solution(size: usize, dice: &mut Dice) -> Vec<Square> {
    let first = Square::new(1 + dice.below(size), 1 + dice.below(size));
    let board = Board::with_queens(size, [first]).unwrap();
    let rest = Question::completing(&board).ask(&[], &Meter::new(&Watch::default()));
    dice.shuffled([vec![first], rest.unwrap().unwrap()].concat())
}

/// Positions with 20 to 60 empty rows. Those cut from the lexicographically first
/// solutions have almost no room to spare, so a bound that is a little wrong shows.
fn planted() -> Vec<Planted> {
    let mut dice = Dice::new(79);
    let mut solutions: Vec<_> = (24..=120)
        .step_by(8)
        .map(|size| random_solution(size, &mut dice))
        .collect();
    for line in include_str!("../../../tests/data/lexicographic.tsv")
        .lines()
        .skip(1)
    {
        let rows = line
            .split_whitespace()
            .skip(1)
            .map(|row| row.parse().unwrap());
        solutions.push(
            (1..)
                .zip(rows)
                .map(|(column, row)| Square::new(column, row))
                .collect(),
        );
    }
    let mut positions = Vec::new();
    for solution in &solutions {
        for percent in [100, 100, 30, 5] {
            let rows = 20 + dice.below(solution.len().min(60) - 19);
            positions.push(Planted::new(solution, rows, percent, &mut dice));
        }
    }
    positions
}

#[test]
fn scaling_spares_a_planted_completion() {
    for position in planted() {
        for need in [position.queens.len(), position.queens.len() - 1] {
            let (cells, demand) = (&position.cells[..], position.demand(need));
            let mut scaling = Scaling::new(&demand);
            for _ in 0..20 {
                scaling.improve(cells, &demand).unwrap();
                assert!(
                    Bound::on(&scaling.prices(), cells, &demand)
                        .unwrap()
                        .is_some()
                );
            }
        }
    }
}

#[test]
fn prices_spare_a_planted_completion() {
    let mut ruled_out = 0;
    for position in planted() {
        for (spare, has_quota) in [(0, false), (0, true), (1, false), (1, true)] {
            let (queens, mut cells) = (&position.queens[spare..], position.cells.clone());
            let mut node = Subproblem::new(position.demand(queens.len()), &mut cells);
            if has_quota {
                node.demand.quota = Planted::quota(queens);
            }
            assert_spared(&mut node, queens);
            let mut prices = Relaxation::first_prices(&node);
            for _ in 0..15 {
                let mut relaxation = Relaxation::new(&node, &prices);
                relaxation.improve(0.0);
                relaxation.copy_prices_to(&mut prices);
                let bound = Bound::on(&prices, &*node.cells, &node.demand)
                    .unwrap()
                    .unwrap();
                node.retain(|cell| !bound.rules_out(cell));
                assert_spared(&mut node, queens);
            }
            ruled_out += position.cells.len() - node.cells.len();
        }
    }
    assert!(
        ruled_out > 0,
        "the positions are too loose to test anything"
    );
}

/// Every pair before the completion's own adds a cut, whether or not prices refute it.
#[test]
fn the_diagonals_and_their_cuts_spare_a_planted_completion() {
    const TABLE_WORK: u64 = 3_000_000;
    const MOST_CUTS: usize = 20;
    let (mut tables, mut sharp_cuts, watch) = (0, 0, Watch::default());
    for (index, position) in planted().into_iter().enumerate() {
        let (queens, mut cells) = (&position.queens, position.cells.clone());
        let mut node = Subproblem::new(position.demand(queens.len()), &mut cells);
        if index % 3 == 0 {
            node.demand.quota = Planted::quota(queens);
        }
        assert_spared(&mut node, queens);
        let meter = Meter::new(&watch);
        meter.set_budget(TABLE_WORK);
        let Ok(Some(mut table)) = diagonals::tabulate(&node, &position.numbering, &meter) else {
            continue;
        };
        tables += 1;
        let taken = queens.iter().flat_map(|queen| &queen[DIAGONAL..]);
        let taken: HashSet<LineId> = taken.copied().collect();
        for cuts in 0.. {
            let lines = table
                .resume(&mut Budget::new(u64::MAX))
                .expect("a pair is lost");
            if lines.iter().all(|line| taken.contains(line)) {
                assert_eq!(lines.len(), taken.len());
                break;
            }
            if cuts < MOST_CUTS
                && let Some(cut) = cut_against(&mut node, &lines)
            {
                assert!(cut.total(taken.iter().copied()) >= 0);
                sharp_cuts += usize::from(cut.total(lines.into_iter()) < 0);
                table.add(&cut);
            }
        }
    }
    assert!(
        tables >= 10 && sharp_cuts >= 10,
        "the positions are too loose to test anything"
    );
}

fn cut_against(node: &mut Subproblem, lines: &[LineId]) -> Option<Cut> {
    let mut pair = Subproblem::new(node.demand.requiring(lines), node.cells);
    if !pair.propagate() {
        return None;
    }
    let mut prices = Relaxation::first_prices(&pair);
    let mut relaxation = Relaxation::new(&pair, &prices);
    for _ in 0..15 {
        relaxation.improve(0.0);
    }
    relaxation.copy_prices_to(&mut prices);
    let choice = pair.demand;
    Some(Cut::new(node, &choice, &prices))
}
