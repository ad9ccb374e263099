//! A copy of the multicast example, for tests to vary and run.

use std::fs::{self, File};

use wavesmith::Array;

use crate::support::{Finished, Sandbox, repository};

pub struct Example {
    pub sandbox: Sandbox,
}

impl Example {
    pub fn new() -> Self {
        let sandbox = Sandbox::new();
        for entry in fs::read_dir(repository().join("examples/multicast")).unwrap().map(Result::unwrap) {
            sandbox.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        Self { sandbox }
    }

    /// Replaces `old`, which must occur once, in the launch file.
    pub fn launch_with(self, old: &str, new: &str) -> Self {
        self.replace("launch.yaml", old, new)
    }

    /// Replaces `old`, which must occur once, in the kernel's assembly.
    pub fn kernel_with(self, old: &str, new: &str) -> Self {
        self.replace("filter.s", old, new)
    }

    fn replace(self, file: &str, old: &str, new: &str) -> Self {
        let text = self.read(file);
        assert_eq!(text.matches(old).count(), 1, "occurrences of `{old}` in {file}");
        self.sandbox.write(file, text.replace(old, new));
        self
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.sandbox.path(file)).unwrap()
    }

    /// The number of the kernel's first line that holds `text`.
    pub fn line_of(&self, text: &str) -> usize {
        self.read("filter.s").lines().position(|line| line.contains(text)).unwrap() + 1
    }

    pub fn array(&self, file: &str) -> Array {
        Array::read_npy(File::open(self.sandbox.path(file)).unwrap()).unwrap()
    }

    pub fn run(&self, flags: &[&str]) -> Finished {
        self.sandbox.wavesmith(&[&["run", "launch.yaml"], flags].concat())
    }

    /// The exit status and the report.
    pub fn run_json(&self, flags: &[&str]) -> (i32, serde_json::Value) {
        let finished = self.run(&[flags, &["--json"]].concat());
        (finished.status, serde_json::from_str(&finished.stdout).unwrap_or_else(|_| panic!("{finished:?}")))
    }
}

pub fn floats(array: &Array) -> Vec<f32> {
    array.elements().map(|element| element.to_f64() as f32).collect()
}
