//! The back end for AVX-512.
#![allow(unsafe_code)]

use super::avx2::Avx2;
use super::{Job, Vector};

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

impl Vector for Avx512 {}
