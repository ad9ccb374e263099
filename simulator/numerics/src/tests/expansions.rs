//! The instruction sequences that LLVM emits for division and square root give the host's correctly rounded results.

use fastrand::Rng;

use super::{exact, tricky, up_to_nan};
use crate::*;

const SAMPLES: usize = 40_000;

/// One Newton-Raphson step toward `1 / denominator`.
fn refine<T: Float>(env: &mut Env, reciprocal: T, denominator: T) -> T {
    let error = fma(env, neg(denominator), reciprocal, T::from_f32(1.0));
    fma(env, error, reciprocal, reciprocal)
}

fn divide<T: Divisible>(env: &mut Env, numerator: T, denominator: T) -> T {
    let (below, _) = div_scale(env, denominator, denominator, numerator);
    let (above, rescale) = div_scale(env, numerator, denominator, numerator);
    let mut reciprocal = rcp(env, below);
    for _ in 0..if T::IS_DOUBLE { 2 } else { 1 } {
        reciprocal = refine(env, reciprocal, below);
    }
    let mut quotient = mul(env, above, reciprocal);
    let mut remainder = fma(env, neg(below), quotient, above);
    if T::IS_SINGLE {
        quotient = fma(env, remainder, reciprocal, quotient);
        remainder = fma(env, neg(below), quotient, above);
    }
    let quotient = div_fmas(env, remainder, reciprocal, quotient, rescale);
    div_fixup(env, quotient, denominator, numerator)
}

#[test]
fn division_is_correctly_rounded() {
    fn check<T: Divisible + std::ops::Div<Output = T>>() {
        let rng = &mut Rng::with_seed(4);
        for _ in 0..SAMPLES {
            let (above, below): (T, T) = (tricky(rng), tricky(rng));
            assert_eq!(
                up_to_nan(divide(&mut exact(), above, below)),
                up_to_nan(above / below),
                "{above:?} / {below:?}"
            );
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn double_square_root_is_correctly_rounded() {
    let (env, rng) = (&mut exact(), &mut Rng::with_seed(5));
    for value in (0..SAMPLES).map(|_| abs(tricky::<f64>(rng))).filter(|value| value.is_finite() && *value != 0.0) {
        let scale = if value < 2f64.powi(-767) { 128 } else { 0 };
        let scaled = ldexp(env, value, 2 * scale);
        let estimate = rsq(env, scaled);
        let (root, half_inverse) = (scaled * estimate, 0.5 * estimate);
        let error = fma(env, -half_inverse, root, 0.5);
        let (mut root, half_inverse) = (fma(env, root, error, root), fma(env, half_inverse, error, half_inverse));
        for _ in 0..2 {
            let remainder = fma(env, -root, root, scaled);
            root = fma(env, remainder, half_inverse, root);
        }
        assert_eq!(ldexp(env, root, -scale), value.sqrt());
    }
}

#[test]
fn segments_of_two_over_pi_reduce_huge_angles() {
    let env = &mut exact();
    assert_eq!(trig_preop(env, 1.0, 0).to_bits(), std::f64::consts::FRAC_2_PI.to_bits() - 1);
    for exponent in 40..1024 {
        let angle = 2f64.powi(exponent);
        let scaled = if exponent >= 945 { angle * 2f64.powi(-128) } else { angle };
        let quarter_turns: f64 = (0..3).map(|segment| scaled * trig_preop(env, angle, segment) % 4.0).sum();
        assert!(((quarter_turns * std::f64::consts::FRAC_PI_2).sin() - libm::sin(angle)).abs() < 1e-14, "2^{exponent}");
    }
}
