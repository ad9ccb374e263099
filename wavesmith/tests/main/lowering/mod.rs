//! `wavesmith lower`, and running LLVM IR.

mod against_llc;
mod arithmetic;
mod control_flow;
mod copies;
mod kernels;
mod refusals;

use libtest_mimic::Trial;
use wavesmith::isa::TARGETS;
use wavesmith::{Options, Program};

pub fn trials() -> Vec<Trial> {
    let topics = [
        against_llc::trials(),
        arithmetic::trials(),
        control_flow::trials(),
        copies::trials(),
        kernels::trials(),
        refusals::trials(),
    ];
    topics.into_iter().flatten().collect()
}

/// A trial of `test` on each target.
fn on_each_target(name: &str, test: fn(&'static str)) -> Vec<Trial> {
    let trial = |target: &'static str| {
        Trial::test(format!("lowering::{name}::{target}"), move || {
            test(target);
            Ok(())
        })
    };
    TARGETS.iter().map(|target| trial(target.name)).collect()
}

fn load(ir: &str, target: &str) -> Program {
    Program::from_bytes("test.ll", ir.as_bytes(), Some(target)).unwrap_or_else(|error| panic!("{error}\n{ir}"))
}

/// Runs a kernel that takes an input and an output buffer, with every check on, and returns the output.
fn run<T: bytemuck::Pod>(program: &Program, [grid, block]: [u32; 2], input: &[T], output_length: usize) -> Vec<T> {
    let (mut input, mut output) = (input.to_vec(), vec![T::zeroed(); output_length]);
    let launch = program.only_kernel().unwrap().launch([grid], [block]);
    let report = launch.buffer("in", &mut input).buffer("out", &mut output).run(&Options::default()).unwrap();
    assert!(report.passed(), "{report}");
    output
}

/// The instructions that `ir` lowers to.
fn instructions(ir: &str, target: &str) -> Vec<String> {
    let options = wavesmith_lowering::Options { target: wavesmith_tables::target(target), ..Default::default() };
    let lowered = wavesmith_lowering::lower("test.ll", ir, &options).unwrap_or_else(|error| panic!("{error}"));
    let indented = lowered.assembly.lines().filter_map(|line| line.strip_prefix('\t'));
    indented.filter(|line| line.starts_with(char::is_alphabetic)).map(str::to_owned).collect()
}
