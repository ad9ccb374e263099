//! The DSL's types.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    Unsigned(u32),
    Signed(u32),
    /// An IEEE 754 format.
    Float(u32),
    BrainFloat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// The type of a statement.
    Unit,
    Scalar(Scalar),
    Vector(Scalar, u32),
    /// A place in some memory. Only actions make and take these.
    Address,
    /// An operand of a matrix multiplication, as it lies in registers. Only actions make and take these.
    Matrix,
}

impl Scalar {
    fn parse(name: &str) -> Option<Self> {
        Some(match name {
            "bool" => Self::Bool,
            "bf16" => Self::BrainFloat,
            "u8" | "u16" | "u32" | "u64" => Self::Unsigned(name[1..].parse().ok()?),
            "i8" | "i16" | "i32" | "i64" => Self::Signed(name[1..].parse().ok()?),
            "f16" | "f32" | "f64" => Self::Float(name[1..].parse().ok()?),
            _ => return None,
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::BrainFloat => 16,
            Self::Unsigned(bits) | Self::Signed(bits) | Self::Float(bits) => bits,
        }
    }
}

impl Type {
    pub const BOOL: Self = Self::Scalar(Scalar::Bool);
    pub const U32: Self = Self::Scalar(Scalar::Unsigned(32));
    pub const I32: Self = Self::Scalar(Scalar::Signed(32));
    pub const U64: Self = Self::Scalar(Scalar::Unsigned(64));
    pub const F32: Self = Self::Scalar(Scalar::Float(32));

    /// Reads a name such as `u32`, `f16x2` or `address`.
    pub fn parse(name: &str) -> Option<Self> {
        match name.split_once('x') {
            _ if name == "address" => Some(Self::Address),
            _ if name == "matrix" => Some(Self::Matrix),
            Some((element, count)) => {
                Some(Self::Vector(Scalar::parse(element)?, count.parse().ok().filter(|&n| n > 0)?))
            }
            None => Scalar::parse(name).map(Self::Scalar),
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Unit | Self::Address | Self::Matrix => 0,
            Self::Scalar(scalar) => scalar.bits(),
            Self::Vector(element, count) => element.bits() * count,
        }
    }

    /// How many registers a value takes.
    pub fn words(self) -> usize {
        self.bits().div_ceil(32) as usize
    }

    /// Whether a value has no bits, and is only known to the actions that make and take it.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Address | Self::Matrix)
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Scalar(Scalar::Unsigned(_) | Scalar::Signed(_)))
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::Scalar(Scalar::Signed(_)))
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Scalar(Scalar::Float(_) | Scalar::BrainFloat))
    }

    /// The type of a vector's elements, or the type itself.
    pub fn element(self) -> Self {
        match self {
            Self::Vector(element, _) => Self::Scalar(element),
            other => other,
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool => write!(out, "bool"),
            Self::BrainFloat => write!(out, "bf16"),
            Self::Unsigned(bits) => write!(out, "u{bits}"),
            Self::Signed(bits) => write!(out, "i{bits}"),
            Self::Float(bits) => write!(out, "f{bits}"),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unit => write!(out, "nothing"),
            Self::Address => write!(out, "address"),
            Self::Matrix => write!(out, "matrix"),
            Self::Scalar(scalar) => scalar.fmt(out),
            Self::Vector(element, count) => write!(out, "{element}x{count}"),
        }
    }
}
