//! Float operations. Most are `wavesmith-numerics`' own; the others only fit its signatures to the DSL's types.

use wavesmith_numerics::{self as numerics, Integer};
pub use wavesmith_numerics::{Bf16, Env, F16, Float, abs, add, eq, fma, le, lt, mul, neg, sub};

#[inline(always)]
pub fn convert_float<To: Float, From: Float>(env: &mut Env, value: From) -> To {
    numerics::convert(env, value)
}

#[inline(always)]
pub fn float_to_integer<To: Integer, From: Float>(env: &mut Env, value: From) -> To {
    numerics::to_integer(env, value)
}

#[inline(always)]
pub fn integer_to_float<To: Float, From: Integer>(env: &mut Env, value: From) -> To {
    numerics::from_integer(env, value)
}
