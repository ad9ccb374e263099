//! The registers of one wave.

use wavesmith_numerics::FloatMode;

use crate::barrier::Listener;
use crate::memory::PendingCopies;
use crate::{ROW_LANES, Row};

/// Places in [`Wave::scalars`]. The first 128 are the registers that operands name.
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
    /// Values that live within one instruction.
    pub const TEMPORARIES: Range<u16> = 144..256;
    /// The constants of all translated code, so that a micro-op reads them as it reads registers.
    pub const CONSTANTS: Range<u16> = 256..COUNT as u16;
    pub const COUNT: usize = 1024;
}

/// How a kernel's vector registers lie in [`Wave::rows`]: the lane numbers, then temporaries, then the registers.
/// The halves of a wave64 register are adjacent.
#[derive(Clone, Copy, Debug)]
pub struct RegisterFile {
    pub wave_size: usize,
    /// How many the kernel descriptor allocates, accumulation registers included.
    pub vector_registers: u16,
    /// The vector register at which accumulation registers start.
    pub first_accumulator: u16,
}

impl RegisterFile {
    pub(crate) const LANE_NUMBERS: u16 = 0;
    pub(crate) const TEMPORARIES: u16 = 80;

    pub fn halves(self) -> usize {
        self.wave_size / ROW_LANES
    }

    pub(crate) fn temporary_row(self, index: u16) -> u16 {
        (1 + index) * self.halves() as u16
    }

    /// The first row of a vector register.
    pub fn row(self, register: u16) -> u16 {
        self.temporary_row(Self::TEMPORARIES + register)
    }

    /// The vector register that a row belongs to, unless it is a temporary.
    pub fn register(self, row: u16) -> Option<u16> {
        row.checked_sub(self.row(0)).map(|offset| offset / self.halves() as u16)
    }
}

pub struct Wave {
    pub rows: Vec<Row>,
    pub file: RegisterFile,
    /// The number of rows in a register.
    pub halves: usize,
    pub float_mode: FloatMode,
    /// Its number among the waves of its cluster.
    pub index: usize,
    /// The logical time: instructions executed, and time spent at barriers.
    pub clock: u64,
    /// Each lane's private memory in turn.
    pub private: Vec<u8>,
    pub copies: PendingCopies,
    pub listener: Listener,
    /// How many of the translator's constants `scalars` holds.
    pub(crate) constants: usize,
    /// The scheduler's number for the trace that it runs.
    pub trace: u32,
    pub scalars: [u32; slot::COUNT],
}

impl Wave {
    pub fn new(file: RegisterFile, index: usize, private_bytes_per_lane: usize) -> Box<Self> {
        let mut rows = bytemuck::zeroed_vec(file.row(file.vector_registers).into());
        for (half, row) in rows.iter_mut().enumerate().take(file.halves()) {
            *row = Row::from_fn(|lane| (half * ROW_LANES + lane) as u32);
        }
        Box::new(Self {
            scalars: [0; slot::COUNT],
            rows,
            file,
            halves: file.halves(),
            float_mode: FloatMode::DEFAULT,
            index,
            clock: 0,
            private: vec![0; private_bytes_per_lane * file.wave_size],
            copies: PendingCopies::default(),
            listener: Listener::default(),
            constants: 0,
            trace: 0,
        })
    }

    /// Makes it a new wave, whose first registers are these. The rest of what the earlier wave left is cleared, so
    /// that no result depends on which thread ran which workgroup.
    pub fn restart(&mut self, scalars: &[u32], rows: &[Row]) {
        self.scalars[..scalars.len()].copy_from_slice(scalars);
        let (given, rest) = self.rows[self.file.row(0).into()..].split_at_mut(rows.len());
        given.copy_from_slice(rows);
        rest.fill(Row::splat(0));
        self.private.fill(0);
        self.clock = 0;
        self.listener = Listener::default();
    }

    #[inline(always)]
    pub fn scalar(&self, slot: u16) -> u32 {
        self.scalars[usize::from(slot) % slot::COUNT]
    }

    #[inline(always)]
    pub fn set_scalar(&mut self, slot: u16, value: u32) {
        self.scalars[usize::from(slot) % slot::COUNT] = value;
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
    pub fn registers(&self) -> (&[u32], &[Row]) {
        (&self.scalars[..slot::REGISTERS.into()], &self.rows[self.file.row(0).into()..])
    }
}
