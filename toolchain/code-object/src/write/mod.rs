//! From an [`Object`] to the bytes of an ELF file. This file holds what both kinds of file share.

mod loadable;
mod relocatable;

use object::elf;
use object::write::StringId;
use object::write::elf::{FileHeader, SectionHeader, SectionIndex, Sym, Writer};

pub use self::loadable::Linked;
use crate::read::ABI_VERSION_BIAS;
use crate::{Error, Home, MAX_OBJECT_BYTES, Object, Section, Symbol};

/// With a relocation section and a group each, this many still fit ELF's 16-bit section numbers.
pub const MAX_SECTIONS: usize = 20_000;

/// Where a section goes in the file.
#[derive(Clone, Copy, Default)]
struct Slot {
    index: SectionIndex,
    name: Option<StringId>,
    offset: u64,
    address: u64,
}

impl Slot {
    fn reserve<'a>(writer: &mut Writer<'a>, section: &'a Section) -> Self {
        Self {
            index: writer.reserve_section_index(),
            name: Some(writer.add_section_name(section.name.as_bytes())),
            offset: writer
                .reserve(section.bytes.len() as u64, if section.is_zero_filled() { 1 } else { section.alignment }),
            address: 0,
        }
    }

    fn write_header(&self, writer: &mut Writer, section: &Section, flags: elf::SectionFlags) {
        writer.write_section_header(&SectionHeader {
            sh_name: writer.section_name_offset(self.name),
            sh_type: section.kind,
            sh_flags: flags,
            sh_addr: self.address,
            sh_offset: self.offset,
            sh_size: section.size(),
            sh_link: 0,
            sh_info: 0,
            sh_addralign: section.alignment,
            sh_entsize: section.entry_size,
        });
    }
}

fn file_header(object: &Object, e_type: elf::FileType) -> FileHeader {
    const ELFOSABI_AMDGPU_HSA: elf::OsAbi = elf::OsAbi(64);
    FileHeader {
        os_abi: ELFOSABI_AMDGPU_HSA,
        abi_version: object.version - ABI_VERSION_BIAS,
        e_type,
        e_machine: elf::EM_AMDGPU,
        e_entry: 0,
        e_flags: elf::FileFlags(object.target.elf_flags()),
    }
}

fn symbol_entry(symbol: &Symbol, st_name: u32, slots: &[Slot]) -> Sym {
    let (section, st_shndx, st_value) = match symbol.home {
        Home::Undefined => (None, elf::SHN_UNDEF, 0),
        Home::Absolute(value) => (None, elf::SHN_ABS, value),
        Home::At(place) => {
            let slot = slots[place.section];
            (Some(slot.index.0), elf::SHN_UNDEF, slot.address.wrapping_add(place.offset))
        }
    };
    Sym {
        section,
        st_name,
        st_info: elf::SymbolInfo::new(symbol.binding, symbol.kind),
        st_other: elf::SymbolOther::default().with_visibility(symbol.visibility),
        st_shndx,
        st_value,
        st_size: symbol.size,
    }
}

/// The `.symtab`, and the tables of names, with which both kinds of file end.
struct SymbolTable<'a> {
    /// Local symbols come first, as ELF demands.
    entries: Vec<(&'a Symbol, Option<StringId>)>,
    /// The number in the file of each symbol that was given.
    numbers: Vec<u32>,
}

impl<'a> SymbolTable<'a> {
    fn reserve(writer: &mut Writer<'a>, symbols: Vec<&'a Symbol>) -> Result<Self, Error> {
        let mut order: Vec<usize> = (0..symbols.len()).collect();
        order.sort_by_key(|&index| symbols[index].binding != elf::STB_LOCAL);
        let mut table = Self { entries: Vec::new(), numbers: vec![0; symbols.len()] };
        writer.reserve_null_symbol_index();
        for index in order {
            let symbol = symbols[index];
            table.numbers[index] = writer.reserve_symbol_index(None).0;
            table.entries.push((symbol, (!symbol.name.is_empty()).then(|| writer.add_string(symbol.name.as_bytes()))));
        }
        writer.reserve_symtab_section_index();
        writer.reserve_shstrtab_section_index();
        writer.reserve_strtab_section_index();
        writer.reserve_symtab();
        writer.reserve_shstrtab()?;
        writer.reserve_strtab()?;
        writer.reserve_section_headers();
        if writer.reserved_len() > MAX_OBJECT_BYTES { Err(Error::TooLarge) } else { Ok(table) }
    }

    fn write(&self, writer: &mut Writer, slots: &[Slot]) {
        writer.write_null_symbol();
        for &(symbol, name) in &self.entries {
            writer.write_symbol(&symbol_entry(symbol, writer.string_offset(name), slots));
        }
        writer.write_shstrtab();
        writer.write_strtab();
    }

    fn write_headers(&self, writer: &mut Writer) {
        let locals = self.entries.partition_point(|(symbol, _)| symbol.binding == elf::STB_LOCAL);
        writer.write_symtab_section_header(1 + locals as u32);
        writer.write_shstrtab_section_header();
        writer.write_strtab_section_header();
    }
}

fn check_section_count(object: &Object) -> Result<(), Error> {
    if object.sections.len() > MAX_SECTIONS { Err(Error::TooManySections(MAX_SECTIONS)) } else { Ok(()) }
}
