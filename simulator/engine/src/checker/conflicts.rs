//! Decides whether two accesses to the same bytes are a fault.

use wavesmith_machine::Scope;
use wavesmith_machine::memory::{Group, RegionId};

use super::Checker;
use super::channels::Knowledge;
use super::runs::single_offset;
use super::stamp::{Conflict, Stamp, Traits};

/// The widest access that hardware makes atomically.
const MAX_ATOMIC_BYTES: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// The wave has not waited for its own copy.
    OwnCopy,
    Unordered,
    /// The two would be ordered by this release, had its wave waited for the earlier access. That is no certain fault
    /// where both may be relaxed atomics.
    Overtaken {
        release: Stamp,
        is_certain: bool,
    },
    /// The two are ordered, but the write may still sit in a cache of its own workgroup.
    NotWrittenBack,
    /// The two are ordered, but the read may be served from a cache that holds the old bytes.
    NotInvalidated,
}

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn judge_conflicts(&mut self, now: Stamp, region: RegionId, group: &Group) {
        let mut conflicts = std::mem::take(&mut self.conflicts);
        for conflict in conflicts.drain(..) {
            let earlier = conflict.earlier;
            let fault = if self.synchronise_with_each_other(earlier, now) {
                self.meet_flag(conflict, now, region, group)
            } else {
                self.fault(conflict, now, region)
            };
            if let Some(fault) = fault.filter(|fault| !matches!(fault, Fault::Overtaken { is_certain: false, .. })) {
                let are_neighbours = region.is_global() && self.distance(earlier, now) == Scope::Workgroup;
                self.spare_reads.record(self.launch, [earlier, now], fault == Fault::Unordered && are_neighbours);
            }
            match fault {
                Some(fault) if self.reports.is_first_meeting(now, earlier) => {
                    self.report_conflict(fault, conflict, now, region, group);
                }
                None if earlier.owner == now.owner && earlier.traits.has(Traits::COPY) => self.needs_wait(earlier),
                _ => {}
            }
        }
        self.conflicts = conflicts;
    }

    /// The narrowest scope that holds both accesses.
    pub(super) fn distance(&self, earlier: Stamp, now: Stamp) -> Scope {
        match earlier.owner == now.owner {
            true if self.waves[usize::from(now.wave)].neighbours.contains(&earlier.wave) => Scope::Workgroup,
            true => Scope::Cluster,
            false => Scope::Device,
        }
    }

    /// Looks at a pair that may be a flag's store and its read. It may also be data that both sides take past the
    /// caches, which still needs a hand-over.
    fn meet_flag(&mut self, conflict: Conflict, now: Stamp, region: RegionId, group: &Group) -> Option<Fault> {
        let (earlier, wave) = (conflict.earlier, usize::from(now.wave));
        let is_atomic = |access: Stamp| access.traits.has(Traits::ATOMIC);
        if !earlier.writes() || is_atomic(earlier) || now.writes() && !is_atomic(now) {
            return None;
        }
        if now.traits.has(Traits::POLLS) {
            if !earlier.traits.has(Traits::RELEASES) {
                self.acquire_unreleased(wave, earlier, region, conflict.offset);
            }
            return None;
        }
        if now.writes() || single_offset(group).is_some() {
            return None;
        }
        let (channels, clock) = (self.shared.channels(), &self.waves[wave].clock);
        let release = channels.overtaking(&clock.acquired, earlier)?;
        let is_ordered = earlier.owner == now.owner && (earlier.is_before(clock) || earlier.wave == now.wave)
            || channels.knowledge(&clock.acquired, earlier) != Knowledge::Unordered;
        (!is_ordered).then_some(Fault::Overtaken { release, is_certain: group.size > MAX_ATOMIC_BYTES })
    }

    fn fault(&self, Conflict { earlier, offset }: Conflict, now: Stamp, region: RegionId) -> Option<Fault> {
        let (state, distance) = (&self.waves[usize::from(now.wave)], self.distance(earlier, now));
        let is_local = distance < Scope::Device && earlier.is_before(&state.clock);
        if distance == Scope::Workgroup && earlier.wave == now.wave {
            return (!is_local && self.needs_own_wait(earlier, now, region)).then_some(Fault::OwnCopy);
        }
        let knowledge = |acquired| self.shared.channels().knowledge(acquired, earlier);
        let known = if is_local { Knowledge::Complete } else { knowledge(&state.clock.acquired) };
        if known == Knowledge::Unordered {
            let (channels, acquired) = (self.shared.channels(), &state.clock.acquired);
            // A flag's store is complete once it has been read, although no wait covers it.
            if let RegionId::Global(allocation) = region
                && earlier.writes()
                && channels.has_read_flag(acquired, allocation, offset as u32, earlier.owner)
                && earlier.traits.has(Traits::RELEASES)
                && !earlier.traits.has(Traits::ATOMIC)
            {
                return None;
            }
            let release = channels.overtaking(acquired, earlier);
            return Some(release.map_or(Fault::Unordered, |release| Fault::Overtaken { release, is_certain: true }));
        }
        if distance == Scope::Workgroup || !earlier.writes() || now.writes() && !now.traits.has(Traits::ATOMIC) {
            return None;
        }
        if distance == Scope::Device && known != Knowledge::WrittenBack && !self.is_coherent(earlier, distance) {
            return Some(Fault::NotWrittenBack);
        }
        let invalidated = &self.workgroups[state.rank].invalidated;
        let is_fresh = self.is_coherent(now, distance)
            || distance == Scope::Cluster
                && (earlier.is_before(invalidated) || now.traits.has(Traits::MISSES_NEAREST_CACHE))
            || knowledge(&invalidated.acquired) != Knowledge::Unordered;
        (!is_fresh).then_some(Fault::NotInvalidated)
    }

    /// Whether an access by itself reaches the cache that everything within `distance` shares.
    fn is_coherent(&self, access: Stamp, distance: Scope) -> bool {
        let writes_through = distance < Scope::Device || !self.launch.isa.target.has("explicit_write_back");
        access.traits.has(Traits::ATOMIC) || access.traits.scope() >= distance || access.writes() && writes_through
    }

    /// Whether the two are atomic with respect to each other. Machine code does not mark atomic loads and stores, so
    /// they are taken to be those that ask for a wide scope, and those of polling loops.
    fn synchronise_with_each_other(&self, earlier: Stamp, now: Stamp) -> bool {
        let distance = self.distance(earlier, now);
        let asks_for_scope = |access: Stamp| access.traits.scope() >= distance.max(Scope::Cluster);
        let expects_writes = |access: Stamp| access.traits.has(Traits::POLLS) || asks_for_scope(access);
        let is_atomic = |access: Stamp| access.traits.has(Traits::ATOMIC);
        [(earlier, now), (now, earlier)].into_iter().any(|(access, write)| {
            let write_arrives = write.writes()
                && self.is_coherent(write, distance)
                && (is_atomic(write) || !write.traits.has(Traits::COPY));
            write_arrives
                && match (access.writes(), is_atomic(access)) {
                    // The first guess of a compare-and-swap loop may be stale, but a poll must see the write.
                    (false, _) => expects_writes(access) && (is_atomic(write) || self.is_coherent(access, distance)),
                    (true, true) => access.traits.has(Traits::POLLS) || is_atomic(write) || asks_for_scope(write),
                    (true, false) => asks_for_scope(access) && asks_for_scope(write),
                }
        })
    }

    /// Whether a wave's access must wait for its own earlier copy.
    fn needs_own_wait(&self, earlier: Stamp, now: Stamp, region: RegionId) -> bool {
        let is_tile = |access: Stamp| access.traits.has(Traits::TILE);
        let both_copy = now.traits.has(Traits::COPY);
        match (is_tile(earlier), is_tile(now)) {
            (true, true) => false,
            (true, false) => true,
            _ if region == RegionId::Lds => !both_copy || self.launch.isa.target.has("async_copies"),
            _ => earlier.writes() && (!both_copy || is_tile(now)),
        }
    }
}
