//! Development tasks of wavesmith.
//!
//! It depends on no generated crate, so that it builds when they are broken.

mod differential;
mod regenerate;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Compare the simulator with the host on random programs. Needs clang.
    Differential(differential::Arguments),
    /// Write `generated/` from the spec.
    Regenerate {
        /// Write nothing, and fail if anything would change.
        #[arg(long)]
        check: bool,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Differential(arguments) => differential::run(&arguments),
        Task::Regenerate { check } => regenerate::run(check),
    };
    outcome.inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// The folder of the workspace.
fn workspace() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}
