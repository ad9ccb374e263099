//! The tests that an entry gets from its spec alone, whether it is built in or comes from an extension.
//!
//! This crate knows the tables, and not the YAML: its caller passes on what only the spec says.

mod addresses;
mod bench;
mod examples;
mod forms;
mod intrinsics;
mod observed;
mod paths;
mod round_trip;
mod sequences;
mod timing;
mod values;

use wavesmith_encoding::Op;
use wavesmith_machine::behaviour::Behaviour;

pub use self::bench::Bench;
pub use self::forms::isas;
pub use self::intrinsics::check_intrinsic;
pub use self::sequences::check_sequences;
pub use self::timing::{Timing, time_operation};

/// What the spec says of an operation, beyond the tables.
pub struct Operation<'a> {
    pub name: &'a str,
    pub op: Op,
    /// It has a body or a reason to lack one, and not both.
    pub is_described: bool,
    pub examples: &'a [Example<'a>],
}

pub struct Example<'a> {
    /// Its file and line.
    pub place: &'a str,
    pub text: &'a str,
}

/// An operation passes if each of its forms survives encoding and printing, if its examples hold on every target that
/// has it, and if each vector path agrees with the reference path on random instances of it.
pub fn check_operation(operation: &Operation) -> Result<(), String> {
    if !operation.is_described {
        return Err("an entry needs either `does` or `unmodelled`".to_owned());
    }
    let forms = forms::of(operation.op);
    forms.iter().try_for_each(round_trip::check)?;
    let per_lane = match wavesmith_scheduler::behaviour(operation.op) {
        Behaviour::Unmodelled(_) => return Ok(()),
        behaviour => matches!(behaviour, Behaviour::PerLane(_)),
    };
    wavesmith_scheduler::with_stack(|| {
        for Example { place, text } in operation.examples {
            let failed = |failure| format!("the example `{text}` at {place} fails: {failure}");
            examples::check(text, &forms).map_err(failed)?;
        }
        paths::check(operation.name, per_lane, &forms)
    })
}
