//! Modifiers and immediate operands in the general syntaxes, and in those of vector instructions.

use wavesmith_encoding::{DppControl, Field, Inst, ModifierSlot, Names, Syntax};

use super::cursor::Cursor;
use super::number::{push_decimal, push_signed_hex};
use super::symbolic;
use crate::SyntaxError;
use crate::text::Text;

/// A value that is being parsed or printed, and the instruction around it.
pub(super) struct Hook<'a> {
    pub syntax: Syntax,
    pub field: &'a Field,
    pub names: Option<&'static Names>,
    /// While parsing, it has what the text has given so far.
    pub inst: &'a Inst,
}

/// Each value of the output modifier but 0.
const OUTPUT_MODIFIERS: [(&str, i64); 3] = [("mul", 2), ("mul", 4), ("div", 2)];

impl<'a> Hook<'a> {
    #[inline]
    fn of(slot: &'a ModifierSlot, inst: &'a Inst) -> Hook<'a> {
        Hook { syntax: slot.syntax, field: &slot.field, names: slot.names, inst }
    }

    /// Parses an operand, or what follows a modifier's colon.
    #[inline]
    pub fn parse(&self, cursor: &mut Cursor) -> Result<i64, SyntaxError> {
        match self.syntax {
            Syntax::Decimal | Syntax::Hex | Syntax::TruthTable => cursor.integer(),
            Syntax::BitList | Syntax::ShortBitList | Syntax::HalfList => {
                parse_list(cursor, 1, 1..=self.field.width().max(4))
            }
            Syntax::PaddedBitList => parse_list(cursor, 1, 1..=4).map(|bits| bits & self.field.range().end()),
            Syntax::Dpp8 => parse_list(cursor, 3, 8..=8),
            Syntax::BoundControl => cursor.integer().map(|value| if value == 0 { 1 } else { value }),
            Syntax::Named => self.parse_name(cursor),
            _ => symbolic::parse(self, cursor),
        }
    }

    #[inline]
    pub fn print(&self, value: i64, out: &mut Text) {
        match self.syntax {
            Syntax::Decimal | Syntax::BoundControl => push_decimal(out, value),
            Syntax::TruthTable if value <= 10 => push_decimal(out, value),
            Syntax::Hex | Syntax::TruthTable => push_signed_hex(out, value),
            Syntax::Branch => push_decimal(out, value & 0xffff),
            Syntax::BitList | Syntax::HalfList => {
                print_list(value, 1, self.field.width() + self.field.step().ilog2(), out)
            }
            Syntax::ShortBitList => print_list(value, 1, self.field.width() + 1, out),
            Syntax::PaddedBitList => print_list(value, 1, self.field.width() + 1, out),
            Syntax::Dpp8 => print_list(value, 3, 8, out),
            Syntax::Named => match self.names.and_then(|names| names.name_of(value)) {
                Some(name) => out.push_str(name),
                None => push_decimal(out, value),
            },
            _ => symbolic::print(self, value, out),
        }
    }

    fn parse_name(&self, cursor: &mut Cursor) -> Result<i64, SyntaxError> {
        let (start, known) = (cursor.at, self.names.map_or(&[][..], |names| names.values));
        let word = cursor.peek_word();
        let found = if word.starts_with(|first: char| first.is_ascii_digit()) {
            let number = cursor.integer()?;
            known.iter().find(|(_, value)| *value == number)
        } else {
            cursor.advance(word.len());
            known.iter().find(|(name, _)| *name == word)
        };
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<&str> = known.iter().map(|&(name, _)| name).collect();
            cursor.error_from(start, format!("expected one of {}", names.join(", ")))
        })
    }
}

/// Whether `word` starts this modifier.
#[inline]
pub(super) fn starts_modifier(slot: &ModifierSlot, word: &str) -> bool {
    match slot.syntax {
        Syntax::Flag => slot.name == word || word.strip_prefix("no") == Some(slot.name),
        Syntax::DppControl => slot.names.is_some_and(|names| names.value_of(word).is_some()),
        _ if slot.spellings.is_empty() => slot.name == word,
        _ => slot.spellings.contains(&word),
    }
}

/// Parses the rest of a modifier, after the `word` that starts it.
#[inline]
pub(super) fn parse_modifier(
    slot: &ModifierSlot,
    word: &str,
    cursor: &mut Cursor,
    inst: &Inst,
) -> Result<i64, SyntaxError> {
    match slot.syntax {
        Syntax::Flag => Ok((word.len() == slot.name.len()).into()),
        Syntax::DppControl => parse_dpp_control(word, cursor, inst),
        Syntax::BufferFormat if word != slot.name => symbolic::parse_numbered_parts(inst.isa().target, word, cursor),
        Syntax::OutputModifier => {
            cursor.expect(b':')?;
            let (start, factor) = (cursor.at, cursor.integer()?);
            match OUTPUT_MODIFIERS.iter().position(|&known| known == (word, factor)) {
                Some(index) => Ok(index as i64 + 1),
                None if factor == 1 => Ok(0),
                None => Err(cursor.error_from(start, "the output modifiers are mul:2, mul:4 and div:2")),
            }
        }
        _ => cursor.expect(b':').and_then(|()| Hook::of(slot, inst).parse(cursor)),
    }
}

#[inline]
pub(super) fn print_modifier(slot: &ModifierSlot, value: i64, inst: &Inst, out: &mut Text) {
    match slot.syntax {
        Syntax::Flag => {
            out.push_str(if value == 0 { "no" } else { "" });
            out.push_str(slot.name);
        }
        Syntax::DppControl => print_dpp_control(value, inst, out),
        Syntax::OutputModifier => {
            let (word, factor) = OUTPUT_MODIFIERS.get((value as usize).wrapping_sub(1)).copied().unwrap_or(("mul", 1));
            out.push_str(word);
            out.push(':');
            push_decimal(out, factor);
        }
        _ => {
            out.push_str(slot.spellings.first().unwrap_or(&slot.name));
            out.push(':');
            Hook::of(slot, inst).print(value, out);
        }
    }
}

/// `[a,b,...]`, packed from the lowest bits.
#[inline]
fn parse_list(cursor: &mut Cursor, item_bits: u32, counts: std::ops::RangeInclusive<u32>) -> Result<i64, SyntaxError> {
    let start = cursor.at;
    cursor.expect(b'[')?;
    let (mut packed, mut count) = (0, 0);
    while count == 0 || count < *counts.end() && cursor.eat(b',') {
        let (item_start, item) = (cursor.at, cursor.integer()?);
        if item >> item_bits != 0 {
            return Err(cursor.error_from(item_start, format!("expected a number from 0 to {}", (1 << item_bits) - 1)));
        }
        packed |= item << (count * item_bits);
        count += 1;
    }
    cursor.expect(b']')?;
    if counts.contains(&count) {
        Ok(packed)
    } else {
        Err(cursor.error_from(start, format!("expected {} numbers", counts.end())))
    }
}

#[inline]
fn print_list(packed: i64, item_bits: u32, count: u32, out: &mut Text) {
    out.run(|run| {
        for index in 0..count {
            let digit = b'0' + (packed >> (index * item_bits) & ((1 << item_bits) - 1) & 7) as u8;
            run.push(&[if index == 0 { b'[' } else { b',' }, digit]);
        }
        run.push(b"]");
    });
}

fn parse_dpp_control(name: &str, cursor: &mut Cursor, inst: &Inst) -> Result<i64, SyntaxError> {
    let start = cursor.at;
    let argument = match cursor.eat(b':') {
        true if name == DppControl::QUAD_PERM => Some(parse_list(cursor, 2, 4..=4)?),
        true => Some(cursor.integer()?),
        false => None,
    };
    DppControl::encode(name, argument, inst.isa().target)
        .ok_or_else(|| cursor.error_from(start, format!("`{name}` takes {}", DppControl::describe_argument(name))))
}

fn print_dpp_control(code: i64, inst: &Inst, out: &mut Text) {
    let Some(DppControl { name, argument }) = DppControl::decode(code, inst.isa().target) else { return };
    out.push_str(name);
    if let Some(argument) = argument {
        out.push(':');
        if name == DppControl::QUAD_PERM { print_list(argument, 2, 4, out) } else { push_decimal(out, argument) }
    }
}
