//! A buffer for text that is put together from many small pieces.

use std::fmt;

/// The longest piece that a [`Run`] takes.
const LONGEST_PIECE: usize = 40;
const ROOM: usize = u8::MAX as usize + LONGEST_PIECE;

/// Like a `String`, but it takes pieces of tables as bytes, and is checked once when it is read.
#[derive(Default)]
pub(crate) struct Text {
    /// Those past `length` are room to write in.
    bytes: Vec<u8>,
    length: usize,
}

/// Up to 255 more letters of a [`Text`]. Its pieces need no check of their own for room.
pub(crate) struct Run<'a> {
    room: &'a mut [u8; ROOM],
    length: u8,
}

impl Run<'_> {
    #[inline(always)]
    pub fn push<const N: usize>(&mut self, letters: &[u8; N]) {
        self.push_first(letters, N as u8);
    }

    /// To copy all of the letters and keep `count` is quicker than a copy of varying length.
    #[inline(always)]
    pub fn push_first<const N: usize>(&mut self, letters: &[u8; N], count: u8) {
        const { assert!(N <= LONGEST_PIECE) };
        self.room[self.length.into()..][..N].copy_from_slice(letters);
        self.length += count;
    }

    #[inline(always)]
    pub fn drop_last(&mut self) {
        self.length -= 1;
    }
}

impl Text {
    #[inline(always)]
    pub fn run(&mut self, write: impl FnOnce(&mut Run)) {
        let mut run = Run { room: self.room(ROOM).try_into().expect("it has that length"), length: 0 };
        write(&mut run);
        self.length += usize::from(run.length);
    }

    #[inline]
    pub fn push(&mut self, letter: char) {
        self.push_str(letter.encode_utf8(&mut [0; 4]));
    }

    #[inline(always)]
    pub fn push_str(&mut self, text: &str) {
        self.room(text.len()).copy_from_slice(text.as_bytes());
        self.length += text.len();
    }

    #[inline(always)]
    fn room(&mut self, size: usize) -> &mut [u8] {
        let wanted = self.length..self.length + size;
        if self.bytes.get(wanted.clone()).is_some() { &mut self.bytes[wanted] } else { self.new_room(size) }
    }

    #[cold]
    fn new_room(&mut self, size: usize) -> &mut [u8] {
        self.bytes.resize(self.length + size + ROOM, 0);
        &mut self.bytes[self.length..][..size]
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline]
    pub fn truncate(&mut self, length: usize) {
        self.length = self.length.min(length);
    }

    pub fn as_str(&self) -> &str {
        simdutf8::basic::from_utf8(&self.bytes[..self.length]).expect("the tables hold ASCII")
    }
}

impl<'a> Extend<&'a str> for Text {
    fn extend<I: IntoIterator<Item = &'a str>>(&mut self, pieces: I) {
        pieces.into_iter().for_each(|piece| self.push_str(piece));
    }
}

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push_str(text);
        Ok(())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}
