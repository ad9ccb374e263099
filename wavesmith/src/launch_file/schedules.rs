//! Running one launch under many seeds.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;

use super::LaunchFile;
use crate::{Error, Finding, FindingKind, NamedArray, Options, Part, Report, ScheduleResult};

/// What tells the results of two runs apart.
#[derive(PartialEq, Eq)]
struct Fingerprint {
    buffer_hashes: Vec<u64>,
    findings: HashSet<(FindingKind, Vec<u64>)>,
}

impl LaunchFile {
    /// Runs the launch under `count` seeds from `options.seed` on, each time from the buffers as they are now.
    ///
    /// The report and the buffers are those of the first run that failed, or else of the first run. The report also
    /// has the findings and notes of the other runs, and lists the distinct results in [`Report::schedules`].
    /// A progress callback counts the workgroups of all runs, and a timeout holds for each run.
    pub fn run_schedules(&mut self, options: &Options, count: NonZeroU64) -> Result<Report, Error> {
        let initial = self.copy_buffers()?;
        let mut results = Results::default();
        let mut shown = (self.run_schedule(options, 0, &mut results)?, self.copy_buffers()?);
        for index in 1..count.get() {
            for (buffer, initial) in self.arguments.buffers.iter_mut().zip(&initial) {
                buffer.array.bytes_mut().copy_from_slice(initial.array.bytes());
            }
            let mut report = self.run_schedule(options, index, &mut results)?;
            if shown.0.passed() && !report.passed() {
                std::mem::swap(&mut shown.0, &mut report);
                std::mem::swap(&mut shown.1, &mut self.arguments.buffers);
            }
            add_new(&mut shown.0.findings, report.findings);
            add_new(&mut shown.0.notes, report.notes);
        }
        self.arguments.buffers = shown.1;
        Ok(Report { schedules: results.distinct, ..shown.0 })
    }

    fn copy_buffers(&self) -> Result<Vec<NamedArray>, Error> {
        let refusal =
            |error| Part::Dispatch.error(format!("trying schedules takes three copies of the buffers: {error}"));
        let copy = |NamedArray { name, array }: &NamedArray| {
            Ok(NamedArray { name: name.clone(), array: array.try_clone().map_err(refusal)? })
        };
        self.buffers().iter().map(copy).collect()
    }

    fn run_schedule(&mut self, options: &Options, index: u64, results: &mut Results) -> Result<Report, Error> {
        let earlier_workgroups = index.saturating_mul(self.workgroups());
        let progress = |done: u64| options.progress.is_none_or(|report| report(earlier_workgroups + done));
        let seed = options.seed.wrapping_add(index);
        // Runs too short to report any progress must still be open to stopping.
        if !progress(0) {
            return Err(Error::Stopped { waves: Vec::new(), seed });
        }
        let report = self.run(&Options { seed, progress: Some(&progress), ..*options })?;
        results.record(self, &report);
        Ok(report)
    }
}

#[derive(Default)]
struct Results {
    hasher: RandomState,
    distinct: Vec<ScheduleResult>,
    /// One for each of `distinct`.
    fingerprints: Vec<Fingerprint>,
}

impl Results {
    fn record(&mut self, launch: &LaunchFile, report: &Report) {
        let buffers = launch.buffers();
        let fingerprint = Fingerprint {
            buffer_hashes: buffers.iter().map(|buffer| self.hasher.hash_one(buffer.array.bytes())).collect(),
            findings: report.findings.iter().map(Finding::identity).collect(),
        };
        if let Some(index) = self.fingerprints.iter().position(|known| *known == fingerprint) {
            self.distinct[index].count += 1;
            return;
        }
        let first = self.fingerprints.first().unwrap_or(&fingerprint);
        let changed =
            (0..buffers.len()).filter(|&index| first.buffer_hashes[index] != fingerprint.buffer_hashes[index]);
        self.distinct.push(ScheduleResult {
            seed: report.seed,
            count: 1,
            changed_buffers: changed.map(|index| buffers[index].name.clone()).collect(),
            findings: report.findings.len(),
            passed: report.passed(),
        });
        self.fingerprints.push(fingerprint);
    }
}

fn add_new(known: &mut Vec<Finding>, others: Vec<Finding>) {
    let identities: HashSet<_> = known.iter().map(Finding::identity).collect();
    known.extend(others.into_iter().filter(|finding| !identities.contains(&finding.identity())));
}
