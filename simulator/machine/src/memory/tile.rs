//! The tile that a tensor descriptor describes, as runs of bytes in global memory and in LDS.

use std::ops::ControlFlow;

use wavesmith_encoding::{Layout, Target};

const DIMENSIONS: usize = 5;
/// The words of the descriptor's four groups.
pub const DESCRIPTOR_WORDS: usize = 20;

/// The layouts of the descriptor, each with the byte at which it starts.
const LAYOUTS: [(&str, usize); 3] = [("tensor_group0", 0), ("tensor_group1", 16), ("tensor_groups2and3", 48)];
const GATHER_ROWS_START: usize = 48;

pub struct Descriptor {
    layouts: [Option<&'static Layout>; LAYOUTS.len()],
    bytes: [u8; 4 * DESCRIPTOR_WORDS],
}

impl Descriptor {
    pub fn new(target: &Target, words: [u32; DESCRIPTOR_WORDS]) -> Self {
        Self { layouts: LAYOUTS.map(|(name, _)| target.layout(name)), bytes: bytemuck::cast(words) }
    }

    pub fn get(&self, field: &str) -> u64 {
        let mut layouts = self.layouts.iter().zip(LAYOUTS);
        layouts.find_map(|(layout, (_, start))| (*layout)?.get(&self.bytes[start..], field)).unwrap_or(0) as u64
    }

    pub fn has(&self, flag: &str) -> bool {
        self.get(flag) != 0
    }

    fn gather_rows(&self) -> Vec<u64> {
        let indices = self.bytes[GATHER_ROWS_START..].chunks(if self.has("wide_gather_rows") { 4 } else { 2 });
        let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
        indices.take(self.get("tile_dim1") as usize).map(number).collect()
    }
}

/// Bytes that follow one another on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// None outside the tensor, where a load gives zeros and a store is dropped.
    pub global: Option<u64>,
    pub lds: u64,
    pub bytes: u64,
}

#[derive(Clone, Copy)]
struct Dimension {
    tile: u64,
    /// Counted from the tile's corner.
    tensor: u64,
    /// In bytes.
    stride: u64,
}

impl Dimension {
    const UNUSED: Self = Self { tile: 1, tensor: 1, stride: 0 };
}

pub struct Tile {
    global: u64,
    lds: u64,
    dimensions: [Dimension; DIMENSIONS],
    /// Replaces the coordinates of dimension 1.
    gather_rows: Option<Vec<u64>>,
    /// After this many bytes in LDS, that many are skipped.
    padding: Option<(u64, u64)>,
    iterations: u64,
    global_step: u64,
    lds_step: u64,
}

impl Tile {
    /// A store ignores padding.
    pub fn new(descriptor: &Descriptor, is_load: bool) -> Self {
        let element = 1 << descriptor.get("log2_element_size");
        let dimension = |tile: &str, tensor: &str, stride: u64| match descriptor.get(tile) {
            0 => Dimension::UNUSED,
            tile => Dimension { tile, tensor: descriptor.get(tensor), stride: stride * element },
        };
        let mut dimensions = [
            Dimension { tile: descriptor.get("tile_dim0"), tensor: descriptor.get("tensor_dim0"), stride: element },
            dimension("tile_dim1", "tensor_dim1", descriptor.get("stride0")),
            dimension("tile_dim2", "tensor_dim2", descriptor.get("stride1")),
            dimension("tile_dim3", "tensor_dim3", descriptor.get("stride2")),
            dimension("tile_dim4", "tensor_dim4", descriptor.get("stride3")),
        ];
        // Gathering and iterating put their own fields where those of the upper dimensions would be.
        let gather_rows = descriptor.has("gather").then(|| descriptor.gather_rows());
        let iterates = descriptor.has("iterate") && gather_rows.is_none();
        if let Some(rows) = &gather_rows {
            dimensions[1].tile = rows.len() as u64;
            dimensions[2..].fill(Dimension::UNUSED);
        } else if iterates {
            dimensions[3..].fill(Dimension::UNUSED);
        }
        let padding = (8 << descriptor.get("pad_interval"), 4 * (descriptor.get("pad_amount") + 1));
        Self {
            global: descriptor.get("global_address"),
            lds: descriptor.get("lds_address"),
            dimensions,
            gather_rows,
            padding: (is_load && descriptor.has("pad")).then_some(padding),
            iterations: if iterates { descriptor.get("iterations_minus_1") + 1 } else { 1 },
            global_step: descriptor.get("global_step") * element,
            lds_step: descriptor.get("lds_step") * element,
        }
    }

    /// Visits the runs in the order of their LDS addresses within each iteration, until `visit` breaks.
    pub fn for_each_run(&self, mut visit: impl FnMut(Run) -> ControlFlow<()>) -> ControlFlow<()> {
        let [columns, upper @ ..] = self.dimensions;
        let (row_bytes, inside_bytes) =
            (columns.tile * columns.stride, columns.tile.min(columns.tensor) * columns.stride);
        let rows: u64 = if row_bytes == 0 { 0 } else { upper.iter().map(|dimension| dimension.tile).product() };
        for iteration in 0..self.iterations {
            let global = self.global.wrapping_add(iteration.wrapping_mul(self.global_step));
            let lds = self.lds + iteration * self.lds_step;
            for row in 0..rows {
                let start = self.row_offset(row).map(|offset| global.wrapping_add(offset));
                let inside = if start.is_some() { inside_bytes } else { 0 };
                let dense = row * row_bytes;
                self.visit_padded(Run { global: start, lds: dense, bytes: inside }, lds, &mut visit)?;
                self.visit_padded(
                    Run { global: None, lds: dense + inside, bytes: row_bytes - inside },
                    lds,
                    &mut visit,
                )?;
            }
        }
        ControlFlow::Continue(())
    }

    /// How far a row lies from the tile's corner in global memory, if it is inside the tensor.
    fn row_offset(&self, mut row: u64) -> Option<u64> {
        let mut offset = 0_u64;
        for (index, dimension) in self.dimensions.iter().enumerate().skip(1) {
            let coordinate = match &self.gather_rows {
                Some(rows) if index == 1 => rows[row as usize],
                _ => row % dimension.tile,
            };
            if coordinate >= dimension.tensor {
                return None;
            }
            offset = offset.wrapping_add(coordinate.wrapping_mul(dimension.stride));
            row /= dimension.tile;
        }
        Some(offset)
    }

    /// Splits a run whose `lds` counts the bytes of a tile without padding.
    fn visit_padded(&self, mut run: Run, lds: u64, visit: &mut impl FnMut(Run) -> ControlFlow<()>) -> ControlFlow<()> {
        let (interval, amount) = self.padding.unwrap_or((u64::MAX, 0));
        while run.bytes > 0 {
            let bytes = run.bytes.min(interval - run.lds % interval);
            visit(Run { lds: lds + run.lds + run.lds / interval * amount, bytes, ..run })?;
            let global = run.global.map(|address| address.wrapping_add(bytes));
            run = Run { global, lds: run.lds + bytes, bytes: run.bytes - bytes };
        }
        ControlFlow::Continue(())
    }
}
