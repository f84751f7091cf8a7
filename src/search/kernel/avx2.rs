//! The back end for AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Filter, Job, Vector};

/// Proof that the processor has AVX2, BMI and POPCNT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline]
    pub(super) fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn compiled<J: Job>(proof: Avx2, job: J) -> J::Output {
            job.run(proof)
        }
        // SAFETY: `self` exists, so `detect` saw these features.
        unsafe { compiled(self, job) }
    }
}

/// AVX2 cannot pack lanes, so: for each set of kept lanes, the shuffle of
/// 32-bit halves that brings them to the front.
static PACKINGS: [[u32; 8]; 16] = {
    let mut packings = [[0; 8]; 16];
    let mut kept = 0;
    while kept < 16 {
        let mut lane = 0;
        let mut packed = 0;
        while lane < 4 {
            if kept >> lane & 1 == 1 {
                packings[kept][2 * packed] = 2 * lane;
                packings[kept][2 * packed + 1] = 2 * lane + 1;
                packed += 1;
            }
            lane += 1;
        }
        kept += 1;
    }
    packings
};

impl Vector for Avx2 {
    const LANES: usize = 4;
    type Lanes = [u64; 4];

    #[inline(always)]
    fn select(self, keys: &[u64], live: usize, filter: Filter) -> ([u64; 4], usize) {
        let keys = &keys[..Self::LANES];
        let mut out = [0; Self::LANES];
        // SAFETY: `self` proves AVX2. Each load and store is unaligned, and covers
        // exactly the 32 bytes of `keys`, of `out` or of a row of `PACKINGS`.
        unsafe {
            let keys = _mm256_loadu_si256(keys.as_ptr().cast());
            let tested = _mm256_and_si256(keys, _mm256_set1_epi64x(filter.test as i64));
            let passed = _mm256_cmpeq_epi64(tested, _mm256_set1_epi64x(filter.want as i64));
            let kept = _mm256_movemask_pd(_mm256_castsi256_pd(passed)) as usize & ((1 << live) - 1);
            let packing = _mm256_loadu_si256(PACKINGS[kept % 16].as_ptr().cast());
            let packed = _mm256_permutevar8x32_epi32(keys, packing);
            let added = _mm256_or_si256(packed, _mm256_set1_epi64x(filter.add as i64));
            _mm256_storeu_si256(out.as_mut_ptr().cast(), added);
            (out, kept.count_ones() as usize)
        }
    }
}
