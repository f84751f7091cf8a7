//! `exp` and `ln` from the four operations, which round alike on every machine.
//!
//! The standard ones call the system's library, whose last digits differ from
//! one platform to the next, and would steer the search to different boards.
//! These are good to about six digits. No proof depends on that.

use std::f32::consts::{LN_2, LOG2_E};

const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
const ONE: u32 = 1f32.to_bits();

/// Powers are clamped to this, so that sums and products of a few results stay in range.
pub(super) const MAX_POWER: f32 = 30.0;

#[inline(always)]
pub(super) fn exp(x: f32) -> f32 {
    // Adding this rounds to a whole number, and leaves that number in the lowest bits.
    const ROUNDER: f32 = (3u32 << (MANTISSA_BITS - 1)) as f32;
    let x = x.clamp(-MAX_POWER, MAX_POWER);
    let doublings = x * LOG2_E + ROUNDER;
    let rest = x - (doublings - ROUNDER) * LN_2;
    let mut taylor = 1.0 / 720.0;
    for factorial in [120.0, 24.0, 6.0, 2.0, 1.0, 1.0] {
        taylor = taylor * rest + 1.0 / factorial;
    }
    taylor * f32::from_bits(ONE.wrapping_add(doublings.to_bits() << MANTISSA_BITS))
}

/// The natural logarithm. It is finite even for 0, so that `x * ln(x)` is 0 there.
#[inline(always)]
pub(super) fn ln(x: f32) -> f32 {
    let doublings = x.to_bits().wrapping_sub(ONE) as i32 >> MANTISSA_BITS;
    let rest = f32::from_bits(
        x.to_bits()
            .wrapping_sub((doublings << MANTISSA_BITS) as u32),
    );
    // ln(rest) = 2 atanh(z)
    let z = (rest - 1.0) / (rest + 1.0);
    let mut series = 1.0 / 11.0;
    for odd in [9.0, 7.0, 5.0, 3.0, 1.0] {
        series = series * (z * z) + 1.0 / odd;
    }
    doublings as f32 * LN_2 + 2.0 * z * series
}
