//! The back end for AVX-512.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::{Filter, Job, Vector};

/// Proof that the processor has AVX-512 F, BW, DQ and VL, and all that [`Avx2`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let present = Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        present.then_some(Self(()))
    }

    #[inline]
    pub(super) fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx2,bmi1,bmi2,popcnt")]
        fn compiled<J: Job>(proof: Avx512, job: J) -> J::Output {
            job.run(proof)
        }
        // SAFETY: `self` exists, so `detect` saw these features.
        unsafe { compiled(self, job) }
    }
}

impl Vector for Avx512 {
    const LANES: usize = 8;
    type Lanes = [u64; 8];

    #[inline(always)]
    fn select(self, keys: &[u64], live: usize, filter: Filter) -> ([u64; 8], usize) {
        let keys = &keys[..Self::LANES];
        let mut out = [0; Self::LANES];
        let live = ((1u32 << live) - 1) as u8;
        // SAFETY: `self` proves AVX-512. The load and the store are unaligned, and
        // cover exactly the 64 bytes of `keys` and of `out`.
        unsafe {
            let keys = _mm512_loadu_si512(keys.as_ptr().cast());
            let tested = _mm512_and_si512(keys, _mm512_set1_epi64(filter.test as i64));
            let want = _mm512_set1_epi64(filter.want as i64);
            let kept = _mm512_mask_cmpeq_epi64_mask(live, tested, want);
            let added = _mm512_or_si512(keys, _mm512_set1_epi64(filter.add as i64));
            // Packing in a register: packing straight to memory is very slow on Zen 4.
            let packed = _mm512_mask_compress_epi64(added, kept, added);
            _mm512_storeu_si512(out.as_mut_ptr().cast(), packed);
            (out, kept.count_ones() as usize)
        }
    }
}
