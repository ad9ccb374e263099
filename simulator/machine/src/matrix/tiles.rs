//! Cuts a result into tiles of 16 × 16, for the kernels that follow a rule of the hardware.

use bytemuck::cast;

use super::multiply::Factors;
use super::panel::{Chunk, Panel, STRIP_LINES, chunk_from};
use super::vectors::{Columns, float};
use crate::{Action, Octet, Vector, Wave, World};

/// A row after the other.
pub type Accumulators = [Chunk<f32>; STRIP_LINES];

/// The strips of the panels that a tile's products come from.
#[derive(Clone, Copy)]
pub struct Strips<'a> {
    pub a: &'a [Chunk<f32>],
    pub b: &'a [Chunk<f32>],
    /// Empty unless A is sparse.
    pub places: &'a [Chunk<u32>],
    /// Of A and of B.
    pub scales: Option<[&'a [Chunk<f32>]; 2]>,
}

impl<'a> Strips<'a> {
    /// Those of one result, in the order of A's elements.
    pub fn factors(self, row: usize, column: usize) -> impl Iterator<Item = [f32; 2]> {
        (0..self.a.len()).map(move |k| self.term(row, k)).map(move |(a, b)| [a, b[column]])
    }

    /// The `k`th element of a row of A, and the row of B that it multiplies.
    #[inline(always)]
    pub fn term(self, row: usize, k: usize) -> (f32, &'a Chunk<f32>) {
        (self.a[k][row], &self.b[self.places.get(k).map_or(k, |places| k / 2 * 4 + places[row] as usize)])
    }

    /// The scales of each line's `k`th element.
    #[inline(always)]
    pub fn scales_at(self, k: usize) -> [&'a Chunk<f32>; 2] {
        let Some([a, b]) = self.scales else { return [&[1.0; STRIP_LINES]; 2] };
        let block = k * a.len() / self.a.len();
        [&a[block], &b[block]]
    }
}

/// The factors of one group, for all results of a tile. Each element of A has a choice of `CHOICES` rows of B.
pub struct Group<'a, const TERMS: usize, const CHOICES: usize> {
    pub a: [&'a Chunk<f32>; TERMS],
    pub b: [&'a [Chunk<f32>; CHOICES]; TERMS],
    places: [&'a Chunk<u32>; TERMS],
}

impl<'a, const TERMS: usize, const CHOICES: usize> Group<'a, TERMS, CHOICES> {
    #[inline(always)]
    pub fn at(strips: Strips<'a>, k_of: impl Fn(usize) -> usize) -> Self {
        let (choices, _) = strips.b.as_chunks();
        let mut group = Self { a: [&strips.a[0]; TERMS], b: [&choices[0]; TERMS], places: [&[0; STRIP_LINES]; TERMS] };
        for term in 0..TERMS {
            let k = k_of(term);
            group.a[term] = &strips.a[k];
            // Two elements of a sparse A share their rows of B.
            group.b[term] = &choices[k / CHOICES.min(2)];
            if CHOICES > 1 {
                group.places[term] = &strips.places[k];
            }
        }
        group
    }

    #[inline(always)]
    pub fn choice(&self, term: usize, row: usize) -> usize {
        self.places[term][row] as usize % CHOICES
    }

    #[inline(always)]
    pub fn factors<V: Vector>(&self, term: usize, row: usize) -> (V, Columns<V>) {
        (float(self.a[term][row]), cast(self.b[term][self.choice(term, row)]))
    }
}

pub trait TileSum: 'static {
    fn add<V: Vector>(&self, strips: Strips, accumulators: &mut Accumulators);
}

/// The panels of one instruction.
#[derive(Clone, Copy)]
pub(super) struct Operands {
    pub factors: Factors,
    pub places: Option<Panel>,
    pub scales: Option<Factors>,
    pub addend: Panel,
    pub sums: Panel,
}

pub(super) struct ByTiles<S>(pub Operands, pub S);

impl<S: TileSum> Action for ByTiles<S> {
    #[inline(always)]
    fn run<V: Octet>(&self, _: &mut Wave, world: &mut World) {
        let Self(Operands { factors, places, scales, addend, sums }, ref kernel) = *self;
        let (rows, columns) = factors.block_size(sums);
        let height = rows.min(STRIP_LINES);
        let (cells, results) = world.panels.split::<f32>(sums);
        let tiles = results.chunks_exact_mut(height).zip(addend.chunks::<f32>(cells).chunks_exact(height));
        for (index, (results, addends)) in tiles.enumerate() {
            let column = index * height / rows * STRIP_LINES;
            let row = column / columns * rows + index * height % rows;
            let strips = Strips {
                a: factors.a.strip(cells, row),
                b: factors.b.strip(cells, column),
                places: places.map_or(&[], |places| places.strip(cells, row)),
                scales: scales.map(|scales| [scales.a.strip(cells, row), scales.b.strip(cells, column)]),
            };
            // Blocks that are smaller than a tile lie along its diagonal. The rest of it is computed and dropped.
            let mut accumulators = [[0.0; STRIP_LINES]; STRIP_LINES];
            for block in accumulators.chunks_exact_mut(height) {
                block.copy_from_slice(addends);
            }
            kernel.add::<V::Widest>(strips, &mut accumulators);
            if height == STRIP_LINES {
                results.copy_from_slice(&accumulators);
            } else {
                for (row, results) in results.iter_mut().enumerate() {
                    *results = chunk_from(|column| accumulators[column / height * height + row][column]);
                }
            }
        }
    }
}
