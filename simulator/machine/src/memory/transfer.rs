//! Moves the items of a group of lanes between memory, where each lane's words are adjacent, and rows.

use bytemuck::Pod;
use wide::u32x4;

use super::{Group, Region};
use crate::row::{QUADS, quad_mask};
use crate::{ROW_LANES, Row, lanes_of};

/// The most words that a lane moves in one access.
pub const MAX_ACCESS_WORDS: usize = 4;

/// The indices of the rows that hold each word.
pub type WordRows = [usize; MAX_ACCESS_WORDS];

/// What one lane moves.
trait Item: Pod {
    const WORDS: usize = size_of::<Self>().div_ceil(4);
    /// With zeros above it.
    fn widened(self) -> [u32; MAX_ACCESS_WORDS];
    fn narrowed(words: [u32; MAX_ACCESS_WORDS]) -> Self;
}

macro_rules! narrow_items {
    ($($ty:ty),*) => {$(
        impl Item for $ty {
            #[inline(always)]
            fn widened(self) -> [u32; MAX_ACCESS_WORDS] { [self.into(), 0, 0, 0] }
            #[inline(always)]
            fn narrowed(words: [u32; MAX_ACCESS_WORDS]) -> Self { words[0] as Self }
        }
    )*};
}

narrow_items!(u8, u16);

impl<const WORDS: usize> Item for [u32; WORDS] {
    #[inline(always)]
    fn widened(self) -> [u32; MAX_ACCESS_WORDS] {
        let mut words = [0; MAX_ACCESS_WORDS];
        words[..WORDS].copy_from_slice(&self);
        words
    }

    #[inline(always)]
    fn narrowed(words: [u32; MAX_ACCESS_WORDS]) -> Self {
        *words.first_chunk().expect("an item has at most four words")
    }
}

macro_rules! for_item_of_size {
    ($size:expr, $function:ident $arguments:tt) => {
        match $size {
            1 => $function::<u8> $arguments,
            2 => $function::<u16> $arguments,
            4 => $function::<[u32; 1]> $arguments,
            8 => $function::<[u32; 2]> $arguments,
            12 => $function::<[u32; 3]> $arguments,
            _ => $function::<[u32; 4]> $arguments,
        }
    };
}

/// Where a group of single words lies, if they follow one another and there is room for the whole row.
#[inline(always)]
fn whole_row(region: Region, group: &Group) -> Option<usize> {
    let first = group.lanes.trailing_zeros();
    let start = group.offsets.0[first as usize % ROW_LANES].checked_sub(4 * first).filter(|_| group.size == 4)?;
    (group.offsets.are_in_line(group.lanes, start, 4) && region.holds(start as usize, size_of::<Row>()))
        .then_some(start as usize)
}

/// Fills the group's lanes of `rows[targets[0]]`, `rows[targets[1]]` and so on. Narrow items are zero-extended.
#[inline(always)]
pub fn load_group(region: Region, group: &Group, rows: &mut [Row], targets: &WordRows) {
    match whole_row(region, group) {
        Some(start) if group.lanes == u32::MAX => rows[targets[0]].0 = region.read(start),
        Some(start) => rows[targets[0]].merge(&Row::from_quads(|quad| region.read(start + 16 * quad)), group.lanes),
        None => for_item_of_size!(group.size, gather(region, group, rows, targets)),
    }
}

/// Inverts the words that [`load_group`] has filled.
#[cold]
pub fn invert_group(group: &Group, rows: &mut [Row], targets: &WordRows) {
    for &target in &targets[..group.size.div_ceil(4) as usize] {
        let inverted = Row::from_fn(|lane| !rows[target].0[lane]);
        rows[target].merge(&inverted, group.lanes);
    }
}

/// Stores the group's lanes of `rows[sources[0]]`, `rows[sources[1]]` and so on. Of lanes that collide, the highest wins.
#[inline(always)]
pub fn store_group(region: Region, group: &Group, rows: &[Row], sources: &WordRows) {
    match (group.lanes == u32::MAX).then(|| whole_row(region, group)).flatten() {
        Some(start) => region.write(start, rows[sources[0]].0),
        None => for_item_of_size!(group.size, scatter(region, group, rows, sources)),
    }
}

#[inline(never)]
fn gather<T: Item>(region: Region, group: &Group, rows: &mut [Row], targets: &WordRows) {
    // With a constant mask, the compiler drops the blends.
    match group.lanes {
        u32::MAX => gather_lanes::<T>(region, &group.offsets, u32::MAX, rows, targets),
        lanes => {
            let offsets = Row::from_quads(|quad| group.offsets.quad(quad) & quad_mask(lanes, quad));
            gather_lanes::<T>(region, &offsets, lanes, rows, targets);
        }
    }
}

#[inline(always)]
fn gather_lanes<T: Item>(region: Region, offsets: &Row, lanes: u32, rows: &mut [Row], targets: &WordRows) {
    for quad in 0..QUADS {
        let item = |lane: usize| region.read::<T>(offsets.0[4 * quad + lane] as usize).widened();
        let items = [item(0), item(1), item(2), item(3)];
        let words = match T::WORDS {
            1 => [u32x4::from_array([items[0][0], items[1][0], items[2][0], items[3][0]]); MAX_ACCESS_WORDS],
            _ => u32x4::transpose(bytemuck::cast(items)),
        };
        for word in 0..T::WORDS {
            rows[targets[word]].merge_quad(quad, words[word], lanes);
        }
    }
}

#[inline(never)]
fn scatter<T: Item>(region: Region, group: &Group, rows: &[Row], sources: &WordRows) {
    let row = |word: usize| &rows[sources[word.min(T::WORDS - 1)]];
    let words = [row(0), row(1), row(2), row(3)];
    if T::WORDS == 1 || group.lanes != u32::MAX {
        for lane in lanes_of(group.lanes).map(|lane| lane % ROW_LANES) {
            let item = [words[0].0[lane], words[1].0[lane], words[2].0[lane], words[3].0[lane]];
            region.write(group.offsets.0[lane] as usize, T::narrowed(item));
        }
        return;
    }
    for quad in 0..QUADS {
        let items =
            u32x4::transpose([words[0].quad(quad), words[1].quad(quad), words[2].quad(quad), words[3].quad(quad)]);
        for (lane, item) in items.into_iter().enumerate() {
            region.write(group.offsets.0[4 * quad + lane] as usize, T::narrowed(item.to_array()));
        }
    }
}
