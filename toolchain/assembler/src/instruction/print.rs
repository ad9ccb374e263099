//! Writes an instruction as LLVM does.

use wavesmith_encoding::{BareRegister, Inst, ModifierSlot, OperandSlot, Place, Source, Syntax};

use super::constant::Receiver;
use super::number::push_register_number;
use super::values::{Hook, print_modifier};
use crate::text::{Run, Text};

/// Appends the instruction's text to `out`. `symbolic` stands in for its branch target or its literal.
pub fn print(inst: &Inst, symbolic: Option<&str>, out: &mut String) {
    let mut text = Text::default();
    push_instruction(inst, symbolic, &mut text);
    out.push_str(text.as_str());
}

#[inline]
pub(crate) fn push_instruction(inst: &Inst, symbolic: Option<&str>, out: &mut Text) {
    if inst.shape().half.is_none() { print_operation(inst, symbolic, out) } else { print_pair(inst, symbolic, out) }
}

#[inline(never)]
fn print_pair(inst: &Inst, symbolic: Option<&str>, out: &mut Text) {
    let Some([first, second]) = inst.halves() else { return print_operation(inst, symbolic, out) };
    print_operation(&first, symbolic, out);
    out.push_str(" :: ");
    print_operation(&second, symbolic, out);
}

fn print_operation(inst: &Inst, symbolic: Option<&str>, out: &mut Text) {
    let shape = inst.shape();
    out.push_str(inst.mnemonic());
    if !shape.silent && !shape.suffix.is_empty() {
        out.push_str(shape.suffix);
    }
    let mut separator = (b"  ", 1);
    for slot in shape.operands.iter().filter(|slot| !slot.hidden) {
        if let Some(BareRegister { is_vector, first }) = inst.bare_register(slot) {
            let count = inst.registers(slot);
            out.run(|run| {
                run.push_first(separator.0, separator.1);
                push_registers(if is_vector { b"v" } else { b"s" }, first, count, run);
            });
            if slot.halves && is_vector {
                push_half(slot, inst, out);
            }
        } else if slot.optional && matches!(inst.source(slot), Source::Immediate(0)) {
            continue;
        } else {
            out.run(|run| run.push_first(separator.0, separator.1));
            push_operand(slot, inst, symbolic, out);
        }
        separator = (b", ", 2);
    }
    for (slot, value) in inst.modifiers() {
        if value != slot.default || slot.always || slot.required {
            out.push(' ');
            print_modifier(slot, value, inst, out);
        }
    }
}

#[inline(never)]
fn push_operand(slot: &OperandSlot, inst: &Inst, symbolic: Option<&str>, out: &mut Text) {
    let (source, operand_bits) = (inst.source(slot), inst.bits() & !inst.shape().modifier_mask);
    let is_modified = slot.neg.get(operand_bits) || slot.abs.get(operand_bits) || slot.sext.get(operand_bits);
    let closer = is_modified.then(|| open_modifiers(source, slot, inst, out));
    match (source, symbolic) {
        (_, Some(text)) if slot.syntax == Some(Syntax::Branch) || matches!(source, Source::Literal(_)) => {
            out.push_str(text)
        }
        _ => push_source(source, slot, inst, out),
    }
    if slot.halves && matches!(source, Source::Vgpr(_)) {
        push_half(slot, inst, out);
    }
    out.extend(closer);
}

fn push_half(slot: &OperandSlot, inst: &Inst, out: &mut Text) {
    if inst.isa().true16 || inst.shape().operands.iter().any(|slot| needs_half(slot, inst)) {
        out.push_str(if inst.selects_high_half(slot) { ".h" } else { ".l" });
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
        (Source::Vgpr(first), _) => out.run(|run| push_registers(b"v", first, inst.registers(slot), run)),
        (Source::Agpr(first), _) => out.run(|run| push_registers(b"a", first, inst.registers(slot), run)),
        (Source::Sgpr(first), _) => out.run(|run| push_registers(b"s", first, inst.registers(slot), run)),
        (Source::Ttmp(first), _) => out.run(|run| push_registers(b"ttmp", first, inst.registers(slot), run)),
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
fn push_registers<const N: usize>(prefix: &[u8; N], first: u16, count: u8, run: &mut Run) {
    run.push(prefix);
    if count == 1 {
        return push_register_number(run, first);
    }
    run.push(b"[");
    push_register_number(run, first);
    run.push(b":");
    push_register_number(run, (first + u16::from(count)).saturating_sub(1));
    run.push(b"]");
}
