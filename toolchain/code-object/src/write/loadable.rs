//! Links one object on its own into a shared object that the HSA runtime loads, as `ld.lld -shared` would.

use std::collections::HashMap;
use std::ops::Range;

use object::write::StringId;
use object::write::elf::{ProgramHeader, Rel, SectionHeader, SectionIndex, Writer};
use object::{Endianness, elf};

use super::{Slot, SymbolTable, check_section_count, file_header, symbol_entry};
use crate::relocation::R_AMDGPU_RELATIVE64;
use crate::{Error, Home, MAX_OBJECT_BYTES, Object, Place, Referent, Relocation, RelocationKind, Section, Symbol};

const PAGE_BYTES: u64 = 0x1000;
const SYMBOL_BYTES: u64 = size_of::<elf::Sym64<Endianness>>() as u64;
const RELOCATION_BYTES: u64 = size_of::<elf::Rela64<Endianness>>() as u64;
const DYNAMIC_ENTRY_BYTES: u64 = size_of::<elf::Dyn64<Endianness>>() as u64;
const DYNAMIC_ENTRIES: usize = 9;

/// A loadable file.
pub struct Linked {
    pub bytes: Vec<u8>,
    /// Where each section of the [`Object`] went, as a distance from the load address.
    pub section_addresses: Vec<u64>,
}

/// The kinds of section, in the order of the file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    ReadOnly,
    Code,
    Data,
    Zeros,
    NotLoaded,
}

impl Class {
    fn of(section: &Section) -> Self {
        match section {
            _ if !section.is_loaded() => Self::NotLoaded,
            _ if section.is_zero_filled() => Self::Zeros,
            _ if section.is_code() => Self::Code,
            _ if section.has(elf::SHF_WRITE) => Self::Data,
            _ => Self::ReadOnly,
        }
    }
}

impl Object {
    pub fn link(mut self) -> Result<Linked, Error> {
        check_section_count(&self)?;
        self.add_global_offset_table();
        // The layout only borrows names and sizes, but the writer keeps them until the end.
        let named = self.clone();
        let mut bytes = Vec::new();
        let mut writer = Writer::new(Endianness::Little, true, &mut bytes);
        let layout = Layout::reserve(&mut writer, &named)?;
        for (section, slot) in self.sections.iter_mut().zip(&layout.slots) {
            section.address = slot.address;
        }
        let for_loader = self.carry_out_relocations(&layout)?;
        layout.write(&mut writer, &self, &for_loader)?;
        layout.write_section_headers(&mut writer, &self);
        Ok(Linked { bytes, section_addresses: self.sections.iter().map(|section| section.address).collect() })
    }

    /// Gives a slot to each symbol that code reaches through one, and points the code at the slot.
    fn add_global_offset_table(&mut self) {
        let mut table = Section::new(".got", elf::SHT_PROGBITS, elf::SectionFlags(elf::SHF_ALLOC.0 | elf::SHF_WRITE.0));
        table.alignment = 8;
        let table_index = self.sections.len();
        let mut slots = HashMap::new();
        for relocation in self.sections.iter_mut().flat_map(|section| &mut section.relocations) {
            let Some(kind) = relocation.kind.through_slot() else { continue };
            let slot = *slots.entry(relocation.referent).or_insert_with(|| {
                let offset = table.size();
                table.bytes.extend([0; 8]);
                table.relocations.push(Relocation { offset, kind: RelocationKind::Abs64, addend: 0, ..*relocation });
                offset
            });
            let addend = relocation.addend.wrapping_add_unsigned(slot);
            *relocation = Relocation { kind, referent: Referent::Section(table_index), addend, ..*relocation };
        }
        if !slots.is_empty() {
            self.sections.push(table);
        }
    }

    fn depends_on_load_address(&self, section: &Section, relocation: &Relocation) -> bool {
        let is_number = matches!(self.home_of(relocation.referent), Home::Absolute(_));
        section.is_loaded() && relocation.kind.is_absolute() && !is_number
    }

    /// Returns the relocations that only the loader can carry out.
    fn carry_out_relocations(&mut self, layout: &Layout) -> Result<Vec<Rel>, Error> {
        let mut for_loader = Vec::new();
        for index in 0..self.sections.len() {
            let mut bytes = std::mem::take(&mut self.sections[index].bytes);
            let section = &self.sections[index];
            for relocation in &section.relocations {
                if self.depends_on_load_address(section, relocation) {
                    for_loader.push(self.for_loader(index, relocation, layout)?);
                } else {
                    self.relocate(index, relocation, &mut bytes, 0)?;
                }
            }
            self.sections[index].bytes = bytes;
        }
        Ok(for_loader)
    }

    fn for_loader(&self, section: usize, relocation: &Relocation, layout: &Layout) -> Result<Rel, Error> {
        let place = Place { section, offset: relocation.offset };
        let (r_offset, r_type, r_addend) = (self.address_of(place), relocation.kind.to_elf(), relocation.addend);
        let name = self.name_of(relocation.referent);
        let undefined = || format!("`{name}` is not defined");
        let message = match (self.home_of(relocation.referent), relocation.referent, relocation.kind) {
            (Home::At(target), _, RelocationKind::Abs64) => {
                let r_addend = r_addend.wrapping_add_unsigned(self.address_of(target));
                return Ok(Rel { r_offset, r_sym: 0, r_type: R_AMDGPU_RELATIVE64, r_addend });
            }
            (Home::At(_), ..) => format!("the address of `{name}` is chosen at load time, and needs 64 bits"),
            (_, Referent::Symbol(symbol), RelocationKind::Abs64) => {
                match layout.exported.binary_search_by_key(&symbol, |&(symbol, _)| symbol) {
                    Ok(position) => return Ok(Rel { r_offset, r_sym: position as u32 + 1, r_type, r_addend }),
                    Err(_) => undefined(),
                }
            }
            _ => undefined(),
        };
        Err(Error::Link { place, message })
    }
}

fn is_exported(symbol: &Symbol) -> bool {
    symbol.binding != elf::STB_LOCAL && matches!(symbol.visibility, elf::STV_DEFAULT | elf::STV_PROTECTED)
}

/// Where everything goes. The loader's tables come first, at addresses equal to their offsets.
struct Layout<'a> {
    /// The indices of the sections, in the order of the file.
    order: Vec<usize>,
    slots: Vec<Slot>,
    segments: Vec<ProgramHeader>,
    exported: Vec<(usize, StringId)>,
    dynsym: u64,
    hash: u64,
    dynstr: u64,
    relocations: Slot,
    relocation_count: usize,
    dynamic: Slot,
    symbols: SymbolTable<'a>,
}

impl<'a> Layout<'a> {
    fn reserve(writer: &mut Writer<'a>, object: &'a Object) -> Result<Self, Error> {
        let sections = &object.sections;
        let mut order: Vec<usize> = (0..sections.len()).collect();
        order.sort_by_key(|&index| Class::of(&sections[index]));
        let notes = || {
            (0..sections.len()).filter(|&index| sections[index].kind == elf::SHT_NOTE && sections[index].is_loaded())
        };
        // The table of segments, three loaded segments, the dynamic table, and the notes.
        let segment_count = 5 + notes().count() as u32;

        writer.reserve_file_header();
        let headers_start = writer.reserved_len();
        writer.reserve_program_headers(segment_count);
        let mut segments = vec![segment(elf::PT_PHDR, elf::PF_R, headers_start..writer.reserved_len(), 0, 8)];

        writer.reserve_null_section_index();
        writer.reserve_null_dynamic_symbol_index();
        let mut exported = Vec::new();
        for (index, symbol) in object.symbols.iter().enumerate().filter(|(_, symbol)| is_exported(symbol)) {
            writer.reserve_dynamic_symbol_index();
            exported.push((index, writer.add_dynamic_string(symbol.name.as_bytes())));
        }
        writer.reserve_dynsym_section_index();
        writer.reserve_hash_section_index();
        writer.reserve_dynstr_section_index();
        let dynsym = writer.reserve_dynsym();
        let hash = writer.reserve_hash(exported.len() as u32 + 1, exported.len() as u32 + 1);
        let dynstr = writer.reserve_dynstr()?;
        let for_loader = |section: &Section| {
            section.relocations.iter().filter(|one| object.depends_on_load_address(section, one)).count()
        };
        let relocation_count = sections.iter().map(for_loader).sum();
        let relocations = Slot {
            index: writer.reserve_section_index(),
            name: Some(writer.add_section_name(b".rela.dyn")),
            offset: writer.reserve_relocations(relocation_count, true),
            address: 0,
        };

        // Each segment lies a page further from its file offset than the last, so that no two share a page.
        let page = sections.iter().map(|section| section.alignment).fold(PAGE_BYTES, u64::max);
        let mut slots = vec![Slot::default(); sections.len()];
        let mut place = |writer: &mut Writer<'a>, class: Class, bias: u64| {
            let mut end = writer.reserved_len() + bias;
            for &index in order.iter().filter(|&&index| Class::of(&sections[index]) == class) {
                let mut slot = Slot::reserve(writer, &sections[index]);
                slot.address =
                    if class == Class::NotLoaded { 0 } else { end.next_multiple_of(sections[index].alignment) };
                end = slot.address + sections[index].size();
                slots[index] = slot;
            }
            end
        };
        place(writer, Class::ReadOnly, 0);
        let code_start = writer.reserved_len();
        place(writer, Class::Code, page);
        let data_start = writer.reserved_len();
        let mut dynamic = Slot { index: writer.reserve_dynamic_section_index(), ..Slot::default() };
        dynamic.offset = writer.reserve_dynamic(DYNAMIC_ENTRIES);
        dynamic.address = dynamic.offset + 2 * page;
        place(writer, Class::Data, 2 * page);
        let data_end = writer.reserved_len();
        let memory_end = place(writer, Class::Zeros, 2 * page);
        place(writer, Class::NotLoaded, 0);
        if memory_end > MAX_OBJECT_BYTES {
            return Err(Error::TooLarge);
        }

        let [executable, writable] = [elf::PF_X, elf::PF_W].map(|flag| elf::ProgramFlags(elf::PF_R.0 | flag.0));
        let data = segment(elf::PT_LOAD, writable, data_start..data_end, 2 * page, page);
        let dynamic_end = dynamic.offset + DYNAMIC_ENTRIES as u64 * DYNAMIC_ENTRY_BYTES;
        segments.extend([
            segment(elf::PT_LOAD, elf::PF_R, 0..code_start, 0, page),
            segment(elf::PT_LOAD, executable, code_start..data_start, page, page),
            ProgramHeader { p_memsz: memory_end - data.p_vaddr, ..data },
            segment(elf::PT_DYNAMIC, writable, dynamic.offset..dynamic_end, 2 * page, 8),
        ]);
        segments.extend(notes().map(|index| {
            let Slot { offset, address, .. } = slots[index];
            segment(elf::PT_NOTE, elf::PF_R, offset..offset + sections[index].size(), address - offset, 4)
        }));
        let symbols = SymbolTable::reserve(writer, object.symbols.iter().collect())?;
        Ok(Self {
            order,
            slots,
            segments,
            exported,
            dynsym,
            hash,
            dynstr,
            relocations,
            relocation_count,
            dynamic,
            symbols,
        })
    }

    /// The sections before the dynamic table, and those after it.
    fn around_dynamic_table(&self) -> [&[usize]; 2] {
        let before = self.order.partition_point(|&index| self.slots[index].index.0 < self.dynamic.index.0);
        self.order.split_at(before).into()
    }

    fn write(&self, writer: &mut Writer, object: &Object, for_loader: &[Rel]) -> Result<(), Error> {
        writer.write_file_header(&file_header(object, elf::ET_DYN))?;
        writer.write_align_program_headers();
        self.segments.iter().for_each(|segment| writer.write_program_header(segment));

        writer.write_null_dynamic_symbol();
        for &(index, name) in &self.exported {
            let name = writer.dynamic_string_offset(Some(name));
            writer.write_dynamic_symbol(&symbol_entry(&object.symbols[index], name, &self.slots));
        }
        let count = self.exported.len() as u32 + 1;
        writer.write_hash(count, count, |number| {
            let (index, _) = self.exported[number.checked_sub(1)? as usize];
            Some(elf::hash(object.symbols[index].name.as_bytes()))
        });
        writer.write_dynstr();
        writer.write_align_relocation();
        for_loader.iter().for_each(|relocation| writer.write_relocation(true, relocation));

        let write_sections = |writer: &mut Writer, indices: &[usize]| {
            for &index in indices {
                writer.pad_until(self.slots[index].offset);
                writer.write(&object.sections[index].bytes);
            }
        };
        let [before, after] = self.around_dynamic_table();
        write_sections(writer, before);
        self.write_dynamic_table(writer)?;
        write_sections(writer, after);
        self.symbols.write(writer, &self.slots);
        Ok(())
    }

    fn write_dynamic_table(&self, writer: &mut Writer) -> Result<(), Error> {
        let entries: [_; DYNAMIC_ENTRIES] = [
            (elf::DT_RELA, self.relocations.offset),
            (elf::DT_RELASZ, self.relocation_count as u64 * RELOCATION_BYTES),
            (elf::DT_RELAENT, RELOCATION_BYTES),
            (elf::DT_SYMTAB, self.dynsym),
            (elf::DT_SYMENT, SYMBOL_BYTES),
            (elf::DT_STRTAB, self.dynstr),
            (elf::DT_STRSZ, writer.dynstr_len().into()),
            (elf::DT_HASH, self.hash),
            (elf::DT_NULL, 0),
        ];
        writer.write_align_dynamic();
        Ok(entries.into_iter().try_for_each(|(tag, value)| writer.write_dynamic(tag, value))?)
    }

    fn write_section_headers(&self, writer: &mut Writer, object: &Object) {
        writer.write_null_section_header();
        writer.write_dynsym_section_header(self.dynsym, 1);
        writer.write_hash_section_header(self.hash);
        writer.write_dynstr_section_header(self.dynstr);
        let SectionIndex(dynsym) = writer.dynsym_index();
        writer.write_section_header(&SectionHeader {
            sh_name: writer.section_name_offset(self.relocations.name),
            sh_type: elf::SHT_RELA,
            sh_flags: elf::SHF_ALLOC,
            sh_addr: self.relocations.offset,
            sh_offset: self.relocations.offset,
            sh_size: self.relocation_count as u64 * RELOCATION_BYTES,
            sh_link: dynsym,
            sh_info: 0,
            sh_addralign: 8,
            sh_entsize: RELOCATION_BYTES,
        });
        let write_headers = |writer: &mut Writer, indices: &[usize]| {
            for &index in indices {
                let section = &object.sections[index];
                self.slots[index].write_header(writer, section, elf::SectionFlags(section.flags.0 & !elf::SHF_GROUP.0));
            }
        };
        let [before, after] = self.around_dynamic_table();
        write_headers(writer, before);
        writer.write_dynamic_section_header(self.dynamic.address);
        write_headers(writer, after);
        self.symbols.write_headers(writer);
    }
}

/// A segment that takes the bytes `file`, and lies `bias` bytes further on in memory.
fn segment(
    p_type: elf::ProgramType,
    p_flags: elf::ProgramFlags,
    file: Range<u64>,
    bias: u64,
    p_align: u64,
) -> ProgramHeader {
    let (address, size) = (file.start + bias, file.end - file.start);
    ProgramHeader {
        p_type,
        p_flags,
        p_offset: file.start,
        p_vaddr: address,
        p_paddr: address,
        p_filesz: size,
        p_memsz: size,
        p_align,
    }
}
