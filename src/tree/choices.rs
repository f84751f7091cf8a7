//! The choices of one node, in order, without ever holding them all.
//!
//! The largest board has 100 million. They are handed out a page at a time:
//! the least ranks after the last one given.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::FusedIterator;
use std::ops::Range;

use super::tiles::tiles;
use super::{FreeCounts, Order, Rank, expand, order, prune};
use crate::{Board, Square};

const FIRST_PAGE: usize = 128;
const LARGEST_PAGE: usize = 16_384;

/// The choices of a node, in order. See [`Zipper::choices`](crate::Zipper::choices).
///
/// [`len`](ExactSizeIterator::len) is free, and [`nth`](Iterator::nth) jumps to
/// any choice without visiting those before it. Memory is linear in the size.
#[derive(Clone, Debug)]
pub struct Choices {
    free: FreeCounts,
    sorted: bool,
    /// How many choices have been given or skipped, and the last of them.
    passed: usize,
    last: Option<Rank>,
    /// The next few choices, the first at the end.
    page: Vec<Rank>,
    page_size: usize,
    squares_scanned: usize,
}

impl Choices {
    pub(crate) fn new(board: &Board, order: Order) -> Self {
        Self::from_counts(FreeCounts::new(board), order, board.queens().len())
    }

    pub(crate) fn from_counts(free: FreeCounts, order: Order, depth: usize) -> Self {
        Self {
            free,
            sorted: order.sorts_at(depth),
            passed: 0,
            last: None,
            page: Vec::new(),
            page_size: FIRST_PAGE,
            squares_scanned: 0,
        }
    }

    /// The work done so far, for searches that have a budget.
    pub(crate) fn squares_scanned(&self) -> usize {
        self.squares_scanned
    }

    fn ranks(&self, columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = Rank> {
        order(
            &self.free,
            self.sorted,
            prune(&self.free, expand(columns, rows)),
        )
    }

    fn turn_page(&mut self) {
        let tiles = tiles(&self.free, self.sorted);
        self.squares_scanned += 8 * tiles.len();
        let unfinished = tiles
            .into_iter()
            .filter(|tile| Some(tile.worst) > self.last);
        let mut tiles: BinaryHeap<_> = unfinished.map(Reverse).collect();
        let mut page = Vec::new();
        // Once the page is full, a choice must beat this one to get on it.
        let mut worst: Option<Rank> = None;
        while let Some(Reverse(tile)) = tiles.pop() {
            if worst.is_some_and(|worst| worst < tile.best) {
                break;
            }
            let (columns, rows) = tile.area();
            self.squares_scanned += columns.len() * rows.len();
            for rank in self.ranks(columns, rows) {
                if worst.is_none_or(|worst| rank < worst) && Some(rank) > self.last {
                    page.push(rank);
                }
            }
            // The first cut comes as soon as it can, and later ones only as the page doubles.
            let slack = if worst.is_some() { self.page_size } else { 0 };
            if page.len() > self.page_size + slack {
                worst = Some(*page.select_nth_unstable(self.page_size - 1).1);
                page.truncate(self.page_size);
            }
        }
        page.sort_unstable_by_key(|&rank| Reverse(rank));
        page.drain(..page.len().saturating_sub(self.page_size));
        self.page = page;
        self.page_size = LARGEST_PAGE.min(8 * self.page_size);
    }

    /// Finds choice number `index` by counting, not sorting.
    fn locate(&self, mut index: usize) -> Option<Rank> {
        if self.sorted {
            return self.locate_sorted(index);
        }
        let counts = self.free.lines().columns().iter();
        let column = bucket_of(&mut index, counts.map(|&count| count.into()))? + 1;
        self.in_column(column).nth(index)
    }

    fn in_column(&self, column: usize) -> impl Iterator<Item = Rank> {
        self.ranks(column..column + 1, 1..self.free.lines().size() + 1)
    }

    /// Narrows down to the number of squares that the choice takes, then to its column.
    fn locate_sorted(&self, mut index: usize) -> Option<Rank> {
        let (size, counts) = (self.free.lines().size(), self.free.lines().columns());
        // A queen takes away fewer than 4n squares, so a histogram of that number is small.
        let columns = || (1..=size).filter(|column| counts[column - 1] > 0);
        let mut histogram = vec![0; 4 * size];
        let mut taken = vec![0; size];
        for column in columns() {
            self.free.taken_in_column(column, &mut taken);
            taken
                .iter()
                .for_each(|&taken| histogram[usize::from(taken)] += 1);
        }
        let wanted = 4 * size - 1 - bucket_of(&mut index, histogram.into_iter().rev())?;
        let ties = columns().map(|column| {
            self.free.taken_in_column(column, &mut taken);
            taken
                .iter()
                .map(|&taken| u16::from(taken == wanted as u16))
                .sum::<u16>()
                .into()
        });
        let column = columns().nth(bucket_of(&mut index, ties)?)?;
        let choices_left = self.free.total() - wanted;
        self.in_column(column)
            .filter(|rank| rank.choices_left == choices_left)
            .nth(index)
    }
}

/// The bucket that holds item `index`, which becomes the index within it.
fn bucket_of(index: &mut usize, mut counts: impl Iterator<Item = usize>) -> Option<usize> {
    counts.position(|count| {
        let inside = *index < count;
        *index -= if inside { 0 } else { count };
        inside
    })
}

impl Iterator for Choices {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Square> {
        if skipped >= self.len() {
            self.passed = self.free.total();
            return None;
        }
        if self.page.is_empty() && skipped < self.page_size {
            self.turn_page();
        }
        self.page.truncate(self.page.len().saturating_sub(skipped));
        self.last = self
            .page
            .pop()
            .or_else(|| self.locate(self.passed + skipped));
        self.passed += skipped + 1;
        self.last.map(|rank| rank.square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.free.total() - self.passed;
        (left, Some(left))
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Choices {}

impl FusedIterator for Choices {}
