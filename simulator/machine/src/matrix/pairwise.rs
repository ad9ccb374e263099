//! Sums in which each product and each addition is a float operation of its own, which flushes its result.

use bytemuck::cast;
use wavesmith_numerics::pairwise_sum;

use super::panel::Chunk;
use super::tiles::{Accumulators, Strips, TileSum};
use super::vectors::{BIAS, Columns, MAGNITUDE, fields, float, integer};
use crate::Vector;

/// Factors of 11 bits with no lower exponent give multiples of 2^-100. Adding those to a normal number gives no denormal.
const LEAST_ORDINARY_EXPONENT: i32 = -40;

/// One result at a time, straight from the definition.
pub struct Reference {
    pub step: usize,
}

impl TileSum for Reference {
    fn add<V: Vector>(&self, strips: Strips, accumulators: &mut Accumulators) {
        for (row, accumulators) in accumulators.iter_mut().enumerate() {
            for (column, sum) in accumulators.iter_mut().enumerate() {
                let factors: Vec<_> = strips.factors(row, column).collect();
                *sum = factors.chunks(self.step).fold(*sum, pairwise_sum);
            }
        }
    }
}

/// For steps of one or two pairs.
pub struct Vectorised<const STEP: usize> {
    /// The lowest that the factors' formats have.
    pub least_exponent: i32,
}

impl<const STEP: usize> TileSum for Vectorised<STEP> {
    #[inline(always)]
    fn add<V: Vector>(&self, strips: Strips, accumulators: &mut Accumulators) {
        if self.least_exponent < LEAST_ORDINARY_EXPONENT && (has_tiny::<V>(strips.a) || has_tiny::<V>(strips.b)) {
            add_steps::<V, STEP, true>(strips, accumulators);
        } else {
            add_steps::<V, STEP, false>(strips, accumulators);
        }
    }
}

#[inline(always)]
fn has_tiny<V: Vector>(strip: &[Chunk<f32>]) -> bool {
    let mut found = V::zeroed();
    for &chunk in strip {
        for values in cast::<_, Columns<V>>(chunk) {
            // Denormals have been flushed, so the lowest field is that of zero.
            let is_low = integer::<V>(LEAST_ORDINARY_EXPONENT + BIAS).exceeds(fields(values));
            found = found.or(fields(values).and(is_low));
        }
    }
    !found.equals(V::zeroed()).all()
}

#[inline(always)]
fn add_steps<V: Vector, const STEP: usize, const FLUSHES: bool>(strips: Strips, accumulators: &mut Accumulators) {
    for (a, b) in strips.a.as_chunks::<STEP>().0.iter().zip(strips.b.as_chunks::<STEP>().0) {
        let b: [Columns<V>; STEP] = std::array::from_fn(|k| cast(b[k]));
        for (row, accumulators) in accumulators.iter_mut().enumerate() {
            let mut sums: Columns<V> = cast(*accumulators);
            for (side, sum) in sums.as_mut().iter_mut().enumerate() {
                let mut terms = [V::zeroed(); STEP];
                for k in 0..STEP {
                    terms[k] = flushed::<V, FLUSHES>(float::<V>(a[k][row]).times_float(b[k][side]));
                }
                for level in 1..=STEP.ilog2() {
                    for pair in 0..STEP >> level {
                        terms[pair] = flushed::<V, FLUSHES>(terms[2 * pair].plus_float(terms[2 * pair + 1]));
                    }
                }
                *sum = flushed::<V, FLUSHES>(sum.plus_float(terms[0]));
            }
            *accumulators = cast(sums);
        }
    }
}

#[inline(always)]
fn flushed<V: Vector, const FLUSHES: bool>(floats: V) -> V {
    if !FLUSHES {
        return floats;
    }
    let magnitudes = floats.and(V::splat(MAGNITUDE));
    floats.xor(magnitudes.and(float::<V>(f32::MIN_POSITIVE).exceeds(magnitudes)))
}
