//! Runs other programs, cargo among them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The standard output of a command that must succeed.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    // wavesmith gives its findings on standard output. Output that is no text explains nothing.
    let complaint = String::from_utf8_lossy(&output.stderr) + str::from_utf8(&output.stdout).unwrap_or_default();
    ensure!(output.status.success(), "{command:?} failed ({}):\n{}", output.status, complaint.trim_end());
    Ok(output.stdout)
}

pub fn text_of(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8(output_of(command)?)?)
}

pub fn cargo(verb: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args([verb, "--locked"]).current_dir(crate::workspace());
    command
}

pub fn release_build(target_folder: &Path) -> Command {
    let mut command = cargo("build");
    command.args(["--release", "--package", "wavesmith", "--target-dir"]).arg(target_folder);
    command
}

/// Builds the command `wavesmith`, and gives its path.
pub fn build_wavesmith() -> Result<PathBuf> {
    let target_folder = crate::workspace().join("target");
    ensure!(release_build(&target_folder).status()?.success(), "wavesmith does not build");
    Ok(target_folder.join("release/wavesmith"))
}
