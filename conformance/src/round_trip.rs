//! Takes a plain instance of a form to bytes and to text, and back.

use wavesmith_assembler::expression::Symbols;
use wavesmith_assembler::instruction::parse;
use wavesmith_encoding::{Inst, Source};

use crate::examples::plain_instance;
use crate::forms::{Form, describe, text};

pub fn check(form: &Form) -> Result<(), String> {
    let mut inst = plain_instance(form)?;
    let with_fixed_bits = inst.bits() & !form.shape.fixed_mask | form.shape.fixed;
    for modifier in form.shape.modifiers {
        inst.set_field(&modifier.field, modifier.field.get(with_fixed_bits)).map_err(|refusal| refusal.to_string())?;
    }
    let lacks_operand = form.register_slots().any(|(slot, _)| matches!(inst.source(slot), Source::Off));
    // Half of a pair is no instruction, and some forms take no plain operands.
    if form.shape.half.is_some() || lacks_operand || inst.validate().is_err() {
        return Ok(());
    }
    let same = |other: Inst, how: &str| match other.op() == inst.op() {
        true => Ok(()),
        false => Err(format!("{} {how} as `{}`", describe(&inst), text(&other))),
    };
    let decoded = form.isa.decode(&inst.encode());
    same(decoded.map_err(|error| format!("{} does not decode: {error}", describe(&inst)))?, "decodes")?;
    let parsed = parse(&form.isa, &text(&inst), &mut Symbols::default());
    same(parsed.map_err(|error| format!("{} does not assemble: {error}", describe(&inst)))?.inst, "assembles")
}
