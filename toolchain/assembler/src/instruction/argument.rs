//! An operand as it is written: a register or a constant, with the modifiers around it. Reading one needs no shape.

use wavesmith_encoding::{Isa, Source};
use wavesmith_tables::TARGETS;

use super::cursor::{Cursor, is_word_byte};
use crate::SyntaxError;
use crate::expression::{Expr, Value};

/// The largest group of registers that any operand takes.
const MOST_REGISTERS: i64 = 32;

#[derive(Clone, Copy)]
pub(super) enum Number {
    Integer(i64),
    Float(f64),
    Deferred(Expr),
}

/// What `lit(..)` and `lit64(..)` demand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forced {
    No,
    Literal32,
    Literal64,
}

#[derive(Clone, Copy)]
pub(super) enum Written {
    /// With the number of registers, or 0 if it serves any size.
    Registers(Source, u8),
    Constant(Number, Forced),
    Off,
}

#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub value: Written,
    pub neg: bool,
    pub abs: bool,
    pub sext: bool,
    /// After `.l` or `.h`, whether it is the high half.
    pub half: Option<bool>,
}

impl Argument {
    const fn plain(value: Written) -> Argument {
        Argument { value, neg: false, abs: false, sext: false, half: None }
    }

    #[inline]
    pub fn parse(cursor: &mut Cursor, isa: &Isa) -> Result<Argument, SyntaxError> {
        match numbered_register(cursor)? {
            Some(register) => Ok(register),
            None => Argument::parse_modified(cursor, isa),
        }
    }

    fn parse_modified(cursor: &mut Cursor, isa: &Isa) -> Result<Argument, SyntaxError> {
        let sext = cursor.eat_call("sext");
        let neg_call = !sext && cursor.eat_call("neg");
        let neg = neg_call || !sext && eat_negation(cursor, isa);
        let abs_call = !sext && cursor.eat_call("abs");
        let bars = !sext && !abs_call && cursor.eat(b'|');
        let argument = match register(cursor, isa)? {
            Some(register) => register,
            None => Argument::plain(constant(cursor, bars)?),
        };
        for (is_open, closer) in [(bars, b'|'), (abs_call, b')'), (neg_call, b')'), (sext, b')')] {
            if is_open {
                cursor.expect(closer)?;
            }
        }
        Ok(Argument { neg, abs: abs_call || bars, sext, ..argument })
    }
}

/// Whether what starts here is surely an operand, even with no comma before it.
pub(super) fn is_operand(cursor: &mut Cursor, isa: &Isa) -> bool {
    let start = cursor.at;
    let is_operand = match cursor.peek() {
        b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
            ["neg", "abs", "sext", "lit", "lit64"].iter().any(|call| cursor.eat_call(call)) || is_register(cursor, isa)
        }
        next => !matches!(next, 0 | b':'),
    };
    cursor.at = start;
    is_operand
}

/// Whether a register starts here.
#[inline]
pub(super) fn is_register(cursor: &mut Cursor, isa: &Isa) -> bool {
    let start = cursor.at;
    let is_register = cursor.peek().is_ascii_lowercase() && !matches!(register(cursor, isa), Ok(None));
    cursor.at = start;
    is_register
}

/// Steps over a minus sign that is a modifier. Before a number it belongs to the number.
#[inline]
fn eat_negation(cursor: &mut Cursor, isa: &Isa) -> bool {
    let start = cursor.at;
    if !cursor.eat(b'-') {
        return false;
    }
    let operand = cursor.at;
    let is_modifier = matches!(cursor.peek(), b'|' | b'[') || is_register(cursor, isa) || cursor.eat_call("abs");
    cursor.at = if is_modifier { operand } else { start };
    is_modifier
}

fn register(cursor: &mut Cursor, isa: &Isa) -> Result<Option<Argument>, SyntaxError> {
    match cursor.peek() {
        b'[' => register_list(cursor, isa).map(Some),
        b'a'..=b'z' => numbered_register(cursor)?.map_or_else(|| named_register(cursor, isa), |found| Ok(Some(found))),
        _ => Ok(None),
    }
}

/// `v1`, `v1.h`, `s[2:3]` and the like.
#[inline]
fn numbered_register(cursor: &mut Cursor) -> Result<Option<Argument>, SyntaxError> {
    let (file, prefix): (fn(u16) -> Source, usize) = match cursor.peek() {
        b'v' => (Source::Vgpr, 1),
        b's' => (Source::Sgpr, 1),
        b'a' => (Source::Agpr, if cursor.rest().starts_with("acc") { 3 } else { 1 }),
        b't' if cursor.rest().starts_with("ttmp") => (Source::Ttmp, 4),
        _ => return Ok(None),
    };
    let (mut index, mut length) = (0u16, prefix);
    while cursor.ahead(length).is_ascii_digit() {
        index = index.saturating_mul(10).saturating_add(u16::from(cursor.ahead(length) - b'0'));
        length += 1;
    }
    let start = cursor.at;
    let count = if length > prefix {
        cursor.at += length;
        1
    } else {
        cursor.advance(prefix);
        let Some((first, count)) = register_range(cursor, start)? else { return Ok(None) };
        index = first;
        count
    };
    let mut argument = Argument::plain(Written::Registers(file(index), count));
    if cursor.peek() == b'.' && matches!(cursor.ahead(1), b'l' | b'h') {
        argument.half = Some(cursor.ahead(1) == b'h');
        cursor.at += 2;
    }
    // A longer word, such as `v1x`, is a symbol.
    if is_word_byte(cursor.peek()) {
        cursor.at = start;
        return Ok(None);
    }
    cursor.advance(0);
    Ok(Some(argument))
}

/// `[first:last]` or `[index]`, as the first register and a count. Without a bracket, goes back to `start`.
#[inline]
fn register_range(cursor: &mut Cursor, start: usize) -> Result<Option<(u16, u8)>, SyntaxError> {
    if !cursor.eat(b'[') {
        cursor.at = start;
        return Ok(None);
    }
    let first = cursor.integer()?;
    let last = if cursor.eat(b':') { cursor.integer()? } else { first };
    let close = cursor.at;
    cursor.expect(b']')?;
    let problem = match u16::try_from(first) {
        Err(_) => "the register number is out of range",
        Ok(_) if last < first => "the last register comes before the first",
        Ok(_) if last - first >= MOST_REGISTERS => "no operand takes this many registers",
        Ok(index) => {
            cursor.at = close + 1;
            return Ok(Some((index, (last - first + 1) as u8)));
        }
    };
    Err(cursor.error_from(start, problem))
}

fn named_register(cursor: &mut Cursor, isa: &Isa) -> Result<Option<Argument>, SyntaxError> {
    let name = cursor.peek_word();
    let value = match isa.target.register_named(name) {
        Some(register) => Written::Registers(Source::Named(register), register.registers),
        None if name == "off" => Written::Off,
        None if TARGETS.iter().any(|target| target.register_named(name).is_some()) => {
            return Err(cursor.error_here(format!("{} has no register `{name}`", isa.target.name)));
        }
        None => return Ok(None),
    };
    cursor.advance(name.len());
    Ok(Some(Argument::plain(value)))
}

/// `[s0, s1]`: consecutive single registers.
fn register_list(cursor: &mut Cursor, isa: &Isa) -> Result<Argument, SyntaxError> {
    cursor.expect(b'[')?;
    let (mut group, mut count) = (None, 0);
    loop {
        let start = cursor.at;
        let member = if cursor.peek() == b'[' { None } else { register(cursor, isa)? };
        let Some(Argument { value: Written::Registers(next, 0 | 1), half: None, .. }) = member else {
            cursor.at = start;
            return Err(cursor.error_here("expected a single register"));
        };
        group = match (group.unwrap_or(next), next) {
            (first, _) if count == 0 => Some(first),
            (Source::Named(low), Source::Named(high)) if low.code + count == high.code => {
                isa.target.register_coded(low.code, count + 1).map(Source::Named)
            }
            (first @ Source::Vgpr(index), Source::Vgpr(last))
            | (first @ Source::Agpr(index), Source::Agpr(last))
            | (first @ Source::Sgpr(index), Source::Sgpr(last))
            | (first @ Source::Ttmp(index), Source::Ttmp(last)) => {
                (last.checked_sub(index) == Some(count.into())).then_some(first)
            }
            _ => None,
        };
        count += 1;
        let Some(first) = group.filter(|_| i64::from(count) <= MOST_REGISTERS) else {
            return Err(cursor.error_from(start, "the registers of a list must be consecutive, and at most 32"));
        };
        if !cursor.eat(b',') {
            return cursor.expect(b']').map(|()| Argument::plain(Written::Registers(first, count)));
        }
    }
}

/// Between bars, an expression cannot have operators, as `|` is one.
fn constant(cursor: &mut Cursor, is_between_bars: bool) -> Result<Written, SyntaxError> {
    let forced = match cursor.peek() {
        b'l' if cursor.eat_call("lit") => Forced::Literal32,
        b'l' if cursor.eat_call("lit64") => Forced::Literal64,
        _ => Forced::No,
    };
    let number = match float(cursor) {
        Some(value) => Number::Float(value),
        None => match if is_between_bars { cursor.primary()? } else { cursor.expression()? } {
            Value::Absolute(value) => Number::Integer(value),
            Value::Deferred(expression) => Number::Deferred(expression),
        },
    };
    if forced != Forced::No {
        cursor.expect(b')')?;
    }
    Ok(Written::Constant(number, forced))
}

/// A decimal or hexadecimal float, with its sign.
#[inline]
pub(super) fn float(cursor: &mut Cursor) -> Option<f64> {
    let sign = usize::from(cursor.peek() == b'-');
    let rest = &cursor.rest()[sign..];
    let is_hex = rest.starts_with("0x") || rest.starts_with("0X");
    let mut length = rest.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(rest.len());
    let exponent = if is_hex { b'p' } else { b'e' };
    let is_mark = |byte: u8| byte == b'.' || byte.to_ascii_lowercase() == exponent;
    if !matches!(cursor.ahead(sign), b'0'..=b'9' | b'.') || !rest.bytes().take(length).any(is_mark) {
        return None;
    }
    if cursor.ahead(sign + length - 1).to_ascii_lowercase() == exponent
        && matches!(cursor.ahead(sign + length), b'+' | b'-')
    {
        length += 1 + rest[length + 1..].bytes().take_while(u8::is_ascii_digit).count();
    }
    let magnitude = if is_hex { hexadecimal_float(&rest[2..length])? } else { rest[..length].parse().ok()? };
    cursor.advance(sign + length);
    Some(if sign == 1 { -magnitude } else { magnitude })
}

fn hexadecimal_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mantissa = u64::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - 4 * i32::try_from(fraction.len()).ok()?;
    // In two steps, since 2^exponent alone may be out of range where the product is not.
    Some(mantissa as f64 * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2))
}
