//! Which NaN a host's FMA passes on depends on how the compiler ordered its operands. So where that matters, a chain
//! that has given one is done again, keeping track of its NaNs.

use bytemuck::cast;
use wavesmith_numerics::Float;

use super::Emitter;
use super::tiles::{Accumulators, ByTiles, Operands, Strips, TileSum};
use super::vectors::{Columns, DEFAULT_NAN, float, select};
use crate::{Action, Octet, Vector, Wave, World};

impl Emitter<'_> {
    /// For dense sums without scales.
    pub(super) fn pass_nans_on(&mut self, operands: Operands) {
        self.translator.emit_vectorised(IfAnyNan(ByTiles(operands, ChainWithNans)));
    }
}

struct ChainWithNans;

impl TileSum for ChainWithNans {
    /// Each FMA gives its first NaN operand, made quiet, or else the default NaN.
    #[inline(always)]
    fn add<V: Vector>(&self, strips: Strips, accumulators: &mut Accumulators) {
        let (quiet, default) = (V::splat(f32::QUIET_MASK as u32), V::splat(DEFAULT_NAN));
        for (row, accumulators) in accumulators.iter_mut().enumerate() {
            let mut sums: Columns<V> = cast(*accumulators);
            for (side, sum) in sums.as_mut().iter_mut().enumerate() {
                // The last FMA that has a NaN factor decides.
                let mut nan = select(sum.is_not_nan(), default, *sum);
                for (a, &b) in strips.a.iter().zip(strips.b) {
                    let (a, b) = (float::<V>(a[row]), cast::<_, Columns<V>>(b)[side]);
                    *sum = a.fused(b, *sum);
                    nan = select(a.is_not_nan(), select(b.is_not_nan(), nan, b), a);
                }
                *sum = select(sum.is_not_nan(), *sum, nan.or(quiet));
            }
            *accumulators = cast(sums);
        }
    }
}

struct IfAnyNan(ByTiles<ChainWithNans>);

impl Action for IfAnyNan {
    #[inline(always)]
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World) {
        let Self(again @ ByTiles(operands, _)) = self;
        let mut are_numbers = V::Widest::splat(u32::MAX);
        for &chunk in operands.sums.chunks::<f32>(world.panels.cells()) {
            for sums in cast::<_, Columns<V::Widest>>(chunk) {
                are_numbers = are_numbers.and(sums.is_not_nan());
            }
        }
        if !are_numbers.all() {
            again.run::<V>(wave, world);
        }
    }
}
