//! The table of directives.

use wavesmith_code_object::elf;

use super::control::Conditions;
use super::lines::Lines;
use super::operands::Operands;
use super::sections::AlignmentUnit::{Bytes, PowerOfTwo};
use super::{Assembler, Halt, Outcome};
use crate::suggestion::did_you_mean;
use crate::{SyntaxError, descriptor};

/// Gets the rest of the directive's line, and the lines after it.
type Handler = fn(&mut Assembler, &mut Operands, &mut Lines) -> Outcome;

/// All but the conditions, which also act while lines are being skipped. The most frequent come first.
const DIRECTIVES: &[(&[&str], Handler)] = &[
    (&[".loc"], |this, operands, _| this.line_location(operands)),
    (&[".file"], |this, operands, _| this.source_file(operands)),
    (&[".ident"], |this, operands, _| this.identification(operands)),
    // Symbols
    (&[".set", ".equ"], |this, operands, _| this.set(operands, true)),
    (&[".equiv"], |this, operands, _| this.set(operands, false)),
    (&[".globl", ".global"], |this, operands, _| this.bind(operands, elf::STB_GLOBAL)),
    (&[".weak"], |this, operands, _| this.bind(operands, elf::STB_WEAK)),
    (&[".local"], |this, operands, _| this.bind(operands, elf::STB_LOCAL)),
    (&[".protected"], |this, operands, _| this.limit_visibility(operands, elf::STV_PROTECTED)),
    (&[".hidden"], |this, operands, _| this.limit_visibility(operands, elf::STV_HIDDEN)),
    (&[".internal"], |this, operands, _| this.limit_visibility(operands, elf::STV_INTERNAL)),
    (&[".type"], |this, operands, _| this.symbol_type(operands)),
    (&[".size"], |this, operands, _| this.symbol_size(operands)),
    (&[".comm"], |this, operands, _| this.common(operands, elf::STB_GLOBAL)),
    (&[".lcomm"], |this, operands, _| this.common(operands, elf::STB_LOCAL)),
    // Data
    (&[".byte"], |this, operands, _| this.integers(operands, 1)),
    (&[".short", ".2byte", ".value"], |this, operands, _| this.integers(operands, 2)),
    (&[".long", ".int", ".4byte"], |this, operands, _| this.integers(operands, 4)),
    (&[".quad", ".8byte"], |this, operands, _| this.integers(operands, 8)),
    (&[".float", ".single"], |this, operands, _| this.floats(operands, f32::to_le_bytes)),
    (&[".double"], |this, operands, _| this.floats(operands, f64::to_le_bytes)),
    (&[".uleb128"], |this, operands, _| this.variable_length_integers(operands, false)),
    (&[".sleb128"], |this, operands, _| this.variable_length_integers(operands, true)),
    (&[".ascii"], |this, operands, _| this.strings(operands, b"")),
    (&[".asciz", ".string"], |this, operands, _| this.strings(operands, b"\0")),
    (&[".zero", ".space", ".skip"], |this, operands, _| this.space(operands)),
    (&[".fill"], |this, operands, _| this.fill(operands)),
    (&[".org"], |this, operands, _| this.advance_to(operands)),
    (&[".incbin"], |this, operands, _| this.include_bytes(operands)),
    // Sections
    (&[".text"], |this, _, _| this.plain_section(".text")),
    (&[".rodata"], |this, _, _| this.plain_section(".rodata")),
    (&[".data"], |this, _, _| this.plain_section(".data")),
    (&[".bss"], |this, _, _| this.plain_section(".bss")),
    (&[".section"], |this, operands, _| this.section(operands)),
    (&[".pushsection"], |this, operands, _| this.push_section(operands)),
    (&[".popsection"], |this, operands, _| this.pop_section(operands)),
    (&[".previous"], |this, operands, _| this.previous_section(operands)),
    (&[".p2align"], |this, operands, _| this.align(operands, PowerOfTwo, 1)),
    (&[".p2alignw"], |this, operands, _| this.align(operands, PowerOfTwo, 2)),
    (&[".p2alignl"], |this, operands, _| this.align(operands, PowerOfTwo, 4)),
    (&[".balign", ".align"], |this, operands, _| this.align(operands, Bytes, 1)),
    (&[".balignw"], |this, operands, _| this.align(operands, Bytes, 2)),
    (&[".balignl"], |this, operands, _| this.align(operands, Bytes, 4)),
    // Kernels
    (&[".amdgcn_target"], |this, operands, _| this.target(operands)),
    (&[".amdhsa_code_object_version"], |this, operands, _| this.code_object_version(operands)),
    (&[".amdhsa_kernel"], |this, operands, lines| this.kernel(operands, lines)),
    (&[".amdgpu_metadata"], |this, operands, lines| this.metadata(operands, lines)),
    // Macros, repeats and other files
    (&[".macro"], |this, operands, lines| this.define_macro(operands, lines)),
    (&[".purgem"], |this, operands, _| this.purge_macro(operands)),
    (&[".exitm"], |this, operands, _| this.exit_macro(operands)),
    (&[".altmacro"], |this, _, _| this.use_alternate_macros(true)),
    (&[".noaltmacro"], |this, _, _| this.use_alternate_macros(false)),
    (&[".rept", ".rep"], |this, operands, lines| this.repeat(operands, lines)),
    (&[".irp"], |this, operands, lines| this.repeat_for_each(operands, lines, false)),
    (&[".irpc"], |this, operands, lines| this.repeat_for_each(operands, lines, true)),
    (&[".include"], |this, operands, _| this.include(operands)),
    (&[".error", ".err"], |_, operands, _| Err(users_message(operands)?)),
    (&[".warning", ".print"], |this, operands, _| this.warning(operands)),
    (&[".end"], |this, _, _| this.end()),
    // It lets a linker fold equal functions. Without it, none are folded.
    (&[".addrsig", ".addrsig_sym"], |_, operands, _| skip(operands)),
];

/// Each directive that only ends a block, with the one that starts it.
const BLOCK_ENDS: [(&str, &str); 5] = [
    (".endm", ".macro"),
    (".endmacro", ".macro"),
    (".endr", ".rept"),
    (".end_amdhsa_kernel", ".amdhsa_kernel"),
    (".end_amdgpu_metadata", ".amdgpu_metadata"),
];

impl Assembler<'_, '_> {
    pub(super) fn directive(
        &mut self,
        name: &str,
        start: usize,
        operands: &mut Operands,
        lines: &mut Lines,
        conditions: &mut Conditions,
    ) -> Outcome {
        if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
            return self.directive(&name.to_ascii_lowercase(), start, operands, lines, conditions);
        }
        if let Some(outcome) = self.condition(name, operands, conditions) {
            return outcome;
        }
        match DIRECTIVES.iter().find(|(names, _)| names.contains(&name)) {
            Some((_, handler)) => handler(self, operands, lines),
            // These tell a debugger how to unwind the stack. No `.debug_frame` is written.
            None if name.starts_with(".cfi_") => skip(operands),
            None => Err(self.unknown_directive(name, start, operands)),
        }
    }

    fn unknown_directive(&self, name: &str, start: usize, operands: &Operands) -> SyntaxError {
        if let Some((_, opener)) = BLOCK_ENDS.iter().find(|(end, _)| *end == name) {
            return operands.error_from(start, format!("`{name}` has no `{opener}` before it"));
        }
        let built_in = DIRECTIVES.iter().flat_map(|(names, _)| names.iter().copied());
        let hint = did_you_mean(name, built_in.chain(self.macros.keys().map(String::as_str))).or_else(|| {
            let is_kernel_directive = name.starts_with(descriptor::DIRECTIVE_PREFIX);
            is_kernel_directive.then(|| "it may belong between `.amdhsa_kernel` and `.end_amdhsa_kernel`".into())
        });
        operands.error_from(start, format!("unknown directive `{name}`")).with_optional_hint(hint)
    }

    fn warning(&mut self, operands: &mut Operands) -> Outcome {
        let message = users_message(operands)?;
        self.warn(operands, &message);
        Ok(())
    }

    fn end(&mut self) -> Outcome {
        self.halt = Some(Halt::File);
        Ok(())
    }
}

fn users_message(operands: &mut Operands) -> Outcome<SyntaxError> {
    let message = if operands.is_at_end() { "this line was reached".into() } else { operands.text_string()? };
    Ok(operands.error_in_statement(message))
}

fn skip(operands: &mut Operands) -> Outcome {
    operands.take_rest();
    Ok(())
}
