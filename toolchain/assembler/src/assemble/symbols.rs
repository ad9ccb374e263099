//! Directives that define symbols and say how other files see them.

use wavesmith_code_object::elf;

use super::operands::{Operands, Site};
use super::sections::{AlignmentUnit, conventional_section};
use super::{Assembler, Outcome};
use crate::expression::Value;

/// What the symbol table says of a symbol, besides its value.
#[derive(Clone, Default)]
pub(super) struct Attributes {
    pub binding: Option<elf::SymbolBind>,
    pub visibility: elf::SymbolVisibility,
    pub kind: elf::SymbolType,
    pub size: Option<(Value, Site)>,
}

impl Assembler<'_, '_> {
    pub(super) fn attributes_of(&mut self, name: &str) -> &mut Attributes {
        self.attributes.entry(self.symbols.intern(name)).or_default()
    }

    /// `NAME, VALUE`
    pub(super) fn set(&mut self, operands: &mut Operands, may_redefine: bool) -> Outcome {
        let start = operands.position();
        let name = operands.name()?;
        if !may_redefine && self.symbols.is_defined(name) {
            return Err(operands.error_from(start, format!("`{name}` is already defined")));
        }
        operands.expect(",")?;
        self.assign(name, start, operands)
    }

    /// `NAME = VALUE`, where the name `.` moves on in the section.
    pub(super) fn assign(&mut self, name: &str, start: usize, operands: &mut Operands) -> Outcome {
        if name == "." {
            return self.advance_to(operands);
        }
        let value = self.expression(operands)?;
        self.symbols.set(name, value).map_err(|message| operands.error_from(start, message))
    }

    pub(super) fn bind(&mut self, operands: &mut Operands, binding: elf::SymbolBind) -> Outcome {
        operands.list(|operands| operands.name().map(|name| self.attributes_of(name).binding = Some(binding)))
    }

    pub(super) fn limit_visibility(&mut self, operands: &mut Operands, visibility: elf::SymbolVisibility) -> Outcome {
        operands.list(|operands| operands.name().map(|name| self.attributes_of(name).visibility = visibility))
    }

    /// `NAME, @KIND`
    pub(super) fn symbol_type(&mut self, operands: &mut Operands) -> Outcome {
        let name = operands.name()?;
        operands.eat(",");
        let start = operands.position();
        let _ = operands.eat("@") || operands.eat("%") || operands.eat("#");
        self.attributes_of(name).kind = match operands.name()? {
            "function" | "STT_FUNC" => elf::STT_FUNC,
            "object" | "STT_OBJECT" => elf::STT_OBJECT,
            "notype" | "STT_NOTYPE" => elf::STT_NOTYPE,
            _ => return Err(operands.error_from(start, "expected `@function`, `@object` or `@notype`")),
        };
        Ok(())
    }

    /// `NAME, SIZE`
    pub(super) fn symbol_size(&mut self, operands: &mut Operands) -> Outcome {
        let name = operands.name()?;
        operands.expect(",")?;
        let start = operands.position();
        let size = self.expression(operands)?;
        self.attributes_of(name).size = Some((size, operands.site_from(start)));
        Ok(())
    }

    /// `NAME, SIZE [, ALIGNMENT]` makes a variable in `.bss`.
    pub(super) fn common(&mut self, operands: &mut Operands, binding: elf::SymbolBind) -> Outcome {
        let name = operands.name()?;
        operands.expect(",")?;
        let size = self.integer_in(operands, "the size", 0..=i64::MAX)?;
        let alignment = if operands.eat(",") { self.alignment(operands, AlignmentUnit::Bytes)? } else { 1 };
        let place = self.sections.within(conventional_section(".bss"), &mut self.symbols, |sections| {
            sections.align(alignment, &[0], u64::MAX)?;
            let place = sections.here();
            sections.repeat(&[0], size as u64).map(|()| place)
        });
        place
            .and_then(|place| self.symbols.define_label(name, place))
            .map_err(|message| operands.error_in_statement(message))?;
        let attributes = self.attributes_of(name);
        attributes.binding.get_or_insert(binding);
        (attributes.kind, attributes.size) = (elf::STT_OBJECT, Some((Value::Absolute(size), operands.site_from(0))));
        Ok(())
    }
}
