//! Tests a probe against 512 stored keys at once.
//!
//! The stored keys are turned on their side, so that each *bit* has a 512-bit
//! set of the keys that lack it. A probe's partners are the AND of the sets of
//! its own bits. Those ANDs are worked out ahead for each six-bit digit:
//!
//! ```text
//! probe      000101 | 010000 | 100001
//!              │        │        │
//! partners = table₂ & table₁ & table₀      (512 bits each)
//! ```
//!
//! All of it is plain arithmetic on eight-word arrays, which each back end's
//! compiler turns into its own vectors.

use crate::search::kernel::{Job, Kernel, Vector};

const WORDS: usize = 8;
pub(super) const BLOCK_KEYS: usize = 64 * WORDS;

/// Six digits of this size make tables of 24 KiB, which stay in the first cache.
const DIGIT_BITS: usize = 6;
const DIGIT_VALUES: usize = 1 << DIGIT_BITS;

/// A set of stored keys. Key `i` is bit `i / WORDS` of word `i % WORDS`.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct BitSet([u64; WORDS]);

impl BitSet {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn zip(mut self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = op(self.0[word], other.0[word]);
        }
        self
    }

    #[inline(always)]
    fn ones(self) -> Self {
        self.zip(self, |word, _| word.count_ones().into())
    }

    /// Adds `a` and `b` to this one in each of the 512 places, and returns the carries.
    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        let differ = a.zip(b, |a, b| a ^ b);
        let carry = a
            .zip(b, |a, b| a & b)
            .zip(differ.zip(*self, |a, b| a & b), |a, b| a | b);
        *self = self.zip(differ, |a, b| a ^ b);
        carry
    }
}

type DigitTable = [BitSet; DIGIT_VALUES];

#[derive(Default)]
pub(super) struct Block {
    tables: Vec<DigitTable>,
}

impl Block {
    /// The number of pairs that are disjoint in their low `bits`.
    pub(super) fn count_pairs(
        &mut self,
        kernel: Kernel,
        stored: &[u64],
        probes: &[u64],
        bits: u32,
    ) -> u64 {
        let tables = kernel.run(Store {
            tables: &mut self.tables,
            stored,
            bits: bits as usize,
        });
        kernel.run(Count { tables, probes })
    }

    /// Shows `visit` each pair that is disjoint in its low `bits`.
    pub(super) fn for_each_pair(
        &mut self,
        kernel: Kernel,
        stored: &[u64],
        probes: &[u64],
        bits: u32,
        visit: impl FnMut(u64, u64),
    ) {
        let tables = kernel.run(Store {
            tables: &mut self.tables,
            stored,
            bits: bits as usize,
        });
        kernel.run(EachPair {
            tables,
            stored,
            probes,
            visit,
        });
    }
}

struct Store<'a> {
    tables: &'a mut Vec<DigitTable>,
    stored: &'a [u64],
    bits: usize,
}

impl<'a> Job for Store<'a> {
    type Output = &'a [DigitTable];

    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> &'a [DigitTable] {
        let Self {
            tables,
            stored,
            bits,
        } = self;
        let digits = bits.div_ceil(DIGIT_BITS).max(1);
        if tables.len() < digits {
            tables.resize(digits, [BitSet::EMPTY; DIGIT_VALUES]);
        }
        let mut having = [BitSet::EMPTY; 64];
        let (whole, rest) = stored.as_chunks::<WORDS>();
        for (set, keys) in having.iter_mut().zip(whole) {
            set.0 = *keys;
        }
        if let Some(set) = having.get_mut(whole.len()) {
            set.0[..rest.len()].copy_from_slice(rest);
        }
        transpose(&mut having);
        let all = BitSet(std::array::from_fn(|word| {
            let keys = whole.len() + usize::from(word < rest.len());
            ((1u128 << keys) - 1) as u64
        }));
        for (digit, table) in tables[..digits].iter_mut().enumerate() {
            table[0] = all;
            for place in 0..DIGIT_BITS {
                let bit = digit * DIGIT_BITS + place;
                let clashing = if bit < bits {
                    having[bit]
                } else {
                    BitSet::EMPTY
                };
                for lower in 0..1 << place {
                    table[1 << place | lower] = table[lower].zip(clashing, |a, b| a & !b);
                    one_set_at_a_time();
                }
            }
        }
        &tables[..digits]
    }
}

/// Keeps the compiler from vectorising a loop across its sets. Given AVX-512 it
/// would, with gathers and scatters, and storing a block would take four times as long.
#[inline(always)]
fn one_set_at_a_time() {
    std::hint::black_box(());
}

/// Transposes the eight 64 × 64 bit matrices that lie side by side in `rows`,
/// by swapping ever smaller corners.
#[inline(always)]
fn transpose(rows: &mut [BitSet; 64]) {
    swap_corners::<32>(rows);
    swap_corners::<16>(rows);
    swap_corners::<8>(rows);
    swap_corners::<4>(rows);
    swap_corners::<2>(rows);
    swap_corners::<1>(rows);
}

#[inline(always)]
fn swap_corners<const SIDE: usize>(rows: &mut [BitSet; 64]) {
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for square in rows.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differ = upper.zip(*lower, |a, b| (a >> SIDE ^ b) & low_halves);
            *upper = upper.zip(differ, |a, b| a ^ b << SIDE);
            *lower = lower.zip(differ, |a, b| a ^ b);
            one_set_at_a_time();
        }
    }
}

#[inline(always)]
fn partners(tables: &[DigitTable], probe: u64) -> BitSet {
    let mut set = BitSet([u64::MAX; WORDS]);
    for (digit, table) in tables.iter().enumerate() {
        let value = (probe >> (digit * DIGIT_BITS)) as usize % DIGIT_VALUES;
        set = set.zip(table[value], |a, b| a & b);
    }
    set
}

struct Count<'a> {
    tables: &'a [DigitTable],
    probes: &'a [u64],
}

impl Job for Count<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> u64 {
        // The usual lengths are spelled out so that their loops are unrolled.
        match self.tables.len() {
            4 => count(&self.tables[..4], self.probes),
            5 => count(&self.tables[..5], self.probes),
            6 => count(&self.tables[..6], self.probes),
            _ => count(self.tables, self.probes),
        }
    }
}

/// Population counts are slow, so sets are first summed in binary, eight to one.
#[inline(always)]
fn count(tables: &[DigitTable], probes: &[u64]) -> u64 {
    let [mut ones, mut twos, mut fours, mut eights] = [BitSet::EMPTY; 4];
    let (groups, rest) = probes.as_chunks::<8>();
    for group in groups {
        let a = ones.add(partners(tables, group[0]), partners(tables, group[1]));
        let b = ones.add(partners(tables, group[2]), partners(tables, group[3]));
        let c = twos.add(a, b);
        let a = ones.add(partners(tables, group[4]), partners(tables, group[5]));
        let b = ones.add(partners(tables, group[6]), partners(tables, group[7]));
        let d = twos.add(a, b);
        eights = eights.zip(fours.add(c, d).ones(), |a, b| a + b);
    }
    let mut total = eights;
    for set in [fours, twos, ones] {
        total = total.zip(set.ones(), |a, b| 2 * a + b);
    }
    for &probe in rest {
        total = total.zip(partners(tables, probe).ones(), |a, b| a + b);
    }
    total.0.iter().sum()
}

struct EachPair<'a, F> {
    tables: &'a [DigitTable],
    stored: &'a [u64],
    probes: &'a [u64],
    visit: F,
}

impl<F: FnMut(u64, u64)> Job for EachPair<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self, _: V) {
        for &probe in self.probes {
            let set = partners(self.tables, probe);
            let mut words = (0..WORDS).fold(0u32, |words, word| {
                words | u32::from(set.0[word] != 0) << word
            });
            while words != 0 {
                let word = words.trailing_zeros() as usize;
                words &= words - 1;
                let mut keys = set.0[word];
                while keys != 0 {
                    (self.visit)(
                        self.stored[keys.trailing_zeros() as usize * WORDS + word],
                        probe,
                    );
                    keys &= keys - 1;
                }
            }
        }
    }
}
