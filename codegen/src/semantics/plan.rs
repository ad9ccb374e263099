//! Cuts a body into steps: runs of pure statements, which become kernels, and the actions between them.

use wavesmith_isa_spec::dsl::{Body, Expr, ExprKind, Origin, Primitive, Type, Variable, VariableId};

pub enum Step {
    Compute(Vec<Expr>),
    Act { action: Primitive, arguments: Vec<Argument>, result: Option<VariableId> },
    Alias { local: VariableId, other: VariableId },
    If { condition: Value, then: Vec<Step>, otherwise: Vec<Step> },
}

pub enum Argument {
    Value(Value),
    /// Its statements compute `result` from `parameter`.
    Closure {
        parameter: VariableId,
        statements: Vec<Expr>,
        result: VariableId,
    },
}

/// What an action or a branch can take without a kernel.
#[derive(Clone, Copy)]
pub enum Value {
    /// Its first words, as many as the type has.
    Variable(VariableId, Type),
    Constant(u64, Type),
}

/// Returns the steps, and the body with the locals that they add.
pub fn plan(body: &Body) -> (Vec<Step>, Body) {
    let mut planner = Planner { body: body.clone(), steps: Vec::new(), pure: Vec::new() };
    planner.evaluate(body.root.clone(), None, true);
    planner.flush();
    (planner.steps, planner.body)
}

struct Planner {
    body: Body,
    steps: Vec<Step>,
    /// The statements of the kernel that is being gathered.
    pure: Vec<Expr>,
}

fn assignment(target: Option<VariableId>, value: Expr) -> Expr {
    match target {
        Some(target) => Expr::statement(ExprKind::Assign(target, Box::new(value))),
        None => value,
    }
}

/// Looks through conversions that leave the first words of a value as they are.
fn same_words(expr: &Expr) -> &Expr {
    match &expr.kind {
        ExprKind::Reinterpret(inner) => same_words(inner),
        ExprKind::Resize(inner) if inner.ty.bits() >= expr.ty.bits() => same_words(inner),
        _ => expr,
    }
}

impl Planner {
    /// Plans `target = expr`, or just `expr`. A choice that is fixed at translation becomes a step if it holds
    /// actions, or if it `is_last`, where each side can be a kernel of its own without cutting one in two.
    fn evaluate(&mut self, expr: Expr, target: Option<VariableId>, is_last: bool) {
        let acts = expr.acts();
        match expr.kind {
            ExprKind::Block(statements) if acts || is_last || target.is_none() => {
                let count = statements.len();
                for (index, statement) in statements.into_iter().enumerate() {
                    let is_value = index + 1 == count;
                    self.evaluate(statement, target.filter(|_| is_value), is_last && is_value);
                }
            }
            ExprKind::Let(local, value) if self.body.is_fixed_local(local) => self.compute_now(local, *value),
            ExprKind::Let(variable, value) | ExprKind::Assign(variable, value) => {
                self.evaluate(*value, Some(variable), is_last)
            }
            ExprKind::If { condition, then, otherwise } if (acts || is_last) && self.body.is_fixed(&condition) => {
                let condition = self.value(*condition);
                let gathered = std::mem::take(&mut self.pure);
                let [then, otherwise] =
                    [*then, *otherwise].map(|branch| self.branch(gathered.clone(), branch, target, is_last));
                self.steps.push(Step::If { condition, then, otherwise });
            }
            ExprKind::Variable(other) if expr.ty.is_opaque() => {
                self.steps.extend(target.map(|local| Step::Alias { local, other }));
            }
            _ if same_words(&expr).as_action().is_some() && same_words(&expr).ty.bits() == expr.ty.bits() => {
                self.act(same_words(&expr), target);
            }
            _ => {
                let pure = self.without_actions(expr);
                self.pure.push(assignment(target, pure));
            }
        }
    }

    fn branch(&mut self, gathered: Vec<Expr>, expr: Expr, target: Option<VariableId>, is_last: bool) -> Vec<Step> {
        let outer = std::mem::take(&mut self.steps);
        self.pure = gathered;
        self.evaluate(expr, target, is_last);
        self.flush();
        std::mem::replace(&mut self.steps, outer)
    }

    fn act(&mut self, call: &Expr, result: Option<VariableId>) {
        let (action, arguments) = call.as_action().expect("the caller has checked");
        let arguments = arguments.iter().map(|argument| self.argument(argument.clone())).collect();
        self.flush();
        self.steps.push(Step::Act { action: action.clone(), arguments, result });
    }

    fn argument(&mut self, expr: Expr) -> Argument {
        let ExprKind::Closure(parameter, value) = expr.kind else { return Argument::Value(self.value(expr)) };
        let result = self.add_local("new", expr.ty);
        Argument::Closure { parameter, statements: vec![assignment(Some(result), *value)], result }
    }

    fn value(&mut self, expr: Expr) -> Value {
        let ty = expr.ty;
        match same_words(&expr).kind {
            ExprKind::Variable(variable) if !self.body.variable(variable).is_mask_bit => Value::Variable(variable, ty),
            ExprKind::Integer(value) => Value::Constant(value as u64, ty),
            _ => Value::Variable(self.in_local(expr), ty),
        }
    }

    fn in_local(&mut self, expr: Expr) -> VariableId {
        let local = self.add_local("value", expr.ty);
        if self.body.is_fixed(&expr) {
            self.compute_now(local, expr);
        } else {
            self.evaluate(expr, Some(local), true);
        }
        local
    }

    /// A fixed value gets a kernel of its own, which the translator folds.
    fn compute_now(&mut self, local: VariableId, value: Expr) {
        self.steps.push(Step::Compute(vec![assignment(Some(local), value)]));
    }

    /// Plans the actions inside an expression first, and leaves locals in their place.
    fn without_actions(&mut self, mut expr: Expr) -> Expr {
        for operand in expr.operands_mut().into_iter().filter(|operand| operand.acts()) {
            *operand = match operand.kind {
                _ if operand.as_action().is_some() => self.replaced(operand),
                ExprKind::Block(_) | ExprKind::If { .. } => self.replaced(operand),
                _ => self.without_actions(operand.clone()),
            };
        }
        expr
    }

    fn replaced(&mut self, expr: &Expr) -> Expr {
        Expr { kind: ExprKind::Variable(self.in_local(expr.clone())), ty: expr.ty }
    }

    fn add_local(&mut self, name: &str, ty: Type) -> VariableId {
        self.body.variables.push(Variable { name: name.to_owned(), ty, origin: Origin::Local, is_mask_bit: false });
        VariableId(self.body.variables.len() - 1)
    }

    fn flush(&mut self) {
        if !self.pure.is_empty() {
            self.steps.push(Step::Compute(std::mem::take(&mut self.pure)));
        }
    }
}
