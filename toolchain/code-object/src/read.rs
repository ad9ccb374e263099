//! From the bytes of an ELF file to an [`Object`].

use std::collections::{HashMap, HashSet};

use object::read::elf::{FileHeader, Rela, SectionHeader, SectionTable, Sym};
use object::{LittleEndian as LE, SectionIndex, elf};

use crate::relocation::R_AMDGPU_RELATIVE64;
use crate::{
    Error, Home, MAX_OBJECT_BYTES, Metadata, Object, Place, Referent, Relocation, RelocationKind, Section, Symbol,
    TargetId, VERSIONS,
};

pub(crate) type Header = elf::FileHeader64<LE>;

/// The code-object version, less the ELF header's ABI version.
pub(crate) const ABI_VERSION_BIAS: u8 = 2;

/// The kinds of section that hold code or data, rather than tables about them.
const CONTENT_KINDS: [elf::SectionType; 5] =
    [elf::SHT_PROGBITS, elf::SHT_NOBITS, elf::SHT_NOTE, elf::SHT_INIT_ARRAY, elf::SHT_FINI_ARRAY];

impl Object {
    /// Reads a loadable or a relocatable code object.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let header = Header::parse(bytes).ok().filter(|header| header.e_machine(LE) == elf::EM_AMDGPU);
        let header = header.ok_or(Error::Unrecognized)?;
        let version = header.e_ident.abi_version.saturating_add(ABI_VERSION_BIAS);
        if !VERSIONS.contains(&version) {
            return Err(Error::Version(version));
        }
        let linked = header.e_type(LE) != elf::ET_REL;
        let mut reader =
            Reader { bytes, table: header.sections(LE, bytes)?, kept: HashMap::new(), referents: HashMap::new() };
        let sections = reader.sections(linked)?;
        let flags = header.e_flags(LE).0;
        let target = TargetId::from_elf_flags(flags).ok_or_else(|| unknown_processor(flags, &sections))?;
        let mut object = Self { target, version, linked, sections, symbols: Vec::new() };
        reader.symbols(&mut object)?;
        reader.relocations(&mut object)?;
        Ok(object)
    }
}

fn unknown_processor(flags: u32, sections: &[Section]) -> Error {
    let named = Metadata::in_sections(sections).ok().and_then(|all| all.first()?.target());
    Error::UnknownProcessor(match named {
        Some(name) => TargetId::without_triple(&name).to_owned(),
        None => format!("number {:#x}", flags as u8),
    })
}

struct Reader<'a> {
    bytes: &'a [u8],
    table: SectionTable<'a, Header>,
    /// From an index in the file to one in the object.
    kept: HashMap<SectionIndex, usize>,
    /// What each entry of each symbol table has become.
    referents: HashMap<(SectionIndex, usize), Referent>,
}

impl Reader<'_> {
    fn sections(&mut self, linked: bool) -> Result<Vec<Section>, Error> {
        let mut sections = Vec::new();
        let mut total = 0_u64;
        for (index, header) in self.table.enumerate().filter(|(_, header)| CONTENT_KINDS.contains(&header.sh_type(LE)))
        {
            let name = self.table.section_name(LE, header)?;
            let mut section = Section::new(&String::from_utf8_lossy(name), header.sh_type(LE), header.sh_flags(LE));
            section.alignment = header.sh_addralign(LE).max(1);
            section.entry_size = header.sh_entsize(LE);
            section.bytes = header.data(LE, self.bytes)?.to_vec();
            section.zero_fill = if section.is_zero_filled() { header.sh_size(LE) } else { 0 };
            section.address = match (section.is_loaded(), linked) {
                (false, _) => 0,
                (true, true) => header.sh_addr(LE),
                (true, false) => (index.0 as u64) << 32,
            };
            total = total.saturating_add(header.sh_size(LE)).saturating_add(name.len() as u64);
            if total.max(section.alignment) > MAX_OBJECT_BYTES {
                return Err(Error::TooLarge);
            }
            if !section.alignment.is_power_of_two() {
                return Err(Error::damaged(format!("the alignment of {} is not a power of two", section.name)));
            }
            self.kept.insert(index, sections.len());
            sections.push(section);
        }
        if sections.is_empty() { Err(Error::damaged("it has no sections")) } else { Ok(sections) }
    }

    /// A linked file lists its exported symbols in both tables, and a stripped one only in the second.
    fn symbols(&mut self, object: &mut Object) -> Result<(), Error> {
        let (mut exported, mut name_bytes) = (HashMap::new(), 0);
        for kind in [elf::SHT_SYMTAB, elf::SHT_DYNSYM] {
            let table = self.table.symbols(LE, self.bytes, kind)?;
            for (index, entry) in table.enumerate().skip(1) {
                let home = match table.symbol_section(LE, entry, index)? {
                    None if entry.is_undefined(LE) => Home::Undefined,
                    None if entry.is_absolute(LE) && entry.st_type() != elf::STT_FILE => {
                        Home::Absolute(entry.st_value(LE))
                    }
                    None => continue,
                    Some(section) => {
                        let Some(&section) = self.kept.get(&section) else { continue };
                        let start = if object.linked { object.sections[section].address } else { 0 };
                        Home::At(Place { section, offset: entry.st_value(LE).wrapping_sub(start) })
                    }
                };
                let name = table.symbol_name(LE, entry)?;
                // Symbols can share their names' bytes, and each gets a copy.
                name_bytes += name.len() as u64;
                if name_bytes > MAX_OBJECT_BYTES {
                    return Err(Error::TooLarge);
                }
                let mut add = || {
                    object.symbols.push(Symbol {
                        name: String::from_utf8_lossy(name).into_owned(),
                        home,
                        size: entry.st_size(LE),
                        kind: entry.st_type(),
                        binding: entry.st_bind(),
                        visibility: entry.st_visibility(),
                    });
                    Referent::Symbol(object.symbols.len() - 1)
                };
                let referent = match home {
                    Home::At(place) if entry.st_type() == elf::STT_SECTION => Referent::Section(place.section),
                    _ if entry.st_bind() == elf::STB_LOCAL => add(),
                    _ => *exported.entry(name).or_insert_with(add),
                };
                self.referents.insert((table.section(), index.0), referent);
            }
        }
        Ok(())
    }

    fn relocations(&self, object: &mut Object) -> Result<(), Error> {
        let mut seen = HashSet::new();
        for header in self.table.iter() {
            let Some((entries, symbol_table)) = header.rela(LE, self.bytes)? else { continue };
            let changed = self.kept.get(&header.info_link(LE)).copied();
            // What `--emit-relocs` leaves in a linked file has been carried out already.
            let for_loader = header.sh_flags(LE).0 & elf::SHF_ALLOC.0 != 0;
            if object.linked != for_loader || !seen.insert(changed) {
                continue;
            }
            for entry in entries.iter().filter(|entry| entry.r_type(LE, false).0 != 0) {
                let offset = entry.r_offset(LE);
                let place = match changed {
                    _ if object.linked => object.place_of(offset),
                    Some(section) => Some(Place { section, offset }),
                    None => break,
                };
                let place = place.ok_or_else(|| Error::damaged("a relocation lies outside every section"))?;
                let relocation = self.relocation(object, entry, symbol_table, place)?;
                object.sections[place.section].relocations.push(relocation);
            }
        }
        Ok(())
    }

    fn relocation(
        &self,
        object: &Object,
        entry: &elf::Rela64<LE>,
        symbol_table: SectionIndex,
        Place { offset, .. }: Place,
    ) -> Result<Relocation, Error> {
        let (number, addend) = (entry.r_type(LE, false), entry.r_addend(LE));
        let dangling = || Error::damaged("a relocation refers to nothing");
        if number == R_AMDGPU_RELATIVE64 {
            let target = object.place_of(addend as u64).ok_or_else(dangling)?;
            let referent = Referent::Section(target.section);
            return Ok(Relocation { offset, kind: RelocationKind::Abs64, referent, addend: target.offset as i64 });
        }
        let kind = RelocationKind::from_elf(number);
        let kind = kind.ok_or_else(|| Error::damaged(format!("a relocation has the unknown type {}", number.0)))?;
        let referent = *self.referents.get(&(symbol_table, entry.r_sym(LE, false) as usize)).ok_or_else(dangling)?;
        Ok(Relocation { offset, kind, referent, addend })
    }
}
