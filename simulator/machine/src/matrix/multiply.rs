//! The kernel. It keeps a tile of the result in the host's registers while it walks along k.

use std::marker::PhantomData;

use bytemuck::Pod;

use super::Emitter;
use super::panel::{Cell, Chunk, Panel, STRIP_LINES};
use crate::{Action, Octet, Wave, World};

/// With 16 columns, this gives AVX2 the eight independent sums that keep two FMA units busy.
const TILE_ROWS: usize = 4;

/// The columns of the smallest block.
const NARROW: usize = 4;

type Sums<T, const COLUMNS: usize> = [[T; COLUMNS]; TILE_ROWS];

/// The rows of A and the columns of B, or their scales.
#[derive(Clone, Copy)]
pub(super) struct Factors {
    pub a: Panel,
    pub b: Panel,
}

/// Which products make up a sum.
pub(super) enum Terms {
    Dense,
    Sparse { places: Panel },
    Scaled(Factors),
}

/// A part of the result.
#[derive(Clone, Copy)]
struct Tile {
    /// Its first lines in A and in B.
    row: usize,
    column: usize,
    /// Its first row, counted within its block.
    row_in_block: usize,
}

impl Factors {
    /// The rows of each block, and its columns. `sums` has the shape of the result.
    pub fn block_size(self, sums: Panel) -> (usize, usize) {
        (sums.depth, sums.lines / (self.a.lines / sums.depth))
    }

    fn tiles(self, sums: Panel) -> Box<[Tile]> {
        let (rows, columns) = self.block_size(sums);
        let in_column = |column: usize| {
            let tile = move |row_in_block| Tile { row: column / columns * rows + row_in_block, column, row_in_block };
            (0..rows).step_by(TILE_ROWS).map(tile)
        };
        (0..sums.lines).step_by(columns.min(STRIP_LINES)).flat_map(in_column).collect()
    }
}

impl Emitter<'_> {
    pub(super) fn multiply(&mut self, factors: Factors, terms: Terms, addend: Option<Panel>, sums: Panel) {
        let work = Work { tiles: factors.tiles(sums), addend, sums };
        match (terms, sums.is_double, factors.block_size(sums).1) {
            (Terms::Sparse { places }, ..) => self.kernel(work, Sparse { factors, places }),
            (Terms::Scaled(scales), ..) => self.kernel(work, Scaled { factors, scales }),
            (Terms::Dense, false, NARROW) => self.kernel::<f32, NARROW>(work, Dense(factors)),
            (Terms::Dense, false, _) => self.kernel::<f32, STRIP_LINES>(work, Dense(factors)),
            (Terms::Dense, true, NARROW) => self.kernel::<f64, NARROW>(work, Dense(factors)),
            (Terms::Dense, true, _) => self.kernel::<f64, STRIP_LINES>(work, Dense(factors)),
        }
    }

    fn kernel<T: Real, const COLUMNS: usize>(&mut self, work: Work, products: impl Products<T, COLUMNS>) {
        self.translator.emit_vectorised(Multiply { work, products, real: PhantomData });
    }
}

trait Real: Pod {
    fn mul_add(self, factor: Self, addend: Self) -> Self;
}

impl Real for f32 {
    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        self.mul_add(factor, addend)
    }
}

impl Real for f64 {
    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        self.mul_add(factor, addend)
    }
}

struct Work {
    tiles: Box<[Tile]>,
    addend: Option<Panel>,
    sums: Panel,
}

struct Multiply<P, T, const COLUMNS: usize> {
    work: Work,
    products: P,
    real: PhantomData<T>,
}

impl<P: Products<T, COLUMNS>, T: Real, const COLUMNS: usize> Action for Multiply<P, T, COLUMNS> {
    #[inline(always)]
    fn run<V: Octet>(&self, _: &mut Wave, world: &mut World) {
        let Work { ref tiles, addend, sums: panel } = self.work;
        let (cells, results) = world.panels.split::<T>(panel);
        let addend = addend.map(|addend| addend.chunks::<T>(cells));
        for &tile in tiles {
            let first = tile.column / STRIP_LINES * panel.depth + tile.row_in_block;
            let mut sums = [[T::zeroed(); COLUMNS]; TILE_ROWS];
            if let Some(addend) = addend {
                for (row, chunk) in sums.iter_mut().zip(&addend[first..][..TILE_ROWS]) {
                    *row = *part(chunk, tile.column);
                }
            }
            self.products.add(&mut sums, cells, tile);
            for (row, chunk) in sums.iter().zip(&mut results[first..][..TILE_ROWS]) {
                chunk.as_chunks_mut().0[tile.column % STRIP_LINES / COLUMNS] = *row;
            }
        }
    }
}

/// The elements of the lines from `first`, which is a multiple of their number.
#[inline(always)]
fn part<T, const LINES: usize>(chunk: &Chunk<T>, first: usize) -> &[T; LINES] {
    &chunk.as_chunks().0[first % STRIP_LINES / LINES]
}

#[inline(always)]
fn add_multiple<T: Real, const COLUMNS: usize>(sums: &mut [T; COLUMNS], factor: T, row: &[T; COLUMNS]) {
    for column in 0..COLUMNS {
        sums[column] = factor.mul_add(row[column], sums[column]);
    }
}

#[inline(always)]
fn add_products<T: Real, const COLUMNS: usize>(
    sums: &mut Sums<T, COLUMNS>,
    a: &[Chunk<T>],
    b: &[Chunk<T>],
    tile: Tile,
) {
    for (a, b) in a.iter().zip(b) {
        let (a, b) = (part::<T, TILE_ROWS>(a, tile.row), part(b, tile.column));
        for row in 0..TILE_ROWS {
            add_multiple(&mut sums[row], a[row], b);
        }
    }
}

trait Products<T, const COLUMNS: usize>: 'static {
    fn add(&self, sums: &mut Sums<T, COLUMNS>, cells: &[Cell], tile: Tile);
}

struct Dense(Factors);

impl<T: Real, const COLUMNS: usize> Products<T, COLUMNS> for Dense {
    #[inline(always)]
    fn add(&self, sums: &mut Sums<T, COLUMNS>, cells: &[Cell], tile: Tile) {
        add_products(sums, self.0.a.strip(cells, tile.row), self.0.b.strip(cells, tile.column), tile);
    }
}

/// Each element of A picks its row of B. The other rows are not multiplied by zero, so a NaN in them has no effect.
struct Sparse {
    factors: Factors,
    places: Panel,
}

impl Products<f32, STRIP_LINES> for Sparse {
    #[inline(always)]
    fn add(&self, sums: &mut Sums<f32, STRIP_LINES>, cells: &[Cell], tile: Tile) {
        let (pairs, _) = self.factors.a.strip::<f32>(cells, tile.row).as_chunks::<2>();
        let (places, _) = self.places.strip::<u32>(cells, tile.row).as_chunks::<2>();
        let (quads, _) = self.factors.b.strip::<f32>(cells, tile.column).as_chunks::<4>();
        for ((pair, places), quad) in pairs.iter().zip(places).zip(quads) {
            for (a, places) in pair.iter().zip(places) {
                let (a, places) = (part::<_, TILE_ROWS>(a, tile.row), part::<_, TILE_ROWS>(places, tile.row));
                for row in 0..TILE_ROWS {
                    add_multiple(&mut sums[row], a[row], &quad[places[row] as usize % 4]);
                }
            }
        }
    }
}

/// The products that share their scales are summed first.
struct Scaled {
    factors: Factors,
    scales: Factors,
}

impl Products<f32, STRIP_LINES> for Scaled {
    #[inline(always)]
    fn add(&self, sums: &mut Sums<f32, STRIP_LINES>, cells: &[Cell], tile: Tile) {
        let (Factors { a, b }, scales) = (self.factors, self.scales);
        let share = a.depth / scales.a.depth;
        let (a, b) = (a.strip::<f32>(cells, tile.row), b.strip(cells, tile.column));
        let scales = scales.a.strip::<f32>(cells, tile.row).iter().zip(scales.b.strip::<f32>(cells, tile.column));
        for (index, (a_scales, b_scales)) in scales.enumerate() {
            let mut products = [[0.0; STRIP_LINES]; TILE_ROWS];
            add_products(&mut products, &a[index * share..][..share], &b[index * share..][..share], tile);
            for row in 0..TILE_ROWS {
                // Two scales can each leave the range of an `f32` and yet cancel. In an `f64` the product is exact.
                let a_scale = f64::from(part::<_, TILE_ROWS>(a_scales, tile.row)[row]);
                for column in 0..STRIP_LINES {
                    let scale = a_scale * f64::from(b_scales[column]);
                    sums[row][column] = scale.mul_add(products[row][column].into(), sums[row][column].into()) as f32;
                }
            }
        }
    }
}
