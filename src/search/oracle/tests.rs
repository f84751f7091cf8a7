//! Tests each bound by itself, on positions too large for any model: where a
//! completion has been planted, no bound may refute it or rule out one of its squares.
//! The proof is compared with backtracking, and the whole oracle with the recursive one.

use std::collections::HashSet;

use super::demand::{Demand, Quota};
use super::diagonals::{self, Cut};
use super::failures::Failures;
use super::node::{AllowedCells, Node};
use super::prices::Bound;
use super::relaxation::Relaxation;
use super::scaling::Scaling;
use super::strips::LANES;
use super::subproblem::Subproblem;
use super::verdict::Verdict;
use super::{Question, recursive};
use crate::dice::Dice;
use crate::search::backtrack::{Backtracker, Event, LineRule};
use crate::search::cells::{COLUMN, DIAGONAL, FreeCell, LineId, Numbering, ROW};
use crate::search::kernel::Kernel;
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
        let (numbering, cells) =
            Numbering::spaced(board.size(), board.free_squares().filter(is_kept), LANES);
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

/// Checks that `queens` still meet the demand of `problem`.
fn assert_spared(problem: &mut Subproblem, queens: &[FreeCell], meter: &Meter) {
    assert_eq!(problem.propagate(meter), Ok(true));
    assert!(queens.iter().all(|queen| problem.cells().contains(queen)));
    for line in problem
        .demand
        .lines
        .ids()
        .filter(|&line| problem.demand.requires(line))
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

/// One queen to place on the one square of size 1.
fn smallest_problem() -> Subproblem {
    let (numbering, cells) = Numbering::of(1, [Square::new(1, 1)].into_iter());
    Subproblem::new(Demand::new(numbering.families, 1), cells)
}

#[test]
#[should_panic(expected = "must be propagated first")]
fn no_line_is_judged_before_propagation() {
    smallest_problem().live(ROW).count();
}

#[test]
#[should_panic(expected = "must be propagated first")]
fn no_line_is_judged_by_the_counts_of_cells_that_have_gone() {
    let mut problem = smallest_problem();
    assert_eq!(problem.propagate(&Meter::new(&Watch::default())), Ok(true));
    problem.retain(|_| false);
    problem.live(ROW).count();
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
    let watch = Watch::default();
    let meter = Meter::new(&watch);
    let mut ruled_out = 0;
    for position in planted() {
        for (spare, has_quota) in [(0, false), (0, true), (1, false), (1, true)] {
            let queens = &position.queens[spare..];
            let mut problem =
                Subproblem::new(position.demand(queens.len()), position.cells.clone());
            if has_quota {
                problem.demand.quota = Planted::quota(queens);
            }
            assert_spared(&mut problem, queens, &meter);
            let mut prices = Relaxation::first_prices(&problem);
            for _ in 0..15 {
                let mut relaxation = Relaxation::new(&problem, &prices, &meter).unwrap();
                relaxation.improve(0.0, &meter).unwrap();
                prices = relaxation.prices();
                let bound = Bound::on(&prices, problem.cells(), &problem.demand)
                    .unwrap()
                    .unwrap();
                problem.retain(|cell| !bound.rules_out(cell));
                assert_spared(&mut problem, queens, &meter);
            }
            ruled_out += position.cells.len() - problem.cells().len();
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
    let watch = Watch::default();
    let meter = Meter::new(&watch);
    let mut tables = 0;
    let mut sharp_cuts = 0;
    for (index, position) in planted().into_iter().enumerate() {
        let queens = &position.queens;
        let mut problem = Subproblem::new(position.demand(queens.len()), position.cells.clone());
        if index % 3 == 0 {
            problem.demand.quota = Planted::quota(queens);
        }
        assert_spared(&mut problem, queens, &meter);
        let tabulate = || diagonals::tabulate(&problem, &position.numbering, &meter);
        let Some(mut table) = meter.within(TABLE_WORK, tabulate).unwrap().flatten() else {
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
                && let Some(cut) = cut_against(&problem, &lines, &meter)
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

fn cut_against(problem: &Subproblem, lines: &[LineId], meter: &Meter) -> Option<Cut> {
    let mut pair = problem.with_demand(problem.demand.requiring(lines));
    if !pair.propagate(meter).unwrap() {
        return None;
    }
    let mut relaxation = Relaxation::new(&pair, &Relaxation::first_prices(&pair), meter).unwrap();
    for _ in 0..15 {
        relaxation.improve(0.0, meter).unwrap();
    }
    Some(Cut::new(problem, &pair.demand, &relaxation.prices()))
}

/// Whether the proof alone, in turns of `work`, fits `need` queens on `squares`.
fn search(squares: &[Square], need: usize, work: u64) -> bool {
    let (numbering, cells) = Numbering::spaced(SPACIOUS, squares.iter().copied(), LANES);
    let demand = Demand::new(numbering.families, need);
    let failures = Failures::new(numbering.families);
    let mut root = Node::root(Subproblem::new(demand, cells.clone()), failures);
    let allowed = AllowedCells { numbering, cells };
    let watch = Watch::default();
    loop {
        match root.resume(work, &allowed, &Meter::new(&watch)).unwrap() {
            Verdict::Refuted => return false,
            Verdict::Fits(cells) => {
                let queens = allowed.numbering.squares(&cells);
                assert!(queens.iter().all(|queen| squares.contains(queen)));
                let board = Board::with_queens(SPACIOUS, queens).unwrap();
                assert_eq!(board.queens().len(), need);
                return true;
            }
            Verdict::Narrowed | Verdict::Open => {}
        }
    }
}

/// A size with room for two blocks that share no line.
const SPACIOUS: usize = 500;

fn block(side: usize, corner: Square) -> impl Iterator<Item = Square> {
    let squares = 0..side * side;
    squares.map(move |i| Square::new(corner.column + i / side, corner.row + i % side))
}

/// A block with about as many squares as make a placement as likely as not, and whether it has one.
fn sparse_block(side: usize, dice: &mut Dice) -> (Vec<Square>, bool) {
    let squares = block(side, Square::new(1, 1));
    let squares: Vec<Square> = squares.filter(|_| dice.below(100 * side) < 570).collect();
    let (numbering, cells) = Numbering::of(SPACIOUS, squares.iter().copied());
    let mut model = Backtracker::new(&cells, numbering.families, side, LineRule::Tightest).unwrap();
    let event = model.resume(Kernel::default(), &mut Budget::new(u64::MAX));
    (squares, event == Event::Found)
}

/// The roomy block keeps the backtracker out of the search, and so lets it judge the sparse one.
/// The largest makes nodes give up their cells, and the turns run from one step to the whole.
#[test]
fn the_proof_agrees_with_backtracking_beside_a_roomy_block() {
    let mut dice = Dice::new(19);
    let mut answers = HashSet::new();
    for (roomy, trials) in [(33, 24), (92, 6)] {
        for trial in 0..trials {
            let (mut squares, fits) = sparse_block(16, &mut dice);
            squares.extend(block(roomy, Square::new(101, 301)));
            let work = [1, 50_000, 1 << 40][trial % 3];
            assert_eq!(search(&squares, 16 + roomy, work), fits, "{roomy}, {trial}");
            answers.insert((roomy, fits));
        }
    }
    assert_eq!(answers.len(), 4, "the blocks are all alike");
}

/// A board with queens dropped on random free squares, until it has `queens` or is stuck.
fn scattered(size: usize, queens: usize, dice: &mut Dice) -> Board {
    let mut board = Board::new(size).unwrap();
    for square in dice.shuffled(board.free_squares().collect()) {
        if board.queens().len() < queens && board.is_free(square) {
            board.push(square);
        }
    }
    board
}

/// Whether `answer` is yes. If so, its queens must be those that `question` asks for.
fn is_yes(question: Question, answer: Option<Vec<Square>>) -> bool {
    let Some(queens) = answer else {
        return false;
    };
    assert_eq!(queens.len(), question.need);
    let mut board = question.board.clone();
    for queen in queens {
        assert!(!question.struck.contains(&queen));
        board.place(queen).unwrap();
    }
    true
}

#[test]
fn the_oracle_agrees_with_the_recursive_one() {
    let watch = Watch::default();
    let meter = Meter::new(&watch);
    let mut dice = Dice::new(28);
    let mut kinds = HashSet::new();
    for trial in 0..600 {
        let size = 1 + dice.below(60);
        let empty_rows = 1 + dice.below(size.min(20));
        let board = scattered(size, size - empty_rows, &mut dice);
        let struck = board.free_squares().filter(|_| dice.below(10) == 0);
        let spare_rows = trial % 3;
        let question = Question {
            board: &board,
            need: board.empty_row_count().saturating_sub(spare_rows),
            struck: &struck.collect(),
        };
        let real = is_yes(question, question.ask(&[], &meter).unwrap());
        let expected = is_yes(question, recursive::ask(question, &meter).unwrap());
        assert_eq!(real, expected, "trial {trial}");
        kinds.insert((spare_rows, real));
    }
    assert_eq!(kinds.len(), 6, "the questions are all alike");
}
