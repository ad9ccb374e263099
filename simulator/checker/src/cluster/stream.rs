//! The short way for the commonest global access: in a cluster that follows its script, whole waves load or store
//! adjacent bytes that no other wave has touched. Whatever does not fit is left to the [full way](super::access).

use wavesmith_machine::memory::{Group, RegionId};
use wavesmith_machine::{Issuer, Loads, Stores};
use wavesmith_scheduler::address_space::FIRST_BUFFER;

use super::ClusterChecker;
use crate::counters::Marks;
use crate::footprint::Role;
use crate::record::{AccessRecord, Traits};
use crate::script::Mode;
use crate::shadow::Lines;

impl ClusterChecker<'_> {
    /// Returns whether it has taken all of them. It may have recorded some if not, which does no harm.
    #[inline(always)]
    pub fn streams_loads(&mut self, marks: Marks, loads: &Loads) -> bool {
        let (first, mut taken) = (loads.waves.first_index(), 0);
        let Some(position) = self.stream_position(marks) else { return false };
        while taken < loads.groups().len() {
            let rest = loads.groups().skip(taken).map(|(member, group)| (first + member, group));
            match self.follow_strip(loads.issuer, rest) {
                Some((lines, sequence, count)) if self.stream::<true>(lines, self.record(marks, sequence)) => {
                    taken += count
                }
                _ => {
                    self.script.go_back_to(position);
                    return false;
                }
            }
        }
        for (_, group) in loads.groups() {
            self.gathered.counts.global_accesses += u64::from(group.lanes.count_ones());
            self.note_streamed(loads.issuer, group, self.record(marks, 0));
        }
        true
    }

    /// Returns how many of the first groups it has taken.
    #[inline(always)]
    pub fn streams_stores(&mut self, marks: Marks, stores: &Stores) -> usize {
        let (marks, mut taken) = (Marks { traits: marks.traits.with(Traits::WRITES, true), ..marks }, 0);
        while let Some(position) = self.stream_position(marks)
            && let Some((lines, sequence, count)) = self.follow_strip(stores.issuer, stores.groups().skip(taken))
        {
            let store = self.record(marks, sequence);
            if !self.stream::<false>(lines, store) {
                self.script.go_back_to(position);
                break;
            }
            for (wave, group) in stores.groups().skip(taken).take(count) {
                self.collisions.note_lower_half(AccessRecord { wave: wave as u16, ..store }, group);
                self.gathered.counts.global_accesses += u64::from(group.lanes.count_ones());
                self.note_streamed(stores.issuer, group, store);
            }
            taken += count;
        }
        taken
    }

    /// Follows the script for as many of the first groups as are one strip. Returns that, with their sequence number and count.
    #[inline(always)]
    fn follow_strip<'g>(
        &mut self,
        issuer: Issuer,
        groups: impl Iterator<Item = (usize, &'g Group)>,
    ) -> Option<(Lines, u32, usize)> {
        let mut strip = None;
        for (wave, group) in groups {
            let position = self.script.position();
            let Some(lines) = Lines::of(group, wave, self.launch.file.wave_size) else { break };
            let Some(entry) = self.script.follow_global(wave, issuer) else { break };
            let (joined, sequence, count) = strip.get_or_insert((lines, entry.sequence, 0));
            if *sequence != entry.sequence || !joined.join(lines) {
                self.script.go_back_to(position);
                break;
            }
            *count += 1;
        }
        strip
    }

    /// Where the script stands, if it is followed and the instruction is a plain one.
    #[inline(always)]
    fn stream_position(&self, marks: Marks) -> Option<usize> {
        let is_plain = !(marks.traits.has(Traits::SYNCHRONISES) || marks.uses_scalar_cache);
        (self.script.mode() == Mode::Following && is_plain && self.launch.views.is_empty())
            .then(|| self.script.position())
    }

    /// With the wave 0, as a strip has it.
    #[inline(always)]
    fn record(&self, Marks { place, traits, global_track: track, .. }: Marks, sequence: u32) -> AccessRecord {
        AccessRecord { owner: self.owner, sequence, place, wave: 0, track, traits }
    }

    #[inline(always)]
    fn stream<const IS_LOAD: bool>(&mut self, lines: Lines, access: AccessRecord) -> bool {
        let (allocation, journal) = (lines.allocation(), &self.shared.journal);
        if allocation < FIRST_BUFFER
            || self.device.role(allocation) != Role::Data
            || journal.require_whole_run().is_err()
        {
            return false;
        }
        let memory = self.global.region(allocation);
        let is_taken = self.shared.shadow.add_strip::<IS_LOAD>(lines, memory, access, journal, &mut self.order.grown);
        self.mind_headroom();
        is_taken
    }

    #[inline(always)]
    fn note_streamed(&mut self, issuer: Issuer, group: &Group, access: AccessRecord) {
        if let Some(RegionId::Global(segment)) = group.region {
            self.note_bytes(segment.allocation(), group, access, issuer.pc);
        }
    }
}
