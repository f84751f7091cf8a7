//! Every public item as it was released. A break will not compile.
//!
//! Lines may be added here, and none may change.

#![allow(clippy::type_complexity, reason = "the types are what is tested")]

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use hsqueens::position_file::{self, Format, Loaded, Reader};
use hsqueens::search::{self, Counter, Effort, Found, Shard};
use hsqueens::stepper::{self, Step, Stepper};
use hsqueens::{
    Board, Cancel, Choices, Drawing, Error, Line, Order, Progress, Square, Watch, Zipper,
};

type Or<T> = Result<T, Error>;
type Stack = Option<Vec<Square>>;

/// Each of the types has all of the traits, and may cross threads.
macro_rules! have {
    ([$($bound:tt)*] $($kind:ty),*) => {
        const _: () = {
            const fn check<T: $($bound)* + Debug + Send + Sync + Unpin + 'static>() {}
            $(check::<$kind>();)*
        };
    };
}

have!([Clone + UnwindSafe + RefUnwindSafe] Board, Cancel, Choices, Counter, Drawing, Error, Loaded, Stepper, Zipper);
have!([Copy + Eq + Hash] Effort, Format, Found, Line, Order, Shard, Square, Step);
have!([Copy + PartialEq] Progress, Reader);
have!([Eq + Hash] Board, Stepper, Zipper);
have!([Eq] Error, Loaded, Reader);
have!([Ord] Square);
have!([Default] Cancel, Counter, Effort, Order, Shard, Watch);
have!([Display] Board, Drawing, Error, Line, Square);
have!([std::error::Error] Error);
have!([From<Arc<AtomicBool>>] Cancel);
have!([ExactSizeIterator<Item = Square> + FusedIterator] Choices);

const _: [usize; 4] = [
    Board::MAX_SIZE,
    Shard::MAX_PARTS,
    search::MAX_EMPTY_ROWS,
    position_file::MAX_BYTES,
];

const CORNER: Square = Square::new(1, 1).next_row().next_column();
const _: Square = Square { column: 1, row: 1 };
const _: [bool; 4] = [
    CORNER.same_row(CORNER),
    CORNER.same_column(CORNER),
    CORNER.same_diagonal(CORNER),
    CORNER.same_antidiagonal(CORNER),
];
const _: Option<Line> = CORNER.shared_line(CORNER);
const _: fn(char, usize, usize) -> Option<Square> = Square::from_chess;

const _: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::Antidiagonal];
const _: [Order; 3] = [Order::Fewest, Order::Original, Order::Plain];
const _: [Effort; 2] = [Effort::Budgeted, Effort::Exact];
const _: [Format; 4] = [Format::Native, Format::Fen, Format::Essence, Format::Svg];

const _: fn(usize) -> Or<Board> = Board::new;
const _: fn(usize, Vec<Square>) -> Or<Board> = Board::with_queens;
const _: fn(&Board) -> usize = Board::size;
const _: fn(&Board) -> &[Square] = Board::queens;
const _: fn(&Board) -> bool = Board::is_full;
const _: fn(&Board, Square) -> bool = Board::is_free;
const _: [fn(&mut Board, Square) -> Or<()>; 2] = [Board::place, Board::remove];
const _: fn(&mut Board) -> Option<Square> = Board::pop;
const _: fn(&Board) -> Drawing = Board::drawing;

const _: fn(Drawing, char) -> Drawing = Drawing::queen;
const _: fn(Drawing) -> Drawing = Drawing::danger;
const _: fn(Drawing, Square) -> Drawing = Drawing::candidate;

const _: fn(Board, Order) -> Zipper = Zipper::new;
const _: fn(&Zipper) -> &Board = Zipper::board;
const _: fn(&Zipper) -> Order = Zipper::order;
const _: fn(&Zipper) -> Choices = Zipper::choices;
const _: [fn(&mut Zipper, usize) -> Or<()>; 2] = [Zipper::go, Zipper::up];
const _: [fn(&mut Zipper, Square) -> Or<()>; 2] = [Zipper::place, Zipper::remove];
const _: fn(&mut Zipper) = Zipper::top;
const _: fn(&mut Zipper, usize, Effort, &Watch) -> Or<Option<Found>> = Zipper::auto;
const _: fn(&mut Zipper, usize, &Watch) -> Or<bool> = Zipper::next_board;

const _: fn() -> Cancel = Cancel::new;
const _: fn(&Cancel) = Cancel::cancel;
const _: fn(&Cancel) -> bool = Cancel::is_cancelled;
const _: fn(Cancel) -> Watch = Watch::new;
const _: fn(Watch, fn(Progress)) -> Watch = Watch::on_progress;

const _: fn(&Board, &Watch) -> Or<bool> = search::has_completion;
const _: fn(&Board, &Watch) -> Or<Stack> = search::blame;
const _: fn(&Board, &Watch) -> Or<BTreeMap<Square, u128>> = search::count_by_square;
const _: fn() -> Counter = Counter::new;
const _: fn(Counter, Shard) -> Counter = Counter::shard;
const _: [fn(&Counter, &Board, &Watch) -> Or<u128>; 2] = [Counter::count, Counter::count_unique];
const _: fn(usize, usize) -> Or<Shard> = Shard::new;

const _: fn(Zipper) -> Stepper = Stepper::new;
const _: fn(&Stepper) -> &Zipper = Stepper::zipper;
const _: fn(&Stepper) -> Option<Square> = Stepper::candidate;
const _: fn(&Stepper) -> Option<Step> = Stepper::last_step;
const _: fn(&mut Stepper) -> Or<Option<Step>> = Stepper::step;
const _: fn(&mut Stepper, u64, &Watch) -> Or<Option<u64>> = Stepper::run;
const _: fn(&mut Stepper, &Watch) -> Or<Option<u64>> = Stepper::finish;

const _: [fn(usize, &[Square]) -> Or<String>; 2] =
    [stepper::pretty_print, stepper::pretty_print_danger];
const _: fn(Square, &[Square]) -> bool = stepper::danger;
const _: [fn(usize, &[Square]) -> Stack; 2] = [stepper::fix_first, stepper::step];
const _: [fn(&[Square]) -> Stack; 2] = [stepper::advance, stepper::backtrack];
const _: fn(usize, &[Square], &Watch) -> Or<Stack> = stepper::finish;
const _: fn(usize, &Watch) -> Or<Stack> = stepper::solve;

const _: fn(usize) -> Reader = Reader::new;
const _: fn(Reader, bool) -> Reader = Reader::row_first;
const _: fn(&Reader, &[u8]) -> Or<Loaded> = Reader::read;
const _: fn(&Board, Format) -> String = position_file::write;

const _: fn(Found) -> bool = |found| found.exact;
const _: fn(Progress) -> (u64, Option<f64>) = |progress| (progress.work, progress.fraction);
const _: fn(Loaded) -> (Board, Vec<String>) = |loaded| (loaded.board, loaded.notes);
const _: fn(Step) -> Option<[Square; 2]> = |step| match step {
    Step::Placed { from, queen, .. } | Step::Backtracked { from, queen, .. } => Some([from, queen]),
    _ => None,
};
const _: fn(Error) = |error| match error {
    Error::Size { size: number, .. }
    | Error::NoSuchChoice {
        choices: number, ..
    }
    | Error::AtTop { depth: number, .. } => is::<usize>(number),
    Error::OffBoard { square, size, .. } => is::<(Square, usize)>((square, size)),
    Error::Occupied { square, .. } | Error::NoQueen { square, .. } => is::<Square>(square),
    Error::Attacked {
        square,
        queen,
        line,
        ..
    } => is::<(Square, Square, Line)>((square, queen, line)),
    Error::TooManyEmptyRows {
        empty_rows: a,
        limit: b,
        ..
    }
    | Error::TooLarge {
        size: a, limit: b, ..
    }
    | Error::Shard {
        part: a, parts: b, ..
    } => is::<[usize; 2]>([a, b]),
    Error::PositionFile { line, cause, .. } => is::<(Option<usize>, String)>((line, cause)),
    _ => is([Error::BoardFull, Error::Cancelled]),
};

fn is<T>(_: T) {}

#[test]
fn types_are_inferred_and_borrows_end_as_they_did() -> Or<()> {
    let watch = Watch::default();
    let zipper = Zipper::new(Board::new(4)?, Default::default());
    let listed = search::solutions(zipper.board(), &watch)?;
    drop(zipper);
    let all = std::thread::scope(|scope| {
        scope
            .spawn(|| listed.collect::<Or<Vec<Vec<usize>>>>())
            .join()
    });
    assert_eq!(all.unwrap()?, [[2, 4, 1, 3], [3, 1, 4, 2]]);
    assert_eq!(
        [
            Order::Fewest as u8,
            Order::Original as u8,
            Order::Plain as u8
        ],
        [0, 1, 2]
    );
    Ok(())
}

/// What release 1.1.0 added.
mod since_1_1 {
    use std::str::FromStr;
    use std::time::Instant;

    use hsqueens::position_file::Setup;
    use hsqueens::puzzle::{self, Clash, Nudge, Verdict};
    use hsqueens::search::Cost;
    use hsqueens::{Choice, DepthFirst, Fork, Heuristic, Visit};
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use super::*;

    /// A heuristic that implements only what it must, and is neither `Clone` nor `Sync`.
    struct Own(std::cell::Cell<u8>);

    impl Heuristic for Own {
        type Key = (u8, usize);

        fn key(&self, choice: Choice<'_>) -> Self::Key {
            (self.0.get(), choice.choices_left)
        }
    }

    type Function = fn(Choice<'_>) -> usize;

    have!([Clone + Eq + UnwindSafe + RefUnwindSafe] DepthFirst, Setup, Verdict);
    have!([Copy + Eq + Hash] Clash, Cost, Fork, Nudge, Visit);
    have!([Hash] DepthFirst, Verdict);
    have!([Copy] Choice<'static>);
    have!([Display] Order);
    have!([FromStr<Err = Error>] Order, Square);
    have!([From<(usize, usize)>] Square);
    have!([Serialize + DeserializeOwned] Board, Square);
    have!([Iterator<Item = Visit> + FusedIterator] DepthFirst, DepthFirst<Function>);
    have!([Heuristic<Key = isize>] Order);
    have!([Heuristic<Key = usize>] Function);
    have!([Clone] Zipper<Function>, DepthFirst<Function>);

    const _: &[Order] = Order::ALL;
    const _: &str = Order::Most.name();

    const _: fn(&Drawing) -> String = Drawing::svg;
    const _: fn(&Drawing, &BTreeMap<Square, u128>) -> String = Drawing::heat_map_svg;
    const _: fn(Watch, Instant) -> Watch = Watch::deadline;

    const _: fn(Board, Own) -> Zipper<Own> = Zipper::with_heuristic;
    const _: fn(&Zipper<Own>) -> &Board = Zipper::board;
    const _: fn(&Zipper<Own>) -> Choices = Zipper::choices;
    const _: [fn(&mut Zipper<Own>, usize) -> Or<()>; 2] = [Zipper::go, Zipper::up];
    const _: [fn(&mut Zipper<Own>, Square) -> Or<()>; 2] = [Zipper::place, Zipper::remove];
    const _: fn(&mut Zipper<Own>) = Zipper::top;
    const _: fn(&mut Zipper<Own>, usize, Effort, &Watch) -> Or<Option<Found>> = Zipper::auto;
    const _: fn(&mut Zipper<Own>, usize, &Watch) -> Or<bool> = Zipper::next_board;

    const _: fn(Zipper<Own>) -> DepthFirst<Own> = DepthFirst::new;
    const _: fn(&DepthFirst<Own>) -> &Zipper<Own> = DepthFirst::zipper;
    const _: fn(&DepthFirst<Own>) -> &[Fork] = DepthFirst::forks;
    const _: fn(&DepthFirst<Own>) -> u128 = DepthFirst::steps;
    const _: fn(&DepthFirst<Own>) -> Option<Visit> = DepthFirst::last_visit;
    const _: fn(&mut DepthFirst<Own>, u64, &Watch) -> Or<Option<u64>> = DepthFirst::run;
    const _: fn(&mut DepthFirst<Own>, &Watch) -> Or<Option<u128>> = DepthFirst::finish;

    const _: fn(&Board, &Own, usize, &Watch) -> Or<Cost> = search::cost;
    const _: fn(&Board, &[Own], usize, &Watch) -> Or<Vec<Cost>> = search::costs;

    const _: fn(usize, u64, &Watch) -> Or<Option<Board>> = puzzle::generate;
    const _: fn(&Board, u64, &Watch) -> Or<Option<Board>> = puzzle::random_completion;
    const _: fn(&Board, &Watch) -> Or<Option<Nudge>> = puzzle::nudge;
    const _: fn(&Board, usize, &[Square]) -> Or<Verdict> = puzzle::check;
    const _: fn(&Verdict) -> bool = Verdict::is_correct;

    const _: fn(Reader, usize) -> Reader = Reader::pick;
    const _: fn(&Reader, &[u8]) -> Or<Setup> = Reader::setup;
    const _: fn(&Setup) -> usize = Setup::size;
    const _: fn(&Setup) -> &[Square] = Setup::queens;
    const _: fn(&Setup) -> &[String] = Setup::notes;
    const _: fn(&Setup) -> Or<Board> = Setup::board;

    const _: fn(Progress) -> Option<u64> = |progress| progress.steps;
    const _: fn(Choice<'_>) -> (&Board, Square, usize) =
        |choice| (choice.board, choice.square, choice.choices_left);
    const _: fn(Fork) -> [usize; 2] = |fork| [fork.choice, fork.choice_count];
    const _: fn(Visit) -> (usize, Square) = |visit| (visit.climbed, visit.queen);
    const _: fn(Cost) -> (u128, bool) = |cost| (cost.steps, cost.found);
    const _: fn(Clash) -> ([Square; 2], Line) = |clash| (clash.queens, clash.line);
    const _: fn(Verdict) = |verdict| {
        is::<[Option<usize>; 2]>([verdict.wrong_size, verdict.too_few]);
        is::<(Vec<Clash>, u64)>((verdict.clashes, verdict.clash_count));
        is::<Vec<Square>>(verdict.missing);
    };
    const _: fn(Nudge) = |nudge| match nudge {
        Nudge::Place {
            square, line, free, ..
        } => is::<(Square, Line, usize)>((square, line, free)),
        Nudge::Up { queens, .. } => is::<usize>(queens),
        _ => is(Nudge::Solved),
    };
    const _: fn(Error) = |error| match error {
        Error::Notation { cause, .. } => is::<String>(cause),
        Error::PositionFile { clash, .. } => is::<Option<[Square; 2]>>(clash),
        _ => is(Error::TimedOut),
    };

    #[test]
    fn lists_and_borrows_are_as_they_were() -> Or<()> {
        let released = [Order::Fewest, Order::Original, Order::Plain, Order::Most];
        assert!(Order::ALL.starts_with(&released));
        assert_eq!(Order::Most as u8, 3);

        let (board, watch) = (Board::new(4)?, Watch::default());
        let listed = search::unique_solutions(&board, &watch)?;
        drop(board);
        let all = std::thread::scope(|scope| {
            scope
                .spawn(|| listed.collect::<Or<Vec<Vec<usize>>>>())
                .join()
        });
        assert_eq!(all.unwrap()?, [[2, 4, 1, 3]]);
        Ok(())
    }
}

/// What release 1.2.0 added.
mod since_1_2 {
    use std::str::FromStr;

    use hsqueens::puzzle::{self, Grade, Mixup, Verdict};
    use hsqueens::search::Cost;
    use hsqueens::{Branching, Choice, DepthFirst, Heuristic, Shuffled};
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use super::*;

    type Sorting = Shuffled<Order>;

    have!([Copy + Eq + Hash] Branching, Grade, Mixup, Sorting);
    have!([Display] Branching, Grade);
    have!([Default + FromStr<Err = Error>] Branching);
    have!([Ord] Grade);
    have!([Serialize + DeserializeOwned] Branching, Cost, Order);
    have!([Heuristic] Sorting, Shuffled<fn(Choice<'_>) -> usize>);

    const _: [Branching; 4] = [
        Branching::Squares,
        Branching::Rows,
        Branching::Forward,
        Branching::Mrv,
    ];
    const _: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
    const _: [Mixup; 2] = [Mixup::Transposed, Mixup::Flipped];
    const _: (&[Branching], &[Grade]) = (Branching::ALL, Grade::ALL);
    const _: [&str; 2] = [Branching::Mrv.name(), Grade::Hard.name()];
    const _: Error = Error::UnsteadyKey;

    const _: Sorting = Shuffled {
        heuristic: Order::Most,
        seed: None,
    };
    const _: fn(Order, u64) -> Sorting = Shuffled::new;

    const _: fn(Zipper<Sorting>, Branching) -> Zipper<Sorting> = Zipper::with_branching;
    const _: fn(&Zipper<Sorting>) -> Branching = Zipper::branching;
    const _: fn(&Zipper<Sorting>) -> &Sorting = Zipper::heuristic;
    const _: fn(&Zipper<Sorting>, usize, &Watch) -> Or<Cost> = Zipper::cost;
    const _: fn(&[Zipper<Sorting>], usize, &Watch) -> Or<Vec<Cost>> = search::costs_from;
    const _: fn(&mut DepthFirst<Sorting>) = DepthFirst::skip_subtree;
    const _: fn(Zipper<Sorting>) -> Stepper<Sorting> = Stepper::new;

    const _: fn(&Board, &Watch) -> Or<Option<Grade>> = puzzle::grade;
    const _: fn(usize, u64, Grade, &Watch) -> Or<Option<Board>> = puzzle::generate_graded;
    const _: fn(Drawing) -> Drawing = |drawing| drawing.caption("");

    const _: fn(Choice<'_>) -> [usize; 2] = |choice| [choice.free_in_row, choice.free_in_column];
    const _: fn(Verdict) -> Option<Mixup> = |verdict| verdict.correct_if;
}

/// What release 1.3.0 added.
mod since_1_3 {
    use hsqueens::position_file::Setup;
    use hsqueens::puzzle::reasons::{self, Advice, Deduction, Impasse, RowOrColumn};
    use hsqueens::puzzle::{Mixup, Nudge};
    use hsqueens::search::{Kernel, Level};
    use hsqueens::{Branching, Shuffled};
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use super::*;

    type Own = Zipper<Shuffled<Order>>;

    have!([Clone + Eq] Advice, Deduction, Impasse);
    have!([Copy + Eq + Hash] Level, RowOrColumn);
    have!([Serialize + DeserializeOwned] Level);
    have!([Copy + Eq + Default + Display] Kernel);

    const _: (Branching, Mixup) = (Branching::Mac, Mixup::Turned);
    const _: bool = CORNER.attacks(CORNER);

    const _: fn(&Board) -> Vec<usize> = Board::empty_rows;
    const _: fn(&Board, usize) -> Vec<Square> = Board::free_squares_in_row;
    const _: fn(&Board) -> Vec<Square> = |board| board.free_squares().clone().collect();
    const _: fn(Own, fn(&Board) -> Vec<Square>) -> Own = Zipper::with_rule;
    const _: fn(&Own) -> Vec<Square> = Zipper::struck;
    const _: fn(&mut Choices, usize, &Watch) -> Or<Option<Square>> = Choices::watched_nth;
    const _: fn(Drawing, &[Square]) -> Drawing = Drawing::crossed;
    const _: fn(Drawing) -> Drawing = Drawing::labelled_as_pairs;
    const _: fn(&Watch) -> Or<()> = Watch::check;
    const _: fn(Progress) -> Option<[usize; 2]> = |progress| progress.range;

    const _: fn(&Board, Branching, &Watch) -> Or<Vec<Level>> = search::levels;
    const _: fn(Level) -> (usize, u128, u128) = |level| (level.queens, level.nodes, level.boards);
    const _: fn() -> Option<Kernel> = || Kernel::available().next();
    const _: fn(Counter, Kernel) -> Counter = Counter::kernel;

    const _: fn(&Board, &Watch) -> Or<Option<Advice>> = reasons::advise;
    const _: fn(&Board, &[Square], &Watch) -> Or<Option<Advice>> = reasons::clue;
    const _: fn(RowOrColumn, Square) -> bool = RowOrColumn::contains;
    const _: fn(&Deduction) -> Square = Deduction::square;
    const _: fn(Vec<Deduction>, RowOrColumn) -> Impasse = |steps, line| Impasse { steps, line };
    const _: fn(RowOrColumn) -> usize = |(RowOrColumn::Row(n) | RowOrColumn::Column(n))| n;
    const _: fn(Deduction) = |deduction| match deduction {
        Deduction::Place(square, line) => is::<(Square, RowOrColumn)>((square, line)),
        Deduction::Close(square, impasse) => is::<(Square, Impasse)>((square, impasse)),
    };
    const _: fn(Advice) = |advice| match advice {
        Advice::Place {
            square,
            line,
            closings,
            ..
        } => {
            is::<(Square, RowOrColumn, Vec<Deduction>)>((square, line, closings));
        }
        Advice::Close {
            square, impasse, ..
        } => is::<(Square, Impasse)>((square, impasse)),
        Advice::Reopen { square, .. } => is::<Square>(square),
        Advice::Up {
            queens, impasse, ..
        } => is::<(usize, Impasse)>((queens, impasse)),
        Advice::Bare(nudge) => is::<Nudge>(nudge),
        _ => {}
    };

    const _: fn(Reader, &'static str) -> Reader = Reader::picking_advice;
    const _: fn(&Reader, &[u8], &Watch) -> Or<Setup> = Reader::setup_watched;
    const _: fn(&Setup, Square) -> String = Setup::square_name;
}
