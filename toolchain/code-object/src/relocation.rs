//! AMDGPU's relocations, and how each is carried out.

use object::elf;

use crate::{Error, Home, Object, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    /// Bytes from the start of the section that it changes.
    pub offset: u64,
    pub kind: RelocationKind,
    pub referent: Referent,
    pub addend: i64,
}

/// Whose address a relocation asks for, as an index into the [`Object`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Referent {
    Symbol(usize),
    Section(usize),
}

/// `Abs` is an address, `Rel` its distance from the changed bytes, and `Got` the distance to a slot that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelocationKind {
    Abs32Lo = 1,
    Abs32Hi = 2,
    Abs64 = 3,
    Rel32 = 4,
    Rel64 = 5,
    Abs32 = 6,
    GotPcRel = 7,
    GotPcRel32Lo = 8,
    GotPcRel32Hi = 9,
    Rel32Lo = 10,
    Rel32Hi = 11,
    /// A branch: dwords from the end of the instruction.
    Rel16 = 14,
}

/// The load address plus the addend. In an [`Object`] it is an `Abs64` that refers to a section.
pub(crate) const R_AMDGPU_RELATIVE64: elf::RelocationType = elf::RelocationType(13);

impl RelocationKind {
    pub(crate) fn from_elf(number: elf::RelocationType) -> Option<Self> {
        use RelocationKind::*;
        let all = [
            Abs32Lo,
            Abs32Hi,
            Abs64,
            Rel32,
            Rel64,
            Abs32,
            GotPcRel,
            GotPcRel32Lo,
            GotPcRel32Hi,
            Rel32Lo,
            Rel32Hi,
            Rel16,
        ];
        all.into_iter().find(|kind| kind.to_elf() == number)
    }

    pub(crate) fn to_elf(self) -> elf::RelocationType {
        elf::RelocationType(self as u32)
    }

    /// How many bytes it changes.
    pub fn size(self) -> usize {
        match self {
            Self::Rel16 => 2,
            Self::Abs64 | Self::Rel64 => 8,
            _ => 4,
        }
    }

    pub fn is_absolute(self) -> bool {
        matches!(self, Self::Abs32Lo | Self::Abs32Hi | Self::Abs32 | Self::Abs64)
    }

    /// For a `Got` kind, the kind that reaches the slot.
    pub fn through_slot(self) -> Option<Self> {
        match self {
            Self::GotPcRel => Some(Self::Rel32),
            Self::GotPcRel32Lo => Some(Self::Rel32Lo),
            Self::GotPcRel32Hi => Some(Self::Rel32Hi),
            _ => None,
        }
    }

    /// Writes into the start of `bytes`, which lie at the address `site`, a reference to the address `target`.
    pub fn apply(self, bytes: &mut [u8], site: u64, target: u64) -> Result<(), String> {
        let value = if self.is_absolute() { target } else { target.wrapping_sub(site) } as i64;
        let value = match self {
            Self::Abs32Hi | Self::Rel32Hi | Self::GotPcRel32Hi => value >> 32,
            Self::Rel16 if value % 4 != 0 => return Err("the branch target is not aligned to 4 bytes".into()),
            Self::Rel16 if i16::try_from(value / 4 - 1).is_err() => {
                return Err(format!("the branch target is {value} bytes away, but a branch reaches only 128 KiB"));
            }
            Self::Rel16 => value / 4 - 1,
            _ => value,
        };
        let field = bytes.get_mut(..self.size()).ok_or("a relocation lies outside its section")?;
        field.copy_from_slice(&value.to_le_bytes()[..self.size()]);
        Ok(())
    }
}

impl Object {
    /// Carries out a relocation of `section` on a copy of its `bytes`, for an object that is loaded at `base`.
    pub(crate) fn relocate(
        &self,
        section: usize,
        relocation: &Relocation,
        bytes: &mut [u8],
        base: u64,
    ) -> Result<(), Error> {
        let place = Place { section, offset: relocation.offset };
        let fail = |message| Error::Link { place, message };
        let is_weak =
            |referent| matches!(referent, Referent::Symbol(index) if self.symbols[index].binding == elf::STB_WEAK);
        let target = match self.home_of(relocation.referent) {
            Home::At(place) => base.wrapping_add(self.address_of(place)),
            Home::Absolute(value) => value,
            Home::Undefined if is_weak(relocation.referent) => 0,
            Home::Undefined => return Err(fail(format!("`{}` is not defined", self.name_of(relocation.referent)))),
        };
        let field = bytes.get_mut(relocation.offset as usize..).unwrap_or_default();
        let site = base.wrapping_add(self.address_of(place));
        relocation.kind.apply(field, site, target.wrapping_add_signed(relocation.addend)).map_err(fail)
    }
}
