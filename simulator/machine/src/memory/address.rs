//! Where each lane of an instruction points.

use crate::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Global,
    Lds,
    Private,
    /// One of the three, by each lane's upper word.
    Flat,
}

/// The flat addresses of LDS and of private memory, which the system chooses.
pub mod aperture {
    pub const LDS: u64 = 1 << 48;
    /// Some targets put a lane's number below this bit, from bit 52 up.
    pub const PRIVATE: u64 = 1 << 58;
    pub const PRIVATE_LANE_SHIFT: u32 = 52;
}

/// The value of an `address` in the DSL.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub space: Space,
    pub low: Word,
    /// Zero for LDS and private memory.
    pub high: Word,
    pub offset: i32,
    pub range: Option<Range>,
}

/// What a buffer descriptor adds to an address.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    /// How many bytes from the address on each lane may touch. Past them loads give zero and stores vanish, word by
    /// word, and that is no fault.
    pub room: Word,
    /// The distance between the words of a wide access, which is no vector.
    pub word_stride: Word,
}
