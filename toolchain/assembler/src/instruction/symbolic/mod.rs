//! The syntaxes of scalar and memory instructions.

use super::cursor::Cursor;
use super::number::push_decimal;
use super::values::Hook;
use crate::SyntaxError;

pub(super) fn parse(_hook: &Hook, cursor: &mut Cursor) -> Result<i64, SyntaxError> {
    cursor.integer()
}

pub(super) fn print(_hook: &Hook, value: i64, out: &mut String) {
    push_decimal(out, value);
}
