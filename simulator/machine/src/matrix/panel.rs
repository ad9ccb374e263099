//! Room for the widened operands of the running matrix instruction.
//!
//! A panel is cut into strips of 16 lines. A strip is a list of chunks, each with one element of all its lines. Lanes
//! hold lines side by side too, so filling a panel needs no transposition.

use bytemuck::{Pod, Zeroable};

use super::Layout;
use crate::translate::Translated;
use crate::{NotModelled, Wave};

pub(super) const STRIP_LINES: usize = 16;

pub(super) type Chunk<T> = [T; STRIP_LINES];

/// A chunk of 32-bit values, on a cache line of its own.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Cell(Chunk<u32>);

/// The first cells are for [kept](super::kept) panels.
pub(super) const KEPT_CELLS: usize = 1024;
/// The others are enough for 32 × 16 × 128 with scales.
const CELLS: usize = KEPT_CELLS + 512;

/// The panels of one cluster.
#[derive(Default)]
pub struct Panels(Vec<Cell>);

impl Panels {
    /// Most kernels need none.
    #[cold]
    fn allocate(&mut self) {
        self.0 = bytemuck::zeroed_vec(CELLS);
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> &[Cell] {
        &self.0[..]
    }

    #[inline(always)]
    pub(super) fn get_mut<T: Pod>(&mut self, panel: Panel) -> &mut [Chunk<T>] {
        self.split(panel).1
    }

    /// The panels that were allocated before this one, and this one to write.
    #[inline(always)]
    pub(super) fn split<T: Pod>(&mut self, panel: Panel) -> (&[Cell], &mut [Chunk<T>]) {
        if self.0.is_empty() {
            self.allocate();
        }
        let (earlier, rest) = self.0.split_at_mut(panel.start);
        (earlier, bytemuck::cast_slice_mut(&mut rest[..panel.cells()]))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Panel {
    start: usize,
    pub lines: usize,
    pub depth: usize,
    /// Its values are `f64`, and each chunk takes two cells.
    pub is_double: bool,
}

impl Panel {
    pub fn at(start: usize, Layout { lines, depth, .. }: Layout, is_double: bool) -> Self {
        Self { start, lines, depth, is_double }
    }

    pub fn moved_to(self, other: Self) -> Self {
        Self { start: other.start, ..self }
    }

    pub fn end(self) -> usize {
        self.start + self.cells()
    }

    #[inline(always)]
    pub fn cells(self) -> usize {
        (self.lines / STRIP_LINES * self.depth) << usize::from(self.is_double)
    }

    #[inline(always)]
    pub fn chunks<T: Pod>(self, cells: &[Cell]) -> &[Chunk<T>] {
        bytemuck::cast_slice(&cells[self.start..][..self.cells()])
    }

    /// The strip that holds a line.
    #[inline(always)]
    pub fn strip<T: Pod>(self, cells: &[Cell], line: usize) -> &[Chunk<T>] {
        self.strip_of(line).chunks(cells)
    }

    #[inline(always)]
    pub fn strip_of(self, line: usize) -> Strip {
        let cells = self.depth << usize::from(self.is_double);
        let start = self.start + line / STRIP_LINES * cells;
        Strip { start, end: start + cells }
    }
}

/// By its cells.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    start: usize,
    end: usize,
}

impl Strip {
    #[inline(always)]
    pub fn chunks<T: Pod>(self, cells: &[Cell]) -> &[Chunk<T>] {
        bytemuck::cast_slice(&cells[self.start..self.end])
    }
}

/// For the panels that last one instruction.
#[derive(Default)]
pub(super) struct PanelAllocator {
    used: usize,
}

impl PanelAllocator {
    pub fn allocate(&mut self, layout: Layout, is_double: bool) -> Translated<Panel> {
        self.like(Panel::at(0, layout, is_double))
    }

    /// Another panel of the same shape.
    pub fn like(&mut self, other: Panel) -> Translated<Panel> {
        let panel = Panel { start: KEPT_CELLS + self.used, ..other };
        self.used += panel.cells();
        if panel.end() > CELLS {
            return Err(NotModelled::new("its matrices are too large"));
        }
        Ok(panel)
    }
}

/// A wave's vector registers, 16 lanes at a time.
#[inline(always)]
pub(super) fn chunks(wave: &mut Wave) -> &mut [Chunk<u32>] {
    bytemuck::cast_slice_mut(&mut wave.rows)
}

/// Stands in a loop over chunks. With AVX-512 the compiler would otherwise vectorise across them, by slow gathers and scatters.
#[inline(always)]
pub(super) fn one_chunk_at_a_time() {
    std::hint::black_box(());
}

/// Unlike `array::from_fn`, this is sure to be inlined, and so compiled for the caller's vector instructions.
#[inline(always)]
pub(super) fn chunk_from<T: Pod>(value: impl Fn(usize) -> T) -> Chunk<T> {
    let mut chunk = [T::zeroed(); STRIP_LINES];
    for (line, slot) in chunk.iter_mut().enumerate() {
        *slot = value(line);
    }
    chunk
}
