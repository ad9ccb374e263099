//! Reads a kernel's formula, and adds it to a graph. `codegen/src/semantics/formula.rs` gives the syntax.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use wavesmith_machine::Computation;
use wavesmith_numerics::FloatMode;

use crate::graph::{ALL, Binary::*, Graph, Id, Node, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Unsigned,
    Signed,
    Float,
    BrainFloat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub kind: Kind,
    pub bits: u32,
}

impl Type {
    pub const BOOL: Self = Self { kind: Kind::Bool, bits: 1 };

    fn parse(name: &str) -> Option<Self> {
        let (kind, bits) = match name.split_at_checked(1)? {
            ("b", "ool") => return Some(Self::BOOL),
            ("b", _) => (Kind::BrainFloat, "16"),
            ("u", bits) => (Kind::Unsigned, bits),
            ("i", bits) => (Kind::Signed, bits),
            (_, bits) => (Kind::Float, bits),
        };
        Some(Self { kind, bits: bits.parse().ok()? })
    }

    pub fn is_signed(self) -> bool {
        self.kind == Kind::Signed
    }

    pub fn is_float(self) -> bool {
        matches!(self.kind, Kind::Float | Kind::BrainFloat)
    }
}

/// A scalar of the DSL, extended to 64 bits: with its sign if it is a signed integer. A `bool` is all ones or zero.
#[derive(Clone, Copy)]
pub struct Value {
    pub ty: Type,
    pub low: Id,
    pub high: Id,
}

enum Term {
    Input(Type, usize),
    Constant(Type, u64),
    Apply(Type, &'static str, Vec<usize>),
}

pub struct Formula {
    terms: Vec<Term>,
    /// Each a term, and the bit of the outputs at which it starts.
    results: Vec<(usize, usize)>,
}

#[derive(Default)]
pub struct Formulas {
    /// By where their text lies.
    read: FxHashMap<*const str, Option<Rc<Formula>>>,
    /// Whether each can be compiled, in a mode and with those of its inputs that are constants.
    tried: FxHashMap<(*const str, FloatMode, Vec<Option<u32>>), bool>,
}

impl Formulas {
    /// None if it needs what host code lacks, in this mode and with these constants.
    pub fn get(&mut self, computation: &Computation, lanes: usize, mode: FloatMode) -> Option<Rc<Formula>> {
        let Computation { formula: text, ref inputs, ref outputs, .. } = *computation;
        let formula = self.read.entry(text).or_insert_with(|| Formula::parse(text).map(Rc::new)).clone()?;
        let key = (std::ptr::from_ref(text), mode, inputs.iter().map(|word| word.constant()).collect());
        let works = self.tried.entry(key).or_insert_with_key(|(.., constants)| {
            let mut trial = Graph::new(lanes, mode);
            let node =
                |(row, constant): (u16, &Option<u32>)| constant.map_or(Node::Source(Source::Row(row)), Node::Constant);
            let inputs: Vec<_> = (0..).zip(constants).map(|input| trial.add(node(input))).collect();
            formula.apply(&mut trial, &inputs, outputs.len()).is_some()
        });
        works.then_some(formula)
    }
}

impl Formula {
    fn parse(text: &'static str) -> Option<Self> {
        let (mut terms, mut results) = (Vec::new(), Vec::new());
        for term in text.split(';') {
            match term.split(' ').collect::<Vec<_>>()[..] {
                ["out", term, bit] => results.push((term.parse().ok()?, bit.parse().ok()?)),
                [ty, "in", bit] => terms.push(Term::Input(Type::parse(ty)?, bit.parse().ok()?)),
                [ty, "is", bits] => terms.push(Term::Constant(Type::parse(ty)?, bits.parse().ok()?)),
                [ty, name, ref operands @ ..] => {
                    let operands = operands.iter().map(|operand| operand.parse().ok()).collect::<Option<_>>()?;
                    terms.push(Term::Apply(Type::parse(ty)?, name, operands));
                }
                _ => return None,
            }
        }
        Some(Self { terms, results })
    }

    /// From the kernel's input words to its output words. What works for unknown inputs works for any.
    pub fn apply(&self, graph: &mut Graph, inputs: &[Id], outputs: usize) -> Option<Vec<Id>> {
        let (mut values, zero) = (Vec::<Value>::with_capacity(self.terms.len()), graph.constant(0));
        for term in &self.terms {
            values.push(match *term {
                Term::Input(ty, bit) => {
                    let low = graph.with(ShiftRight, inputs[bit / 32], bit as u32 % 32);
                    graph.value(ty, low, inputs.get(bit / 32 + 1).copied().unwrap_or(zero))
                }
                Term::Constant(ty, bits) => graph.literal(ty, bits),
                Term::Apply(ty, name, ref operands) => {
                    let operands: Vec<_> = operands.iter().map(|&operand| values[operand]).collect();
                    let has_floats = ty.is_float() || operands.iter().any(|operand| operand.ty.is_float());
                    match (name, &operands[..]) {
                        ("as", &[value]) => graph.resized(ty, value),
                        ("if", &[condition, then, otherwise]) => graph.choose(condition.low, then, otherwise),
                        _ if name.ends_with("small_float") => graph.small_float_operation(ty, name, &operands)?,
                        _ if has_floats => graph.float_operation(ty, name, &operands)?,
                        _ => graph.integer_operation(ty, name, &operands)?,
                    }
                }
            });
        }
        let mut words = vec![zero; outputs];
        for &(term, bit) in &self.results {
            let Value { ty, low, high } = values[term];
            let bits = graph.with(And, low, ALL >> (32 - ty.bits.min(32)));
            let placed = graph.with(ShiftLeft, bits, bit as u32 % 32);
            words[bit / 32] = graph.binary(Or, words[bit / 32], placed);
            if ty.bits == 64 {
                words[bit / 32 + 1] = high;
            }
        }
        Some(words)
    }
}

impl Graph {
    /// The value that the low bits of two words encode.
    pub fn value(&mut self, ty: Type, low: Id, high: Id) -> Value {
        let low = match ty.kind {
            _ if ty.bits == 64 => return Value { ty, low, high },
            Kind::Bool => self.lowest_bit_as_mask(low),
            Kind::Signed if self.ones(low) >> (ty.bits - 1) != 0 => {
                let on_top = self.with(ShiftLeft, low, 32 - ty.bits);
                self.with(ShiftRightSigned, on_top, 32 - ty.bits)
            }
            _ => self.with(And, low, ALL >> (32 - ty.bits)),
        };
        self.narrow(ty, low)
    }

    /// For a type of up to 32 bits, and a word that is already extended.
    pub fn narrow(&mut self, ty: Type, low: Id) -> Value {
        Value { ty, low, high: if ty.is_signed() { self.with(ShiftRightSigned, low, 31) } else { self.constant(0) } }
    }

    pub fn literal(&mut self, ty: Type, bits: u64) -> Value {
        let [low, high] = [bits, bits >> 32].map(|word| self.constant(word as u32));
        self.value(ty, low, high)
    }

    pub fn lowest_bit_as_mask(&mut self, word: Id) -> Id {
        let bit = self.with(And, word, 1);
        self.with(Equal, bit, 1)
    }

    fn resized(&mut self, ty: Type, value: Value) -> Value {
        let low = if value.ty == Type::BOOL { self.with(And, value.low, 1) } else { value.low };
        self.value(ty, low, value.high)
    }

    pub fn choose(&mut self, condition: Id, then: Value, otherwise: Value) -> Value {
        let low = self.select(condition, then.low, otherwise.low);
        match then.ty.bits {
            64 => Value { ty: then.ty, low, high: self.select(condition, then.high, otherwise.high) },
            _ => self.narrow(then.ty, low),
        }
    }
}
