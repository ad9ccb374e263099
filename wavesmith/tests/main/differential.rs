//! Random programs that clang compiled for a GPU must give the bytes that they gave on the host.
//!
//! `cargo xtask differential --record N` writes the cases.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use wavesmith::ExecutionPath;

use crate::support::Sandbox;

pub fn trials() -> Vec<Trial> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/main/differential");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut launches: Vec<_> = files.filter(|path| path.extension().is_some_and(|ending| ending == "yaml")).collect();
    launches.sort();
    let trials = launches.into_iter().map(|launch| {
        Trial::test(format!("differential::{}", launch.file_stem().unwrap().display()), move || {
            for path in ExecutionPath::available().map(ExecutionPath::name) {
                let finished = Sandbox::new().wavesmith(&["run", launch.to_str().unwrap(), "--path", path]);
                assert_eq!(finished.status, 0, "{path}: {}{}", finished.stderr, finished.stdout);
            }
            Ok(())
        })
    });
    trials.collect()
}
