//! The back end for AVX2.
#![allow(unsafe_code)]

use super::{Job, Vector};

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

impl Vector for Avx2 {}
