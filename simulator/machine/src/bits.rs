//! Between register words and the typed values of the DSL.

use wavesmith_numerics::{Bf16, F16};

/// A value that is stored in consecutive bits of register words, lowest first.
pub trait Bits: Copy {
    const WIDTH: usize;
    fn read(words: &[u32], position: usize) -> Self;
    /// The bits that it goes to must be zero.
    fn write(self, words: &mut [u32], position: usize);
}

#[inline(always)]
pub fn unpack<T: Bits, const WORDS: usize>(words: [u32; WORDS]) -> T {
    T::read(&words, 0)
}

#[inline(always)]
pub fn pack<T: Bits, const WORDS: usize>(value: T) -> [u32; WORDS] {
    let mut words = [0; WORDS];
    value.write(&mut words, 0);
    words
}

macro_rules! within_a_word {
    ($($ty:ty: $width:literal, $from_word:expr, $to_word:expr;)*) => {$(
        impl Bits for $ty {
            const WIDTH: usize = $width;

            #[inline(always)]
            fn read(words: &[u32], position: usize) -> Self {
                $from_word(words[position / 32] >> (position % 32))
            }

            #[inline(always)]
            fn write(self, words: &mut [u32], position: usize) {
                words[position / 32] |= $to_word(self) << (position % 32);
            }
        }
    )*};
}

within_a_word! {
    bool: 1, |word| word & 1 != 0, u32::from;
    u8: 8, |word| word as u8, u32::from;
    i8: 8, |word| word as i8, |value| u32::from(value as u8);
    u16: 16, |word| word as u16, u32::from;
    i16: 16, |word| word as i16, |value| u32::from(value as u16);
    u32: 32, u32::from, u32::from;
    i32: 32, u32::cast_signed, i32::cast_unsigned;
    f32: 32, f32::from_bits, f32::to_bits;
    F16: 16, |word| F16::from_bits(word as u16), |value: F16| u32::from(value.to_bits());
    Bf16: 16, |word| Bf16::from_bits(word as u16), |value: Bf16| u32::from(value.to_bits());
}

macro_rules! two_words {
    ($($ty:ty: $from_bits:expr, $to_bits:expr;)*) => {$(
        impl Bits for $ty {
            const WIDTH: usize = 64;

            #[inline(always)]
            fn read(words: &[u32], position: usize) -> Self {
                $from_bits(u64::from(words[position / 32 + 1]) << 32 | u64::from(words[position / 32]))
            }

            #[inline(always)]
            fn write(self, words: &mut [u32], position: usize) {
                let bits: u64 = $to_bits(self);
                words[position / 32] = bits as u32;
                words[position / 32 + 1] = (bits >> 32) as u32;
            }
        }
    )*};
}

two_words! {
    u64: u64::from, u64::from;
    i64: u64::cast_signed, i64::cast_unsigned;
    f64: f64::from_bits, f64::to_bits;
}

impl<T: Bits, const COUNT: usize> Bits for [T; COUNT] {
    const WIDTH: usize = T::WIDTH * COUNT;

    #[inline(always)]
    fn read(words: &[u32], position: usize) -> Self {
        let mut elements = [T::read(words, position); COUNT];
        for (index, element) in elements.iter_mut().enumerate() {
            *element = T::read(words, position + index * T::WIDTH);
        }
        elements
    }

    #[inline(always)]
    fn write(self, words: &mut [u32], position: usize) {
        for (index, element) in self.iter().enumerate() {
            element.write(words, position + index * T::WIDTH);
        }
    }
}
