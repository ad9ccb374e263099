//! The immediates of instructions that set a mode or give a hint: `gpr_idx(..)`, ALU delays and microcode versions.

use wavesmith_encoding::{Names, Target};

use super::super::cursor::Cursor;
use super::super::number::{push_decimal, push_hex};
use super::Parsed;
use super::packed::{Packed, eat_name, names, parse_name};
use crate::expression::Value;
use crate::text::Text;

/// The name of the layout, and of the list of version numbers.
const VERSION: &str = "version";

/// Reads what follows `gpr_idx(`.
pub(super) fn parse_gpr_index(target: &Target, cursor: &mut Cursor) -> Parsed {
    let mut mode = Packed::of(target, "gpr_index_mode", 0);
    while !cursor.eat(b')') {
        if mode.value() != 0 {
            cursor.expect(b',')?;
        }
        mode.parse_field_name(&mut mode, cursor)?;
    }
    Ok(mode.value())
}

pub(super) fn print_gpr_index(target: &Target, value: i64, out: &mut Text) {
    out.push_str("gpr_idx(");
    for (index, (name, _)) in
        Packed::of(target, "gpr_index_mode", value).values().filter(|&(_, bit)| bit != 0).enumerate()
    {
        out.extend([if index == 0 { "" } else { "," }, name]);
    }
    out.push(')');
}

/// The names of a delay field's values. Fields that differ only in a final digit share them.
fn delay_names(target: &Target, field: &str) -> &'static Names {
    names(target, field.trim_end_matches(|last: char| last.is_ascii_digit()))
}

pub(super) fn parse_alu_delay(target: &Target, cursor: &mut Cursor) -> Parsed {
    let mut delay = Packed::of(target, "alu_delay", 0);
    let mut given = delay;
    loop {
        let field = delay.parse_field_name(&mut given, cursor)?;
        cursor.expect(b'(')?;
        delay = delay.with(field, parse_name(delay_names(target, field), cursor)?);
        cursor.expect(b')')?;
        if !cursor.eat(b'|') {
            return Ok(delay.value());
        }
    }
}

pub(super) fn print_alu_delay(target: &Target, value: i64, out: &mut Text) {
    let delay = Packed::of(target, "alu_delay", value);
    let shown = delay.values().filter(|&(_, value)| value != 0);
    let shown = shown.map(|(field, value)| (field, delay_names(target, field).name_of(value)));
    if value == 0 || delay.has_stray_bits() || shown.clone().any(|(_, name)| name.is_none()) {
        return push_decimal(out, value);
    }
    for (index, (field, name)) in shown.enumerate() {
        out.extend([if index == 0 { "" } else { " | " }, field, "(", name.unwrap_or_default(), ")"]);
    }
}

/// Whether the text names a version or a flag. Otherwise it is an ordinary expression.
pub(super) fn is_at_version(target: &Target, cursor: &Cursor) -> bool {
    let layout = Packed::of(target, VERSION, 0);
    let mut words = cursor.rest().split(['(', ')', '|']).map(str::trim);
    words.any(|word| names(target, VERSION).value_of(word).is_some() || layout.field(word).width() > 0)
}

/// Reads names and numbers joined by `|`, where parentheses change nothing.
pub(super) fn parse_version(target: &Target, cursor: &mut Cursor) -> Parsed {
    let (blank, mut version, mut open) = (Packed::of(target, VERSION, 0), 0, 0);
    loop {
        while cursor.eat(b'(') {
            open += 1;
        }
        version |= match blank.with(cursor.peek_word(), 1).value() {
            0 => eat_name(names(target, VERSION), cursor).map_or_else(|| parse_term(cursor), Ok)?,
            flag => {
                cursor.word();
                flag
            }
        };
        while open > 0 && cursor.eat(b')') {
            open -= 1;
        }
        if !cursor.eat(b'|') {
            return if open == 0 { Ok(version) } else { Err(cursor.error_here("expected `)`")) };
        }
    }
}

fn parse_term(cursor: &mut Cursor) -> Parsed {
    let start = cursor.at;
    match cursor.primary()? {
        Value::Absolute(number) => Ok(number),
        Value::Deferred(_) => Err(cursor.error_from(start, "expected a version, a flag or a number")),
    }
}

/// LLVM prints a tree of `|`, with parentheses around all but its root.
pub(super) fn print_version(target: &Target, value: i64, out: &mut Text) {
    let version = Packed::of(target, VERSION, value);
    if version.has_stray_bits() {
        return push_hex(out, value as u64);
    }
    let flags = version.values().filter(|&(name, bit)| name != "number" && bit != 0);
    out.extend(flags.clone().skip(1).map(|_| "("));
    match names(target, VERSION).name_of(version.get("number")) {
        Some(name) => out.push_str(name),
        None => push_decimal(out, version.get("number")),
    }
    for (index, (flag, _)) in flags.enumerate() {
        out.extend([if index == 0 { "|" } else { ")|" }, flag]);
    }
}
