//! Finds one choice by its number, as a counting sort would, without sorting.

use std::ops::RangeInclusive;

use super::ranking::{Rank, Ranking};

/// The choices that have one key.
struct Tie {
    key: isize,
    /// How many free squares each of them takes away.
    taken: RangeInclusive<u16>,
    /// How many choices come before them.
    first_index: usize,
}

/// Choice number `index`, which must exist. It narrows down to the key, and then to the
/// column. After each column it asks `check` whether to go on.
pub(super) fn locate<E>(
    ranking: &Ranking,
    index: usize,
    check: impl Fn() -> Result<(), E>,
) -> Result<Rank, E> {
    let free = &ranking.free;
    let size = free.lines().size();
    let columns = || (1..=size).filter(|&column| free.in_column(column) > 0);

    // A queen takes away fewer than 4n squares, so a histogram of that number is small.
    let mut histogram = vec![0; 4 * size];
    let mut taken = vec![0; size];
    for column in columns() {
        check()?;
        free.taken_in_column(column, &mut taken);
        for &bar in &taken {
            histogram[usize::from(bar)] += 1;
        }
    }
    let tie = tie_of(ranking, &histogram, index);

    let mut to_skip = index - tie.first_index;
    for column in columns() {
        check()?;
        free.taken_in_column(column, &mut taken);
        // A sum of 16-bit numbers vectorises better than a count.
        let tied: u16 = taken
            .iter()
            .map(|bar| u16::from(tie.taken.contains(bar)))
            .sum();
        if to_skip < usize::from(tied) {
            let in_column = ranking.within(column..column + 1, 1..size + 1);
            let tied: Vec<Rank> = in_column.filter(|rank| rank.key == tie.key).collect();
            return Ok(tied[to_skip]);
        }
        to_skip -= usize::from(tied);
    }
    unreachable!("the histogram counted the choice in one of these columns")
}

/// The tie that holds choice number `index`. Bar 0 of `histogram` stands for no choice.
fn tie_of(ranking: &Ranking, histogram: &[usize], index: usize) -> Tie {
    let key = |&bar: &usize| ranking.key(ranking.free.total() - bar);
    let mut bars: Vec<usize> = (1..histogram.len())
        .filter(|&bar| histogram[bar] > 0)
        .collect();
    bars.sort_by_key(key);
    let mut first_index = 0;
    for tied in bars.chunk_by(|a, b| key(a) == key(b)) {
        let height: usize = tied.iter().map(|&bar| histogram[bar]).sum();
        if index < first_index + height {
            return Tie {
                key: key(&tied[0]),
                taken: tied[0] as u16..=tied[tied.len() - 1] as u16,
                first_index,
            };
        }
        first_index += height;
    }
    unreachable!("the histogram holds every choice")
}
