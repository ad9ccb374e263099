//! Thirty-two lanes of one word each, and the operations on them that address checks need.
//!
//! These use explicit vectors of four lanes, which every host has. Left to itself the compiler takes a row that
//! lives in a local apart into single words.

use bytemuck::{Pod, Zeroable, cast, cast_mut, cast_ref};
use wide::u32x4;

/// Vector work is done in rows of this many lanes, so one compiled loop serves both wave sizes.
pub const ROW_LANES: usize = 32;
pub(crate) const QUADS: usize = ROW_LANES / 4;

/// One vector register of a wave32, or half of one of a wave64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [u32; ROW_LANES]);

/// All ones in those lanes of a quad whose bit is set in the row's `mask`.
#[inline(always)]
pub(crate) fn quad_mask(mask: u32, quad: usize) -> u32x4 {
    let bits = u32x4::from_array([1, 2, 4, 8].map(|bit| bit << (4 * quad)));
    (u32x4::splat(mask) & bits).simd_eq(bits)
}

impl Row {
    #[inline(always)]
    pub const fn splat(value: u32) -> Self {
        Self([value; ROW_LANES])
    }

    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(usize) -> u32) -> Self {
        let mut row = Self::splat(0);
        for lane in 0..ROW_LANES {
            row.0[lane] = value(lane);
        }
        row
    }

    #[inline(always)]
    pub(crate) fn from_quads(mut value: impl FnMut(usize) -> u32x4) -> Self {
        let mut quads = [u32x4::splat(0); QUADS];
        for (index, quad) in quads.iter_mut().enumerate() {
            *quad = value(index);
        }
        cast(quads)
    }

    #[inline(always)]
    pub(crate) fn quad(&self, index: usize) -> u32x4 {
        cast_ref::<_, [u32x4; QUADS]>(self)[index]
    }

    /// Takes `new` in those lanes of a quad that are in the row's `mask`.
    #[inline(always)]
    pub(crate) fn merge_quad(&mut self, index: usize, new: u32x4, mask: u32) {
        let quad = &mut cast_mut::<_, [u32x4; QUADS]>(self)[index];
        *quad = if mask == u32::MAX { new } else { quad_mask(mask, index).select(new, *quad) };
    }

    /// Takes `new` in the lanes of `mask`.
    #[inline(always)]
    pub fn merge(&mut self, new: &Self, mask: u32) {
        if mask == u32::MAX {
            *self = *new;
        } else {
            (0..QUADS).for_each(|index| self.merge_quad(index, new.quad(index), mask));
        }
    }

    /// The sums wrap.
    #[inline(always)]
    pub fn plus(&self, addend: u32) -> Self {
        Self::from_quads(|index| self.quad(index) + u32x4::splat(addend))
    }

    #[inline(always)]
    fn lanes_where(&self, test: impl Fn(usize, u32x4) -> u32x4) -> u32 {
        let mut lanes = 0;
        for index in 0..QUADS {
            lanes |= test(index, self.quad(index)).to_bitmask() << (4 * index);
        }
        lanes
    }

    /// Whether all of `lanes` pass the test, which costs less than to find out which do.
    #[inline(always)]
    fn all(&self, lanes: u32, test: impl Fn(usize, u32x4) -> u32x4) -> bool {
        if lanes != u32::MAX {
            return lanes & !self.lanes_where(test) == 0;
        }
        (0..QUADS).fold(u32x4::splat(u32::MAX), |all, index| all & test(index, self.quad(index))).all()
    }

    #[inline(always)]
    pub fn are_below(&self, lanes: u32, limit: u32) -> bool {
        self.all(lanes, |_, quad| quad.simd_lt(u32x4::splat(limit)))
    }

    /// Whether each of `lanes` holds `start + lane * step`.
    #[inline(always)]
    pub fn are_in_line(&self, lanes: u32, start: u32, step: u32) -> bool {
        let first = u32x4::splat(start) + u32x4::from_array([0, step, 2 * step, 3 * step]);
        self.all(lanes, |index, quad| quad.simd_eq(first + u32x4::splat(4 * step * index as u32)))
    }

    #[inline(always)]
    pub fn lanes_below(&self, limit: u32) -> u32 {
        self.lanes_where(|_, quad| quad.simd_lt(u32x4::splat(limit)))
    }

    #[inline(always)]
    pub fn lanes_equal_to(&self, value: u32) -> u32 {
        self.lanes_where(|_, quad| quad.simd_eq(u32x4::splat(value)))
    }

    /// The lanes that hold `step` more than the lane before them.
    #[inline(always)]
    pub fn lanes_following_by(&self, step: u32) -> u32 {
        let before = |index: usize| match index {
            0 => u32x4::from_array([self.0[0], self.0[0], self.0[1], self.0[2]]),
            _ => bytemuck::pod_read_unaligned(bytemuck::cast_slice(&self.0[4 * index - 1..][..4])),
        };
        self.lanes_where(|index, quad| quad.simd_eq(before(index) + u32x4::splat(step))) & !1
    }

    /// The bits that are set in any of the lanes of `mask`.
    #[inline(always)]
    pub fn bits_of_any(&self, mask: u32) -> u32 {
        let any = (0..QUADS).fold(u32x4::splat(0), |any, index| any | self.quad(index) & quad_mask(mask, index));
        any.to_array().into_iter().fold(0, |any, bits| any | bits)
    }
}

/// The numbers of the set bits, lowest first.
#[inline(always)]
pub fn lanes_of(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let lane = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lane
    })
}
