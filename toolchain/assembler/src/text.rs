//! A buffer for text that is put together from many small pieces.

use std::fmt;

/// Like a `String`, but it takes pieces of tables as bytes, and is checked once when it is read.
#[derive(Default)]
pub(crate) struct Text(Vec<u8>);

impl Text {
    #[inline]
    pub fn push(&mut self, letter: char) {
        self.push_str(letter.encode_utf8(&mut [0; 4]));
    }

    #[inline]
    pub fn push_str(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    /// Appends the first `length` of the letters. To copy all and drop some is quicker than a copy of varying length.
    #[inline]
    pub fn push_ascii<const N: usize>(&mut self, letters: &[u8; N], length: usize) {
        let end = self.0.len() + length;
        self.0.extend_from_slice(letters);
        self.0.truncate(end);
    }

    /// Returns them, so that some can be replaced.
    #[inline]
    pub fn extend_ascii<const N: usize>(&mut self, letters: &[u8; N]) -> &mut [u8; N] {
        self.0.extend_from_slice(letters);
        self.0.last_chunk_mut().expect("they have just been added")
    }

    #[inline]
    pub fn replace_last(&mut self, letter: u8) {
        self.0.last_mut().into_iter().for_each(|last| *last = letter);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the tables hold ASCII")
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
