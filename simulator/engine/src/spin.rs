//! Tells a cluster that is getting on from one that only waits.
//!
//! A cluster spins if it comes back to a state that it has been in, without having changed global memory. From then
//! on only another cluster can free it. The test costs time, so it is made after ever longer quiet spells.

use rustc_hash::FxHashSet;

use crate::cluster::{Cluster, Halt};
use crate::code::Code;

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
/// A loop that counts its polls never repeats a state. After this long it is taken to be waiting all the same.
const OVERDUE: u64 = 1 << 22;
/// How long a cluster runs before its thread looks up.
const SLICE_INSTRUCTIONS: u64 = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Ended,
    Running,
    /// It has read global memory for a long time without writing any, and may be waiting for another cluster.
    Overdue,
    /// It repeats itself until global memory changes.
    Polling,
    /// Nothing can ever free it.
    Stuck,
}

/// Runs a cluster and watches it.
pub struct Watch {
    pub instructions: u64,
    quiet: u64,
    patience: u64,
    glances: Vec<u64>,
}

impl Default for Watch {
    fn default() -> Self {
        Self { instructions: 0, quiet: 0, patience: FIRST_PATIENCE, glances: Vec::new() }
    }
}

impl Watch {
    /// Runs the cluster for one slice of time at most.
    #[inline(always)]
    pub fn run(&mut self, cluster: &mut Cluster, code: &mut Code) -> Result<Progress, Halt> {
        let end = self.instructions + SLICE_INSTRUCTIONS;
        while self.quiet < self.patience {
            match self.round(cluster, code, false)? {
                Progress::Running if self.instructions < end => self.glance(cluster),
                other => return Ok(other),
            }
        }
        self.test(cluster, code)
    }

    #[inline(always)]
    fn glance(&mut self, cluster: &Cluster) {
        let taken = self.glances.len();
        if taken < MAX_GLANCES && self.quiet >= (taken as u64 + 1) * GLANCE_INTERVAL {
            let outline = cluster.digest(false);
            if self.glances.contains(&outline) {
                self.patience = self.quiet;
            }
            self.glances.push(outline);
        }
    }

    #[inline(always)]
    fn round(&mut self, cluster: &mut Cluster, code: &mut Code, single_step: bool) -> Result<Progress, Halt> {
        let writes = cluster.world.activity.global_writes;
        let round = cluster.round(code, single_step)?;
        self.instructions += round.instructions;
        self.quiet += round.instructions + round.sleeps * SLEEP_WEIGHT;
        if round.has_ended_waves || cluster.world.activity.global_writes != writes {
            (self.quiet, self.patience) = (0, FIRST_PATIENCE);
            self.glances.clear();
        }
        Ok(match round.moved {
            _ if cluster.has_ended() => Progress::Ended,
            true => Progress::Running,
            false => Progress::Stuck,
        })
    }

    #[cold]
    fn test(&mut self, cluster: &mut Cluster, code: &mut Code) -> Result<Progress, Halt> {
        let reads = cluster.world.activity.global_reads;
        let (mut outlines, mut states) = (FxHashSet::default(), FxHashSet::default());
        for _ in 0..(self.patience / PATIENCE_PER_STEP).clamp(MIN_STEPS, MAX_STEPS) {
            let progress = self.round(cluster, code, true)?;
            if progress != Progress::Running || self.quiet == 0 {
                return Ok(progress);
            }
            // Most loops count in a scalar register, which the cheap digest shows.
            if !outlines.insert(cluster.digest(false)) && !states.insert(cluster.digest(true)) {
                return Ok(if cluster.world.activity.global_reads == reads {
                    Progress::Stuck
                } else {
                    Progress::Polling
                });
            }
        }
        self.patience = self.quiet.saturating_mul(2);
        let is_overdue = self.quiet >= OVERDUE && cluster.world.activity.global_reads != reads;
        Ok(if is_overdue { Progress::Overdue } else { Progress::Running })
    }
}
