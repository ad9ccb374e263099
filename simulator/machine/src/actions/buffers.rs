//! Addresses and range checks through a buffer descriptor, whose fields the spec's layout gives.

use std::cell::Cell;

use wavesmith_encoding::{Feature, Field, Parameter, Target};

use super::Emitted;
use crate::memory::{Address, Flaw, Range, Space, Stray};
use crate::{Action, Octet, ROW_LANES, Row, Translator, Value, Wave, Word, World, lanes_of};

const UNLIMITED: u64 = u32::MAX as u64;

/// An offset from here up is a small negative number. Code that means to mask a lane gives it `0x80000000` or more, or -1.
const LOWEST_NEGATIVE: u32 = (-1 << 24) as u32;

const WIDE_SWIZZLE_BYTES: u64 = 16;

/// The width of the descriptor's own field.
const STRIDE_BITS: u32 = 14;

/// The descriptor's fields, in the order in which [`Descriptor::read`] takes them.
const FIELDS: [&str; 11] = [
    "base",
    "records",
    "stride",
    "stride_scale",
    "swizzle",
    "index_stride",
    "add_lane",
    "format",
    "range_mode",
    "resource_type",
    "wide_swizzle",
];

/// How a target decides what is in range.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    /// By index or by byte, as the instruction has an index or not.
    Instruction,
    /// As the descriptor's range mode says.
    Mode,
    /// `records` always counts bytes.
    Bytes,
}

#[derive(Clone, Copy)]
struct Descriptor {
    base: u64,
    records: u64,
    stride: u64,
    /// How many records are interleaved, if any are.
    interleaved: Option<u64>,
    /// The bytes of a record that then stay together.
    swizzle_bytes: u64,
    add_lane: bool,
    /// A format of zero turns a buffer off, and so does the type of an image.
    is_off: bool,
    range_mode: u64,
}

struct Layout {
    fields: [Option<&'static Field>; FIELDS.len()],
    rule: Rule,
    /// For a descriptor that does not ask for more.
    swizzle_bytes: u64,
    /// Whether the format of a descriptor that adds the lane holds the upper bits of the stride instead.
    format_extends_stride: bool,
    /// Whether a structured access must end within its record, and not just start there.
    counts_payload: bool,
}

impl Layout {
    fn of(target: &Target, is_untyped: bool) -> Self {
        let rule = match () {
            () if target.has(Feature::BufferRecordsAreBytes) => Rule::Bytes,
            () if target.has(Feature::BufferRangeModes) => Rule::Mode,
            () => Rule::Instruction,
        };
        let fields = FIELDS.map(|name| target.layout("buffer_descriptor")?.field(name));
        let swizzle_bytes = target.parameter(Parameter::BufferSwizzleBytes).unwrap_or(4) as u64;
        let counts_payload = target.has(Feature::StructuredRangeCountsPayload);
        Self {
            fields,
            rule,
            swizzle_bytes,
            format_extends_stride: is_untyped && rule == Rule::Instruction,
            counts_payload,
        }
    }
}

#[inline(always)]
fn read_words([a, b, c, d]: [Word; 4], wave: &Wave) -> [u32; 4] {
    [a.read(wave, 0), b.read(wave, 0), c.read(wave, 0), d.read(wave, 0)]
}

impl Descriptor {
    #[inline(never)]
    fn of(layout: &Layout, words: [u32; 4]) -> Self {
        let bits: u128 = bytemuck::cast(words);
        let values = layout.fields.map(|field| field.map(|field| field.get(bits) as u64));
        let [base, records, stride, scale, swizzle, index_stride, add_lane, format, range_mode, resource_type, is_wide] =
            values.map(|value| value.unwrap_or(0));
        let has_index_stride = values[5].is_some();
        let has_long_stride = add_lane != 0 && layout.format_extends_stride;
        let stride = if has_long_stride { format << STRIDE_BITS | stride } else { stride };
        Self {
            base,
            records,
            stride: stride * [1, 4, 8, 32][scale as usize % 4],
            interleaved: (swizzle != 0).then_some(if has_index_stride { 8 << index_stride } else { ROW_LANES as u64 }),
            swizzle_bytes: if is_wide == 0 { layout.swizzle_bytes } else { WIDE_SWIZZLE_BYTES },
            add_lane: add_lane != 0,
            is_off: values[7] == Some(0) && !has_long_stride || resource_type != 0,
            range_mode,
        }
    }

    /// Whether an access without an index is just a byte offset, checked against `records`.
    #[inline(always)]
    fn is_raw(&self, rule: Rule) -> bool {
        let raw_mode = if rule == Rule::Mode { 3 } else { 0 };
        self.range_mode == raw_mode
            && self.interleaved.is_none()
            && !self.add_lane
            && !self.is_off
            && self.records <= UNLIMITED
    }

    /// The distance from the base.
    fn displacement(&self, layout: &Layout, index: u64, offset: u64, scalar_offset: u64) -> u64 {
        let Some(group) = self.interleaved else { return scalar_offset + index * self.stride + offset };
        let (offset, after) =
            if layout.rule == Rule::Bytes { (offset + scalar_offset, 0) } else { (offset, scalar_offset) };
        let piece = self.swizzle_bytes;
        (index / group * self.stride + offset / piece * piece) * group + index % group * piece + offset % piece + after
    }

    /// How many bytes from the address on are in range.
    fn room(&self, layout: &Layout, is_indexed: bool, index: u64, offset: u64, scalar_offset: u64) -> u64 {
        let all_if = |is_in_range: bool| if is_in_range { UNLIMITED } else { 0 };
        let by_index = all_if(index < self.records);
        let by_bytes = self.records.saturating_sub(offset + scalar_offset);
        match (layout.rule, self.range_mode) {
            _ if self.is_off => 0,
            (Rule::Instruction, _) if self.add_lane && !is_indexed => UNLIMITED,
            (Rule::Instruction, _) if is_indexed && self.stride != 0 => by_index,
            (Rule::Mode, 0) if layout.counts_payload => by_index.min(self.stride.saturating_sub(offset)),
            (Rule::Mode, 0) => by_index.min(all_if(offset < self.stride)),
            (Rule::Mode, 1) => by_index,
            (Rule::Mode, 2) => all_if(self.records != 0),
            (Rule::Mode, _) if self.interleaved.is_some() && self.stride != 0 => {
                by_index.min(self.stride.saturating_sub(offset))
            }
            (Rule::Instruction | Rule::Mode, _) => by_bytes,
            (Rule::Bytes, _) if self.interleaved.is_some() => UNLIMITED,
            (Rule::Bytes, mode) => {
                let in_record = if mode == 1 && self.stride != 0 {
                    self.stride.saturating_sub(offset + scalar_offset)
                } else {
                    UNLIMITED
                };
                by_bytes.saturating_sub(index * self.stride).min(in_record)
            }
        }
    }
}

struct Addressing {
    pc: u64,
    layout: Layout,
    descriptor: [Word; 4],
    /// The words that it has last held, which it mostly holds for the next wave too.
    last: Cell<Option<([u32; 4], Descriptor)>>,
    index: Option<Word>,
    offset: Word,
    /// The instruction's offset is one of these two. The first wraps at 32 bits with the lane's offset.
    immediate: u32,
    wide_immediate: u32,
    scalar_offset: Word,
    /// The rows of the address's two words, and of its room.
    results: [u16; 3],
    word_stride: Word,
}

impl Action for Addressing {
    #[inline(always)]
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World) {
        let descriptor = self.read_descriptor(wave);
        let scalar_offset = u64::from(self.scalar_offset.read(wave, 0)) + u64::from(self.wide_immediate);
        let splits_words = descriptor.interleaved.filter(|_| self.layout.swizzle_bytes == 4);
        self.word_stride.write(wave, 0, 4 * splits_words.unwrap_or(1) as u32);
        for half in 0..wave.halves {
            let offsets = self.offset.row(wave, half);
            let offsets = offsets.map(|offsets: V| offsets.plus(V::splat(self.immediate)));
            let places = [0, 1, 2].map(|word| usize::from(self.results[word]) + half);
            if self.index.is_none() && descriptor.is_raw(self.layout.rule) {
                let room = descriptor.records.saturating_sub(scalar_offset) as u32;
                write_raw_rows::<V>(descriptor.base + scalar_offset, room, &offsets, &mut wave.rows, places);
            } else {
                let rows = self.general_rows(&descriptor, scalar_offset, &offsets, wave, half);
                places.into_iter().zip(rows).for_each(|(place, row)| wave.rows[place] = row);
            }
            if !offsets.are_at_most::<V>(wave.exec_half(half), LOWEST_NEGATIVE - 1) {
                self.report_negative(&descriptor, &offsets, &places.map(|place| wave.rows[place]), half, wave, world);
            }
        }
    }
}

/// Whether a lane's offset is the -1 with which Tensile masks lanes, and not the start of a line of byte offsets.
fn is_mask(offsets: &Row, lane: usize) -> bool {
    match offsets.0[lane..] {
        [u32::MAX, second, third, ..] => second == u32::MAX || third.wrapping_sub(second) != second + 1,
        [first, ..] => first == u32::MAX,
        [] => false,
    }
}

#[inline(always)]
fn write_raw_rows<V: Octet>(start: u64, room: u32, offsets: &Row, rows: &mut [Row], [low, high, rest]: [usize; 3]) {
    let (origin, room) = (V::splat(start as u32), V::splat(room));
    let carried = V::splat(((start >> 32) as u32).wrapping_add(1));
    rows[low] = offsets.map(|offsets: V| offsets.plus(origin));
    // A comparison that holds gives -1, which takes the carry back.
    rows[high] = offsets.map(|offsets: V| carried.plus(offsets.plus(origin).min(offsets).equals(offsets)));
    rows[rest] = offsets.map(|offsets: V| room.minus(room.min(offsets)));
}

impl Addressing {
    #[inline(always)]
    fn read_descriptor(&self, wave: &Wave) -> Descriptor {
        let words = read_words(self.descriptor, wave);
        match self.last.get() {
            Some((last, descriptor)) if last == words => descriptor,
            _ => {
                let descriptor = Descriptor::of(&self.layout, words);
                self.last.set(Some((words, descriptor)));
                descriptor
            }
        }
    }

    /// Reports the lanes that the range check masks for a small negative offset, unless it masks any offset.
    #[cold]
    #[inline(never)]
    fn report_negative(
        &self,
        descriptor: &Descriptor,
        offsets: &Row,
        [low, high, room]: &[Row; 3],
        half: usize,
        wave: &Wave,
        world: &mut World,
    ) {
        if descriptor.is_off || descriptor.records == 0 || descriptor.interleaved.is_some() {
            return;
        }
        let negative = wave.exec_half(half) & !offsets.lanes_below(LOWEST_NEGATIVE) & room.lanes_equal_to(0);
        let strays = lanes_of(negative).filter(|&lane| !is_mask(offsets, lane)).map(|lane| Stray {
            flaw: Flaw::BeforeDescriptor(offsets.0[lane].wrapping_neg()),
            space: Space::Global,
            address: (u64::from(high.0[lane]) << 32 | u64::from(low.0[lane])).wrapping_sub(1 << 32),
            size: 0,
            writes: false,
            wave: wave.index,
            lane: Some(half * ROW_LANES + lane),
            meant: None,
        });
        world.strays.record(self.pc, strays);
    }

    #[inline(never)]
    fn general_rows(
        &self,
        descriptor: &Descriptor,
        scalar_offset: u64,
        offsets: &Row,
        wave: &Wave,
        half: usize,
    ) -> [Row; 3] {
        let [mut low, mut high, mut room] = [Row::splat(0); 3];
        for (lane, &offset) in offsets.0.iter().enumerate() {
            let wave_lane = half * ROW_LANES + lane;
            let index = u64::from(self.index.map_or(0, |index| index.read(wave, wave_lane)))
                + u64::from(descriptor.add_lane) * wave_lane as u64;
            let address = descriptor.base + descriptor.displacement(&self.layout, index, offset.into(), scalar_offset);
            (low.0[lane], high.0[lane]) = (address as u32, (address >> 32) as u32);
            room.0[lane] = descriptor
                .room(&self.layout, self.index.is_some(), index, offset.into(), scalar_offset)
                .min(UNLIMITED) as u32;
        }
        [low, high, room]
    }
}

fn descriptor_words(descriptor: &Value) -> Result<[Word; 4], crate::NotModelled> {
    Ok(descriptor.uniform()?.try_into().expect("a descriptor has four words"))
}

fn ranged([low, high, room]: [Word; 3], word_stride: Word) -> Emitted {
    Ok(Value::Address(Address {
        space: Space::Global,
        low,
        high,
        index: None,
        offset: 0,
        range: Some(Range { room, word_stride }),
    }))
}

pub fn buffer(
    translator: &mut Translator,
    descriptor: &Value,
    is_indexed: &Value,
    index: &Value,
    offset: &Value,
    immediate: &Value,
    scalar_offset: &Value,
) -> Emitted {
    let layout = Layout::of(translator.isa.target, true);
    address_lanes(translator, layout, [descriptor, is_indexed, index, offset, immediate, scalar_offset])
}

pub fn buffer_element(
    translator: &mut Translator,
    descriptor: &Value,
    is_indexed: &Value,
    index: &Value,
    offset: &Value,
    immediate: &Value,
    scalar_offset: &Value,
) -> Emitted {
    let layout = Layout::of(translator.isa.target, false);
    address_lanes(translator, layout, [descriptor, is_indexed, index, offset, immediate, scalar_offset])
}

fn address_lanes(
    translator: &mut Translator,
    layout: Layout,
    [descriptor, is_indexed, index, offset, immediate, scalar_offset]: [&Value; 6],
) -> Emitted {
    let (words, word_stride) = (translator.temporaries(3, true)?, translator.temporaries(1, false)?[0]);
    let immediate = immediate.constant()?;
    let (immediate, wide_immediate) = if layout.rule == Rule::Bytes { (0, immediate) } else { (immediate, 0) };
    let addressing = Addressing {
        last: Cell::new(None),
        pc: translator.issuer().pc,
        layout,
        descriptor: descriptor_words(descriptor)?,
        index: (is_indexed.constant()? != 0).then(|| index.word()),
        offset: offset.word(),
        immediate,
        wide_immediate,
        scalar_offset: scalar_offset.uniform()?[0],
        results: translator.rows(&words)?.try_into().expect("three rows"),
        word_stride,
    };
    translator.emit_vectorised(addressing);
    ranged([words[0], words[1], words[2]], word_stride)
}

/// A scalar access ignores all fields but the base and the size.
pub fn scalar_buffer(translator: &mut Translator, descriptor: &Value, offset: &Value) -> Emitted {
    let (layout, descriptor, offset) =
        (Layout::of(translator.isa.target, false), descriptor_words(descriptor)?, offset.uniform()?[0]);
    let results: [Word; 3] = translator.temporaries(3, false)?.try_into().expect("three words");
    translator.emit(move |wave, _| {
        let (descriptor, offset) =
            (Descriptor::of(&layout, read_words(descriptor, wave)), u64::from(offset.read(wave, 0)));
        let record_bytes = if layout.rule == Rule::Bytes { 1 } else { descriptor.stride.max(1) };
        let (address, room) = (descriptor.base + offset, (descriptor.records * record_bytes).saturating_sub(offset));
        for (result, value) in results.iter().zip([address, address >> 32, room.min(UNLIMITED)]) {
            result.write(wave, 0, value as u32);
        }
    });
    ranged(results, Word::Constant(4))
}
