//! Signatures, such as `d: f32 <- a: f32, b: f32`, and their types.

use std::fmt;
use std::str::FromStr;

use crate::diagnostics::unknown;

const ELEMENTS: [(&str, u32); 13] = [
    ("u8", 8),
    ("i8", 8),
    ("u16", 16),
    ("i16", 16),
    ("u32", 32),
    ("i32", 32),
    ("u64", 64),
    ("i64", 64),
    ("f16", 16),
    ("bf16", 16),
    ("f32", 32),
    ("f64", 64),
    ("mask", 64),
];

/// What a selector can ask about an operand, besides its exact type.
pub(crate) const PROPERTIES: [&str; 8] = ["float", "int", "mask", "packed", "b16", "b32", "b64", "wide"];

/// An operand's semantic type: `count` elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    /// As the spec spells it: `u8` to `i64`, `f16`, `bf16`, `f32`, `f64` or `mask`.
    pub element: &'static str,
    pub element_bits: u32,
    pub count: u8,
}

impl Type {
    pub fn bits(self) -> u32 {
        self.element_bits * u32::from(self.count)
    }

    pub fn is_float(self) -> bool {
        self.element.contains('f')
    }

    pub fn is_mask(self) -> bool {
        self.element == "mask"
    }

    /// Those of `PROPERTIES` that hold.
    pub(crate) fn properties(self) -> impl Iterator<Item = &'static str> {
        let (mask, bits) = (self.is_mask(), if self.is_mask() { 0 } else { self.bits() });
        let holds = [
            self.is_float(),
            !self.is_float() && !mask,
            mask,
            self.count > 1,
            bits == 16,
            bits == 32,
            bits == 64,
            bits > 32,
        ];
        PROPERTIES.into_iter().zip(holds).filter_map(|(property, holds)| holds.then_some(property))
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Type, String> {
        let (element, count) = text.split_once('x').unwrap_or((text, "1"));
        match (ELEMENTS.iter().find(|(name, _)| *name == element), count.parse()) {
            (Some(&(element, element_bits)), Ok(count @ 1..)) => Ok(Type { element, element_bits, count }),
            _ => Err(unknown("type", text, ELEMENTS.map(|(name, _)| name))),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.element)?;
        if self.count > 1 { write!(out, "x{}", self.count) } else { Ok(()) }
    }
}

/// One operand of a signature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
    pub written: bool,
    pub read: bool,
}

pub(crate) fn parse(text: &str) -> Result<Vec<Parameter>, String> {
    let (written, read) = text.split_once("<-").ok_or("a signature is `written operands <- read operands`")?;
    let mut parameters: Vec<Parameter> = Vec::new();
    for (side, written) in [(written, true), (read, false)] {
        for item in side.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let (name, ty) = item.split_once(':').map_or((item, None), |(name, ty)| (name.trim(), Some(ty.trim())));
            match (parameters.iter_mut().find(|earlier| earlier.name == name), ty) {
                (None, Some(ty)) => {
                    parameters.push(Parameter { name: name.into(), ty: ty.parse()?, written, read: !written })
                }
                (Some(earlier), None) if !written && !earlier.read => earlier.read = true,
                (Some(_), _) => return Err(format!("the operand `{name}` is declared twice")),
                (None, None) => return Err(format!("the operand `{name}` needs a type")),
            }
        }
    }
    Ok(parameters)
}
