//! Takes each access to the shadow of its memory.

use wavesmith_machine::memory::RegionId;
use wavesmith_machine::{Data, Effect, Loads, Observed, Scope, lanes_of};

use super::global::{Held, Written};
use super::script::{Marks, Script};
use super::stamp::{Scan, Stamp, Traits};
use super::{Checker, WaveState};
use crate::address_space::{HOSTCALL_ALLOCATION, is_constant};

impl<'a> Checker<'a> {
    /// Takes reads of LDS the short way if no write can be in theirs, as after a barrier. Returns whether it did.
    #[inline(always)]
    pub(super) fn record_plain_reads(&mut self, script: &Script, loads: &Loads) -> bool {
        let (first, Marks { place, traits, lds_track: track, .. }) =
            (loads.waves.first_index(), script.marks[loads.issuer.index as usize]);
        let (owner, lds) = (self.index as u32 + 1, &mut self.workgroups[self.waves[first].rank].lds);
        if traits != Traits::default() || self.advice.is_some() || !lds.is_settled() {
            return false;
        }
        for (member, Observed { group, .. }) in loads.each() {
            let (wave, sequence) = ((first + member) as u16, self.waves[first + member].progress.issued[track.into()]);
            let now = Stamp { owner, sequence, place, wave, track, traits };
            lds.record_read(group, now, || known_to_all(&self.waves, now));
            self.counts.lds_accesses += u64::from(group.lanes.count_ones());
        }
        true
    }

    /// Returns whether it has carried out the store.
    #[inline(always)]
    pub(super) fn access<const IS_LDS: bool, const IS_LOAD: bool>(
        &mut self,
        wave: usize,
        script: &Script,
        access: &Observed,
        held: &mut Held<'a>,
    ) -> bool {
        let region = match access.group.region {
            _ if IS_LDS => RegionId::Lds,
            // The host orders the accesses to its packets, out of the checker's sight.
            Some(RegionId::Global(allocation))
                if allocation != HOSTCALL_ALLOCATION && !(IS_LOAD && is_constant(allocation)) =>
            {
                RegionId::Global(allocation)
            }
            _ => return false,
        };
        let (marks, line) =
            (script.marks[access.issuer.index as usize], || &*script.lines[access.issuer.index as usize]);
        let (data, traits) = match &access.effect {
            _ if IS_LOAD => (None, marks.traits),
            Effect::Loaded => unreachable!("that is a load"),
            Effect::Store(data) | Effect::StoreLater(data) => (Some(data), marks.traits.with(Traits::WRITES, true)),
            Effect::Update => (None, marks.traits.with(Traits::WRITES, true).with(Traits::ATOMIC, true)),
            Effect::Updated => {
                if !line().writes.0.is_empty() {
                    self.acquire(wave, region, access.group);
                }
                return false;
            }
        };
        let track = if region == RegionId::Lds { marks.lds_track } else { marks.global_track };
        let sequence = self.waves[wave].progress.issued[usize::from(track)];
        let mut now =
            Stamp { owner: self.index as u32 + 1, sequence, place: marks.place, wave: wave as u16, track, traits };
        if !IS_LOAD {
            self.release(&mut now, line, region, access.group);
        } else if traits.has(Traits::POLLS) || traits.scope() > Scope::Workgroup {
            self.acquire(wave, region, access.group);
        }
        let stores = matches!(access.effect, Effect::Store(_)) && region != RegionId::Lds;
        self.scan::<IS_LOAD>(now, region, access, data, stores, held);
        if !self.conflicts.is_empty() {
            self.judge_conflicts(now, region, access.group);
        }
        stores
    }

    #[inline(always)]
    fn scan<const IS_LOAD: bool>(
        &mut self,
        now: Stamp,
        region: RegionId,
        access: &Observed,
        data: Option<&Data>,
        stores: bool,
        held: &mut Held<'a>,
    ) {
        let (state, group) = (&self.waves[usize::from(now.wave)], access.group);
        let (neighbours, wants_copies) = (state.neighbours.clone(), self.advice.is_some());
        let mut scan = Scan { now, clock: &state.clock, neighbours, wants_copies, conflicts: &mut self.conflicts };
        let workgroup = &mut self.workgroups[state.rank];
        match region {
            RegionId::Global(allocation) => {
                let bytes = data.map(|data| data.bytes(group.size));
                let written = bytes.as_deref().map(|bytes| Written { bytes, stores });
                self.shared.global.access::<IS_LOAD>(allocation, access.memory, group, &mut scan, written, held);
                self.counts.global_accesses += u64::from(group.lanes.count_ones());
                return;
            }
            _ if !IS_LOAD => {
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
                workgroup.lds.check_read(group, &mut scan, |bytes| gaps.push(bytes));
                workgroup.lds.record_read(group, now, || if wants_copies { 0 } else { known_to_all(&self.waves, now) });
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
}

/// How many operations of an access's queue are ordered before whatever any wave of its workgroup will do.
fn known_to_all(waves: &[WaveState], access: Stamp) -> u32 {
    let (wave, track) = (usize::from(access.wave), usize::from(access.track));
    waves[wave].neighbours.clone().map(|other| waves[usize::from(other)].clock.waves[wave][track]).min().unwrap_or(0)
}
