//! From one type to another: silently, by value as in `f32(x)`, or by bits as in `x as f32`.

use super::Checker;
use crate::dsl::syntax::{Name, Node, Span};
use crate::dsl::tree::{Expr, ExprKind};
use crate::dsl::types::{Scalar, Type};
use crate::dsl::{Error, Result};

/// The silent conversions lose no bits: an integer may widen, or change its signedness.
pub fn coerce(expr: Expr, ty: Type, span: &Span) -> Result<Expr> {
    let integers = expr.ty.element().is_integer() && ty.element().is_integer();
    match (expr.ty, ty) {
        _ if expr.ty == ty => Ok(expr),
        (Type::Scalar(from), Type::Scalar(to)) if integers && from.bits() <= to.bits() => Ok(resize(expr, ty)),
        (Type::Vector(from, count), Type::Vector(to, other))
            if integers && from.bits() == to.bits() && count == other =>
        {
            Ok(with_bits_of(expr, ty))
        }
        (found, Type::Unit) => Err(Error::new(span, format!("this {found} is not used"))),
        (found, _) => Err(Error::new(span, format!("expected {ty}, found {found}"))),
    }
}

pub fn resize(expr: Expr, ty: Type) -> Expr {
    if expr.ty == ty { expr } else { Expr { kind: ExprKind::Resize(Box::new(expr)), ty } }
}

pub fn with_bits_of(expr: Expr, ty: Type) -> Expr {
    match expr.ty {
        from if from.is_integer() && ty.is_integer() || from == ty => resize(expr, ty),
        _ => Expr { kind: ExprKind::Reinterpret(Box::new(expr)), ty },
    }
}

impl Checker<'_> {
    pub(super) fn reinterpret(&mut self, operand: &Node, name: &Name) -> Result<Expr> {
        let ty = self.type_named(name)?;
        let expr = self.infer(operand, Some(Type::Scalar(Scalar::Unsigned(ty.bits().clamp(8, 64)))))?;
        if expr.ty.bits() != ty.bits() || ty.bits() == 0 {
            return Err(Error::new(&name.span, format!("{} and {ty} differ in size", expr.ty)));
        }
        Ok(with_bits_of(expr, ty))
    }

    /// `ty(operand)`. A vector is converted element by element.
    pub(super) fn convert(&mut self, ty: Type, operand: &Node) -> Result<Expr> {
        let hint = Some(ty).filter(|_| self.is_untyped(operand));
        let expr = self.infer(operand, hint)?;
        let converted = self.elementwise(vec![expr], &operand.span, |checker, mut elements| {
            checker.convert_scalar(elements.remove(0), ty.element(), &operand.span)
        })?;
        match (converted.ty, ty) {
            (Type::Scalar(_), Type::Vector(_, count)) => {
                let mut setup = Vec::new();
                let element = self.scope.share(converted, &mut setup);
                setup.push(Expr { kind: ExprKind::Array(vec![element; count as usize]), ty });
                Ok(Expr::block(setup))
            }
            (_, Type::Vector(..)) => coerce(converted, ty, &operand.span),
            _ => Ok(converted),
        }
    }

    fn convert_scalar(&mut self, expr: Expr, ty: Type, span: &Span) -> Result<Expr> {
        let primitive = match expr.ty {
            from if from == ty => return Ok(expr),
            from if (from.is_integer() || from == Type::BOOL) && ty.is_integer() => return Ok(resize(expr, ty)),
            from if from.is_float() && ty.is_float() => "convert_float",
            from if from.is_float() && ty.is_integer() => "float_to_integer",
            from if from.is_integer() && ty.is_float() => "integer_to_float",
            from => return Err(Error::new(span, format!("{from} does not convert to {ty}"))),
        };
        self.call_primitive(primitive, vec![ty], vec![expr], span)
    }

    /// Applies `scalar` to the arguments, or, where some are vectors, to their elements in turn.
    pub(super) fn elementwise(
        &mut self,
        arguments: Vec<Expr>,
        span: &Span,
        mut scalar: impl FnMut(&mut Self, Vec<Expr>) -> Result<Expr>,
    ) -> Result<Expr> {
        let mut counts = arguments.iter().filter_map(|argument| match argument.ty {
            Type::Vector(_, count) => Some(count),
            _ => None,
        });
        let Some(count) = counts.next() else { return scalar(self, arguments) };
        if counts.any(|other| other != count) {
            return Err(Error::new(span, "these vectors differ in length"));
        }
        let mut setup = Vec::new();
        let shared: Vec<_> = arguments.into_iter().map(|argument| self.scope.share(argument, &mut setup)).collect();
        let results =
            (0..count).map(|index| scalar(self, shared.iter().map(|argument| element_of(argument, index)).collect()));
        let results: Vec<_> = results.collect::<Result<_>>()?;
        let Type::Scalar(element) = results[0].ty else {
            return Err(Error::new(span, "this does not apply to vectors"));
        };
        setup.push(Expr { kind: ExprKind::Array(results), ty: Type::Vector(element, count) });
        Ok(Expr::block(setup))
    }
}

fn element_of(expr: &Expr, index: u32) -> Expr {
    let Type::Vector(element, _) = expr.ty else { return expr.clone() };
    let index = Expr { kind: ExprKind::Integer(index.into()), ty: Type::U32 };
    Expr { kind: ExprKind::Element(Box::new(expr.clone()), Box::new(index)), ty: Type::Scalar(element) }
}
