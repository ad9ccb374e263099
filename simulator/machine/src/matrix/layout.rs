//! Where in a wave's registers the elements of a matrix lie.

use super::panel::STRIP_LINES;
use crate::translate::Translated;
use crate::{NotModelled, ROW_LANES, RegisterFile, Word};

/// The arguments of the prelude's `matrix_in`, which explains them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub lines: usize,
    pub depth: usize,
    pub across: usize,
    pub run: usize,
    pub first_item: usize,
}

/// What lane `l` would hold is in lane `(l & mask) + offset`, round the wave.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct LaneMap {
    pub mask: usize,
    pub offset: usize,
}

impl LaneMap {
    pub const IDENTITY: Self = Self { mask: usize::MAX, offset: 0 };

    pub fn source(self, lane: usize, wave_size: usize) -> usize {
        ((lane & self.mask) + self.offset) & (wave_size - 1)
    }
}

/// Where one element of each line of a strip lies: in the same bits of neighbouring lanes.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The words that hold the lowest and the highest bit, as indices of the wave's [chunks](super::panel::chunks).
    pub low: u16,
    pub high: u16,
    pub shift: u8,
}

impl Layout {
    /// The place of each chunk of the matrix's panel.
    pub(super) fn places(self, registers: &[Word], bits: usize, file: RegisterFile) -> Translated<Box<[Place]>> {
        let strips = (0..self.lines).step_by(STRIP_LINES);
        let chunks = strips.flat_map(|line| (0..self.depth).map(move |k| self.locate(line, k, file.wave_size)));
        let places = chunks.map(|(lane, item)| Place::of(registers, lane, item * bits, bits));
        places.collect::<Option<_>>().ok_or_else(|| NotModelled::new("a matrix reaches beyond its operand's registers"))
    }

    /// The lane and the item of a line's `k`th element.
    fn locate(self, line: usize, k: usize, wave_size: usize) -> (usize, usize) {
        let groups = (wave_size / self.across).min(self.depth / self.run);
        let (turn, group) = (k / self.run / groups, k / self.run % groups);
        let earlier_lines = line / self.across * (self.depth / groups);
        (line % self.across + group * self.across, self.first_item + earlier_lines + turn * self.run + k % self.run)
    }
}

impl Place {
    /// None unless those bits of the lane are in vector registers.
    pub fn of(registers: &[Word], lane: usize, first_bit: usize, bits: usize) -> Option<Self> {
        let chunk = |bit: usize| match registers.get(bit / 32)? {
            Word::Vector(row) => u16::try_from((usize::from(*row) * ROW_LANES + lane) / STRIP_LINES).ok(),
            _ => None,
        };
        Some(Self { low: chunk(first_bit)?, high: chunk(first_bit + bits - 1)?, shift: (first_bit % 32) as u8 })
    }
}
