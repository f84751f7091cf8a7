//! The tree and its questions, written as literally as possible.
//!
//! It shares nothing with the library but the names of squares, orders and branchings.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use hsqueens::{Board, Branching, Order, Square, Zipper};

#[derive(Clone, Debug)]
pub struct Model {
    pub size: usize,
    pub order: Order,
    pub queens: Vec<Square>,
}

fn attacks(a: Square, b: Square) -> bool {
    let (across, down) = (a.column.abs_diff(b.column), a.row.abs_diff(b.row));
    across == 0 || down == 0 || across == down
}

/// A random heuristic, with many ties, that depends on all that a heuristic is told.
pub fn lottery(seed: u64, queens: &[Square], square: Square, choices_left: usize) -> u64 {
    let mut hasher = DefaultHasher::new();
    (seed, queens, square, choices_left).hash(&mut hasher);
    hasher.finish() % 5
}

impl Model {
    pub fn board(&self) -> Board {
        Board::with_queens(self.size, self.queens.iter().copied()).unwrap()
    }

    pub fn zipper(&self) -> Zipper {
        Zipper::new(self.board(), self.order)
    }

    pub fn with(&self, queen: Square) -> Self {
        let queens = [&self.queens[..], &[queen]].concat();
        Self { queens, ..*self }
    }

    pub fn without(&self, queen: Square) -> Self {
        let queens = self
            .queens
            .iter()
            .copied()
            .filter(|&other| other != queen)
            .collect();
        Self { queens, ..*self }
    }

    pub fn is_free(&self, square: Square) -> bool {
        !self.queens.iter().any(|&queen| attacks(queen, square))
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        (1..=size).flat_map(move |column| (1..=size).map(move |row| Square { column, row }))
    }

    pub fn free(&self) -> Vec<Square> {
        self.squares()
            .filter(|&square| self.is_free(square))
            .collect()
    }

    pub fn choices(&self) -> Vec<Square> {
        self.sorted(self.free())
    }

    /// The free squares that are choices under `branching`, in column order.
    pub fn branches(&self, branching: Branching) -> Vec<Square> {
        let free = match branching {
            Branching::Mac => self.arc_consistent(),
            _ => self.free(),
        };
        let in_row = |&row: &usize| -> Vec<Square> {
            free.iter()
                .copied()
                .filter(|square| square.row == row)
                .collect()
        };
        let rows: Vec<Vec<Square>> = self.empty_rows().iter().map(in_row).collect();
        let row = match branching {
            Branching::Squares => Some(&free),
            Branching::Forward | Branching::Mac if rows.iter().any(Vec::is_empty) => None,
            Branching::Rows | Branching::Forward | Branching::Mac => rows.first(),
            Branching::Mrv => rows.iter().min_by_key(|row| row.len()),
            _ => panic!("the model lacks {branching}"),
        };
        row.cloned().unwrap_or_default()
    }

    /// The free squares that arc consistency leaves.
    pub fn arc_consistent(&self) -> Vec<Square> {
        let (mut left, rows) = (self.free(), self.empty_rows());
        loop {
            let before = left.clone();
            let spares = |square: Square, row: usize| {
                let mut in_row = before.iter().filter(|other| other.row == row);
                square.row == row || in_row.any(|&other| !attacks(square, other))
            };
            left.retain(|&square| rows.iter().all(|&row| spares(square, row)));
            if left == before {
                return left;
            }
        }
    }

    /// `choices`, stably sorted by the order.
    pub fn sorted(&self, mut choices: Vec<Square>) -> Vec<Square> {
        let free = self.free();
        let left = |&queen: &Square| free.iter().filter(|&&other| !attacks(queen, other)).count();
        match self.order {
            Order::Fewest => choices.sort_by_cached_key(left),
            Order::Original if self.queens.is_empty() => choices.sort_by_cached_key(left),
            Order::Most => choices.sort_by_cached_key(|queen| Reverse(left(queen))),
            _ => {}
        }
        choices
    }

    /// The choices in the order of [`lottery`].
    pub fn choices_by_lottery(&self, branching: Branching, seed: u64) -> Vec<Square> {
        let mut choices = self.branches(branching);
        choices.sort_by_key(|&queen| {
            lottery(seed, &self.queens, queen, self.with(queen).free().len())
        });
        choices
    }

    /// The nodes below this one in pre-order, up to the first with `target` queens.
    pub fn walk(&self, target: usize, choices: &impl Fn(&Self) -> Vec<Square>) -> Vec<Vec<Square>> {
        let (mut visited, mut stack) = (Vec::new(), vec![self.clone()]);
        while let Some(node) = stack.pop() {
            visited.push(node.queens.clone());
            if node.queens.len() >= target {
                break;
            }
            stack.extend(
                choices(&node)
                    .into_iter()
                    .rev()
                    .map(|queen| node.with(queen)),
            );
        }
        visited.split_off(1)
    }

    /// The paths to the first `limit` different boards with `target` queens, depth first.
    pub fn boards(&self, target: usize, limit: usize) -> Vec<Vec<Square>> {
        self.boards_by(target, limit, &Self::choices)
    }

    /// The same in the tree that has these `choices`.
    pub fn boards_by(
        &self,
        target: usize,
        limit: usize,
        choices: &impl Fn(&Self) -> Vec<Square>,
    ) -> Vec<Vec<Square>> {
        let mut found = Vec::new();
        let mut seen = HashSet::new();
        let mut stack = vec![self.clone()];
        while found.len() < limit {
            let Some(node) = stack.pop() else { break };
            // Nothing new lies below a board that was reached before.
            if !seen.insert(node.queens.iter().copied().collect::<BTreeSet<_>>()) {
                continue;
            }
            if node.queens.len() >= target {
                found.push(node.queens);
            } else {
                stack.extend(
                    choices(&node)
                        .into_iter()
                        .rev()
                        .map(|queen| node.with(queen)),
                );
            }
        }
        found
    }

    pub fn empty_rows(&self) -> Vec<usize> {
        let is_empty = |row: &usize| self.queens.iter().all(|queen| queen.row != *row);
        (1..=self.size).filter(is_empty).collect()
    }

    /// In ascending order, each as the column of every row.
    pub fn completions(&self) -> Vec<Vec<usize>> {
        let mut all = Vec::new();
        self.clone().complete(&self.empty_rows(), &mut all);
        all
    }

    fn complete(&mut self, rows: &[usize], all: &mut Vec<Vec<usize>>) {
        let Some((&row, rows)) = rows.split_first() else {
            return all.push(columns_by_row(&self.queens));
        };
        for column in 1..=self.size {
            if self.is_free(Square { column, row }) {
                self.queens.push(Square { column, row });
                self.complete(rows, all);
                self.queens.pop();
            }
        }
    }

    pub fn blame(&self) -> Option<Vec<Square>> {
        let mut guilty = Some(self.clone()).filter(|all| all.completions().is_empty())?;
        for &queen in self.queens.iter().rev() {
            if guilty.without(queen).completions().is_empty() {
                guilty = guilty.without(queen);
            }
        }
        Some(guilty.queens)
    }
}

pub fn columns_by_row(queens: &[Square]) -> Vec<usize> {
    let mut queens = queens.to_vec();
    queens.sort_by_key(|queen| queen.row);
    queens.iter().map(|queen| queen.column).collect()
}

/// The eight rotations and reflections of a square.
pub fn images(size: usize, square: Square) -> Vec<Square> {
    let turn = |square: &Square| Some(Square::new(size + 1 - square.row, square.column));
    let turns = std::iter::successors(Some(square), turn).take(4);
    turns
        .flat_map(|turned| [turned, Square::new(turned.row, turned.column)])
        .collect()
}

/// How many of `completions` differ under rotation and reflection.
pub fn classes(size: usize, completions: &[Vec<usize>]) -> usize {
    let least_image = |columns: &Vec<usize>| {
        let queens = (1..)
            .zip(columns)
            .map(|(row, &column)| images(size, Square { column, row }));
        let queens: Vec<Vec<Square>> = queens.collect();
        let image = |which: usize| {
            queens
                .iter()
                .map(|images| images[which])
                .collect::<Vec<_>>()
        };
        (0..8).map(|which| columns_by_row(&image(which))).min()
    };
    completions
        .iter()
        .map(least_image)
        .collect::<HashSet<_>>()
        .len()
}
