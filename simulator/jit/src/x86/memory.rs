//! Loads and stores, and the checks that go before them.
//!
//! A check works out each lane's offset in LDS or in a window of global memory, and holds it to the bounds. It leaves
//! the offsets in the scratch memory, with their shape. Accesses use those offsets alone, so they stay inside.

use iced_x86::Code::*;
use iced_x86::Register::{EAX, RAX};
use iced_x86::{Code, MemoryOperand};
use wavesmith_machine::host_code::{Window, offsets};
use wavesmith_machine::{ROW_LANES, Word, slot};

use super::assembler::{Assembler, Label, Vector, at, emit, indexed, xmm};
use super::frame::{self, ALL_LINES, BASE, FULL, LIVE, SCRATCH, WORLD};
use crate::graph::Binary::*;
use crate::groups::Pattern;

/// The shapes of a half's offsets. In a line, each item follows the one before it.
const SCATTERED: i32 = 0;
const LINE: i32 = 1;
/// The lanes of each vector have one item.
const SHARED: i32 = 2;

/// What lies this far past a line of words is mostly for the next workgroup or the one after it.
const PREFETCH_DISTANCE: usize = 2048;
pub const CACHE_LINE: usize = 64;

/// The registers of a check, after the first few, which hold the offsets.
const FOLDED: Vector = 4;
const PART: Vector = 5;
const FIRST: Vector = 6;
const LIMIT: Vector = 7;
const ORIGIN_LOW: Vector = 8;
const ORIGIN_HIGH: Vector = 9;
const OUTSIDE: Vector = 10;

fn row_of(word: Word) -> u16 {
    if let Word::Vector(row) = word { row } else { unreachable!("a group takes only such addresses") }
}

fn scalar_of(word: Word) -> MemoryOperand {
    if let Word::Scalar(slot) = word { frame::uniform(slot) } else { unreachable!("a group takes only such addresses") }
}

/// The memory of a pattern.
#[derive(Clone, Copy)]
pub enum Memory {
    Lds {
        is_announced: bool,
    },
    /// By the number of its window.
    Global(usize),
}

impl Memory {
    /// A field of its window, or the place that stands for that.
    fn field(self, of_window: usize, of_lds: usize) -> MemoryOperand {
        match self {
            Self::Lds { .. } => at(WORLD, of_lds),
            Self::Global(window) => at(WORLD, offsets::WINDOWS + window * size_of::<Window>() + of_window),
        }
    }

    fn size(self) -> MemoryOperand {
        let is_announced = matches!(self, Self::Lds { is_announced: true });
        let of_lds = if is_announced { offsets::LDS_SIZE } else { offsets::UNOBSERVED_LDS_SIZE };
        self.field(std::mem::offset_of!(Window, size), of_lds)
    }

    fn host_address(self) -> MemoryOperand {
        self.field(std::mem::offset_of!(Window, host_address), offsets::LDS)
    }
}

pub struct Check<'a> {
    pub pattern: &'a Pattern,
    pub number: usize,
    pub memory: Memory,
    /// Where to go if an active lane is outside the memory.
    pub outside: Label,
    /// For a store alone, where to go if the lanes form no line.
    pub unless_line: Option<Label>,
}

impl Check<'_> {
    pub fn emit(&self, assembler: &mut Assembler) {
        let (Pattern { address, extent, .. }, memory) = (self.pattern, self.memory);
        let start = memory.field(std::mem::offset_of!(Window, address), 0);
        emit!(assembler, Mov_r64_rm64, RAX, memory.size());
        emit!(assembler, Sub_rm64_imm32, RAX, *extent);
        assembler.jump(Jb_rel32_64, self.outside);
        assembler.broadcast_word(LIMIT, EAX);
        if let (Memory::Global(_), None) = (memory, address.index) {
            emit!(assembler, Mov_r64_rm64, RAX, start);
            emit!(assembler, Sub_rm64_imm32, RAX, address.offset);
            assembler.broadcast_word(ORIGIN_LOW, EAX);
            emit!(assembler, Shr_rm64_imm8, RAX, 32);
            emit!(assembler, Inc_rm32, EAX);
            assembler.broadcast_word(ORIGIN_HIGH, EAX);
        }
        emit!(assembler, Mov_rm8_imm8, at(SCRATCH, ALL_LINES + self.number), 1);
        emit!(assembler, Mov_r32_rm32, frame::REST, at(SCRATCH, LIVE));
        let [not_line, shaped] = [(); 2].map(|()| assembler.label());
        assembler.for_each_half(address.index.is_some(), |assembler| {
            self.find_offsets(assembler, start);
            self.test_for_line(assembler, not_line);
            assembler.bind(shaped);
            assembler.vectors().for_each(|(vector, lane)| assembler.store(frame::offset(self.number, lane), vector));
        });
        let Self { number, outside, unless_line, .. } = *self;
        assembler.out_of_line(move |assembler| {
            assembler.bind(not_line);
            Self::find_other_shape(assembler, number, outside, unless_line, shaped);
        });
    }

    /// A lane that is not in the memory gets an offset beyond it.
    fn find_offsets(&self, assembler: &mut Assembler, start: MemoryOperand) {
        let address = self.pattern.address;
        if let Some(index) = address.index {
            emit!(assembler, Mov_r32_rm32, EAX, scalar_of(address.high));
            emit!(assembler, Shl_rm64_imm8, RAX, 32);
            emit!(assembler, Mov_r32_rm32, iced_x86::Register::R13D, scalar_of(address.low));
            emit!(assembler, Add_r64_rm64, RAX, BASE);
            emit!(assembler, Add_rm64_imm32, RAX, address.offset);
            emit!(assembler, Sub_r64_rm64, RAX, start);
            // With a base within 1 GiB of the window, and a distance of up to 2 GiB, no sum wraps into it.
            emit!(assembler, Lea_r64_m, BASE, at(RAX, 1 << 30));
            emit!(assembler, Shr_rm64_imm8, BASE, 31);
            assembler.jump(Jne_rel32_64, self.outside);
            assembler.broadcast_word(ORIGIN_LOW, EAX);
            let largest = assembler.constant((1 << 31) / index.stride);
            assembler.load(ORIGIN_HIGH, largest);
        }
        for (vector, lane) in assembler.vectors() {
            match (self.memory, address.index) {
                (Memory::Lds { .. }, _) => {
                    assembler.load(vector, frame::row(row_of(address.low), lane));
                    if address.offset != 0 {
                        let offset = assembler.constant(address.offset as u32);
                        assembler.binary(Add, vector, vector, offset);
                    }
                }
                (_, Some(index)) => {
                    assembler.binary(Min, vector, ORIGIN_HIGH, frame::row(row_of(index.word), lane));
                    assembler.shift(ShiftLeft, vector, vector, index.stride.ilog2());
                    assembler.binary(Add, vector, vector, ORIGIN_LOW);
                }
                (_, None) => {
                    // The high word must be the origin's, plus the borrow of the low words.
                    assembler.load(FIRST, frame::row(row_of(address.low), lane));
                    assembler.binary(Subtract, vector, FIRST, ORIGIN_LOW);
                    assembler.binary(Max, PART, FIRST, ORIGIN_LOW);
                    assembler.binary(Equal, PART, PART, FIRST);
                    assembler.binary(Add, PART, PART, ORIGIN_HIGH);
                    assembler.binary(Equal, PART, PART, frame::row(row_of(address.high), lane));
                    let ones = assembler.constant(u32::MAX);
                    assembler.binary(Xor, PART, PART, ones);
                    assembler.binary(Or, vector, vector, PART);
                }
            }
        }
    }

    /// One test serves the usual case, a line that lies inside.
    fn test_for_line(&self, assembler: &mut Assembler, not_line: Label) {
        let size = self.pattern.size;
        Self::fold_bounds(assembler);
        assembler.broadcast(FIRST, 0);
        let mut flaws = OUTSIDE;
        for ((vector, first), next) in assembler.vectors().zip([FOLDED, PART].into_iter().cycle()) {
            let steps = assembler.lanes(|lane| ((first + lane) * size) as u32);
            assembler.binary(Subtract, next, vector, steps);
            assembler.xor_or(next, FIRST, flaws);
            flaws = next;
        }
        assembler.test(flaws);
        assembler.jump(Jne_rel32_64, not_line);
        emit!(assembler, Mov_rm8_imm8, frame::shape(self.number), LINE);
        if let Memory::Global(_) = self.memory {
            emit!(assembler, VEX_Vmovd_rm32_xmm, EAX, xmm(0));
            emit!(assembler, Add_r64_rm64, RAX, self.memory.host_address());
            for line in (0..size * ROW_LANES).step_by(CACHE_LINE) {
                emit!(assembler, Prefetcht0_m8, at(RAX, size.div_ceil(8) * PREFETCH_DISTANCE + line));
            }
        }
    }

    fn find_other_shape(
        assembler: &mut Assembler,
        number: usize,
        outside: Label,
        unless_line: Option<Label>,
        done: Label,
    ) {
        let (shape, inside) = (frame::shape(number), assembler.label());
        assembler.test(OUTSIDE);
        assembler.jump(Je_rel32_64, inside);
        // Those outside may all be idle.
        for (vector, lane) in assembler.vectors() {
            assembler.spread(PART, frame::mask(slot::EXEC, lane));
            assembler.binary(And, vector, vector, PART);
        }
        Self::fold_bounds(assembler);
        assembler.test(OUTSIDE);
        assembler.jump(Jne_rel32_64, outside);

        assembler.bind(inside);
        if let Some(elsewhere) = unless_line {
            return assembler.jump(Jmp_rel32_64, elsewhere);
        }
        emit!(assembler, Mov_rm8_imm8, shape, SCATTERED);
        emit!(assembler, Mov_rm8_imm8, at(SCRATCH, ALL_LINES + number), 0);
        for (vector, _) in assembler.vectors() {
            let part = if vector == 0 { FOLDED } else { PART };
            assembler.broadcast(part, vector);
            assembler.binary(Xor, part, part, vector);
            if vector > 0 {
                assembler.binary(Or, FOLDED, FOLDED, part);
            }
        }
        assembler.test(FOLDED);
        assembler.jump(Jne_rel32_64, done);
        emit!(assembler, Mov_rm8_imm8, shape, SHARED);
        assembler.jump(Jmp_rel32_64, done);
    }

    /// Makes [`OUTSIDE`] zero if all offsets are within the limit.
    fn fold_bounds(assembler: &mut Assembler) {
        for (vector, _) in assembler.vectors() {
            assembler.binary(Max, OUTSIDE, if vector == 0 { LIMIT } else { OUTSIDE }, vector);
        }
        assembler.binary(Xor, OUTSIDE, OUTSIDE, LIMIT);
    }
}

impl Assembler {
    /// A register and the first lane for each vector of a half.
    fn vectors(&self) -> impl Iterator<Item = (Vector, usize)> + use<> {
        (0..).zip((0..ROW_LANES).step_by(self.width.lanes()))
    }
}

/// An access whose pattern has been checked.
#[derive(Clone, Copy)]
pub struct Located {
    pub pattern: usize,
    pub memory: Memory,
    pub size: usize,
    /// From the pattern's lowest offset.
    pub distance: usize,
    /// Whether it is known to be of words, and to form a line in each live half.
    pub is_line: bool,
}

impl Located {
    /// `bytes` past the item of the lane whose offset is in `rax`.
    fn item(self, bytes: usize) -> MemoryOperand {
        indexed(BASE, RAX, 1, self.distance + bytes)
    }

    fn find_lane(self, assembler: &mut Assembler, lane: usize) {
        emit!(assembler, Mov_r32_rm32, EAX, frame::offset(self.pattern, lane));
    }

    /// Fills a register for each word, for the vector that starts at `lane`.
    pub fn emit_load(self, assembler: &mut Assembler, words: &[Vector], spare: Vector, lane: usize) {
        emit!(assembler, Mov_r64_rm64, BASE, self.memory.host_address());
        self.find_lane(assembler, lane);
        if self.is_line {
            return assembler.load(words[0], self.item(0));
        }
        let [shared, scattered, done] = [(); 3].map(|()| assembler.label());
        emit!(assembler, Cmp_rm8_imm8, frame::shape(self.pattern), LINE);
        assembler.jump(Jb_rel32_64, scattered);
        assembler.jump(Ja_rel32_64, shared);
        match *words {
            [only] => assembler.load(only, self.item(0)),
            _ => gather(assembler, words, spare, |_, other| self.item(other * self.size)),
        }
        assembler.jump(Jmp_rel32_64, done);
        assembler.bind(shared);
        words.iter().enumerate().for_each(|(word, &register)| assembler.broadcast(register, self.item(4 * word)));
        assembler.jump(Jmp_rel32_64, done);
        assembler.bind(scattered);
        gather(assembler, words, spare, |assembler, other| {
            self.find_lane(assembler, lane + other);
            self.item(0)
        });
        assembler.bind(done);
    }

    pub fn require_lines(self, assembler: &mut Assembler, otherwise: Label) {
        emit!(assembler, Cmp_rm8_imm8, at(SCRATCH, ALL_LINES + self.pattern), 0);
        assembler.jump(Je_rel32_64, otherwise);
    }

    /// Another thread may write the words of idle lanes, so only LDS can take a line with some.
    pub fn require_storable(self, assembler: &mut Assembler, otherwise: Label) {
        self.require_lines(assembler, otherwise);
        if let Memory::Global(_) = self.memory {
            emit!(assembler, Mov_r32_rm32, EAX, at(SCRATCH, LIVE));
            emit!(assembler, Cmp_r32_rm32, EAX, at(SCRATCH, FULL));
            assembler.jump(Jne_rel32_64, otherwise);
        }
    }

    /// Stores a line of words for each half, in the interpreter's order.
    pub fn emit_store(self, assembler: &mut Assembler, row: u16) {
        let [partial, done] = [(); 2].map(|()| assembler.label());
        emit!(assembler, Mov_r64_rm64, BASE, self.memory.host_address());
        emit!(assembler, Mov_r32_rm32, frame::REST, at(SCRATCH, LIVE));
        assembler.for_each_half(false, |assembler| {
            self.find_lane(assembler, 0);
            emit!(assembler, Cmp_rm32_imm8, frame::mask(slot::EXEC, 0), -1);
            assembler.jump(Jne_rel32_64, partial);
            for (vector, lane) in assembler.vectors() {
                assembler.load(vector, frame::row(row, lane));
                assembler.store(self.item(4 * lane), vector);
            }
            assembler.jump(Jmp_rel32_64, done);
            assembler.bind(partial);
            for (vector, lane) in assembler.vectors() {
                assembler.spread(PART, frame::mask(slot::EXEC, lane));
                assembler.load(vector, self.item(4 * lane));
                assembler.select(vector, PART, frame::row(row, lane), vector);
                assembler.store(self.item(4 * lane), vector);
            }
            assembler.bind(done);
        });
    }
}

/// Reads the item of each lane of a vector, and sorts their words into a register each.
///
/// x86 shuffles within blocks of four lanes. So each block of the registers first takes the items of its four lanes.
fn gather(
    assembler: &mut Assembler,
    words: &[Vector],
    spare: Vector,
    item: impl Fn(&mut Assembler, usize) -> MemoryOperand,
) {
    let (width, per_block) = (assembler.width, 4 / words.len());
    let insert = width.pick(VEX_Vinsertf128_ymm_ymm_xmmm128_imm8, EVEX_Vinsertf32x4_zmm_k1z_zmm_xmmm128_imm8);
    let fill = |assembler: &mut Assembler, whole: Vector, part: Vector, first: usize| {
        for block in 0..width.lanes() / 4 {
            let (to, register) = (xmm(if block == 0 { whole } else { part }), assembler.register(whole));
            for index in 0..per_block {
                let from = item(assembler, 4 * block + first + index);
                match (words.len(), index) {
                    (4, _) if block > 0 => emit!(assembler, insert, register, register, from, block as u32),
                    (4, _) => {
                        emit!(assembler, width.pick(VEX_Vmovups_xmm_xmmm128, EVEX_Vmovups_xmm_k1z_xmmm128), to, from)
                    }
                    (2, 0) => emit!(assembler, width.pick(VEX_Vmovq_xmm_xmmm64, EVEX_Vmovq_xmm_xmmm64), to, from),
                    (2, _) => {
                        emit!(assembler, width.pick(VEX_Vmovhps_xmm_xmm_m64, EVEX_Vmovhps_xmm_xmm_m64), to, to, from)
                    }
                    (_, 0) => emit!(assembler, width.pick(VEX_Vmovd_xmm_rm32, EVEX_Vmovd_xmm_rm32), to, from),
                    _ => {
                        let code = width.pick(VEX_Vinsertps_xmm_xmm_xmmm32_imm8, EVEX_Vinsertps_xmm_xmm_xmmm32_imm8);
                        emit!(assembler, code, to, to, from, (index as u32) << 4);
                    }
                }
            }
            if block > 0 && per_block > 1 {
                emit!(assembler, insert, register, register, to, block as u32);
            }
        }
    };
    const LOW_WORDS: (Code, Code) = (VEX_Vunpcklps_ymm_ymm_ymmm256, EVEX_Vunpcklps_zmm_k1z_zmm_zmmm512b32);
    const HIGH_WORDS: (Code, Code) = (VEX_Vunpckhps_ymm_ymm_ymmm256, EVEX_Vunpckhps_zmm_k1z_zmm_zmmm512b32);
    const LOW_PAIRS: (Code, Code) = (VEX_Vunpcklpd_ymm_ymm_ymmm256, EVEX_Vunpcklpd_zmm_k1z_zmm_zmmm512b64);
    const HIGH_PAIRS: (Code, Code) = (VEX_Vunpckhpd_ymm_ymm_ymmm256, EVEX_Vunpckhpd_zmm_k1z_zmm_zmmm512b64);
    match *words {
        [only] => fill(assembler, only, spare, 0),
        [x, y] => {
            fill(assembler, spare, x, 0);
            fill(assembler, y, x, 2);
            let shuffle = width.pick(VEX_Vshufps_ymm_ymm_ymmm256_imm8, EVEX_Vshufps_zmm_k1z_zmm_zmmm512b32_imm8);
            let [x, y, first] = [x, y, spare].map(|vector| assembler.register(vector));
            emit!(assembler, shuffle, x, first, y, 0b10_00_10_00);
            emit!(assembler, shuffle, y, first, y, 0b11_01_11_01);
        }
        [x, y, z, w] => {
            [spare, y, w, x].into_iter().enumerate().for_each(|(first, whole)| fill(assembler, whole, whole, first));
            for (codes, to, a, b) in [
                (LOW_WORDS, z, spare, y),
                (HIGH_WORDS, spare, spare, y),
                (LOW_WORDS, y, w, x),
                (HIGH_WORDS, w, w, x),
                (LOW_PAIRS, x, z, y),
                (HIGH_PAIRS, y, z, y),
                (LOW_PAIRS, z, spare, w),
                (HIGH_PAIRS, w, spare, w),
            ] {
                assembler.combine(codes, to, a, b);
            }
        }
        _ => unreachable!("a group takes only such loads"),
    }
}
