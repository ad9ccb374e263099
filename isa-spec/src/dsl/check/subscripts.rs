//! Elements of vectors, and bits and slices of any value.

use super::Checker;
use super::conversions::{resize, with_bits_of};
use crate::dsl::syntax::{Node, Operator, Span, Subscript};
use crate::dsl::tree::{Expr, ExprKind};
use crate::dsl::types::{Scalar, Type};
use crate::dsl::{Error, Result};

enum Selection {
    Element(Expr),
    Bits { low: Expr, width: u32 },
}

fn literal(value: u32, ty: Type) -> Expr {
    Expr { kind: ExprKind::Integer(value.into()), ty }
}

fn slice_type(width: u32) -> Type {
    if width <= 32 { Type::U32 } else { Type::U64 }
}

/// The bits of a value as one unsigned integer, or as words where they do not fit one.
fn carrier_type(ty: Type) -> Type {
    match ty.bits() {
        bits @ (8 | 16 | 32 | 64) => Type::Scalar(Scalar::Unsigned(bits)),
        _ => Type::Vector(Scalar::Unsigned(32), ty.words() as u32),
    }
}

impl Checker<'_> {
    pub(super) fn subscript(&mut self, base: &Node, subscript: &Subscript) -> Result<Expr> {
        let whole = self.infer(base, None)?;
        let (low, width) = match self.selection(whole.ty, subscript, &base.span)? {
            Selection::Element(index) => {
                return Ok(Expr { ty: whole.ty.element(), kind: ExprKind::Element(Box::new(whole), Box::new(index)) });
            }
            Selection::Bits { low, width } => (low, width),
        };
        let carrier = carrier_type(whole.ty);
        let primitive = if carrier.is_integer() { "field" } else { "wide_field" };
        let arguments = vec![with_bits_of(whole, carrier), low, literal(width, Type::U32)];
        let bits = resize(self.call_primitive(primitive, Vec::new(), arguments, &base.span)?, slice_type(width));
        Ok(match subscript {
            Subscript::Index(_) => Expr {
                kind: ExprKind::Binary(Operator::NotEqual, Box::new(bits), Box::new(literal(0, Type::U32))),
                ty: Type::BOOL,
            },
            _ => bits,
        })
    }

    /// The value of `base` with the subscripted part replaced by `part`.
    pub(super) fn with_subscript(&mut self, base: &Node, subscript: &Subscript, part: Expr) -> Result<Expr> {
        let whole = self.infer(base, None)?;
        let (ty, carrier) = (whole.ty, carrier_type(whole.ty));
        let (primitive, arguments) = match self.selection(ty, subscript, &base.span)? {
            Selection::Element(index) => ("with_element", vec![whole, index, part]),
            Selection::Bits { low, width } => {
                let (primitive, bits) =
                    if carrier.is_integer() { ("with_field", carrier) } else { ("with_wide_field", Type::U64) };
                (primitive, vec![with_bits_of(whole, carrier), low, literal(width, Type::U32), resize(part, bits)])
            }
        };
        Ok(with_bits_of(self.call_primitive(primitive, Vec::new(), arguments, &base.span)?, ty))
    }

    fn selection(&mut self, ty: Type, subscript: &Subscript, span: &Span) -> Result<Selection> {
        if ty.bits() < 8 {
            return Err(Error::new(span, format!("{ty} has no parts")));
        }
        let top = i128::from(ty.bits()) - 1;
        Ok(match (subscript, ty) {
            (Subscript::Index(index), Type::Vector(_, count)) => {
                Selection::Element(self.position(index, i128::from(count) - 1)?)
            }
            (Subscript::Index(bit), _) => Selection::Bits { low: self.position(bit, top)?, width: 1 },
            (Subscript::Bits { high, low }, _) => {
                let low = self.integer_in(low, 0..=top)?;
                let high = self.integer_in(high, low.into()..=top.min(i128::from(low) + 63))?;
                Selection::Bits { low: literal(low, Type::U32), width: high - low + 1 }
            }
            (Subscript::Field { low, width }, _) => {
                Selection::Bits { low: self.position(low, top)?, width: self.integer_in(width, 1..=(top + 1).min(64))? }
            }
        })
    }

    /// A constant position must exist. One that varies wraps around.
    fn position(&mut self, node: &Node, last: i128) -> Result<Expr> {
        if self.constant(node).is_some() {
            self.integer_in(node, 0..=last)?;
        }
        self.expect(node, Type::U32)
    }
}
