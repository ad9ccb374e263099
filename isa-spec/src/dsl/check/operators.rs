//! Unary and binary operators. Those on floats become calls of primitives, which know the float mode.

use super::Checker;
use crate::dsl::syntax::{Node, Operator, Span};
use crate::dsl::tree::{Expr, ExprKind};
use crate::dsl::types::Type;
use crate::dsl::{Error, Result};

fn inverted(expr: Expr) -> Expr {
    Expr { ty: expr.ty, kind: ExprKind::Not(Box::new(expr)) }
}

impl Checker<'_> {
    pub(super) fn negate(&mut self, operand: &Node, hint: Option<Type>) -> Result<Expr> {
        let expr = self.infer(operand, hint)?;
        self.elementwise(vec![expr], &operand.span, |checker, mut elements| {
            let value = elements.remove(0);
            if value.ty.is_float() {
                return checker.call_primitive("neg", Vec::new(), vec![value], &operand.span);
            }
            let zero = Expr { kind: ExprKind::Integer(0), ty: value.ty };
            checker.scalar_binary(Operator::Subtract, zero, value, &operand.span)
        })
    }

    pub(super) fn not(&mut self, operand: &Node, hint: Option<Type>) -> Result<Expr> {
        let expr = self.infer(operand, hint)?;
        self.elementwise(vec![expr], &operand.span, |_, mut elements| match elements.remove(0) {
            value if value.ty.is_integer() || value.ty == Type::BOOL => Ok(inverted(value)),
            value => Err(Error::new(&operand.span, format!("`!` does not apply to {}", value.ty))),
        })
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &Node,
        right: &Node,
        hint: Option<Type>,
        span: &Span,
    ) -> Result<Expr> {
        let operands = if operator.shifts() {
            vec![self.infer(left, hint)?, self.infer(right, None)?]
        } else {
            self.infer_alike(&[left, right], hint.filter(|_| !operator.compares()))?
        };
        self.elementwise(operands, span, |checker, pair| {
            let [left, right] = pair.try_into().expect("two operands");
            checker.scalar_binary(operator, left, right, span)
        })
    }

    fn scalar_binary(&mut self, operator: Operator, left: Expr, right: Expr, span: &Span) -> Result<Expr> {
        use Operator::*;
        let alike = left.ty == right.ty;
        if alike && left.ty.is_float() {
            return self.float_binary(operator, left, right, span);
        }
        let applies = match operator {
            ShiftLeft | ShiftRight => left.ty.is_integer() && right.ty.is_integer(),
            And | Or => alike && left.ty == Type::BOOL,
            BitAnd | BitOr | BitXor | Equal | NotEqual => alike && (left.ty.is_integer() || left.ty == Type::BOOL),
            _ => alike && left.ty.is_integer(),
        };
        if !applies {
            return Err(Error::new(
                span,
                format!("`{}` does not apply to {} and {}", operator.symbol(), left.ty, right.ty),
            ));
        }
        let ty = if operator.compares() { Type::BOOL } else { left.ty };
        Ok(Expr { kind: ExprKind::Binary(operator, Box::new(left), Box::new(right)), ty })
    }

    fn float_binary(&mut self, operator: Operator, left: Expr, right: Expr, span: &Span) -> Result<Expr> {
        let (primitive, arguments) = match operator {
            Operator::Add => ("add", vec![left, right]),
            Operator::Subtract => ("sub", vec![left, right]),
            Operator::Multiply => ("mul", vec![left, right]),
            Operator::Equal | Operator::NotEqual => ("eq", vec![left, right]),
            Operator::Less => ("lt", vec![left, right]),
            Operator::LessOrEqual => ("le", vec![left, right]),
            Operator::Greater => ("lt", vec![right, left]),
            Operator::GreaterOrEqual => ("le", vec![right, left]),
            _ => return Err(Error::new(span, format!("`{}` does not apply to {}", operator.symbol(), left.ty))),
        };
        let call = self.call_primitive(primitive, Vec::new(), arguments, span)?;
        Ok(if operator == Operator::NotEqual { inverted(call) } else { call })
    }
}
