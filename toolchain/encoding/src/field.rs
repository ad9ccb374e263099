//! Bit fields, which may be split, signed or scaled.

use std::ops::RangeInclusive;

/// The most pieces that a field can be split into.
const MOST_PIECES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Piece {
    low: u16,
    width: u8,
}

impl Piece {
    #[inline]
    fn ones(self) -> u64 {
        u64::MAX >> (64 - self.width)
    }
}

/// Where a value lies in an instruction or a descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Least significant first.
    pieces: [Piece; MOST_PIECES],
    count: u8,
    width: u8,
    shift: u8,
    signed: bool,
    /// For a field that is one plain run of bits, as most are, its greatest value. Otherwise 0.
    plain_ones: u32,
}

impl Field {
    /// A field of no bits, which reads as 0.
    pub const NONE: Field = Field {
        pieces: [Piece { low: 0, width: 0 }; MOST_PIECES],
        count: 0,
        width: 0,
        shift: 0,
        signed: false,
        plain_ones: 0,
    };

    /// The bits from `high` down to `low`.
    pub const fn bits(high: u16, low: u16) -> Field {
        Field::NONE.above(high, low)
    }

    /// Adds a piece that is more significant than those so far.
    pub const fn above(mut self, high: u16, low: u16) -> Field {
        let width = (high - low + 1) as u8;
        self.pieces[self.count as usize] = Piece { low, width };
        self.count += 1;
        self.width += width;
        let is_plain = self.count == 1 && width <= 32 && high / 64 == low / 64 && !self.signed && self.shift == 0;
        self.plain_ones = if is_plain { u32::MAX >> (32 - width) } else { 0 };
        self
    }

    /// Makes the value signed.
    pub const fn signed(mut self) -> Field {
        self.signed = true;
        self.plain_ones = 0;
        self
    }

    /// Leaves out the value's lowest `shift` bits, which must be 0.
    pub const fn scaled(mut self, shift: u8) -> Field {
        self.shift = shift;
        self.plain_ones = 0;
        self
    }

    /// How many bits are stored.
    pub const fn width(&self) -> u32 {
        self.width as u32
    }

    pub const fn is_signed(&self) -> bool {
        self.signed
    }

    /// Every value is a multiple of this.
    pub const fn step(&self) -> i64 {
        1 << self.shift
    }

    /// The least and the greatest value.
    pub fn range(&self) -> RangeInclusive<i64> {
        let span = 1i128 << (self.width + self.shift);
        let least = if self.signed { -span / 2 } else { 0 };
        least as i64..=(least + span - i128::from(self.step())).min(i64::MAX.into()) as i64
    }

    /// Whether the field can hold `value`.
    #[inline]
    pub fn fits(&self, value: i64) -> bool {
        if self.plain_ones != 0 {
            return value as u64 <= self.plain_ones.into();
        }
        let stored = (value >> self.shift) as u64 & u64::MAX.checked_shr(64 - self.width()).unwrap_or(0);
        self.widen(stored) == value
    }

    /// The field's bits within an instruction.
    #[inline]
    pub fn mask(&self) -> u128 {
        self.pieces().iter().fold(0, |mask, piece| mask | u128::from(piece.ones()) << piece.low)
    }

    #[inline]
    pub fn contains(&self, Bit(bit): Bit) -> bool {
        self.pieces().iter().any(|piece| u16::from(bit).wrapping_sub(piece.low) < piece.width.into())
    }

    /// Reads the field from an instruction's bits.
    #[inline(always)]
    pub fn get(&self, bits: u128) -> i64 {
        if self.plain_ones == 0 {
            return self.get_pieces(bits);
        }
        let low = self.pieces[0].low;
        let half = if low < 64 { bits as u64 } else { (bits >> 64) as u64 };
        i64::from((half >> (low % 64)) as u32 & self.plain_ones)
    }

    fn get_pieces(&self, bits: u128) -> i64 {
        self.gather(|piece| (bits >> piece.low) as u64)
    }

    /// Writes as much of `value` as fits into an instruction's bits.
    #[inline]
    pub fn set(&self, bits: &mut u128, value: i64) {
        self.scatter(value, |piece, part| {
            *bits = *bits & !(u128::from(piece.ones()) << piece.low) | u128::from(part) << piece.low;
        });
    }

    /// Reads the field from little-endian bytes. Bits past their end read as 0.
    pub fn read(&self, bytes: &[u8]) -> i64 {
        self.gather(|piece| {
            let window = bytes.iter().skip(usize::from(piece.low / 8)).take(9).rev();
            (window.fold(0u128, |bits, &byte| bits << 8 | u128::from(byte)) >> (piece.low % 8)) as u64
        })
    }

    /// Writes as much of `value` as fits into little-endian bytes.
    pub fn write(&self, bytes: &mut [u8], value: i64) {
        self.scatter(value, |piece, part| {
            let place = |bits: u64| (u128::from(bits) << (piece.low % 8)).to_le_bytes();
            let changes = place(piece.ones()).into_iter().zip(place(part));
            for (byte, (mask, bits)) in bytes.iter_mut().skip(usize::from(piece.low / 8)).zip(changes) {
                *byte = *byte & !mask | bits;
            }
        });
    }

    #[inline]
    fn pieces(&self) -> &[Piece] {
        &self.pieces[..usize::from(self.count)]
    }

    #[inline]
    fn gather(&self, read: impl Fn(Piece) -> u64) -> i64 {
        let (mut stored, mut filled) = (0, 0);
        for &piece in self.pieces() {
            stored |= (read(piece) & piece.ones()) << filled;
            filled += piece.width;
        }
        self.widen(stored)
    }

    #[inline]
    fn scatter(&self, value: i64, mut write: impl FnMut(Piece, u64)) {
        let mut rest = (value >> self.shift) as u64;
        for &piece in self.pieces() {
            write(piece, rest & piece.ones());
            rest = rest.wrapping_shr(piece.width.into());
        }
    }

    #[inline]
    fn widen(&self, stored: u64) -> i64 {
        let spare = if self.signed { 64 - self.width } else { 0 };
        ((stored << spare) as i64 >> spare) << self.shift
    }
}

/// One bit of an instruction, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bit(pub u8);

impl Bit {
    pub const NONE: Bit = Bit(u8::MAX);

    #[inline]
    pub fn exists(self) -> bool {
        self != Bit::NONE
    }

    /// The bit within an instruction, or 0.
    #[inline]
    pub const fn mask(self) -> u128 {
        1u128.unbounded_shl(self.0 as u32)
    }

    #[inline]
    pub fn get(self, bits: u128) -> bool {
        let half = if self.0 < 64 { bits as u64 } else { (bits >> 64) as u64 };
        self.exists() && half >> (self.0 % 64) & 1 != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_split_field_has_its_first_piece_lowest() {
        let field = Field::bits(3, 0).above(15, 14);
        let mut bits = 0x0f70;
        field.set(&mut bits, 0x25);
        assert_eq!((bits, field.get(bits)), (0x8f75, 0x25));
    }

    #[test]
    fn sign_and_scale_decide_what_fits() {
        let (signed, scaled) = (Field::bits(12, 0).signed(), Field::bits(5, 0).scaled(1));
        assert_eq!((signed.range(), scaled.range()), (-4096..=4095, 0..=126));
        assert_eq!([-4097, -4096, 4095, 4096].map(|value| signed.fits(value)), [false, true, true, false]);
        assert_eq!([-2, 3, 126, 128].map(|value| scaled.fits(value)), [false, false, true, false]);
    }

    #[test]
    fn bytes_hold_a_field_far_beyond_an_instruction() {
        let (field, mut bytes) = (Field::bits(459, 396), [0xff; 64]);
        field.write(&mut bytes, 0x12);
        assert_eq!(bytes[49..59], [0x2f, 1, 0, 0, 0, 0, 0, 0, 0xf0, 0xff]);
        assert_eq!(field.read(&bytes), 0x12);
    }
}
