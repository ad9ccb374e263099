//! Eight lanes in explicit vectors. Left to itself the compiler takes a row that lives in a local apart into words.

use bytemuck::cast;
use wide::{u32x4, u32x8};

use super::Vector;

pub trait Octet: Vector {
    /// The widest vector of the hosts on which code that uses this type runs.
    type Widest: Vector;
    /// Whether code that uses this type runs only on hosts with AVX.
    const HAS_AVX: bool = false;

    /// All ones in each lane whose bit is set, of the low eight.
    fn of_bits(bits: u32) -> Self;
    /// The reverse of [`Self::of_bits`].
    fn bits(self) -> u32;
    fn of_quads(low: u32x4, high: u32x4) -> Self;
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// `new` in each lane whose bit is set, of the low eight, and `old` in the others.
    fn select(bits: u32, new: Self, old: Self) -> Self;
    /// The same in place.
    fn merge(&mut self, new: Self, bits: u32);
    /// Each lane takes the one that the low three bits of its own in `lanes` number.
    fn permuted(self, lanes: Self) -> Self;
    /// Transposes the four low quads, and the four high ones.
    fn transpose_quads(octets: [Self; 4]) -> [Self; 4];

    /// Asks the host to start fetching a line of its cache. The address need not be valid.
    #[inline(always)]
    fn prefetch(_address: *const u8) {}

    #[inline(always)]
    fn quads(self) -> [u32x4; 2] {
        cast(self)
    }
}

/// Two vectors of four lanes, which every host has.
pub type PortableOctet = u32x8;

impl Octet for u32x8 {
    type Widest = Self;

    #[inline(always)]
    fn of_bits(bits: u32) -> Self {
        let own = Self::from([1, 2, 4, 8, 16, 32, 64, 128]);
        (Self::splat(bits) & own).simd_eq(own)
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        let [low, high] = self.quads();
        low.to_bitmask() | high.to_bitmask() << 4
    }

    #[inline(always)]
    fn of_quads(low: u32x4, high: u32x4) -> Self {
        cast([low, high])
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self * other
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::min(self, other)
    }

    #[inline(always)]
    fn select(bits: u32, new: Self, old: Self) -> Self {
        Self::of_bits(bits).select(new, old)
    }

    #[inline(always)]
    fn merge(&mut self, new: Self, bits: u32) {
        *self = Octet::select(bits, new, *self);
    }

    #[inline(always)]
    fn permuted(self, lanes: Self) -> Self {
        lanes.to_array().map(|lane| self.as_array()[lane as usize % 8]).into()
    }

    #[inline(always)]
    fn transpose_quads(octets: [Self; 4]) -> [Self; 4] {
        let [a, b, c, d]: [[u32x4; 2]; 4] = cast(octets);
        let (low, high) = (u32x4::transpose([a[0], b[0], c[0], d[0]]), u32x4::transpose([a[1], b[1], c[1], d[1]]));
        cast([[low[0], high[0]], [low[1], high[1]], [low[2], high[2]], [low[3], high[3]]])
    }
}
