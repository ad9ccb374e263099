//! For each wait on a counter of copies, the largest count that was safe in this run.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use wavesmith_encoding::Target;

use super::Checker;

use super::stamp::{Stamp, Traits};
use super::waits::{Operation, Unfinished};
use crate::{Finding, FindingKind, Site};

/// A copy that is first needed more waits after its own than this is taken to need none of them.
const REMEMBERED_WAITS: usize = 256;

/// One time that a wait completed some operations of a queue.
pub struct Retirement {
    pc: u64,
    queue: usize,
    sequences: Range<u32>,
    issued: u32,
}

/// One wave's, oldest first.
pub type Retirements = VecDeque<Retirement>;

/// By the wait's address and counter: its count, and the largest count that nothing has ruled out.
#[derive(Default)]
pub struct Advice(BTreeMap<(u64, usize), (u32, Option<u32>)>);

impl Advice {
    fn limit(&mut self, key: (u64, usize), count: u32, limit: Option<u32>) {
        let (_, safe) = self.0.entry(key).or_insert((count, None));
        *safe = safe.iter().copied().chain(limit).min();
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, (count, safe))| self.limit(key, count, safe));
    }

    pub fn into_notes(self, target: &Target) -> impl Iterator<Item = Finding> {
        self.0.into_iter().map(|((address, counter), (count, safe))| {
            let counter = &target.counters[counter];
            let message = match safe {
                Some(safe) if safe <= count => {
                    format!("the count {count} of {} is the largest that was safe in this run", counter.name)
                }
                Some(safe) => {
                    format!("`{}` would have been safe in this run", counter.wait_for(safe.min(counter.max - 1)))
                }
                None => format!("no access in this run needed this wait for {}", counter.name),
            };
            let sites = vec![Site { address, label: format!("waits for {count}") }];
            Finding { kind: FindingKind::Advice, message, sites, help: None, count: 1 }
        })
    }
}

/// A wait that completes a copy. Its counts are of the operations that have entered the queue since the one named.
pub struct CopyWait {
    pc: u64,
    queue: usize,
    keep: u32,
    since_oldest_copy: u32,
    since_youngest_load: Option<u32>,
}

impl CopyWait {
    pub fn of(pc: u64, queue: usize, keep: usize, unfinished: &Unfinished) -> Option<Self> {
        let done = || unfinished.queues[queue].iter().rev().zip(0..).skip(keep);
        let is_copy =
            |operation: &Operation| operation.line.as_ref().is_some_and(|line| line.marks.traits.has(Traits::COPY));
        let (_, since_oldest_copy) = done().filter(|(operation, _)| is_copy(operation)).last()?;
        let since_youngest_load = done().find(|(operation, _)| operation.load().is_some()).map(|(_, since)| since);
        Some(Self { pc, queue, keep: keep as u32, since_oldest_copy, since_youngest_load })
    }
}

impl Checker<'_> {
    pub(super) fn note_wait(
        &mut self,
        wave: usize,
        &CopyWait { pc, queue, keep, since_oldest_copy, since_youngest_load }: &CopyWait,
    ) {
        let (state, Some(advice)) = (&mut self.waves[wave], &mut self.advice) else { return };
        // When a register is used is not followed up, so a load into one is taken to need this wait.
        advice.limit((pc, self.launch.isa.target.queues[queue].counter), keep, since_youngest_load);
        let issued = state.progress.issued[queue];
        let sequences = issued.wrapping_sub(since_oldest_copy + 1)..issued.wrapping_sub(keep);
        state.retirements.push_back(Retirement { pc, queue, sequences, issued });
        if state.retirements.len() > REMEMBERED_WAITS {
            state.retirements.pop_front();
        }
    }

    /// An access has relied on a copy being complete.
    pub(super) fn needs_wait(&mut self, copy: Stamp) {
        let mut retirements = self.waves[usize::from(copy.wave)].retirements.iter();
        let wait = retirements.rfind(|wait| wait.queue == copy.track.into() && wait.sequences.contains(&copy.sequence));
        if let (Some(wait), Some(advice)) = (wait, &mut self.advice) {
            let key = (wait.pc, self.launch.isa.target.queues[wait.queue].counter);
            advice.limit(key, wait.issued - wait.sequences.end, Some(wait.issued - copy.sequence - 1));
        }
    }
}
