//! From DSL text to its syntax tree.

use std::sync::LazyLock;

use pest::Parser as _;
use pest::error::InputLocation;
use pest::iterators::{Pair, Pairs};
use pest::pratt_parser::{Assoc, Op, PrattParser};

use super::syntax::*;
use super::{Error, Result};
use crate::outline::{MAX_NESTING, bracket_depth};

/// A chain of operators becomes a tree as deep as it is long, and every later pass recurses through that.
const MAX_EXPRESSION_PARTS: usize = 256;

#[derive(pest_derive::Parser)]
#[grammar = "dsl/grammar.pest"]
struct Grammar;

/// Rust's precedence, loosest first.
static PRECEDENCE: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    use Rule::*;
    [or, and, comparison, bit_or, bit_xor, bit_and, shift, sum, product]
        .into_iter()
        .fold(PrattParser::new(), |parser, rule| parser.op(Op::infix(rule, Assoc::Left)))
        .op(Op::postfix(reinterpret))
        .op(Op::prefix(negate) | Op::prefix(not))
        .op(Op::postfix(subscript))
});

pub fn parse_body(text: &str) -> Result<Node> {
    let parser = Parser { file: None };
    parser.node(next(&mut parser.parse(Rule::body, text)?))
}

pub fn parse_prelude(file: usize, text: &str) -> Result<Vec<Item>> {
    let parser = Parser { file: Some(file) };
    let pairs = parser.parse(Rule::prelude, text)?;
    pairs.filter(|pair| pair.as_rule() != Rule::EOI).map(|pair| parser.item(pair)).collect()
}

struct Parser {
    file: Option<usize>,
}

fn next<'a>(pairs: &mut impl Iterator<Item = Pair<'a, Rule>>) -> Pair<'a, Rule> {
    pairs.next().expect("the grammar requires this part")
}

/// The parts of a rule, without its keywords.
fn parts(pair: Pair<Rule>) -> std::iter::Peekable<impl Iterator<Item = Pair<Rule>>> {
    let keywords = [Rule::r#let, Rule::r#for, Rule::r#if, Rule::r#as];
    pair.into_inner().filter(move |part| !keywords.contains(&part.as_rule())).peekable()
}

impl Parser {
    fn parse<'a>(&self, rule: Rule, text: &'a str) -> Result<Pairs<'a, Rule>> {
        let mut depths = text.char_indices().zip(text.chars().scan(0, bracket_depth));
        if let Some(((at, _), _)) = depths.find(|&(_, depth)| depth > MAX_NESTING) {
            let span = Span { file: self.file, bytes: at..at + 1 };
            return Err(Error::new(&span, format!("this nests deeper than the limit of {MAX_NESTING}")));
        }
        Grammar::parse(rule, text).map_err(|error| {
            let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
            let found = text[at..].split_whitespace().next().map_or("the end".to_owned(), |word| format!("`{word}`"));
            Error::new(&Span { file: self.file, bytes: at..at }, format!("syntax error at {found}"))
        })
    }

    fn span(&self, pair: &Pair<Rule>) -> Span {
        Span { file: self.file, bytes: pair.as_span().start()..pair.as_span().end() }
    }

    fn name(&self, pair: Pair<Rule>) -> Name {
        Name { text: pair.as_str().to_owned(), span: self.span(&pair) }
    }

    fn item(&self, pair: Pair<Rule>) -> Result<Item> {
        let rule = pair.as_rule();
        let mut parts = parts(pair);
        let keyword = parts.next_if(|part| part.as_rule() != Rule::name).map_or("", |part| part.as_str());
        let name = self.name(next(&mut parts));
        let kind = match rule {
            Rule::constant => ItemKind::Constant(self.node(next(&mut parts))?),
            Rule::global => {
                let kind = match keyword {
                    "state" => GlobalKind::State,
                    "fixed" => GlobalKind::Fixed,
                    "input" => GlobalKind::Input,
                    _ => GlobalKind::Modifier,
                };
                ItemKind::Global(kind, self.name(next(&mut parts)))
            }
            _ => {
                let parameters = next(&mut parts).into_inner().map(|pair| self.parameter(pair)).collect();
                let result = parts.next_if(|part| part.as_rule() == Rule::name).map(|part| self.name(part));
                let signature = Signature { parameters, result };
                match keyword {
                    "extern" => ItemKind::Primitive(PrimitiveKind::Extern, signature),
                    "slow" => ItemKind::Primitive(PrimitiveKind::Slow, signature),
                    "action" => ItemKind::Primitive(PrimitiveKind::Action, signature),
                    _ => {
                        ItemKind::Function { expands: keyword == "proc", signature, body: self.node(next(&mut parts))? }
                    }
                }
            }
        };
        Ok(Item { name, kind })
    }

    fn parameter(&self, pair: Pair<Rule>) -> Parameter {
        let mut parts = parts(pair);
        Parameter { name: self.name(next(&mut parts)), ty: parts.next().map(|part| self.name(part)) }
    }

    fn boxed(&self, pair: Pair<Rule>) -> Result<Box<Node>> {
        self.node(pair).map(Box::new)
    }

    fn node(&self, pair: Pair<Rule>) -> Result<Node> {
        let (rule, text, span) = (pair.as_rule(), pair.as_str(), self.span(&pair));
        if rule == Rule::expression {
            return self.expression(pair);
        }
        let mut parts = parts(pair);
        let kind = match rule {
            Rule::integer => {
                NodeKind::Integer(integer(text).ok_or_else(|| Error::new(&span, "this number is too large"))?)
            }
            Rule::float => NodeKind::Float(text.parse().expect("the grammar admits only valid floats")),
            Rule::name => NodeKind::Name(text.to_owned()),
            Rule::array => NodeKind::Array(parts.map(|part| self.node(part)).collect::<Result<_>>()?),
            Rule::call => {
                NodeKind::Call(self.name(next(&mut parts)), parts.map(|part| self.node(part)).collect::<Result<_>>()?)
            }
            Rule::closure => NodeKind::Closure(self.name(next(&mut parts)), self.boxed(next(&mut parts))?),
            Rule::conditional => NodeKind::If {
                condition: self.boxed(next(&mut parts))?,
                then: self.boxed(next(&mut parts))?,
                otherwise: parts.next().map(|part| self.boxed(part)).transpose()?,
            },
            Rule::repeat => NodeKind::For {
                counter: self.name(next(&mut parts)),
                start: self.boxed(next(&mut parts))?,
                end: self.boxed(next(&mut parts))?,
                body: self.boxed(next(&mut parts))?,
            },
            Rule::binding => NodeKind::Let {
                name: self.name(next(&mut parts)),
                ty: parts.next_if(|part| part.as_rule() == Rule::name).map(|part| self.name(part)),
                value: self.boxed(next(&mut parts))?,
            },
            Rule::assignment => match (self.node(next(&mut parts))?, parts.next()) {
                (place, Some(value)) => NodeKind::Assign(Box::new(place), self.boxed(value)?),
                (expression, None) => return Ok(expression),
            },
            // `nothing` is a block without parts.
            _ => self.block(parts)?,
        };
        Ok(Node { kind, span })
    }

    fn block<'a>(&self, parts: impl Iterator<Item = Pair<'a, Rule>>) -> Result<NodeKind> {
        let (mut statements, mut tail) = (Vec::new(), None);
        for part in parts.filter(|part| part.as_rule() != Rule::EOI) {
            statements.extend(tail.take());
            if part.as_rule() != Rule::end {
                tail = Some(self.node(part)?);
            }
        }
        Ok(NodeKind::Block { statements, tail: tail.map(Box::new) })
    }

    fn expression(&self, pair: Pair<Rule>) -> Result<Node> {
        if let Some(excess) = pair.clone().into_inner().nth(MAX_EXPRESSION_PARTS) {
            let message = format!("an expression has at most {MAX_EXPRESSION_PARTS} operands and operators");
            return Err(Error::new(&self.span(&excess), message));
        }
        let joined = |first: &Span, last: &Span| Span { file: self.file, bytes: first.bytes.start..last.bytes.end };
        PRECEDENCE
            .map_primary(|primary| self.node(primary))
            .map_prefix(|operator, operand| {
                let operand = Box::new(operand?);
                let span = joined(&self.span(&operator), &operand.span);
                let negates = operator.as_rule() == Rule::negate;
                Ok(Node { kind: if negates { NodeKind::Negate(operand) } else { NodeKind::Not(operand) }, span })
            })
            .map_postfix(|operand, operator| {
                let operand = Box::new(operand?);
                let span = joined(&operand.span, &self.span(&operator));
                let kind = match operator.as_rule() {
                    Rule::reinterpret => NodeKind::Reinterpret(operand, self.name(next(&mut parts(operator)))),
                    _ => NodeKind::Subscript(operand, Box::new(self.subscript(operator)?)),
                };
                Ok(Node { kind, span })
            })
            .map_infix(|left, operator, right| {
                let (left, right) = (Box::new(left?), Box::new(right?));
                let span = joined(&left.span, &right.span);
                Ok(Node { kind: NodeKind::Binary(Operator::from_symbol(operator.as_str()), left, right), span })
            })
            .parse(pair.into_inner())
    }

    fn subscript(&self, pair: Pair<Rule>) -> Result<Subscript> {
        let mut parts = parts(pair);
        let first = self.node(next(&mut parts))?;
        Ok(match parts.next().map(|separator| separator.as_rule()) {
            None => Subscript::Index(first),
            Some(Rule::down_to) => Subscript::Bits { high: first, low: self.node(next(&mut parts))? },
            Some(_) => Subscript::Field { low: first, width: self.node(next(&mut parts))? },
        })
    }
}

fn integer(text: &str) -> Option<i128> {
    let digits = text.replace('_', "");
    let value = match digits.split_at_checked(2) {
        Some(("0x", rest)) => u64::from_str_radix(rest, 16),
        Some(("0b", rest)) => u64::from_str_radix(rest, 2),
        _ => digits.parse(),
    };
    value.ok().map(i128::from)
}
