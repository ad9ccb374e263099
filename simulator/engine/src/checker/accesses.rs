//! Takes each access to the shadow of its memory, and keeps track of the ordering that atomics and flags give.

use rustc_hash::FxHashMap;
use wavesmith_machine::memory::{Group, RegionId};
use wavesmith_machine::{CacheOperation, Data, Effect, Observed, Scope, lanes_of};

use super::Checker;
use super::clock::{Clock, ISSUE_ORDER};
use super::global::Written;
use super::runs::single_offset;
use super::script::Line;
use super::stamp::{Scan, Stamp, Traits};
use crate::address_space::{HOSTCALL_ALLOCATION, is_constant};

/// What the atomics on one workgroup's LDS have released: by offset where all lanes share one, and otherwise together.
pub type LdsChannels = FxHashMap<Option<u32>, Clock>;

impl Checker<'_> {
    /// Returns whether it has carried out the store.
    #[inline(always)]
    pub(super) fn access(&mut self, wave: usize, line: &Line, access: &Observed) -> bool {
        // The host orders the accesses to its packets, out of the checker's sight.
        let checked = access.group.region.filter(|&region| region != RegionId::Global(HOSTCALL_ALLOCATION));
        let Some(region) = checked else { return false };
        let (data, traits) = match access.effect {
            Effect::Loaded if matches!(region, RegionId::Global(allocation) if is_constant(allocation)) => {
                return false;
            }
            Effect::Loaded => (None, line.traits),
            Effect::Store(data) | Effect::StoreLater(data) => (Some(data), line.traits.with(Traits::WRITES, true)),
            Effect::Update => (None, line.traits.with(Traits::WRITES, true).with(Traits::ATOMIC, true)),
            Effect::Updated => {
                if !line.writes.0.is_empty() {
                    self.acquire(wave, region, access.group);
                }
                return false;
            }
        };
        let track = if region == RegionId::Lds { line.lds_track } else { line.global_track };
        let sequence = self.waves[wave].unfinished.issued[usize::from(track)];
        let now = Stamp { owner: self.index as u32 + 1, sequence, place: line.place, wave: wave as u16, track, traits };
        if now.writes() {
            self.release(now, line, region, access.group);
        } else if traits.has(Traits::POLLS) || traits.scope() > Scope::Workgroup {
            self.acquire(wave, region, access.group);
        }
        let stores = matches!(access.effect, Effect::Store(_)) && region != RegionId::Lds;
        self.scan(now, region, access, data, stores);
        if !self.conflicts.is_empty() {
            self.judge_conflicts(now, region, access.group);
        }
        stores
    }

    #[inline(always)]
    fn scan(&mut self, now: Stamp, region: RegionId, access: &Observed, data: Option<Data>, stores: bool) {
        let (state, group) = (&self.waves[usize::from(now.wave)], access.group);
        let (neighbours, wants_copies) = (state.neighbours.clone(), self.advice.is_some());
        let mut scan = Scan { now, clock: &state.clock, neighbours, wants_copies, conflicts: &mut self.conflicts };
        let workgroup = &mut self.workgroups[state.rank];
        match region {
            RegionId::Global(allocation) => {
                let bytes = data.map(|data| data.bytes(group.size));
                let written = bytes.as_ref().map(|bytes| Written { bytes, stores });
                self.shared.global.access(allocation, access.memory, group, &mut scan, written);
                self.counts.global_accesses += u64::from(group.lanes.count_ones());
                return;
            }
            _ if now.writes() => {
                // An atomic reads what it changes.
                if data.is_none()
                    && let Some(offset) = lanes_of(group.lanes)
                        .map(|lane| group.offsets.0[lane] as usize)
                        .find(|&offset| workgroup.lds.writer(offset, now.owner).is_none())
                {
                    self.unwritten.record(access.issuer.pc, offset..offset + group.size as usize, || {
                        (self.index, now.wave.into(), None)
                    });
                }
                workgroup.lds.write(group, &mut scan, data, access.memory);
            }
            _ => {
                let mut gaps = Vec::new();
                workgroup.lds.read(group, &mut scan, |bytes| gaps.push(bytes));
                for bytes in gaps {
                    let copy = || {
                        workgroup
                            .lds
                            .neighbouring_copy(bytes.start, now.owner)
                            .map(|copy| self.launch.pc_at(copy.place))
                    };
                    self.unwritten.record(access.issuer.pc, bytes.clone(), || (self.index, now.wave.into(), copy()));
                }
            }
        }
        self.counts.lds_accesses += u64::from(group.lanes.count_ones());
    }

    /// Atomics release. So does a store that may be a flag: one with a wide scope, or with a single address.
    #[inline(always)]
    fn release(&mut self, now: Stamp, line: &Line, region: RegionId, group: &Group) {
        let (wave, is_atomic) = (usize::from(now.wave), now.traits.has(Traits::ATOMIC));
        let state = &self.waves[wave];
        let workgroup = &mut self.workgroups[state.rank];
        match region {
            RegionId::Global(allocation) => {
                let offset = single_offset(group);
                if is_atomic || offset.is_some() || now.traits.scope() > Scope::Workgroup {
                    self.shared.channels().release(allocation, offset, now.owner, &state.clock, &self.written_back);
                }
            }
            _ if is_atomic => {
                let released =
                    workgroup.channels.entry(single_offset(group)).or_insert_with(|| Clock::new(self.waves.len()));
                released.join(&state.clock);
                // The operation follows the earlier ones of its queue, which is how an arrival vouches for a copy.
                let in_order = line.queues.iter().filter(|&&queue| self.launch.isa.target.queues[queue].in_order);
                in_order.for_each(|&queue| released.advance(wave, queue, state.unfinished.issued[queue] + 1));
                if self.launch.shares_nearest_cache {
                    released.advance(wave, ISSUE_ORDER, state.unfinished.issued[ISSUE_ORDER]);
                }
            }
            _ => {}
        }
    }

    fn acquire(&mut self, wave: usize, region: RegionId, group: &Group) {
        let offsets = || {
            lanes_of(group.lanes).map(|lane| group.offsets.0[lane]).take(if single_offset(group).is_some() {
                1
            } else {
                32
            })
        };
        if let RegionId::Global(allocation) = region {
            return self.shared.channels().acquire(allocation, offsets(), &mut self.waves[wave].clock.acquired);
        }
        let workgroup = &self.workgroups[self.waves[wave].rank];
        // A poll of a barrier cell may read either of its words.
        let places = offsets().flat_map(|offset| [Some(offset), Some(offset & !7)]).chain([None]);
        places
            .filter_map(|place| workgroup.channels.get(&place))
            .for_each(|released| self.waves[wave].clock.join(released));
        // A plain store was not known to be a flag when it was made, so its wave's present clock stands in.
        let writers = offsets().filter_map(|offset| workgroup.lds.writer(offset as usize, self.index as u32 + 1));
        for flag in writers.filter(|flag| !flag.traits.has(Traits::ATOMIC) && !flag.traits.has(Traits::COPY)) {
            let writer = usize::from(flag.wave);
            if let Ok([own, other]) = self.waves.get_disjoint_mut([wave, writer]) {
                own.clock.join(&other.clock);
                own.clock.advance(writer, flag.track.into(), flag.sequence + 1);
                if self.launch.shares_nearest_cache {
                    own.clock.advance(writer, ISSUE_ORDER, other.unfinished.issued[ISSUE_ORDER]);
                }
            }
        }
    }

    /// A write-back covers the stores that the wave knows of and its own. An invalidate serves its whole workgroup.
    pub(super) fn cache(&mut self, wave: usize, operation: CacheOperation, scope: Scope) {
        let state = &self.waves[wave];
        let invalidated = &mut self.workgroups[state.rank].invalidated;
        match (operation, scope) {
            (_, Scope::Workgroup) | (CacheOperation::WriteBack, Scope::Cluster) => {}
            (CacheOperation::WriteBack, Scope::Device) => {
                self.written_back
                    .waves
                    .iter_mut()
                    .zip(&state.clock.waves)
                    .for_each(|(own, known)| *own = std::array::from_fn(|track| own[track].max(known[track])));
                self.written_back.waves[wave] = state.unfinished.issued;
            }
            (CacheOperation::Invalidate, Scope::Cluster) => {
                let acquired = std::mem::take(&mut invalidated.acquired);
                invalidated.join(&state.clock);
                invalidated.acquired = acquired;
            }
            (CacheOperation::Invalidate, Scope::Device) => invalidated.join(&state.clock),
        }
    }
}
