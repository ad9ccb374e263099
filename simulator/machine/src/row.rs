//! Thirty-two lanes of one word each, and the operations on them that address checks need.

use bytemuck::{Pod, Zeroable, cast, cast_mut, cast_ref};

use crate::simd::{Octet, PortableOctet, Vector};

/// Vector work is done in rows of this many lanes, so one compiled loop serves both wave sizes.
pub const ROW_LANES: usize = 32;
pub(crate) const OCTETS: usize = ROW_LANES / 8;

/// One vector register of a wave32, or half of one of a wave64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [u32; ROW_LANES]);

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
    pub(crate) fn from_octets<V: Octet>(mut value: impl FnMut(usize) -> V) -> Self {
        cast([value(0), value(1), value(2), value(3)])
    }

    /// Each lane holds `start + lane * step`.
    #[inline(always)]
    pub(crate) fn in_line<V: Octet>(start: u32, step: u32) -> Self {
        let first = V::splat(start).plus(V::splat(step).times(cast([0_u32, 1, 2, 3, 4, 5, 6, 7])));
        Self::from_octets(
            #[inline(always)]
            |index| first.plus(V::splat(step.wrapping_mul(8 * index as u32))),
        )
    }

    #[inline(always)]
    pub(crate) fn octet<V: Octet>(&self, index: usize) -> V {
        cast_ref::<_, [V; OCTETS]>(self)[index]
    }

    #[inline(always)]
    pub(crate) fn map<V: Octet>(&self, new: impl Fn(V) -> V) -> Self {
        Self::from_octets(
            #[inline(always)]
            |index| new(self.octet(index)),
        )
    }

    /// Takes `new` in those lanes of an octet that are in the row's `mask`.
    #[inline(always)]
    pub(crate) fn merge_octet<V: Octet>(&mut self, index: usize, new: V, mask: u32) {
        let octet = &mut cast_mut::<_, [V; OCTETS]>(self)[index];
        if mask == u32::MAX { *octet = new } else { octet.merge(new, mask >> (8 * index)) }
    }

    /// Takes `new` in the lanes of `mask`.
    #[inline(always)]
    pub(crate) fn merge<V: Octet>(&mut self, new: &Self, mask: u32) {
        if mask == u32::MAX {
            *self = *new;
        } else {
            for index in 0..OCTETS {
                self.merge_octet::<V>(index, new.octet(index), mask);
            }
        }
    }

    /// The sums wrap.
    #[inline(always)]
    pub(crate) fn plus<V: Octet>(&self, addend: u32) -> Self {
        self.map::<V>(
            #[inline(always)]
            |octet| octet.plus(V::splat(addend)),
        )
    }

    #[inline(always)]
    fn lanes_where<V: Octet>(&self, test: impl Fn(usize, V) -> V) -> u32 {
        let mut lanes = 0;
        for index in 0..OCTETS {
            lanes |= test(index, self.octet(index)).bits() << (8 * index);
        }
        lanes
    }

    /// Of lanes that hold all ones or zero.
    #[inline(always)]
    pub(crate) fn sign_bits<V: Octet>(&self) -> u32 {
        self.lanes_where::<V>(
            #[inline(always)]
            |_, octet| octet,
        )
    }

    /// Whether all of `lanes` pass the test, which costs less than to find out which do.
    #[inline(always)]
    fn all<V: Octet>(&self, lanes: u32, test: impl Fn(usize, V) -> V) -> bool {
        let results = Self::from_octets(
            #[inline(always)]
            |index| test(index, self.octet(index)),
        );
        if lanes != u32::MAX {
            return lanes & !results.sign_bits::<V>() == 0;
        }
        results.octet::<V>(0).and(results.octet(1)).and(results.octet::<V>(2).and(results.octet(3))).bits() == 0xff
    }

    #[inline(always)]
    pub(crate) fn are_at_most<V: Octet>(&self, lanes: u32, limit: u32) -> bool {
        self.all::<V>(
            lanes,
            #[inline(always)]
            |_, octet| octet.min(V::splat(limit)).equals(octet),
        )
    }

    #[inline(always)]
    pub(crate) fn are_at_least<V: Octet>(&self, lanes: u32, limit: u32) -> bool {
        self.all::<V>(
            lanes,
            #[inline(always)]
            |_, octet| octet.min(V::splat(limit)).equals(V::splat(limit)),
        )
    }

    /// Whether each of `lanes` holds `start + lane * step`.
    #[inline(always)]
    pub(crate) fn are_in_line<V: Octet>(&self, lanes: u32, start: u32, step: u32) -> bool {
        let line = Self::in_line::<V>(start, step);
        self.all::<V>(
            lanes,
            #[inline(always)]
            |index, octet| octet.equals(line.octet(index)),
        )
    }

    /// Whether all lanes are in line. Idle ones mostly keep to the pattern too, and two lanes are enough to rule it out.
    #[inline(always)]
    pub(crate) fn rises_by<V: Octet>(&self, step: u32) -> bool {
        let [first, .., last] = self.0;
        last == first.wrapping_add(step * (ROW_LANES as u32 - 1)) && self.are_in_line::<V>(u32::MAX, first, step)
    }

    #[inline(always)]
    pub(crate) fn repeats_in_octets<V: Octet>(&self) -> bool {
        self.all::<V>(
            u32::MAX,
            #[inline(always)]
            |index, octet| octet.equals(V::splat(self.0[8 * index])),
        )
    }

    #[inline(always)]
    pub(crate) fn lanes_below(&self, limit: u32) -> u32 {
        !self.lanes_where(|_, octet: PortableOctet| octet.min(Vector::splat(limit)).equals(Vector::splat(limit)))
    }

    #[inline(always)]
    pub fn lanes_equal_to(&self, value: u32) -> u32 {
        self.lanes_where(|_, octet: PortableOctet| octet.equals(Vector::splat(value)))
    }

    /// The lanes that hold `step` more than the lane before them.
    #[inline(always)]
    pub fn lanes_following_by(&self, step: u32) -> u32 {
        let before = |index: usize| -> PortableOctet {
            let [a, b, c, d, e, f, g, ..] = self.0;
            match index {
                0 => cast([a, a, b, c, d, e, f, g]),
                _ => bytemuck::pod_read_unaligned(bytemuck::cast_slice(&self.0[8 * index - 1..][..8])),
            }
        };
        self.lanes_where(|index, octet: PortableOctet| octet.equals(before(index).plus(Vector::splat(step)))) & !1
    }

    /// The lowest value and the highest.
    #[inline(always)]
    pub fn extremes(&self) -> (u32, u32) {
        self.0.iter().fold((u32::MAX, 0), |(lowest, highest), &value| (lowest.min(value), highest.max(value)))
    }

    /// The bits that are set in any of the lanes of `mask`.
    #[inline(always)]
    pub fn bits_of_any(&self, mask: u32) -> u32 {
        let kept = |index: usize| self.octet::<PortableOctet>(index).and(Octet::of_bits(mask >> (8 * index)));
        kept(0).or(kept(1)).or(kept(2).or(kept(3))).to_array().into_iter().fold(0, |any, bits| any | bits)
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
