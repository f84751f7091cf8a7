//! Random solutions that owe nothing to the search being measured.

use hsqueens::Square;

use crate::dice::Dice;

/// In random order. Rows of a random permutation are swapped while that adds no clash.
pub fn solution(size: usize, random: &mut Dice) -> Vec<Square> {
    loop {
        let mut columns = random.shuffled((0..size).collect());
        let mut diagonals = Diagonals {
            size,
            queens: vec![0; 4 * size],
            clashes: 0,
        };
        for (row, &column) in columns.iter().enumerate() {
            diagonals.add(row, column, 1);
        }
        for _ in 0..2000 * size {
            let (a, b) = (random.below(size), random.below(size));
            let before = diagonals.clashes;
            if before == 0 {
                let queens = (0..size).map(|row| Square::new(columns[row] + 1, row + 1));
                return random.shuffled(queens.collect());
            }
            diagonals.swap(&mut columns, a, b);
            if diagonals.clashes > before {
                diagonals.swap(&mut columns, a, b);
            }
        }
    }
}

struct Diagonals {
    size: usize,
    queens: Vec<isize>,
    clashes: isize,
}

impl Diagonals {
    fn add(&mut self, row: usize, column: usize, change: isize) {
        for line in [row + column, 3 * self.size + row - column] {
            self.clashes -= (self.queens[line] - 1).max(0);
            self.queens[line] += change;
            self.clashes += (self.queens[line] - 1).max(0);
        }
    }

    fn swap(&mut self, columns: &mut [usize], a: usize, b: usize) {
        for (row, column) in [(a, columns[b]), (b, columns[a])] {
            self.add(row, columns[row], -1);
            self.add(row, column, 1);
            columns[row] = column;
        }
    }
}
