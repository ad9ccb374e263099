//! Macro parameters: declaring them, binding arguments to them, and putting the arguments into a body.

use std::borrow::Cow;
use std::cell::Cell;

use super::Outcome;
use super::control::Block;
use super::lines::quoted_length;
use super::operands::{Operands, Origin};
use crate::expression::{Symbols, continues_name};

/// Parameters are looked up one by one, for each mention.
const MAX_PARAMETERS: usize = 256;

pub(super) struct Macro {
    pub origin: Origin,
    parameters: Vec<Parameter>,
    text: String,
    first_line: u32,
    calls: Cell<usize>,
}

struct Parameter {
    name: String,
    default: String,
    is_required: bool,
    /// It takes the rest of the line.
    is_variadic: bool,
}

impl Macro {
    /// `operands` hold the parameters, such as `a, b=4, c:req, rest:vararg`.
    pub fn new(operands: &mut Operands, body: &Block) -> Outcome<Self> {
        let mut parameters = Vec::<Parameter>::new();
        operands.eat(",");
        while !operands.is_at_end() {
            let start = operands.position();
            let name = operands.name()?.to_owned();
            let qualifier = if operands.eat(":") { operands.word() } else { "" };
            let default = if operands.eat("=") { argument(operands)? } else { String::new() };
            let fault = match qualifier {
                _ if parameters.len() == MAX_PARAMETERS => {
                    Some(format!("a macro has at most {MAX_PARAMETERS} parameters"))
                }
                _ if parameters.iter().any(|earlier| earlier.name == name) => {
                    Some(format!("`{name}` is a parameter already"))
                }
                _ if parameters.last().is_some_and(|last| last.is_variadic) => {
                    Some("no parameter can follow a `:vararg` one".into())
                }
                "" | "req" | "vararg" => None,
                _ => Some(format!("expected `:req` or `:vararg`, not `:{qualifier}`")),
            };
            fault.map_or(Ok(()), |message| Err(operands.error_from(start, message)))?;
            parameters.push(Parameter {
                name,
                default,
                is_required: qualifier == "req",
                is_variadic: qualifier == "vararg",
            });
            operands.eat(",");
        }
        let origin = Origin { caller: None, ..operands.origin.clone() };
        Ok(Self { origin, parameters, text: body.text.to_owned(), first_line: body.first_line, calls: Cell::new(0) })
    }

    pub fn body(&self) -> Block<'_> {
        Block { text: &self.text, first_line: self.first_line }
    }

    /// How often it has been called before.
    pub fn count_call(&self) -> usize {
        self.calls.replace(self.calls.get() + 1)
    }

    /// Reads the arguments of a call. Under `.altmacro`, `symbols` give `%expression` its value.
    pub fn bind(&self, operands: &mut Operands, mut symbols: Option<&mut Symbols>) -> Outcome<Vec<(&str, String)>> {
        let mut bound: Vec<_> =
            self.parameters.iter().map(|parameter| (parameter.name.as_str(), String::new())).collect();
        let mut next = 0;
        while !operands.is_at_end() {
            let index = self.keyword(operands)?.unwrap_or(next);
            let Some(parameter) = self.parameters.get(index) else {
                return Err(
                    operands.error_here(format!("too many arguments: the macro takes {}", self.parameters.len()))
                );
            };
            bound[index].1 = match &mut symbols {
                Some(symbols) if operands.eat("%") => operands.parse(|text| symbols.integer(text))?.to_string(),
                Some(_) if operands.eat("<") => {
                    let text = operands.take_while(|byte| byte != b'>');
                    operands.expect(">").map(|()| text.to_owned())?
                }
                _ if parameter.is_variadic => operands.take_rest().to_owned(),
                _ => argument(operands)?,
            };
            operands.eat(",");
            next = index + 1;
        }
        for (parameter, (name, value)) in
            self.parameters.iter().zip(&mut bound).filter(|(_, (_, value))| value.is_empty())
        {
            if parameter.is_required {
                return Err(operands.error_in_statement(format!("the macro needs a value for `{name}`")));
            }
            value.clone_from(&parameter.default);
        }
        Ok(bound)
    }

    /// Reads `name=`, if that comes next, and finds the parameter.
    fn keyword(&self, operands: &mut Operands) -> Outcome<Option<usize>> {
        let start = operands.position();
        let name = operands.word();
        if name.is_empty() || operands.rest().starts_with("==") || !operands.eat("=") {
            operands.rewind(start);
            return Ok(None);
        }
        let index = self.parameters.iter().position(|parameter| parameter.name == name);
        index.map(Some).ok_or_else(|| operands.error_from(start, format!("the macro has no parameter `{name}`")))
    }
}

/// The arguments up to the end of the line.
pub(super) fn arguments(operands: &mut Operands) -> Outcome<Vec<String>> {
    let mut values = Vec::new();
    while !operands.is_at_end() {
        values.push(argument(operands)?);
        operands.eat(",");
    }
    Ok(values)
}

/// One argument, without its quotes. It ends at a comma or a blank, but not inside brackets or beside an operator.
fn argument(operands: &mut Operands) -> Outcome<String> {
    const OPERATORS: &[u8] = b"+-*/~=|^&!<>";
    let (start, text) = (operands.position(), operands.rest());
    let bytes = text.as_bytes();
    let (mut value, mut at, mut depth) = (Vec::new(), 0, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b',' if depth == 0 => break,
            b' ' | b'\t' if depth == 0 => {
                at = bytes.len() - bytes[at..].trim_ascii_start().len();
                let is_operator = |byte: Option<&u8>| byte.is_some_and(|byte| OPERATORS.contains(byte));
                if is_operator(bytes.get(at)) || is_operator(value.last()) {
                    continue;
                }
                break;
            }
            b'"' if value.last() != Some(&b'\\') && quoted_length(&bytes[at..]) >= 2 => {
                let length = quoted_length(&bytes[at..]);
                value.extend(&bytes[at + 1..at + length - 1]);
                at += length;
                continue;
            }
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        value.push(byte);
        at += 1;
    }
    operands.advance(at);
    match depth {
        0 => Ok(String::from_utf8_lossy(&value).into_owned()),
        _ => Err(operands.error_from(start, "a bracket in this argument is never closed")),
    }
}

/// What the backslashes in a body stand for.
pub(super) struct Substitution<'a> {
    pub arguments: &'a [(&'a str, String)],
    /// For `\+`.
    pub iteration: usize,
    /// For `\@`.
    pub macro_calls: usize,
    /// Under `.altmacro` a parameter needs no backslash, and a `&` after it joins it to what follows.
    pub bare_names: bool,
}

impl Substitution<'_> {
    /// Stops once the result is longer than `limit`.
    pub fn apply<'a>(&self, body: &'a str, limit: usize) -> Cow<'a, str> {
        let starts_mention = |byte| byte == b'\\' || self.bare_names && continues_name(byte);
        let (mut text, mut rest) = (String::new(), body);
        while let Some(at) = rest.bytes().position(starts_mention).filter(|_| text.len() <= limit) {
            text.push_str(&rest[..at]);
            rest = &rest[at + self.replace(&rest[at..], &mut text)..];
        }
        if rest.len() == body.len() { body.into() } else { (text + rest).into() }
    }

    /// Appends what the start of `mention` stands for, and tells how much of it that took.
    fn replace(&self, mention: &str, text: &mut String) -> usize {
        let (replacement, length) = match mention.as_bytes() {
            [b'\\', b'@', ..] => (self.macro_calls.to_string().into(), 2),
            [b'\\', b'+', ..] => (self.iteration.to_string().into(), 2),
            [b'\\', b'(', b')', ..] => ("".into(), 3),
            bytes => {
                let start = usize::from(bytes[0] == b'\\');
                let end = start + bytes[start..].iter().take_while(|&&byte| continues_name(byte)).count();
                match self.arguments.iter().find(|(name, _)| *name == &mention[start..end]) {
                    Some((_, value)) => {
                        (value.into(), end + usize::from(self.bare_names && bytes.get(end) == Some(&b'&')))
                    }
                    None => (Cow::from(&mention[..end]), end),
                }
            }
        };
        text.push_str(&replacement);
        length
    }
}
