//! A test for each entry of the spec, so that a new entry needs no new Rust.
//!
//! An entry passes if it has a body or a reason to lack one, if its `examples` hold on every target that has it, and if
//! each vector path agrees with the reference path on random instances of it.

mod addresses;
mod bench;
mod examples;
mod forms;
mod operand_stages;
mod paths;
mod values;

use std::sync::LazyLock;

use libtest_mimic::{Failed, Trial};
use wavesmith_encoding::Op;
use wavesmith_isa_spec::Spec;

static SPEC: LazyLock<Spec> = LazyLock::new(|| Spec::embedded().unwrap_or_else(|mistakes| panic!("{mistakes}")));

pub fn trials() -> Vec<Trial> {
    let entries = (0..).zip(wavesmith_tables::op::NAMES.iter());
    let entries = entries.map(|(number, name)| Trial::test(format!("conformance::{name}"), move || check(Op(number))));
    entries.chain(operand_stages::trials()).collect()
}

fn check(op: Op) -> Result<(), Failed> {
    let operation = &SPEC.operations[usize::from(op.0)];
    match (&operation.does, &operation.unmodelled) {
        (Some(_), None) => {}
        (None, Some(_)) => return Ok(()),
        _ => return Err(format!("{:?}: an entry needs either `does` or `unmodelled`", operation.location).into()),
    }
    let forms = forms::of(op);
    for example in &operation.examples {
        examples::check(&example.value, &forms)
            .map_err(|failure| format!("{:?}: `{}`: {failure}", example.location, example.value))?;
    }
    Ok(paths::check(operation, &forms)?)
}
