//! Writes a file for a linker to read.

use std::collections::BTreeMap;

use object::write::elf::{Rel, SectionIndex, Writer};
use object::{Endianness, elf};

use super::{Slot, SymbolTable, check_section_count, file_header};
use crate::{Error, Home, Object, Place, Referent, Symbol};

impl Object {
    /// The bytes of a relocatable file, as `ld.lld` takes it.
    pub fn write_relocatable(&self) -> Result<Vec<u8>, Error> {
        check_section_count(self)?;
        let section_symbols: Vec<Symbol> = (0..self.sections.len()).map(section_symbol).collect();
        let table_names: Vec<String> = self.sections.iter().map(|section| format!(".rela{}", section.name)).collect();
        let relocated = || self.sections.iter().enumerate().filter(|(_, section)| !section.relocations.is_empty());
        let mut bytes = Vec::new();
        let mut writer = Writer::new(Endianness::Little, true, &mut bytes);

        writer.reserve_file_header();
        writer.reserve_null_section_index();
        let mut slots = vec![Slot::default(); self.sections.len()];
        let mut tables = slots.clone();
        let groups = self.groups();
        let group_size = |members: &[usize]| {
            members.iter().map(|&index| 1 + usize::from(!self.sections[index].relocations.is_empty())).sum()
        };
        let group_name = (!groups.is_empty()).then(|| writer.add_section_name(b".group"));
        let mut group_offsets = Vec::new();
        for members in groups.values() {
            writer.reserve_section_index();
            group_offsets.push(writer.reserve_comdat(group_size(members)));
        }
        for (slot, section) in slots.iter_mut().zip(&self.sections) {
            *slot = Slot::reserve(&mut writer, section);
        }
        for (index, section) in relocated() {
            tables[index] = Slot {
                index: writer.reserve_section_index(),
                name: Some(writer.add_section_name(table_names[index].as_bytes())),
                offset: writer.reserve_relocations(section.relocations.len(), true),
                address: 0,
            };
        }
        let symbols = SymbolTable::reserve(&mut writer, section_symbols.iter().chain(&self.symbols).collect())?;
        let number_of = |referent| match referent {
            Referent::Section(index) => symbols.numbers[index],
            Referent::Symbol(index) => symbols.numbers[section_symbols.len() + index],
        };

        writer.write_file_header(&file_header(self, elf::ET_REL))?;
        for members in groups.values() {
            writer.write_comdat_header();
            let indices = members.iter().flat_map(|&index| [slots[index].index, tables[index].index]);
            indices.filter(|&index| index != SectionIndex(0)).for_each(|index| writer.write_comdat_entry(index));
        }
        for (slot, section) in slots.iter().zip(&self.sections) {
            writer.pad_until(slot.offset);
            writer.write(&section.bytes);
        }
        for (_, section) in relocated() {
            writer.write_align_relocation();
            for relocation in &section.relocations {
                let (r_sym, r_type) = (number_of(relocation.referent), relocation.kind.to_elf());
                writer.write_relocation(
                    true,
                    &Rel { r_offset: relocation.offset, r_sym, r_type, r_addend: relocation.addend },
                );
            }
        }
        symbols.write(&mut writer, &slots);

        writer.write_null_section_header();
        let symtab = writer.symtab_index();
        for ((&symbol, members), &offset) in groups.iter().zip(&group_offsets) {
            let signature = object::write::elf::SymbolIndex(number_of(Referent::Symbol(symbol)));
            let name = group_name.expect("there is a group");
            writer.write_comdat_section_header(name, symtab, signature, offset, group_size(members));
        }
        for (slot, section) in slots.iter().zip(&self.sections) {
            let grouped = if section.group.is_some() { elf::SHF_GROUP.0 } else { 0 };
            slot.write_header(&mut writer, section, elf::SectionFlags(section.flags.0 & !elf::SHF_GROUP.0 | grouped));
        }
        for (index, section) in relocated() {
            let Slot { name, offset, .. } = tables[index];
            let name = name.expect("it was reserved above");
            writer.write_relocation_section_header(
                name,
                slots[index].index,
                symtab,
                offset,
                section.relocations.len(),
                true,
            );
        }
        symbols.write_headers(&mut writer);
        Ok(bytes)
    }

    /// The sections of each COMDAT group, by the symbol that names it.
    fn groups(&self) -> BTreeMap<usize, Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (index, section) in self.sections.iter().enumerate() {
            if let Some(symbol) = section.group {
                groups.entry(symbol).or_default().push(index);
            }
        }
        groups
    }
}

fn section_symbol(section: usize) -> Symbol {
    Symbol {
        name: String::new(),
        home: Home::At(Place { section, offset: 0 }),
        size: 0,
        kind: elf::STT_SECTION,
        binding: elf::STB_LOCAL,
        visibility: elf::STV_DEFAULT,
    }
}
