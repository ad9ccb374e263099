//! The sum of a group's products. No factor has more than 11 significant bits, so an `f32` holds a product exactly, and
//! converting a multiple of it to an integer cuts it as the hardware does.

use bytemuck::Zeroable;
use wavesmith_numerics::AlignedSum;

use super::{BIAS, Columns, Group, Step, Tile, float, integer, powers, select, sides};
use crate::Vector;

/// Down to this exponent of a group, each product that counts is a normal `f32`.
const LEAST_EXPONENT: i32 = -100;

/// Below it, both factors are first multiplied by two to this power, which brings the smallest of all up to it.
const BOOST: i32 = 76;

/// Finite floats that are multiplied by this cannot add up to an infinity within a step.
pub const SHRINK: f32 = 1.0 / 256.0;

impl<const TERMS: usize, const CHOICES: usize> Group<'_, TERMS, CHOICES> {
    /// Joins the group to those before it. A result that has a special product gets a sum without meaning.
    #[inline(always)]
    pub(super) fn add_aligned<V: Vector, const MAY_BE_TINY: bool>(
        &self,
        kept_bits: i32,
        largest: &Tile<V>,
        is_first: bool,
        step: &mut Step<V>,
    ) {
        let least = integer::<V>(LEAST_EXPONENT + 2 * BIAS);
        for (row, &exponents) in largest.iter().enumerate() {
            let [mut boosts, mut alignments, mut sums] = [Columns::<V>::zeroed(); 3];
            for side in sides::<V>() {
                let mut exponent = exponents[side];
                if MAY_BE_TINY {
                    let is_tiny = least.exceeds(exponent);
                    boosts[side] = powers(select(is_tiny, integer(BIAS + BOOST), integer(BIAS)));
                    exponent = exponent.plus(is_tiny.and(integer(2 * BOOST)));
                }
                alignments[side] = powers(integer::<V>(kept_bits + 3 * BIAS).minus(exponent.larger(least)));
            }
            for term in 0..TERMS {
                let (a, b) = self.factors::<V>(term, row);
                for side in sides::<V>() {
                    let product = if MAY_BE_TINY {
                        // The boost can make an infinity only of a factor whose partner is zero.
                        let product = a.times_float(boosts[side]).times_float(b[side].times_float(boosts[side]));
                        product.and(product.is_not_nan())
                    } else {
                        a.times_float(b[side])
                    };
                    sums[side] = sums[side].plus(product.times_float(alignments[side]).to_integer());
                }
            }
            for side in sides::<V>() {
                let (sum, own) =
                    (sums[side].shift_left_by(integer(AlignedSum::JOINED_BITS - kept_bits)), exponents[side]);
                let (joined, exponent) = (&mut step.sums[row][side], &mut step.exponents[row][side]);
                (*joined, *exponent) = if is_first {
                    (sum, own)
                } else {
                    let top = exponent.larger(own);
                    (joined.shift_right_by(top.minus(*exponent)).plus(sum.shift_right_by(top.minus(own))), top)
                };
            }
        }
    }

    /// Adds the products as floats, made so small that only one which is itself not finite makes the sum so.
    #[inline(always)]
    pub fn add_specials<V: Vector>(&self, specials: &mut Tile<V>) {
        for (row, specials) in specials.iter_mut().enumerate() {
            for term in 0..TERMS {
                let (a, b) = self.factors::<V>(term, row);
                for side in sides::<V>() {
                    specials[side] = specials[side].plus_float(a.times_float(b[side]).times_float(float(SHRINK)));
                }
            }
        }
    }
}
