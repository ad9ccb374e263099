//! Launch files for the multicast example's code and arrays, through to a report or a rendered error.

#![no_main]

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use libfuzzer_sys::Corpus;
use wavesmith::{LaunchFile, Options, Renderer};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/multicast");

/// Larger buffers are legal, but slow to compare.
const MOST_BYTES_TO_RUN: usize = 1 << 20;

libfuzzer_sys::fuzz_target!(|text: &str| -> Corpus {
    // A path could lead out of the folder, and an escape could spell one.
    if text.contains(['/', '\\']) {
        return Corpus::Reject;
    }
    let options = Options { threads: NonZeroUsize::MIN, timeout: Some(Duration::from_millis(5)), ..Options::default() };
    let outcome = LaunchFile::parse("input.yaml", text, Path::new(FOLDER)).and_then(|mut launch| {
        let is_small = launch.buffers().iter().all(|buffer| buffer.array.bytes().len() <= MOST_BYTES_TO_RUN);
        is_small.then(|| launch.run(&options)).transpose()
    });
    match outcome {
        Ok(report) => _ = report.map(|report| report.to_string()),
        Err(error) => _ = error.render(&Renderer::plain()),
    }
    Corpus::Keep
});
