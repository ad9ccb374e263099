//! Text on its way out, with instructions laid out as llvm-mc does.

use std::fmt;
use std::ops::Range;

use wavesmith_encoding::Inst;

use crate::instruction::{ExactPrinter, HEX_DIGITS, push_instruction};
use crate::text::{Run, Text};

/// Few enough to stay in the cache, and enough that the calls to write them do not count.
const PIECE_BYTES: usize = 1 << 18;

/// llvm-mc pads an instruction's text to this length before its comment.
const BLANKS: [u8; 39] = [b' '; _];

/// Each byte as in `0xbf,`, padded to a length that is quick to copy.
static BYTE_TEXTS: [[u8; 8]; 256] = {
    let (mut texts, mut byte) = ([*b"0x00,   "; 256], 0);
    while byte < 256 {
        (texts[byte][2], texts[byte][3]) = (HEX_DIGITS[byte / 16], HEX_DIGITS[byte % 16]);
        byte += 1;
    }
    texts
};

/// Takes each piece of the text, in order.
pub type Sink<'a> = &'a mut dyn FnMut(&str);

/// How instructions are shown.
#[derive(Clone, Copy, Default)]
pub(crate) struct Manner {
    /// Their bytes follow in a comment.
    pub show_encoding: bool,
    /// Their text gives the same bytes again, even where LLVM's would not.
    pub is_exact: bool,
}

/// Lets `produce` write a listing to `sink`, and returns when all of it has arrived.
pub(crate) fn list<T>(sink: Sink, manner: Manner, produce: impl FnOnce(&mut Listing) -> T) -> T {
    let exact = manner.is_exact.then(ExactPrinter::default);
    let mut listing = Listing { sink, text: Text::default(), show_encoding: manner.show_encoding, exact };
    let product = produce(&mut listing);
    listing.pass_on();
    product
}

pub(crate) struct Listing<'a> {
    sink: Sink<'a>,
    text: Text,
    show_encoding: bool,
    exact: Option<ExactPrinter>,
}

impl Listing<'_> {
    pub fn line(&mut self, line: fmt::Arguments) {
        fmt::Write::write_fmt(&mut self.text, line).expect("a buffer takes any text");
        self.end_line();
    }

    /// `symbolic` stands for the branch target or the literal. The `pending` bytes have no value yet.
    #[inline]
    pub fn instruction(&mut self, inst: &Inst, symbolic: Option<&str>, bytes: &[u8], pending: Range<usize>) {
        let text = &mut self.text;
        text.push('\t');
        let start = text.len();
        match &mut self.exact {
            Some(printer) => printer.push(inst, symbolic, text),
            None => push_instruction(inst, symbolic, text),
        }
        if self.show_encoding {
            let padding = BLANKS.len().saturating_sub(text.len() - start);
            text.run(|run| {
                run.push_first(&BLANKS, padding as u8);
                run.push(b" ; encoding: [");
                push_bytes(bytes, pending, run);
                run.drop_last();
                run.push(b"]");
            });
        }
        self.end_line();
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

    #[inline]
    fn end_line(&mut self) {
        self.text.push('\n');
        if self.text.len() >= PIECE_BYTES {
            self.pass_on();
        }
    }

    fn pass_on(&mut self) {
        (self.sink)(self.text.as_str());
        self.text.truncate(0);
    }
}

/// Each followed by a comma.
#[inline(always)]
fn push_bytes(bytes: &[u8], pending: Range<usize>, run: &mut Run) {
    let push = |run: &mut Run, byte: u8| run.push_first(&BYTE_TEXTS[usize::from(byte)], "0x00,".len() as u8);
    if let (true, (words, [])) = (pending.is_empty(), bytes.as_chunks::<4>()) {
        return words.iter().for_each(|word| word.iter().for_each(|&byte| push(run, byte)));
    }
    for (index, &byte) in bytes.iter().enumerate() {
        if pending.contains(&index) { run.push(b"A,") } else { push(run, byte) }
    }
}
