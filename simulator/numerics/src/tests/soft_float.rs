//! The exact path against `rustc_apfloat`, in every rounding mode.

use std::cmp::Ordering;

use fastrand::Rng;
use rustc_apfloat::{Float as _, FloatConvert, Round, ieee};

use super::{exact, tricky, up_to_nan};
use crate::*;

const SAMPLES: usize = 4000;

/// In the order of the FP_ROUND field's values.
const ROUNDINGS: [Round; 4] =
    [Round::NearestTiesToEven, Round::TowardPositive, Round::TowardNegative, Round::TowardZero];

trait Mirrored: Float {
    type Soft: rustc_apfloat::Float;

    fn soft(self) -> Self::Soft {
        Self::Soft::from_bits(self.to_raw().into())
    }
}

impl Mirrored for F16 {
    type Soft = ieee::Half;
}
impl Mirrored for Bf16 {
    type Soft = ieee::BFloat;
}
impl Mirrored for f32 {
    type Soft = ieee::Single;
}
impl Mirrored for f64 {
    type Soft = ieee::Double;
}

#[track_caller]
fn assert_same<T: Mirrored>(actual: T, expected: T::Soft, case: impl std::fmt::Debug) {
    assert_eq!(up_to_nan(actual), up_to_nan(T::from_raw(expected.to_bits() as u64)), "{case:x?}");
}

/// Calls `check` many times in each rounding mode that applies to `T`.
fn in_every_rounding<T: Float>(mut check: impl FnMut(&mut Env, Round, &mut Rng)) {
    let mut rng = Rng::with_seed(1);
    let follows_mode = T::MANTISSA_BITS != Bf16::MANTISSA_BITS;
    for (field, round) in (0..).zip(ROUNDINGS).take(if follows_mode { 4 } else { 1 }) {
        let mode = FloatMode::from_fields(field << 2 | field, 0xf);
        (0..SAMPLES).for_each(|_| check(&mut Env::exact(mode), round, &mut rng));
    }
}

#[test]
fn sums_and_products() {
    fn check<T: Mirrored>() {
        in_every_rounding::<T>(|env, round, rng| {
            let (a, b): (T, T) = (tricky(rng), tricky(rng));
            let c = if rng.u8(..8) == 0 { neg(mul(env, a, b)) } else { tricky(rng) };
            let case = (a, b, c, round);
            assert_same(add(env, a, b), a.soft().add_r(b.soft(), round).value, case);
            assert_same(sub(env, a, b), a.soft().sub_r(b.soft(), round).value, case);
            assert_same(mul(env, a, b), a.soft().mul_r(b.soft(), round).value, case);
            assert_same(fma(env, a, b, c), a.soft().mul_add_r(b.soft(), c.soft(), round).value, case);
        });
    }
    for_each_format!(check);
}

#[test]
fn parts() {
    fn check<T: Mirrored>() {
        in_every_rounding::<T>(|env, round, rng| {
            let value: T = tricky(rng);
            let exponent = rng.i32(-3 * T::BIAS..3 * T::BIAS);
            assert_same(ldexp(env, value, exponent), value.soft().scalbn_r(exponent, round), (value, exponent, round));
            let whole = [round_even, ceil, floor, trunc].map(|operation| operation(env, value));
            for (actual, round) in whole.into_iter().zip(ROUNDINGS) {
                assert_same(actual, value.soft().round_to_integral(round).value, (value, round));
            }
            let mut exponent = 0;
            assert_same(frexp_mantissa(env, value), value.soft().frexp(&mut exponent), value);
            assert_eq!(frexp_exponent(env, value), if value.soft().is_finite() { exponent } else { 0 });
        });
    }
    for_each_format!(check);
}

#[test]
fn comparisons() {
    fn check<T: Mirrored>() {
        let (env, rng) = (&mut exact(), &mut Rng::with_seed(2));
        for _ in 0..SAMPLES {
            let (a, b): (T, T) = (tricky(rng), tricky(rng));
            let order = a.soft().partial_cmp(&b.soft());
            let expected = [Ordering::is_lt, Ordering::is_le, Ordering::is_eq, Ordering::is_ge, Ordering::is_gt];
            assert_eq!([lt, le, eq, ge, gt].map(|test| test(env, a, b)), expected.map(|test| order.is_some_and(test)));
            assert_eq!(ordered_not_equal(env, a, b), order.is_some_and(Ordering::is_ne));
            assert_eq!(ordered(env, a, b), order.is_some());
            assert_same(minimum(env, a, b), a.soft().minimum(b.soft()), (a, b));
            assert_same(maximum(env, a, b), a.soft().maximum(b.soft()), (a, b));
        }
    }
    for_each_format!(check);
}

#[test]
fn conversions_between_floats() {
    fn check<Source: Mirrored<Soft: FloatConvert<Target::Soft>>, Target: Mirrored>() {
        in_every_rounding::<Target>(|env, round, rng| {
            // Halfway between two values of the target, give or take a little.
            let low: Target = tricky(rng);
            let middle = (low.to_f64() + Target::from_raw(low.to_raw().wrapping_add(1)).to_f64()) / 2.0;
            let near_tie = Source::from_raw(Source::from_f64(middle).to_raw().wrapping_add_signed(rng.i64(-1..=1)));
            for value in [near_tie, tricky(rng)] {
                let expected = value.soft().convert_r(round, &mut false).value;
                assert_same::<Target>(convert(env, value), expected, (value, round));
            }
        });
    }
    check::<f32, F16>();
    check::<f32, Bf16>();
    check::<f64, f32>();
    check::<f64, F16>();
    check::<f32, f64>();
}

#[test]
fn every_16_bit_value_widens_and_narrows_back() {
    for bits in 0..=u16::MAX {
        let (half, bfloat) = (F16::from_bits(bits), Bf16::from_bits(bits));
        assert_eq!(up_to_nan(half.to_f32()), up_to_nan(half::f16::from_bits(bits).to_f32()));
        assert_eq!(up_to_nan(bfloat.to_f32()), up_to_nan(half::bf16::from_bits(bits).to_f32()));
        assert_eq!(up_to_nan(F16::from_f32(half.to_f32())), up_to_nan(half));
        assert_eq!(up_to_nan(Bf16::from_f32(bfloat.to_f32())), up_to_nan(bfloat));
    }
}

#[test]
fn conversions_with_integers() {
    fn check<T: Mirrored>() {
        in_every_rounding::<T>(|env, round, rng| {
            let integer = rng.i32(..) >> rng.u32(..32);
            assert_same::<T>(from_integer(env, integer), T::Soft::from_i128_r(integer.into(), round).value, integer);
            let unsigned = integer as u32;
            assert_same::<T>(from_integer(env, unsigned), T::Soft::from_u128_r(unsigned.into(), round).value, unsigned);
            // Rust's casts saturate and turn NaN into 0, as the hardware does.
            let value: T = tricky(rng);
            assert_eq!(to_integer::<T, i32>(env, value), value.to_f64() as i32);
            assert_eq!(to_integer::<T, u32>(env, value), value.to_f64() as u32);
            assert_eq!(to_integer::<T, i16>(env, value), value.to_f64() as i16);
        });
    }
    for_each_format!(check);
}
