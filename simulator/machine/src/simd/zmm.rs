//! The vectors of AVX-512. Only the handlers of that level name them.

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable, must_cast};

use super::Vector;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Zmm(__m512i);

/// Each operand is cast to the type that its intrinsic takes.
macro_rules! intrinsics {
    ($($method:ident $(<$bits:ident>)? ($first:ident $(, $rest:ident)*) = $result:expr;)*) => {$(
        #[inline(always)]
        fn $method $(<const $bits: i32>)? (self $(, $rest: Self)*) -> Self {
            let ($first, $($rest),*) = (must_cast(self), $(must_cast($rest)),*);
            // SAFETY: the host has AVX-512; see the module's comment.
            must_cast(unsafe { $result })
        }
    )*};
}

impl Vector for Zmm {
    type Sixteen = [Self; 1];

    intrinsics! {
        plus(a, b) = _mm512_add_epi32(a, b);
        minus(a, b) = _mm512_sub_epi32(a, b);
        and(a, b) = _mm512_and_si512(a, b);
        or(a, b) = _mm512_or_si512(a, b);
        xor(a, b) = _mm512_xor_si512(a, b);
        without(a, b) = _mm512_andnot_si512(b, a);
        larger(a, b) = _mm512_max_epi32(a, b);
        smaller(a, b) = _mm512_min_epi32(a, b);
        equals(a, b) = _mm512_movm_epi32(_mm512_cmpeq_epi32_mask(a, b));
        exceeds(a, b) = _mm512_movm_epi32(_mm512_cmpgt_epi32_mask(a, b));
        times_sign_of(a, b) = {
            let signed = _mm512_mask_sub_epi32(a, _mm512_movepi32_mask(b), _mm512_setzero_si512(), a);
            _mm512_maskz_mov_epi32(_mm512_test_epi32_mask(b, b), signed)
        };
        shift_left<BITS>(a) = _mm512_sllv_epi32(a, _mm512_set1_epi32(BITS));
        shift_right<BITS>(a) = _mm512_srav_epi32(a, _mm512_set1_epi32(BITS));
        shift_left_by(a, counts) = _mm512_sllv_epi32(a, counts);
        shift_right_by(a, counts) = _mm512_srav_epi32(a, counts);
        plus_halves(a, b) = _mm512_add_epi16(a, b);
        larger_halves(a, b) = _mm512_max_epi16(a, b);
        smaller_unsigned_halves(a, b) = _mm512_min_epu16(a, b);
        plus_float(a, b) = _mm512_add_ps(a, b);
        times_float(a, b) = _mm512_mul_ps(a, b);
        fused(a, b, c) = _mm512_fmadd_ps(a, b, c);
        is_not_nan(a) = _mm512_movm_epi32(_mm512_cmpord_ps_mask(a, a));
        floor(a) = _mm512_roundscale_ps::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>(a);
        to_float(a) = _mm512_cvtepi32_ps(a);
        to_integer(a) = _mm512_cvttps_epi32(a);
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        // SAFETY: the host has AVX-512.
        Self(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the host has AVX-512.
        unsafe { _mm512_movepi32_mask(self.0) != 0 }
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: the host has AVX-512.
        unsafe { _mm512_movepi32_mask(self.0) == u16::MAX }
    }

    #[inline(always)]
    fn widen_halves(self) -> [Self; 2] {
        const LOW_HALVES_FIRST: [u16; 32] = [
            0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25,
            27, 29, 31,
        ];
        // SAFETY: the host has AVX-512.
        must_cast(unsafe {
            let [low, high] = must_cast(_mm512_permutexvar_epi16(must_cast(LOW_HALVES_FIRST), self.0));
            [_mm512_cvtph_ps(low), _mm512_cvtph_ps(high)]
        })
    }
}
