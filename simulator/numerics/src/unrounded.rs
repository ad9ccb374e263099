//! Finite values with more digits than any format, and the one place where they are rounded.

use crate::{Float, Rounding};

/// `significand * 2^exponent` with a sign. Digits too small to keep leave the lowest bit set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unrounded {
    pub negative: bool,
    pub significand: u128,
    pub exponent: i32,
}

/// The magnitudes that a format would have if its exponent had no upper limit.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub mantissa_bits: u32,
    pub bias: i32,
}

/// How to choose between the two neighbours on a [`Grid`].
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Rounded(Rounding),
    /// Adds this many 2^-32ths of the last place to the magnitude, and truncates.
    Stochastic(u32),
}

impl Choice {
    /// Whether a value past the largest finite one stays finite.
    fn truncates(self, negative: bool) -> bool {
        match self {
            Self::Rounded(Rounding::TowardZero) => true,
            Self::Rounded(Rounding::TowardPositive) => negative,
            Self::Rounded(Rounding::TowardNegative) => !negative,
            Self::Rounded(Rounding::NearestEven) | Self::Stochastic(_) => false,
        }
    }
}

impl Unrounded {
    /// The place of the leading digit during an addition or rounding, which leaves room for a carry.
    const LEADING_BIT: u32 = 125;

    #[inline]
    pub fn of<T: Float>(finite: T) -> Self {
        let hidden = 1 << T::MANTISSA_BITS;
        let mantissa = finite.to_raw() & (hidden - 1);
        Self {
            negative: finite.has_sign_bit(),
            significand: (if finite.is_tiny() { mantissa } else { mantissa | hidden }).into(),
            exponent: finite.biased_exponent().max(1) - T::BIAS - T::MANTISSA_BITS as i32,
        }
    }

    /// Multiplies by two to the power of `exponent`.
    #[inline]
    pub fn scaled(self, exponent: i32) -> Self {
        const BEYOND_EVERY_RANGE: i32 = 1 << 13;
        Self { exponent: self.exponent + exponent.clamp(-BEYOND_EVERY_RANGE, BEYOND_EVERY_RANGE), ..self }
    }

    #[inline]
    pub fn times(self, other: Self) -> Self {
        Self {
            negative: self.negative != other.negative,
            significand: self.significand * other.significand,
            exponent: self.exponent + other.exponent,
        }
    }

    /// The sum. `rounding` only decides the sign of a zero.
    pub fn plus(self, other: Self, rounding: Rounding) -> Self {
        let sum = match (self.significand, other.significand) {
            (_, 0) => self,
            (0, _) => other,
            _ => self.normalized().plus_normalized(other.normalized()),
        };
        let cancelled = sum.significand == 0 && self.negative != other.negative;
        Self { negative: if cancelled { rounding == Rounding::TowardNegative } else { sum.negative }, ..sum }
    }

    fn plus_normalized(self, other: Self) -> Self {
        let in_order = (self.exponent, self.significand) >= (other.exponent, other.significand);
        let (large, small) = if in_order { (self, other) } else { (other, self) };
        let aligned = shift_sticky(small.significand, large.exponent.abs_diff(small.exponent));
        let significand =
            if large.negative == small.negative { large.significand + aligned } else { large.significand - aligned };
        Self { significand, ..large }
    }

    fn normalized(self) -> Self {
        let shift = Self::LEADING_BIT.saturating_sub(self.significand.ilog2());
        Self { significand: self.significand << shift, exponent: self.exponent - shift as i32, ..self }
    }

    /// The exponent and mantissa fields of the chosen neighbour. The exponent may be too large for its field.
    pub fn magnitude_on(self, grid: Grid, choice: Choice) -> u128 {
        if self.significand == 0 {
            return 0;
        }
        let Self { negative, significand, exponent } = self.normalized();
        let biased = (exponent + significand.ilog2() as i32 + grid.bias).max(1);
        let last_place = biased - grid.bias - grid.mantissa_bits as i32;
        let fixed_point = shift_sticky(significand, (last_place - exponent - 64) as u32);
        let (kept, fraction) = (fixed_point >> 64, fixed_point as u64);
        let away = match choice {
            Choice::Rounded(Rounding::NearestEven) => fraction > (1 << 63) - (kept as u64 & 1),
            Choice::Rounded(_) => fraction != 0 && !choice.truncates(negative),
            Choice::Stochastic(random) => fraction.checked_add(u64::from(random) << 32).is_none(),
        };
        // The hidden bit of `kept`, and a carry out of it, count into the exponent field.
        (((biased - 1) as u128) << grid.mantissa_bits) + kept + u128::from(away)
    }

    /// Rounds to `T`. With `saturate`, an overflow gives the largest finite value in any direction.
    #[inline]
    pub fn round<T: Float>(self, choice: Choice, saturate: bool) -> T {
        let magnitude = self.magnitude_on(Grid { mantissa_bits: T::MANTISSA_BITS, bias: T::BIAS }, choice);
        let limit = T::INFINITY_BITS - u64::from(saturate || choice.truncates(self.negative));
        T::from_raw(magnitude.min(limit.into()) as u64).with_sign(self.negative)
    }
}

fn shift_sticky(value: u128, shift: u32) -> u128 {
    value.unbounded_shr(shift) | u128::from(value != 0 && value.trailing_zeros() < shift)
}
