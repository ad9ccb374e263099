//! Integer operations that have no operator.

use std::ops::{BitAnd, BitOr, Not};

/// An integer type of the DSL.
pub trait Int: Copy + Ord + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// The part of its range that an `i64` can hold.
    const LOWEST: i64;
    const HIGHEST: i64;

    fn truncated(bits: u64) -> Self;
    fn shift_left(self, amount: u32) -> Self;
    fn shift_right(self, amount: u32) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn add_overflows(self, other: Self) -> bool;
    fn sub_overflows(self, other: Self) -> bool;
    fn mul_high(self, other: Self) -> Self;
    fn count_ones(self) -> u32;
    fn leading_zeros(self) -> u32;
    fn trailing_zeros(self) -> u32;
    fn reverse_bits(self) -> Self;
}

macro_rules! integers {
    ($($ty:ty => $double:ty),*) => {$(
        impl Int for $ty {
            const LOWEST: i64 = Self::MIN as i64;
            const HIGHEST: i64 = Self::MAX as i64 & i64::MAX;

            #[inline(always)]
            fn truncated(bits: u64) -> Self { bits as Self }
            #[inline(always)]
            fn shift_left(self, amount: u32) -> Self { self.wrapping_shl(amount) }
            #[inline(always)]
            fn shift_right(self, amount: u32) -> Self { self.wrapping_shr(amount) }
            #[inline(always)]
            fn saturating_add(self, other: Self) -> Self { self.saturating_add(other) }
            #[inline(always)]
            fn saturating_sub(self, other: Self) -> Self { self.saturating_sub(other) }
            // Unlike the standard library's overflow tests, these two vectorise.
            #[inline(always)]
            fn add_overflows(self, other: Self) -> bool { (self.wrapping_add(other) < self) != (other < Self::default()) }
            #[inline(always)]
            fn sub_overflows(self, other: Self) -> bool { (self.wrapping_sub(other) > self) != (other < Self::default()) }
            #[inline(always)]
            fn mul_high(self, other: Self) -> Self { ((<$double>::from(self) * <$double>::from(other)) >> Self::BITS) as Self }
            #[inline(always)]
            fn count_ones(self) -> u32 { self.count_ones() }
            #[inline(always)]
            fn leading_zeros(self) -> u32 { self.leading_zeros() }
            #[inline(always)]
            fn trailing_zeros(self) -> u32 { self.trailing_zeros() }
            #[inline(always)]
            fn reverse_bits(self) -> Self { self.reverse_bits() }
        }
    )*};
}

integers!(u8 => u16, u16 => u32, u32 => u64, u64 => u128, i8 => i16, i16 => i32, i32 => i64, i64 => i128);

macro_rules! functions {
    ($($name:ident($($argument:ident),+) -> $result:ty = $method:path;)*) => {$(
        #[inline(always)]
        pub fn $name<T: Int>($($argument: T),+) -> $result {
            $method($($argument),+)
        }
    )*};
}

functions! {
    smaller(a, b) -> T = Ord::min;
    larger(a, b) -> T = Ord::max;
    saturating_add(a, b) -> T = Int::saturating_add;
    saturating_sub(a, b) -> T = Int::saturating_sub;
    add_overflows(a, b) -> bool = Int::add_overflows;
    sub_overflows(a, b) -> bool = Int::sub_overflows;
    mul_high(a, b) -> T = Int::mul_high;
    count_ones(value) -> u32 = Int::count_ones;
    leading_zeros(value) -> u32 = Int::leading_zeros;
    trailing_zeros(value) -> u32 = Int::trailing_zeros;
    reverse_bits(value) -> T = Int::reverse_bits;
}

#[inline(always)]
pub fn saturated<To: Int>(value: i64) -> To {
    To::truncated(value.clamp(To::LOWEST, To::HIGHEST) as u64)
}
