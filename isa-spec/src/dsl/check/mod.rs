//! Resolves names and checks types.

mod calls;
mod constants;
mod conversions;
mod operators;
mod scope;
mod subscripts;

use indexmap::IndexMap;

use self::scope::{Binding, Scope};
use super::syntax::{GlobalKind, Item, Name, Node, NodeKind};
use super::tree::{Body, Callee, Expr, ExprKind, Function, Origin};
use super::types::Type;
use super::{Error, Result, parser};

/// The most trips that a `for` may make.
const MAX_TRIPS: i128 = 256;

/// What a body may name besides the prelude.
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub operands: &'a [Operand],
    /// Whether the body runs once for each lane. A `mask` is then that lane's `bool`, and otherwise a `u64`.
    pub per_lane: bool,
}

#[derive(Clone, Debug)]
pub struct Operand {
    pub name: String,
    /// The name of a type, or `mask`.
    pub ty: String,
    pub written: bool,
    /// Whether it is a constant in every form.
    pub immediate: bool,
}

/// The names that `has` and `parameter` accept.
#[derive(Default)]
pub struct TargetFacts {
    pub features: Vec<String>,
    pub parameters: Vec<String>,
}

/// The declarations of all prelude files.
#[derive(Default)]
pub struct Prelude {
    items: IndexMap<String, Item>,
}

impl Prelude {
    /// Adds a file. Errors in it, and in later uses of it, name it by `index`.
    pub fn add_file(&mut self, index: usize, text: &str) -> Result<()> {
        for item in parser::parse_prelude(index, text)? {
            if self.items.contains_key(&item.name.text) {
                return Err(Error::new(&item.name.span, format!("`{}` is declared twice", item.name.text)));
            }
            self.items.insert(item.name.text.clone(), item);
        }
        Ok(())
    }
}

/// Checks bodies against a prelude, and collects the functions that they call.
pub struct Checker<'a> {
    prelude: &'a Prelude,
    facts: &'a TargetFacts,
    functions: Vec<Function>,
    /// The functions and procs being checked, outermost first.
    active: Vec<&'a str>,
    scope: Scope,
}

impl<'a> Checker<'a> {
    pub fn new(prelude: &'a Prelude, facts: &'a TargetFacts) -> Self {
        Self { prelude, facts, functions: Vec::new(), active: Vec::new(), scope: Scope::default() }
    }

    pub fn check_body(&mut self, text: &str, instruction: Instruction) -> Result<Body> {
        let node = parser::parse_body(text)?;
        self.active.clear();
        self.scope = Scope::of_instruction(instruction);
        let root = self.expect(&node, Type::Unit)?;
        let body = Body { variables: std::mem::take(&mut self.scope.variables), root };
        match misplaced_action(&body, &body.root) {
            Some(message) => Err(Error::new(&node.span, message)),
            None => Ok(body),
        }
    }

    /// The functions that the bodies call. [`Callee::Function`] indexes them.
    pub fn into_functions(self) -> Vec<Function> {
        self.functions
    }

    /// Checks a node that must have the type `ty`.
    fn expect(&mut self, node: &Node, ty: Type) -> Result<Expr> {
        let expr = self.infer(node, Some(ty))?;
        conversions::coerce(expr, ty, &node.span)
    }

    /// Checks a node. `hint` gives a type to literals that would otherwise have none.
    fn infer(&mut self, node: &Node, hint: Option<Type>) -> Result<Expr> {
        if let Some(constant) = self.constant(node) {
            return constant.to_expr(hint, &node.span);
        }
        match &node.kind {
            NodeKind::Integer(_) | NodeKind::Float(_) => unreachable!("literals are constants"),
            NodeKind::Name(name) => self.value_named(name, &node.span, hint),
            NodeKind::Array(items) => self.array(items, hint),
            NodeKind::Negate(operand) => self.negate(operand, hint),
            NodeKind::Not(operand) => self.not(operand, hint),
            NodeKind::Binary(operator, left, right) => self.binary(*operator, left, right, hint, &node.span),
            NodeKind::Reinterpret(operand, ty) => self.reinterpret(operand, ty),
            NodeKind::Subscript(base, subscript) => self.subscript(base, subscript),
            NodeKind::Call(name, arguments) => self.call(name, arguments, hint),
            NodeKind::Closure(..) => Err(Error::new(&node.span, "only an action takes a closure")),
            NodeKind::If { condition, then, otherwise } => {
                self.conditional(condition, then, otherwise.as_deref(), hint)
            }
            NodeKind::For { counter, start, end, body } => self.repeat(counter, start, end, body),
            NodeKind::Let { name, ty, value } => self.binding(name, ty.as_ref(), value),
            NodeKind::Assign(place, value) => self.assignment(place, value),
            NodeKind::Block { statements, tail } => self.block(statements, tail.as_deref(), hint),
        }
    }

    /// Checks nodes that share a type. Those that have a type of their own lend it to the literals among them.
    fn infer_alike(&mut self, nodes: &[&Node], hint: Option<Type>) -> Result<Vec<Expr>> {
        let leader = nodes.iter().position(|node| !self.is_untyped(node)).unwrap_or(0);
        let first = self.infer(nodes[leader], hint)?;
        let mut exprs = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            exprs.push(if index == leader { first.clone() } else { self.infer(node, Some(first.ty))? });
        }
        Ok(exprs)
    }

    fn array(&mut self, items: &[Node], hint: Option<Type>) -> Result<Expr> {
        let exprs = self.infer_alike(&items.iter().collect::<Vec<_>>(), hint.map(Type::element))?;
        match exprs[0].ty {
            Type::Scalar(element) if exprs.iter().all(|expr| expr.ty == exprs[0].ty) => {
                Ok(Expr { ty: Type::Vector(element, items.len() as u32), kind: ExprKind::Array(exprs) })
            }
            _ => Err(Error::new(&items[0].span, "the elements of a vector must be numbers of one type")),
        }
    }

    fn conditional(
        &mut self,
        condition: &Node,
        then: &Node,
        otherwise: Option<&Node>,
        hint: Option<Type>,
    ) -> Result<Expr> {
        let condition = Box::new(self.expect(condition, Type::BOOL)?);
        // The branch not taken is not checked, so a proc can serve operands of several types, or absent ones.
        if let ExprKind::Integer(taken) = condition.kind {
            let branch = if taken != 0 { Some(then) } else { otherwise };
            return branch.map_or(Ok(Expr::NOTHING), |branch| self.infer(branch, hint));
        }
        let (then, otherwise) = match otherwise {
            None => (self.expect(then, Type::Unit)?, Expr::NOTHING),
            Some(otherwise) => {
                let [first, second] = self.infer_alike(&[then, otherwise], hint)?.try_into().expect("two branches");
                let ty = hint.filter(|_| first.ty != second.ty).unwrap_or(first.ty);
                (conversions::coerce(first, ty, &then.span)?, conversions::coerce(second, ty, &otherwise.span)?)
            }
        };
        Ok(Expr { ty: then.ty, kind: ExprKind::If { condition, then: Box::new(then), otherwise: Box::new(otherwise) } })
    }

    fn repeat(&mut self, counter: &Name, start: &Node, end: &Node, body: &Node) -> Result<Expr> {
        let (start, end) = (self.integer_in(start, 0..=MAX_TRIPS)?, self.integer_in(end, 0..=MAX_TRIPS)?);
        let outer = self.scope.mark();
        let counter = self.scope.declare(&counter.text, Type::U32);
        let body = Box::new(self.expect(body, Type::Unit)?);
        self.scope.leave(outer);
        Ok(Expr::statement(ExprKind::For { counter, start, end, body }))
    }

    fn binding(&mut self, name: &Name, ty: Option<&Name>, value: &Node) -> Result<Expr> {
        let expr = match ty {
            Some(ty) => self.expect(value, self.type_named(ty)?)?,
            None => self.infer(value, None)?,
        };
        if expr.ty == Type::Unit {
            return Err(Error::new(&value.span, "this has no value"));
        }
        let id = self.scope.declare(&name.text, expr.ty);
        Ok(Expr::statement(ExprKind::Let(id, Box::new(expr))))
    }

    fn assignment(&mut self, place: &Node, value: &Node) -> Result<Expr> {
        let ty = self.infer(place, None)?.ty;
        let mut expr = self.infer(value, Some(ty))?;
        // A slice keeps the low bits of an integer of any width.
        let is_slice = matches!(place.kind, NodeKind::Subscript(..)) && ty.is_integer() && expr.ty.is_integer();
        expr = if is_slice { conversions::resize(expr, ty) } else { conversions::coerce(expr, ty, &value.span)? };
        self.assign(place, expr)
    }

    fn assign(&mut self, place: &Node, value: Expr) -> Result<Expr> {
        if let NodeKind::Subscript(base, subscript) = &place.kind {
            let whole = self.with_subscript(base, subscript, value)?;
            return self.assign(base, whole);
        }
        let ExprKind::Variable(id) = self.infer(place, None)?.kind else {
            return Err(Error::new(&place.span, "this cannot be assigned"));
        };
        let variable = &self.scope.variables[id.0];
        let writable = match variable.origin {
            Origin::Local | Origin::Global(GlobalKind::State) => true,
            Origin::Operand => self.scope.operand(&variable.name).is_some_and(|operand| operand.written),
            _ => false,
        };
        if !writable {
            return Err(Error::new(&place.span, format!("`{}` is read-only", variable.name)));
        }
        Ok(Expr::statement(ExprKind::Assign(id, Box::new(value))))
    }

    fn block(&mut self, statements: &[Node], tail: Option<&Node>, hint: Option<Type>) -> Result<Expr> {
        let outer = self.scope.mark();
        let mut exprs: Vec<_> = statements.iter().map(|node| self.expect(node, Type::Unit)).collect::<Result<_>>()?;
        exprs.extend(tail.map(|tail| self.infer(tail, hint)).transpose()?);
        self.scope.leave(outer);
        Ok(Expr::block(exprs))
    }

    fn type_named(&self, name: &Name) -> Result<Type> {
        match self.scope.lookup(&name.text) {
            Some(Binding::Type(ty)) => Ok(*ty),
            _ => self
                .scope
                .parse_type(&name.text)
                .ok_or_else(|| Error::new(&name.span, format!("`{}` is not a type", name.text))),
        }
    }
}

/// An action serves the whole wave at once, so whether it happens must be known when the instruction is decoded.
fn misplaced_action(body: &Body, expr: &Expr) -> Option<&'static str> {
    match &expr.kind {
        ExprKind::If { condition, then, otherwise }
            if (then.acts() || otherwise.acts()) && !body.is_fixed(condition) =>
        {
            Some("an `if` around an action may test only modifiers, features and other fixed values")
        }
        ExprKind::For { body, .. } | ExprKind::Closure(_, body) if body.acts() => {
            Some("an action cannot stand inside a loop or a closure")
        }
        ExprKind::Call(Callee::Function(_), arguments) if arguments.iter().any(|argument| argument.ty.is_opaque()) => {
            Some("only procs and actions take an address or a matrix")
        }
        _ => expr.children().into_iter().find_map(|child| misplaced_action(body, child)),
    }
}
