//! The operators that make addresses, worked out on the two words of a 64-bit integer.
//!
//! Those words lie in rows of their own. A vector loop that joined them would spend most of its time on shuffles.

/// Generated code uses these for `+` and `<<`.
pub trait InHalves {
    /// As `wrapping_add`.
    fn add_in_halves(self, other: Self) -> Self;
    /// As `wrapping_shl`.
    fn shift_left_in_halves(self, amount: u32) -> Self;
}

#[inline(always)]
fn joined(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

impl InHalves for u64 {
    #[inline(always)]
    fn add_in_halves(self, other: Self) -> Self {
        let (left, right) = (self as u32, other as u32);
        let low = left.wrapping_add(right);
        let carry = u32::from(low < left);
        joined(low, ((self >> 32) as u32).wrapping_add((other >> 32) as u32).wrapping_add(carry))
    }

    #[inline(always)]
    fn shift_left_in_halves(self, amount: u32) -> Self {
        let (low, high, within) = (self as u32, (self >> 32) as u32, amount % 32);
        let (low, high) = (low << within, high << within | low >> 1 >> (31 - within));
        let crosses = 0_u32.wrapping_sub(amount >> 5 & 1);
        joined(low & !crosses, high & !crosses | low & crosses)
    }
}

#[cfg(test)]
mod tests {
    use super::InHalves;

    const VALUES: [u64; 8] = [0, 1, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff, 1 << 32, 0x9e37_79b9_7f4a_7c15, u64::MAX];

    #[test]
    fn sums_are_the_hosts() {
        for (left, right) in VALUES.into_iter().flat_map(|left| VALUES.map(|right| (left, right))) {
            assert_eq!(left.add_in_halves(right), left.wrapping_add(right));
        }
    }

    #[test]
    fn shifts_are_the_hosts() {
        for (value, amount) in VALUES.into_iter().flat_map(|value| (0..130).map(move |amount| (value, amount))) {
            assert_eq!(value.shift_left_in_halves(amount), value.wrapping_shl(amount));
        }
    }
}
