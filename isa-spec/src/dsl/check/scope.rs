//! What each name means at a point of a body.

use super::constants::Constant;
use super::{Checker, Instruction, Operand};
use crate::dsl::syntax::{ItemKind, Span};
use crate::dsl::tree::{Expr, ExprKind, Origin, Variable, VariableId};
use crate::dsl::types::Type;
use crate::dsl::{Error, Result};

#[derive(Clone, Debug)]
pub enum Binding {
    Variable(VariableId),
    /// A literal argument of a proc, which keeps having no type.
    Constant(Constant),
    Type(Type),
}

#[derive(Default)]
pub struct Scope {
    pub variables: Vec<Variable>,
    /// Innermost last.
    bindings: Vec<(String, Binding)>,
    /// None inside a `fn`, which may not see the instruction.
    operands: Option<Vec<Operand>>,
    per_lane: bool,
}

impl Scope {
    pub fn of_instruction(instruction: Instruction) -> Self {
        Self { operands: Some(instruction.operands.to_vec()), per_lane: instruction.per_lane, ..Self::default() }
    }

    pub fn sees_instruction(&self) -> bool {
        self.operands.is_some()
    }

    pub fn operand(&self, name: &str) -> Option<&Operand> {
        self.operands.as_ref()?.iter().find(|operand| operand.name == name)
    }

    pub fn parse_type(&self, name: &str) -> Option<Type> {
        match name {
            "mask" => Some(if self.per_lane { Type::BOOL } else { Type::U64 }),
            _ => Type::parse(name),
        }
    }

    pub fn lookup(&self, name: &str) -> Option<&Binding> {
        self.bindings.iter().rev().find(|(bound, _)| bound == name).map(|(_, binding)| binding)
    }

    pub fn mark(&self) -> usize {
        self.bindings.len()
    }

    /// Forgets the names bound since `mark`.
    pub fn leave(&mut self, mark: usize) {
        self.bindings.truncate(mark);
    }

    /// Hides all locals behind `bindings`, and returns them.
    pub fn replace_bindings(&mut self, bindings: Vec<(String, Binding)>) -> Vec<(String, Binding)> {
        std::mem::replace(&mut self.bindings, bindings)
    }

    pub fn declare(&mut self, name: &str, ty: Type) -> VariableId {
        let id = self.add_local(name, ty);
        self.bindings.push((name.to_owned(), Binding::Variable(id)));
        id
    }

    /// A local that no name leads to.
    pub fn add_local(&mut self, name: &str, ty: Type) -> VariableId {
        self.variables.push(Variable { name: name.to_owned(), ty, origin: Origin::Local, is_mask_bit: false });
        VariableId(self.variables.len() - 1)
    }

    /// The one variable for something outside the body.
    pub fn outer(&mut self, name: &str, ty: Type, origin: Origin) -> Expr {
        let known = self.variables.iter().position(|variable| variable.origin == origin && variable.name == name);
        let index = known.unwrap_or_else(|| {
            self.variables.push(Variable { name: name.to_owned(), ty, origin, is_mask_bit: false });
            self.variables.len() - 1
        });
        self.read(VariableId(index))
    }

    /// The variable for an operand or a global, which may be `declared` as a mask.
    fn register(&mut self, name: &str, ty: Type, declared: &str, origin: Origin) -> Expr {
        let expr = self.outer(name, ty, origin);
        if let ExprKind::Variable(id) = expr.kind {
            self.variables[id.0].is_mask_bit = self.per_lane && declared == "mask";
        }
        expr
    }

    pub fn read(&self, id: VariableId) -> Expr {
        Expr { kind: ExprKind::Variable(id), ty: self.variables[id.0].ty }
    }

    /// An expression that can be repeated at no cost, after the statements that this adds to `setup`.
    pub fn share(&mut self, expr: Expr, setup: &mut Vec<Expr>) -> Expr {
        if matches!(expr.kind, ExprKind::Variable(_) | ExprKind::Integer(_) | ExprKind::Float(_)) {
            return expr;
        }
        let id = self.add_local("shared", expr.ty);
        setup.push(Expr::statement(ExprKind::Let(id, Box::new(expr))));
        self.read(id)
    }
}

impl Checker<'_> {
    pub(super) fn value_named(&mut self, name: &str, span: &Span, hint: Option<Type>) -> Result<Expr> {
        if let Some(Binding::Variable(id)) = self.scope.lookup(name) {
            return Ok(self.scope.read(*id));
        }
        if let Some(operand) = self.scope.operand(name) {
            let unusable =
                || Error::new(span, format!("`{name}` has the type `{}`, which bodies cannot use", operand.ty));
            let (ty, declared) = (self.scope.parse_type(&operand.ty).ok_or_else(unusable)?, operand.ty.clone());
            let origin = if operand.immediate { Origin::Immediate } else { Origin::Operand };
            return Ok(self.scope.register(name, ty, &declared, origin));
        }
        match self.prelude.items.get(name).map(|item| &item.kind) {
            Some(ItemKind::Constant(value)) => self.infer(value, hint),
            Some(ItemKind::Global(kind, ty)) if self.scope.sees_instruction() => {
                Ok(self.scope.register(name, self.type_named(ty)?, &ty.text, Origin::Global(*kind)))
            }
            Some(ItemKind::Global(..)) => {
                Err(Error::new(span, format!("a `fn` cannot see `{name}`; pass it, or use a `proc`")))
            }
            _ => Err(self.unknown("value", name, span)),
        }
    }

    pub(super) fn unknown(&self, what: &str, name: &str, span: &Span) -> Error {
        let locals = self.scope.bindings.iter().map(|(name, _)| name);
        let operands = self.scope.operands.iter().flatten().map(|operand| &operand.name);
        Error::unknown(what, name, span, locals.chain(operands).chain(self.prelude.items.keys()))
    }
}
