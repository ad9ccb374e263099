//! The fields of the MODE register that govern floats.

use crate::Float;

/// The direction in which an inexact result moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    NearestEven,
    TowardPositive,
    TowardNegative,
    TowardZero,
}

/// Rounding and denormal handling for one group of formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WidthMode {
    pub rounding: Rounding,
    pub flush_inputs: bool,
    pub flush_outputs: bool,
}

impl WidthMode {
    /// Round to nearest even and keep denormals.
    pub const DEFAULT: Self = Self { rounding: Rounding::NearestEven, flush_inputs: false, flush_outputs: false };

    /// Reads the low two bits of a rounding field and of a denormal field.
    const fn from_fields(round: u32, denorm: u32) -> Self {
        let rounding = match round & 3 {
            0 => Rounding::NearestEven,
            1 => Rounding::TowardPositive,
            2 => Rounding::TowardNegative,
            _ => Rounding::TowardZero,
        };
        Self { rounding, flush_inputs: denorm & 1 == 0, flush_outputs: denorm & 2 == 0 }
    }
}

/// How a wave rounds and treats denormals and NaNs. [`Bf16`](crate::Bf16) always follows [`WidthMode::DEFAULT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatMode {
    pub single: WidthMode,
    pub half_and_double: WidthMode,
    /// [`min`](crate::min) and [`max`](crate::max) pass a signaling NaN on, and sums and products make it quiet.
    pub ieee: bool,
    /// [`clamp`](crate::clamp) turns NaN into zero.
    pub dx10_clamp: bool,
    /// A half-precision result that overflows becomes the largest finite value.
    pub fp16_overflow: bool,
    /// So does a bf16 result.
    pub bf16_overflow: bool,
}

impl FloatMode {
    /// The mode in which compilers start a compute kernel unless told otherwise.
    pub const DEFAULT: Self = Self::from_fields(0, 0xf);

    /// [`Self::DEFAULT`] with the given four-bit FP_ROUND and FP_DENORM fields.
    pub const fn from_fields(fp_round: u32, fp_denorm: u32) -> Self {
        Self {
            single: WidthMode::from_fields(fp_round, fp_denorm),
            half_and_double: WidthMode::from_fields(fp_round >> 2, fp_denorm >> 2),
            ieee: true,
            dx10_clamp: true,
            fp16_overflow: false,
            bf16_overflow: false,
        }
    }

    /// Whether [`Env::fast`](crate::Env::fast) computes what this mode does. `ieee` and `dx10_clamp` make no
    /// difference, since they only concern NaNs, which it declines.
    #[inline]
    pub fn is_default(self) -> bool {
        self.single == WidthMode::DEFAULT
            && self.half_and_double == WidthMode::DEFAULT
            && !(self.fp16_overflow || self.bf16_overflow)
    }

    /// The same for work on nothing but `f32`.
    #[inline]
    pub fn is_default_for_singles(self) -> bool {
        self.single == WidthMode::DEFAULT
    }

    /// Whether a target that has the IEEE bit applies an output modifier to a result of type `T`. Others always do.
    #[inline]
    pub fn allows_output_modifier<T: Float>(self) -> bool {
        !self.ieee && self.of::<T>().flush_outputs
    }

    #[inline(always)]
    pub(crate) fn of<T: Float>(self) -> WidthMode {
        if T::IS_SINGLE {
            self.single
        } else if T::IS_HALF || T::IS_DOUBLE {
            self.half_and_double
        } else {
            WidthMode::DEFAULT
        }
    }

    /// An operand as an operation sees it.
    #[inline(always)]
    pub fn input<T: Float>(self, value: T) -> T {
        if self.of::<T>().flush_inputs { value.flushed() } else { value }
    }

    /// A rounded result as it is stored.
    #[inline(always)]
    pub(crate) fn output<T: Float>(self, value: T) -> T {
        if self.of::<T>().flush_outputs { value.flushed() } else { value }
    }

    /// Whether a result is the smallest normal number, and is flushed if only a denormal's coarser rounding made it so.
    #[inline(always)]
    pub(crate) fn may_flush<T: Float>(self, rounded: T) -> bool {
        self.of::<T>().flush_outputs & (rounded.with_sign(false).to_raw() == 1 << T::MANTISSA_BITS)
    }

    #[inline(always)]
    pub(crate) fn saturates<T: Float>(self) -> bool {
        if T::IS_HALF { self.fp16_overflow } else { (T::BITS == 16) & self.bf16_overflow }
    }
}

impl Default for FloatMode {
    fn default() -> Self {
        Self::DEFAULT
    }
}
