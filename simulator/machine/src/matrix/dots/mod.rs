//! Products that are added in the steps of a dot-product unit: floats by a [`DotSum`], and integers with saturation.
//!
//! Each kernel takes a block of up to 16 rows, and computes the 16 results of a row at once.

mod ordinary;

use bytemuck::cast_slice_mut;
use wavesmith_numerics::{Bf16, DotSum, F16, Float, narrowed_exactly};

pub use self::ordinary::Vectorised;
use super::Element;
use super::narrow::whole_number;
use super::panel::{Chunk, STRIP_LINES, chunk_from};
use super::tiles::{Operands, Strips};
use crate::{Action, Octet, Vector, Wave, World};

pub trait BlockSum: 'static {
    /// The `sums` belong to the rows of A from `first_row` on.
    fn add<V: Vector>(&self, strips: Strips, first_row: usize, sums: &mut [Chunk<f32>]);
}

/// For an A of 16 rows, and blocks of 16 columns.
pub(super) struct ByBlocks<S>(pub Operands, pub S);

impl<S: BlockSum> Action for ByBlocks<S> {
    #[inline(always)]
    fn run<V: Octet>(&self, _: &mut Wave, world: &mut World) {
        let Self(Operands { factors, places, addend, sums, .. }, ref kernel) = *self;
        let (cells, results) = world.panels.split::<f32>(sums);
        results.copy_from_slice(addend.chunks(cells));
        for (block, results) in results.chunks_exact_mut(sums.depth).enumerate() {
            let strips = Strips {
                a: factors.a.strip(cells, 0),
                b: factors.b.strip(cells, block * STRIP_LINES),
                places: places.map_or(&[], |places| places.strip(cells, 0)),
                scales: None,
            };
            kernel.add::<V::Widest>(strips, block * sums.depth, results);
        }
    }
}

/// All that is fixed for an instruction.
#[derive(Clone, Copy)]
pub struct Plan {
    pub rule: DotSum,
    /// Those of the denormals of A's format, and of B's.
    pub least_exponents: [i32; 2],
    pub result: Element,
    pub saturates: bool,
}

/// Straight from the definition, for any values. The rule's steps have `STEP` products, and its groups `GROUP`.
pub struct Plain<const STEP: usize, const GROUP: usize>(pub Plan);

impl<const STEP: usize, const GROUP: usize> BlockSum for Plain<STEP, GROUP> {
    #[inline(always)]
    fn add<V: Vector>(&self, strips: Strips, first_row: usize, sums: &mut [Chunk<f32>]) {
        match self.0.result {
            Element::F16 => self.add_as::<F16>(strips, first_row, sums),
            Element::Bf16 => self.add_as::<Bf16>(strips, first_row, sums),
            _ => self.add_as::<f32>(strips, first_row, sums),
        }
    }
}

impl<const STEP: usize, const GROUP: usize> Plain<STEP, GROUP> {
    #[inline(always)]
    fn add_as<T: Float>(&self, strips: Strips, first_row: usize, sums: &mut [Chunk<f32>]) {
        let Plan { rule, least_exponents, saturates, .. } = self.0;
        let rule = DotSum { group: GROUP, ..rule };
        for first in (0..strips.a.len()).step_by(STEP) {
            for (row, sums) in (first_row..).zip(&mut *sums) {
                let terms: [_; STEP] = std::array::from_fn(|term| strips.term(row, first + term));
                *sums = chunk_from(
                    #[inline(always)]
                    |column| {
                        let mut factors = [[0.0; 2]; STEP];
                        for (pair, (a, b)) in factors.iter_mut().zip(terms) {
                            *pair = [a, b[column]];
                        }
                        rule.add(narrowed_exactly::<T>(sums[column]), factors, least_exponents, saturates).to_f32()
                    },
                );
            }
        }
    }
}

/// Integer sums that saturate after each `step` products. Their panel holds the bits of `i32`s.
pub struct Saturating {
    pub step: usize,
}

impl BlockSum for Saturating {
    #[inline(always)]
    fn add<V: Vector>(&self, strips: Strips, first_row: usize, sums: &mut [Chunk<f32>]) {
        for (row, sums) in (first_row..).zip(cast_slice_mut::<_, Chunk<i32>>(sums)) {
            for first in (0..strips.a.len()).step_by(self.step) {
                let mut products = [0.0; STRIP_LINES];
                for k in first..first + self.step {
                    let (a, b) = strips.term(row, k);
                    products = chunk_from(|column| products[column] + a * b[column]);
                }
                *sums = chunk_from(|column| sums[column].saturating_add(whole_number(products[column])));
            }
        }
    }
}
