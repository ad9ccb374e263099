//! The sections that are being filled, and the directives that choose and align them.

use rustc_hash::FxHashMap;
use wavesmith_code_object::{MAX_SECTIONS, Place, Section, elf};

use super::operands::Operands;
use super::{Assembler, MAX_FILL_BYTES, Outcome};
use crate::expression::{SymbolId, Symbols};

const MAX_ALIGNMENT_POWER: u32 = 24;

/// The flags that `.section` takes: each one's letter, and its name after a `#`.
pub(crate) const SECTION_FLAGS: [(char, &str, elf::SectionFlags); 8] = [
    ('a', "alloc", elf::SHF_ALLOC),
    ('w', "write", elf::SHF_WRITE),
    ('x', "execinstr", elf::SHF_EXECINSTR),
    ('M', "merge", elf::SHF_MERGE),
    ('S', "strings", elf::SHF_STRINGS),
    ('G', "group", elf::SHF_GROUP),
    ('R', "retain", elf::SHF_GNU_RETAIN),
    ('e', "exclude", elf::SHF_EXCLUDE),
];

pub(crate) const SECTION_KINDS: [(&str, elf::SectionType); 5] = [
    ("progbits", elf::SHT_PROGBITS),
    ("nobits", elf::SHT_NOBITS),
    ("note", elf::SHT_NOTE),
    ("init_array", elf::SHT_INIT_ARRAY),
    ("fini_array", elf::SHT_FINI_ARRAY),
];

/// The flags and the kind that a section has by its name, or by the start of it.
const CONVENTIONS: [(&str, &str, elf::SectionType); 7] = [
    (".text", "ax", elf::SHT_PROGBITS),
    (".rodata", "a", elf::SHT_PROGBITS),
    (".data", "aw", elf::SHT_PROGBITS),
    (".bss", "aw", elf::SHT_NOBITS),
    (".note", "", elf::SHT_NOTE),
    (".init_array", "aw", elf::SHT_INIT_ARRAY),
    (".fini_array", "aw", elf::SHT_FINI_ARRAY),
];

fn flags_of(letters: &str) -> Option<elf::SectionFlags> {
    let flag = |letter| SECTION_FLAGS.iter().find(|(known, ..)| *known == letter).map(|(.., flag)| flag.0);
    letters.chars().try_fold(0, |flags, letter| Some(flags | flag(letter)?)).map(elf::SectionFlags)
}

pub(super) fn conventional_section(name: &str) -> Section {
    let applies =
        |stem: &str| name.strip_prefix(stem).is_some_and(|rest: &str| rest.is_empty() || rest.starts_with('.'));
    let (_, letters, kind) =
        CONVENTIONS.into_iter().find(|(stem, ..)| applies(stem)).unwrap_or(("", "", elf::SHT_PROGBITS));
    Section::new(name, kind, flags_of(letters).unwrap_or_default())
}

/// Sections of one name are still distinct if their groups, or the numbers after `unique`, differ.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Distinction {
    group: Option<SymbolId>,
    unique: Option<i64>,
}

#[derive(Clone, Copy, Default)]
struct Choice {
    current: usize,
    previous: Option<usize>,
}

#[derive(Default)]
pub(super) struct Sections {
    pub all: Vec<Section>,
    /// Each section that is in a group, with the group's symbol.
    pub groups: Vec<(usize, SymbolId)>,
    by_name: FxHashMap<(String, Distinction), usize>,
    choice: Choice,
    pushed: Vec<Choice>,
    filled: u64,
}

pub(super) enum AlignmentUnit {
    Bytes,
    PowerOfTwo,
}

impl Sections {
    pub fn new(symbols: &mut Symbols) -> Self {
        let mut sections = Self::default();
        sections.enter(conventional_section(".text"), Distinction::default(), symbols);
        sections
    }

    #[inline]
    pub fn here(&self) -> Place {
        Place { section: self.choice.current, offset: self.all[self.choice.current].size() }
    }

    pub fn current(&mut self) -> &mut Section {
        &mut self.all[self.choice.current]
    }

    #[inline]
    pub fn emit(&mut self, bytes: &[u8]) -> Result<(), String> {
        if self.current().is_zero_filled() {
            return self.repeat(bytes, 1);
        }
        self.current().bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub fn repeat(&mut self, pattern: &[u8], count: u64) -> Result<(), String> {
        let size = count.saturating_mul(pattern.len() as u64);
        if self.filled.saturating_add(size) > MAX_FILL_BYTES {
            return Err(format!("this fills more than the limit of {} MiB", MAX_FILL_BYTES >> 20));
        }
        self.filled += size;
        let section = self.current();
        match section.is_zero_filled() {
            false => section.bytes.extend(pattern.repeat(count as usize)),
            true if pattern.iter().all(|&byte| byte == 0) => section.zero_fill += size,
            true => return Err(format!("the section `{}` can hold only zeros", section.name)),
        }
        Ok(())
    }

    /// Pads the current section to a multiple of `alignment`: with zeros to a multiple of `pattern`, then with that.
    pub fn align(&mut self, alignment: u64, pattern: &[u8], most: u64) -> Result<(), String> {
        let section = self.current();
        section.alignment = section.alignment.max(alignment);
        let gap = section.size().next_multiple_of(alignment) - section.size();
        if gap > most {
            return Ok(());
        }
        self.repeat(&[0], gap % pattern.len() as u64)?;
        self.repeat(pattern, gap / pattern.len() as u64)
    }

    /// Calls `fill` with another section as the current one.
    pub fn within<T>(&mut self, section: Section, symbols: &mut Symbols, fill: impl FnOnce(&mut Self) -> T) -> T {
        let choice = self.choice;
        self.enter(section, Distinction::default(), symbols);
        let result = fill(self);
        self.choice = choice;
        result
    }

    /// Goes on with the section like `section`, which is added if it is new.
    fn enter(&mut self, mut section: Section, distinction: Distinction, symbols: &mut Symbols) {
        let index = *self.by_name.entry((section.name.clone(), distinction)).or_insert_with(|| {
            let index = self.all.len();
            // A section's name is a label at its start, unless something else has that name.
            let _ = symbols.define_label(&section.name, Place { section: index, offset: 0 });
            self.groups.extend(distinction.group.map(|group| (index, group)));
            section.alignment = if section.is_code() { 4 } else { 1 };
            self.all.push(section);
            index
        });
        self.choice = Choice { current: index, previous: Some(self.choice.current) };
    }
}

impl Assembler<'_, '_> {
    pub(super) fn plain_section(&mut self, name: &str) -> Outcome {
        self.sections.enter(conventional_section(name), Distinction::default(), &mut self.symbols);
        Ok(())
    }

    /// `.section NAME [, "FLAGS" [, @KIND [, ENTRY_SIZE] [, GROUP, comdat] [, unique, NUMBER]]]`
    pub(super) fn section(&mut self, operands: &mut Operands) -> Outcome {
        let name = if operands.rest().starts_with('"') {
            operands.name()?
        } else {
            operands.take_while(|byte| !b", \t".contains(&byte))
        };
        if name.is_empty() {
            return Err(operands.error_here("expected a section's name"));
        }
        let mut section = conventional_section(name);
        let mut distinction = Distinction::default();
        let has_flags = operands.eat(",");
        if has_flags {
            section.flags.0 |= section_flags(operands)?.0;
        }
        if operands.eat(",") {
            section.kind = section_kind(operands)?;
            if section.has(elf::SHF_MERGE) {
                operands.expect(",")?;
                section.entry_size = self.integer_in(operands, "the entry size", 1..=u32::MAX)?.into();
            }
            distinction = self.distinction(operands, section.has(elf::SHF_GROUP))?;
        }
        let flags = section.flags;
        self.sections.enter(section, distinction, &mut self.symbols);
        if self.sections.all.len() > MAX_SECTIONS {
            let message = format!("the file has more than the limit of {MAX_SECTIONS} sections");
            return Err(self.fatal(operands.error_in_statement(message)));
        }
        if has_flags && self.sections.current().flags != flags {
            return Err(operands.error_in_statement(format!("the section `{name}` had other flags before")));
        }
        Ok(())
    }

    fn distinction(&mut self, operands: &mut Operands, is_grouped: bool) -> Outcome<Distinction> {
        let mut distinction = Distinction::default();
        if is_grouped {
            operands.expect(",")?;
            distinction.group = Some(self.symbols.intern(operands.name()?));
            operands.expect(",")?;
            operands.expect("comdat")?;
        }
        if operands.eat(",") {
            operands.expect("unique")?;
            operands.expect(",")?;
            distinction.unique = Some(self.integer(operands)?);
        }
        Ok(distinction)
    }

    pub(super) fn push_section(&mut self, operands: &mut Operands) -> Outcome {
        self.sections.pushed.push(self.sections.choice);
        self.section(operands)
    }

    pub(super) fn pop_section(&mut self, operands: &Operands) -> Outcome {
        let popped = self.sections.pushed.pop();
        self.sections.choice =
            popped.ok_or_else(|| operands.error_in_statement("`.popsection` has no `.pushsection` before it"))?;
        Ok(())
    }

    pub(super) fn previous_section(&mut self, operands: &Operands) -> Outcome {
        let Choice { current, previous } = self.sections.choice;
        let previous = previous.ok_or_else(|| operands.error_in_statement("there is no previous section"))?;
        self.sections.choice = Choice { current: previous, previous: Some(current) };
        Ok(())
    }

    /// `ALIGNMENT [, [FILL] [, MOST_BYTES]]`. As in LLVM, code is padded with instructions if the fill is absent or 0.
    pub(super) fn align(&mut self, operands: &mut Operands, unit: AlignmentUnit, fill_size: usize) -> Outcome {
        let alignment = self.alignment(operands, unit)?;
        let has_fill = operands.eat(",") && !operands.rest().starts_with(',');
        let fill = if has_fill { self.pattern(operands, fill_size)? } else { vec![0; fill_size] };
        let most = if operands.eat(",") {
            self.integer_in(operands, "the most to skip", 1..=u32::MAX)?.into()
        } else {
            u64::MAX
        };
        let pattern = match self.code_padding() {
            Some(padding) if self.sections.current().is_code() && fill.iter().all(|&byte| byte == 0) => {
                padding.to_vec()
            }
            _ => fill,
        };
        self.sections.align(alignment, &pattern, most).map_err(|message| operands.error_in_statement(message))
    }

    pub(super) fn alignment(&mut self, operands: &mut Operands, unit: AlignmentUnit) -> Outcome<u64> {
        let start = operands.position();
        let alignment = match unit {
            AlignmentUnit::PowerOfTwo => 1 << self.integer_in(operands, "the power of two", 0..=MAX_ALIGNMENT_POWER)?,
            AlignmentUnit::Bytes => {
                self.integer_in(operands, "the alignment", 0..=1_u64 << MAX_ALIGNMENT_POWER)?.max(1)
            }
        };
        if alignment.is_power_of_two() {
            Ok(alignment)
        } else {
            Err(operands.error_from(start, "an alignment must be a power of two"))
        }
    }
}

fn section_flags(operands: &mut Operands) -> Outcome<elf::SectionFlags> {
    let start = operands.position();
    let letters = if operands.rest().starts_with('#') {
        let letter = |word: &str| SECTION_FLAGS.iter().find(|(_, name, _)| word.trim().strip_prefix('#') == Some(name));
        operands.take_rest().split(',').map(|word| letter(word).map_or('?', |&(letter, ..)| letter)).collect()
    } else {
        operands.quoted()?.to_owned()
    };
    flags_of(&letters).ok_or_else(|| {
        let known = String::from_iter(SECTION_FLAGS.map(|(letter, ..)| letter));
        operands
            .error_from(start, "unknown section flag")
            .with_hint(format!("the flags are the letters of \"{known}\""))
    })
}

fn section_kind(operands: &mut Operands) -> Outcome<elf::SectionType> {
    let start = operands.position();
    let _ = operands.eat("@") || operands.eat("%");
    let name = operands.name()?;
    let kind = SECTION_KINDS.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind);
    kind.ok_or_else(|| operands.error_from(start, format!("unknown kind of section `{name}`")))
}
