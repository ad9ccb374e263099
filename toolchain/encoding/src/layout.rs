//! Named bit fields and named values.

use crate::Field;

/// The bit fields of an immediate or a descriptor on one target.
#[derive(Debug)]
pub struct Layout {
    pub name: &'static str,
    pub fields: &'static [(&'static str, Field)],
}

impl Layout {
    /// The field of that name, if the target has it.
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|(known, _)| *known == name).map(|(_, field)| field)
    }

    /// Reads a field from little-endian bytes.
    pub fn get(&self, bytes: &[u8], name: &str) -> Option<i64> {
        Some(self.field(name)?.read(bytes))
    }

    /// Writes a field into little-endian bytes. Returns false, and writes nothing, if there is no such field or the
    /// value does not fit.
    #[must_use]
    pub fn set(&self, bytes: &mut [u8], name: &str, value: i64) -> bool {
        self.field(name).filter(|field| field.fits(value)).map(|field| field.write(bytes, value)).is_some()
    }
}

/// The names of a field's values on one target, prefix included.
#[derive(Debug)]
pub struct Names {
    pub name: &'static str,
    pub values: &'static [(&'static str, i64)],
}

impl Names {
    pub fn value_of(&self, name: &str) -> Option<i64> {
        self.values.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    /// The first name that the value has.
    pub fn name_of(&self, value: i64) -> Option<&'static str> {
        self.values.iter().find(|(_, known)| *known == value).map(|&(name, _)| name)
    }
}
