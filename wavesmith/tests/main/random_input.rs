//! Seeded stand-ins for the fuzzers of launch files, arrays and the simulator. The other parsers have theirs by topic.

#[path = "../../../fuzz/src/random_kernel.rs"]
mod random_kernel;

use std::fs;

use fastrand::Rng;
use libtest_mimic::Trial;
use wavesmith::isa::TARGETS;
use wavesmith::{Array, LaunchFile, Renderer};

use crate::llvm_answers::{RECORDS, Verdict};
use crate::support::repository;

const KERNELS_PER_TARGET: usize = 60;

pub fn trials() -> Vec<Trial> {
    let kernels = (0..TARGETS.len() as u8).map(|target| {
        Trial::test(format!("random_input::kernels::{}", TARGETS[usize::from(target)].name), move || {
            random_kernels_stay_in_their_buffers(target);
            Ok(())
        })
    });
    kernels.chain(trials![damaged_launch_files_never_panic, damaged_arrays_never_panic]).collect()
}

/// A kernel is a few recorded instructions, each with a bit flipped.
fn random_kernels_stay_in_their_buffers(target: u8) {
    let records = RECORDS.values().flatten().filter(|record| record.isa.target == TARGETS[usize::from(target)]);
    let mut instructions = Vec::from_iter(records.filter_map(|record| match &record.verdict {
        Verdict::Encodes(bytes) => Some(bytes),
        _ => None,
    }));
    instructions.sort();
    let mut rng = Rng::with_seed(target.into());
    let ended = (0..KERNELS_PER_TARGET).filter_map(|_| {
        let mut input = vec![target; random_kernel::HEADER_BYTES];
        rng.fill(&mut input[1..]);
        for _ in 0..4 {
            let mut bytes = instructions[rng.usize(..instructions.len())].clone();
            *rng.choice(&mut bytes).unwrap() ^= 1 << rng.u8(..8);
            input.extend(bytes);
        }
        random_kernel::run(&input)
    });
    assert!(ended.count() > 0, "no kernel ran to its end");
}

/// Copies of a file of the multicast example, each with one of `pieces` put over one of its first `places`.
fn damaged(file: &str, places: usize, pieces: &'static [&str]) -> impl Iterator<Item = Vec<u8>> + use<> {
    let sample = fs::read(repository().join("examples/multicast").join(file)).unwrap();
    let mut rng = Rng::with_seed(1);
    (0..400).map(move |_| {
        let (mut bytes, start) = (sample.clone(), rng.usize(..places.min(sample.len() - 4)));
        bytes.splice(start..start + rng.usize(..4), rng.choice(pieces).unwrap().bytes());
        bytes
    })
}

fn damaged_launch_files_never_panic() {
    let pieces =
        &["", "\n", "\r", "\t", ": ", "- ", "[", "}", "&a ", "*a", "\"", "é", "-1", "0x", "99999999999999999999"];
    let folder = repository().join("examples/multicast");
    let errors = damaged("launch.yaml", usize::MAX, pieces)
        .filter_map(|bytes| LaunchFile::parse("launch.yaml", str::from_utf8(&bytes).unwrap(), &folder).err());
    assert!(errors.inspect(|error| assert!(error.render(&Renderer::plain()).contains("launch.yaml:"))).count() > 100);
}

fn damaged_arrays_never_panic() {
    const HEADER_BYTES: usize = 70;
    let pieces = &["", "0", "9", "(", ",", "'", ">", "-", "True", "\0", "18446744073709551615,"];
    assert!(
        damaged("taps.npy", HEADER_BYTES, pieces).filter(|bytes| Array::read_npy(&bytes[..]).is_err()).count() > 200
    );
}
