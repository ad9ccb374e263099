//! Reading files, and turning their bytes into text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Take};
use std::path::Path;

use crate::Error;

/// The whole of a file of at most `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    open(path, limit)?.read_all().map_err(|cause| Error::Read { path: path.to_owned(), cause })
}

pub(crate) fn open(path: &Path, limit: u64) -> Result<Limited<File>, Error> {
    let file = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
    let (size, file) = file.map_err(|cause| Error::Read { path: path.to_owned(), cause })?;
    Ok(Limited::new(file, size, limit))
}

/// A source that fails once it is known to have more than `limit` bytes.
pub(crate) struct Limited<R> {
    source: Take<R>,
    known_size: u64,
    limit: u64,
}

impl<R: Read> Limited<R> {
    /// A pipe has a `known_size` of 0.
    pub fn new(source: R, known_size: u64, limit: u64) -> Self {
        Self { source: source.take(limit + 1), known_size, limit }
    }

    pub fn read_all(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.check()?;
        bytes.try_reserve_exact(self.known_size as usize)?;
        self.source.read_to_end(&mut bytes)?;
        self.check().map(|()| bytes)
    }

    fn check(&self) -> io::Result<()> {
        match self.known_size > self.limit || self.source.limit() == 0 {
            true => Err(io::Error::other(format!("it is larger than the limit of {} MiB", self.limit >> 20))),
            false => Ok(()),
        }
    }
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.check().and_then(|()| self.source.read(buffer))
    }
}

/// UTF-8, or what a byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
