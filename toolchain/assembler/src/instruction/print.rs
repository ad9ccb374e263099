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
    let names_halves = inst.isa().true16 || shape.operands.iter().any(|slot| needs_half(slot, inst));
    let operand_bits = inst.bits() & !shape.modifier_mask;
    let mut is_first = true;
    for slot in shape.operands.iter().filter(|slot| !slot.hidden) {
        let source = inst.source(slot);
        if slot.optional && matches!(source, Source::Immediate(0)) {
            continue;
        }
        if std::mem::take(&mut is_first) {
            out.push(' ')
        } else {
            out.push_str(", ")
        }
        let is_modified = [slot.neg, slot.abs, slot.sext].into_iter().any(|bit| bit.get(operand_bits));
        let closer = if is_modified { open_modifiers(source, slot, inst, out) } else { "" };
        match (source, symbolic) {
            // The usual case, without a call.
            (Source::Vgpr(first), _) => push_registers("v", first, inst.registers(slot), out),
            (_, Some(text)) if slot.syntax == Some(Syntax::Branch) || matches!(source, Source::Literal(_)) => {
                out.push_str(text)
            }
            _ => push_source(source, slot, inst, out),
        }
        if names_halves && slot.halves && matches!(source, Source::Vgpr(_)) {
            out.push_str(if inst.selects_high_half(slot) { ".h" } else { ".l" });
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

/// Whether the operand is a high half that a plain `op_sel` modifier would not show.
#[inline]
fn needs_half(slot: &OperandSlot, inst: &Inst) -> bool {
    let shows_it = |modifier: &&ModifierSlot| {
        modifier.syntax != Syntax::HalfList && modifier.field.mask() & slot.op_sel.mask() != 0
    };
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

#[inline(never)]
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
