//! The kernel. It keeps a tile of the result in the host's registers while it walks along k.

use std::marker::PhantomData;

use bytemuck::{Pod, cast};

use super::layout::Place;
use super::panel::{Cell, Chunk, Panel, Panels, STRIP_LINES, Strip, chunks, one_chunk_at_a_time};
use super::vectors::{Columns, DEFAULT_NAN, float, select, sides};
use super::{Emitter, Matrix};
use crate::translate::Translated;
use crate::{Action, ExecutionPath, Octet, Vector, Wave, World};

/// The rows of the smallest block, and its columns.
const NARROW: usize = 4;

type Sums<T, const ROWS: usize, const COLUMNS: usize> = [[T; COLUMNS]; ROWS];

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
    /// The chunk of the result that holds its first row.
    chunk: usize,
    a: Strip,
    b: Strip,
}

impl Factors {
    /// The rows of each block, and its columns. `sums` has the shape of the result.
    pub fn block_size(self, sums: Panel) -> (usize, usize) {
        (sums.depth, sums.lines / (self.a.lines / sums.depth))
    }

    fn tiles(self, sums: Panel, tile_rows: usize) -> Box<[Tile]> {
        let (rows, columns) = self.block_size(sums);
        let in_column = |column: usize| {
            let tile = move |row_in_block| Tile {
                row: column / columns * rows + row_in_block,
                column,
                chunk: column / STRIP_LINES * rows + row_in_block,
                a: self.a.strip_of(column / columns * rows + row_in_block),
                b: self.b.strip_of(column),
            };
            (0..rows).step_by(tile_rows).map(tile)
        };
        (0..sums.lines).step_by(columns.min(STRIP_LINES)).flat_map(in_column).collect()
    }
}

impl Emitter<'_> {
    pub(super) fn multiply(&mut self, factors: Factors, terms: Terms, addend: Option<Panel>, sums: Panel) {
        let panels = InPanels { addend, sums };
        match (&terms, sums.is_double, factors.block_size(sums).1) {
            (Terms::Dense, false, NARROW) => self.kernel::<f32, NARROW, NARROW>(factors, sums, Dense, panels),
            (Terms::Dense, true, NARROW) => self.kernel::<f64, NARROW, NARROW>(factors, sums, Dense, panels),
            (Terms::Dense, true, _) => self.kernel::<f64, NARROW, STRIP_LINES>(factors, sums, Dense, panels),
            _ => self.multiply_singles(factors, terms, sums, panels),
        }
    }

    /// Adds the products to the `f32`s in a matrix's registers, and makes each NaN the default one.
    pub(super) fn accumulate(&mut self, factors: Factors, terms: Terms, sums: &Matrix) -> Translated {
        let places = sums.layout.places(&sums.registers, sums.element.bits(), self.translator.file)?;
        self.multiply_singles(factors, terms, Panel::at(0, sums.layout, false), InRegisters::new(&places));
        Ok(())
    }

    fn multiply_singles(&mut self, factors: Factors, terms: Terms, shape: Panel, home: impl Home<f32, STRIP_LINES>) {
        // Two FMA units need eight independent sums. Four rows give AVX2 those, but AVX-512 only four.
        let is_tall = self.translator.path == ExecutionPath::Avx512 && factors.block_size(shape).0 >= STRIP_LINES;
        match terms {
            Terms::Dense if is_tall => self.kernel::<_, STRIP_LINES, _>(factors, shape, Dense, home),
            Terms::Dense => self.kernel::<_, NARROW, _>(factors, shape, Dense, home),
            Terms::Sparse { places } => self.kernel::<_, NARROW, _>(factors, shape, Sparse { places }, home),
            Terms::Scaled(scales) => self.kernel::<_, NARROW, _>(factors, shape, Scaled { scales }, home),
        }
    }

    /// `shape` is that of the result.
    fn kernel<T: Real, const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        factors: Factors,
        shape: Panel,
        products: impl Products<T, COLUMNS>,
        home: impl Home<T, COLUMNS>,
    ) {
        let tiles = factors.tiles(shape, ROWS);
        self.translator.emit_vectorised(Multiply::<_, _, T, ROWS, COLUMNS> {
            tiles,
            products,
            home,
            real: PhantomData,
        });
    }
}

trait Real: Pod {
    fn add_multiple<V: Vector, const COLUMNS: usize>(sums: &mut [Self; COLUMNS], factor: Self, row: &[Self; COLUMNS]);
}

impl Real for f32 {
    #[inline(always)]
    fn add_multiple<V: Vector, const COLUMNS: usize>(sums: &mut [Self; COLUMNS], factor: Self, row: &[Self; COLUMNS]) {
        if COLUMNS < STRIP_LINES {
            return sums.iter_mut().zip(row).for_each(|(sum, &other)| *sum = factor.mul_add(other, *sum));
        }
        // Left to itself, the compiler would vectorise a tall tile across its rows.
        let [mut vectors, row]: [Columns<V>; 2] = [cast(*sums), cast(*row)];
        for side in sides::<V>() {
            vectors[side] = float::<V>(factor).fused(row[side], vectors[side]);
        }
        *sums = cast(vectors);
    }
}

impl Real for f64 {
    #[inline(always)]
    fn add_multiple<V: Vector, const COLUMNS: usize>(sums: &mut [Self; COLUMNS], factor: Self, row: &[Self; COLUMNS]) {
        for column in 0..COLUMNS {
            sums[column] = factor.mul_add(row[column], sums[column]);
        }
    }
}

/// Where the sums come from, and where they go.
trait Home<T, const COLUMNS: usize>: 'static {
    fn load<const ROWS: usize>(&self, tile: Tile, wave: &mut Wave, panels: &Panels) -> Sums<T, ROWS, COLUMNS>;
    fn store<V: Vector>(&self, sums: &[[T; COLUMNS]], tile: Tile, wave: &mut Wave, panels: &mut Panels);
}

struct InPanels {
    addend: Option<Panel>,
    sums: Panel,
}

impl<T: Real, const COLUMNS: usize> Home<T, COLUMNS> for InPanels {
    #[inline(always)]
    fn load<const ROWS: usize>(&self, tile: Tile, _: &mut Wave, panels: &Panels) -> Sums<T, ROWS, COLUMNS> {
        let mut sums = [[T::zeroed(); COLUMNS]; ROWS];
        if let Some(addend) = self.addend {
            for (row, chunk) in sums.iter_mut().zip(&addend.chunks(panels.cells())[tile.chunk..][..ROWS]) {
                *row = *part(chunk, tile.column);
            }
        }
        sums
    }

    #[inline(always)]
    fn store<V: Vector>(&self, sums: &[[T; COLUMNS]], tile: Tile, _: &mut Wave, panels: &mut Panels) {
        for (row, chunk) in sums.iter().zip(&mut panels.get_mut::<T>(self.sums)[tile.chunk..][..sums.len()]) {
            chunk.as_chunks_mut().0[tile.column % STRIP_LINES / COLUMNS] = *row;
        }
    }
}

struct InRegisters {
    /// For each chunk of the result, the wave's chunk that holds it.
    places: Box<[u16]>,
    last: u16,
}

impl InRegisters {
    fn new(places: &[Place]) -> Self {
        let places: Box<[_]> = places.iter().map(|place| place.low).collect();
        Self { last: places.iter().copied().max().unwrap_or(0), places }
    }

    /// To clamp the indices spares a branch for each, which the compiler would take first, spilling all.
    #[inline(always)]
    fn of_tile<'a>(
        &self,
        tile: Tile,
        rows: usize,
        wave: &'a mut Wave,
    ) -> (&'a mut [Chunk<u32>], impl Iterator<Item = usize>) {
        let last = self.last;
        (
            &mut chunks(wave)[..usize::from(last) + 1],
            self.places[tile.chunk..][..rows].iter().map(move |&place| place.min(last).into()),
        )
    }
}

impl Home<f32, STRIP_LINES> for InRegisters {
    #[inline(always)]
    fn load<const ROWS: usize>(&self, tile: Tile, wave: &mut Wave, _: &Panels) -> Sums<f32, ROWS, STRIP_LINES> {
        let (mut sums, (registers, places)) = ([[0.0; STRIP_LINES]; ROWS], self.of_tile(tile, ROWS, wave));
        for (row, place) in sums.iter_mut().zip(places) {
            *row = cast(registers[place]);
        }
        sums
    }

    #[inline(always)]
    fn store<V: Vector>(&self, sums: &[Chunk<f32>], tile: Tile, wave: &mut Wave, _: &mut Panels) {
        let (registers, places) = self.of_tile(tile, sums.len(), wave);
        for (&row, place) in sums.iter().zip(places) {
            let mut row: Columns<V> = cast(row);
            for sums in row.as_mut() {
                *sums = select(sums.is_not_nan(), *sums, V::splat(DEFAULT_NAN));
            }
            registers[place] = cast(row);
        }
    }
}

struct Multiply<P, H, T, const ROWS: usize, const COLUMNS: usize> {
    tiles: Box<[Tile]>,
    products: P,
    home: H,
    real: PhantomData<T>,
}

impl<P: Products<T, COLUMNS>, H: Home<T, COLUMNS>, T: Real, const ROWS: usize, const COLUMNS: usize> Action
    for Multiply<P, H, T, ROWS, COLUMNS>
{
    #[inline(always)]
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World) {
        for &tile in &self.tiles {
            let mut sums = self.home.load::<ROWS>(tile, wave, &world.panels);
            self.products.add::<V::Widest, ROWS>(&mut sums, world.panels.cells(), tile);
            self.home.store::<V::Widest>(&sums, tile, wave, &mut world.panels);
        }
    }
}

/// The elements of the lines from `first`, which is a multiple of their number.
#[inline(always)]
fn part<T, const LINES: usize>(chunk: &Chunk<T>, first: usize) -> &[T; LINES] {
    &chunk.as_chunks().0[first % STRIP_LINES / LINES]
}

#[inline(always)]
fn add_products<V: Vector, T: Real, const ROWS: usize, const COLUMNS: usize>(
    sums: &mut Sums<T, ROWS, COLUMNS>,
    a: &[Chunk<T>],
    b: &[Chunk<T>],
    tile: Tile,
) {
    for (a, b) in a.iter().zip(b) {
        let (a, b) = (part::<T, ROWS>(a, tile.row), part(b, tile.column));
        for row in 0..ROWS {
            T::add_multiple::<V, _>(&mut sums[row], a[row], b);
        }
    }
}

trait Products<T, const COLUMNS: usize>: 'static {
    fn add<V: Vector, const ROWS: usize>(&self, sums: &mut Sums<T, ROWS, COLUMNS>, cells: &[Cell], tile: Tile);
}

struct Dense;

impl<T: Real, const COLUMNS: usize> Products<T, COLUMNS> for Dense {
    #[inline(always)]
    fn add<V: Vector, const ROWS: usize>(&self, sums: &mut Sums<T, ROWS, COLUMNS>, cells: &[Cell], tile: Tile) {
        add_products::<V, _, _, _>(sums, tile.a.chunks(cells), tile.b.chunks(cells), tile);
    }
}

/// Each element of A picks its row of B. The other rows are not multiplied by zero, so a NaN in them has no effect.
struct Sparse {
    places: Panel,
}

impl Products<f32, STRIP_LINES> for Sparse {
    #[inline(always)]
    fn add<V: Vector, const ROWS: usize>(&self, sums: &mut Sums<f32, ROWS, STRIP_LINES>, cells: &[Cell], tile: Tile) {
        let (pairs, _) = tile.a.chunks::<f32>(cells).as_chunks::<2>();
        let (places, _) = self.places.strip::<u32>(cells, tile.row).as_chunks::<2>();
        let (quads, _) = tile.b.chunks::<f32>(cells).as_chunks::<4>();
        for ((pair, places), quad) in pairs.iter().zip(places).zip(quads) {
            for (a, places) in pair.iter().zip(places) {
                let (a, places) = (part::<_, ROWS>(a, tile.row), part::<_, ROWS>(places, tile.row));
                for row in 0..ROWS {
                    f32::add_multiple::<V, _>(&mut sums[row], a[row], &quad[places[row] as usize % 4]);
                }
            }
        }
    }
}

/// The products that share their scales are summed first.
struct Scaled {
    scales: Factors,
}

impl Products<f32, STRIP_LINES> for Scaled {
    #[inline(always)]
    fn add<V: Vector, const ROWS: usize>(&self, sums: &mut Sums<f32, ROWS, STRIP_LINES>, cells: &[Cell], tile: Tile) {
        let (a, b, scales) = (tile.a.chunks::<f32>(cells), tile.b.chunks(cells), self.scales);
        let share = a.len() / scales.a.depth;
        let scales = scales.a.strip::<f32>(cells, tile.row).iter().zip(scales.b.strip::<f32>(cells, tile.column));
        for (index, (a_scales, b_scales)) in scales.enumerate() {
            let mut products = [[0.0; STRIP_LINES]; ROWS];
            add_products::<V, _, _, _>(&mut products, &a[index * share..][..share], &b[index * share..][..share], tile);
            for row in 0..ROWS {
                one_chunk_at_a_time();
                // Two scales can each leave the range of an `f32` and yet cancel. In an `f64` the product is exact.
                let a_scale = f64::from(part::<_, ROWS>(a_scales, tile.row)[row]);
                for column in 0..STRIP_LINES {
                    let scale = a_scale * f64::from(b_scales[column]);
                    sums[row][column] = scale.mul_add(products[row][column].into(), sums[row][column].into()) as f32;
                }
            }
        }
    }
}
