//! `th:TH_LOAD_NT`. The names depend on the kind of access, and one value is named differently at the widest scope.

use wavesmith_encoding::{Names, Target};

use super::super::cursor::Cursor;
use super::super::number::push_hex;
use super::super::values::Hook;
use super::Parsed;
use super::packed::{eat_name, expected_one_of, is_at_unknown_name, names};
use crate::text::Text;

const SCOPE: &str = "scope";

/// The name and value of the scope that reaches furthest.
fn widest_scope(target: &Target) -> (&'static str, i64) {
    names(target, SCOPE).values.last().copied().unwrap_or_default()
}

/// Where a value has two names, the second is for the widest scope.
fn name_of(hints: &Names, value: i64, is_widest: bool) -> Option<&'static str> {
    let mut names = hints.values.iter().filter(|&&(_, known)| known == value).map(|&(name, _)| name);
    if is_widest { names.next_back() } else { names.next() }
}

/// The scope usually follows the hint, so the instruction does not have it yet.
fn asks_for_widest_scope(target: &Target, cursor: &mut Cursor) -> bool {
    let Some(colon) = cursor.text.rfind(SCOPE).map(|start| start + SCOPE.len()) else { return false };
    let mut ahead = Cursor::new(&cursor.text[colon..], cursor.symbols);
    let scope = ahead.eat(b':').then(|| eat_name(names(target, SCOPE), &mut ahead).or_else(|| ahead.integer().ok()));
    scope.flatten() == Some(widest_scope(target).1)
}

pub(super) fn parse(hook: &Hook, cursor: &mut Cursor) -> Parsed {
    let (target, start, word) = (hook.inst.isa().target, cursor.at, cursor.peek_word());
    let Some(hints) = hook.names else { return cursor.integer() };
    if let Some(value) = eat_name(names(target, "hint_alias"), cursor) {
        return Ok(value);
    }
    let Some(value) = eat_name(hints, cursor).filter(|&value| hook.field.fits(value)) else {
        cursor.at = start;
        let usable = hints.values.iter().filter(|&&(_, value)| hook.field.fits(value)).map(|&(name, _)| name);
        return if is_at_unknown_name(cursor) { Err(expected_one_of(usable, cursor)) } else { cursor.integer() };
    };
    let is_widest = asks_for_widest_scope(target, cursor);
    match name_of(hints, value, is_widest) {
        Some(fitting) if fitting != word => {
            let (demand, (scope, _)) = (if is_widest { "cannot have" } else { "needs" }, widest_scope(target));
            let error = cursor.error_from(start, format!("{word} {demand} scope:{scope}"));
            Err(error.with_hint(format!("at this scope, the same bits mean {fitting}")))
        }
        _ => Ok(value),
    }
}

pub(super) fn print(hook: &Hook, value: i64, out: &mut Text) {
    let is_widest = hook.inst.modifier(SCOPE) == Some(widest_scope(hook.inst.isa().target).1);
    match hook.names.and_then(|hints| name_of(hints, value, is_widest)) {
        Some(name) => out.push_str(name),
        None => push_hex(out, value as u64),
    }
}
