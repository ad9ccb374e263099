//! Text on its way out, in large pieces, with instructions laid out as llvm-mc does.

use std::fmt::{self, Write};
use std::ops::Range;

use wavesmith_encoding::Inst;

use crate::instruction;

/// Small enough to stay in the cache, large enough that the system calls do not count.
const PIECE_BYTES: usize = 1 << 16;

/// llvm-mc pads an instruction's text to this length before its comment.
const BLANKS: &str = "                                       ";

/// `0x00,0x01,` and so on up to `0xff,`.
const BYTE_TEXTS: &str = {
    const TEXTS: [[u8; BYTE_TEXT_LENGTH]; 256] = {
        let (mut texts, digits, mut byte) = ([*b"0x00,"; 256], b"0123456789abcdef", 0);
        while byte < 256 {
            (texts[byte][2], texts[byte][3]) = (digits[byte / 16], digits[byte % 16]);
            byte += 1;
        }
        texts
    };
    match str::from_utf8(TEXTS.as_flattened()) {
        Ok(texts) => texts,
        Err(_) => unreachable!(),
    }
};
const BYTE_TEXT_LENGTH: usize = 5;

/// Takes each piece of the text.
pub type Sink<'a> = &'a mut dyn FnMut(&str);

/// What is left is passed on when it is dropped.
pub(crate) struct Listing<'a> {
    text: String,
    sink: Sink<'a>,
    pub show_encoding: bool,
}

impl<'a> Listing<'a> {
    pub fn new(sink: Sink<'a>, show_encoding: bool) -> Self {
        Self { text: String::with_capacity(2 * PIECE_BYTES), sink, show_encoding }
    }

    pub fn line(&mut self, line: fmt::Arguments) {
        self.text.write_fmt(line).expect("a string takes any text");
        self.end_line();
    }

    /// `symbolic` stands for the branch target or the literal. The `pending` bytes have no value yet.
    pub fn instruction(&mut self, inst: &Inst, symbolic: Option<&str>, bytes: &[u8], pending: Range<usize>) {
        self.text.push('\t');
        let start = self.text.len();
        instruction::print(inst, symbolic, &mut self.text);
        if self.show_encoding {
            self.text.push_str(BLANKS.get(self.text.len() - start..).unwrap_or_default());
            self.text.push_str(" ; encoding: [");
            if pending.is_empty() {
                self.bytes(bytes);
            } else {
                self.bytes(&bytes[..pending.start]);
                pending.clone().for_each(|_| self.text.push_str("A,"));
                self.bytes(&bytes[pending.end..]);
            }
            self.text.pop();
            self.text.push(']');
        }
        self.end_line();
    }

    fn bytes(&mut self, bytes: &[u8]) {
        for start in bytes.iter().map(|&byte| usize::from(byte) * BYTE_TEXT_LENGTH) {
            self.text.push_str(&BYTE_TEXTS[start..start + BYTE_TEXT_LENGTH]);
        }
    }

    /// Shows bytes that are no instruction: whole words, then what is left.
    pub fn data(&mut self, bytes: &[u8]) {
        const WORDS_PER_LINE: usize = 4;
        let (words, rest) = bytes.as_chunks::<4>();
        for line in words.chunks(WORDS_PER_LINE) {
            let words: Vec<String> = line.iter().map(|&word| format!("{:#010x}", u32::from_le_bytes(word))).collect();
            self.line(format_args!("\t.long {}", words.join(", ")));
        }
        if !rest.is_empty() {
            let rest: Vec<String> = rest.iter().map(|byte| format!("{byte:#04x}")).collect();
            self.line(format_args!("\t.byte {}", rest.join(", ")));
        }
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        if self.text.len() >= PIECE_BYTES {
            (self.sink)(&self.text);
            self.text.clear();
        }
    }
}

impl Drop for Listing<'_> {
    fn drop(&mut self) {
        (self.sink)(&self.text);
    }
}
