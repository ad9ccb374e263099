//! A [`DotSum`] in words of 32 bits, for the blocks whose values stay well inside the range of an `f32`.
//!
//! No factor has more than 11 significant bits, so an `f32` holds a product exactly. Exponents are held as powers of two:
//! those multiply as floats, and compare and divide as integers.

use bytemuck::{Zeroable, cast, cast_slice};
use wavesmith_numerics::DotSum;

use super::super::tiles::Group;
use super::super::vectors::{BIAS, Columns, MAGNITUDE, fields, float, integer, powers};
use super::{BlockSum, Chunk, Element, Plain, Plan, STRIP_LINES, Strips};
use crate::Vector;

/// The exponents of the products, besides zero, for which this code is right.
const PRODUCTS: std::ops::RangeInclusive<i32> = -72..=100;
/// The same for accumulators. A step leaves them so, since its unit is no less than 2^-96 if it has any product.
const ACCUMULATORS: std::ops::RangeInclusive<i32> = -99..=110;

const EXPONENT: u32 = 0xff << 23;

const LEAST_HALF: f32 = 1.0 / 16384.0;
const LARGEST_HALF: f32 = 65504.0;

/// Each element of A has a choice of `CHOICES` rows of B.
pub struct Vectorised<const STEP: usize, const GROUP: usize, const CHOICES: usize, const COMPLEMENTS: bool>(pub Plan);

#[derive(Clone, Copy)]
struct Product<V> {
    value: V,
    /// Two to the sum of its factors' exponents, or zero with them.
    power: V,
}

impl<const STEP: usize, const GROUP: usize, const CHOICES: usize, const COMPLEMENTS: bool> BlockSum
    for Vectorised<STEP, GROUP, CHOICES, COMPLEMENTS>
{
    #[inline(always)]
    fn add<V: Vector>(&self, strips: Strips, first_row: usize, sums: &mut [Chunk<f32>]) {
        if is_ordinary::<V>(strips, sums) {
            if self.0.result != Element::F16 {
                self.add_steps::<V, false>(strips, first_row, sums);
                return;
            }
            let before = &mut [[0.0; STRIP_LINES]; STRIP_LINES][..sums.len()];
            before.copy_from_slice(sums);
            let largest = self.add_steps::<V, true>(strips, first_row, sums);
            if !largest.exceeds(float(LARGEST_HALF)).any() {
                return;
            }
            sums.copy_from_slice(before);
        }
        Plain::<STEP, GROUP>(self.0).add::<V>(strips, first_row, sums);
    }
}

impl<const STEP: usize, const GROUP: usize, const CHOICES: usize, const COMPLEMENTS: bool>
    Vectorised<STEP, GROUP, CHOICES, COMPLEMENTS>
{
    /// An f16 never overflows here, so the largest magnitudes that it reaches are returned.
    #[inline(always)]
    fn add_steps<V: Vector, const IS_HALF: bool>(
        &self,
        strips: Strips,
        first_row: usize,
        sums: &mut [Chunk<f32>],
    ) -> V {
        let mut largest = V::zeroed();
        let [a_least, b_least] = self.0.least_exponents;
        let kept_bits = V::splat(if self.0.result == Element::Bf16 { 0xffff_0000 } else { u32::MAX });
        for first in (0..strips.a.len()).step_by(STEP) {
            let step = Group::<STEP, CHOICES>::at(strips, |term| first + term);
            let (mut a_powers, mut b_powers) =
                ([Chunk::<u32>::zeroed(); STEP], [[Columns::<V>::zeroed(); CHOICES]; STEP]);
            for term in 0..STEP {
                a_powers[term] = cast(powers_of::<V>(step.a[term], a_least));
                for (found, factors) in b_powers[term].iter_mut().zip(step.b[term]) {
                    *found = powers_of::<V>(factors, b_least);
                }
            }
            for (row, sums) in (first_row..).zip(&mut *sums) {
                let mut values: Columns<V> = cast(*sums);
                for (side, value) in values.as_mut().iter_mut().enumerate() {
                    let mut products = [Product { value: V::zeroed(), power: V::zeroed() }; STEP];
                    for (term, product) in products.iter_mut().enumerate() {
                        let ((a, b), b_power) = (step.factors::<V>(term, row), b_powers[term][step.choice(term, row)]);
                        let power = V::splat(a_powers[term][row]).times_float(b_power[side]);
                        *product = Product { value: a.times_float(b[side]), power };
                    }
                    let alignment = Alignment::of(&products).with::<IS_HALF>(*value);
                    let (units, unit) = match COMPLEMENTS {
                        true => complemented_sum(*value, &products, alignment),
                        false => floored_sum::<V, GROUP, IS_HALF>(*value, &products, alignment),
                    };
                    if IS_HALF {
                        *value = nearest_half(units, unit);
                        largest = largest.larger(value.and(V::splat(MAGNITUDE)));
                    } else {
                        // Adding +0 leaves no negative zero.
                        *value = units.to_float().times_float(unit).plus_float(float(0.0)).and(kept_bits);
                    }
                }
                *sums = cast(values);
            }
        }
        largest
    }
}

#[inline(always)]
fn is_ordinary<V: Vector>(strips: Strips, sums: &[Chunk<f32>]) -> bool {
    let (a, b, c) = (exponents_in::<V>(strips.a), exponents_in::<V>(strips.b), exponents_in::<V>(sums));
    [a[0] + b[0], a[1] + b[1]].iter().all(|exponent| PRODUCTS.contains(exponent))
        && c.iter().all(|exponent| ACCUMULATORS.contains(exponent))
}

/// The lowest and the highest among those of 1 and of the values that are not zero.
#[inline(always)]
fn exponents_in<V: Vector>(chunks: &[Chunk<f32>]) -> [i32; 2] {
    let (mut lowest, mut highest) = (float::<V>(1.0), float::<V>(1.0));
    for &chunk in chunks {
        for values in cast::<_, Columns<V>>(chunk) {
            let magnitudes = values.and(V::splat(MAGNITUDE));
            lowest = lowest.smaller(magnitudes.or(magnitudes.equals(V::zeroed()).and(V::splat(EXPONENT))));
            highest = highest.larger(magnitudes);
        }
    }
    let (lowest, highest) = ([fields(lowest)], [fields(highest)]);
    let (lowest, highest) =
        (cast_slice::<V, i32>(&lowest).iter().copied(), cast_slice::<V, i32>(&highest).iter().copied());
    [lowest.fold(BIAS, i32::min) - BIAS, highest.fold(BIAS, i32::max) - BIAS]
}

#[inline(always)]
fn powers_of<V: Vector>(factors: &Chunk<f32>, least_exponent: i32) -> Columns<V> {
    let mut values: Columns<V> = cast(*factors);
    for value in values.as_mut() {
        let is_zero = value.and(V::splat(MAGNITUDE)).equals(V::zeroed());
        *value = value.and(V::splat(EXPONENT)).larger(powers(integer(least_exponent + BIAS))).without(is_zero);
    }
    values
}

/// A power of two that lies [`DotSum::PRODUCT_BITS`] above the unit in which some terms are counted.
#[derive(Clone, Copy)]
struct Alignment<V>(V);

impl<V: Vector> Alignment<V> {
    #[inline(always)]
    fn of(products: &[Product<V>]) -> Self {
        // If all terms are zero, this makes the unit zero too.
        let mut power = powers(integer::<V>(DotSum::PRODUCT_BITS));
        for product in products {
            power = power.larger(product.power);
        }
        Self(power)
    }

    #[inline(always)]
    fn with<const IS_HALF: bool>(self, accumulator: V) -> Self {
        let power = accumulator.and(V::splat(EXPONENT));
        let power = if IS_HALF { power.larger(float(LEAST_HALF)) } else { power };
        Self(self.0.larger(power.minus(powers(integer(DotSum::ACCUMULATOR_BITS - DotSum::PRODUCT_BITS)))))
    }

    #[inline(always)]
    fn unit(self) -> V {
        self.0.minus(powers(integer(DotSum::PRODUCT_BITS)))
    }

    /// One over the unit.
    #[inline(always)]
    fn scale(self) -> V {
        powers(integer::<V>(2 * BIAS + DotSum::PRODUCT_BITS)).minus(self.0)
    }
}

/// Both sums give a number of units, and that unit.
#[inline(always)]
fn complemented_sum<V: Vector>(accumulator: V, products: &[Product<V>], alignment: Alignment<V>) -> (V, V) {
    let sign = accumulator.without(V::splat(MAGNITUDE));
    let scale = alignment.scale().or(sign);
    let mut units = accumulator.times_float(scale).to_integer();
    for product in products {
        let scaled = product.value.times_float(scale);
        units = units.plus(scaled.to_integer()).plus(scaled.shift_right::<31>());
    }
    (units, alignment.unit().or(sign))
}

#[inline(always)]
fn floored_sum<V: Vector, const GROUP: usize, const IS_HALF: bool>(
    accumulator: V,
    products: &[Product<V>],
    alignment: Alignment<V>,
) -> (V, V) {
    let scaled = accumulator.times_float(alignment.scale());
    let vanishes = float::<V>(1.0).exceeds(scaled.and(V::splat(MAGNITUDE)));
    let vanishes = if IS_HALF { vanishes.and(alignment.unit().exceeds(float(LEAST_HALF))) } else { vanishes };
    let mut units = scaled.floor().to_integer().without(vanishes);
    for group in products.as_chunks::<GROUP>().0 {
        let (own, mut sum) = (Alignment::of(group), V::zeroed());
        for product in group {
            sum = sum.plus(product.value.times_float(own.scale()).floor().to_integer());
        }
        units = units.plus(sum.shift_right_by(alignment.0.minus(own.0).shift_right::<23>()));
    }
    (units, alignment.unit())
}

#[inline(always)]
fn nearest_half<V: Vector>(units: V, unit: V) -> V {
    // A number that is too long for an `f32` is rounded to odd first, so that only the second rounding shows.
    let low_bits = units.times_sign_of(units).exceeds(integer(1 << 24)).and(V::splat(0x7f));
    let total = units.or(units.and(low_bits).plus(low_bits)).without(low_bits).to_float().times_float(unit);
    // 1.5 times the power of two whose last place is that of the f16.
    let rounder = total.and(V::splat(EXPONENT)).larger(float(LEAST_HALF)).times_float(float(1.5 * 8192.0));
    total.plus_float(rounder).plus_float(rounder.or(V::splat(!MAGNITUDE)))
}
