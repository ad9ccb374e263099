//! A position in an instruction's text. Every step skips the blanks after what it reads.

use crate::SyntaxError;
use crate::expression::{Symbols, Value, continues_name};

pub(super) struct Cursor<'text, 'symbols> {
    pub text: &'text str,
    /// In bytes. It is never on a blank.
    pub at: usize,
    pub symbols: &'symbols mut Symbols,
}

/// Parses the start of a text, and also gives how many bytes that took.
type Rule<T> = fn(&mut Symbols, &str) -> Result<(T, usize), SyntaxError>;

/// The bytes that names and numbers are made of.
#[inline]
pub(super) fn is_word_byte(byte: u8) -> bool {
    continues_name(byte) || byte == b'@'
}

impl<'text, 'symbols> Cursor<'text, 'symbols> {
    pub fn new(text: &'text str, symbols: &'symbols mut Symbols) -> Self {
        let mut cursor = Cursor { text, at: 0, symbols };
        cursor.advance(0);
        cursor
    }

    /// The byte at a distance, or 0 past the end.
    #[inline]
    pub fn ahead(&self, distance: usize) -> u8 {
        self.text.as_bytes().get(self.at + distance).copied().unwrap_or(0)
    }

    #[inline]
    pub fn peek(&self) -> u8 {
        self.ahead(0)
    }

    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    #[inline]
    pub fn rest(&self) -> &'text str {
        &self.text[self.at..]
    }

    #[inline]
    pub fn advance(&mut self, length: usize) {
        self.at += length;
        while matches!(self.peek(), b' ' | b'\t' | b'\r') {
            self.at += 1;
        }
    }

    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let is_there = self.peek() == byte;
        if is_there {
            self.advance(1);
        }
        is_there
    }

    #[inline]
    pub fn expect(&mut self, byte: u8) -> Result<(), SyntaxError> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected(byte)) }
    }

    #[cold]
    fn expected(&self, byte: u8) -> SyntaxError {
        self.error_here(format!("expected `{}`", char::from(byte)))
    }

    /// The name or number that starts here, which may be empty.
    #[inline]
    pub fn peek_word(&self) -> &'text str {
        let rest = self.rest();
        &rest[..rest.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(rest.len())]
    }

    #[inline]
    pub fn word(&mut self) -> &'text str {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    /// Steps over `name(`.
    #[inline]
    pub fn eat_call(&mut self, name: &str) -> bool {
        let start = self.at;
        let is_there = self.rest().starts_with(name) && self.word() == name && self.eat(b'(');
        if !is_there {
            self.at = start;
        }
        is_there
    }

    /// An expression whose value is known now.
    #[inline]
    pub fn integer(&mut self) -> Result<i64, SyntaxError> {
        match self.lone_number() {
            Some(number) => Ok(number),
            None => self.run(Symbols::integer),
        }
    }

    /// An expression, which may depend on what comes later in the file.
    #[inline]
    pub fn expression(&mut self) -> Result<Value, SyntaxError> {
        match self.lone_number() {
            Some(number) => Ok(Value::Absolute(number)),
            None => self.run(Symbols::expression),
        }
    }

    /// An expression that stops before any binary operator.
    pub fn primary(&mut self) -> Result<Value, SyntaxError> {
        self.run(Symbols::primary)
    }

    fn run<T>(&mut self, parse: Rule<T>) -> Result<T, SyntaxError> {
        let (value, length) = parse(self.symbols, &self.text[self.at..]).map_err(|error| error.shifted(self.at))?;
        self.advance(length);
        Ok(value)
    }

    /// Nearly every expression is one short decimal number, which needs no parser.
    #[inline]
    fn lone_number(&mut self) -> Option<i64> {
        let (number, length) = self.small_decimal(0)?;
        let ends = match self.ahead(length) {
            b' ' => self.ahead(length + 1).is_ascii_alphabetic(),
            next => matches!(next, 0 | b',' | b':' | b']' | b')'),
        };
        ends.then(|| self.advance(length)).map(|()| number.into())
    }

    /// Up to 9 decimal digits at a distance, and the distance to their end. A leading 0 would make them octal.
    #[inline]
    pub fn small_decimal(&self, distance: usize) -> Option<(u32, usize)> {
        let (mut number, mut end) = (0, distance);
        while self.ahead(end).is_ascii_digit() && end < distance + 9 {
            number = number * 10 + u32::from(self.ahead(end) - b'0');
            end += 1;
            if number == 0 {
                break;
            }
        }
        (end > distance).then_some((number, end))
    }

    /// An error about the word or character that starts here.
    #[cold]
    pub fn error_here(&self, message: impl Into<String>) -> SyntaxError {
        let character = self.rest().chars().next().map_or(0, char::len_utf8);
        SyntaxError::new(self.at..self.at + self.peek_word().len().max(character), message)
    }

    /// An error about what has been read since `start`.
    #[cold]
    pub fn error_from(&self, start: usize, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(start..start + self.text[start..self.at].trim_end().len(), message)
    }
}
