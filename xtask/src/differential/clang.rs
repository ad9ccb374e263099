//! Compiles programs for a GPU, and compiles and runs them on the host.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::program::{LANES, Program};
use super::types::{SECTION_BYTES, input};
use crate::process::{output_of, text_of};

const PRELUDE: &str = include_str!("prelude.h");

/// These make every operation round once, to its own type, and make signed overflow wrap.
const COMMON_FLAGS: &str = "-x c++ -std=c++20 -nostdinc -w -fwrapv -fno-strict-aliasing -fno-exceptions \
    -fno-math-errno -ffp-contract=off -Xclang -ffloat16-excess-precision=none -Xclang -fbfloat16-excess-precision=none";

/// LLVM 22 multiplies bf16 values with a mixed-precision fma that adds +0, which loses the sign of a zero product.
const AVOID_MISCOMPILES: &[&str] = &["-Xclang", "-target-feature", "-Xclang", "-fma-mix-bf16-insts"];

/// The host build that gives the expected values. It traps on undefined behaviour.
pub const CHECKED_HOST: &[&str] = &["-O0", "-fsanitize=undefined,float-cast-overflow", "-fsanitize-trap=all"];

/// A GPU and the options with which to compile for it.
#[derive(Clone, Copy)]
pub struct Flavor<'a> {
    pub target: &'a str,
    pub optimization: &'static str,
    pub force_wave64: bool,
    /// clang stops at LLVM IR, which wavesmith lowers.
    pub as_ir: bool,
}

/// The compiler, and a scratch folder in which it works.
pub struct Clang<'a> {
    program: &'a Path,
    folder: tempfile::TempDir,
}

impl<'a> Clang<'a> {
    pub fn new(program: &'a Path) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("prelude.h"), PRELUDE)?;
        Ok(Self { program, folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The output buffer of each program on the host.
    pub fn host_outputs(&self, programs: &[Program], flags: &[&str]) -> Result<Vec<Vec<u8>>> {
        let input = input();
        let runs: String = programs
            .iter()
            .map(|program| format!(" || !run<{}>({}, in)", program.output_bytes, program.kernel()))
            .collect();
        let main = format!(
            "int main() {{ alignas(32) u8 in[{}]; return read(0, in, sizeof in) != sizeof in{runs}; }}",
            input.len()
        );
        let executable = self.folder().join("host");
        // The runtime library converts to and from the 16-bit formats.
        output_of(
            self.command(programs, &main)?.args(flags).args(["--rtlib=compiler-rt", "-lm", "-o"]).arg(&executable),
        )?;

        let input_file = self.folder().join("input.bin");
        fs::write(&input_file, input)?;
        let mut outputs = output_of(Command::new(executable).stdin(File::open(input_file)?))?;
        Ok(programs.iter().map(|program| outputs.drain(..program.output_bytes).collect()).collect())
    }

    /// One code object, or one file of IR, that holds all the programs.
    pub fn code_object(&self, programs: &[Program], flavor: Flavor) -> Result<PathBuf> {
        let path = self.folder().join(if flavor.as_ir { "programs.ll" } else { "programs.hsaco" });
        output_of(self.gpu_command(programs, flavor)?.arg("-o").arg(&path))?;
        Ok(path)
    }

    /// The assembly or the IR of one program, without comments and blank lines.
    pub fn assembly(&self, program: &Program, flavor: Flavor) -> Result<String> {
        let mut command = self.gpu_command(std::slice::from_ref(program), flavor)?;
        let text = text_of(command.args(["-S", "-fno-verbose-asm", "-fno-ident", "-o", "-"]))?;
        let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with(';'));
        Ok(lines.flat_map(|line| [line, "\n"]).collect())
    }

    fn gpu_command(&self, programs: &[Program], flavor: Flavor) -> Result<Command> {
        let mut command = self.command(programs, "")?;
        command.args(["--target=amdgcn-amd-amdhsa", "-nogpulib", "-nostdlib", flavor.optimization]);
        command.args(AVOID_MISCOMPILES);
        command.arg(format!("-mcpu={}", flavor.target)).args(flavor.force_wave64.then_some("-mwavefrontsize64"));
        command.args(flavor.as_ir.then_some(["-S", "-emit-llvm"]).iter().flatten());
        Ok(command)
    }

    fn command(&self, programs: &[Program], ending: &str) -> Result<Command> {
        let source: String = programs.iter().map(|program| program.source.as_str()).chain([ending]).collect();
        fs::write(self.folder().join("programs.cpp"), source)?;
        let mut command = Command::new(self.program);
        command.current_dir(self.folder()).args(COMMON_FLAGS.split_whitespace()).arg("-fno-crash-diagnostics");
        command.args([format!("-DLANES={LANES}"), format!("-DSECTION_BYTES={SECTION_BYTES}")]);
        command.args(["-include", "prelude.h", "programs.cpp"]);
        Ok(command)
    }
}
