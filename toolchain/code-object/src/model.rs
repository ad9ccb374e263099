//! The contents of an ELF file, without the tables that only describe them.

use object::elf;

use crate::{Referent, Relocation, TargetId};

/// A code object, linked or not, as sections and symbols.
#[derive(Clone, Debug)]
pub struct Object {
    pub target: TargetId,
    /// One of [`VERSIONS`](crate::VERSIONS).
    pub version: u8,
    /// Whether it can be loaded as it is. If so, the relocations are those left for the loader.
    pub linked: bool,
    pub sections: Vec<Section>,
    pub symbols: Vec<Symbol>,
}

#[derive(Clone, Debug, Default)]
pub struct Section {
    pub name: String,
    pub kind: elf::SectionType,
    pub flags: elf::SectionFlags,
    pub alignment: u64,
    pub entry_size: u64,
    /// The symbol that names its COMDAT group. Of all groups with one name, a linker keeps one.
    pub group: Option<usize>,
    /// The distance from the load address. [`Object::read`] makes one up for a section that is not linked yet.
    pub address: u64,
    pub bytes: Vec<u8>,
    /// The size of a section such as `.bss`, which has no bytes in the file.
    pub zero_fill: u64,
    pub relocations: Vec<Relocation>,
}

/// A byte of a section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// An index into [`Object::sections`].
    pub section: usize,
    pub offset: u64,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub home: Home,
    pub size: u64,
    pub kind: elf::SymbolType,
    pub binding: elf::SymbolBind,
    pub visibility: elf::SymbolVisibility,
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// Another file defines it.
    Undefined,
    Absolute(u64),
    At(Place),
}

impl Section {
    pub fn new(name: &str, kind: elf::SectionType, flags: elf::SectionFlags) -> Self {
        Self { name: name.to_owned(), kind, flags, alignment: 1, ..Self::default() }
    }

    pub fn size(&self) -> u64 {
        self.bytes.len() as u64 + self.zero_fill
    }

    pub fn has(&self, flag: elf::SectionFlags) -> bool {
        self.flags.0 & flag.0 != 0
    }

    pub fn is_loaded(&self) -> bool {
        self.has(elf::SHF_ALLOC)
    }

    pub fn is_code(&self) -> bool {
        self.has(elf::SHF_EXECINSTR)
    }

    pub fn is_zero_filled(&self) -> bool {
        self.kind == elf::SHT_NOBITS
    }
}

impl Object {
    pub fn section_named(&self, name: &str) -> Option<usize> {
        self.sections.iter().position(|section| section.name == name)
    }

    /// The index of the section called `name`, which `make` supplies if there is none yet.
    pub(crate) fn section_or_insert(&mut self, name: &str, make: impl FnOnce(&str) -> Section) -> usize {
        self.section_named(name).unwrap_or_else(|| {
            self.sections.push(make(name));
            self.sections.len() - 1
        })
    }

    pub fn address_of(&self, place: Place) -> u64 {
        self.sections[place.section].address.wrapping_add(place.offset)
    }

    /// The loaded section that holds `address`, or failing that, the one that ends there.
    pub fn place_of(&self, address: u64) -> Option<Place> {
        let loaded = self.sections.iter().enumerate().filter(|(_, section)| section.is_loaded());
        let places = loaded.filter_map(|(index, section)| {
            let offset = address.checked_sub(section.address).filter(|&offset| offset <= section.size())?;
            Some((offset == section.size(), Place { section: index, offset }))
        });
        places.min().map(|(_, place)| place)
    }

    pub fn home_of(&self, referent: Referent) -> Home {
        match referent {
            Referent::Symbol(index) => self.symbols[index].home,
            Referent::Section(section) => Home::At(Place { section, offset: 0 }),
        }
    }

    pub fn name_of(&self, referent: Referent) -> &str {
        match referent {
            Referent::Symbol(index) => &self.symbols[index].name,
            Referent::Section(index) => &self.sections[index].name,
        }
    }
}
