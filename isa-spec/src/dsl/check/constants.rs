//! Values that are known while checking. They have no type until they meet one.

use std::ops::RangeInclusive;

use super::Checker;
use super::scope::Binding;
use crate::dsl::syntax::{ItemKind, Node, NodeKind, Operator, Span};
use crate::dsl::tree::{Expr, ExprKind};
use crate::dsl::types::Type;
use crate::dsl::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub enum Constant {
    Integer(i128),
    Float(f64),
    Bool(bool),
}

impl Constant {
    pub fn to_expr(self, hint: Option<Type>, span: &Span) -> Result<Expr> {
        let wanted = hint.map(Type::element);
        let (kind, ty) = match (self, wanted) {
            (Self::Bool(value), _) => (ExprKind::Integer(value.into()), Type::BOOL),
            (Self::Float(value), _) => (ExprKind::Float(value), wanted.filter(|ty| ty.is_float()).unwrap_or(Type::F32)),
            (Self::Integer(value), Some(ty)) if ty.is_float() => (ExprKind::Float(value as f64), ty),
            (Self::Integer(value), _) => {
                let natural = [Type::U32, Type::I32].into_iter().find(|ty| range_of(*ty).contains(&value));
                let ty = wanted.filter(|ty| ty.is_integer()).or(natural).unwrap_or(Type::U64);
                (
                    ExprKind::Integer(
                        wrap(value, ty).ok_or_else(|| Error::new(span, format!("{value} does not fit in {ty}")))?,
                    ),
                    ty,
                )
            }
        };
        Ok(Expr { kind, ty })
    }
}

fn range_of(ty: Type) -> RangeInclusive<i128> {
    let count = 1 << ty.bits();
    if ty.is_signed() { -count / 2..=count / 2 - 1 } else { 0..=count - 1 }
}

/// Takes a number that fits the width as either signed or unsigned, as in `-1` for all ones.
fn wrap(value: i128, ty: Type) -> Option<i128> {
    let count = 1 << ty.bits();
    let lowest = *range_of(ty).start();
    (-count / 2..count).contains(&value).then(|| (value - lowest).rem_euclid(count) + lowest)
}

impl Checker<'_> {
    pub(super) fn constant(&self, node: &Node) -> Option<Constant> {
        use Constant::*;
        match &node.kind {
            NodeKind::Integer(value) => Some(Integer(*value)),
            NodeKind::Float(value) => Some(Float(*value)),
            NodeKind::Name(name) => self.constant_named(name),
            NodeKind::Negate(operand) => match self.constant(operand)? {
                Integer(value) => Some(Integer(-value)),
                Float(value) => Some(Float(-value)),
                Bool(_) => None,
            },
            NodeKind::Not(operand) => match self.constant(operand)? {
                Integer(value) => Some(Integer(!value)),
                Bool(value) => Some(Bool(!value)),
                Float(_) => None,
            },
            NodeKind::Binary(operator, left, right) => match (self.constant(left)?, operator) {
                (Bool(false), Operator::And) => Some(Bool(false)),
                (Bool(true), Operator::Or) => Some(Bool(true)),
                (Bool(_), Operator::And | Operator::Or) => self.constant(right),
                (Integer(left), _) => match self.constant(right)? {
                    Integer(right) => fold(*operator, left, right),
                    _ => None,
                },
                _ => None,
            },
            NodeKind::Call(function, arguments) => match (function.text.as_str(), arguments.as_slice()) {
                ("bits", [argument]) => self.type_of(argument).map(|ty| Integer(ty.bits().into())),
                ("given", [Node { kind: NodeKind::Name(name), .. }]) => {
                    (self.scope.sees_instruction() && self.scope.operand(name).is_none()).then_some(Bool(false))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn constant_named(&self, name: &str) -> Option<Constant> {
        match (self.scope.lookup(name), self.prelude.items.get(name).map(|item| &item.kind)) {
            (Some(Binding::Constant(constant)), _) => Some(*constant),
            (None, Some(ItemKind::Constant(value))) => self.constant(value),
            _ => name.parse().ok().map(Constant::Bool),
        }
    }

    /// The type that a node names, if it names one, or `type(name)`: the type of an operand or a local.
    pub(super) fn type_argument(&self, node: &Node) -> Option<Type> {
        match &node.kind {
            NodeKind::Name(name) => match self.scope.lookup(name) {
                Some(Binding::Type(ty)) => Some(*ty),
                Some(_) => None,
                None => self.scope.parse_type(name),
            },
            NodeKind::Call(function, arguments) if function.text == "type" && arguments.len() == 1 => {
                self.type_of(&arguments[0])
            }
            _ => None,
        }
    }

    fn type_of(&self, node: &Node) -> Option<Type> {
        let NodeKind::Name(name) = &node.kind else { return self.type_argument(node) };
        match (self.scope.lookup(name), self.scope.operand(name)) {
            (Some(Binding::Variable(id)), _) => Some(self.scope.read(*id).ty),
            (None, Some(operand)) => self.scope.parse_type(&operand.ty),
            _ => self.type_argument(node),
        }
    }

    /// Whether a node takes its type from its surroundings.
    pub(super) fn is_untyped(&self, node: &Node) -> bool {
        match &node.kind {
            _ if self.constant(node).is_some() => true,
            NodeKind::Block { statements, tail: Some(tail) } => statements.is_empty() && self.is_untyped(tail),
            NodeKind::If { then, otherwise: Some(otherwise), .. } => {
                self.is_untyped(then) && self.is_untyped(otherwise)
            }
            NodeKind::Negate(operand) | NodeKind::Not(operand) => self.is_untyped(operand),
            NodeKind::Binary(operator, left, right) => {
                !operator.compares() && self.is_untyped(left) && (operator.shifts() || self.is_untyped(right))
            }
            _ => false,
        }
    }

    pub(super) fn integer_in(&self, node: &Node, range: RangeInclusive<i128>) -> Result<u32> {
        match self.constant(node) {
            Some(Constant::Integer(value)) if range.contains(&value) => Ok(value as u32),
            _ => Err(Error::new(&node.span, format!("expected a constant from {} to {}", range.start(), range.end()))),
        }
    }
}

fn fold(operator: Operator, left: i128, right: i128) -> Option<Constant> {
    let integer = |value: Option<i128>| value.map(Constant::Integer);
    let shift = u32::try_from(right).ok().filter(|&amount| amount <= 64);
    match operator {
        Operator::Add => integer(left.checked_add(right)),
        Operator::Subtract => integer(left.checked_sub(right)),
        Operator::Multiply => integer(left.checked_mul(right)),
        Operator::Divide => integer(left.checked_div(right)),
        Operator::Remainder => integer(left.checked_rem(right)),
        Operator::ShiftLeft => integer(left.checked_mul(1 << shift?)),
        Operator::ShiftRight => integer(Some(left >> shift?)),
        Operator::BitAnd => integer(Some(left & right)),
        Operator::BitOr => integer(Some(left | right)),
        Operator::BitXor => integer(Some(left ^ right)),
        Operator::Equal => Some(Constant::Bool(left == right)),
        Operator::NotEqual => Some(Constant::Bool(left != right)),
        Operator::Less => Some(Constant::Bool(left < right)),
        Operator::LessOrEqual => Some(Constant::Bool(left <= right)),
        Operator::Greater => Some(Constant::Bool(left > right)),
        Operator::GreaterOrEqual => Some(Constant::Bool(left >= right)),
        Operator::And | Operator::Or => None,
    }
}
