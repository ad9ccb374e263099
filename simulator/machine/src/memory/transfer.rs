//! Moves the items of a group of lanes between memory, where each lane's words are adjacent, and rows.

use bytemuck::Pod;

use super::{Group, Region};
use crate::wave::lanes_of;
use crate::{ROW_LANES, Row};

/// The most words that a lane moves in one access.
pub const MAX_ACCESS_WORDS: usize = 4;

/// What one lane moves.
trait Item: Pod {
    const WORDS: usize = size_of::<Self>().div_ceil(4);
    fn word(&self, index: usize) -> u32;
    fn set_word(&mut self, index: usize, word: u32);
}

macro_rules! narrow_items {
    ($($ty:ty),*) => {$(
        impl Item for $ty {
            #[inline(always)]
            fn word(&self, _: usize) -> u32 { (*self).into() }
            #[inline(always)]
            fn set_word(&mut self, _: usize, word: u32) { *self = word as Self }
        }
    )*};
}

narrow_items!(u8, u16);

impl<const WORDS: usize> Item for [u32; WORDS] {
    #[inline(always)]
    fn word(&self, index: usize) -> u32 {
        self[index]
    }

    #[inline(always)]
    fn set_word(&mut self, index: usize, word: u32) {
        self[index] = word;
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

/// Fills the group's lanes of `rows[targets[0]]`, `rows[targets[1]]` and so on. Narrow items are zero-extended.
#[inline(always)]
pub fn load_group(region: Region, group: &Group, rows: &mut [Row], targets: &[usize]) {
    for_item_of_size!(group.size, load(region, group, rows, targets));
}

/// Stores the group's lanes of `rows[sources[0]]`, `rows[sources[1]]` and so on. Of lanes that collide, the highest wins.
#[inline(always)]
pub fn store_group(region: Region, group: &Group, rows: &[Row], sources: &[usize]) {
    for_item_of_size!(group.size, store(region, group, rows, sources));
}

#[inline(always)]
fn load<T: Item>(region: Region, group: &Group, rows: &mut [Row], targets: &[usize]) {
    let items: [T; ROW_LANES] = match group.contiguous_start() {
        Some(start) if region.holds(start, size_of::<[T; ROW_LANES]>()) => region.read(start),
        _ => {
            let in_group = Row::from_mask(group.lanes);
            region.gather(&Row::from_fn(|lane| group.offsets.0[lane] & in_group.0[lane]))
        }
    };
    let mut words = [Row::splat(0); MAX_ACCESS_WORDS];
    for (lane, item) in items.iter().enumerate() {
        for (index, row) in words.iter_mut().enumerate().take(T::WORDS) {
            row.0[lane] = item.word(index);
        }
    }
    for (row, &target) in words.iter().zip(&targets[..T::WORDS]) {
        rows[target].merge(row, group.lanes);
    }
}

#[inline(always)]
fn store<T: Item>(region: Region, group: &Group, rows: &[Row], sources: &[usize]) {
    let mut words = [&rows[sources[0]]; MAX_ACCESS_WORDS];
    for (row, &source) in words.iter_mut().zip(&sources[..T::WORDS]) {
        *row = &rows[source];
    }
    let mut items = [T::zeroed(); ROW_LANES];
    for (lane, item) in items.iter_mut().enumerate() {
        for (index, row) in words.iter().enumerate().take(T::WORDS) {
            item.set_word(index, row.0[lane]);
        }
    }
    match group.contiguous_start() {
        Some(start) if group.lanes == u32::MAX => region.write(start, items),
        _ => {
            lanes_of(group.lanes).for_each(|lane| region.write(group.offsets.0[lane] as usize, items[lane % ROW_LANES]))
        }
    }
}
