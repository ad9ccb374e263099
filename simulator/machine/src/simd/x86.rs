//! x86's levels of vector instructions. Each is named only by the handlers of its own level or a higher one, which are
//! handed out once the host is known to have its features.

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, cast_mut, must_cast};

use super::ymm::Ymm;
use super::zmm::Zmm;
use super::{Lanes, Masks, Vector};
use crate::Row;

pub trait Level: Pod {
    type Widest: Vector;
}

/// Fills a row in a way that the compiler does not look through. It would otherwise hand a kernel's first lane its
/// word directly, and then have to build that lane's vector a word at a time.
#[inline(always)]
fn put<Vector: Pod, const COUNT: usize>(row: &mut Row, parts: [Vector; COUNT]) {
    for (place, part) in cast_mut::<_, [Vector; COUNT]>(row).iter_mut().zip(parts) {
        // SAFETY: `place` is a reference.
        unsafe { std::ptr::write_volatile(place, part) };
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Avx2;

impl Level for Avx2 {
    type Widest = Ymm;
}

impl Avx2 {
    /// Each of eight lanes' bits of the mask, moved to the top of its lane.
    #[inline(always)]
    pub fn sign_bits(mask: u32, part: usize) -> __m256i {
        let top = 31 - 8 * part as i32;
        // SAFETY: the host has AVX2; see the module's comment.
        unsafe {
            let shifts = _mm256_sub_epi32(_mm256_set1_epi32(top), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
            _mm256_sllv_epi32(_mm256_set1_epi32(mask as i32), shifts)
        }
    }

    #[inline(always)]
    pub fn blend(old: &mut __m256, new: __m256, sign_bits: __m256i) {
        // SAFETY: the host has AVX2, and `old` is a reference. A plain read would let the compiler turn the blend
        // into a masked store, which is several times slower on AMD's processors.
        *old = unsafe { _mm256_blendv_ps(std::ptr::read_volatile(old), new, _mm256_castsi256_ps(sign_bits)) };
    }
}

impl Masks for Avx2 {
    #[inline(always)]
    fn splat(row: &mut Row, value: u32) {
        // SAFETY: the host has AVX2.
        put(row, [unsafe { _mm256_set1_epi32(value as i32) }; 4]);
    }

    #[inline(always)]
    fn spread(row: &mut Row, mask: u32) {
        let mut parts =
            [Self::sign_bits(mask, 0), Self::sign_bits(mask, 1), Self::sign_bits(mask, 2), Self::sign_bits(mask, 3)];
        for part in &mut parts {
            // SAFETY: the host has AVX2.
            *part = unsafe { _mm256_srli_epi32::<31>(*part) };
        }
        put(row, parts);
    }

    #[inline(always)]
    fn gather(lanes: Lanes) -> u32 {
        let mut mask = 0;
        for (index, &part) in must_cast::<_, [__m256i; 4]>(lanes).iter().enumerate() {
            // SAFETY: the host has AVX2.
            mask |= (unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32::<31>(part))) } as u32)
                << (8 * index);
        }
        mask
    }

    #[inline(always)]
    fn any(lanes: Lanes) -> bool {
        let [a, b, c, d]: [Ymm; 4] = must_cast(lanes);
        a.or(b).or(c.or(d)).any()
    }

    #[inline(always)]
    fn merge(row: &mut Row, new: Lanes, mask: u32) {
        let (row, new) = (cast_mut::<_, [__m256; 4]>(row), must_cast::<_, [__m256; 4]>(new));
        if mask == u32::MAX {
            *row = new;
            return;
        }
        for (index, part) in row.iter_mut().enumerate() {
            Self::blend(part, new[index], Self::sign_bits(mask, index));
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Avx512;

impl Level for Avx512 {
    type Widest = Zmm;
}

impl Masks for Avx512 {
    #[inline(always)]
    fn splat(row: &mut Row, value: u32) {
        // SAFETY: the host has AVX-512; see the module's comment.
        put(row, [unsafe { _mm512_set1_epi32(value as i32) }; 2]);
    }

    #[inline(always)]
    fn spread(row: &mut Row, mask: u32) {
        // SAFETY: the host has AVX-512.
        put(row, unsafe { [_mm512_maskz_set1_epi32(mask as u16, 1), _mm512_maskz_set1_epi32((mask >> 16) as u16, 1)] });
    }

    #[inline(always)]
    fn gather(lanes: Lanes) -> u32 {
        let [low, high] = must_cast::<_, [__m512i; 2]>(lanes);
        // SAFETY: the host has AVX-512.
        unsafe { u32::from(_mm512_test_epi32_mask(low, low)) | u32::from(_mm512_test_epi32_mask(high, high)) << 16 }
    }

    #[inline(always)]
    fn any(lanes: Lanes) -> bool {
        Self::gather(lanes) != 0
    }

    #[inline(always)]
    fn merge(row: &mut Row, new: Lanes, mask: u32) {
        let (row, [low, high]) = (cast_mut::<_, [__m512i; 2]>(row), must_cast::<_, [__m512i; 2]>(new));
        // SAFETY: the host has AVX-512.
        *row = unsafe {
            [
                _mm512_mask_blend_epi32(mask as u16, row[0], low),
                _mm512_mask_blend_epi32((mask >> 16) as u16, row[1], high),
            ]
        };
    }
}
