//! Text on its way out, with instructions laid out as llvm-mc does.
//!
//! Turning instructions into text takes about as long as finding them. So they are gathered in batches, and once a
//! listing outgrows one batch, a second thread prints them.

use std::fmt::{self, Write};
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Scope};

use wavesmith_encoding::Inst;

use crate::instruction::{HEX_DIGITS, push_instruction};
use crate::text::Text;

/// Few enough for a batch and its text to stay in the cache, and enough that handing them over does not count.
const BATCH_INSTRUCTIONS: usize = 1024;
const BATCH_TEXT_BYTES: usize = 1 << 16;
const QUEUED_BATCHES: usize = 4;

/// llvm-mc pads an instruction's text to this length before its comment.
const BLANKS: [u8; 39] = [b' '; _];

/// `0x00,`, `0x01,` and so on up to `0xff,`.
static BYTE_TEXTS: [[u8; 5]; 256] = {
    let (mut texts, mut byte) = ([*b"0x00,"; 256], 0);
    while byte < 256 {
        (texts[byte][2], texts[byte][3]) = (HEX_DIGITS[byte / 16], HEX_DIGITS[byte % 16]);
        byte += 1;
    }
    texts
};

/// Takes each piece of the text, in order.
pub type Sink<'a> = &'a mut (dyn FnMut(&str) + Send);

/// Lets `produce` write a listing to `sink`, and returns when all of it has arrived.
pub(crate) fn list<T>(sink: Sink, show_encoding: bool, produce: impl FnOnce(&mut Listing) -> T) -> T {
    let mut printer = Printer { sink, show_encoding, text: Text::default() };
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
    text: Text,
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
        (self.sink)(self.text.as_str());
        self.text.truncate(0);
        batch.entries.clear();
        batch.text.clear();
        batch.bytes.clear();
        batch
    }

    fn instruction(&mut self, entry: &Entry, symbolic: Option<&str>, bytes: &[u8]) {
        let text = &mut self.text;
        text.push('\t');
        let start = text.len();
        push_instruction(&entry.inst, symbolic, text);
        if self.show_encoding {
            text.push_ascii(&BLANKS, BLANKS.len().saturating_sub(text.len() - start));
            text.push_str(" ; encoding: [");
            push_bytes(bytes, &entry.pending, text);
            text.truncate(text.len() - ",".len());
            text.push(']');
        }
        text.push('\n');
    }
}

/// Each followed by a comma.
#[inline]
fn push_bytes(bytes: &[u8], pending: &Range<u8>, text: &mut Text) {
    let letters = |&byte: &u8| BYTE_TEXTS[usize::from(byte)];
    if pending.is_empty() {
        return text.extend_ascii(bytes.iter().flat_map(letters));
    }
    for (index, byte) in (0..).zip(bytes) {
        if pending.contains(&index) { text.push_str("A,") } else { text.extend_ascii(letters(byte)) }
    }
}
