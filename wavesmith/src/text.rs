//! Reading files, and turning their bytes into text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Error;

/// The whole of a file of at most `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let bytes = File::open(path).and_then(|file| read_all(&file, file.metadata()?.len(), limit));
    bytes.map_err(|cause| Error::Read { path: path.to_owned(), cause })
}

/// All that `source` gives, if that is at most `limit` bytes. A pipe has a `known_size` of 0.
pub(crate) fn read_all(source: impl Read, known_size: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if known_size <= limit {
        bytes.try_reserve_exact(known_size as usize)?;
        if source.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20)))
}

/// UTF-8, or what a byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
