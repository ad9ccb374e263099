//! From text to a [`Value`], by precedence climbing.

use super::operators::{Binary, Function, Unary};
use super::{MAX_DEFERRED_TERMS, MAX_EXPRESSION_DEPTH, Node, SPECIFIERS, Symbols, Value, continues_name, starts_name};
use crate::SyntaxError;

type Parsed = Result<Value, SyntaxError>;

pub(super) struct Parser<'a> {
    symbols: &'a mut Symbols,
    text: &'a str,
    position: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(symbols: &'a mut Symbols, text: &'a str) -> Self {
        Self { symbols, text, position: 0, depth: 0 }
    }

    pub fn run(mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Result<(Value, usize), SyntaxError> {
        Ok((rule(&mut self)?, self.position))
    }

    pub fn expression(&mut self) -> Parsed {
        self.binding_above(0)
    }

    fn binding_above(&mut self, precedence: u8) -> Parsed {
        let start = self.next_token();
        let mut left = self.primary()?;
        loop {
            let at = self.next_token();
            let found = Binary::at(&self.text.as_bytes()[at..]);
            let Some((operator, length)) = found.filter(|(operator, _)| operator.precedence() > precedence) else {
                return Ok(left);
            };
            self.position = at + length;
            left = match (left, self.binding_above(operator.precedence())?) {
                (Value::Absolute(left), Value::Absolute(right)) => {
                    Value::Absolute(operator.apply(left, right).map_err(|message| self.error_from(start, message))?)
                }
                (left, right) => self.symbols.keep(Node::Binary(operator, left, right)),
            };
        }
    }

    pub fn primary(&mut self) -> Parsed {
        self.position = self.next_token();
        if self.symbols.is_full() {
            return Err(self.error_here(format!("more than the limit of {MAX_DEFERRED_TERMS} terms depend on labels")));
        }
        match self.peek() {
            b'0'..=b'9' => self.number(),
            b'\'' => self.character(),
            b'"' => self.quoted_symbol(),
            b'(' => self.nested(|parser| {
                let value = parser.expression()?;
                parser.expect(b')')?;
                Ok(value)
            }),
            b'+' => self.nested(Self::primary),
            b'-' => self.unary(Unary::Negate),
            b'~' => self.unary(Unary::Complement),
            b'!' => self.unary(Unary::Not),
            byte if starts_name(byte) => self.name(),
            _ => Err(self.error_here("expected a number or a symbol")),
        }
    }

    /// Steps over one byte, and parses what it opens.
    fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_EXPRESSION_DEPTH {
            return Err(self.error_here(format!("the expression nests deeper than the limit of {}", self.depth)));
        }
        self.position += 1;
        self.depth += 1;
        let value = rule(self);
        self.depth -= 1;
        value
    }

    fn unary(&mut self, operator: Unary) -> Parsed {
        Ok(match self.nested(Self::primary)? {
            Value::Absolute(value) => Value::Absolute(operator.apply(value)),
            deferred => self.symbols.keep(Node::Unary(operator, deferred)),
        })
    }

    fn number(&mut self) -> Parsed {
        let start = self.position;
        let word = self.word();
        let (digits, radix) = match word.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&word[2..], 16),
            [b'0', b'b' | b'B', _, ..] => (&word[2..], 2),
            [.., b'b' | b'f'] => return self.numbered_label(start, word),
            [b'0', _, ..] => (word, 8),
            _ => (word, 10),
        };
        // C's suffixes mean nothing, but come along with constants from headers.
        match u64::from_str_radix(digits.trim_end_matches(['u', 'U', 'l', 'L']), radix) {
            Ok(value) => Ok(Value::Absolute(value as i64)),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(self.error_from(start, format!("`{word}` does not fit in 64 bits")))
            }
            Err(_) => Err(self.error_from(start, format!("`{word}` is not an integer in base {radix}"))),
        }
    }

    fn numbered_label(&mut self, start: usize, word: &str) -> Parsed {
        let (digits, direction) = word.split_at(word.len() - 1);
        let number = digits.parse().map_err(|_| self.error_from(start, format!("`{word}` is not an integer")))?;
        let id = match direction {
            "f" => Some(self.symbols.forward_label(number)),
            _ => self.symbols.numbered_labels.get(&number).and_then(|label| label.backward),
        };
        let id = id.ok_or_else(|| self.error_from(start, format!("no label `{number}:` comes before this")))?;
        Ok(self.symbols.mention(id, None))
    }

    fn character(&mut self) -> Parsed {
        let (value, length) = match self.text.as_bytes()[self.position..] {
            [_, b'\\', b'n', b'\'', ..] => (b'\n', 4),
            [_, b'\\', b't', b'\'', ..] => (b'\t', 4),
            [_, b'\\', b'r', b'\'', ..] => (b'\r', 4),
            [_, b'\\', byte, b'\'', ..] => (byte, 4),
            [_, byte, b'\'', ..] => (byte, 3),
            _ => return Err(self.error_here("expected one character between single quotes")),
        };
        self.position += length;
        Ok(Value::Absolute(value.into()))
    }

    fn name(&mut self) -> Parsed {
        let start = self.position;
        let name = self.word();
        if name == "." {
            return Ok(self.symbols.keep(Node::Place(self.symbols.here)));
        }
        match Function::named(name) {
            Some(function) if self.peek() == b'(' => self.nested(|parser| parser.call(start, function)),
            _ => self.symbol(name),
        }
    }

    fn quoted_symbol(&mut self) -> Parsed {
        let Some((name, _)) = self.text[self.position + 1..].split_once('"').filter(|(name, _)| !name.is_empty())
        else {
            return Err(self.error_here("expected a symbol's name and a closing quote"));
        };
        self.position += name.len() + 2;
        self.symbol(name)
    }

    fn symbol(&mut self, name: &str) -> Parsed {
        let start = self.position;
        while self.peek() == b'@' {
            self.position += 1;
            self.word();
        }
        let suffix = &self.text[start..self.position];
        let specifier = SPECIFIERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(suffix)).map(|&(_, kind)| kind);
        if specifier.is_none() && !suffix.is_empty() {
            let known = SPECIFIERS.map(|(name, _)| name).join(", ");
            let error = self.error_from(start, format!("unknown relocation `{suffix}`"));
            return Err(error.with_hint(format!("the relocations are {known}")));
        }
        let id = self.symbols.intern(name);
        Ok(self.symbols.mention(id, specifier))
    }

    fn call(&mut self, start: usize, function: Function) -> Parsed {
        let mut arguments = vec![self.expression()?];
        while self.eat(b',') {
            arguments.push(self.expression()?);
        }
        self.expect(b')')?;
        let number = |argument: &Value| if let Value::Absolute(number) = argument { Some(*number) } else { None };
        if let Some(numbers) = arguments.iter().map(number).collect::<Option<Vec<_>>>() {
            let result = function.apply(&numbers, self.symbols.register_counting);
            return result.map(Value::Absolute).map_err(|message| self.error_from(start, message));
        }
        let first = self.symbols.arguments.len() as u32;
        self.symbols.arguments.extend(&arguments);
        Ok(self.symbols.keep(Node::Call { function, first, count: arguments.len() as u32 }))
    }

    fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.position).copied().unwrap_or(0)
    }

    fn next_token(&self) -> usize {
        let rest = &self.text.as_bytes()[self.position..];
        self.position + rest.iter().take_while(|byte| byte.is_ascii_whitespace()).count()
    }

    fn word(&mut self) -> &'a str {
        let start = self.position;
        while continues_name(self.peek()) {
            self.position += 1;
        }
        &self.text[start..self.position]
    }

    fn eat(&mut self, byte: u8) -> bool {
        self.position = self.next_token();
        let found = self.peek() == byte;
        self.position += usize::from(found);
        found
    }

    fn expect(&mut self, byte: u8) -> Result<(), SyntaxError> {
        if self.eat(byte) { Ok(()) } else { Err(self.error_here(format!("expected `{}`", byte as char))) }
    }

    fn error_from(&self, start: usize, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(start..self.position, message)
    }

    fn error_here(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.position..self.text.ceil_char_boundary(self.position + 1), message)
    }
}
