//! Reading the files that the user names, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// The largest file that a subcommand reads whole.
const MAX_INPUT_BYTES: u64 = 1 << 30;

/// The name that stands for standard input or standard output.
const STANDARD_STREAM: &str = "-";

/// The contents of a file, or of standard input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(path: &Path) -> Result<Self> {
        let from_stdin = path == Path::new(STANDARD_STREAM);
        let name = if from_stdin { "<stdin>".to_owned() } else { path.display().to_string() };
        let mut bytes =
            Vec::with_capacity(fs::metadata(path).map_or(0, |file| file.len().min(MAX_INPUT_BYTES)) as usize);
        let mut read = |source: &mut dyn Read| source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes);
        let result = if from_stdin { read(&mut io::stdin()) } else { File::open(path).and_then(|mut f| read(&mut f)) };
        let length = result.with_context(|| format!("cannot read {name}"))?;
        ensure!(length as u64 <= MAX_INPUT_BYTES, "{name} is larger than the limit of {} GiB", MAX_INPUT_BYTES >> 30);
        Ok(Self { name, bytes })
    }

    /// The contents as text, without a byte-order mark.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }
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
