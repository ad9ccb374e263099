//! Inline constants and literals, and the bits that each type of operand sees in them.

use crate::{Element, Type};

/// A float that has an operand code of its own.
#[derive(Debug)]
pub struct InlineFloat {
    pub text: &'static str,
    pub f16: u16,
    pub bf16: u16,
    pub f32: u32,
    pub f64: u64,
}

const fn float(text: &'static str, f16: u16, f32: u32, f64: u64) -> InlineFloat {
    InlineFloat { text, f16, bf16: (f32 >> 16) as u16, f32, f64 }
}

/// In the order of their codes. The last is 1/(2π).
pub const INLINE_FLOATS: [InlineFloat; 9] = [
    float("0.5", 0x3800, 0x3f00_0000, 0x3fe0 << 48),
    float("-0.5", 0xb800, 0xbf00_0000, 0xbfe0 << 48),
    float("1.0", 0x3c00, 0x3f80_0000, 0x3ff0 << 48),
    float("-1.0", 0xbc00, 0xbf80_0000, 0xbff0 << 48),
    float("2.0", 0x4000, 0x4000_0000, 0x4000 << 48),
    float("-2.0", 0xc000, 0xc000_0000, 0xc000 << 48),
    float("4.0", 0x4400, 0x4080_0000, 0x4010 << 48),
    float("-4.0", 0xc400, 0xc080_0000, 0xc010 << 48),
    float("0.15915494", 0x3118, 0x3e22_f983, 0x3fc4_5f30_6dc9_c882),
];

const ZERO: u8 = 128;
const SIXTY_FOUR: u8 = 192;
const MINUS_ONE: u8 = 193;
const MINUS_SIXTEEN: u8 = 208;
const FIRST_FLOAT: u8 = 240;
const LAST_FLOAT: u8 = 248;

/// A constant that an operand field holds by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inline {
    /// From -16 to 64.
    Integer(i8),
    /// An index into `INLINE_FLOATS`.
    Float(u8),
}

impl Inline {
    #[inline]
    pub fn from_code(code: u8) -> Option<Inline> {
        match code {
            ZERO..=SIXTY_FOUR => Some(Inline::Integer((code - ZERO) as i8)),
            MINUS_ONE..=MINUS_SIXTEEN => Some(Inline::Integer(-((code - SIXTY_FOUR) as i8))),
            FIRST_FLOAT..=LAST_FLOAT => Some(Inline::Float(code - FIRST_FLOAT)),
            _ => None,
        }
    }

    #[inline]
    pub fn code(self) -> u8 {
        match self {
            Inline::Integer(value @ 0..) => ZERO + value as u8,
            Inline::Integer(value) => SIXTY_FOUR + value.unsigned_abs(),
            Inline::Float(index) => FIRST_FLOAT + index,
        }
    }

    /// The inline constant in which an operand of type `ty` sees `bits`.
    #[inline]
    pub fn of(bits: u64, ty: Type) -> Option<Inline> {
        let spare = 64 - constant_width(ty);
        if let integer @ -16..=64 = (bits << spare) as i64 >> spare {
            return Some(Inline::Integer(integer as i8));
        }
        let bits = bits << spare >> spare;
        INLINE_FLOATS.iter().position(|float| float.bits(ty) == bits).map(|index| Inline::Float(index as u8))
    }

    /// What an operand of type `ty` sees. Vectors of 32-bit or wider elements get one element.
    #[inline]
    pub fn bits(self, ty: Type) -> u64 {
        let bits = match self {
            Inline::Integer(value) => i64::from(value) as u64,
            Inline::Float(index) => INLINE_FLOATS[usize::from(index)].bits(ty),
        };
        bits & u64::MAX >> (64 - constant_width(ty))
    }
}

impl InlineFloat {
    /// The f16 in both halves.
    pub fn splat(&self) -> u64 {
        u64::from(self.f16) * 0x1_0001
    }

    /// Integer operands of up to 32 bits see the f32.
    #[inline]
    pub fn bits(&self, ty: Type) -> u64 {
        match ty.element {
            Element::F16 => self.f16.into(),
            Element::Bf16 => self.bf16.into(),
            element if element.bits() == 64 => self.f64,
            _ => self.f32.into(),
        }
    }
}

/// How many bits of a constant an operand sees.
#[inline]
fn constant_width(ty: Type) -> u32 {
    match ty.element.bits() {
        64 => 64,
        _ if ty.bits() <= 16 => 16,
        _ => 32,
    }
}

/// The words that follow an instruction to hold a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Literal {
    Bits32(u32),
    Bits64(u64),
}

impl Literal {
    pub(crate) const CODE_32: u8 = 255;
    pub(crate) const CODE_64: u8 = 254;

    /// In bytes.
    pub fn size(self) -> usize {
        match self {
            Literal::Bits32(_) => 4,
            Literal::Bits64(_) => 8,
        }
    }

    /// The bits as they are stored.
    pub fn stored(self) -> u64 {
        match self {
            Literal::Bits32(bits) => bits.into(),
            Literal::Bits64(bits) => bits,
        }
    }

    /// What an operand of type `ty` sees: 32 bits are the high half of an f64, and extend to a 64-bit integer by
    /// the type's sign.
    pub fn bits(self, ty: Type) -> u64 {
        match (self, ty.element) {
            (Literal::Bits64(bits), _) => bits,
            (Literal::Bits32(bits), Element::F64) => u64::from(bits) << 32,
            (Literal::Bits32(bits), Element::I64) => i64::from(bits as i32) as u64,
            (Literal::Bits32(bits), _) => bits.into(),
        }
    }
}
