//! The four formats that have arithmetic, and their bits.

/// An IEEE half-precision float.
#[derive(Clone, Copy, Debug, Default)]
#[repr(transparent)]
pub struct F16(u16);

/// A bfloat16: the upper half of an `f32`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(transparent)]
pub struct Bf16(u16);

/// [`F16`], [`Bf16`], `f32` or `f64`. These methods know no mode: they keep denormals, round to nearest even and
/// promise nothing about a NaN's payload. All are free of branches.
pub trait Float: Copy + Default + std::fmt::Debug + 'static {
    const BITS: u32;
    /// The stored bits of the significand, without the hidden one.
    const MANTISSA_BITS: u32;
    const BIAS: i32 = (1 << (Self::BITS - Self::MANTISSA_BITS - 2)) - 1;
    const IS_DOUBLE: bool = Self::BITS == 64;
    const IS_SINGLE: bool = Self::BITS == 32;
    const IS_HALF: bool = Self::MANTISSA_BITS == 10;
    const SIGN_MASK: u64 = 1 << (Self::BITS - 1);
    const INFINITY_BITS: u64 = Self::SIGN_MASK - (1 << Self::MANTISSA_BITS);
    const QUIET_MASK: u64 = 1 << (Self::MANTISSA_BITS - 1);

    /// The value that the low bits of `bits` encode.
    fn from_raw(bits: u64) -> Self;
    fn to_raw(self) -> u64;
    fn from_f32(value: f32) -> Self;
    fn to_f32(self) -> f32;
    fn from_f64(value: f64) -> Self;
    fn to_f64(self) -> f64;

    fn is_nan(self) -> bool;
    fn is_infinite(self) -> bool;
    fn is_zero(self) -> bool;
    fn has_sign_bit(self) -> bool;
    /// Whether this is zero or a denormal.
    fn is_tiny(self) -> bool;
    fn biased_exponent(self) -> i32;
    /// The same magnitude with the given sign.
    fn with_sign(self, negative: bool) -> Self;
    fn negated(self) -> Self;
    /// Zero of the same sign if this is a denormal, and otherwise itself.
    fn flushed(self) -> Self;
    /// The order of numbers in which -0 comes before +0.
    fn precedes(self, other: Self) -> bool;

    #[inline(always)]
    fn is_signaling(self) -> bool {
        self.is_nan() & (self.to_raw() & Self::QUIET_MASK == 0)
    }

    /// This NaN, made quiet.
    #[inline(always)]
    fn quieted(self) -> Self {
        Self::from_raw(self.to_raw() | Self::QUIET_MASK)
    }
}

/// Flips the sign bit, of a NaN too. No mode affects it.
#[inline(always)]
pub fn neg<T: Float>(value: T) -> T {
    value.negated()
}

/// Clears the sign bit, of a NaN too. No mode affects it.
#[inline(always)]
pub fn abs<T: Float>(value: T) -> T {
    value.with_sign(false)
}

/// The methods that only look at bits. Each works at the format's own width, which keeps SIMD lanes narrow.
macro_rules! bit_methods {
    ($unsigned:ty, $signed:ty) => {
        const BITS: u32 = <$unsigned>::BITS;

        #[inline(always)]
        fn from_raw(bits: u64) -> Self {
            Self::from_bits(bits as $unsigned)
        }

        #[inline(always)]
        fn to_raw(self) -> u64 {
            self.to_bits().into()
        }

        #[inline(always)]
        fn is_infinite(self) -> bool {
            abs(self).to_bits() == Self::INFINITY_BITS as $unsigned
        }

        #[inline(always)]
        fn is_zero(self) -> bool {
            abs(self).to_bits() == 0
        }

        #[inline(always)]
        fn has_sign_bit(self) -> bool {
            (self.to_bits() as $signed) < 0
        }

        #[inline(always)]
        fn is_tiny(self) -> bool {
            self.to_bits() & Self::INFINITY_BITS as $unsigned == 0
        }

        #[inline(always)]
        fn biased_exponent(self) -> i32 {
            (abs(self).to_bits() >> Self::MANTISSA_BITS) as i32
        }

        #[inline(always)]
        fn with_sign(self, negative: bool) -> Self {
            let sign = Self::SIGN_MASK as $unsigned;
            Self::from_bits(self.to_bits() & !sign | if negative { sign } else { 0 })
        }

        #[inline(always)]
        fn negated(self) -> Self {
            Self::from_bits(self.to_bits() ^ Self::SIGN_MASK as $unsigned)
        }

        #[inline(always)]
        fn flushed(self) -> Self {
            Self::from_bits(self.to_bits() & if self.is_tiny() { Self::SIGN_MASK as $unsigned } else { !0 })
        }

        #[inline(always)]
        fn precedes(self, other: Self) -> bool {
            let (left, right) = (self.to_bits() as $signed, other.to_bits() as $signed);
            // Two negative values order as integers once their magnitudes are inverted.
            let inversion = (left & right) >> (<$signed>::BITS - 1);
            (left ^ inversion) < (right ^ inversion)
        }
    };
}

macro_rules! host_float {
    ($float:ty, $unsigned:ty, $signed:ty) => {
        impl Float for $float {
            const MANTISSA_BITS: u32 = <$float>::MANTISSA_DIGITS - 1;
            bit_methods!($unsigned, $signed);

            #[inline(always)]
            fn is_nan(self) -> bool {
                <$float>::is_nan(self)
            }

            #[inline(always)]
            fn from_f32(value: f32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn to_f32(self) -> f32 {
                self as f32
            }

            #[inline(always)]
            fn from_f64(value: f64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    };
}

host_float!(f32, u32, i32);
host_float!(f64, u64, i64);

macro_rules! narrow_float {
    ($float:ty, $mantissa_bits:literal, $narrow:ident, $widen:ident) => {
        impl $float {
            #[inline(always)]
            pub const fn from_bits(bits: u16) -> Self {
                Self(bits)
            }

            #[inline(always)]
            pub const fn to_bits(self) -> u16 {
                self.0
            }
        }

        impl Float for $float {
            const MANTISSA_BITS: u32 = $mantissa_bits;
            bit_methods!(u16, i16);

            #[inline(always)]
            fn is_nan(self) -> bool {
                abs(self).0 as i16 > Self::INFINITY_BITS as i16
            }

            #[inline(always)]
            fn from_f32(value: f32) -> Self {
                Self($narrow(value))
            }

            #[inline(always)]
            fn to_f32(self) -> f32 {
                $widen(self.0)
            }

            #[inline(always)]
            fn from_f64(value: f64) -> Self {
                Self::from_f32(round_to_odd(value, 0.0))
            }

            #[inline(always)]
            fn to_f64(self) -> f64 {
                self.to_f32().into()
            }
        }
    };
}

narrow_float!(F16, 10, narrow_to_half, widen_half);
narrow_float!(Bf16, 7, narrow_to_bfloat, widen_bfloat);

/// What moves an exponent from half precision's bias to single precision's, in place in an `f32`.
const HALF_REBIAS: u32 = (127 - 15) << 23;
const SMALLEST_NORMAL_HALF: f32 = 1.0 / 16384.0;

// The `half` crate branches or calls an intrinsic for each value, and either keeps a loop from vectorising.
#[inline(always)]
fn narrow_to_half(value: f32) -> u16 {
    let magnitude = value.abs();
    let bounded = if magnitude < 65536.0 { magnitude } else { 65536.0 };
    let normal = shift_to_nearest_even(bounded.to_bits().wrapping_sub(HALF_REBIAS), 13);
    // The last place of 0.5 is the smallest half-precision denormal, so the host's addition does the rounding.
    let denormal = (bounded + 0.5).to_bits() - 0.5f32.to_bits();
    let number = if bounded < SMALLEST_NORMAL_HALF { denormal } else { normal };
    let quiet = if value.is_nan() { F16::QUIET_MASK as u32 } else { 0 };
    (value.to_bits() >> 16 & F16::SIGN_MASK as u32 | number | quiet) as u16
}

#[inline(always)]
fn widen_half(bits: u16) -> f32 {
    let bits = i32::from(bits);
    let magnitude = bits & 0x7fff;
    let rebias = if magnitude >= F16::INFINITY_BITS as i32 { 2 * HALF_REBIAS } else { HALF_REBIAS };
    let normal = ((magnitude as u32) << 13) + rebias;
    let denormal = (magnitude as f32 * (SMALLEST_NORMAL_HALF / 1024.0)).to_bits();
    f32::from_bits(((bits ^ magnitude) as u32) << 16 | if magnitude < 1 << 10 { denormal } else { normal })
}

#[inline(always)]
fn narrow_to_bfloat(value: f32) -> u16 {
    let nan = value.to_bits() >> 16 | Bf16::QUIET_MASK as u32;
    (if value.is_nan() { nan } else { shift_to_nearest_even(value.to_bits(), 16) }) as u16
}

#[inline(always)]
fn widen_bfloat(bits: u16) -> f32 {
    f32::from_bits(u32::from(bits) << 16)
}

#[inline(always)]
fn shift_to_nearest_even(bits: u32, shift: u32) -> u32 {
    bits.wrapping_add((1 << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift
}

/// Rounds `value + error` to an `f32` whose last bit is set if anything was lost, so that rounding it again to a
/// 16-bit format gives the same as rounding once. `error` is smaller than the last place of `value`.
#[inline(always)]
pub(crate) fn round_to_odd(value: f64, error: f64) -> f32 {
    let nearest = value as f32;
    let lost = value - f64::from(nearest) + error;
    let inexact = lost.abs() > 0.0;
    let overshot = inexact & (lost.has_sign_bit() != nearest.has_sign_bit());
    f32::from_bits(nearest.to_bits().wrapping_sub(overshot.into()) | u32::from(inexact))
}

/// Two to a power between -1022 and 1023.
#[inline(always)]
pub(crate) const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits((exponent.wrapping_add(f64::BIAS) as u64) << f64::MANTISSA_BITS)
}

/// Adding this rounds to a whole number, and leaves that in the low bits of the mantissa in two's complement.
pub(crate) const INTEGER_ALIGNMENT: f64 = 1.5 * power_of_two(52);

/// Evaluates an expression of the named `$float` values in the narrowest host type that holds them, and rounds it
/// back. An `f32` has more than twice the digits of a 16-bit format, so a single operation is still correctly rounded.
macro_rules! on_host {
    ($float:ty, |$($name:ident),+| $body:expr) => {
        if <$float>::IS_DOUBLE {
            $(let $name = $name.to_f64();)+
            <$float>::from_f64($body)
        } else {
            $(let $name = $name.to_f32();)+
            <$float>::from_f32($body)
        }
    };
}
pub(crate) use on_host;
