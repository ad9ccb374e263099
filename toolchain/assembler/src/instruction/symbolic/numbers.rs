//! Plain numbers that LLVM reads or prints in a way of their own.

use wavesmith_encoding::{Element, Field, INLINE_FLOATS, Inline, Type};

use super::super::argument::float;
use super::super::cursor::Cursor;
use super::super::number::{push_decimal, push_hex};
use super::Parsed;
use super::packed::number_in;
use crate::text::Text;

/// The greatest number that `small_decimal` prints in decimal, which is the greatest inline constant.
const GREATEST_DECIMAL: u64 = 64;

/// Reads a field's bits as a signed or an unsigned number.
pub(super) fn parse_bits(field: &Field, cursor: &mut Cursor) -> Parsed {
    let span = 1 << field.width();
    let mut bits = 0;
    field.set(&mut bits, number_in(-span / 2..=span - 1, "the operand", cursor)?);
    Ok(field.get(bits))
}

fn unsigned(field: &Field, value: i64) -> u64 {
    value as u64 & ((1 << field.width()) - 1)
}

pub(super) fn print_hex_bits(field: &Field, value: i64, out: &mut Text) {
    push_hex(out, unsigned(field, value));
}

pub(super) fn print_small_decimal(field: &Field, value: i64, out: &mut Text) {
    match unsigned(field, value) {
        ..=GREATEST_DECIMAL => push_decimal(out, value),
        bits => push_hex(out, bits),
    }
}

/// A float stands for its bits as an f32.
pub(super) fn parse_constant(cursor: &mut Cursor) -> Parsed {
    float(cursor).map_or_else(|| cursor.integer(), |value| Ok((value as f32).to_bits().into()))
}

pub(super) fn print_constant(value: i64, out: &mut Text) {
    match Inline::of(value as u64, Type::new(Element::U32, 1)) {
        Some(Inline::Integer(number)) => push_decimal(out, number.into()),
        Some(Inline::Float(index)) => out.push_str(INLINE_FLOATS[usize::from(index)].text),
        None => push_hex(out, value as u64),
    }
}
