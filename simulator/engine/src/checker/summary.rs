//! What the checkers of all clusters have gathered besides findings, and what is made of it when the run is over.

use wavesmith_machine::memory::GlobalMemory;

use super::Shared;
use super::advice::Advice;
use super::probe::Rerun;
use super::spare_reads::SpareReads;
use super::unwritten::UnwrittenReads;
use crate::launch::Launch;
use crate::{Options, Outcome, RunError};

#[derive(Default)]
pub struct Counts {
    /// By lane.
    pub lds_accesses: u64,
    pub global_accesses: u64,
    pub barriers: u64,
    pub multicasts: u64,
}

#[derive(Default)]
pub struct Summary {
    pub(super) counts: Counts,
    pub(super) unwritten: UnwrittenReads,
    pub(super) spare_reads: SpareReads,
    pub(super) advice: Advice,
}

impl Summary {
    pub fn merge(&mut self, Self { counts, unwritten, spare_reads, advice }: Self) {
        self.counts.lds_accesses += counts.lds_accesses;
        self.counts.global_accesses += counts.global_accesses;
        self.counts.barriers += counts.barriers;
        self.counts.multicasts += counts.multicasts;
        self.unwritten.merge(unwritten);
        self.spare_reads.merge(spare_reads);
        self.advice.merge(advice);
    }

    pub fn conclude(
        self,
        outcome: &mut Outcome,
        launch: &Launch,
        global: &GlobalMemory,
        shared: &Shared,
        options: &Options,
    ) -> Result<(), RunError> {
        let rerun = Rerun { launch, global, shadow: &shared.global, options };
        if self.spare_reads.explain(&outcome.findings, &rerun)? {
            outcome.findings.clear();
        }
        // After any other fault, reads of unwritten LDS are most likely its doing, and advice would mislead.
        if outcome.findings.is_empty() {
            outcome.findings.extend(self.unwritten.investigate(&rerun)?);
            outcome.notes.extend(self.advice.into_notes(launch.isa.target));
        }
        outcome.checked = vec![
            (outcome.wave_instructions, "instructions for waits and hazards"),
            (self.counts.lds_accesses, "LDS accesses"),
            (self.counts.global_accesses, "global accesses"),
            (self.counts.barriers, "barrier signals"),
            (self.counts.multicasts, "multicast requests"),
        ];
        Ok(())
    }
}
