//! `hwreg(HW_REG_MODE, 0, 4)` and `{id: HW_REG_MODE, size: 4}`: a bit field of a state register.

use wavesmith_encoding::Target;

use super::super::cursor::Cursor;
use super::super::number::push_decimal;
use super::Parsed;
use super::packed::{Packed, expected_one_of, name_or_number, names, number_in};
use crate::text::Text;

/// The name of the layout, and of the list of registers.
const TABLE: &str = "hardware_register";
const PARTS: [&str; 3] = ["id", "offset", "size"];
const SIZE_MINUS_1: &str = "size_minus_1";
const WHOLE_REGISTER: i64 = 32;

pub(super) fn is_at(cursor: &Cursor) -> bool {
    cursor.peek() == b'{' || cursor.peek_word() == "hwreg"
}

pub(super) fn parse(target: &Target, cursor: &mut Cursor) -> Parsed {
    let whole = Packed::of(target, TABLE, 0).with(SIZE_MINUS_1, WHOLE_REGISTER - 1);
    let selection =
        if cursor.eat(b'{') { parse_labelled(target, whole, cursor) } else { parse_call(target, whole, cursor) };
    selection.map(Packed::value)
}

fn parse_call(target: &Target, whole: Packed, cursor: &mut Cursor) -> Parsed<Packed> {
    cursor.word();
    cursor.expect(b'(')?;
    let mut selection = parse_part(target, whole, "id", cursor)?;
    if cursor.eat(b',') {
        selection = parse_part(target, selection, "offset", cursor)?;
        cursor.expect(b',')?;
        selection = parse_part(target, selection, "size", cursor)?;
    }
    cursor.expect(b')').map(|()| selection)
}

fn parse_labelled(target: &Target, mut selection: Packed, cursor: &mut Cursor) -> Parsed<Packed> {
    let mut open = PARTS.to_vec();
    loop {
        let Some(index) = open.iter().position(|&part| part == cursor.peek_word()) else {
            return Err(expected_one_of(open.into_iter(), cursor));
        };
        cursor.word();
        cursor.expect(b':')?;
        selection = parse_part(target, selection, open.remove(index), cursor)?;
        if open.is_empty() || !cursor.eat(b',') {
            break;
        }
    }
    if open.contains(&"id") {
        return Err(cursor.error_here("a hardware register needs an `id`"));
    }
    cursor.expect(b'}').map(|()| selection)
}

fn parse_part(target: &Target, selection: Packed, part: &str, cursor: &mut Cursor) -> Parsed<Packed> {
    match part {
        "id" => {
            Ok(selection.with(part, name_or_number(target, TABLE, selection.field(part), "hardware register", cursor)?))
        }
        "offset" => selection.parse_number(part, "the first bit", cursor),
        _ => Ok(selection.with(SIZE_MINUS_1, number_in(1..=WHOLE_REGISTER, "the size", cursor)? - 1)),
    }
}

pub(super) fn print(target: &Target, value: i64, out: &mut Text) {
    let selection = Packed::of(target, TABLE, value);
    let (id, offset, size) = (selection.get("id"), selection.get("offset"), selection.get(SIZE_MINUS_1) + 1);
    out.push_str("hwreg(");
    match names(target, TABLE).name_of(id) {
        Some(name) => out.push_str(name),
        None => push_decimal(out, id),
    }
    if (offset, size) != (0, WHOLE_REGISTER) {
        for number in [offset, size] {
            out.push_str(", ");
            push_decimal(out, number);
        }
    }
    out.push(')');
}
