//! `.file` and `.loc`, which say what source line the instructions after them come from.

use std::collections::BTreeMap;

use wavesmith_code_object::{LineFlags, LineRow, LineTable, SourceFile};

use super::operands::Operands;
use super::{Assembler, Outcome};

const MAX_FILE_NUMBER: usize = 10_000;

#[derive(Default)]
pub(super) struct DebugLines {
    files: BTreeMap<usize, SourceFile>,
    /// Each holds its file's number, as it is written.
    rows: Vec<LineRow>,
}

impl DebugLines {
    pub fn into_table(mut self) -> Option<LineTable> {
        let numbered_from_zero = self.files.contains_key(&0);
        let (first, &last) = (usize::from(!numbered_from_zero), self.files.last_key_value()?.0);
        let files = (first..=last).map(|number| self.files.remove(&number).unwrap_or_default()).collect();
        let rows = self.rows.into_iter().map(|row| LineRow { file: row.file - first, ..row }).collect();
        Some(LineTable { numbered_from_zero, files, rows })
    }
}

impl Assembler<'_, '_> {
    /// `NUMBER ["DIRECTORY"] "NAME" [md5 SUM] [source "TEXT"]`. Without a number it only names the main source.
    pub(super) fn source_file(&mut self, operands: &mut Operands) -> Outcome {
        if operands.rest().starts_with('"') {
            return operands.string().map(|_| ());
        }
        let number = self.integer_in(operands, "the file's number", 0..=MAX_FILE_NUMBER)?;
        let mut file = SourceFile { directory: String::new(), name: operands.text_string()? };
        if operands.rest().starts_with('"') {
            file = SourceFile { directory: file.name, name: operands.text_string()? };
        }
        if operands.eat("md5") {
            operands.word();
        }
        if operands.eat("source") {
            operands.quoted()?;
        }
        if *self.debug_lines.files.entry(number).or_insert_with(|| file.clone()) != file {
            return Err(operands.error_in_statement(format!("another file has the number {number}")));
        }
        Ok(())
    }

    /// `FILE LINE [COLUMN] [OPTIONS]`
    pub(super) fn line_location(&mut self, operands: &mut Operands) -> Outcome {
        let start = operands.position();
        let file = self.integer_in(operands, "the file's number", 0..=MAX_FILE_NUMBER)?;
        if !self.debug_lines.files.contains_key(&file) {
            return Err(operands.error_from(start, format!("no `.file {file}` comes before this")));
        }
        let mut optional = |what| match operands.rest().as_bytes() {
            [b'0'..=b'9' | b'-', ..] => self.integer_in(operands, what, 0..=u32::MAX),
            _ => Ok(0),
        };
        let (line, column) = (optional("the line")?, optional("the column")?);
        let is_statement = self.debug_lines.rows.last().is_none_or(|row| row.flags.is_statement);
        let mut flags = LineFlags { is_statement, ..LineFlags::default() };
        while !operands.is_at_end() {
            let start = operands.position();
            match operands.name()? {
                "basic_block" => flags.basic_block = true,
                "prologue_end" => flags.prologue_end = true,
                "epilogue_begin" => flags.epilogue_begin = true,
                "is_stmt" => flags.is_statement = self.integer_in(operands, "`is_stmt`", 0..=1)? == 1,
                "discriminator" => {
                    flags.discriminator = self.integer_in(operands, "the discriminator", 0..=u32::MAX)?
                }
                "isa" => _ = self.integer(operands)?,
                other => return Err(operands.error_from(start, format!("`.loc` has no option `{other}`"))),
            }
        }
        self.debug_lines.rows.push(LineRow { place: self.sections.here(), file, line, column, flags });
        Ok(())
    }
}
