//! The DSL as written, before names and types are resolved.

use std::ops::Range;

/// A piece of a body or of a prelude file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The index of the prelude file, or none for the body being checked.
    pub file: Option<usize>,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: NodeKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum NodeKind {
    Integer(i128),
    Float(f64),
    Name(String),
    Array(Vec<Node>),
    Negate(Box<Node>),
    Not(Box<Node>),
    Binary(Operator, Box<Node>, Box<Node>),
    Reinterpret(Box<Node>, Name),
    Subscript(Box<Node>, Box<Subscript>),
    Call(Name, Vec<Node>),
    Closure(Name, Box<Node>),
    If { condition: Box<Node>, then: Box<Node>, otherwise: Option<Box<Node>> },
    For { counter: Name, start: Box<Node>, end: Box<Node>, body: Box<Node> },
    Let { name: Name, ty: Option<Name>, value: Box<Node> },
    Assign(Box<Node>, Box<Node>),
    Block { statements: Vec<Node>, tail: Option<Box<Node>> },
}

#[derive(Clone, Debug)]
pub enum Subscript {
    /// `[i]`: an element of a vector, or a bit of an integer.
    Index(Node),
    /// `[high..low]`, both included.
    Bits { high: Node, low: Node },
    /// `[low +: width]`, where `low` may vary.
    Field { low: Node, width: Node },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Operator {
    const SYMBOLS: [(Self, &str); 18] = [
        (Self::Add, "+"),
        (Self::Subtract, "-"),
        (Self::Multiply, "*"),
        (Self::Divide, "/"),
        (Self::Remainder, "%"),
        (Self::ShiftLeft, "<<"),
        (Self::ShiftRight, ">>"),
        (Self::BitAnd, "&"),
        (Self::BitOr, "|"),
        (Self::BitXor, "^"),
        (Self::And, "&&"),
        (Self::Or, "||"),
        (Self::Equal, "=="),
        (Self::NotEqual, "!="),
        (Self::Less, "<"),
        (Self::LessOrEqual, "<="),
        (Self::Greater, ">"),
        (Self::GreaterOrEqual, ">="),
    ];

    pub(super) fn from_symbol(symbol: &str) -> Self {
        Self::SYMBOLS.iter().find(|row| row.1 == symbol).expect("the grammar has only these operators").0
    }

    pub fn symbol(self) -> &'static str {
        Self::SYMBOLS.iter().find(|row| row.0 == self).expect("each operator has a row").1
    }

    pub fn compares(self) -> bool {
        use Operator::*;
        matches!(self, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
    }

    pub fn shifts(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }
}

/// A declaration of the prelude.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: Name,
    pub kind: ItemKind,
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Global(GlobalKind, Name),
    Constant(Node),
    Primitive(PrimitiveKind, Signature),
    /// A `fn` sees only its parameters. A `proc` is expanded where it is called, and sees the instruction.
    Function {
        expands: bool,
        signature: Signature,
        body: Node,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalKind {
    /// A register of the wave that no operand names.
    State,
    /// Read-only, and known once the instruction is decoded.
    Fixed,
    /// Read-only, and known only when the instruction runs.
    Input,
    /// A modifier of the instruction, which reads as zero where the instruction lacks it.
    Modifier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrimitiveKind {
    /// A pure Rust function that vectorises.
    Extern,
    /// A pure Rust function that does not, so that its users get no SIMD copies.
    Slow,
    /// An effect outside the lane: memory, other lanes, control flow.
    Action,
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub result: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    /// A type or a class of types. Without one, the parameter takes the type of its argument.
    pub ty: Option<Name>,
}
