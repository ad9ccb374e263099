//! Reading the files that the user names, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::NamedTempFile;
use wavesmith_code_object::MAX_OBJECT_BYTES;

use crate::text::{self, Limited};

/// The name that stands for standard input or standard output.
const STANDARD_STREAM: &str = "-";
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
    let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source);
    Ok((name, BufReader::new(text)))
}

/// Writes `bytes` as the whole of a file, or to standard output for `-`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if path == Path::new(STANDARD_STREAM) {
        return super::terminal::print(bytes);
    }
    // Renaming over a device or a pipe would replace it.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes).with_context(|| cannot_write(path));
    }
    StagedFile::write(path, |file| file.write_all(bytes))?.commit()
}

/// A finished file under a temporary name. Unless it is committed, it vanishes.
pub struct StagedFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl StagedFile {
    pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        // Unlike `tempfile_in`, this leaves the permissions to the user's umask.
        let created = tempfile::Builder::new().make_in(folder, |name| File::create_new(name));
        let mut temporary = created.with_context(|| cannot_write(path))?;
        fill(temporary.as_file_mut()).with_context(|| cannot_write(path))?;
        Ok(Self { temporary, path: path.to_owned() })
    }

    pub fn commit(self) -> Result<()> {
        self.temporary
            .persist(&self.path)
            .map_err(|failure| failure.error)
            .with_context(|| cannot_write(&self.path))?;
        Ok(())
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
