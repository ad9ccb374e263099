//! Reading files, and turning their bytes into text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::Error;

/// The whole of a file of at most `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let cause = match read {
        Ok(length) if length as u64 <= limit => return Ok(bytes),
        Ok(_) => std::io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20)),
        Err(cause) => cause,
    };
    Err(Error::Read { path: path.to_owned(), cause })
}

/// UTF-8, or what a byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
