//! One program on one target as files: a launch file that `wavesmith run` takes, and what it names.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::clang::{Clang, Flavor};
use super::program::{LANES, Program};
use super::types::input;

pub struct Case<'a> {
    pub program: &'a Program,
    pub flavor: Flavor<'a>,
    /// The output buffer as the host left it.
    pub expected: &'a [u8],
}

impl Case<'_> {
    /// Writes a launch of the kernel in `code`, a file in a folder that [`prepare_folder`] has made.
    pub fn write_launch(&self, code: &Path) -> Result<PathBuf> {
        let (name, kernel, bytes) = (self.name(), self.program.kernel(), self.expected.len());
        let code_name = code.file_name().unwrap_or_default().display();
        let launch = format!(
            "code: {code_name}\nkernel: {kernel}\ngrid: [1]\nblock: [{LANES}]\nargs:\n  \
             - {{buffer: in, load: input.npy}}\n  \
             - {{buffer: out, zeros: [{bytes}], dtype: uint8, expect: {name}.npy}}\n"
        );
        let path = code.with_file_name(format!("{name}.yaml"));
        npyz::to_file_1d(path.with_extension("npy"), self.expected.iter().copied())?;
        fs::write(&path, launch)?;
        Ok(path)
    }

    /// Writes the case with its source and assembly, so that it runs without a compiler.
    pub fn keep(&self, clang: &Clang, folder: &Path) -> Result<PathBuf> {
        let Flavor { target, optimization, force_wave64, as_ir } = self.flavor;
        let code = folder.join(self.name()).with_extension(if as_ir { "ll" } else { "s" });
        let wave = if force_wave64 { " in wave64" } else { "" };
        let origin = format!("// Made by `cargo xtask differential`; compiled with {optimization} for {target}{wave}.");
        fs::write(code.with_extension("cpp"), format!("{origin}\n{}", self.program.source))?;
        fs::write(&code, clang.assembly(self.program, self.flavor)?)?;
        self.write_launch(&code)
    }

    fn name(&self) -> String {
        format!("{}-{}", self.flavor.target, self.program.seed)
    }
}

/// Makes a folder for cases, with the input that they share.
pub fn prepare_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    Ok(npyz::to_file_1d(folder.join("input.npy"), input())?)
}
