//! Symbols, and the integer expressions over them.
//!
//! An expression folds to a number while it is parsed, without allocating, unless it names a label or a symbol that
//! has no value yet. Then it is kept as a tree, to be resolved when the whole file has been read.

mod operators;
mod parse;
mod resolve;

use std::ops::Range;

use rustc_hash::FxHashMap;
use wavesmith_code_object::{Place, RelocationKind};

pub(crate) use self::operators::RegisterCounting;
use self::operators::{Binary, Function, Unary};
use self::parse::Parser;
pub(crate) use self::resolve::{Base, Resolved, SPECIFIERS, Stage};
use crate::SyntaxError;

/// The deepest nesting of brackets, operators and symbols that stand for other symbols.
pub const MAX_EXPRESSION_DEPTH: usize = 256;

/// How many terms of a file's expressions may wait for a label or a later symbol.
pub const MAX_DEFERRED_TERMS: usize = 1_000_000;

/// What an expression comes to when it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Absolute(i64),
    /// It depends on a label, or on a symbol that is defined later.
    Deferred(Expr),
}

/// An expression that [`Symbols`] keeps for later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expr(u32);

/// A part of an instruction that is encoded as zero, and filled in once its expression has a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixup {
    pub kind: FixupKind,
    /// Bytes from the start of the instruction.
    pub offset: usize,
    pub value: Expr,
    /// Where the expression stands in the instruction's text.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixupKind {
    /// A signed count of dwords from the end of the instruction.
    Branch16,
    Literal32,
    Literal64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SymbolId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Definition {
    Undefined,
    Label(Place),
    /// Made by `.set`, which may change it again.
    Variable(Value),
}

#[derive(Debug)]
struct Symbol {
    name: Box<str>,
    definition: Definition,
    /// A kept expression refers to it, and must not see a later `.set`.
    captured: bool,
}

#[derive(Clone, Copy, Debug)]
enum Node {
    Place(Place),
    Symbol(SymbolId, Option<RelocationKind>),
    Unary(Unary, Value),
    Binary(Binary, Value, Value),
    /// The arguments are a run of [`Symbols::arguments`].
    Call {
        function: Function,
        first: u32,
        count: u32,
    },
}

/// The labels that `1b` and `1f` stand for.
#[derive(Debug, Default)]
struct NumberedLabel {
    backward: Option<SymbolId>,
    forward: Option<SymbolId>,
}

/// The symbols of an assembly file. The default has none, which suits a lone instruction.
#[derive(Debug, Default)]
pub struct Symbols {
    by_name: FxHashMap<Box<str>, SymbolId>,
    symbols: Vec<Symbol>,
    numbered_labels: FxHashMap<u64, NumberedLabel>,
    nodes: Vec<Node>,
    arguments: Vec<Value>,
    /// Shared subexpressions are resolved once; a few `.set` lines could otherwise take exponential time.
    resolved: FxHashMap<u32, Resolved>,
    /// What `.` stands for.
    pub(crate) here: Place,
    pub(crate) register_counting: RegisterCounting,
}

impl Symbols {
    /// Parses the expression that `text` starts with. Also gives the number of bytes that it takes.
    pub fn expression(&mut self, text: &str) -> Result<(Value, usize), SyntaxError> {
        Parser::new(self, text).run(Parser::expression)
    }

    /// Like [`Self::expression`], but stops before any binary operator, as is needed between the bars of `|x|`.
    pub fn primary(&mut self, text: &str) -> Result<(Value, usize), SyntaxError> {
        Parser::new(self, text).run(Parser::primary)
    }

    /// Like [`Self::expression`], for a place where the number must be known at once.
    pub fn integer(&mut self, text: &str) -> Result<(i64, usize), SyntaxError> {
        let (value, length) = self.expression(text)?;
        let number = self.number(value, Stage::Reading).map_err(|message| SyntaxError::new(0..length, message))?;
        Ok((number, length))
    }

    /// Whether `name` is a label or has been given a value.
    pub fn is_defined(&self, name: &str) -> bool {
        self.find(name).is_some_and(|id| self.definition(id) != Definition::Undefined)
    }

    /// Gives `name` a value, as `.set` does.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), String> {
        let mut id = self.intern(name);
        match self.symbols[id.0 as usize] {
            Symbol { definition: Definition::Label(_), .. } => return Err(format!("`{name}` is already a label")),
            Symbol { definition: Definition::Variable(_), captured: true, .. } => {
                id = self.add(name);
                self.by_name.insert(name.into(), id);
            }
            _ => {}
        }
        self.symbols[id.0 as usize].definition = Definition::Variable(value);
        // Resolving it now keeps long chains such as `.set next, next + 4` shallow. It may not be possible yet.
        let _ = self.resolve(value, Stage::Reading);
        Ok(())
    }

    pub(crate) fn define_label(&mut self, name: &str, place: Place) -> Result<SymbolId, String> {
        let id = match name.parse() {
            Ok(number) => {
                let id = self.forward_label(number);
                self.numbered_labels.insert(number, NumberedLabel { backward: Some(id), forward: None });
                id
            }
            Err(_) => self.intern(name),
        };
        let symbol = &mut self.symbols[id.0 as usize];
        if symbol.definition != Definition::Undefined {
            return Err(format!("`{name}` is already defined"));
        }
        symbol.definition = Definition::Label(place);
        Ok(id)
    }

    /// Whether [`MAX_DEFERRED_TERMS`] has been passed, so that every further expression fails.
    pub(crate) fn is_full(&self) -> bool {
        self.nodes.len() > MAX_DEFERRED_TERMS
    }

    pub(crate) fn find(&self, name: &str) -> Option<SymbolId> {
        self.by_name.get(name).copied()
    }

    pub(crate) fn intern(&mut self, name: &str) -> SymbolId {
        self.find(name).unwrap_or_else(|| {
            let id = self.add(name);
            self.by_name.insert(name.into(), id);
            id
        })
    }

    pub(crate) fn name(&self, id: SymbolId) -> &str {
        &self.symbols[id.0 as usize].name
    }

    pub(crate) fn definition(&self, id: SymbolId) -> Definition {
        self.symbols[id.0 as usize].definition
    }

    /// Makes a variable that holds a number no less than `at_least`.
    pub(crate) fn raise(&mut self, id: SymbolId, at_least: i64) {
        if let Definition::Variable(Value::Absolute(value)) = &mut self.symbols[id.0 as usize].definition {
            *value = at_least.max(*value);
        }
    }

    /// The symbols that have a name, in the order of their first mention.
    pub(crate) fn named(&self) -> Vec<SymbolId> {
        let mut ids: Vec<SymbolId> = self.by_name.values().copied().collect();
        ids.sort_unstable_by_key(|id| id.0);
        ids
    }

    /// The value of a mention of the symbol `id`.
    pub(crate) fn mention(&mut self, id: SymbolId, specifier: Option<RelocationKind>) -> Value {
        let symbol = &mut self.symbols[id.0 as usize];
        if let (Definition::Variable(value @ Value::Absolute(_)), None) = (symbol.definition, specifier) {
            return value;
        }
        symbol.captured = true;
        self.keep(Node::Symbol(id, specifier))
    }

    fn add(&mut self, name: &str) -> SymbolId {
        self.symbols.push(Symbol { name: name.into(), definition: Definition::Undefined, captured: false });
        SymbolId(self.symbols.len() as u32 - 1)
    }

    fn forward_label(&mut self, number: u64) -> SymbolId {
        let known = self.numbered_labels.get(&number).and_then(|label| label.forward);
        let id = known.unwrap_or_else(|| self.add(&format!("{number}f")));
        self.numbered_labels.entry(number).or_default().forward = Some(id);
        id
    }

    fn keep(&mut self, node: Node) -> Value {
        self.nodes.push(node);
        Value::Deferred(Expr(self.nodes.len() as u32 - 1))
    }
}

/// Whether a symbol's name may start with `byte`.
pub const fn starts_name(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || matches!(byte, b'_' | b'.' | b'$')
}

/// Whether a symbol's name may go on with `byte`.
#[inline]
pub fn continues_name(byte: u8) -> bool {
    // The first word of every line goes through here, and a table has no branches to mispredict.
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] = starts_name(byte) || byte.is_ascii_digit();
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> i64 {
        let (value, length) = Symbols::default().integer(text).unwrap();
        assert_eq!(length, text.len(), "{text}");
        value
    }

    /// The expected values are what llvm-mc 22 prints for `.quad TEXT`.
    #[test]
    fn operators_bind_as_in_llvm() {
        let cases = [
            ("1 + 2 * 3", 7),
            ("1 + 2 << 3", 17),
            ("6 - 1 & 2", 6),
            ("2 < 3", -1),
            ("2 == 3 || 1", 1),
            ("-8 >> 60", 15),
            ("-7 / 2", -3),
            ("!5 + ~0", -1),
            ("010 + 0b11 + 0x1F + 'a'", 139),
            ("max(1, 7, 3) + or(1, 8) + alignto(9, 4)", 28),
        ];
        for (text, expected) in cases {
            assert_eq!(number(text), expected, "{text}");
        }
    }

    #[test]
    fn an_expression_ends_before_what_cannot_continue_it() {
        let mut symbols = Symbols::default();
        assert_eq!(symbols.expression("4 offset:8").unwrap(), (Value::Absolute(4), 1));
        assert_eq!(symbols.primary("-4|, v1").unwrap(), (Value::Absolute(-4), 2));
    }

    #[test]
    fn a_kept_expression_does_not_see_a_later_set() {
        let mut symbols = Symbols::default();
        let (early, _) = symbols.expression("x + 1").unwrap();
        symbols.set("x", Value::Absolute(1)).unwrap();
        symbols.set("x", Value::Absolute(5)).unwrap();
        assert_eq!(symbols.number(early, Stage::Finished), Ok(2));
        assert_eq!(symbols.integer("x").unwrap().0, 5);
    }

    #[test]
    fn faults_are_errors() {
        let deep = "(".repeat(100_000);
        for text in ["1 / 0", "1 +", "(1", "09", "0x10000000000000000", "max()", "missing", "1b", "a@odd", &deep] {
            assert!(Symbols::default().integer(text).is_err(), "{text}");
        }
    }
}
