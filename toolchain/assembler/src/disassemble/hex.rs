//! Disassembles bytes that are written as numbers, as `llvm-mc --disassemble` does.

use std::io::{self, BufRead, Read};
use std::ops::Range;

use wavesmith_code_object::TargetId;
use wavesmith_encoding::Isa;

use super::Style;
use crate::configuration::Configuration;
use crate::listing::{self, Listing, Manner, Sink};
use crate::suggestion::foreign_character;
use crate::{Diagnostic, Diagnostics, MAX_DIAGNOSTICS};

/// The text is taken in pieces of whole lines that stay in the cache.
const PIECE_BYTES: u64 = 1 << 16;
const USUAL_WORD_LENGTH: usize = "0x00,0x00,0x81,0xbf,".len();

/// What each letter adds to a word, by its place among the word's eight digits. All but digits set the upper half.
static DIGITS: [[u64; 256]; 8] = {
    let (mut values, mut index) = ([[u64::MAX; 256]; 8], 0);
    while index < 8 * 256 {
        let (place, letter) = (index / 256, index % 256);
        if let Some(value) = (letter as u8 as char).to_digit(16) {
            values[place][letter] = (value as u64) << (4 * (place ^ 1));
        }
        index += 1;
    }
    values
};

/// Reads bytes such as `0x00,0x00,0x81,0xbf`. A group in square brackets is decoded alone, and `#` starts a comment.
/// `name` is the file's, for messages.
pub fn disassemble_hex(
    name: &str,
    text: impl BufRead,
    target: TargetId,
    style: &Style,
    sink: Sink,
) -> io::Result<Diagnostics> {
    let isa = match Configuration::new(target, &style.features) {
        Ok(configuration) => configuration.isa,
        Err(message) => return Ok(Diagnostic::of_file(name, message).into()),
    };

    // With the bytes beside it, the text loses nothing by being llvm-mc's.
    listing::list(sink, Manner { show_encoding: style.show_encoding, is_exact: !style.show_encoding }, |out| {
        Reader { isa, out, bytes: Vec::new(), earlier_lines: 0, in_group: false, is_last_piece: false }.file(name, text)
    })
}

struct Reader<'a, 'sink> {
    isa: Isa,
    out: &'a mut Listing<'sink>,
    /// Those that have been read, but not decoded.
    bytes: Vec<u8>,
    /// How many of them come from lines before the current one.
    earlier_lines: usize,
    in_group: bool,
    is_last_piece: bool,
}

/// Where the text is wrong, and why.
type Fault = (Range<usize>, &'static str);

impl Reader<'_, '_> {
    fn file(&mut self, name: &str, mut input: impl BufRead) -> io::Result<Diagnostics> {
        let (mut diagnostics, mut piece, mut line) = (Vec::new(), Vec::new(), 1);
        while !self.is_last_piece && diagnostics.len() < MAX_DIAGNOSTICS {
            piece.clear();
            input.by_ref().take(PIECE_BYTES).read_to_end(&mut piece)?;
            input.read_until(b'\n', &mut piece)?;
            self.is_last_piece = !piece.ends_with(b"\n") || input.fill_buf()?.is_empty();
            let text = simdutf8::compat::from_utf8(&piece).map_err(io::Error::other)?;
            self.piece(name, if self.is_last_piece { text.trim_end() } else { text }, line, &mut diagnostics);
            line += memchr::memchr_iter(b'\n', &piece).count() as u32;
        }
        self.decode();
        Ok(Diagnostics(diagnostics))
    }

    fn piece(&mut self, name: &str, mut rest: &str, mut line: u32, diagnostics: &mut Vec<Diagnostic>) {
        while diagnostics.len() < MAX_DIAGNOSTICS
            && let Err((span, message)) = self.read(rest.as_bytes())
        {
            let start = rest[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
            let end = rest[start..].find('\n').map_or(rest.len(), |length| start + length);
            line += rest[..start].matches('\n').count() as u32;
            let (text, span) = (rest[start..end].to_owned(), span.start - start..span.end - start);
            diagnostics.push(Diagnostic {
                line,
                hint: foreign_character(&text),
                text,
                span,
                ..Diagnostic::of_file(name, message)
            });
            // The bytes before the fault are only a part of an instruction, and would decode as something else.
            self.bytes.truncate(if std::mem::take(&mut self.in_group) { 0 } else { self.earlier_lines });
            self.decode();
            rest = &rest[end..];
        }
    }

    /// Reads up to the end or the first fault.
    fn read(&mut self, text: &[u8]) -> Result<(), Fault> {
        let mut at = 0;
        loop {
            while let Some(word) = text[at..].first_chunk().and_then(usual_word) {
                self.bytes.extend_from_slice(&word);
                at += USUAL_WORD_LENGTH - usize::from(text[at + USUAL_WORD_LENGTH - 1] != b',');
            }
            if self.in_group && text[at..].starts_with(b"]\n[") {
                self.decode();
                at += 3;
                continue;
            }
            at += match text[at..] {
                [] if self.in_group && self.is_last_piece => return Err((at..at, "expected `]`")),
                [] => return Ok(()),
                [b'\n', ..] => {
                    self.earlier_lines = self.bytes.len();
                    1
                }
                [b'[', ..] if self.in_group => return Err((at..at + 1, "a group cannot start inside another")),
                [b']', ..] if !self.in_group => return Err((at..at + 1, "this closes no group")),
                [b'[' | b']', ..] => {
                    self.decode();
                    self.in_group = !self.in_group;
                    1
                }
                [b'#', ..] => memchr::memchr(b'\n', &text[at..]).unwrap_or(text.len() - at),
                [byte, ..] if is_separator(byte) => 1,
                ref rest => {
                    let length = rest.iter().position(|&byte| is_separator(byte)).unwrap_or(rest.len());
                    self.bytes
                        .push(parse_byte(&rest[..length]).ok_or((at..at + length, "expected a byte, such as `0xbf`"))?);
                    length
                }
            };
        }
    }

    fn decode(&mut self) {
        let mut rest = &self.bytes[..];
        while !rest.is_empty() {
            let size = match &self.isa.decode(rest) {
                Ok(inst) => {
                    self.out.instruction(inst, None, &rest[..inst.size()], 0..0);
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
        self.earlier_lines = 0;
    }
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b'[' | b']' | b'#') || byte.is_ascii_whitespace()
}

/// Four bytes as LLVM prints them, and a separator.
#[inline]
fn usual_word(text: &[u8; USUAL_WORD_LENGTH]) -> Option<[u8; 4]> {
    const FRAME: u128 = u128::from_le_bytes(*b"0x\0\0,0x\0\0,0x\0\0,0");
    const FRAME_MASK: u128 = u128::from_le_bytes([255, 255, 0, 0, 255, 255, 255, 0, 0, 255, 255, 255, 0, 0, 255, 255]);
    let is_framed = u128::from_le_bytes(*text.first_chunk()?) & FRAME_MASK == FRAME;
    if !is_framed || !matches!(text, [.., b'x', _, _, b',' | b']' | b'\n']) {
        return None;
    }
    let digit = |place: usize| DIGITS[place][usize::from(text[place / 2 * "0x00,".len() + 2 + place % 2])];
    u32::try_from((0..8).fold(0, |word, place| word | digit(place))).ok().map(u32::to_le_bytes)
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
