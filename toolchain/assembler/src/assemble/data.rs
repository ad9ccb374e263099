//! Directives that put numbers, strings and gaps into a section.

use std::str::FromStr;

use wavesmith_code_object::elf;

use super::finish::{Patch, PatchKind};
use super::operands::Operands;
use super::sections::conventional_section;
use super::{Assembler, MAX_FILL_BYTES, Outcome};
use crate::expression::Stage;

/// The little-endian bytes of `value`, which may be signed or not.
pub(super) fn integer_bytes(value: i64, size: usize) -> Result<Vec<u8>, String> {
    let bits = 8 * size as u32;
    if bits < i64::BITS && !(-1 << bits >> 1..1 << bits).contains(&value) {
        return Err(format!("{value} does not fit in {bits} bits"));
    }
    Ok(value.to_le_bytes()[..size].to_vec())
}

/// LEB128, padded to at least `least_size` bytes.
pub(super) fn variable_length_bytes(value: i64, signed: bool, least_size: usize) -> Vec<u8> {
    let mut rest = if signed { i128::from(value) } else { i128::from(value as u64) };
    let mut bytes = Vec::new();
    loop {
        let low = rest as u8 & 0x7f;
        rest >>= 7;
        let is_last = rest == -i128::from(signed && low & 0x40 != 0) && bytes.len() + 1 >= least_size;
        bytes.push(if is_last { low } else { low | 0x80 });
        if is_last {
            return bytes;
        }
    }
}

impl Assembler<'_, '_> {
    pub(super) fn integers(&mut self, operands: &mut Operands, size: usize) -> Outcome {
        self.values(operands, PatchKind::Data { size }, |number| integer_bytes(number, size))
    }

    pub(super) fn variable_length_integers(&mut self, operands: &mut Operands, signed: bool) -> Outcome {
        self.values(operands, PatchKind::VariableLength { signed }, |number| {
            Ok(variable_length_bytes(number, signed, 1))
        })
    }

    /// Emits a list of expressions, and leaves a patch of the `kind` for each that is not known yet.
    fn values(
        &mut self,
        operands: &mut Operands,
        kind: PatchKind,
        encode: impl Fn(i64) -> Result<Vec<u8>, String>,
    ) -> Outcome {
        operands.list(|operands| {
            let (start, place) = (operands.position(), self.sections.here());
            self.symbols.here = place;
            let value = self.expression(operands)?;
            let bytes = match self.known(value) {
                Some(number) => encode(number),
                None if self.sections.current().is_zero_filled() => Err("this section can hold only zeros".into()),
                None => {
                    self.patches.push(Patch { place, kind, value, site: operands.site_from(start) });
                    Ok(vec![0; kind.size()])
                }
            };
            bytes.and_then(|bytes| self.sections.emit(&bytes)).map_err(|message| operands.error_from(start, message))
        })
    }

    pub(super) fn floats<F: FromStr, const SIZE: usize>(
        &mut self,
        operands: &mut Operands,
        encode: fn(F) -> [u8; SIZE],
    ) -> Outcome {
        operands.list(|operands| {
            let start = operands.position();
            let number = operands.take_while(|byte| byte != b',').trim_end().parse();
            let bytes = number.map(encode).map_err(|_| "expected a decimal floating-point number".to_owned());
            bytes.and_then(|bytes| self.sections.emit(&bytes)).map_err(|message| operands.error_from(start, message))
        })
    }

    pub(super) fn strings(&mut self, operands: &mut Operands, ending: &[u8]) -> Outcome {
        operands.list(|operands| {
            let mut bytes = operands.string()?;
            while operands.rest().starts_with('"') {
                bytes.extend(operands.string()?);
            }
            bytes.extend(ending);
            self.sections.emit(&bytes).map_err(|message| operands.error_in_statement(message))
        })
    }

    /// `COUNT [, BYTE]`
    pub(super) fn space(&mut self, operands: &mut Operands) -> Outcome {
        let count = self.integer_in(operands, "the size", 0..=i64::MAX as u64)?;
        self.repeat_optional_value(operands, 1, count)
    }

    /// `COUNT [, SIZE [, VALUE]]`
    pub(super) fn fill(&mut self, operands: &mut Operands) -> Outcome {
        let count = self.integer_in(operands, "the count", 0..=i64::MAX as u64)?;
        let size = if operands.eat(",") { self.integer_in(operands, "the size", 1..=8)? } else { 1 };
        self.repeat_optional_value(operands, size, count)
    }

    /// `OFFSET [, BYTE]`, where the offset may be a place in the current section.
    pub(super) fn advance_to(&mut self, operands: &mut Operands) -> Outcome {
        let (start, here) = (operands.position(), self.sections.here());
        let value = self.expression(operands)?;
        let resolved =
            self.symbols.resolve(value, Stage::Reading).map_err(|message| operands.error_from(start, message))?;
        let base = match resolved.plus {
            None => Some(0),
            Some(base) => base.place.filter(|place| place.section == here.section).map(|place| place.offset),
        };
        let offset =
            base.filter(|_| resolved.minus.is_none()).and_then(|base| base.checked_add_signed(resolved.addend));
        let gap = offset.and_then(|offset| offset.checked_sub(here.offset));
        let gap = gap.ok_or_else(|| operands.error_from(start, "expected a later place in this section"))?;
        self.repeat_optional_value(operands, 1, gap)
    }

    fn repeat_optional_value(&mut self, operands: &mut Operands, size: usize, count: u64) -> Outcome {
        // Of a wider value, only the low four bytes can be given.
        let mut pattern = if operands.eat(",") { self.pattern(operands, size.min(4))? } else { Vec::new() };
        pattern.resize(size, 0);
        self.sections.repeat(&pattern, count).map_err(|message| operands.error_in_statement(message))
    }

    /// An integer of `size` bytes to fill with.
    pub(super) fn pattern(&mut self, operands: &mut Operands, size: usize) -> Outcome<Vec<u8>> {
        let start = operands.position();
        integer_bytes(self.integer(operands)?, size).map_err(|message| operands.error_from(start, message))
    }

    /// `"FILE" [, SKIP [, COUNT]]`
    pub(super) fn include_bytes(&mut self, operands: &mut Operands) -> Outcome {
        let (_, bytes) = self.named_file(operands, MAX_FILL_BYTES)?;
        let skip = if operands.eat(",") { self.integer_in(operands, "the count to skip", 0..=bytes.len())? } else { 0 };
        let rest = bytes.len() - skip;
        let count = if operands.eat(",") { self.integer_in(operands, "the count", 0..=rest)? } else { rest };
        let included = self.sections.repeat(&bytes[skip..][..count], 1);
        included.map_err(|message| self.fatal(operands.error_in_statement(message)))
    }

    /// `.ident` names the compiler, in the `.comment` section.
    pub(super) fn identification(&mut self, operands: &mut Operands) -> Outcome {
        let mut comments = conventional_section(".comment");
        (comments.flags.0, comments.entry_size) = (elf::SHF_MERGE.0 | elf::SHF_STRINGS.0, 1);
        let text = [operands.string()?, vec![0]].concat();
        let added = self.sections.within(comments, &mut self.symbols, |sections| sections.emit(&text));
        added.map_err(|message| operands.error_in_statement(message))
    }
}
