//! What the subcommands that stand in for LLVM's tools share.

use std::ffi::OsString;
use std::io;

use wavesmith_assembler::{Diagnostics, Features};
use wavesmith_code_object::TargetId;

use super::{Status, terminal};

#[derive(clap::Args)]
pub struct TargetArguments {
    /// The target, such as `gfx942` or `gfx90a:xnack-`
    #[arg(long, value_name = "TARGET")]
    pub mcpu: Option<TargetId>,
    /// Features to turn on or off, such as `+wavefrontsize64,-xnack`
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,
}

impl TargetArguments {
    pub fn features(&self) -> Features {
        Features::new(&self.mattr.join(","))
    }
}

/// LLVM's users write long options with one dash, as in `-mcpu=gfx942`.
pub fn with_two_dashes(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if matches!(text.split('=').next(), Some("-mcpu" | "-mattr" | "-show-encoding" | "-defsym")) => {
            format!("-{text}").into()
        }
        _ => argument,
    }
}

/// Prints errors and warnings, and tells how the subcommand ends.
pub fn report(diagnostics: &Diagnostics) -> Status {
    if !diagnostics.0.is_empty() {
        terminal::print_diagnostic(&diagnostics.render(&terminal::renderer(&io::stderr())));
    }
    if diagnostics.has_errors() { Status::Refused } else { Status::Success }
}
