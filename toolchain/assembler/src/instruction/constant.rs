//! Which inline constant or literal a number becomes in an operand of some type, and back. The rules are LLVM's.

use half::{bf16, f16};
use wavesmith_encoding::{Class, Element, INLINE_FLOATS, Inline, Literal, OperandSlot, Place, Source, Type};

use super::argument::{Forced, Number};
use super::number::{push_decimal, push_hex};
use crate::text::Text;

/// LLVM writes 1/(2π) with more digits where an operand has 64 bits.
const INVERSE_TWO_PI_64: &str = "0.15915494309189532";
const INVERSE_TWO_PI: usize = INLINE_FLOATS.len() - 1;

/// What decides how a number is encoded.
#[derive(Clone, Copy)]
pub(super) struct Receiver {
    ty: Type,
    class: Class,
}

/// `abs` and `neg` around a constant, in a form that has no bits for them.
#[derive(Clone, Copy, Default)]
pub(super) struct Folded {
    pub abs: bool,
    pub neg: bool,
}

impl Receiver {
    #[inline]
    pub fn of(slot: &OperandSlot) -> Receiver {
        let class = match slot.place {
            Place::Coded(class) => class,
            Place::Literal if slot.ty.bits() == 64 => Class::LITERAL64,
            Place::Literal => Class::LITERAL,
            _ => Class(0),
        };
        Receiver { ty: slot.constants_as, class }
    }

    /// A float operand always gets a float of its own size. LLVM would put an f32 into some f16 operands.
    #[inline]
    pub fn of_float(slot: &OperandSlot) -> Receiver {
        let ty = if slot.ty.element.is_float() && !slot.constants_as.element.is_float() {
            slot.ty
        } else {
            slot.constants_as
        };
        Receiver { ty, ..Receiver::of(slot) }
    }

    pub fn takes_constants(self) -> bool {
        self.class.accepts(Class::INLINE.or(Class::LITERAL).or(Class::LITERAL64))
    }

    fn is_wide(self) -> bool {
        self.ty.element.bits() == 64
    }

    #[inline]
    pub fn encode(self, number: Number, forced: Forced, folded: Folded) -> Result<Source, &'static str> {
        let fold = |bits: u64| {
            let sign = 1 << (self.ty.element.bits() - 1);
            (if folded.abs { bits & !sign } else { bits }) ^ if folded.neg { sign } else { 0 }
        };
        match number {
            Number::Deferred(_) => Ok(Source::Literal(self.placeholder(forced))),
            Number::Integer(value) if self.is_wide() => self.wide_integer(value, forced),
            Number::Float(value) if self.is_wide() => self.wide_float(fold(value.to_bits()), forced),
            Number::Integer(value) => {
                let has_16_bits = self.ty.bits() <= 16 && (forced == Forced::No || value < 0);
                let width = if has_16_bits { 16 } else { 32 };
                let fits = (-1 << (width - 1)..1 << width).contains(&value);
                // LLVM sign-extends a 16-bit literal, except for a float that could have been inline.
                let stored = if has_16_bits && self.ty.element.is_float() && self.class.accepts(Class::INLINE) {
                    value as u16 as u32
                } else {
                    value as u32
                };
                if fits {
                    self.narrow(fold(stored.into()), forced)
                } else {
                    Err("the constant does not fit the operand's type")
                }
            }
            Number::Float(value) => self.narrow(
                fold(self.round(value).ok_or("the constant is out of the range of the operand's type")?),
                forced,
            ),
        }
    }

    /// The literal that a value which is not known yet will go into.
    fn placeholder(self, forced: Forced) -> Literal {
        let is_64_bits = self.is_wide() && forced != Forced::Literal32 && self.class.accepts(Class::LITERAL64);
        if is_64_bits { Literal::Bits64(0) } else { Literal::Bits32(0) }
    }

    #[inline]
    fn inline(self, bits: u64, forced: Forced) -> Option<Source> {
        let is_allowed = forced == Forced::No && self.class.accepts(Class::INLINE);
        self.equal_inline(bits).filter(|_| is_allowed).map(Source::Inline)
    }

    /// Narrow integers are compared as 32 bits, so that `0xffff` is not `-1`, and `0.5` is an f32.
    #[inline]
    fn equal_inline(self, bits: u64) -> Option<Inline> {
        match self.ty.bits() {
            _ if self.class.accepts(Class::SPLAT) => {
                let float = INLINE_FLOATS
                    .iter()
                    .position(|float| float.splat() == bits)
                    .map(|index| Inline::Float(index as u8));
                float.or(Inline::of(bits, self.ty).filter(|constant| matches!(constant, Inline::Integer(_))))
            }
            ..=16 if !self.ty.element.is_float() => Inline::of(bits, Type::new(Element::U32, 1)),
            ..=16 if bits > u16::MAX.into() => None,
            _ => Inline::of(bits, self.ty),
        }
    }

    #[inline]
    fn narrow(self, bits: u64, forced: Forced) -> Result<Source, &'static str> {
        if forced == Forced::Literal64 {
            return Err("only a 64-bit operand can have a 64-bit literal");
        }
        Ok(self.inline(bits, forced).unwrap_or(Source::Literal(Literal::Bits32(bits as u32))))
    }

    /// An integer of up to 32 bits is the high half of an f64.
    fn wide_integer(self, value: i64, forced: Forced) -> Result<Source, &'static str> {
        if let Some(constant) = self.inline(value as u64, forced) {
            return Ok(constant);
        }
        let has_64 = self.class.accepts(Class::LITERAL64) && forced != Forced::Literal32;
        let fits_32 = (i64::from(i32::MIN)..=u32::MAX.into()).contains(&value);
        let literal = match self.ty.element {
            _ if forced == Forced::Literal64 => Literal::Bits64(value as u64),
            Element::F64 if fits_32 => return self.wide_float((value as u64) << 32, forced),
            Element::F64 if has_64 || value as u32 == 0 => return self.wide_float(value as u64, forced),
            _ if has_64 && !(0..=i32::MAX.into()).contains(&value) => Literal::Bits64(value as u64),
            _ if fits_32 => Literal::Bits32(value as u32),
            _ => return Err("the constant does not fit in this instruction's 32-bit literal"),
        };
        Ok(Source::Literal(literal))
    }

    fn wide_float(self, bits: u64, forced: Forced) -> Result<Source, &'static str> {
        if let Some(constant) = self.inline(bits, forced) {
            return Ok(constant);
        }
        let needs_64 = bits as u32 != 0 && forced == Forced::No || !self.class.accepts(Class::LITERAL);
        match self.ty.element {
            _ if forced == Forced::Literal64 => Ok(Source::Literal(Literal::Bits64(bits))),
            Element::F64 if needs_64 && self.class.accepts(Class::LITERAL64) => {
                Ok(Source::Literal(Literal::Bits64(bits)))
            }
            Element::F64 => Ok(Source::Literal(Literal::Bits32((bits >> 32) as u32))),
            _ => Err("a 64-bit integer operand takes no float but the inline ones"),
        }
    }

    /// The float's bits in the operand's type, unless it overflows or underflows. Integer operands get an f32.
    fn round(self, value: f64) -> Option<u64> {
        let (bits, rounded, least_normal): (u64, f64, f64) = match self.ty.element {
            Element::F16 => {
                (f16::from_f64(value).to_bits().into(), f16::from_f64(value).into(), f16::MIN_POSITIVE.into())
            }
            // The inline constant is cut short, where rounding would give the next bf16.
            Element::Bf16 if INLINE_FLOATS[INVERSE_TWO_PI].text.parse() == Ok(value) => {
                return Some(INLINE_FLOATS[INVERSE_TWO_PI].bf16.into());
            }
            Element::Bf16 => {
                (bf16::from_f64(value).to_bits().into(), bf16::from_f64(value).into(), bf16::MIN_POSITIVE.into())
            }
            _ => ((value as f32).to_bits().into(), (value as f32).into(), f32::MIN_POSITIVE.into()),
        };
        (rounded == value || rounded.is_finite() && rounded.abs() >= least_normal).then_some(bits)
    }

    #[inline]
    pub fn print_inline(self, constant: Inline, out: &mut Text) {
        match constant {
            Inline::Integer(value) => push_decimal(out, value.into()),
            Inline::Float(index) if self.class.accepts(Class::SPLAT) => {
                push_hex(out, INLINE_FLOATS[usize::from(index)].splat())
            }
            Inline::Float(index) if usize::from(index) == INVERSE_TWO_PI && self.is_wide() => {
                out.push_str(INVERSE_TWO_PI_64)
            }
            Inline::Float(index) => out.push_str(INLINE_FLOATS[usize::from(index)].text),
        }
    }

    /// Writes the bare number if that reads back as the same literal. Unless it `is_seen_whole`, only its low half.
    pub fn print_literal(self, literal: Literal, is_seen_whole: bool, out: &mut Text) {
        let literal = if !is_seen_whole { Literal::Bits32(literal.stored() as u16 as u32) } else { literal };
        let stored = literal.stored();
        let is_high_half = self.ty.element == Element::F64 && !self.class.accepts(Class::LITERAL) && stored as u32 == 0;
        let bare = if is_high_half { stored >> 32 } else { stored };
        let read_back = self.encode(Number::Integer(bare as i64), Forced::No, Folded::default());
        // LLVM marks every 64-bit float whose digits would fit in 32 bits.
        let is_marked = literal.size() == 8 && self.ty.element.is_float() && stored >> 32 == 0;
        // In a source without inline constants, it prints small integers as if it had them.
        if self.class.accepts(Class::VGPR)
            && !self.class.accepts(Class::INLINE)
            && let Some(integer @ Inline::Integer(_)) = self.equal_inline(stored)
        {
            return self.print_inline(integer, out);
        }
        if !is_marked && matches!(read_back, Ok(Source::Literal(same)) if same == literal) {
            return push_hex(out, bare);
        }
        out.push_str(if literal.size() == 8 { "lit64(" } else { "lit(" });
        push_hex(out, stored);
        out.push(')');
    }
}
