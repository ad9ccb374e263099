//! For each wait on a counter of copies, the largest count that was safe in this run.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use wavesmith_encoding::Target;

use super::Checker;
use super::script::Line;
use super::stamp::{Stamp, Traits};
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

impl Checker<'_> {
    /// Records what a wait is about to complete, if that includes a copy.
    #[cold]
    pub(super) fn note_wait(&mut self, wave: usize, wait: &Line, queue: usize, keep: usize) {
        let (state, Some(advice)) = (&mut self.waves[wave], &mut self.advice) else { return };
        let (operations, issued) = (&state.unfinished.queues[queue], state.unfinished.issued[queue]);
        let done = || operations.iter().take(operations.len().saturating_sub(keep));

        let Some(first) = done().find(|operation| operation.line.traits.has(Traits::COPY)) else { return };
        // When a register is used is not followed up, so a load into one is taken to need this wait.
        let youngest_load = done().rfind(|operation| !operation.line.writes.0.is_empty());
        let key = (wait.pc, self.launch.isa.target.queues[queue].counter);
        advice.limit(key, keep as u32, youngest_load.map(|load| issued - load.sequence - 1));
        state.retirements.push_back(Retirement {
            pc: wait.pc,
            queue,
            sequences: first.sequence..issued - keep as u32,
            issued,
        });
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
