//! Arithmetic on one vector of the host, whatever its width. Each lane is a word, which is read as its method says.

use std::ops::IndexMut;

use bytemuck::{Pod, cast};
use wavesmith_numerics::{F16, Float};
use wide::{f32x8, i16x16, i32x8, u16x16, u32x8};

/// Integers are signed and wrap. A comparison gives all ones in each lane where it holds.
pub trait Vector: Pod {
    /// The vectors that 16 lanes take.
    type Sixteen: Pod + IndexMut<usize, Output = Self> + IntoIterator<Item = Self> + AsMut<[Self]>;

    fn splat(value: u32) -> Self;
    /// Whether a comparison holds in any lane.
    fn any(self) -> bool;
    fn all(self) -> bool;

    fn plus(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Clears the bits that are set in `other`.
    fn without(self, other: Self) -> Self;
    fn larger(self, other: Self) -> Self;
    fn smaller(self, other: Self) -> Self;
    fn exceeds(self, other: Self) -> Self;
    /// Negated where `other` is negative, and zero where that is.
    fn times_sign_of(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    /// Fills with the sign.
    fn shift_right<const BITS: i32>(self) -> Self;
    /// Each count is below 32.
    fn shift_left_by(self, counts: Self) -> Self;
    /// No count is negative. One of 32 or more leaves the sign.
    fn shift_right_by(self, counts: Self) -> Self;

    // These take each word as two numbers of 16 bits.
    fn plus_halves(self, other: Self) -> Self;
    fn larger_halves(self, other: Self) -> Self;
    fn smaller_unsigned_halves(self, other: Self) -> Self;

    fn plus_float(self, other: Self) -> Self;
    fn times_float(self, other: Self) -> Self;
    /// `self * factor + addend`, rounded once.
    fn fused(self, factor: Self, addend: Self) -> Self;
    fn is_not_nan(self) -> Self;
    fn floor(self) -> Self;
    fn to_float(self) -> Self;
    /// Rounds toward zero. What a float out of range gives depends on the host.
    fn to_integer(self) -> Self;
    /// The `f16`s in the low halves as floats, and those in the high halves. A NaN's payload depends on the host.
    fn widen_halves(self) -> [Self; 2];
}

macro_rules! viewed_as {
    ($($method:ident: $view:ty => |$left:ident, $right:ident| $result:expr,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            let ($left, $right): ($view, $view) = (cast(self), cast(other));
            cast($result)
        }
    )*};
}

impl Vector for u32x8 {
    type Sixteen = [Self; 2];

    viewed_as! {
        plus: u32x8 => |a, b| a + b,
        and: u32x8 => |a, b| a & b,
        or: u32x8 => |a, b| a | b,
        equals: u32x8 => |a, b| a.simd_eq(b),
        minus: i32x8 => |a, b| a - b,
        xor: i32x8 => |a, b| a ^ b,
        without: i32x8 => |a, b| a & !b,
        larger: i32x8 => |a, b| a.max(b),
        smaller: i32x8 => |a, b| a.min(b),
        exceeds: i32x8 => |a, b| a.simd_gt(b),
        times_sign_of: i32x8 => |a, b| ((a ^ (b >> 31i32)) - (b >> 31i32)) & !b.simd_eq(i32x8::splat(0)),
        shift_left_by: u32x8 => |a, b| a << b,
        shift_right_by: i32x8 => |a, b| a >> b.min(i32x8::splat(31)),
        plus_halves: i16x16 => |a, b| a + b,
        larger_halves: i16x16 => |a, b| a.max(b),
        smaller_unsigned_halves: u16x16 => |a, b| a.min(b),
        plus_float: f32x8 => |a, b| a + b,
        times_float: f32x8 => |a, b| a * b,
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self::splat(value)
    }

    #[inline(always)]
    fn any(self) -> bool {
        cast::<_, i32x8>(self).any()
    }

    #[inline(always)]
    fn all(self) -> bool {
        cast::<_, i32x8>(self).all()
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        self << BITS
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        cast(cast::<_, i32x8>(self) >> BITS)
    }

    /// `wide` rounds twice on a host without the instruction.
    fn fused(self, factor: Self, addend: Self) -> Self {
        let [a, b, c]: [[f32; 8]; 3] = cast([self, factor, addend]);
        cast::<[f32; 8], _>(std::array::from_fn(|lane| a[lane].mul_add(b[lane], c[lane])))
    }

    #[inline(always)]
    fn is_not_nan(self) -> Self {
        !cast::<_, Self>(cast::<_, f32x8>(self).is_nan())
    }

    #[inline(always)]
    fn floor(self) -> Self {
        cast(cast::<_, f32x8>(self).floor())
    }

    #[inline(always)]
    fn to_float(self) -> Self {
        cast(f32x8::from_i32x8(cast(self)))
    }

    #[inline(always)]
    fn to_integer(self) -> Self {
        cast(cast::<_, f32x8>(self).fast_trunc_int())
    }

    #[inline(always)]
    fn widen_halves(self) -> [Self; 2] {
        cast([0, 16].map(|shift| self.to_array().map(|word| F16::from_raw((word >> shift).into()).to_f32())))
    }
}
