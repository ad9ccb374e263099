//! Writes an instruction as LLVM does.

use wavesmith_encoding::{Inst, ModifierSlot, OperandSlot, Place, Source, Syntax};

use super::constant::Receiver;
use super::number::push_decimal;
use super::values::{Hook, print_modifier};
use crate::text::Text;

/// Appends the instruction's text to `out`. `symbolic` stands in for its branch target or its literal.
pub fn print(inst: &Inst, symbolic: Option<&str>, out: &mut String) {
    let mut text = Text::default();
    push_instruction(inst, symbolic, &mut text);
    out.push_str(text.as_str());
}

#[inline]
pub(crate) fn push_instruction(inst: &Inst, symbolic: Option<&str>, out: &mut Text) {
    match inst.halves() {
        None => print_operation(inst, symbolic, out),
        Some([first, second]) => {
            print_operation(&first, symbolic, out);
            out.push_str(" :: ");
            print_operation(&second, symbolic, out);
        }
    }
}

fn print_operation(inst: &Inst, symbolic: Option<&str>, out: &mut Text) {
    let shape = inst.shape();
    out.push_str(inst.mnemonic());
    if !shape.silent && !shape.suffix.is_empty() {
        out.push_str(shape.suffix);
    }
    let (operand_bits, mut separator) = (inst.bits() & !shape.modifier_mask, (b"  ", 1));
    for slot in shape.operands.iter().filter(|slot| !slot.hidden) {
        if slot.optional && matches!(inst.source(slot), Source::Immediate(0)) {
            continue;
        }
        out.push_ascii(separator.0, separator.1);
        separator = (b", ", 2);
        let is_modified = slot.neg.get(operand_bits) || slot.abs.get(operand_bits) || slot.sext.get(operand_bits);
        let closer = if is_modified { open_modifiers(inst.source(slot), slot, inst, out) } else { "" };
        // The usual case needs no call.
        if let Some(Source::Vgpr(first)) = inst.vector_source(slot) {
            push_registers("v", first, inst.registers(slot), out);
            if slot.halves && (inst.isa().true16 || shape.operands.iter().any(|slot| needs_half(slot, inst))) {
                out.push_str(if inst.selects_high_half(slot) { ".h" } else { ".l" });
            }
        } else {
            push_other_operand(slot, inst, symbolic, out);
        }
        if is_modified {
            out.push_str(closer);
        }
    }
    for (slot, value) in inst.modifiers() {
        if value != slot.default || slot.always || slot.required {
            out.push(' ');
            print_modifier(slot, value, inst, out);
        }
    }
}

#[inline(never)]
fn push_other_operand(slot: &OperandSlot, inst: &Inst, symbolic: Option<&str>, out: &mut Text) {
    match (inst.source(slot), symbolic) {
        (source, Some(text)) if slot.syntax == Some(Syntax::Branch) || matches!(source, Source::Literal(_)) => {
            out.push_str(text)
        }
        (source, _) => push_source(source, slot, inst, out),
    }
}

/// Whether the operand is a high half that a plain `op_sel` modifier would not show.
#[inline]
fn needs_half(slot: &OperandSlot, inst: &Inst) -> bool {
    let shows_it =
        |modifier: &&ModifierSlot| modifier.syntax != Syntax::HalfList && modifier.field.contains(slot.op_sel);
    slot.halves && inst.selects_high_half(slot) && !inst.shape().modifiers.iter().any(shows_it)
}

/// Writes what comes before an operand with `neg`, `abs` or `sext`, and gives what comes after it.
fn open_modifiers(source: Source, slot: &OperandSlot, inst: &Inst, out: &mut Text) -> &'static str {
    let [neg, abs] = [slot.neg, slot.abs].map(|bit| inst.shape().writes_around_operand(bit) && bit.get(inst.bits()));
    let (opener, closer) = match (neg, abs) {
        (true, true) => ("-|", "|"),
        (false, true) => ("|", "|"),
        // `-1` is another constant than `neg(1)`.
        (true, false) if matches!(source, Source::Inline(_) | Source::Literal(_)) => ("neg(", ")"),
        (true, false) => ("-", ""),
        (false, false) => ("sext(", ")"),
    };
    out.push_str(opener);
    closer
}

#[inline(always)]
pub(super) fn push_source(source: Source, slot: &OperandSlot, inst: &Inst, out: &mut Text) {
    let hook = |syntax| Hook { syntax, field: &slot.field, names: slot.names, inst };
    match (source, slot.syntax) {
        (Source::Vgpr(first), _) => push_registers("v", first, inst.registers(slot), out),
        (Source::Agpr(first), _) => push_registers("a", first, inst.registers(slot), out),
        (Source::Sgpr(first), _) => push_registers("s", first, inst.registers(slot), out),
        (Source::Ttmp(first), _) => push_registers("ttmp", first, inst.registers(slot), out),
        (Source::Named(register), _) => out.push_str(register.name),
        (Source::Inline(constant), _) => Receiver::of(slot).print_inline(constant, out),
        (Source::Literal(literal), Some(syntax)) if slot.place == Place::Literal => {
            hook(syntax).print(literal.stored() as i64, out)
        }
        (Source::Literal(literal), _) => Receiver::of(slot).print_literal(literal, sees_whole_literal(inst), out),
        (Source::Immediate(value), syntax) => hook(syntax.unwrap_or(Syntax::Decimal)).print(value, out),
        (Source::Off, _) => out.push_str("off"),
    }
}

/// Whether an operand of more than 16 bits reads the literal.
fn sees_whole_literal(inst: &Inst) -> bool {
    let is_wide = |slot: &OperandSlot| slot.ty.bits().max(slot.constants_as.bits()) > 16;
    inst.shape().operands.iter().any(|slot| is_wide(slot) && matches!(inst.source(slot), Source::Literal(_)))
}

#[inline(always)]
fn push_registers(prefix: &str, first: u16, count: u8, out: &mut Text) {
    out.push_str(prefix);
    if count == 1 {
        return push_decimal(out, first.into());
    }
    out.push('[');
    push_decimal(out, first.into());
    out.push(':');
    push_decimal(out, i64::from(first) + i64::from(count) - 1);
    out.push(']');
}
