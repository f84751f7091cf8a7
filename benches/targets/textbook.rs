//! The textbook recursion: three bit masks, row by row. All else is measured against it.

use std::hint::black_box;

/// The solutions of the empty board: half of the first row, doubled.
pub fn count(size: usize) -> u128 {
    let half: u128 = (1..=size / 2).map(|column| count_from(size, column)).sum();
    let mut count = 2 * half;
    if size % 2 == 1 {
        count += count_from(size, size / 2 + 1);
    }
    count
}

/// The solutions with a queen in this column of the first row.
pub fn count_from(size: usize, column: usize) -> u128 {
    let all = (1 << black_box(size)) - 1;
    let queen = 1 << (column - 1);
    below(all, queen, queen << 1, queen >> 1).into()
}

fn below(all: u32, columns: u32, left: u32, right: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut free = all & !(columns | left | right);
    let mut count = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        count += below(
            all,
            columns | queen,
            (left | queen) << 1,
            (right | queen) >> 1,
        );
    }
    count
}
