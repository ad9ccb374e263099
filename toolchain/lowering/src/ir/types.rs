//! IR types, and their layout in memory under the `amdgcn` data layout.

use std::fmt;
use std::rc::Rc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AddressSpace(pub u32);

impl AddressSpace {
    pub const FLAT: Self = Self(0);
    pub const GLOBAL: Self = Self(1);
    pub const LDS: Self = Self(3);
    pub const CONSTANT: Self = Self(4);
    pub const PRIVATE: Self = Self(5);
    /// A buffer descriptor with a 32-bit offset.
    pub const FAT_BUFFER: Self = Self(7);
    pub const BUFFER: Self = Self(8);

    pub fn pointer_bits(self) -> Option<u32> {
        match self {
            Self::FLAT | Self::GLOBAL | Self::CONSTANT => Some(64),
            Self::LDS | Self::PRIVATE => Some(32),
            Self::FAT_BUFFER => Some(160),
            Self::BUFFER => Some(128),
            _ => None,
        }
    }

    /// The width in which `getelementptr` computes.
    pub fn index_bits(self) -> u32 {
        if self.pointer_bits() == Some(64) { 64 } else { 32 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Float {
    Half,
    Brain,
    Single,
    Double,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    Void,
    Integer(u32),
    Float(Float),
    Pointer(AddressSpace),
    Vector(u32, Rc<Type>),
    Array(u32, Rc<Type>),
    Struct(Rc<Structure>),
}

/// The fields of a struct type, laid out once so that deep nesting stays cheap.
#[derive(Debug, PartialEq, Eq)]
pub struct Structure {
    pub fields: Vec<Type>,
    offsets: Vec<u64>,
    size: u64,
    alignment: u64,
}

impl Type {
    pub const BOOL: Self = Self::Integer(1);
    pub const I32: Self = Self::Integer(32);

    pub fn structure(fields: Vec<Type>, packed: bool) -> Self {
        let (mut offsets, mut end, mut alignment) = (Vec::new(), 0u64, 1);
        for field in &fields {
            let field_alignment = if packed { 1 } else { field.alignment() };
            alignment = alignment.max(field_alignment);
            offsets.push(end.next_multiple_of(field_alignment));
            end = end.next_multiple_of(field_alignment) + field.size();
        }
        Self::Struct(Rc::new(Structure { fields, offsets, size: end.next_multiple_of(alignment), alignment }))
    }

    /// The bits of a value, without padding at its end.
    pub fn bits(&self) -> u64 {
        match self {
            Self::Void => 0,
            Self::Integer(bits) => u64::from(*bits),
            Self::Float(Float::Half | Float::Brain) => 16,
            Self::Float(Float::Single) => 32,
            Self::Float(Float::Double) => 64,
            Self::Pointer(space) => space.pointer_bits().map_or(0, u64::from),
            Self::Vector(length, element) => u64::from(*length) * element.bits(),
            Self::Array(length, element) => u64::from(*length) * element.size() * 8,
            Self::Struct(structure) => structure.size * 8,
        }
    }

    /// The bytes that a load or store touches.
    pub fn stored_size(&self) -> u64 {
        self.bits().div_ceil(8)
    }

    /// The distance between elements of an array of this type.
    pub fn size(&self) -> u64 {
        self.stored_size().next_multiple_of(self.alignment())
    }

    pub fn alignment(&self) -> u64 {
        match self {
            Self::Integer(_) => self.stored_size().next_power_of_two().min(8),
            Self::Array(_, element) => element.alignment(),
            Self::Struct(structure) => structure.alignment,
            _ => self.stored_size().next_power_of_two(),
        }
    }

    /// The type and byte offset of a field or an element.
    pub fn member(&self, index: usize) -> Option<(&Type, u64)> {
        match self {
            Self::Vector(length, element) | Self::Array(length, element) if index < *length as usize => {
                Some((element, element.size() * index as u64))
            }
            Self::Struct(structure) => Some((structure.fields.get(index)?, structure.offsets[index])),
            _ => None,
        }
    }

    pub fn members(&self) -> impl Iterator<Item = (&Type, u64)> {
        (0..).map_while(|index| self.member(index))
    }

    /// The element type of a vector; any other type is its own.
    pub fn element(&self) -> &Type {
        match self {
            Self::Vector(_, element) => element,
            _ => self,
        }
    }

    pub fn vector_length(&self) -> Option<usize> {
        match self {
            Self::Vector(length, _) => Some(*length as usize),
            _ => None,
        }
    }

    /// `element`, or a vector of it as long as this one.
    pub fn with_element(&self, element: Type) -> Type {
        match self {
            Self::Vector(length, _) => Self::Vector(*length, Rc::new(element)),
            _ => element,
        }
    }

    pub fn address_space(&self) -> Option<AddressSpace> {
        match self {
            Self::Pointer(space) => Some(*space),
            _ => None,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Integer(bits) => write!(f, "i{bits}"),
            Self::Float(Float::Half) => f.write_str("half"),
            Self::Float(Float::Brain) => f.write_str("bfloat"),
            Self::Float(Float::Single) => f.write_str("float"),
            Self::Float(Float::Double) => f.write_str("double"),
            Self::Pointer(AddressSpace::FLAT) => f.write_str("ptr"),
            Self::Pointer(space) => write!(f, "ptr addrspace({})", space.0),
            Self::Vector(length, element) => write!(f, "<{length} x {element}>"),
            Self::Array(length, element) => write!(f, "[{length} x {element}]"),
            Self::Struct(structure) => {
                let fields: Vec<_> = structure.fields.iter().map(Type::to_string).collect();
                write!(f, "{{ {} }}", fields.join(", "))
            }
        }
    }
}
