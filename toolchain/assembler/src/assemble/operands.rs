//! A cursor in one statement, and the record of where a statement came from.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use super::Outcome;
use super::lines::quoted_length;
use crate::expression::continues_name;
use crate::suggestion::foreign_character;
use crate::{Diagnostic, Severity, SyntaxError};

/// Where a stretch of text comes from.
#[derive(Clone)]
pub(super) struct Origin {
    pub file: Rc<str>,
    /// Whether that is the file that is being assembled, rather than an included one.
    pub is_main_file: bool,
    /// The macro call or `.include` that led to it.
    pub caller: Option<Rc<SourceLine>>,
}

pub(super) struct SourceLine {
    origin: Origin,
    number: u32,
    text: Box<str>,
}

impl Origin {
    /// The innermost line of the main file that leads to line `number`.
    pub fn main_file_line(&self, number: u32) -> u32 {
        match &self.caller {
            Some(caller) if !self.is_main_file => caller.origin.main_file_line(caller.number),
            _ => number,
        }
    }
}

/// A part of a statement, kept for an error that may show later.
#[derive(Clone)]
pub(super) struct Site {
    line: Rc<SourceLine>,
    span: Range<usize>,
}

impl Site {
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        const MOST_NOTES: usize = 5;
        let SourceLine { origin, number, text } = &*self.line;
        let callers = std::iter::successors(origin.caller.as_ref(), |line| line.origin.caller.as_ref());
        let note = |line: &Rc<SourceLine>| {
            format!("reached from {}:{}: {:.100}", line.origin.file, line.number, line.text.trim())
        };
        Diagnostic {
            severity: Severity::Error,
            file: origin.file.to_string(),
            line: *number,
            text: text.to_string(),
            span: self.span.clone(),
            message: message.into(),
            hint: None,
            notes: callers.take(MOST_NOTES).map(note).collect(),
        }
    }

    pub fn warning(&self, message: String, hint: &str) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, hint: Some(hint.to_owned()), ..self.error(message) }
    }

    pub fn is_on_same_line(&self, other: &Site) -> bool {
        Rc::ptr_eq(&self.line, &other.line)
    }
}

/// What is left to read of a statement. It always rests on a token, never on a blank.
pub(super) struct Operands<'a> {
    pub origin: &'a Origin,
    pub line_number: u32,
    text: &'a str,
    position: usize,
    /// Where the last token ended.
    token_end: usize,
    kept: OnceCell<Rc<SourceLine>>,
}

impl<'a> Operands<'a> {
    #[inline]
    pub fn new(origin: &'a Origin, line_number: u32, text: &'a str) -> Self {
        let mut operands =
            Self { origin, line_number, text: text.trim_ascii_end(), position: 0, token_end: 0, kept: OnceCell::new() };
        operands.advance(0);
        operands
    }

    pub fn position(&self) -> usize {
        self.position
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.text.len()
    }

    #[inline]
    pub fn advance(&mut self, length: usize) {
        self.token_end = self.position + length;
        self.position = self.text.len() - self.text[self.token_end..].trim_ascii_start().len();
    }

    pub fn rewind(&mut self, position: usize) {
        self.position = position;
    }

    pub fn take_rest(&mut self) -> &'a str {
        let rest = self.rest();
        self.advance(rest.len());
        rest
    }

    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    pub fn expect(&mut self, token: &str) -> Outcome {
        if self.eat(token) { Ok(()) } else { Err(self.error_here(format!("expected `{token}`"))) }
    }

    pub fn expect_end(&self) -> Outcome {
        if self.is_at_end() { Ok(()) } else { Err(self.error_here("expected the end of the line")) }
    }

    /// The letters, digits, `_`, `.` and `$` that come next, if any.
    #[inline]
    pub fn word(&mut self) -> &'a str {
        self.take_while(continues_name)
    }

    #[inline]
    pub fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().position(|byte| !belongs(byte)).unwrap_or(rest.len());
        self.advance(length);
        &rest[..length]
    }

    /// A symbol's name, in quotes or not.
    #[inline]
    pub fn name(&mut self) -> Outcome<&'a str> {
        let start = self.position;
        let name = if self.rest().starts_with('"') { self.quoted()? } else { self.word() };
        self.position = if name.is_empty() { start } else { self.position };
        if name.is_empty() { Err(self.error_here("expected a name")) } else { Ok(name) }
    }

    /// What stands between double quotes, as it is written.
    pub fn quoted(&mut self) -> Outcome<&'a str> {
        let rest = self.rest();
        if !rest.starts_with('"') {
            return Err(self.error_here("expected a string in double quotes"));
        }
        let length = quoted_length(rest.as_bytes());
        if length == 1 {
            return Err(self.error_here("this string has no closing quote"));
        }
        self.advance(length);
        Ok(&rest[1..length - 1])
    }

    /// The bytes of a string with C's escapes.
    pub fn string(&mut self) -> Outcome<Vec<u8>> {
        let start = self.position;
        let mut rest = self.quoted()?.as_bytes();
        let mut bytes = Vec::new();
        while let [first, after @ ..] = rest {
            let (byte, length) = match first {
                b'\\' => {
                    unescape(after).ok_or_else(|| self.error_from(start, "this string has an unknown `\\` escape"))?
                }
                _ => (*first, 0),
            };
            bytes.push(byte);
            rest = &after[length..];
        }
        Ok(bytes)
    }

    pub fn text_string(&mut self) -> Outcome<String> {
        Ok(String::from_utf8_lossy(&self.string()?).into_owned())
    }

    /// Hands the rest to a parser that tells how much it took.
    pub fn parse<T>(&mut self, parser: impl FnOnce(&str) -> Outcome<(T, usize)>) -> Outcome<T> {
        let (parsed, length) = parser(self.rest()).map_err(|error| error.shifted(self.position))?;
        self.advance(length);
        Ok(parsed)
    }

    /// Calls `item` for each item of a list with commas, which may be empty.
    pub fn list(&mut self, mut item: impl FnMut(&mut Self) -> Outcome) -> Outcome {
        while !self.is_at_end() {
            item(self)?;
            if !self.is_at_end() {
                self.expect(",")?;
            }
        }
        Ok(())
    }

    pub fn error_here(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.position..self.text.len(), message)
    }

    /// An error about the tokens from `start` up to here.
    pub fn error_from(&self, start: usize, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.span_from(start), message)
    }

    pub fn error_in_statement(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.text.len() - self.text.trim_ascii_start().len()..self.text.len(), message)
    }

    pub fn site_from(&self, start: usize) -> Site {
        self.site(self.span_from(start))
    }

    pub fn site(&self, span: Range<usize>) -> Site {
        Site { line: self.source_line(), span }
    }

    pub fn source_line(&self) -> Rc<SourceLine> {
        let keep =
            || Rc::new(SourceLine { origin: self.origin.clone(), number: self.line_number, text: self.text.into() });
        self.kept.get_or_init(keep).clone()
    }

    pub fn diagnostic(&self, error: &SyntaxError) -> Diagnostic {
        Diagnostic {
            hint: foreign_character(self.text).or(error.hint().map(str::to_owned)),
            ..self.site(error.span()).error(error.message())
        }
    }

    fn span_from(&self, start: usize) -> Range<usize> {
        start..self.token_end.max(start)
    }
}

/// The byte that the text after a backslash stands for, and how much of the text says so.
fn unescape(text: &[u8]) -> Option<(u8, usize)> {
    let number = |digits: &[u8], radix: u32, most: usize| {
        let digits = digits.iter().take(most).map_while(|&digit| char::from(digit).to_digit(radix));
        digits.fold((0_u32, 0), |(value, count), digit| (value.wrapping_mul(radix).wrapping_add(digit), count + 1))
    };
    Some(match text.first()? {
        b'0'..=b'7' => {
            let (value, count) = number(text, 8, 3);
            (value.try_into().ok()?, count)
        }
        b'x' | b'X' => {
            let (value, count) = number(&text[1..], 16, usize::MAX);
            (count > 0).then_some((value as u8, 1 + count))?
        }
        b'b' => (8, 1),
        b'f' => (12, 1),
        b'n' => (b'\n', 1),
        b'r' => (b'\r', 1),
        b't' => (b'\t', 1),
        &byte @ (b'"' | b'\\') => (byte, 1),
        _ => return None,
    })
}
