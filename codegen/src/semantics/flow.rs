//! Which variables a kernel reads and writes.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use wavesmith_isa_spec::dsl::{Expr, ExprKind, VariableId};

use super::plan::{Argument, Step, Value};

#[derive(Default)]
pub struct Flow {
    /// Read before they are certain to have been written, in order of first use.
    pub reads: IndexSet<VariableId>,
    /// Assigned on some path, apart from locals that the statements declare.
    pub writes: IndexSet<VariableId>,
    /// Written or declared on every path.
    pub certain: BTreeSet<VariableId>,
    declared: BTreeSet<VariableId>,
}

impl Flow {
    pub fn of(statements: &[Expr]) -> Self {
        let mut flow = Self::default();
        statements.iter().for_each(|statement| flow.walk(statement));
        flow
    }

    fn walk(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Variable(id) if !self.certain.contains(id) => drop(self.reads.insert(*id)),
            ExprKind::Let(id, value) | ExprKind::Assign(id, value) => {
                self.walk(value);
                self.certain.insert(*id);
                if matches!(expr.kind, ExprKind::Let(..)) {
                    self.declared.insert(*id);
                } else if !self.declared.contains(id) {
                    self.writes.insert(*id);
                }
            }
            ExprKind::If { condition, then, otherwise } => {
                self.walk(condition);
                let [then, otherwise] = [then, otherwise].map(|branch| self.walk_aside(branch));
                self.certain = &then & &otherwise;
            }
            ExprKind::For { counter, body, .. } => {
                self.certain.insert(*counter);
                self.walk_aside(body);
            }
            _ => expr.children().into_iter().for_each(|child| self.walk(child)),
        }
    }

    /// Walks code that may not run, and returns what is certain after it if it does.
    fn walk_aside(&mut self, expr: &Expr) -> BTreeSet<VariableId> {
        let before = self.certain.clone();
        self.walk(expr);
        std::mem::replace(&mut self.certain, before)
    }

    /// What the statements need from outside: what they read, and what they may leave as it was.
    pub fn inputs(&self) -> IndexSet<VariableId> {
        self.reads.iter().chain(self.writes.iter().filter(|id| !self.certain.contains(id))).copied().collect()
    }
}

/// The variables that some step takes from an earlier one.
pub fn passed_on(steps: &[Step], found: &mut IndexSet<VariableId>) {
    let variable = |value: &Value| match value {
        Value::Variable(id, _) => Some(*id),
        Value::Constant(..) => None,
    };
    for step in steps {
        match step {
            Step::Compute(statements) => found.extend(Flow::of(statements).inputs()),
            Step::Alias { other, .. } => found.extend([other]),
            Step::Act { arguments, .. } => {
                for argument in arguments {
                    match argument {
                        Argument::Value(value) => found.extend(variable(value)),
                        Argument::Closure { statements, .. } => found.extend(Flow::of(statements).inputs()),
                    }
                }
            }
            Step::If { condition, then, otherwise } => {
                found.extend(variable(condition));
                passed_on(then, found);
                passed_on(otherwise, found);
            }
        }
    }
}
