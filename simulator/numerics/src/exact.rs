//! What the exact forms of all operations share: NaN propagation and rounding under a mode.

use crate::unrounded::{Choice, Unrounded};
use crate::{Float, FloatMode, Rounding};

/// The NaN that an operation on `operands` gives.
#[cold]
pub(crate) fn nan_of<T: Float>(operands: &[T]) -> T {
    let invalid = T::from_raw(T::SIGN_MASK | T::INFINITY_BITS);
    operands.iter().copied().find(|operand| operand.is_nan()).unwrap_or(invalid).quieted()
}

#[inline]
pub(crate) fn round<T: Float>(mode: FloatMode, value: Unrounded, choice: Choice) -> T {
    mode.output(value.round(choice, mode.saturates::<T>()))
}

/// The result of an operation, given the host's answer `nearest` and a way to compute all of its digits. The host's
/// answer serves whenever it can, which keeps modes that only flush denormals quick.
#[inline(always)]
pub(crate) fn settle<T: Float>(
    mode: FloatMode,
    operands: &[T],
    nearest: T,
    unrounded: impl FnOnce(Rounding) -> Unrounded,
) -> T {
    let rounding = mode.of::<T>().rounding;
    if nearest.is_nan() {
        nan_of(operands)
    } else if rounding == Rounding::NearestEven && !nearest.is_infinite() {
        mode.output(nearest)
    } else if operands.iter().any(|operand| operand.is_infinite()) {
        nearest
    } else {
        round(mode, unrounded(rounding), Choice::Rounded(rounding))
    }
}
