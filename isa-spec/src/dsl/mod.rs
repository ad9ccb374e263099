//! The typed language in which the spec says what instructions do.
//!
//! A body is parsed (`parser`, `syntax`), then checked against the prelude and its instruction's operands (`check`).
//! What comes out (`tree`) is all that code generation sees.

mod check;
mod parser;
mod syntax;
#[cfg(test)]
mod tests;
mod tree;
mod types;

pub use check::{Checker, Instruction, Operand, Prelude, TargetFacts};
use syntax::ItemKind;
pub use syntax::{GlobalKind, Operator, PrimitiveKind, Span};
pub use tree::{Body, Callee, Expr, ExprKind, Function, Origin, Primitive, Variable, VariableId};
pub use types::{Scalar, Type};

type Result<T> = std::result::Result<T, Error>;

/// The names that a file of the prelude declares, and that the simulator must define. None if it does not parse.
pub(crate) fn declarations_of_rust(text: &str) -> impl Iterator<Item = Span> {
    let items = parser::parse_prelude(0, text).into_iter().flatten();
    items.filter_map(|item| match item.kind {
        ItemKind::Global(GlobalKind::Modifier, _) | ItemKind::Constant(_) | ItemKind::Function { .. } => None,
        ItemKind::Global(..) | ItemKind::Primitive(..) => Some(item.name.span),
    })
}

/// A mistake in a body or in the prelude.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    pub span: Span,
    /// For a mistake inside a function or a proc, the outermost call that led there.
    pub call: Option<Span>,
}

impl Error {
    fn new(span: &Span, message: impl Into<String>) -> Self {
        Self { message: message.into(), span: span.clone(), call: None }
    }

    fn unknown<'a>(what: &str, name: &str, span: &Span, known: impl Iterator<Item = &'a String>) -> Self {
        Self::new(span, crate::diagnostics::unknown(what, name, known.map(String::as_str)))
    }

    fn called_from(self, call: &Span) -> Self {
        Self { call: Some(call.clone()).filter(|call| call.file != self.span.file).or(self.call), ..self }
    }
}
