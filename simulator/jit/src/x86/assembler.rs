//! Machine code for either width of vectors, with its labels and its constants.

use iced_x86::{Code, Encoder, IcedError, Instruction, MemoryOperand, Register};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::graph::{Binary, MAX_LANES, Unary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// AVX2.
    Ymm,
    /// AVX-512.
    Zmm,
}

impl Width {
    pub fn lanes(self) -> usize {
        self.pick(8, 16)
    }

    pub fn bytes(self) -> usize {
        4 * self.lanes()
    }

    pub fn registers(self) -> usize {
        self.pick(16, 32)
    }

    pub fn pick<T>(self, ymm: T, zmm: T) -> T {
        if self == Self::Ymm { ymm } else { zmm }
    }
}

/// The number of a vector register.
pub type Vector = u32;

#[derive(Clone, Copy)]
pub enum Operand {
    Vector(Vector),
    Memory(MemoryOperand),
}

impl From<Vector> for Operand {
    fn from(vector: Vector) -> Self {
        Self::Vector(vector)
    }
}

impl From<MemoryOperand> for Operand {
    fn from(memory: MemoryOperand) -> Self {
        Self::Memory(memory)
    }
}

pub fn at(base: Register, offset: usize) -> MemoryOperand {
    indexed(base, Register::None, 1, offset)
}

pub fn indexed(base: Register, index: Register, scale: u32, offset: usize) -> MemoryOperand {
    MemoryOperand::with_base_index_scale_displ_size(base, index, scale, offset as i64, (offset != 0).into())
}

pub fn xmm(vector: Vector) -> Register {
    Register::XMM0 + vector
}

/// `emit!(assembler, code, operands...)`
macro_rules! emit {
    ($to:expr, $code:expr) => {{ $to.push(Ok(iced_x86::Instruction::with($code))) }};
    ($to:expr, $code:expr, $a:expr) => {{
        let it = iced_x86::Instruction::with1($code, $a);
        $to.push(it)
    }};
    ($to:expr, $code:expr, $a:expr, $b:expr) => {{
        let it = iced_x86::Instruction::with2($code, $a, $b);
        $to.push(it)
    }};
    ($to:expr, $code:expr, $a:expr, $b:expr, $c:expr) => {{
        let it = iced_x86::Instruction::with3($code, $a, $b, $c);
        $to.push(it)
    }};
    ($to:expr, $code:expr, $a:expr, $b:expr, $c:expr, $d:expr) => {{
        let it = iced_x86::Instruction::with4($code, $a, $b, $c, $d);
        $to.push(it)
    }};
}
pub(crate) use emit;

/// Runs `$body` with `$name` as the register or the memory that an [`Operand`] is.
macro_rules! either {
    ($to:expr, $operand:expr, |$name:ident| $body:expr) => {
        match $operand.into() {
            Operand::Vector(vector) => {
                let $name = $to.register(vector);
                $body
            }
            Operand::Memory($name) => $body,
        }
    };
}

#[derive(Clone, Copy)]
pub struct Label(usize);

/// Where code is taken to start. Constants lie before it, and all addresses in it are relative.
const ORIGIN: u64 = 1 << 30;
const CONSTANT_BYTES: usize = 4 * MAX_LANES;
const K1: Register = Register::K1;

pub struct Assembler {
    /// Of the vectors of the instructions to come.
    pub width: Width,
    encoder: Encoder,
    length: usize,
    labels: Vec<usize>,
    /// Where each jump ends.
    jumps: Vec<(usize, Label)>,
    constants: IndexSet<[u32; MAX_LANES], FxBuildHasher>,
    out_of_line: Vec<Later>,
}

type Later = Box<dyn FnOnce(&mut Assembler)>;

impl Assembler {
    pub fn new(width: Width) -> Self {
        let (labels, jumps, constants, out_of_line) = Default::default();
        Self { width, encoder: Encoder::new(64), length: 0, labels, jumps, constants, out_of_line }
    }

    pub fn push(&mut self, instruction: Result<Instruction, IcedError>) {
        let encoded = instruction.and_then(|it| self.encoder.encode(&it, ORIGIN + self.length as u64));
        self.length += encoded.expect("the operands suit the instruction");
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(usize::MAX);
        Label(self.labels.len() - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label.0] = self.length;
    }

    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.bind(label);
        label
    }

    /// `code` has a distance of 32 bits.
    pub fn jump(&mut self, code: Code, to: Label) {
        self.push(Instruction::with_branch(code, ORIGIN));
        self.jumps.push((self.length, to));
    }

    /// Has rare code written after all the rest, so that the usual way takes no jump. It starts at a label and ends in a jump.
    pub fn out_of_line(&mut self, write: impl FnOnce(&mut Self) + 'static) {
        self.out_of_line.push(Box::new(write));
    }

    pub fn lanes(&mut self, value: impl Fn(usize) -> u32) -> MemoryOperand {
        let (index, _) = self.constants.insert_full(std::array::from_fn(value));
        MemoryOperand::with_base_displ(Register::RIP, ORIGIN as i64 - ((index + 1) * CONSTANT_BYTES) as i64)
    }

    pub fn constant(&mut self, value: u32) -> MemoryOperand {
        self.lanes(|_| value)
    }

    /// The bytes, which must start at a line of the cache, and where some labels lie in them.
    pub fn finish(mut self, wanted: &[Label]) -> (Vec<u8>, Vec<usize>) {
        std::mem::take(&mut self.out_of_line).into_iter().for_each(|write| write(&mut self));
        let mut code = self.encoder.take_buffer();
        for (end, label) in self.jumps {
            let distance = i32::try_from(self.labels[label.0] as i64 - end as i64).expect("the label is near");
            code[end - 4..end].copy_from_slice(&distance.to_le_bytes());
        }
        let constants = self.constants.iter().rev().flatten().flat_map(|word| word.to_le_bytes());
        let places = wanted.iter().map(|label| self.constants.len() * CONSTANT_BYTES + self.labels[label.0]);
        (constants.chain(code).collect(), places.collect())
    }

    pub fn register(&self, vector: Vector) -> Register {
        self.width.pick(Register::YMM0, Register::ZMM0) + vector
    }

    pub fn load(&mut self, to: Vector, from: impl Into<Operand>) {
        let code = self.width.pick(Code::VEX_Vmovups_ymm_ymmm256, Code::EVEX_Vmovups_zmm_k1z_zmmm512);
        either!(self, from, |from| emit!(self, code, self.register(to), from));
    }

    pub fn store(&mut self, to: MemoryOperand, from: Vector) {
        let code = self.width.pick(Code::VEX_Vmovups_ymmm256_ymm, Code::EVEX_Vmovups_zmmm512_k1z_zmm);
        emit!(self, code, to, self.register(from));
    }

    /// Of a word in memory, or of a vector's first.
    pub fn broadcast(&mut self, to: Vector, from: impl Into<Operand>) {
        let code = self.width.pick(Code::VEX_Vpbroadcastd_ymm_xmmm32, Code::EVEX_Vpbroadcastd_zmm_k1z_xmmm32);
        match from.into() {
            Operand::Vector(from) => emit!(self, code, self.register(to), xmm(from)),
            Operand::Memory(from) => emit!(self, code, self.register(to), from),
        }
    }

    pub fn broadcast_word(&mut self, to: Vector, from: Register) {
        emit!(self, self.width.pick(Code::VEX_Vmovd_xmm_rm32, Code::EVEX_Vmovd_xmm_rm32), xmm(to), from);
        self.broadcast(to, to);
    }

    /// All ones in each lane whose bit is set in memory.
    pub fn spread(&mut self, to: Vector, bits: MemoryOperand) {
        if self.width == Width::Zmm {
            emit!(self, Code::VEX_Kmovw_kr_km16, K1, bits);
            return emit!(self, Code::EVEX_Vpmovm2d_zmm_kr, self.register(to), K1);
        }
        emit!(self, Code::VEX_Vpbroadcastb_ymm_xmmm8, self.register(to), bits);
        self.spread_own_bits(to);
    }

    /// The same for bits that each lane holds.
    pub fn spread_own_bits(&mut self, vector: Vector) {
        let own = self.lanes(|lane| 1 << lane);
        self.binary(Binary::And, vector, vector, own);
        self.binary(Binary::Equal, vector, vector, own);
    }

    /// The reverse of [`Self::spread`]. It overwrites `eax`.
    pub fn store_bits(&mut self, to: MemoryOperand, from: Vector) {
        if self.width == Width::Zmm {
            emit!(self, Code::EVEX_Vpmovd2m_kr_zmm, K1, self.register(from));
            return emit!(self, Code::VEX_Kmovw_m16_kr, to, K1);
        }
        emit!(self, Code::VEX_Vmovmskps_r32_ymm, Register::EAX, self.register(from));
        emit!(self, Code::Mov_rm8_r8, to, Register::AL);
    }

    /// Sets the zero flag if all lanes are zero.
    pub fn test(&mut self, vector: Vector) {
        let register = self.register(vector);
        if self.width == Width::Zmm {
            emit!(self, Code::EVEX_Vptestmd_kr_k1_zmm_zmmm512b32, K1, register, register);
            return emit!(self, Code::VEX_Kortestw_kr_kr, K1, K1);
        }
        emit!(self, Code::VEX_Vptest_ymm_ymmm256, register, register);
    }

    /// An instruction of two vectors, by its code for each width.
    pub fn combine(&mut self, (ymm, zmm): (Code, Code), to: Vector, a: Vector, b: impl Into<Operand>) {
        let (code, to, a) = (self.width.pick(ymm, zmm), self.register(to), self.register(a));
        either!(self, b, |b| emit!(self, code, to, a, b));
    }

    pub fn binary(&mut self, operation: Binary, to: Vector, a: Vector, b: impl Into<Operand>) {
        let ((ymm, zmm), predicate) = codes_of(operation);
        let is_comparison = predicate.is_some() || matches!(operation, Binary::Equal | Binary::GreaterSigned);
        let by_mask = is_comparison && self.width == Width::Zmm;
        let (code, result, a) =
            (self.width.pick(ymm, zmm), if by_mask { K1 } else { self.register(to) }, self.register(a));
        either!(self, b, |b| match predicate {
            Some(predicate) => emit!(self, code, result, a, b, predicate),
            None => emit!(self, code, result, a, b),
        });
        if by_mask {
            emit!(self, Code::EVEX_Vpmovm2d_zmm_kr, self.register(to), K1);
        }
    }

    pub fn shift(&mut self, operation: Binary, to: Vector, a: Vector, amount: u32) {
        use Code::*;
        let (ymm, zmm) = match operation {
            Binary::ShiftLeft => (VEX_Vpslld_ymm_ymm_imm8, EVEX_Vpslld_zmm_k1z_zmmm512b32_imm8),
            Binary::ShiftRight => (VEX_Vpsrld_ymm_ymm_imm8, EVEX_Vpsrld_zmm_k1z_zmmm512b32_imm8),
            _ => (VEX_Vpsrad_ymm_ymm_imm8, EVEX_Vpsrad_zmm_k1z_zmmm512b32_imm8),
        };
        emit!(self, self.width.pick(ymm, zmm), self.register(to), self.register(a), amount.min(32));
    }

    /// `to` is not `a`.
    pub fn unary(&mut self, operation: Unary, to: Vector, a: Vector) {
        use Code::*;
        let (width, result, operand) = (self.width, self.register(to), self.register(a));
        let packed = width.pick(xmm(to), Register::YMM0 + to);
        // The fourth bit keeps the host's flag for inexact results as it is.
        let round = |direction: u32| {
            (VEX_Vroundps_ymm_ymmm256_imm8, EVEX_Vrndscaleps_zmm_k1z_zmmm512b32_imm8_sae, Some(8 | direction))
        };
        let (ymm, zmm, immediate) = match operation {
            Unary::OddToEven => (VEX_Vpsrlq_ymm_ymm_imm8, EVEX_Vpsrlq_zmm_k1z_zmmm512b64_imm8, Some(32)),
            Unary::EvenToOdd => (VEX_Vpsllq_ymm_ymm_imm8, EVEX_Vpsllq_zmm_k1z_zmmm512b64_imm8, Some(32)),
            Unary::SignedToFloat => (VEX_Vcvtdq2ps_ymm_ymmm256, EVEX_Vcvtdq2ps_zmm_k1z_zmmm512b32_er, None),
            Unary::Truncate => (VEX_Vcvttps2dq_ymm_ymmm256, EVEX_Vcvttps2dq_zmm_k1z_zmmm512b32_sae, None),
            Unary::SquareRoot => (VEX_Vsqrtps_ymm_ymmm256, EVEX_Vsqrtps_zmm_k1z_zmmm512b32_er, None),
            Unary::RoundEven => round(0),
            Unary::RoundDown => round(1),
            Unary::RoundUp => round(2),
            Unary::RoundInward => round(3),
            Unary::FromHalf => {
                if width == Width::Zmm {
                    emit!(self, EVEX_Vpmovdw_ymmm256_k1z_zmm, packed, operand);
                } else {
                    emit!(self, VEX_Vextracti128_xmmm128_ymm_imm8, packed, operand, 1);
                    emit!(self, VEX_Vpackusdw_xmm_xmm_xmmm128, packed, xmm(a), packed);
                }
                return emit!(
                    self,
                    width.pick(VEX_Vcvtph2ps_ymm_xmmm128, EVEX_Vcvtph2ps_zmm_k1z_ymmm256_sae),
                    result,
                    packed
                );
            }
            Unary::ToHalf | Unary::ToHalfInward => {
                let narrow = width.pick(VEX_Vcvtps2ph_xmmm128_ymm_imm8, EVEX_Vcvtps2ph_ymmm256_k1z_zmm_imm8_sae);
                emit!(self, narrow, packed, operand, if operation == Unary::ToHalf { 0 } else { 3 });
                return emit!(
                    self,
                    width.pick(VEX_Vpmovzxwd_ymm_xmmm128, EVEX_Vpmovzxwd_zmm_k1z_ymmm256),
                    result,
                    packed
                );
            }
        };
        match immediate {
            Some(immediate) => emit!(self, width.pick(ymm, zmm), result, operand, immediate),
            None => emit!(self, width.pick(ymm, zmm), result, operand),
        }
    }

    /// `to` may be `otherwise`, and none of the others.
    pub fn select(&mut self, to: Vector, condition: Vector, then: impl Into<Operand>, otherwise: Vector) {
        /// The truth table of "the second chooses the third, or else the first".
        const SECOND_CHOOSES: u32 = 0xb8;
        let (result, condition) = (self.register(to), self.register(condition));
        if self.width == Width::Ymm {
            let otherwise = self.register(otherwise);
            return either!(self, then, |then| emit!(
                self,
                Code::VEX_Vblendvps_ymm_ymm_ymmm256_ymm,
                result,
                otherwise,
                then,
                condition
            ));
        }
        if to != otherwise {
            self.load(to, otherwise);
        }
        let code = Code::EVEX_Vpternlogd_zmm_k1z_zmm_zmmm512b32_imm8;
        either!(self, then, |then| emit!(self, code, result, condition, then, SECOND_CHOOSES));
    }

    /// Makes `to` the bits in which it differs from `other`, and those of `more`.
    pub fn xor_or(&mut self, to: Vector, other: Vector, more: Vector) {
        const TRUTH_TABLE: u32 = 0xf0 ^ 0xcc | 0xaa;
        if self.width == Width::Zmm {
            let [to, other, more] = [to, other, more].map(|vector| self.register(vector));
            return emit!(self, Code::EVEX_Vpternlogd_zmm_k1z_zmm_zmmm512b32_imm8, to, other, more, TRUTH_TABLE);
        }
        self.binary(Binary::Xor, to, to, other);
        self.binary(Binary::Or, to, to, more);
    }

    /// `to` may be `c`, and none of the others.
    pub fn fma(&mut self, to: Vector, a: Vector, b: impl Into<Operand>, c: Vector) {
        if to != c {
            self.load(to, c);
        }
        self.combine(
            (Code::VEX_Vfmadd231ps_ymm_ymm_ymmm256, Code::EVEX_Vfmadd231ps_zmm_k1z_zmm_zmmm512b32_er),
            to,
            a,
            b,
        );
    }
}

/// For each width, and with the predicate of a comparison of floats.
fn codes_of(operation: Binary) -> ((Code, Code), Option<u32>) {
    use Code::*;
    let compare =
        |predicate| ((VEX_Vcmpps_ymm_ymm_ymmm256_imm8, EVEX_Vcmpps_kr_k1_zmm_zmmm512b32_imm8_sae), Some(predicate));
    let codes = match operation {
        Binary::Add => (VEX_Vpaddd_ymm_ymm_ymmm256, EVEX_Vpaddd_zmm_k1z_zmm_zmmm512b32),
        Binary::Subtract => (VEX_Vpsubd_ymm_ymm_ymmm256, EVEX_Vpsubd_zmm_k1z_zmm_zmmm512b32),
        Binary::Multiply => (VEX_Vpmulld_ymm_ymm_ymmm256, EVEX_Vpmulld_zmm_k1z_zmm_zmmm512b32),
        Binary::And => (VEX_Vpand_ymm_ymm_ymmm256, EVEX_Vpandd_zmm_k1z_zmm_zmmm512b32),
        Binary::AndNot => (VEX_Vpandn_ymm_ymm_ymmm256, EVEX_Vpandnd_zmm_k1z_zmm_zmmm512b32),
        Binary::Or => (VEX_Vpor_ymm_ymm_ymmm256, EVEX_Vpord_zmm_k1z_zmm_zmmm512b32),
        Binary::Xor => (VEX_Vpxor_ymm_ymm_ymmm256, EVEX_Vpxord_zmm_k1z_zmm_zmmm512b32),
        Binary::ShiftLeft => (VEX_Vpsllvd_ymm_ymm_ymmm256, EVEX_Vpsllvd_zmm_k1z_zmm_zmmm512b32),
        Binary::ShiftRight => (VEX_Vpsrlvd_ymm_ymm_ymmm256, EVEX_Vpsrlvd_zmm_k1z_zmm_zmmm512b32),
        Binary::ShiftRightSigned => (VEX_Vpsravd_ymm_ymm_ymmm256, EVEX_Vpsravd_zmm_k1z_zmm_zmmm512b32),
        Binary::Min => (VEX_Vpminud_ymm_ymm_ymmm256, EVEX_Vpminud_zmm_k1z_zmm_zmmm512b32),
        Binary::Max => (VEX_Vpmaxud_ymm_ymm_ymmm256, EVEX_Vpmaxud_zmm_k1z_zmm_zmmm512b32),
        Binary::MinSigned => (VEX_Vpminsd_ymm_ymm_ymmm256, EVEX_Vpminsd_zmm_k1z_zmm_zmmm512b32),
        Binary::MaxSigned => (VEX_Vpmaxsd_ymm_ymm_ymmm256, EVEX_Vpmaxsd_zmm_k1z_zmm_zmmm512b32),
        Binary::Equal => (VEX_Vpcmpeqd_ymm_ymm_ymmm256, EVEX_Vpcmpeqd_kr_k1_zmm_zmmm512b32),
        Binary::GreaterSigned => (VEX_Vpcmpgtd_ymm_ymm_ymmm256, EVEX_Vpcmpgtd_kr_k1_zmm_zmmm512b32),
        Binary::MultiplyEven => (VEX_Vpmuludq_ymm_ymm_ymmm256, EVEX_Vpmuludq_zmm_k1z_zmm_zmmm512b64),
        Binary::MultiplyEvenSigned => (VEX_Vpmuldq_ymm_ymm_ymmm256, EVEX_Vpmuldq_zmm_k1z_zmm_zmmm512b64),
        Binary::Permute => (VEX_Vpermd_ymm_ymm_ymmm256, EVEX_Vpermd_zmm_k1z_zmm_zmmm512b32),
        Binary::FloatAdd => (VEX_Vaddps_ymm_ymm_ymmm256, EVEX_Vaddps_zmm_k1z_zmm_zmmm512b32_er),
        Binary::FloatSubtract => (VEX_Vsubps_ymm_ymm_ymmm256, EVEX_Vsubps_zmm_k1z_zmm_zmmm512b32_er),
        Binary::FloatMultiply => (VEX_Vmulps_ymm_ymm_ymmm256, EVEX_Vmulps_zmm_k1z_zmm_zmmm512b32_er),
        Binary::FloatDivide => (VEX_Vdivps_ymm_ymm_ymmm256, EVEX_Vdivps_zmm_k1z_zmm_zmmm512b32_er),
        Binary::FloatMin => (VEX_Vminps_ymm_ymm_ymmm256, EVEX_Vminps_zmm_k1z_zmm_zmmm512b32_sae),
        Binary::FloatMax => (VEX_Vmaxps_ymm_ymm_ymmm256, EVEX_Vmaxps_zmm_k1z_zmm_zmmm512b32_sae),
        Binary::FloatEqual => return compare(0),
        Binary::FloatLess => return compare(0x11),
        Binary::FloatLessOrEqual => return compare(0x12),
        Binary::Unordered => return compare(3),
    };
    (codes, None)
}
