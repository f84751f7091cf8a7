//! Solves a linear system roughly, by *conjugate gradients* with a diagonal
//! preconditioner. It needs only products with the matrix, which is never stored.

use std::array;
use std::iter::zip;

use super::strips::{LANES, plus, total};

/// It stops once the squared residual has shrunk to this part of what it was.
const PRECISION: f32 = 0.05;

const MAX_PRODUCTS: usize = 30;

/// A symmetric and positive definite matrix.
pub(super) trait Matrix {
    fn multiply(&self, vector: &[f32], product: &mut [f32]);
}

/// The x that `matrix` takes to about `target`, and the number of products taken.
/// `diagonal` is near the matrix's own. The length is a multiple of [`LANES`].
#[inline(always)]
pub(super) fn solve(matrix: &impl Matrix, diagonal: &[f32], target: Vec<f32>) -> (Vec<f32>, usize) {
    let len = target.len();
    let mut residual = target;
    let mut weights = vec![0.0; len];
    for (weight, entry) in zip(&mut weights, diagonal) {
        *weight = 1.0 / entry;
    }
    let [mut x, mut direction, mut image, mut scaled] = array::from_fn(|_| vec![0.0; len]);
    let mut last_error = f32::INFINITY;
    let mut goal = None;
    for products in 0..MAX_PRODUCTS {
        for (scaled, (residual, weight)) in zip(&mut scaled, zip(&residual, &weights)) {
            *scaled = residual * weight;
        }
        let error = dot(&residual, &scaled);
        if error <= *goal.get_or_insert(PRECISION * error) {
            return (x, products);
        }
        let momentum = error / last_error;
        last_error = error;
        for (direction, scaled) in zip(&mut direction, &scaled) {
            *direction = scaled + momentum * *direction;
        }
        matrix.multiply(&direction, &mut image);
        let length = error / dot(&direction, &image);
        for (x, direction) in zip(&mut x, &direction) {
            *x += length * direction;
        }
        for (residual, image) in zip(&mut residual, &image) {
            *residual -= length * image;
        }
    }
    (x, MAX_PRODUCTS)
}

#[inline(always)]
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in zip(a.as_chunks::<LANES>().0, b.as_chunks::<LANES>().0) {
        sums = plus(sums, array::from_fn(|lane| a[lane] * b[lane]));
    }
    total(sums)
}
