//! The registers of one wave.

use std::rc::Rc;

use crate::batch::{Scalars, word_of};
use crate::memory::PendingCopies;
use crate::polling::RecentPolls;
use crate::{ROW_LANES, Row};

/// What each word of registers, private memory and LDS holds until it is written.
///
/// It is not zero, so that code which counts on zeros computes something else. It is small, so that a loop which such a
/// word bounds still ends, and the run comes to its verdict.
pub const UNWRITTEN_WORD: u32 = 4;

/// Fills memory with [`UNWRITTEN_WORD`].
#[inline]
pub fn fill_unwritten(bytes: &mut [u8]) {
    let (words, rest) = bytes.as_chunks_mut();
    words.fill(UNWRITTEN_WORD.to_le_bytes());
    rest.iter_mut().zip(UNWRITTEN_WORD.to_le_bytes()).for_each(|(byte, value)| *byte = value);
}

/// Places among a wave's scalars. The first 128 are the registers that operands name.
pub mod slot {
    use std::ops::Range;

    use wavesmith_encoding::scalar;

    pub const VCC: u16 = scalar::VCC as u16;
    pub const TTMP0: u16 = scalar::TTMP0 as u16;
    pub const M0: u16 = scalar::M0 as u16;
    pub const EXEC: u16 = scalar::EXEC as u16;
    pub const SCC: u16 = 128;
    /// The end of the registers that instructions can write.
    pub const REGISTERS: u16 = 129;
    /// Two words, for targets where it is a hardware register rather than an operand.
    pub const SCRATCH_BASE: u16 = 130;
    pub const IN_CLUSTER: u16 = 132;
    pub const WORKGROUP_IN_CLUSTER: u16 = 133;
    pub const WAVE_IN_WORKGROUP: u16 = 134;
    pub const LDS_SIZE: u16 = 135;
    /// How many places a wave starts with a value in.
    pub const STATE: usize = 144;
    /// Values that live within one instruction.
    pub const TEMPORARIES: Range<u16> = STATE as u16..256;
    /// The constants of all translated code, so that a micro-op reads them as it reads registers.
    pub const CONSTANTS: Range<u16> = 256..COUNT as u16 - 1;
    /// The last is spare, so that any other can be read as the first word of a mask.
    pub const COUNT: usize = 512;
}

/// How a kernel's vector registers lie in a wave's rows: the lane numbers, temporaries, the registers, and the
/// constants of vector code. The halves of a wave64 register are adjacent.
#[derive(Clone, Copy, Debug)]
pub struct RegisterFile {
    pub wave_size: usize,
    /// How many the kernel descriptor allocates, accumulation registers included.
    pub vector_registers: u16,
    /// The vector register at which accumulation registers start.
    pub first_accumulator: u16,
}

impl RegisterFile {
    /// The first row of all is no register's.
    pub(crate) const LANE_NUMBERS: u16 = 1;
    pub(crate) const TEMPORARIES: u16 = 80;

    pub fn halves(self) -> usize {
        self.wave_size / ROW_LANES
    }

    pub(crate) fn temporary_row(self, index: u16) -> u16 {
        Self::LANE_NUMBERS + (1 + index) * self.halves() as u16
    }

    /// The first row of a vector register.
    pub fn row(self, register: u16) -> u16 {
        self.temporary_row(Self::TEMPORARIES + register)
    }

    pub(crate) fn constant_row(self, index: usize) -> u16 {
        self.row(self.vector_registers + index as u16)
    }

    /// Whether a row holds values that live within one instruction.
    pub fn is_temporary(self, row: u16) -> bool {
        (self.temporary_row(0)..self.row(0)).contains(&row)
    }

    /// The vector register that a row belongs to, unless it is a temporary.
    pub fn register(self, row: u16) -> Option<u16> {
        row.checked_sub(self.row(0)).map(|offset| offset / self.halves() as u16)
    }
}

pub struct Wave {
    pub(crate) rows: Vec<Row>,
    scalars: Rc<Scalars>,
    /// Its number in its batch.
    member: usize,
    pub file: RegisterFile,
    /// The number of rows in a register.
    pub(crate) halves: usize,
    /// Its number among the waves of its cluster.
    pub index: usize,
    /// Each lane's private memory in turn.
    pub private: Vec<u8>,
    pub copies: PendingCopies,
    /// The number of the named barrier that it listens to, or 0.
    pub(crate) joined_barrier: u8,
    /// While it waits at the grid's barrier, the value of the flag that lets it pass.
    pub(crate) awaited_grid_flag: Option<bool>,
    pub(crate) polls: RecentPolls,
}

impl Wave {
    pub(crate) fn new(
        file: RegisterFile,
        index: usize,
        private_bytes_per_lane: usize,
        scalars: Rc<Scalars>,
        member: usize,
    ) -> Self {
        // To move all rows for the first constant would take a small launch a good part of its time.
        const ROOM_FOR_CONSTANTS: usize = 8;
        let mut rows: Vec<Row> = bytemuck::zeroed_vec(file.constant_row(ROOM_FOR_CONSTANTS).into());
        rows.truncate(file.constant_row(0).into());
        for (half, row) in rows[RegisterFile::LANE_NUMBERS.into()..].iter_mut().enumerate().take(file.halves()) {
            *row = Row::from_fn(|lane| (half * ROW_LANES + lane) as u32);
        }
        let (halves, private) = (file.halves(), vec![0; private_bytes_per_lane * file.wave_size]);
        Self {
            rows,
            scalars,
            member,
            file,
            halves,
            index,
            private,
            copies: PendingCopies::default(),
            joined_barrier: 0,
            awaited_grid_flag: None,
            polls: RecentPolls::default(),
        }
    }

    /// A copy for another batch.
    pub(crate) fn with_scalars(&self, scalars: Rc<Scalars>) -> Self {
        Self { scalars, rows: self.rows.clone(), private: self.private.clone(), copies: self.copies.clone(), ..*self }
    }

    #[inline(always)]
    pub(crate) fn restart(&mut self, rows: &[Row], used: u16) {
        let first = usize::from(self.file.row(0));
        let count = rows.len().max(usize::from(used) * self.halves);
        // Rows are few, so one loop for both beats calls that copy and fill.
        for (index, row) in self.rows[first..][..count].iter_mut().enumerate() {
            *row = *rows.get(index).unwrap_or(const { &Row::splat(UNWRITTEN_WORD) });
        }
        if !self.private.is_empty() {
            fill_unwritten(&mut self.private);
        }
        (self.joined_barrier, self.awaited_grid_flag, self.polls) = Default::default();
    }

    /// While it runs, the logical time at which it entered its trace: instructions executed, and time spent waiting.
    #[inline(always)]
    pub fn clock(&self) -> u64 {
        self.scalars.clock.get()
    }

    #[inline(always)]
    pub fn scalar(&self, slot: u16) -> u32 {
        word_of(self.scalars.column(slot), self.member).get()
    }

    #[inline(always)]
    pub fn set_scalar(&mut self, slot: u16, value: u32) {
        word_of(self.scalars.column(slot), self.member).set(value);
    }

    /// The active lanes of one half.
    #[inline(always)]
    pub fn exec_half(&self, half: usize) -> u32 {
        self.scalar(slot::EXEC + half as u16)
    }

    #[inline(always)]
    pub fn exec(&self) -> u64 {
        let high = if self.halves > 1 { self.exec_half(1) } else { 0 };
        u64::from(high) << 32 | u64::from(self.exec_half(0))
    }

    /// What EXEC was before the instruction that was the one with this number to write it, in the last trace.
    #[inline(always)]
    pub fn earlier_exec(&self, number: usize) -> u64 {
        let [low, high] = self.scalars.earlier_exec[number].each_ref().map(|column| word_of(column, self.member).get());
        u64::from(if self.halves > 1 { high } else { 0 }) << 32 | u64::from(low)
    }

    pub fn set_exec(&mut self, lanes: u64) {
        for half in 0..self.halves {
            self.set_scalar(slot::EXEC + half as u16, (lanes >> (half * ROW_LANES)) as u32);
        }
    }

    /// All lanes of the register that starts at `row`.
    #[inline(always)]
    pub fn lanes(&self, row: u16) -> &[u32] {
        bytemuck::cast_slice(&self.rows[usize::from(row)..][..self.halves])
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self, row: u16) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.rows[usize::from(row)..][..self.halves])
    }

    /// The registers that instructions can name.
    pub fn registers(&self) -> ([u32; slot::REGISTERS as usize], &[Row]) {
        (
            std::array::from_fn(|slot| self.scalar(slot as u16)),
            &self.rows[self.file.row(0).into()..self.file.constant_row(0).into()],
        )
    }
}
