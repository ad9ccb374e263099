//! Reading the files that the user names.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use wavesmith_code_object::MAX_OBJECT_BYTES;

use crate::text::{self, Limited};

/// The name that stands for standard input or standard output.
pub const STANDARD_STREAM: &str = "-";
/// What messages call it.
const STANDARD_INPUT: &str = "<stdin>";

/// The contents of a file, or of standard input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        if path != Path::new(STANDARD_STREAM) {
            return Ok(Self { name: path.display().to_string(), bytes: text::read_file(path, MAX_OBJECT_BYTES)? });
        }
        let bytes = Limited::new(io::stdin(), 0, MAX_OBJECT_BYTES).read_all().context("cannot read standard input")?;
        Ok(Self { name: STANDARD_INPUT.to_owned(), bytes })
    }

    /// The contents as text, without a byte-order mark.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        text::decode(&self.bytes)
    }
}

/// The name and the text that [`Input`] gives, for a reader that takes the text piece by piece.
pub fn stream_text(path: &Path) -> Result<(String, impl BufRead)> {
    let (name, source): (_, Box<dyn Read>) = if path == Path::new(STANDARD_STREAM) {
        (STANDARD_INPUT.to_owned(), Box::new(Limited::new(io::stdin(), 0, MAX_OBJECT_BYTES)))
    } else {
        (path.display().to_string(), Box::new(text::open(path, MAX_OBJECT_BYTES)?))
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text =
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build_with_buffer(source, vec![0; 1 << 16])?;
    Ok((name, BufReader::new(text)))
}
