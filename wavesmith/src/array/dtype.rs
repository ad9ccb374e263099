//! Element types and their values.

use std::fmt;

use half::{bf16, f16};
use serde::{Serialize, Serializer};
use wavesmith_numerics::{SmallFloat, Specials};

/// Declares each type once, with NumPy's name, the meaning of its bits and its size.
macro_rules! dtypes {
    ($($variant:ident: $name:literal, $kind:expr, $size:literal;)*) => {
        /// The type of an array's elements. Data of fewer than eight bits travel packed, as unsigned integers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum DType {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl DType {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            fn facts(self) -> (&'static str, Kind, usize) {
                match self {
                    $(Self::$variant => ($name, $kind, $size),)*
                }
            }
        }
    };
}

// NumPy's own types come first, since a file's code means the first type that has it. The others are ml_dtypes'.
dtypes! {
    Bool: "bool", Kind::Bool, 1;
    Int8: "int8", Kind::Signed, 1;
    Int16: "int16", Kind::Signed, 2;
    Int32: "int32", Kind::Signed, 4;
    Int64: "int64", Kind::Signed, 8;
    Uint8: "uint8", Kind::Unsigned, 1;
    Uint16: "uint16", Kind::Unsigned, 2;
    Uint32: "uint32", Kind::Unsigned, 4;
    Uint64: "uint64", Kind::Unsigned, 8;
    Float16: "float16", Kind::Float, 2;
    Float32: "float32", Kind::Float, 4;
    Float64: "float64", Kind::Float, 8;
    Bfloat16: "bfloat16", Kind::BrainFloat, 2;
    Float8E4m3fn: "float8_e4m3fn", float8(4, 7, Specials::AllOnesNan), 1;
    Float8E4m3fnuz: "float8_e4m3fnuz", float8(4, 8, Specials::NegativeZeroNan), 1;
    Float8E5m2: "float8_e5m2", float8(5, 15, Specials::Ieee), 1;
    Float8E5m2fnuz: "float8_e5m2fnuz", float8(5, 16, Specials::NegativeZeroNan), 1;
}

/// What an element's bits mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Bool,
    Signed,
    Unsigned,
    Float,
    BrainFloat,
    SmallFloat(SmallFloat),
}

fn float8(exponent_bits: u32, bias: i32, specials: Specials) -> Kind {
    Kind::SmallFloat(SmallFloat { signed: true, exponent_bits, mantissa_bits: 7 - exponent_bits, bias, specials })
}

impl DType {
    /// NumPy's name, such as `float32`.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// The bytes of one element.
    pub fn size(self) -> usize {
        self.facts().2
    }

    /// NumPy's code without the byte order, such as `f4`. A `.npy` file holds the bits of a type that NumPy lacks.
    pub(super) fn code(self) -> String {
        let (_, kind, size) = self.facts();
        let letter = match kind {
            Kind::Bool => 'b',
            Kind::Signed => 'i',
            Kind::Unsigned | Kind::BrainFloat | Kind::SmallFloat(_) => 'u',
            Kind::Float => 'f',
        };
        format!("{letter}{size}")
    }

    pub(super) fn read(self, element: &[u8]) -> Number {
        let (_, kind, size) = self.facts();
        let mut bytes = [0; 8];
        bytes[..size].copy_from_slice(element);
        let bits = u64::from_le_bytes(bytes);
        let unused_bits = 64 - 8 * size;
        match (kind, size) {
            (Kind::Bool | Kind::Unsigned, _) => Number::Integer(bits.into()),
            (Kind::Signed, _) => Number::Integer(((bits << unused_bits) as i64 >> unused_bits).into()),
            (Kind::BrainFloat, _) => Number::Single(bf16::from_bits(bits as u16).to_f32()),
            (Kind::SmallFloat(format), _) => Number::Single(format.decode(bits as u8)),
            (Kind::Float, 2) => Number::Single(f16::from_bits(bits as u16).to_f32()),
            (Kind::Float, 4) => Number::Single(f32::from_bits(bits as u32)),
            (Kind::Float, _) => Number::Double(f64::from_bits(bits)),
        }
    }
}

/// The value of one element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// An integer or a boolean.
    Integer(i128),
    /// A float of up to 32 bits.
    Single(f32),
    /// A float of 64 bits.
    Double(f64),
}

impl Number {
    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Integer(value) => value as f64,
            Self::Single(value) => value.into(),
            Self::Double(value) => value,
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // `Debug` switches to an exponent for very large and very small floats.
        match self {
            Self::Integer(value) => write!(formatter, "{value}"),
            Self::Single(value) => write!(formatter, "{value:?}"),
            Self::Double(value) => write!(formatter, "{value:?}"),
        }
    }
}

impl Serialize for Number {
    /// JSON has no NaN or infinity, so these become strings.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Integer(value) => serializer.serialize_i128(value),
            Self::Single(value) if value.is_finite() => serializer.serialize_f32(value),
            Self::Double(value) if value.is_finite() => serializer.serialize_f64(value),
            _ => serializer.collect_str(self),
        }
    }
}
