//! Tells a cluster that is getting on from one that only waits.
//!
//! A cluster spins if it comes back to a state that it has been in, without having changed global memory. From then
//! on only another cluster can free it. The test costs time, so it is made after ever longer quiet spells.
//! Most waiting shows much sooner, in a wave that polls, which is reason enough to let other clusters run.

use rustc_hash::FxHashSet;
use wavesmith_machine::Activity;

use super::cluster::{Cluster, Halt};
use super::trace_cache::TraceCache;

/// Instructions without a change to global memory before the first test.
const FIRST_PATIENCE: u64 = 1 << 18;
/// Early in a quiet spell the cheap digest is taken this often. If it repeats, the first test is made at once.
const GLANCE_INTERVAL: u64 = 1 << 12;
const MAX_GLANCES: usize = 8;
/// A sleep counts as this many instructions, since it is a sign of polling.
const SLEEP_WEIGHT: u64 = 1 << 13;
/// A test takes one step for this many instructions of patience.
const PATIENCE_PER_STEP: u64 = 1 << 13;
const MIN_STEPS: u64 = 1 << 5;
const MAX_STEPS: u64 = 1 << 12;
/// A cluster that reads for this long without writing may be waiting in a way that nothing shows. So may one that runs
/// for the longer time, whatever it does.
const OVERDUE_QUIET: u64 = 1 << 22;
const OVERDUE: u64 = 1 << 26;
/// A round with a poll in it counts as work if it is longer than this.
const MAX_POLLING_ROUND: u64 = 1 << 11;
/// How long a cluster runs before its thread looks up.
const SLICE_INSTRUCTIONS: u64 = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Ended,
    Running,
    /// It has run for so long that others should get their turn.
    Overdue,
    /// It seems to wait for another cluster, or for time to pass.
    Waiting,
    /// It repeats itself until global memory changes.
    Spinning,
    /// Nothing can ever free it.
    Stuck,
}

/// Runs a cluster and watches it.
pub struct SpinDetector {
    pub instructions: u64,
    quiet: u64,
    patience: u64,
    glances: Vec<u64>,
    is_overdue: bool,
}

impl Default for SpinDetector {
    fn default() -> Self {
        Self { instructions: 0, quiet: 0, patience: FIRST_PATIENCE, glances: Vec::new(), is_overdue: false }
    }
}

impl SpinDetector {
    /// Runs the cluster for one slice of time at most, or for just `one_round`.
    #[inline(always)]
    pub fn run(&mut self, cluster: &mut Cluster, code: &mut TraceCache, one_round: bool) -> Result<Progress, Halt> {
        let end = if one_round { 0 } else { self.instructions + SLICE_INSTRUCTIONS };
        let progress = loop {
            // While waves pause, others spin for them, which is not worth a test.
            if self.quiet >= self.patience && !cluster.pace.is_halting() {
                break self.test_in_due_course(cluster, code)?;
            }
            match self.round(cluster, code, false)? {
                Progress::Running => self.glance(cluster),
                other => return Ok(other),
            }
            if self.instructions >= end {
                break Progress::Running;
            }
        };
        let is_overdue = progress == Progress::Running && (self.is_overdue || self.instructions >= OVERDUE);
        Ok(if is_overdue { Progress::Overdue } else { progress })
    }

    #[inline(always)]
    fn glance(&mut self, cluster: &Cluster) {
        let taken = self.glances.len();
        if taken < MAX_GLANCES && self.quiet >= (taken as u64 + 1) * GLANCE_INTERVAL {
            let digest = cluster.digest(false);
            if self.glances.contains(&digest) {
                self.patience = self.quiet;
            }
            self.glances.push(digest);
        }
    }

    #[inline(always)]
    fn round(&mut self, cluster: &mut Cluster, code: &mut TraceCache, single_step: bool) -> Result<Progress, Halt> {
        let before = cluster.world.activity;
        let round = cluster.round(code, single_step);
        let after = cluster.world.activity;
        self.instructions += round.instructions;
        if let Some(halt) = round.halt {
            return Err(halt);
        }
        self.quiet += round.instructions + round.sleeps * SLEEP_WEIGHT;
        if round.has_ended_waves || after.global_writes != before.global_writes {
            (self.quiet, self.patience, self.is_overdue) = (0, FIRST_PATIENCE, false);
            self.glances.clear();
        }
        let polls = after.polls != before.polls && round.instructions < MAX_POLLING_ROUND;
        let only_reads_clock = || {
            after.clock_reads != before.clock_reads && after == Activity { clock_reads: after.clock_reads, ..before }
        };
        Ok(match round.moved {
            _ if cluster.has_ended() => Progress::Ended,
            true if polls || round.yielded && only_reads_clock() => Progress::Waiting,
            true => Progress::Running,
            false => Progress::Stuck,
        })
    }

    #[cold]
    fn test_in_due_course(&mut self, cluster: &mut Cluster, code: &mut TraceCache) -> Result<Progress, Halt> {
        let reads = cluster.world.activity.global_reads;
        let progress = self.test(cluster, code, self.patience / PATIENCE_PER_STEP)?;
        if progress != Progress::Spinning && self.quiet > 0 {
            self.patience = self.quiet.saturating_mul(2);
            self.is_overdue = self.quiet >= OVERDUE_QUIET && cluster.world.activity.global_reads != reads;
        }
        Ok(progress)
    }

    /// Takes about this many single steps, to see whether the cluster comes back to a state.
    #[cold]
    pub fn test(&mut self, cluster: &mut Cluster, code: &mut TraceCache, steps: u64) -> Result<Progress, Halt> {
        let (before, mut last) = (cluster.world.activity, Progress::Running);
        let (mut cheap_digests, mut states) = (FxHashSet::default(), FxHashSet::default());
        for _ in 0..steps.clamp(MIN_STEPS, MAX_STEPS) {
            match self.round(cluster, code, true)? {
                Progress::Running => {}
                Progress::Waiting => last = Progress::Waiting,
                other => return Ok(other),
            }
            // The clock is state too, and never repeats.
            let now = cluster.world.activity;
            if self.quiet == 0 || now.clock_reads != before.clock_reads {
                break;
            }
            // Most loops count in a scalar register, which the cheap digest shows.
            if !cheap_digests.insert(cluster.digest(false)) && !states.insert(cluster.digest(true)) {
                return Ok(if now.global_reads == before.global_reads { Progress::Stuck } else { Progress::Spinning });
            }
        }
        Ok(last)
    }
}
