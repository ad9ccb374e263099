//! The folder that `run --out` fills, without harm to the launch's own files.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wavesmith::{Array, LaunchFile, NamedArray};

use super::files::StagedFile;

/// Comes before the run, so that a folder that will not do costs no time.
pub fn prepare(launch: &LaunchFile, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let references = resolved(launch.expectation_files());
    for path in launch.buffers().iter().map(|buffer| path_of(buffer, folder)) {
        let is_reference = is_among(&path, &references);
        ensure!(!is_reference, "--out would overwrite {}, which holds expected values", path.display());
    }
    Ok(())
}

/// Writes all files before it gives any its name, so that a full disk leaves no mix of old and new.
pub fn save(launch: &LaunchFile, folder: &Path) -> Result<()> {
    let (inputs, mut staged) = (resolved(launch.loaded_files()), Vec::new());
    for buffer in launch.buffers() {
        let path = path_of(buffer, folder);
        if is_among(&path, &inputs) {
            let is_unchanged = Array::read_npy(BufReader::new(File::open(&path)?))?.bytes() == buffer.array.bytes();
            ensure!(is_unchanged, "--out would change {}, which the launch loads; name another folder", path.display());
        } else {
            staged.push(StagedFile::write(&path, |file| buffer.array.write_npy(file))?);
        }
    }
    staged.into_iter().try_for_each(StagedFile::commit)
}

fn path_of(buffer: &NamedArray, folder: &Path) -> PathBuf {
    folder.join(format!("{}.npy", buffer.name))
}

fn resolved<'a>(files: impl Iterator<Item = &'a Path>) -> Vec<PathBuf> {
    files.flat_map(fs::canonicalize).collect()
}

fn is_among(path: &Path, resolved_files: &[PathBuf]) -> bool {
    fs::canonicalize(path).is_ok_and(|path| resolved_files.contains(&path))
}
