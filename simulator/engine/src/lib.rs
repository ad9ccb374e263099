//! Runs a dispatch: sets up the kernel ABI, schedules waves and workgroups, and gathers findings.
//!
//! This crate knows no file format and no assembly text. Findings name instructions by address.

mod abi;
mod address_space;
mod cluster;
mod code;
mod descriptor;
mod dispatch;
mod findings;
mod launch;
mod outcome;
mod spin;
mod team;
mod worker;

use std::time::Instant;

pub use address_space::{IMAGE_ADDRESS, MAX_BUFFER_BYTES, MAX_BUFFERS, buffer_address};
pub use dispatch::{Buffer, Dispatch, Options};
pub use outcome::{Finding, FindingKind, MulticastCounts, Outcome, RunError, Site};
pub use wavesmith_machine::ExecutionPath;

use crate::address_space::SystemMemory;
use crate::launch::Launch;

/// Runs a kernel to its end, on `buffers` in place.
pub fn run(dispatch: &Dispatch, buffers: &mut [Buffer], options: &Options) -> Result<Outcome, RunError> {
    let start = Instant::now();
    let launch = Launch::new(dispatch, options)?;
    let mut system = SystemMemory::new(&launch, dispatch);
    let global = system.with_buffers(buffers)?;
    let outcome = team::run(&launch, &global, options)?;
    Ok(Outcome { elapsed: start.elapsed(), ..outcome })
}
