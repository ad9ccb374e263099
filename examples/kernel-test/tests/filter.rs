//! A GPU kernel under `cargo test`, on a machine without a GPU.
//!
//! Run it with `cargo test --package kernel-test`.

use wavesmith::{Error, FindingKind, KernelArgs, Options, Program, Report};

const KERNEL: &str = include_str!("../../multicast/filter.s");
const TAPS: usize = 64;
const BLOCK: usize = 64;

/// If the kernel's arguments change, this struct stops compiling.
#[derive(KernelArgs)]
#[kernel(file = "../../multicast/filter.s")]
struct Filter<'a> {
    taps: &'a mut [f32],
    signal: &'a mut [f32],
    out: &'a mut [f32],
}

/// Filters `signal` on the simulator. There must be a multiple of 256 results, to fill whole clusters.
fn filter(mut taps: [f32; TAPS], mut signal: Vec<f32>, options: &Options) -> Result<(Vec<f32>, Report), Error> {
    let mut out = vec![0.0; signal.windows(TAPS).len()];
    let program = Program::from_bytes("filter.s", KERNEL.as_bytes(), None)?;
    let launch = program.kernel("filter")?.launch([out.len().div_ceil(BLOCK) as u32], [BLOCK as u32]);
    let report = launch.arguments(Filter { taps: &mut taps, signal: &mut signal, out: &mut out }).run(options)?;
    Ok((out, report))
}

fn ramp(results: usize) -> Vec<f32> {
    (0..results + TAPS - 1).map(|index| index as f32).collect()
}

#[test]
fn a_single_tap_shifts_the_signal_under_any_schedule() -> Result<(), Error> {
    let mut taps = [0.0; TAPS];
    taps[40] = 1.0;
    for seed in 0..3 {
        let (out, report) = filter(taps, ramp(256), &Options { seed, ..Options::default() })?;
        assert!(report.passed(), "{report}");
        assert_eq!(out, ramp(256)[40..][..256]);
    }
    Ok(())
}

#[test]
fn a_ragged_signal_is_caught() -> Result<(), Error> {
    let (_, report) = filter([1.0; TAPS], ramp(250), &Options::default())?;
    assert_eq!(report.findings[0].kind, FindingKind::OutOfBounds, "{report}");
    Ok(())
}
