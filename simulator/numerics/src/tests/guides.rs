//! Rules that are particular to AMD, with values from the ISA guides' examples and prose.

use fastrand::Rng;

use super::{exact, tricky};
use crate::*;

const DENORMAL: f32 = f32::from_bits(0x0040_0000);
const QUIET: f32 = f32::from_bits(0x7fc0_0001);
const SIGNALING: f32 = f32::from_bits(0x7f80_0002);
const INVALID: f32 = f32::from_bits(0xffc0_0000);
const INFINITY: f32 = f32::INFINITY;

#[track_caller]
fn assert_bits<T: Float>(actual: T, expected: T) {
    assert_eq!(actual.to_raw(), expected.to_raw(), "{actual:?} is not {expected:?}");
}

#[test]
fn special_values_of_approximations() {
    type Function = fn(&mut Env, f32) -> f32;
    let cases: [(Function, &[(f32, f32)]); 8] = [
        (rcp, &[(-INFINITY, -0.0), (-2.0, -0.5), (-0.0, -INFINITY), (DENORMAL, INFINITY), (f32::MAX, 0.0)]),
        (rsq, &[(-INFINITY, INVALID), (-0.0, -INFINITY), (4.0, 0.5), (INFINITY, 0.0)]),
        (sqrt, &[(-INFINITY, INVALID), (-0.0, -0.0), (4.0, 2.0), (DENORMAL, 0.0), (QUIET, QUIET)]),
        (exp2, &[(-INFINITY, 0.0), (-0.0, 1.0), (INFINITY, INFINITY), (-127.0, 0.0), (10.0, 1024.0)]),
        (log2, &[(-1.0, INVALID), (-0.0, -INFINITY), (1.0, 0.0), (INFINITY, INFINITY), (DENORMAL, -INFINITY)]),
        (sin, &[(-INFINITY, INVALID), (f32::MIN, 0.0), (-0.0, -0.0), (0.25, 1.0), (0.75, -1.0), (0.5, 0.0)]),
        (cos, &[(INFINITY, INVALID), (f32::MIN, 1.0), (-0.0, 1.0), (0.25, 0.0), (0.5, -1.0)]),
        (tanh, &[(-INFINITY, -1.0), (-0.0, -0.0), (DENORMAL, DENORMAL)]),
    ];
    for (function, examples) in cases {
        examples.iter().for_each(|&(value, expected)| assert_bits(function(&mut exact(), value), expected));
    }
    assert_bits(exp2(&mut exact(), F16::from_f32(-24.0)), F16::from_bits(1));
}

#[test]
fn exp2_is_within_one_last_place() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..20_000 {
        let value = if rng.bool() { rng.f32() * 260.0 - 130.0 } else { tricky(rng) };
        let expected = (libm::exp2(value.into()) as f32).flushed();
        assert!(value.is_nan() || exp2(&mut exact(), value).to_bits().abs_diff(expected.to_bits()) <= 1, "{value}");
    }
}

#[test]
fn nans_keep_their_payload_and_become_quiet() {
    let env = &mut exact();
    assert_bits(add(env, 1.0, SIGNALING), f32::from_bits(0x7fc0_0002));
    assert_bits(fma(env, 1.0, QUIET, SIGNALING), QUIET);
    assert_bits(mul(env, 0.0, INFINITY), INVALID);
    assert_bits(convert(env, F16::from_bits(0xfc01)), f32::from_bits(0xffc0_2000));
    assert_bits(convert(env, SIGNALING), F16::from_bits(0x7e00));
}

#[test]
fn denormal_fields_act_on_their_own_formats() {
    let env = |fp_denorm| Env::exact(FloatMode::from_fields(0, fp_denorm));
    assert_bits(mul(&mut env(0b1110), -DENORMAL, 2.0), -0.0);
    assert_bits(mul(&mut env(0b1110), f32::MIN_POSITIVE, 0.5), DENORMAL);
    assert_bits(mul(&mut env(0b1101), DENORMAL, 2.0), f32::MIN_POSITIVE);
    assert_bits(mul(&mut env(0b1101), f32::MIN_POSITIVE, 0.5), 0.0);
    assert_bits(mul(&mut env(0b1100), f64::from_bits(1), 1.0), f64::from_bits(1));
    assert_bits(convert(&mut env(0b0011), F16::from_bits(1)), 0f32);
    assert!(eq(&mut env(0b1100), DENORMAL, 0.0));
}

#[test]
fn mad_rounds_twice_and_flushes() {
    let (env, factor) = (&mut exact(), 1.0 + f32::EPSILON);
    assert_bits(mad(env, factor, factor, -1.0 - 2.0 * f32::EPSILON), 0.0);
    assert_bits(mad(env, DENORMAL, 4.0, DENORMAL), 0.0);
}

#[test]
fn legacy_products_of_zero_are_zero() {
    let env = &mut exact();
    assert_bits(mul_legacy(env, -0.0, INFINITY), 0.0);
    assert_bits(fma_legacy(env, QUIET, 0.0, 3.0), 3.0);
    assert_bits(mad_legacy(env, DENORMAL, INFINITY, 3.0), 3.0);
}

#[test]
fn minimum_families_differ_in_nans() {
    let (ieee, not_ieee) = (&mut exact(), &mut Env::exact(FloatMode { ieee: false, ..FloatMode::DEFAULT }));
    assert_bits(min(ieee, 1.0, SIGNALING), SIGNALING.quieted());
    assert_bits(max(ieee, QUIET, 1.0), 1.0);
    assert_bits(min(not_ieee, 1.0, SIGNALING), 1.0);
    assert_bits(min_number(ieee, SIGNALING, 1.0), 1.0);
    assert_bits(max_number(ieee, SIGNALING, QUIET), SIGNALING.quieted());
    assert_bits(maximum(ieee, QUIET, SIGNALING), SIGNALING.quieted());
    assert_bits(min(ieee, 0.0, -0.0), -0f32);
    assert_bits(max(ieee, -0.0, 0.0), 0f32);
}

#[test]
fn classes_are_in_the_order_of_the_mask() {
    let values = [SIGNALING, QUIET, -INFINITY, -1.0, -DENORMAL, -0.0, 0.0, DENORMAL, 1.0, INFINITY];
    assert_eq!(values.map(class), std::array::from_fn(|bit| 1 << bit));
}

#[test]
fn output_stage() {
    let env = &mut exact();
    assert_eq!([0, 1, 2, 3].map(|omod| output_modifier(env, 3f32, omod)), [3.0, 6.0, 12.0, 1.5]);
    assert_bits(output_modifier(env, -f32::MIN_POSITIVE, 3), 0.0);
    assert_eq!([-1.0, 0.25, INFINITY, QUIET].map(|value| clamp(env, value)), [0.0, 0.25, 1.0, 0.0]);
    assert_bits(clamp(&mut Env::exact(FloatMode { dx10_clamp: false, ..FloatMode::DEFAULT }), QUIET), QUIET);
    let flushing = FloatMode { ieee: false, ..FloatMode::from_fields(0, 0b1100) };
    assert!(flushing.allows_output_modifier::<f32>() && !flushing.allows_output_modifier::<f64>());
}

#[test]
fn half_overflow_saturates_but_infinity_stays() {
    let env = &mut Env::exact(FloatMode { fp16_overflow: true, ..FloatMode::DEFAULT });
    let (largest, infinity) = (F16::from_bits(0x7bff), F16::from_bits(0x7c00));
    assert_bits(add(env, largest, largest), largest);
    assert_bits(convert(env, 1e9f32), largest);
    assert_bits(exp2(env, largest), largest);
    assert_bits(add(env, infinity, largest), infinity);
    assert_bits(rcp(env, F16::default()), infinity);
}

#[test]
fn fraction_stays_below_one() {
    assert_bits(fract(&mut exact(), -1.25), 0.75f32);
    assert_bits(fract(&mut exact(), -1e-20), f32::from_bits(0x3f7f_ffff));
    assert_bits(fract(&mut exact(), INFINITY), INVALID);
}

#[test]
fn stochastic_rounding_adds_to_the_dropped_bits() {
    let rng = &mut Rng::with_seed(7);
    for _ in 0..1000 {
        let (bits, random) = (rng.u32(0x8000_0000..0xff00_0000), rng.u32(..1 << 16));
        let expected = Bf16::from_bits(((bits + random) >> 16) as u16);
        assert_bits(convert_stochastic(&mut exact(), f32::from_bits(bits), random << 16), expected);
    }
}

#[test]
fn normalized_integers() {
    let values = [-2.0, -1.0, 0.5, 1.0, 2.0, QUIET];
    let signed = values.map(|value| to_normalized_integer::<_, i16>(&mut exact(), value));
    assert_eq!(signed, [-32767, -32767, 16384, 32767, 32767, 0]);
    let unsigned = values.map(|value| to_normalized_integer::<_, u16>(&mut exact(), value));
    assert_eq!(unsigned, [0, 0, 32768, 65535, 65535, 0]);
}
