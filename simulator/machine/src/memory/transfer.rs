//! Moves the items of a group of lanes between memory, where each lane's words are adjacent, and rows.

use bytemuck::Pod;
use wide::u32x4;

use super::region::Items;
use super::{Group, Region, Shape};
use crate::row::OCTETS;
use crate::{Octet, PortableOctet, ROW_LANES, Row, lanes_of};

/// The most words that a lane moves in one access.
pub const MAX_ACCESS_WORDS: usize = 4;

/// The row of each word that a load fills.
pub(crate) trait WordRows {
    fn word_mut(&mut self, word: usize) -> &mut Row;
}

/// Rows, and the index of each word's.
struct Picked<'a>(&'a mut [Row], &'a [usize; MAX_ACCESS_WORDS]);

impl WordRows for Picked<'_> {
    #[inline(always)]
    fn word_mut(&mut self, word: usize) -> &mut Row {
        &mut self.0[self.1[word]]
    }
}

/// What one lane moves.
pub(crate) trait Item: Pod {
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

/// Evaluates `$body` with `$item` as the [`Item`] of that many bytes.
macro_rules! for_item_of_size {
    ($size:expr, $item:ident => $body:expr) => {
        for_item_of_size!($size, $item, $body, 1 => u8, 2 => u16, 4 => [u32; 1], 8 => [u32; 2], 12 => [u32; 3], _ => [u32; 4])
    };
    ($size:expr, $item:ident, $body:expr, $($bytes:pat => $ty:ty),*) => {
        match $size {
            $($bytes => {
                type $item = $ty;
                $body
            })*
        }
    };
}
pub(crate) use for_item_of_size;

/// Fills the group's lanes of `rows[targets[0]]`, `rows[targets[1]]` and so on. Narrow items are zero-extended.
pub fn load_group(region: Region, group: &Group, rows: &mut [Row], targets: &[usize; MAX_ACCESS_WORDS]) {
    if group.is_fragment() {
        return lanes_of(group.lanes).for_each(|lane| {
            let mut word = [0; 4];
            region.read_bytes(group.offsets.0[lane] as usize, &mut word[fragment(group)]);
            rows[targets[0]].0[lane] = u32::from_le_bytes(word);
        });
    }
    let (mut room, rows) = (Row::splat(0), &mut Picked(rows, targets));
    for_item_of_size!(group.size, T => gather::<PortableOctet, T, false>(&items_of::<PortableOctet, T>(region, group, &mut room), group.lanes, rows));
}

/// Stores the group's lanes of `rows[sources[0]]`, `rows[sources[1]]` and so on. Of lanes that collide, the highest wins.
pub fn store_group(region: Region, group: &Group, rows: &[Row], sources: &[usize; MAX_ACCESS_WORDS]) {
    let words = word_rows(rows, sources);
    if group.is_fragment() {
        return lanes_of(group.lanes).for_each(|lane| {
            region.write_bytes(group.offsets.0[lane] as usize, &words[0].0[lane].to_le_bytes()[fragment(group)]);
        });
    }
    for_item_of_size!(group.size, T => store_items::<PortableOctet, T>(region, group, words));
}

/// The same for whole items.
#[inline(always)]
pub(crate) fn store_items<V: Octet, T: Item>(region: Region, group: &Group, words: [&Row; MAX_ACCESS_WORDS]) {
    match group.shape {
        Shape::Line { start } if size_of::<T>() == 4 => store_line::<V, false>(region, start, group.lanes, words[0]),
        _ => scatter::<V, T, false>(&items_of::<V, T>(region, group, &mut Row::splat(0)), group.lanes, words),
    }
}

/// The compiler does not inline `map` here.
#[inline(always)]
pub(crate) fn word_rows<'a>(rows: &'a [Row], &[a, b, c, d]: &[usize; MAX_ACCESS_WORDS]) -> [&'a Row; MAX_ACCESS_WORDS] {
    [&rows[a], &rows[b], &rows[c], &rows[d]]
}

/// Its bytes within their word.
fn fragment(group: &Group) -> std::ops::Range<usize> {
    group.skipped_bytes.into()..usize::from(group.skipped_bytes) + group.size as usize
}

#[inline(always)]
fn items_of<'a, V: Octet, T: Item>(region: Region<'a>, group: &Group, room: &'a mut Row) -> Items<'a, T, false> {
    region.items::<V, T>(&group.offsets, group.lanes, room).expect("a group lies inside its region")
}

#[inline(always)]
pub(crate) fn load_line<V: Octet, const EXCLUSIVE: bool>(
    region: Region<EXCLUSIVE>,
    start: u32,
    lanes: u32,
    row: &mut Row,
) {
    row.merge::<V>(&bytemuck::cast(region.read_with::<V, [V; OCTETS]>(start as usize)), lanes);
}

#[inline(always)]
pub(crate) fn store_line<V: Octet, const EXCLUSIVE: bool>(
    region: Region<EXCLUSIVE>,
    start: u32,
    lanes: u32,
    row: &Row,
) {
    let start = start as usize;
    if lanes == u32::MAX {
        region.write_with::<V, _>(start, bytemuck::cast::<_, [V; OCTETS]>(*row));
    } else if EXCLUSIVE {
        // No other thread can write the words of idle lanes meanwhile.
        let mut octets = region.read_with::<V, [V; OCTETS]>(start);
        for (index, octet) in octets.iter_mut().enumerate() {
            *octet = V::select(lanes >> (8 * index), row.octet(index), *octet);
        }
        region.write_with::<V, _>(start, octets);
    } else {
        lanes_of(lanes).for_each(|lane| region.write_with::<V, _>(start + 4 * lane, row.0[lane % ROW_LANES]));
    }
}

#[inline(always)]
pub(crate) fn load_point<V: Octet, T: Item, const EXCLUSIVE: bool>(
    region: Region<EXCLUSIVE>,
    offset: u32,
    lanes: u32,
    rows: &mut impl WordRows,
) {
    let words = region.read_with::<V, T>(offset as usize).widened();
    for (word, &value) in words.iter().enumerate().take(T::WORDS) {
        rows.word_mut(word).merge::<V>(&bytemuck::cast([V::splat(value); OCTETS]), lanes);
    }
}

#[inline(always)]
pub(crate) fn gather<V: Octet, T: Item, const EXCLUSIVE: bool>(
    items: &Items<T, EXCLUSIVE>,
    lanes: u32,
    rows: &mut impl WordRows,
) {
    // With a constant mask, the compiler drops the blends.
    match lanes {
        u32::MAX if items.are_shared_by_octets::<V>() => {
            for index in 0..OCTETS {
                let words = items.read::<V>(8 * index).widened();
                for (word, &value) in words.iter().enumerate().take(T::WORDS) {
                    rows.word_mut(word).merge_octet(index, V::splat(value), u32::MAX);
                }
            }
        }
        u32::MAX => gather_lanes::<V, T, EXCLUSIVE>(items, u32::MAX, rows),
        _ => gather_lanes::<V, T, EXCLUSIVE>(items, lanes, rows),
    }
}

#[inline(always)]
fn gather_lanes<V: Octet, T: Item, const EXCLUSIVE: bool>(
    items: &Items<T, EXCLUSIVE>,
    lanes: u32,
    rows: &mut impl WordRows,
) {
    for index in 0..OCTETS {
        let words = gather_octet::<V, T, EXCLUSIVE>(items, 8 * index);
        for (word, &octet) in words.iter().enumerate().take(T::WORDS) {
            rows.word_mut(word).merge_octet(index, octet, lanes);
        }
    }
}

/// Each word of the eight lanes from `first`.
#[inline(always)]
fn gather_octet<V: Octet, T: Item, const EXCLUSIVE: bool>(
    items: &Items<T, EXCLUSIVE>,
    first: usize,
) -> [V; MAX_ACCESS_WORDS] {
    let pair = |index: usize| items.read_pair::<V>(first / 2 + index);
    let pairs = [pair(0), pair(1), pair(2), pair(3)];
    let item = |lane: usize| pairs[lane / 2][lane % 2].widened();
    if T::WORDS == 1 {
        let quad = |lane: usize| u32x4::from([item(lane)[0], item(lane + 1)[0], item(lane + 2)[0], item(lane + 3)[0]]);
        return [V::of_quads(quad(0), quad(4)); MAX_ACCESS_WORDS];
    }
    let quad = |lane: usize| u32x4::from(item(lane));
    V::transpose_quads([
        V::of_quads(quad(0), quad(4)),
        V::of_quads(quad(1), quad(5)),
        V::of_quads(quad(2), quad(6)),
        V::of_quads(quad(3), quad(7)),
    ])
}

#[inline(always)]
pub(crate) fn scatter<V: Octet, T: Item, const EXCLUSIVE: bool>(
    items: &Items<T, EXCLUSIVE>,
    lanes: u32,
    [a, b, c, d]: [&Row; MAX_ACCESS_WORDS],
) {
    let item = |lane: usize| T::narrowed([a.0[lane], b.0[lane], c.0[lane], d.0[lane]]);
    if lanes != u32::MAX {
        lanes_of(lanes).map(|lane| lane % ROW_LANES).for_each(|lane| items.write::<V>(lane, item(lane)));
    } else if T::WORDS == 1 {
        (0..ROW_LANES).for_each(|lane| items.write::<V>(lane, item(lane)));
    } else {
        for index in 0..OCTETS {
            let pairs = V::transpose_quads([a.octet(index), b.octet(index), c.octet(index), d.octet(index)]);
            for lane in 0..8 {
                items.write::<V>(8 * index + lane, T::narrowed(pairs[lane % 4].quads()[lane / 4].to_array()));
            }
        }
    }
}
