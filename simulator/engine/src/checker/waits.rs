//! One wave's unfinished operations, and the registers that they will write.

use std::collections::VecDeque;
use std::rc::Rc;

use wavesmith_encoding::Target;

use super::clock::{Clock, ISSUE_ORDER, TRACKS, Tracks};
use super::script::{Line, REGISTER_WORDS};

pub struct Operation {
    pub line: Rc<Line>,
    pub sequence: u32,
    /// What [`ISSUE_ORDER`] reaches once it is complete.
    issue_order: u32,
    /// How often the wave had changed EXEC when it was issued.
    pub exec_changes: u32,
}

#[derive(Default)]
pub struct Unfinished {
    /// How many operations have entered each track.
    pub issued: Tracks,
    /// For each queue, oldest first.
    pub queues: [VecDeque<Operation>; TRACKS],
    pub results: [u64; REGISTER_WORDS],
    /// How many entries `queues` has, and how many of those have results.
    count: usize,
    with_results: usize,
    /// Whether two of them may write one register, so that the first to finish does not free it.
    overlap: bool,
    pub exec_changes: u32,
}

impl Unfinished {
    pub fn clear(&mut self) {
        if self.is_empty() { self.issued = Tracks::default() } else { *self = Self::default() }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    pub fn has_results(&self) -> bool {
        self.with_results > 0
    }

    #[inline(always)]
    pub fn issue(&mut self, line: &Rc<Line>, target: &Target, wave: usize, clock: &mut Clock) {
        let in_issue_order = usize::from(line.global_track) == ISSUE_ORDER && target.queues.len() <= ISSUE_ORDER;
        self.issued[ISSUE_ORDER] += u32::from(in_issue_order);
        for (position, &queue) in line.queues.iter().enumerate() {
            let issue_order = if in_issue_order && position == 0 { self.issued[ISSUE_ORDER] } else { 0 };
            let sequence = self.issued[queue];
            self.issued[queue] = sequence.wrapping_add(1);
            self.count += 1;
            self.queues[queue].push_back(Operation {
                line: line.clone(),
                sequence,
                issue_order,
                exec_changes: self.exec_changes,
            });
            if !line.writes.0.is_empty() {
                self.overlap |= line.writes.meets(&self.results);
                self.with_results += 1;
                line.writes.0.iter().for_each(|&(word, bits)| self.results[word % REGISTER_WORDS] |= bits);
            }
            // A full counter stalls the wave until the oldest operation is done. Of a queue without an order, any
            // may be the one, but to keep more of them would only let memory grow.
            let class = &target.queues[queue];
            let max = target.counters[class.counter].max as usize;
            self.retire(queue, if class.in_order { max } else { 8 * max }, wave, clock);
        }
    }

    /// How far [`ISSUE_ORDER`] has come for those who do not share the wave's cache.
    pub fn complete_in_issue_order(&self) -> u32 {
        let unfinished = self.queues.iter().flatten().filter_map(|operation| operation.issue_order.checked_sub(1));
        unfinished.min().unwrap_or(self.issued[ISSUE_ORDER])
    }

    /// Completes all but the youngest `keep` operations of a queue.
    #[inline(always)]
    pub fn retire(&mut self, queue: usize, keep: usize, wave: usize, clock: &mut Clock) {
        let operations = &mut self.queues[queue % TRACKS];
        if operations.len() <= keep {
            return;
        }
        while operations.len() > keep
            && let Some(done) = operations.pop_front()
        {
            clock.advance(wave, queue, done.sequence.wrapping_add(1));
            clock.advance(wave, ISSUE_ORDER, done.issue_order);
            self.count -= 1;
            self.with_results -= usize::from(!done.line.writes.0.is_empty());
            done.line.writes.0.iter().for_each(|&(word, bits)| self.results[word % REGISTER_WORDS] &= !bits);
        }
        if self.overlap {
            self.overlap = self.has_results();
            for operation in self.queues.iter().flatten() {
                operation.line.writes.0.iter().for_each(|&(word, bits)| self.results[word % REGISTER_WORDS] |= bits);
            }
        }
    }
}

/// The weakest wait that proves an operation complete, when `issued` operations have entered its queue.
pub fn wait_for(target: &Target, queue: usize, sequence: u32, issued: u32) -> String {
    let (queue, younger) = (&target.queues[queue], issued.wrapping_sub(sequence).saturating_sub(1));
    let counter = &target.counters[queue.counter];
    counter.wait_for(if queue.in_order { younger.min(counter.max - 1) } else { 0 })
}
