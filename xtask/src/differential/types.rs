//! The types of generated programs, and the input that they all read.

use std::fmt;

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Unsigned,
    Signed,
    Float,
    BrainFloat,
}

/// A scalar or a short vector. It prints as its name in `prelude.h`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type {
    pub kind: Kind,
    pub bits: u32,
    pub length: u32,
}

/// The input has one section for integers and one for each float format, so that floats have useful values.
const SECTIONS: [Type; 5] = [Type::U32, Type::F16, Type::BF16, Type::F32, Type::F64];
pub const SECTION_BYTES: usize = 2048;

impl Type {
    pub const U32: Self = Self::scalar(Kind::Unsigned, 32);
    pub const F32: Self = Self::scalar(Kind::Float, 32);
    pub const F16: Self = Self::scalar(Kind::Float, 16);
    const BF16: Self = Self::scalar(Kind::BrainFloat, 16);
    const F64: Self = Self::scalar(Kind::Float, 64);

    const fn scalar(kind: Kind, bits: u32) -> Self {
        Self { kind, bits, length: 1 }
    }

    pub fn random_scalar(rng: &mut Rng) -> Self {
        if rng.u8(..5) < 2 {
            return pick(
                rng,
                &[Self::F16, Self::F16, Self::BF16, Self::F32, Self::F32, Self::F32, Self::F64, Self::F64],
            );
        }
        Self::scalar(pick(rng, &[Kind::Unsigned, Kind::Signed]), pick(rng, &[8, 16, 16, 32, 32, 32, 64]))
    }

    pub fn random(rng: &mut Rng) -> Self {
        let element = Self::random_scalar(rng);
        element.times(pick(rng, &[1, 1, 1, 1, 1, 1, 2, 2, if element.bits < 64 { 4 } else { 1 }]))
    }

    /// `length` of this type's elements.
    pub fn times(self, length: u32) -> Self {
        Self { length, ..self }
    }

    /// The unsigned integers of the same shape.
    pub fn unsigned(self) -> Self {
        Self { kind: Kind::Unsigned, ..self }
    }

    pub fn is_float(self) -> bool {
        matches!(self.kind, Kind::Float | Kind::BrainFloat)
    }

    pub fn is_scalar(self) -> bool {
        self.length == 1
    }

    pub fn bytes(self) -> usize {
        (self.bits / 8 * self.length) as usize
    }

    /// The section of the input that holds values of this type.
    pub fn section(self) -> usize {
        SECTIONS.iter().position(|section| *section == self.times(1)).unwrap_or(0)
    }

    /// The bits of an element that is often small, extreme or special.
    pub fn random_bits(self, rng: &mut Rng) -> u64 {
        let bits = if self.is_float() { self.random_float(rng) } else { self.random_integer(rng) };
        bits & u64::MAX >> (64 - self.bits)
    }

    fn random_integer(self, rng: &mut Rng) -> u64 {
        match rng.u8(..8) {
            0 => rng.i64(-17..=65) as u64,
            1 => (1u64 << rng.u32(..self.bits)).wrapping_add_signed(rng.i64(-1..=1)),
            2 => (rng.i64(..) >> rng.u32(64 - self.bits..64)) as u64,
            _ => rng.u64(..),
        }
    }

    /// Never a signaling NaN, which `fmin` may treat in two ways.
    fn random_float(self, rng: &mut Rng) -> u64 {
        let mantissa_bits = match self {
            Self { kind: Kind::BrainFloat, .. } => 7,
            Self { bits: 16, .. } => 10,
            Self { bits: 32, .. } => 23,
            _ => 52,
        };
        let bias = (1 << (self.bits - mantissa_bits - 2)) - 1;
        let mantissa = rng.u64(..1 << mantissa_bits);
        let (exponent, mantissa) = match rng.u8(..32) {
            0 => (0, 0),
            1 => (0, mantissa),
            2 => (2 * bias + 1, u64::from(rng.bool()) << (mantissa_bits - 1)),
            3..=6 => (rng.u64(1..=2 * bias), mantissa),
            7..=12 => (bias - 1 + rng.u64(..4), mantissa & 7 << (mantissa_bits - 3)),
            _ => (bias - 4 + rng.u64(..12), mantissa),
        };
        u64::from(rng.bool()) << (self.bits - 1) | exponent << mantissa_bits | mantissa
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let prefix = match self.kind {
            Kind::Unsigned => "u",
            Kind::Signed => "i",
            Kind::Float => "f",
            Kind::BrainFloat => "bf",
        };
        write!(out, "{prefix}{}", self.bits)?;
        if self.is_scalar() { Ok(()) } else { write!(out, "x{}", self.length) }
    }
}

/// The input buffer, which is the same for every program.
pub fn input() -> Vec<u8> {
    let rng = &mut Rng::with_seed(0);
    let mut bytes = Vec::new();
    for section in SECTIONS {
        for _ in 0..SECTION_BYTES / section.bytes() {
            bytes.extend(&section.random_bits(rng).to_le_bytes()[..section.bytes()]);
        }
    }
    bytes
}

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}
