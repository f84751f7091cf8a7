//! Runs one piece of code with the best instructions that the processor has.
//!
//! An algorithm is written once, as a [`Job`] that is inlined throughout. Each
//! back end compiles it again with its instructions switched on. A back end's
//! value can only be made by checking the processor, so holding one is the
//! proof that its `unsafe` calls need.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use std::fmt;

/// A set of vector instructions that this processor has. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(BackEnd);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BackEnd {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable,
}

impl Kernel {
    /// The kernels that can run here, fastest first. The last is the portable one.
    pub fn available() -> impl Iterator<Item = Self> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(BackEnd::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(BackEnd::Avx2),
            Some(BackEnd::Portable),
        ];
        detected.into_iter().flatten().map(Self)
    }

    #[inline]
    pub(super) fn run<J: Job>(self, job: J) -> J::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx512(back_end) => back_end.run(job),
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx2(back_end) => back_end.run(job),
            BackEnd::Portable => job.run(portable::Portable),
        }
    }
}

/// The fastest kernel that can run here.
impl Default for Kernel {
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(BackEnd::Portable))
    }
}

/// `avx512`, `avx2` or `portable`.
impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            BackEnd::Avx2(_) => "avx2",
            BackEnd::Portable => "portable",
        })
    }
}

/// Work to be compiled once per back end. `run`, and all hot code under it, must
/// be `#[inline(always)]`, or it will be compiled for the plainest processor.
pub(super) trait Job {
    type Output;
    fn run<V: Vector>(self, vector: V) -> Self::Output;
}

/// A closure as a [`Job`], for code that leaves the vectors to the compiler.
pub(super) struct Plain<F>(pub(super) F);

impl<T, F: FnOnce() -> T> Job for Plain<F> {
    type Output = T;

    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> T {
        self.0()
    }
}

/// Works out `$code` with the instructions of `$kernel`.
macro_rules! vectorised {
    ($kernel:expr, $code:expr) => {
        $kernel.run($crate::search::kernel::Plain(
            #[inline(always)]
            || $code,
        ))
    };
}
pub(super) use vectorised;

/// No back end has more lanes than this.
pub(super) const MAX_LANES: usize = 8;

/// Keeps the keys for which `key & test == want`, and ORs `add` into them.
#[derive(Clone, Copy)]
pub(super) struct Filter {
    pub(super) test: u64,
    pub(super) want: u64,
    pub(super) add: u64,
}

/// The one operation that a compiler cannot vectorise by itself.
pub(super) trait Vector: Copy {
    const LANES: usize;

    /// An array of `LANES` keys.
    type Lanes: Copy + AsRef<[u64]>;

    /// Packs those of the first `live` of `keys` that pass `filter` into the
    /// first lanes, and says how many there are.
    ///
    /// ```text
    /// keys     a  b  c  d      live = 3
    /// passes   1  0  1  -
    /// packed   a  c  ?  ?      and 2
    /// ```
    ///
    /// `keys` must hold `LANES` keys, however few are live.
    fn select(self, keys: &[u64], live: usize, filter: Filter) -> (Self::Lanes, usize);
}
