//! An [`AlignedSum`] for a tile of 16 × 16 results at once, with the bits of its definition for any operands.
//!
//! A step makes a few passes over the tile. For each group, one finds the largest [exponents], and one adds the
//! [products] as integers. A last one [rounds](round) their sum into the accumulators. Values near the ends of the range,
//! infinities and NaNs take longer forms of the same passes.

mod exponents;
mod products;
mod reference;
mod round;

use bytemuck::Zeroable;
use wavesmith_numerics::AlignedSum;

use self::exponents::Extremes;
pub use self::reference::Reference;
use super::panel::{Chunk, STRIP_LINES};
use super::tiles::{Accumulators, Group, Strips, TileSum};
use super::vectors::{BIAS, Columns, MAGNITUDE, fields, float, integer, powers, select, sides};
use crate::Vector;

type Tile<V> = [Columns<V>; STRIP_LINES];

/// All that is fixed for an instruction.
#[derive(Clone, Copy)]
pub struct Plan {
    pub rule: AlignedSum,
    /// Those of the denormals of A's format, and of B's.
    pub least_exponents: [i32; 2],
    pub saturates: bool,
}

/// What the groups of a step have come to.
struct Step<V: Vector> {
    /// Integers, in units of [`AlignedSum::JOINED_BITS`] below their exponents.
    sums: Tile<V>,
    /// Sums of two exponent fields. Negative where all products are zero.
    exponents: Tile<V>,
    /// Floats that are not finite where the products' sum is not.
    specials: Tile<V>,
}

/// For groups of `TERMS` products.
pub struct Vectorised<const TERMS: usize, const CHOICES: usize>(pub Plan);

impl<const TERMS: usize, const CHOICES: usize> TileSum for Vectorised<TERMS, CHOICES> {
    #[inline(always)]
    fn add<V: Vector>(&self, strips: Strips, accumulators: &mut Accumulators) {
        let (plan, rule, length) = (&self.0, self.0.rule, TERMS * self.0.rule.groups);
        let mut step =
            Step::<V> { sums: Zeroable::zeroed(), exponents: Zeroable::zeroed(), specials: Zeroable::zeroed() };
        let mut largest = Tile::<V>::zeroed();
        // Ordinary steps leave ordinary accumulators, so one look at those is enough.
        let mut is_ordinary = round::prepare::<V>(accumulators);
        for first in (0..strips.a.len()).step_by(length) {
            let scales = strips.scales_at(first);
            for index in 0..rule.groups {
                let group = Group::<TERMS, CHOICES>::at(strips, |term| first + rule.place(TERMS, index, term));
                let Extremes { tiny, huge, not_finite } =
                    group.find_exponents::<V>(plan.least_exponents, scales, &mut largest);
                is_ordinary &= !(tiny | huge | not_finite);
                // The elements that have scales are too narrow for their own products to be extreme.
                let is_unscaled = strips.scales.is_none();
                if not_finite | huge & is_unscaled {
                    group.add_specials::<V>(&mut step.specials);
                }
                if tiny & is_unscaled {
                    group.add_aligned::<V, true>(rule.kept_bits, &largest, index == 0, &mut step);
                } else {
                    group.add_aligned::<V, false>(rule.kept_bits, &largest, index == 0, &mut step);
                }
            }
            if is_ordinary {
                step.round_into::<true>(plan, scales, accumulators, &mut largest);
            } else {
                step.round_into::<false>(plan, scales, accumulators, &mut largest);
            }
        }
    }
}
