//! The end of a step: the sum of its products meets the accumulator, and the total is rounded.

use bytemuck::cast;
use wavesmith_numerics::AlignedSum;

use super::products::SHRINK;
use super::{Accumulators, BIAS, Chunk, Columns, MAGNITUDE, Plan, Step, Tile, fields, float, integer, powers, select};
use crate::Vector;

/// The exponent fields of ordinary accumulators, besides +0. The lowest has a normal `f32` for its last place of 32.
const ORDINARY: std::ops::RangeInclusive<i32> = 1 + AlignedSum::TOTAL_BITS..=BIAS + 110;

/// How many more bits the products keep than the accumulator.
const GUARD_BITS: i32 = AlignedSum::TOTAL_BITS - AlignedSum::JOINED_BITS;

const HIDDEN_BIT: i32 = 1 << 23;

/// Makes each zero positive, and says whether all accumulators are [ordinary](ORDINARY).
#[inline(always)]
pub fn prepare<V: Vector>(accumulators: &mut Accumulators) -> bool {
    let mut is_extreme = V::zeroed();
    for row in accumulators {
        let mut values: Columns<V> = cast(*row);
        for value in values.as_mut() {
            *value = value.plus_float(float(0.0));
            let is_tiny = integer::<V>(*ORDINARY.start()).exceeds(fields(*value)).without(value.equals(V::zeroed()));
            is_extreme = is_extreme.or(is_tiny).or(fields(*value).exceeds(integer(*ORDINARY.end())));
        }
        *row = cast(values);
    }
    !is_extreme.any()
}

impl<V: Vector> Step<V> {
    /// `low_words` is room to work in.
    #[inline(always)]
    pub fn round_into<const IS_ORDINARY: bool>(
        &mut self,
        plan: &Plan,
        [a_scales, b_scales]: [&Chunk<f32>; 2],
        accumulators: &mut Accumulators,
        low_words: &mut Tile<V>,
    ) {
        let b_scales: Columns<V> = cast(*b_scales);
        // Of the biases of two factors and two scales, one is to be left.
        let mut b_offsets = b_scales;
        for offset in b_offsets.as_mut() {
            *offset = fields(*offset).minus(integer(3 * BIAS));
        }
        let cut_off = integer(if plan.rule.cuts_off { AlignedSum::CUT_OFF } else { i32::MAX });
        // In one loop, each result's chain of operations would be too long for the host to overlap it with the next.
        for (row, &accumulators) in accumulators.iter().enumerate() {
            for (side, value) in cast::<_, Columns<V>>(accumulators).into_iter().enumerate() {
                let (sum, exponent) = (&mut self.sums[row][side], &mut self.exponents[row][side]);
                let scaled = exponent.plus(fields(float::<V>(a_scales[row]))).plus(b_offsets[side]);
                [*sum, low_words[row][side], *exponent] =
                    add_accumulator::<V, IS_ORDINARY>(*sum, scaled, value, cut_off);
            }
        }
        for (row, accumulators) in accumulators.iter_mut().enumerate() {
            let (mut values, a_scale): (Columns<V>, V) = (cast(*accumulators), float(a_scales[row]));
            for (side, value) in values.as_mut().iter_mut().enumerate() {
                let total =
                    Total::of::<IS_ORDINARY>(self.sums[row][side], low_words[row][side], self.exponents[row][side]);
                *value = if IS_ORDINARY {
                    total.rounded()
                } else {
                    let of_scales = a_scale.times_float(float(0.0)).times_float(b_scales[side]);
                    let of_products = std::mem::replace(&mut self.specials[row][side], V::zeroed());
                    let special = value.times_float(float(SHRINK)).plus_float(of_products).plus_float(of_scales);
                    let result = select(is_not_finite(special), special, total.rounded_anywhere());
                    if plan.saturates { saturated(result) } else { result }
                };
            }
            *accumulators = cast(values);
        }
    }
}

/// The total without its guard bits, the low word of the total with them, and its exponent.
#[inline(always)]
fn add_accumulator<V: Vector, const IS_ORDINARY: bool>(sum: V, exponent: V, accumulator: V, cut_off: V) -> [V; 3] {
    let own = fields(accumulator).larger(integer(if IS_ORDINARY { *ORDINARY.start() } else { 1 }));
    let significand = if IS_ORDINARY {
        accumulator.and(integer(HIDDEN_BIT - 1)).or(integer(HIDDEN_BIT))
    } else {
        accumulator.and(V::splat(MAGNITUDE)).plus(integer(HIDDEN_BIT)).minus(powers(own))
    };
    let top = own.larger(exponent);
    let (lag, own_lag) = (top.minus(exponent), top.minus(own));
    let addend = significand.times_sign_of(accumulator).shift_left::<1>().shift_right_by(own_lag);
    let addend = addend.without(own_lag.exceeds(cut_off));

    let coarse = sum.shift_right_by(lag).plus(addend);
    let absorbed = lag.smaller(integer(GUARD_BITS));
    let fine = sum.shift_left_by(integer::<V>(GUARD_BITS).minus(absorbed)).shift_right_by(lag.minus(absorbed));
    [coarse, fine.plus(addend.shift_left::<GUARD_BITS>()), top]
}

/// Up to 40 bits, as two whole floats. Adding those is the one rounding.
struct Total<V> {
    /// In units of 2^16 times those of `low`.
    high: V,
    /// In units of [`AlignedSum::TOTAL_BITS`] below `exponent`.
    low: V,
    /// Biased like an exponent field, but it may be too large for one.
    exponent: V,
}

impl<V: Vector> Total<V> {
    #[inline(always)]
    fn of<const IS_ORDINARY: bool>(coarse: V, fine: V, top: V) -> Self {
        // The total keeps 32 bits from its leading one. A total with more than two bits beyond those has zeros there.
        let excess = coarse.xor(coarse.shift_right::<31>()).shift_right::<{ AlignedSum::JOINED_BITS }>();
        let mut dropped = excess.or(excess.shift_right::<1>());
        if !IS_ORDINARY {
            // A denormal counts as starting where the smallest normal value does.
            dropped = dropped.or(top.equals(integer(1)).and(integer(1)));
        }
        Self {
            high: coarse.shift_right::<{ 16 - GUARD_BITS }>().to_float(),
            low: fine.and(V::splat(0xffff)).without(dropped).to_float(),
            exponent: top,
        }
    }

    #[inline(always)]
    fn rounded(self) -> V {
        let last_place = powers(self.exponent.minus(integer(AlignedSum::TOTAL_BITS)));
        self.high.times_float(float(65536.0)).plus_float(self.low).times_float(last_place)
    }

    /// Scales down before the rounding, for the sake of denormals, and up after it, so that only a true overflow shows.
    #[inline(always)]
    fn rounded_anywhere(self) -> V {
        const HIGH_UNIT: f32 = 1.0 / 65536.0;
        let (one, most) = (integer::<V>(BIAS), integer::<V>(2 * BIAS));
        let down = powers(self.exponent.smaller(one));
        let up = powers(self.exponent.larger(one).smaller(most));
        let further_up = powers(self.exponent.minus(one).larger(one).smaller(most));
        let high = self.high.times_float(float(HIGH_UNIT)).times_float(down);
        let rounded = self.low.times_float(float(HIGH_UNIT * HIGH_UNIT)).fused(down, high);
        rounded.times_float(up).times_float(further_up).plus_float(float(0.0))
    }
}

#[inline(always)]
fn is_not_finite<V: Vector>(floats: V) -> V {
    fields(floats).exceeds(integer(2 * BIAS))
}

/// The largest finite value comes just before infinity.
#[inline(always)]
fn saturated<V: Vector>(floats: V) -> V {
    floats.plus(is_not_finite(floats)).and(floats.is_not_nan())
}
