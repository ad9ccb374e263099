//! Whole processes: the command against llvm-mc, and its own build.

use std::num::NonZeroUsize;
use std::process::Command;

use anyhow::{Context, Result};

use super::Setup;
use super::inputs::{launch_file, shared};
use super::table::{Bar, Row};
use super::timing::{least_of, seconds_of};
use crate::process::{cargo, output_of, release_build};

const LLVM_MC: &str = "llvm-mc-22";

/// Processes that last milliseconds vary more, and cost little.
const STARTUP_TRIES_A_RUN: NonZeroUsize = NonZeroUsize::new(10).unwrap();

pub fn startup(setup: &Setup) -> Result<Row> {
    let kernels = shared("kernels/clang")?;
    let object = tempfile::NamedTempFile::new()?;
    let shares = setup.for_each_target(|target| {
        let launch = launch_file(&kernels, "vector_add", target)?;
        let mut run = setup.simulator.command(&launch);
        let mut assemble = Command::new(LLVM_MC);
        assemble.args(["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={target}"), "-filetype=obj"]);
        assemble.arg(launch.with_extension("s")).arg("-o").arg(object.path());
        let tries = setup.arguments.runs.saturating_mul(STARTUP_TRIES_A_RUN);
        let [ours, theirs] = least_of(tries, || Ok([seconds_of(&mut run)?, seconds_of(&mut assemble)?]))?;
        eprintln!("{target}: {:.1} ms, and llvm-mc {:.1} ms", 1e3 * ours, 1e3 * theirs);
        Ok(ours / theirs)
    })?;
    Ok(Row::new("The whole process for vector_add, share of llvm-mc's time", &shares, Some(Bar::AtMost(0.25))))
}

/// The acceptance tool has the instructions to translate, so it does the timing too.
pub fn tools(setup: &Setup) -> Result<Row> {
    let Setup { arguments, simulator, .. } = setup;
    output_of(Command::new(LLVM_MC).arg("--version"))?;
    let mut judge = Command::new(&arguments.python);
    judge.arg(shared("tools/accept.py")?).args(["tool-speed", "--bin"]).arg(&simulator.binary);
    judge.arg(format!("--runs={}", arguments.runs));
    judge.args(arguments.target.as_ref().map(|target| format!("--target={target}")));
    // It fails where the bar is missed, too.
    let output = judge.output().with_context(|| format!("cannot run {}", arguments.python.display()))?;
    let [printed, complaint] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let gains = gains_in(&printed)
        .with_context(|| format!("accept.py gave no figures; it needs NumPy and PyYAML\n{printed}{complaint}"))?;
    let row = Row::new("`as` / `dis`, times llvm-mc's speed", &gains, Some(Bar::AtLeast(10.0)));
    Ok(row.with_verdict(output.status.success()))
}

fn gains_in(verdict: &str) -> Option<[f64; 2]> {
    let (assembling, rest) = verdict.lines().last()?.strip_prefix("as ")?.split_once("x, dis ")?;
    Some([assembling.parse().ok()?, rest.split_once('x')?.0.parse().ok()?])
}

pub fn clean_build() -> Result<Row> {
    // Downloads are no part of the figure, and a compiler cache would make the build a warm one.
    output_of(&mut cargo("fetch"))?;
    let folder = tempfile::tempdir()?;
    let seconds = seconds_of(release_build(folder.path()).arg("--jobs=2").env("RUSTC_WRAPPER", ""))?;
    Ok(Row::new("A clean release build with two jobs, seconds", &[seconds], Some(Bar::Under(300.0))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gains_come_only_from_a_finished_comparison() {
        assert_eq!(gains_in("as 14.6x, dis 9.9x llvm-mc's speed (at least 10)\n"), Some([14.6, 9.9]));
        assert_eq!(gains_in("gfx950 as: under 99% of the lines came out\n"), None);
        assert_eq!(gains_in(""), None);
    }
}
