//! The vectors of AVX2. Only the handlers of that level or a higher one name them.

use std::arch::x86_64::*;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable, cast_mut, must_cast};
use wide::u32x4;

use super::x86::{Avx2, Level};
use super::{Octet, Vector};

/// `L` is the level of the code that uses it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Ymm<L = Avx2>(__m256i, PhantomData<L>);

macro_rules! lane_by_lane {
    ($($method:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the host has AVX2.
            must_cast(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

impl<L: Level> Octet for Ymm<L> {
    type Widest = L::Widest;
    const HAS_AVX: bool = true;

    lane_by_lane! {
        times: _mm256_mullo_epi32,
        min: _mm256_min_epu32,
        permuted: _mm256_permutevar8x32_epi32,
    }

    #[inline(always)]
    fn prefetch(address: *const u8) {
        // SAFETY: every x86-64 has it, and it faults on no address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    #[inline(always)]
    fn of_bits(bits: u32) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_srai_epi32::<31>(Avx2::sign_bits(bits, 0)) })
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        // SAFETY: the host has AVX2.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.0)) as u32 }
    }

    #[inline(always)]
    fn of_quads(low: u32x4, high: u32x4) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_set_m128i(must_cast(high), must_cast(low)) })
    }

    #[inline(always)]
    fn select(bits: u32, new: Self, old: Self) -> Self {
        // A blend of bytes, of which the compiler cannot make a masked store.
        let chosen = Self::of_bits(bits);
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_blendv_epi8(old.0, new.0, chosen.0) })
    }

    #[inline(always)]
    fn merge(&mut self, new: Self, bits: u32) {
        Avx2::blend(cast_mut(self), must_cast(new), Avx2::sign_bits(bits, 0));
    }

    #[inline(always)]
    fn transpose_quads(octets: [Self; 4]) -> [Self; 4] {
        let [a, b, c, d]: [__m256i; 4] = must_cast(octets);
        // SAFETY: the host has AVX2.
        unsafe {
            let (low_ab, low_cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
            let (high_ab, high_cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
            [
                must_cast(_mm256_unpacklo_epi64(low_ab, low_cd)),
                must_cast(_mm256_unpackhi_epi64(low_ab, low_cd)),
                must_cast(_mm256_unpacklo_epi64(high_ab, high_cd)),
                must_cast(_mm256_unpackhi_epi64(high_ab, high_cd)),
            ]
        }
    }
}

impl<L: Level> Vector for Ymm<L> {
    type Sixteen = [Self; 2];

    lane_by_lane! {
        plus: _mm256_add_epi32,
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        equals: _mm256_cmpeq_epi32,
        minus: _mm256_sub_epi32,
        xor: _mm256_xor_si256,
        larger: _mm256_max_epi32,
        smaller: _mm256_min_epi32,
        exceeds: _mm256_cmpgt_epi32,
        times_sign_of: _mm256_sign_epi32,
        shift_left_by: _mm256_sllv_epi32,
        shift_right_by: _mm256_srav_epi32,
        plus_halves: _mm256_add_epi16,
        larger_halves: _mm256_max_epi16,
        smaller_unsigned_halves: _mm256_min_epu16,
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }

    #[inline(always)]
    fn all(self) -> bool {
        self.bits() == 0xff
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_slli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_srai_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn plus_float(self, other: Self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_add_ps(must_cast(self), must_cast(other)) })
    }

    #[inline(always)]
    fn times_float(self, other: Self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_mul_ps(must_cast(self), must_cast(other)) })
    }

    #[inline(always)]
    fn fused(self, factor: Self, addend: Self) -> Self {
        // SAFETY: each level that has AVX2 has FMA too.
        must_cast(unsafe { _mm256_fmadd_ps(must_cast(self), must_cast(factor), must_cast(addend)) })
    }

    #[inline(always)]
    fn is_not_nan(self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_cmp_ps::<_CMP_ORD_Q>(must_cast(self), must_cast(self)) })
    }

    #[inline(always)]
    fn to_float(self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_cvtepi32_ps(self.0) })
    }

    #[inline(always)]
    fn floor(self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_floor_ps(must_cast(self)) })
    }

    #[inline(always)]
    fn to_integer(self) -> Self {
        // SAFETY: the host has AVX2.
        must_cast(unsafe { _mm256_cvttps_epi32(must_cast(self)) })
    }

    #[inline(always)]
    fn widen_halves(self) -> [Self; 2] {
        // SAFETY: each level that has AVX2 has F16C too.
        must_cast(unsafe {
            let low_halves_first =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
            let sorted = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_shuffle_epi8(self.0, low_halves_first));
            [_mm256_cvtph_ps(_mm256_castsi256_si128(sorted)), _mm256_cvtph_ps(_mm256_extracti128_si256::<1>(sorted))]
        })
    }
}
