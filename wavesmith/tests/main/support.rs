//! Runs the built command in a scratch folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// The root of the workspace.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in\n{text}"));
}

/// A folder that is the command's working directory, and is deleted afterwards.
pub struct Sandbox(TempDir);

/// What the command did.
#[derive(Debug)]
pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wavesmith"));
        command.args(arguments).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    /// The command, under the limits that a line of shell sets.
    pub fn limited_command(&self, limits: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!(r#"{limits}; exec "$0" "$@""#), env!("CARGO_BIN_EXE_wavesmith")]);
        command.args(arguments).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn wavesmith(&self, arguments: &[&str]) -> Finished {
        Finished::from(&mut self.command(arguments))
    }

    pub fn wavesmith_with_stdin(&self, arguments: &[&str], stdin: impl AsRef<[u8]>) -> Finished {
        self.write(".stdin", stdin);
        Finished::from(self.command(arguments).stdin(File::open(self.path(".stdin")).unwrap()))
    }
}

impl From<&mut Command> for Finished {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect("the command was ended by a signal");
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}
