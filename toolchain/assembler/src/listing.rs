//! Text on its way out, with instructions laid out as llvm-mc does.
//!
//! Turning instructions into text takes about as long as finding them. So they are gathered in batches, and once a
//! listing outgrows one batch, a second thread prints them.

use std::fmt::{self, Write};
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Scope};

use wavesmith_encoding::Inst;

use crate::instruction;

/// Few enough for a batch and its text to stay in the cache, and enough that handing them over does not count.
const BATCH_INSTRUCTIONS: usize = 1024;
const BATCH_TEXT_BYTES: usize = 1 << 16;
const QUEUED_BATCHES: usize = 4;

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
    instruction::ascii(TEXTS.as_flattened())
};
const BYTE_TEXT_LENGTH: usize = 5;

#[inline]
fn byte_text(byte: u8) -> &'static str {
    let start = usize::from(byte) * BYTE_TEXT_LENGTH;
    &BYTE_TEXTS[start..start + BYTE_TEXT_LENGTH]
}

/// Takes each piece of the text, in order.
pub type Sink<'a> = &'a mut (dyn FnMut(&str) + Send);

/// Lets `produce` write a listing to `sink`, and returns when all of it has arrived.
pub(crate) fn list<T>(sink: Sink, show_encoding: bool, produce: impl FnOnce(&mut Listing) -> T) -> T {
    let mut printer = Printer { sink, show_encoding, text: String::new() };
    thread::scope(|scope| {
        let mut route = Route::Direct(Some(&mut printer));
        let mut listing = Listing { batch: Batch::default(), pass_on: &mut |batch| route.send(batch, scope) };
        let product = produce(&mut listing);
        let last = listing.batch;
        route.finish(last);
        product
    })
}

pub(crate) struct Listing<'a> {
    batch: Batch,
    /// Takes a full batch, and gives an empty one.
    pass_on: &'a mut dyn FnMut(Batch) -> Batch,
}

#[derive(Default)]
struct Batch {
    entries: Vec<Entry>,
    /// The lines between the instructions, and the instructions' symbolic operands.
    text: String,
    bytes: Vec<u8>,
}

/// An instruction, with where its parts end in the batch. They start where those of the entry before it end.
struct Entry {
    inst: Inst,
    lines_end: u32,
    symbolic_end: u32,
    bytes_end: u32,
    pending: Range<u8>,
}

impl Listing<'_> {
    pub fn line(&mut self, line: fmt::Arguments) {
        writeln!(self.batch.text, "{line}").expect("a string takes any text");
        self.pass_on_if_full();
    }

    /// `symbolic` stands for the branch target or the literal. The `pending` bytes have no value yet.
    #[inline]
    pub fn instruction(&mut self, inst: &Inst, symbolic: Option<&str>, bytes: &[u8], pending: Range<usize>) {
        let batch = &mut self.batch;
        let lines_end = batch.text.len() as u32;
        batch.text.extend(symbolic);
        batch.bytes.extend_from_slice(bytes);
        let (symbolic_end, bytes_end) = (batch.text.len() as u32, batch.bytes.len() as u32);
        batch.entries.push(Entry {
            inst: *inst,
            lines_end,
            symbolic_end,
            bytes_end,
            pending: pending.start as u8..pending.end as u8,
        });
        self.pass_on_if_full();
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
    fn pass_on_if_full(&mut self) {
        if self.batch.entries.len() == BATCH_INSTRUCTIONS || self.batch.text.len() >= BATCH_TEXT_BYTES {
            self.batch = (self.pass_on)(std::mem::take(&mut self.batch));
        }
    }
}

/// How batches reach the printer.
enum Route<'a, 'sink> {
    Direct(Option<&'a mut Printer<'sink>>),
    Thread { full: SyncSender<Batch>, emptied: Receiver<Batch> },
}

impl<'a> Route<'a, '_> {
    fn send(&mut self, batch: Batch, scope: &'a Scope<'a, '_>) -> Batch {
        match self {
            Self::Direct(printer) => {
                let printer = printer.take().expect("the thread starts once");
                let ((full, queue), (returns, emptied)) = (mpsc::sync_channel(QUEUED_BATCHES), mpsc::channel());
                scope.spawn(move || queue.iter().for_each(|batch| _ = returns.send(printer.print(batch))));
                *self = Self::Thread { full, emptied };
                self.send(batch, scope)
            }
            Self::Thread { full, emptied } => {
                // It fails only if the thread has panicked, which the scope passes on.
                let _ = full.send(batch);
                emptied.try_recv().unwrap_or_default()
            }
        }
    }

    fn finish(self, last: Batch) {
        match self {
            Self::Direct(printer) => _ = printer.map(|printer| printer.print(last)),
            Self::Thread { full, .. } => _ = full.send(last),
        }
    }
}

struct Printer<'a> {
    sink: Sink<'a>,
    show_encoding: bool,
    text: String,
}

impl Printer<'_> {
    /// Gives the batch back empty.
    fn print(&mut self, mut batch: Batch) -> Batch {
        let (mut text_start, mut bytes_start) = (0, 0);
        for entry in &batch.entries {
            let [lines_end, symbolic_end, bytes_end] =
                [entry.lines_end, entry.symbolic_end, entry.bytes_end].map(|end| end as usize);
            if text_start < lines_end {
                self.text.push_str(&batch.text[text_start..lines_end]);
            }
            let symbolic = (lines_end < symbolic_end).then(|| &batch.text[lines_end..symbolic_end]);
            self.instruction(entry, symbolic, &batch.bytes[bytes_start..bytes_end]);
            (text_start, bytes_start) = (symbolic_end, bytes_end);
        }
        self.text.push_str(&batch.text[text_start..]);
        (self.sink)(&self.text);
        self.text.clear();
        batch.entries.clear();
        batch.text.clear();
        batch.bytes.clear();
        batch
    }

    fn instruction(&mut self, entry: &Entry, symbolic: Option<&str>, bytes: &[u8]) {
        let text = &mut self.text;
        text.push('\t');
        let start = text.len();
        instruction::print(&entry.inst, symbolic, text);
        if self.show_encoding {
            text.push_str(BLANKS.get(text.len() - start..).unwrap_or_default());
            text.push_str(" ; encoding: [");
            if entry.pending.is_empty() {
                bytes
                    .as_chunks::<4>()
                    .0
                    .iter()
                    .for_each(|word| word.iter().for_each(|&byte| text.push_str(byte_text(byte))));
            } else {
                text.extend(
                    (0..)
                        .zip(bytes)
                        .map(|(index, &byte)| if entry.pending.contains(&index) { "A," } else { byte_text(byte) }),
                );
            }
            text.truncate(text.len() - 1);
            text.push(']');
        }
        text.push('\n');
    }
}
