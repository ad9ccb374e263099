//! Runs a few instructions on given registers.

use std::ops::Range;

use fastrand::Rng;
use wavesmith::{Error, ExecutionPath, MatrixSums, Options, Program};

use super::guides::{Format, Shape, usual_wave_size};

/// The first register of each operand.
pub const A: usize = 4;
pub const B: usize = 20;
pub const C: usize = 36;
pub const D: usize = 68;
pub const INDICES: usize = 100;
pub const A_SCALES: usize = 102;
pub const B_SCALES: usize = 104;
const REGISTERS: usize = 108;
/// How far apart the lanes keep their registers in memory.
pub const LANE_BYTES: usize = 4 * REGISTERS;

pub const SET_FP16_OVFL: &str = "s_setreg_imm32_b32 hwreg(1, 23, 1), 1";

#[derive(Clone, PartialEq)]
pub struct Wave {
    target: &'static str,
    pub sums: MatrixSums,
    lanes: Vec<[u32; REGISTERS]>,
}

impl Wave {
    pub fn zeroed(target: &'static str) -> Self {
        Self::sized(target, usual_wave_size(target))
    }

    pub fn sized(target: &'static str, size: usize) -> Self {
        Self { target, sums: MatrixSums::Exact, lanes: vec![[0; REGISTERS]; size] }
    }

    pub fn random(shape: Shape, random: &mut Rng) -> Self {
        let mut wave = Self::sized(shape.target, shape.wave_size);
        random.fill(bytemuck::cast_slice_mut(wave.lanes.as_flattened_mut()));
        wave
    }

    /// Gives every group of 16 lanes the A and B of the first, as RDNA 3 asks.
    pub fn replicate_factors(&mut self) {
        let first: Vec<_> = self.lanes[..16].to_vec();
        for (lane, source) in self.lanes.iter_mut().zip(first.iter().cycle()) {
            lane[A..C].copy_from_slice(&source[A..C]);
        }
    }

    pub fn copy(&mut self, registers: Range<usize>, to: usize) {
        self.lanes.iter_mut().for_each(|lane| lane.copy_within(registers.clone(), to));
    }

    pub fn item(&self, first: usize, format: Format, (lane, item): (usize, usize)) -> u64 {
        let (words, bit) = (&self.lanes[lane][first..], item * format.bits());
        (u64::from(words[bit / 32 + 1]) << 32 | u64::from(words[bit / 32])) >> (bit % 32)
            & u64::MAX >> (64 - format.bits())
    }

    pub fn set_item(&mut self, first: usize, format: Format, (lane, item): (usize, usize), code: u64) {
        let change = (self.item(first, format, (lane, item)) ^ code) << (item * format.bits() % 32);
        let words = &mut self.lanes[lane][first + item * format.bits() / 32..];
        words[0] ^= change as u32;
        words[1] ^= (change >> 32) as u32;
    }

    pub fn fill(&mut self, registers: Range<usize>, format: Format, mut code: impl FnMut() -> u64) {
        for lane in 0..self.lanes.len() {
            for item in 0..registers.len() * 32 / format.bits() {
                self.set_item(registers.start, format, (lane, item), code());
            }
        }
    }

    fn program(&self, body: &str) -> Program {
        let wait = if self.target.starts_with("gfx12") { "s_wait_idle" } else { "s_waitcnt 0" };
        let (vgprs, settings) = match self.target {
            "gfx1250" | "gfx1251" => (288, ""),
            cdna if cdna.starts_with("gfx9") => (288, ".amdhsa_accum_offset 108"),
            _ if self.lanes.len() == 32 => (REGISTERS, ".amdhsa_wavefront_size32 1"),
            _ => (REGISTERS, ".amdhsa_wavefront_size32 0"),
        };
        let each = |line: fn(String, usize) -> String| -> String {
            (A..REGISTERS).step_by(4).map(|first| line(format!("v[{first}:{}]", first + 3), 4 * first)).collect()
        };
        let loads = each(|registers, offset| format!("global_load_dwordx4 {registers}, v0, s[2:3] offset:{offset}\n"));
        let stores =
            each(|registers, offset| format!("global_store_dwordx4 v0, {registers}, s[2:3] offset:{offset}\n"));
        let text = format!(
            ".globl probe\n.p2align 8\nprobe: s_load_dwordx2 s[2:3], s[0:1], 0\nv_mul_u32_u24 v0, {}, v0\n{wait}
            {loads}{wait}\n{body}\n{stores}s_endpgm
            .rodata\n.p2align 6\n.amdhsa_kernel probe\n.amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_kernarg_size 8
            .amdhsa_float_denorm_mode_32 3\n.amdhsa_next_free_vgpr {vgprs}\n.amdhsa_next_free_sgpr 8\n{settings}
            .end_amdhsa_kernel\n",
            LANE_BYTES
        );
        Program::from_bytes("probe.s", text.as_bytes(), Some(self.target)).unwrap_or_else(|error| panic!("{error}"))
    }

    /// The checker is off, since nothing pads the hazards.
    pub fn try_run(&self, body: &str, path: ExecutionPath) -> Result<Self, Error> {
        let (program, mut after) = (self.program(body), self.clone());
        let launch = program.only_kernel().unwrap().launch([1], [self.lanes.len() as u32]);
        let options = Options { path, matrix: self.sums, check: false, ..Options::default() };
        let report = launch.buffer("lanes", after.lanes.as_flattened_mut()).run(&options)?;
        assert!(report.passed(), "{body}: {report}");
        Ok(after)
    }

    pub fn run(&self, body: &str, path: ExecutionPath) -> Self {
        self.try_run(body, path).unwrap_or_else(|error| panic!("{body}: {error}"))
    }

    pub fn run_on_every_path(&self, body: &str) -> Self {
        let reference = self.run(body, ExecutionPath::Reference);
        for path in ExecutionPath::available().skip(1) {
            assert!(self.run(body, path) == reference, "{body}: the {} path differs from the reference", path.name());
        }
        reference
    }
}
