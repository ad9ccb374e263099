//! The semantic types of operands.

use std::fmt;

/// The type of one element of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    U64,
    I64,
    F16,
    Bf16,
    F32,
    F64,
    /// A bit per lane, in one or two scalar registers by wave size.
    Mask,
}

impl Element {
    /// The size in bits. A mask counts as that of the widest wave.
    pub const fn bits(self) -> u32 {
        match self {
            Element::U8 | Element::I8 => 8,
            Element::U16 | Element::I16 | Element::F16 | Element::Bf16 => 16,
            Element::U32 | Element::I32 | Element::F32 => 32,
            Element::U64 | Element::I64 | Element::F64 | Element::Mask => 64,
        }
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Element::F16 | Element::Bf16 | Element::F32 | Element::F64)
    }

    pub const fn is_signed_integer(self) -> bool {
        matches!(self, Element::I8 | Element::I16 | Element::I32 | Element::I64)
    }
}

/// An operand's type: `count` elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub element: Element,
    pub count: u8,
}

impl Type {
    pub const fn new(element: Element, count: u8) -> Type {
        Type { element, count }
    }

    pub const fn bits(self) -> u32 {
        self.element.bits() * self.count as u32
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&format!("{:?}", self.element).to_lowercase())?;
        if self.count > 1 { write!(out, "x{}", self.count) } else { Ok(()) }
    }
}
