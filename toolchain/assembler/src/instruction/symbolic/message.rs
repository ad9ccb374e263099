//! `sendmsg(MSG_GS, GS_OP_EMIT, 0)`. A message given by name must have just the arguments that it takes; one given by
//! number may have any that fit.

use wavesmith_encoding::Target;

use super::super::cursor::Cursor;
use super::super::number::push_decimal;
use super::Parsed;
use super::packed::{Packed, name_or_number, names};
use crate::text::Text;

/// The name of the layout, and of the list of messages.
const TABLE: &str = "message";

/// How a message is written with names.
struct Spelling {
    message: &'static str,
    operation: Option<&'static str>,
    has_stream: bool,
}

impl Spelling {
    /// `None` if the target has no such message, or the message no such operation or stream.
    fn of(target: &Target, packed: Packed) -> Option<Spelling> {
        let message = names(target, TABLE).name_of(packed.get("id"))?;
        let operation = match target.names(message) {
            Some(operations) => Some(operations.name_of(packed.get("operation"))?),
            None if packed.get("operation") == 0 => None,
            None => return None,
        };
        let has_stream = operation.is_some_and(|name| names(target, "operation_with_stream").value_of(name).is_some());
        (has_stream || packed.get("stream") == 0).then_some(Spelling { message, operation, has_stream })
    }
}

/// Reads what follows `sendmsg(`.
pub(super) fn parse(target: &Target, cursor: &mut Cursor) -> Parsed {
    let (start, messages) = (cursor.at, names(target, TABLE));
    let is_named = messages.value_of(cursor.peek_word()).is_some();
    let blank = Packed::of(target, TABLE, 0);
    let id = name_or_number(target, TABLE, blank.field("id"), "message", cursor)?;
    let name = messages.name_of(id).unwrap_or_default();
    let mut packed = blank.with("id", id);
    let has_operation = cursor.eat(b',');
    if is_named && has_operation != target.names(name).is_some() {
        let demand = if has_operation { "takes no" } else { "needs an" };
        return Err(cursor.error_from(start, format!("{name} {demand} operation")));
    }
    if has_operation {
        packed = packed.with("operation", name_or_number(target, name, blank.field("operation"), "operation", cursor)?);
    }
    let has_stream = has_operation && cursor.eat(b',');
    if has_stream {
        packed = packed.parse_number("stream", "the stream", cursor)?;
    }
    if is_named && Spelling::of(target, packed).is_none_or(|spelling| has_stream && !spelling.has_stream) {
        return Err(cursor.error_from(start, format!("{name} does not take these arguments")));
    }
    cursor.expect(b')').map(|()| packed.value())
}

pub(super) fn print(target: &Target, value: i64, out: &mut Text) {
    let packed = Packed::of(target, TABLE, value);
    if packed.has_stray_bits() {
        return push_decimal(out, value);
    }
    out.push_str("sendmsg(");
    let numbers: &[&str] = match Spelling::of(target, packed) {
        Some(Spelling { message, operation, has_stream }) => {
            out.push_str(message);
            out.extend(operation.into_iter().flat_map(|name| [", ", name]));
            if has_stream { &["stream"] } else { &[] }
        }
        None => {
            push_decimal(out, packed.get("id"));
            &["operation", "stream"]
        }
    };
    for field in numbers {
        out.push_str(", ");
        push_decimal(out, packed.get(field));
    }
    out.push(')');
}
