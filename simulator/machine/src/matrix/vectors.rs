//! Shorthands for the vector code of exact sums.

use wavesmith_numerics::Float;

use crate::Vector;

/// A word for each column of a tile's row.
pub type Columns<V> = <V as Vector>::Sixteen;

/// The indices of [`Columns`].
#[inline(always)]
pub fn sides<V: Vector>() -> std::ops::Range<usize> {
    0..size_of::<Columns<V>>() / size_of::<V>()
}

/// All bits of an `f32` but its sign.
pub const MAGNITUDE: u32 = u32::MAX >> 1;
/// Of an `f32`'s exponent field.
pub const BIAS: i32 = 127;
pub const DEFAULT_NAN: u32 = (f32::SIGN_MASK | f32::INFINITY_BITS | f32::QUIET_MASK) as u32;

#[inline(always)]
pub fn integer<V: Vector>(value: i32) -> V {
    V::splat(value as u32)
}

#[inline(always)]
pub fn float<V: Vector>(value: f32) -> V {
    V::splat(value.to_bits())
}

/// The exponent fields of floats.
#[inline(always)]
pub fn fields<V: Vector>(floats: V) -> V {
    floats.and(V::splat(MAGNITUDE)).shift_right::<23>()
}

/// The powers of two that have these exponent fields.
#[inline(always)]
pub fn powers<V: Vector>(fields: V) -> V {
    fields.shift_left::<23>()
}

#[inline(always)]
pub fn select<V: Vector>(condition: V, then: V, otherwise: V) -> V {
    then.and(condition).or(otherwise.without(condition))
}
