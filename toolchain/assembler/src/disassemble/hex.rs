//! Disassembles bytes that are written as numbers, as `llvm-mc --disassemble` does.

use wavesmith_code_object::TargetId;
use wavesmith_encoding::Isa;

use super::Style;
use crate::configuration::Configuration;
use crate::listing::{Listing, Sink};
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
    let mut reader = Reader { isa, out: Listing::new(sink, style.show_encoding), bytes: Vec::new(), in_group: false };
    let mut diagnostics = Vec::new();
    let (mut start, text) = (0, text.strip_prefix('\u{feff}').unwrap_or(text));
    let mut last = (0, "");
    for (number, end) in (1..).zip(memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()])) {
        let line = &text[std::mem::replace(&mut start, end + 1)..end];
        let error = |(span, message)| Diagnostic {
            line: number,
            text: line.to_owned(),
            span,
            ..Diagnostic::of_file(name, message)
        };
        if let Err(fault) = reader.line(line.as_bytes()) {
            // What is left of the instruction would decode as something else.
            reader.bytes.clear();
            reader.in_group = false;
            diagnostics.push(error(fault));
        }
        if diagnostics.len() == MAX_DIAGNOSTICS {
            break;
        }
        last = if line.is_empty() { last } else { (number, line) };
    }
    if reader.in_group {
        let (line, text) = last;
        diagnostics.push(Diagnostic {
            line,
            text: text.to_owned(),
            span: text.len()..text.len(),
            ..Diagnostic::of_file(name, "expected `]`")
        });
    }
    reader.decode();
    Diagnostics(diagnostics)
}

struct Reader<'a> {
    isa: Isa,
    out: Listing<'a>,
    /// Those that have been read, but not decoded.
    bytes: Vec<u8>,
    in_group: bool,
}

impl Reader<'_> {
    fn line(&mut self, line: &[u8]) -> Result<(), (std::ops::Range<usize>, &'static str)> {
        let is_separator = |byte: &u8| byte.is_ascii_whitespace() || b",[]#".contains(byte);
        let mut at = 0;
        let line_start = self.bytes.len();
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
                    let Some(byte) = parse_byte(&rest[..length]) else {
                        self.bytes.truncate(if self.in_group { 0 } else { line_start });
                        self.decode();
                        return Err((at..at + length, "expected a byte, such as `0xbf`"));
                    };
                    self.bytes.push(byte);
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
