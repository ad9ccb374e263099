//! Disassembles bytes that are written as numbers, as `llvm-mc --disassemble` does.

use std::ops::Range;

use wavesmith_code_object::TargetId;
use wavesmith_encoding::Isa;

use super::Style;
use crate::configuration::Configuration;
use crate::listing::{self, Listing, Sink};
use crate::{Diagnostic, Diagnostics, MAX_DIAGNOSTICS};

/// The value of each hexadecimal digit. Other bytes have one of 16 or more.
const DIGITS: [u8; 256] = {
    let (mut values, mut byte) = ([u8::MAX; 256], 0);
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = value as u8;
        }
        byte += 1;
    }
    values
};

/// Reads bytes such as `0x00,0x00,0x81,0xbf`. A group in square brackets is decoded alone, and `#` starts a comment.
/// `name` is the file's, for messages.
pub fn disassemble_hex(name: &str, text: &str, target: TargetId, style: &Style, sink: Sink) -> Diagnostics {
    let isa = match Configuration::new(target, &style.features) {
        Ok(configuration) => configuration.isa,
        Err(message) => return Diagnostic::of_file(name, message).into(),
    };
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    listing::list(sink, style.show_encoding, |out| Reader { isa, out, bytes: Vec::new(), in_group: false }.file(name, text))
}

struct Reader<'a, 'sink> {
    isa: Isa,
    out: &'a mut Listing<'sink>,
    /// Those that have been read, but not decoded.
    bytes: Vec<u8>,
    in_group: bool,
}

/// Where a line is wrong, and why.
type Fault = (Range<usize>, &'static str);

impl Reader<'_, '_> {
    fn file(&mut self, name: &str, text: &str) -> Diagnostics {
        let text = text.trim_end();
        let mut diagnostics = Vec::new();
        let mut start = 0;
        for (number, end) in (1..).zip(memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()])) {
            let line = &text[std::mem::replace(&mut start, end + 1)..end];
            let earlier = self.bytes.len();
            let (span, message) = match self.line(line.as_bytes()) {
                Ok(()) if self.in_group && end == text.len() => (line.len()..line.len(), "expected `]`"),
                Ok(()) => continue,
                Err(fault) => fault,
            };
            diagnostics.push(Diagnostic { line: number, text: line.to_owned(), span, ..Diagnostic::of_file(name, message) });
            // The bytes before the fault are only a part of an instruction, and would decode as something else.
            self.bytes.truncate(if std::mem::take(&mut self.in_group) { 0 } else { earlier });
            self.decode();
            if diagnostics.len() == MAX_DIAGNOSTICS {
                break;
            }
        }
        self.decode();
        Diagnostics(diagnostics)
    }

    fn line(&mut self, line: &[u8]) -> Result<(), Fault> {
        let is_separator = |byte: &u8| byte.is_ascii_whitespace() || b",[]#".contains(byte);
        let mut at = 0;
        loop {
            at += match line[at..] {
                [b'0', b'x', high, low, next @ (b',' | b' ' | b']'), ..]
                    if DIGITS[usize::from(high)] | DIGITS[usize::from(low)] < 16 =>
                {
                    self.bytes.push(DIGITS[usize::from(high)] << 4 | DIGITS[usize::from(low)]);
                    4 + usize::from(next != b']')
                }
                [] | [b'#', ..] => return Ok(()),
                [b'[', ..] if self.in_group => return Err((at..at + 1, "a group cannot start inside another")),
                [b']', ..] if !self.in_group => return Err((at..at + 1, "this closes no group")),
                [b'[' | b']', ..] => {
                    self.decode();
                    self.in_group = !self.in_group;
                    1
                }
                [byte, ..] if is_separator(&byte) => 1,
                ref rest => {
                    let length = rest.iter().position(is_separator).unwrap_or(rest.len());
                    self.bytes.push(parse_byte(&rest[..length]).ok_or((at..at + length, "expected a byte, such as `0xbf`"))?);
                    length
                }
            };
        }
    }

    fn decode(&mut self) {
        let mut rest = &self.bytes[..];
        while !rest.is_empty() {
            let size = match self.isa.decode(rest) {
                Ok(inst) => {
                    self.out.instruction(&inst, None, &rest[..inst.size()], 0..0);
                    inst.size()
                }
                Err(_) => {
                    // A group is meant as whole instructions, so its later words do not start one.
                    let size = if self.in_group { rest.len() } else { rest.len().min(4) };
                    self.out.data(&rest[..size]);
                    size
                }
            };
            rest = &rest[size..];
        }
        self.bytes.clear();
    }
}

fn parse_byte(word: &[u8]) -> Option<u8> {
    let (digits, radix) = match word {
        [b'0', b'x' | b'X', digits @ ..] => (digits, 16),
        [b'0', b'b' | b'B', digits @ ..] => (digits, 2),
        [b'0', ..] => (word, 8),
        _ => (word, 10),
    };
    u8::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()
}
