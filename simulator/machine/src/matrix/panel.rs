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

/// Enough for 32 × 16 × 128 with scales.
const CELLS: usize = 512;

/// One thread's panels. Nothing in them outlasts an instruction.
pub struct Panels(Box<[Cell; CELLS]>);

impl Default for Panels {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl Panels {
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
    #[inline(always)]
    fn cells(self) -> usize {
        (self.lines / STRIP_LINES * self.depth) << usize::from(self.is_double)
    }

    #[inline(always)]
    pub fn chunks<T: Pod>(self, cells: &[Cell]) -> &[Chunk<T>] {
        bytemuck::cast_slice(&cells[self.start..][..self.cells()])
    }

    /// The strip that holds a line.
    #[inline(always)]
    pub fn strip<T: Pod>(self, cells: &[Cell], line: usize) -> &[Chunk<T>] {
        &self.chunks(cells)[line / STRIP_LINES * self.depth..][..self.depth]
    }
}

#[derive(Default)]
pub(super) struct PanelAllocator {
    used: usize,
}

impl PanelAllocator {
    pub fn allocate(&mut self, Layout { lines, depth, .. }: Layout, is_double: bool) -> Translated<Panel> {
        self.like(Panel { start: 0, lines, depth, is_double })
    }

    /// Another panel of the same shape.
    pub fn like(&mut self, other: Panel) -> Translated<Panel> {
        let panel = Panel { start: self.used, ..other };
        self.used += panel.cells();
        if self.used > CELLS {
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

/// Unlike `array::from_fn`, this is sure to be inlined, and so compiled for the caller's vector instructions.
#[inline(always)]
pub(super) fn chunk_from<T: Pod>(value: impl Fn(usize) -> T) -> Chunk<T> {
    let mut chunk = [T::zeroed(); STRIP_LINES];
    for (line, slot) in chunk.iter_mut().enumerate() {
        *slot = value(line);
    }
    chunk
}
