//! What subscripts stand for. A position past the end wraps around, and bits past the end read as zero.

use super::Int;

#[inline(always)]
fn ones(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

#[inline(always)]
pub fn field<T: Int>(value: T, low: u32, width: u32) -> T {
    value.shift_right(low) & T::truncated(ones(width))
}

#[inline(always)]
pub fn with_field<T: Int>(value: T, low: u32, width: u32, bits: T) -> T {
    let mask = T::truncated(ones(width)).shift_left(low);
    value & !mask | bits.shift_left(low) & mask
}

/// The three words that hold a field, as one number.
#[inline(always)]
fn window(words: &[u32], first: usize) -> u128 {
    let word = |index| u128::from(words.get(first + index).copied().unwrap_or(0));
    word(0) | word(1) << 32 | word(2) << 64
}

#[inline(always)]
pub fn wide_field<const WORDS: usize>(words: [u32; WORDS], low: u32, width: u32) -> u64 {
    (window(&words, low as usize / 32 % WORDS) >> (low % 32)) as u64 & ones(width)
}

#[inline(always)]
pub fn with_wide_field<const WORDS: usize>(mut words: [u32; WORDS], low: u32, width: u32, bits: u64) -> [u32; WORDS] {
    let first = low as usize / 32 % WORDS;
    let mask = u128::from(ones(width)) << (low % 32);
    let merged = window(&words, first) & !mask | u128::from(bits) << (low % 32) & mask;
    for (index, word) in words[first..].iter_mut().take(3).enumerate() {
        *word = (merged >> (32 * index)) as u32;
    }
    words
}

#[inline(always)]
pub fn with_element<T, const COUNT: usize>(mut vector: [T; COUNT], index: u32, element: T) -> [T; COUNT] {
    vector[index as usize % COUNT] = element;
    vector
}
