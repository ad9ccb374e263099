//! From a kept expression to a number, or to what a relocation can say: a symbol plus a number.

use wavesmith_code_object::RelocationKind;

use super::operators::Binary;
use super::{Definition, Expr, MAX_EXPRESSION_DEPTH, Node, Place, SymbolId, Symbols, Value};

/// The suffixes with which a symbol picks its relocation.
pub(crate) const SPECIFIERS: [(&str, RelocationKind); 9] = [
    ("@abs32@lo", RelocationKind::Abs32Lo),
    ("@abs32@hi", RelocationKind::Abs32Hi),
    ("@abs64", RelocationKind::Abs64),
    ("@rel32@lo", RelocationKind::Rel32Lo),
    ("@rel32@hi", RelocationKind::Rel32Hi),
    ("@rel64", RelocationKind::Rel64),
    ("@gotpcrel", RelocationKind::GotPcRel),
    ("@gotpcrel32@lo", RelocationKind::GotPcRel32Lo),
    ("@gotpcrel32@hi", RelocationKind::GotPcRel32Hi),
];

/// Whether a symbol without a definition may still get one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Reading,
    Finished,
}

/// An address that only the linker knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Base {
    /// Absent for `.`.
    pub symbol: Option<SymbolId>,
    /// Absent for a symbol of another file.
    pub place: Option<Place>,
    pub specifier: Option<RelocationKind>,
}

/// `plus - minus + addend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resolved {
    pub plus: Option<Base>,
    pub minus: Option<Base>,
    pub addend: i64,
}

impl Resolved {
    fn number(addend: i64) -> Self {
        Self { plus: None, minus: None, addend }
    }

    fn address(base: Base) -> Self {
        Self { plus: Some(base), minus: None, addend: 0 }
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, addend: self.addend.wrapping_neg() }
    }

    /// Two places in one section cancel, and leave their distance.
    fn add(self, other: Self) -> Result<Self, String> {
        let (mut plus, mut minus) = ([self.plus, other.plus], [self.minus, other.minus]);
        let mut addend = self.addend.wrapping_add(other.addend);
        let plain_place = |base: Option<Base>| base.filter(|base| base.specifier.is_none())?.place;
        for (added, taken) in [(0, 1), (1, 0)] {
            if let (Some(to), Some(from)) = (plain_place(plus[added]), plain_place(minus[taken]))
                && to.section == from.section
            {
                addend = addend.wrapping_add(to.offset.wrapping_sub(from.offset) as i64);
                (plus[added], minus[taken]) = (None, None);
            }
        }
        let single = |bases: [Option<Base>; 2]| match bases {
            [Some(_), Some(_)] => Err("cannot add two addresses".to_owned()),
            [first, second] => Ok(first.or(second)),
        };
        Ok(Self { plus: single(plus)?, minus: single(minus)?, addend })
    }
}

impl Symbols {
    pub(crate) fn resolve(&mut self, value: Value, stage: Stage) -> Result<Resolved, String> {
        self.resolve_at(value, stage, 0)
    }

    /// Resolves a value that must be a plain number.
    pub(crate) fn number(&mut self, value: Value, stage: Stage) -> Result<i64, String> {
        self.number_at(value, stage, 0)
    }

    /// Whether an instruction's literal means the distance from itself to this value. LLVM takes it so for every
    /// symbol but an `@abs` one, unless it is part of a difference.
    pub(crate) fn is_pc_relative(&self, value: Value) -> bool {
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            let Value::Deferred(Expr(index)) = value else { continue };
            match self.nodes[index as usize] {
                Node::Symbol(_, Some(kind)) if kind.is_absolute() => {}
                Node::Symbol(..) | Node::Place(_) => return true,
                Node::Binary(Binary::Subtract, ..) | Node::Call { .. } => {}
                Node::Binary(_, left, right) => pending.extend([left, right]),
                Node::Unary(_, operand) => pending.push(operand),
            }
        }
        false
    }

    fn number_at(&mut self, value: Value, stage: Stage, depth: usize) -> Result<i64, String> {
        let resolved = self.resolve_at(value, stage, depth)?;
        match resolved.plus.or(resolved.minus) {
            None => Ok(resolved.addend),
            Some(Base { symbol: Some(id), place: None, .. }) => Err(format!("`{}` is not defined", self.name(id))),
            Some(Base { symbol, .. }) => {
                let name = symbol.map_or(".", |id| self.name(id));
                Err(format!("expected a number, but `{name}` is an address, which is not known before loading"))
            }
        }
    }

    fn resolve_at(&mut self, value: Value, stage: Stage, depth: usize) -> Result<Resolved, String> {
        let index = match value {
            Value::Absolute(number) => return Ok(Resolved::number(number)),
            Value::Deferred(Expr(index)) => index,
        };
        if let Some(&known) = self.resolved.get(&index) {
            return Ok(known);
        }
        if depth == MAX_EXPRESSION_DEPTH {
            return Err(format!(
                "a symbol is defined by itself, or the expression nests deeper than the limit of {depth}"
            ));
        }
        let resolved = self.resolve_node(self.nodes[index as usize], stage, depth + 1)?;
        self.resolved.insert(index, resolved);
        Ok(resolved)
    }

    fn resolve_node(&mut self, node: Node, stage: Stage, depth: usize) -> Result<Resolved, String> {
        Ok(match node {
            Node::Place(place) => Resolved::address(Base { symbol: None, place: Some(place), specifier: None }),
            Node::Symbol(id, specifier) => self.resolve_symbol(id, specifier, stage, depth)?,
            Node::Unary(operator, operand) => Resolved::number(operator.apply(self.number_at(operand, stage, depth)?)),
            Node::Binary(operator @ (Binary::Add | Binary::Subtract), left, right) => {
                let (left, right) = (self.resolve_at(left, stage, depth)?, self.resolve_at(right, stage, depth)?);
                left.add(if operator == Binary::Add { right } else { right.negated() })?
            }
            Node::Binary(operator, left, right) => {
                let (left, right) = (self.number_at(left, stage, depth)?, self.number_at(right, stage, depth)?);
                Resolved::number(operator.apply(left, right)?)
            }
            Node::Call { function, first, count } => {
                let argument = |index| self.number_at(self.arguments[index as usize], stage, depth);
                let arguments = (first..first + count).map(argument).collect::<Result<Vec<_>, _>>()?;
                Resolved::number(function.apply(&arguments, self.register_counting)?)
            }
        })
    }

    fn resolve_symbol(
        &mut self,
        id: SymbolId,
        specifier: Option<RelocationKind>,
        stage: Stage,
        depth: usize,
    ) -> Result<Resolved, String> {
        let address = |place| Resolved::address(Base { symbol: Some(id), place, specifier });
        match self.definition(id) {
            Definition::Undefined if stage == Stage::Reading => {
                Err(format!("`{}` is not defined before this line", self.name(id)))
            }
            Definition::Undefined => Ok(address(None)),
            Definition::Label(place) => Ok(address(Some(place))),
            Definition::Variable(value) => {
                let mut resolved = self.resolve_at(value, stage, depth)?;
                match (&mut resolved.plus, specifier) {
                    (_, None) | (None, Some(RelocationKind::Abs64)) => {}
                    (Some(base), _) => base.specifier = specifier,
                    (None, Some(RelocationKind::Abs32Lo)) => resolved.addend &= 0xffff_ffff,
                    (None, Some(RelocationKind::Abs32Hi)) => resolved.addend = (resolved.addend as u64 >> 32) as i64,
                    (None, _) => return Err(format!("`{}` is a number, not an address", self.name(id))),
                }
                Ok(resolved)
            }
        }
    }
}
