//! What host code keeps in which general register, and how its scratch memory is laid out.

use iced_x86::{MemoryOperand, Register};
use wavesmith_machine::{BATCH_WAVES, Row};

use super::assembler::{Width, at, indexed};
use crate::groups::{MAX_MASKS, MAX_PATTERNS};
use crate::phases::column;

// An entry is a handler, which gets the batch and the world in these.
pub const BATCH: Register = Register::RDI;
pub const WORLD: Register = Register::RCX;
pub const SCALARS: Register = Register::RSI;
/// A bit for each half of each active wave, low halves first.
pub const RUNNING: Register = Register::EDX;

pub const SCRATCH: Register = Register::R8;
/// The halves that a loop has yet to visit. After the last graph of a group, the waves that take its branch.
pub const REST: Register = Register::R9D;
/// The half that a loop is at: its wave's number in the batch, plus 8 for a high half.
pub const PLACE: Register = Register::R10;
pub const PLACE_WORD: Register = Register::R10D;
/// Its first row, and from there its current vector.
pub const ROWS: Register = Register::R11;

/// Those that the caller expects back. `rax` is for any use, and so is `BASE`.
pub const SAVED: [Register; 4] = [LANE_BYTES, MASK_BYTES, MEMBER, BASE];
/// Where the current vector lies among a row for each half, and among a mask's bits.
pub const LANE_BYTES: Register = Register::RBX;
pub const MASK_BYTES: Register = Register::RBP;
pub const MEMBER: Register = Register::R12;
pub const BASE: Register = Register::R13;

const PLACES: usize = 2 * BATCH_WAVES;

/// A bit for each running half with any active lane, and for each with all.
pub const LIVE: usize = 0;
pub const FULL: usize = 4;
/// A byte for each pattern, which is zero unless all live halves form lines.
pub const ALL_LINES: usize = 8;
const SHAPES: usize = ALL_LINES + MAX_PATTERNS;
const MASKS: usize = (SHAPES + MAX_PATTERNS * PLACES).next_multiple_of(4 * PLACES);
const OFFSETS: usize = (MASKS + MAX_MASKS * 4 * PLACES).next_multiple_of(size_of::<Row>());
const SPILLS: usize = OFFSETS + MAX_PATTERNS * PLACES * size_of::<Row>();
pub const MAX_SPILLS: usize = 512;
pub const SCRATCH_BYTES: usize = SPILLS + MAX_SPILLS * 64;

pub fn spill(number: usize, width: Width) -> MemoryOperand {
    at(SCRATCH, SPILLS + number * width.bytes())
}

/// What the check of a pattern has found for the current half.
pub fn shape(pattern: usize) -> MemoryOperand {
    indexed(SCRATCH, PLACE, 1, SHAPES + pattern * PLACES)
}

/// Where a pattern has a row of offsets for each half.
pub fn offsets_of(pattern: usize) -> usize {
    OFFSETS + pattern * PLACES * size_of::<Row>()
}

pub fn uniform(slot: u16) -> MemoryOperand {
    indexed(SCALARS, MEMBER, 4, column(slot))
}

pub fn new_mask_column(number: usize, half: usize) -> MemoryOperand {
    at(SCRATCH, MASKS + number * 4 * PLACES + half * 4 * BATCH_WAVES)
}

// These take the number of a lane, counted from the current vector.

pub fn row(row: u16, lane: usize) -> MemoryOperand {
    at(ROWS, usize::from(row) * size_of::<Row>() + 4 * lane)
}

pub fn mask(slot: u16, lane: usize) -> MemoryOperand {
    indexed(SCALARS, MASK_BYTES, 1, column(slot) + lane / 8)
}

pub fn new_mask(number: usize, lane: usize) -> MemoryOperand {
    indexed(SCRATCH, MASK_BYTES, 1, MASKS + number * 4 * PLACES + lane / 8)
}

/// Where the check of a pattern has found a lane to point, from the start of its memory.
pub fn offset(pattern: usize, lane: usize) -> MemoryOperand {
    indexed(SCRATCH, LANE_BYTES, 1, offsets_of(pattern) + 4 * lane)
}
