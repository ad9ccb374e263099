//! A crate outside the checkout that uses each macro. `check-release` builds it against a git URL.

#![cfg(test)]

use wavesmith::isa::{self, Isa, Vgprs};
use wavesmith::{Error, FromInst, KernelArgs, Options, Program, cpol, gpu_asm};

wavesmith::extend_isa!(pub static PROPOSAL = "proposal.yaml"); // relative to this Rust file

#[derive(KernelArgs)]
#[kernel(file = "filter.s")]
struct Filter<'a> {
    taps: &'a mut [f32],
    signal: &'a mut [f32],
    out: &'a mut [f32],
}

#[derive(FromInst, Debug, PartialEq)]
enum Access {
    #[inst("global_load_*")]
    Load { d: Vgprs, th: u32 },
}

#[test]
fn assembled_words_fill_an_enum() {
    let words = gpu_asm!(gfx1250, "global_load_b64 v[2:3], v0, s[4:5] th:TH_LOAD_NT");
    let inst = Isa::new(isa::target("gfx1250").unwrap()).decode(&words.map(u32::to_le_bytes).concat()).unwrap();
    assert_eq!(Access::from_inst(&inst), Some(Access::Load { d: Vgprs(2..4), th: cpol!(gfx1250, th = NT) }));
}

#[test]
fn a_struct_launches_a_kernel() -> Result<(), Error> {
    let mut out = [0.0; 256];
    let arguments = Filter { taps: &mut [0.5; 64], signal: &mut [2.0; 256 + 63], out: &mut out };
    let program = Program::load("src/filter.s", None)?;
    let report = program.only_kernel()?.launch([4], [64]).arguments(arguments).run(&Options::default())?;
    assert_eq!((report.passed(), out), (true, [64.0; 256]));
    Ok(())
}

#[test]
fn a_proposed_instruction_runs() -> Result<(), Box<dyn std::error::Error>> {
    PROPOSAL.install()?;
    let program = wavesmith::Program::load("src/broadcast.s", None)?;
    let (mut table, mut out) = (Vec::from_iter(0..256), [0; 512]);
    let launch = program.only_kernel()?.launch([2], [32]).cluster([2]);
    let report = launch.buffer("table", &mut table).buffer("out", &mut out).run(&Options::default())?;
    assert_eq!((report.passed(), out.to_vec()), (true, table.repeat(2)));
    Ok(())
}
