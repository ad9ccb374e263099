//! DWARF line tables, which say what source line each instruction comes from.

use std::collections::{BTreeMap, HashMap};

use gimli::write::{self, Address, EndianVec, LineProgram, LineString, RelocateWriter, RelocationTarget};
use gimli::{DebugLineOffset, EndianSlice, LittleEndian, SectionId};
use object::elf;

use crate::{Error, Object, Place, Referent, Relocation, RelocationKind, Section};

const SECTION: &str = ".debug_line";
const ADDRESS_BYTES: u8 = 8;

type Slice<'a> = EndianSlice<'a, LittleEndian>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineTable {
    /// Whether the files are numbered from 0, as in DWARF 5, rather than from 1. Other debug sections rely on it.
    pub numbered_from_zero: bool,
    pub files: Vec<SourceFile>,
    /// In the order of their places. A row holds until the next one.
    pub rows: Vec<LineRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SourceFile {
    /// Empty for the folder in which the compiler ran.
    pub directory: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineRow {
    pub place: Place,
    /// An index into [`LineTable::files`].
    pub file: usize,
    /// 0 for code that belongs to no line.
    pub line: u32,
    /// 0 if unknown.
    pub column: u32,
    pub flags: LineFlags,
}

/// What a debugger wants to know of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineFlags {
    pub is_statement: bool,
    pub basic_block: bool,
    pub prologue_end: bool,
    pub epilogue_begin: bool,
    pub discriminator: u32,
}

impl LineTable {
    pub fn row_at(&self, place: Place) -> Option<&LineRow> {
        let row = self.rows[..self.rows.partition_point(|row| row.place <= place)].last()?;
        (row.place.section == place.section).then_some(row)
    }
}

impl Object {
    /// The line tables of all its compilation units, as one.
    pub fn line_table(&self) -> Result<LineTable, Error> {
        let mut reader = TableReader { object: self, table: LineTable::default(), numbers: HashMap::new() };
        let Some(index) = self.section_named(SECTION) else { return Ok(reader.table) };
        let section = &self.sections[index];
        if section.has(elf::SHF_COMPRESSED) {
            return Err(Error::damaged(
                "the line table is compressed; `llvm-objcopy --decompress-debug-sections` undoes that",
            ));
        }
        let mut bytes = section.bytes.clone();
        section.relocations.iter().try_for_each(|relocation| self.relocate(index, relocation, &mut bytes, 0))?;
        let dwarf = gimli::Dwarf::load(|id| {
            let other = self.section_named(id.name()).map_or(&[][..], |index| &self.sections[index].bytes);
            Ok::<_, Error>(Slice::new(if id == SectionId::DebugLine { &bytes } else { other }, LittleEndian))
        })?;
        let mut offset = 0;
        while offset < bytes.len() {
            let program = dwarf.debug_line.program(DebugLineOffset(offset), ADDRESS_BYTES, None, None)?;
            offset += program.header().unit_length() + usize::from(program.header().format().initial_length_size());
            reader.read_program(&dwarf, program)?;
        }
        // The end of one sequence must not hide the start of the next.
        reader.table.rows.sort_by_key(|row| (row.place, row.line != 0));
        Ok(reader.table)
    }

    /// Appends to `.debug_line`, so that a label at the start of that section names the table.
    pub fn add_line_table(&mut self, table: &LineTable) -> Result<(), Error> {
        let version = if table.numbered_from_zero { 5 } else { 4 };
        let encoding = gimli::Encoding { format: gimli::Format::Dwarf32, version, address_size: ADDRESS_BYTES };
        let text = |text: &str| LineString::String(text.replace('\0', " ").into_bytes());
        let root = table.files.first().cloned().unwrap_or_default();
        let working_directory = text(if table.numbered_from_zero { &root.directory } else { "" });
        let mut program =
            LineProgram::new(encoding, Default::default(), working_directory, None, text(&root.name), None);
        let mut repeats = HashMap::<&SourceFile, usize>::new();
        let mut ids = Vec::new();
        for file in &table.files {
            // The library merges equal entries, which would change the numbers that other debug sections cite.
            let repeat = *repeats.entry(file).and_modify(|count| *count += 1).or_default();
            let directory = match (file.directory.as_str(), repeat) {
                ("", 0) => program.default_directory(),
                ("", _) => program.add_directory(text(&"./".repeat(repeat))),
                (directory, _) => program.add_directory(text(&format!("{directory}{}", "/.".repeat(repeat)))),
            };
            ids.push(program.add_file(
                text(if file.name.is_empty() { "<unknown>" } else { &file.name }),
                directory,
                None,
            ));
        }

        let mut sequences = BTreeMap::<usize, Vec<&LineRow>>::new();
        table.rows.iter().for_each(|row| sequences.entry(row.place.section).or_default().push(row));
        for (section, rows) in sequences {
            program.begin_sequence(Some(Address::Symbol { symbol: section, addend: 0 }));
            for &LineRow { place, file, line, column, flags } in rows {
                let row = program.row();
                (row.address_offset, row.file, row.line, row.column) =
                    (place.offset, ids[file], line.into(), column.into());
                (row.is_statement, row.basic_block) = (flags.is_statement, flags.basic_block);
                (row.prologue_end, row.epilogue_begin) = (flags.prologue_end, flags.epilogue_begin);
                row.discriminator = flags.discriminator.into();
                program.generate_row();
            }
            program.end_sequence(self.sections[section].size());
        }

        let mut written =
            write::DebugLine(RelocatedBytes { bytes: EndianVec::new(LittleEndian), addresses: Vec::new() });
        program
            .write(&mut written, encoding, &mut Default::default(), &mut Default::default())
            .map_err(Error::damaged)?;
        let index = self.section_or_insert(SECTION, |name| Section::new(name, elf::SHT_PROGBITS, Default::default()));
        let section = &mut self.sections[index];
        let start = section.size();
        section
            .relocations
            .extend(written.addresses.iter().map(|one| Relocation { offset: start + one.offset, ..*one }));
        section.bytes.extend(written.bytes.slice());
        Ok(())
    }
}

struct TableReader<'a> {
    object: &'a Object,
    table: LineTable,
    numbers: HashMap<SourceFile, usize>,
}

impl TableReader<'_> {
    fn read_program(
        &mut self,
        dwarf: &gimli::Dwarf<Slice>,
        program: gimli::IncompleteLineProgram<Slice>,
    ) -> Result<(), Error> {
        let mut files = HashMap::new();
        let mut rows = program.rows();
        while let Some((header, row)) = rows.next_row()? {
            // Code that the linker dropped is left with an address outside every section.
            let place = self.object.place_of(row.address());
            let Some(place) = place.filter(|place| self.object.sections[place.section].is_code()) else { continue };
            let Some(entry) = row.file(header) else { continue };
            let file = match files.get(&row.file_index()) {
                Some(&known) => known,
                None => {
                    let text = |value| dwarf.attr_line_string(value).map(|text| text.to_string_lossy().into_owned());
                    let directory = entry.directory(header).filter(|_| entry.directory_index() != 0);
                    let directory = directory.map(text).transpose()?.unwrap_or_default();
                    *files
                        .entry(row.file_index())
                        .or_insert(self.number(SourceFile { directory, name: text(entry.path_name())? }))
                }
            };
            let line = row.line().filter(|_| !row.end_sequence()).map_or(0, |line| line.get() as u32);
            let column = match row.column() {
                gimli::ColumnType::Column(column) if !row.end_sequence() => column.get() as u32,
                _ => 0,
            };
            let flags = LineFlags {
                is_statement: row.is_stmt(),
                basic_block: row.basic_block(),
                prologue_end: row.prologue_end(),
                epilogue_begin: row.epilogue_begin(),
                discriminator: row.discriminator() as u32,
            };
            self.table.rows.push(LineRow { place, file, line, column, flags });
        }
        Ok(())
    }

    fn number(&mut self, file: SourceFile) -> usize {
        *self.numbers.entry(file).or_insert_with_key(|file| {
            self.table.files.push(file.clone());
            self.table.files.len() - 1
        })
    }
}

/// Collects the bytes of a table, and where each sequence's address goes.
struct RelocatedBytes {
    bytes: EndianVec<LittleEndian>,
    addresses: Vec<Relocation>,
}

impl RelocateWriter for RelocatedBytes {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, write::Relocation { offset, target, addend, .. }: write::Relocation) {
        if let RelocationTarget::Symbol(section) = target {
            let referent = Referent::Section(section);
            self.addresses.push(Relocation { offset: offset as u64, kind: RelocationKind::Abs64, referent, addend });
        }
    }
}
