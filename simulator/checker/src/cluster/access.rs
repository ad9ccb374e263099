//! Takes an access to the order, to the shadow of its memory, and to the rules for what it meets there.

use std::mem::take;
use std::sync::atomic::Ordering;

use wavesmith_machine::memory::{Group, RegionId};
use wavesmith_machine::{Data, Effect, Issuer, JoinedAccesses, Loads, Observed, Scope, Wave};
use wavesmith_scheduler::address_space::{HOSTCALL_ALLOCATION, is_constant};

use super::ClusterChecker;
use crate::counters::{Counters, Line, Marks, TraceEffects};
use crate::footprint::Role;
use crate::headroom::Headroom;
use crate::problems::{Fault, Poll, Problem, Race, Trespass};
use crate::record::{AccessRecord, Conflict, Scan, Traits};
use crate::rules::{Collision, Judge, Judgement, MAX_ATOMIC_BYTES, Values};
use crate::script::{Event, Mode, Scripted};
use crate::shadow::Held;
use crate::shared::Gathered;
use crate::{Checker, FindingKind};

/// What the operands of an atomic tell.
#[derive(Clone, Copy, Default)]
pub struct Update<'a> {
    /// If it has these, only they count as touched.
    parts: Option<&'a [Group]>,
    /// Whether it adds something, as no poll does.
    counts: bool,
}

/// The access that is being checked.
#[derive(Clone, Copy)]
struct Subject<'a> {
    now: AccessRecord,
    /// If the cluster follows a script.
    scripted: Option<Scripted>,
    region: RegionId,
    /// That of a store.
    data: Option<&'a Data<'a>>,
    returns_value: bool,
    uses_scalar_cache: bool,
}

impl<'a> ClusterChecker<'a> {
    /// Whether reads of LDS are those that the script has next. They then need nothing more.
    #[inline(always)]
    pub fn follows_script_with_reads(&mut self, loads: &Loads) -> bool {
        let Some(lanes) = self.script.follow_lds_loads(loads) else { return false };
        self.gathered.counts.lds_accesses += lanes;
        true
    }

    /// The same for a store to LDS, as long as none has had data that matters.
    #[inline(always)]
    pub fn follows_script_with_store(&mut self, wave: usize, issuer: Issuer, group: &Group) -> bool {
        let follows = !self.needs_stored_data() && self.script.follow_lds(wave, issuer, true, group).is_some();
        self.gathered.counts.lds_accesses += if follows { u64::from(group.lanes.count_ones()) } else { 0 };
        follows
    }

    /// The same for what host code does.
    #[inline(always)]
    pub fn follows_script_with_joined(&mut self, accesses: &JoinedAccesses) -> bool {
        if accesses.writes() && self.needs_stored_data() {
            return false;
        }
        let Some(lanes) = self.script.follow_joined(accesses) else { return false };
        self.gathered.counts.lds_accesses += lanes;
        true
    }

    #[inline(always)]
    fn needs_stored_data(&self) -> bool {
        self.has_seen_copy || self.collisions.has_seen_shared_address
    }

    /// Takes reads of LDS the short way if no write can be in theirs, as after a barrier. Returns whether it did.
    #[inline(always)]
    pub fn record_plain_reads(&mut self, effects: &TraceEffects, loads: &Loads) -> bool {
        let (first, Marks { place, traits, lds_track: track, lacks_role, .. }) =
            (loads.waves.first_index(), effects.marks[loads.issuer.index as usize].get());
        let rank = self.order.waves[first].rank;
        let is_plain = traits == Traits::default() && !lacks_role && self.counters.adviser.is_none();
        if !is_plain || self.script.mode() != Mode::Off || !self.lds[rank].is_settled() {
            return false;
        }
        for wave in loads.waves.indices() {
            self.follow(wave, effects, loads.issuer.index);
        }
        let lds = &mut self.lds[rank];
        for (member, group) in loads.groups() {
            let (wave, sequence) = (first + member, self.counters.waves[first + member].issued[track.into()]);
            let now = AccessRecord { owner: self.owner, sequence, place, wave: wave as u16, track, traits };
            lds.record_read(group, now, || self.order.known_to_all(wave, track.into()));
            self.gathered.counts.lds_accesses += u64::from(group.lanes.count_ones());
        }
        true
    }

    /// Takes an atomic, before it writes.
    #[inline(always)]
    pub fn update(&mut self, wave: &Wave, effects: &TraceEffects, access: &Observed) {
        let (Line { changed_bits, addend, .. }, group) = (&*effects.lines[access.issuer.index as usize], access.group);
        let parts = changed_bits.filter(|_| group.size == 4).map(|bits| bits.split(wave, group));
        let counts = addend.is_some_and(|addend| addend.row(wave, group.half).bits_of_any(group.lanes) != 0);
        let update = Update { parts: parts.as_deref(), counts };
        match access.group.region {
            Some(RegionId::Lds) => self.access::<true, false>(wave.index, effects, access, update, &mut None),
            _ => self.access::<false, false>(wave.index, effects, access, update, &mut None),
        }
    }

    /// Takes a wave to an access. Returns what the script tells of it, if the cluster still follows one.
    #[inline(always)]
    fn reach<const IS_LDS: bool>(
        &mut self,
        wave: usize,
        effects: &TraceEffects,
        issuer: Issuer,
        writes: bool,
        group: &Group,
    ) -> Option<Scripted> {
        if self.script.mode() == Mode::Following {
            let entry = match IS_LDS {
                true => self.script.follow_lds(wave, issuer, writes, group),
                false => self.script.follow_global(wave, issuer),
            };
            if entry.is_some() {
                return entry;
            }
            self.catch_up();
        }
        self.follow(wave, effects, issuer.index);
        if self.script.mode() == Mode::Writing {
            let (marks, issued) = (effects.marks[issuer.index as usize].get(), self.counters.waves[wave].issued);
            if IS_LDS {
                self.script.write_lds(Event::lds(wave, issuer, writes, group), group, issued[marks.lds_track.into()]);
            } else {
                let clock = &self.order.waves[wave].clock;
                self.script.write_global(Event::global(wave, issuer), clock, issued[marks.global_track.into()]);
            }
        }
        None
    }

    #[inline(always)]
    pub fn access<const IS_LDS: bool, const IS_LOAD: bool>(
        &mut self,
        wave: usize,
        effects: &TraceEffects,
        access: &Observed,
        Update { parts, counts }: Update,
        held: &mut Held<'a>,
    ) {
        if IS_LDS && !IS_LOAD && matches!(access.effect, Effect::Update | Effect::Updated) {
            self.leave_script();
        }
        let scripted = self.reach::<IS_LDS>(wave, effects, access.issuer, !IS_LOAD, access.group);
        if !IS_LDS && self.shared.journal.require_whole_run().is_err() {
            return;
        }
        // The host orders the accesses to its packets, out of the checker's sight.
        let is_watched = |allocation| allocation != HOSTCALL_ALLOCATION && !(IS_LOAD && is_constant(allocation));
        let region = match access.group.region {
            _ if IS_LDS => RegionId::Lds,
            Some(RegionId::Global(segment)) if is_watched(segment.allocation()) => RegionId::Global(segment),
            _ => return,
        };
        let index = access.issuer.index as usize;
        if IS_LOAD && effects.marks[index].get().lacks_role {
            self.kernel.find_role(self.launch, effects, index);
        }
        let (marks, line) = (effects.marks[index].get(), || &*effects.lines[index]);
        let has_result = || !marks.is_blind && !line().loaded.is_empty();
        let role =
            if let RegionId::Global(segment) = region { self.device.role(segment.allocation()) } else { Role::Data };
        if role != Role::Data {
            self.leave_script();
        }
        if role == Role::GridBarrier && matches!(access.effect, Effect::Loaded | Effect::Updated) {
            self.order.acquire(wave, region, access.group);
            return self.order.refresh_caches(wave);
        }
        let (data, traits) = match &access.effect {
            _ if IS_LOAD => (None, marks.traits),
            Effect::Loaded => unreachable!("that is a load"),
            Effect::Store(data) | Effect::StoreLater(data) => (Some(data), marks.traits.with(Traits::WRITES, true)),
            Effect::Update => {
                let traits = if counts { marks.traits.without(Traits::POLLS) } else { marks.traits };
                (None, traits.with(Traits::WRITES, true).with(Traits::ATOMIC, true))
            }
            Effect::Updated if has_result() => return self.acquire_result(wave, region, access.group),
            Effect::Updated => return,
        };
        let (track, progress) = (if IS_LDS { marks.lds_track } else { marks.global_track }, &self.counters.waves[wave]);
        let sequence = scripted.map_or_else(|| progress.issued[usize::from(track)], |it| it.sequence);
        let mut now =
            AccessRecord { owner: self.owner, sequence, place: marks.place, wave: wave as u16, track, traits };
        if role == Role::GridBarrier {
            self.order.arrive_at_grid_barrier(now, progress, access.group);
        } else if !IS_LOAD {
            self.order.release(&mut now, line, progress, region, access.group);
        } else if traits.has(Traits::POLLS) || role != Role::Data && traits.scope() > Scope::Workgroup {
            self.order.acquire(wave, region, access.group);
        }
        if traits.has(Traits::POLLS) {
            self.note_poll(wave, region, access);
        }
        if role != Role::Data {
            self.shared.journal.note(access);
            return self.shared.has_seen_interaction.store(true, Ordering::Relaxed);
        }
        // The lanes of a scripted store to LDS have the addresses that they had before.
        if let Some(data) = data.filter(|_| !IS_LDS || scripted.is_none() || self.collisions.has_seen_shared_address)
            && let Some(collision) = self.collisions.find(now, access.group, data, access.memory)
        {
            self.report_collision(now, region, access.group, collision);
        }
        if !IS_LDS && !self.launch.views.is_empty() {
            self.check_views(now, access.group);
        }
        let returns_value = !IS_LOAD && !IS_LDS && data.is_none() && has_result();
        let uses_scalar_cache = IS_LOAD && !IS_LDS && marks.uses_scalar_cache;
        let subject = Subject { now, scripted, region, data, returns_value, uses_scalar_cache };
        for group in parts.unwrap_or(std::slice::from_ref(access.group)) {
            self.scan::<IS_LOAD>(subject, &Observed { group, ..*access }, held);
            if !self.conflicts.is_empty() {
                self.judge_conflicts(now, region, group, uses_scalar_cache);
            }
        }
        // Such a load may be a relaxed atomic, or plain data. So what it acquires does not order the load itself.
        if IS_LOAD && traits.scope() > Scope::Workgroup && !traits.has(Traits::POLLS) && !marks.is_blind {
            self.order.acquire(wave, region, access.group);
        }
        if !IS_LDS {
            self.mind_headroom();
        }
    }

    #[inline(always)]
    pub(super) fn mind_headroom(&mut self) {
        if self.order.grown >= Headroom::BATCH_BYTES && !self.shared.headroom.take(take(&mut self.order.grown)) {
            self.shared.journal.give_up();
        }
    }

    /// Notes which bytes of an allocation are touched, where that matters to later launches or they may be unwritten.
    #[inline(always)]
    pub(super) fn note_bytes(&mut self, allocation: usize, group: &Group, access: AccessRecord, pc: u64) {
        let written_before = self.device.record(allocation, group, access, pc);
        if written_before.is_some() || self.launch.unwritten.contains(&allocation) {
            let mut record = |bytes| self.gathered.unwritten.record_global(pc, access.cluster(), allocation, bytes);
            self.shared.written.access(
                (allocation, self.global.region(allocation)),
                group,
                [!access.writes() || access.is_atomic(), access.writes()],
                self.launch.marked.contains(&allocation),
                |bytes| match written_before {
                    Some(written) => written.gaps(bytes, &mut record),
                    None => record(bytes),
                },
            );
        }
    }

    #[inline(never)]
    fn note_poll(&mut self, wave: usize, region: RegionId, &Observed { group, memory, .. }: &Observed) {
        let (offset, mut value) = (group.origin() + group.first_offset() as usize, [0; 4]);
        memory.read_bytes(offset, &mut value[..group.size.min(4) as usize]);
        let allocation = if let RegionId::Global(segment) = region { Some(segment.allocation()) } else { None };
        if self.polls.is_empty() {
            self.shared.has_seen_poll.store(true, Ordering::Relaxed);
        }
        self.polls.resize(self.order.waves.len(), None);
        self.polls[wave] = Some(Poll { allocation, offset, value });
    }

    fn acquire_result(&mut self, wave: usize, region: RegionId, group: &Group) {
        let has_neighbours = region.is_global() && self.order.waves.len() > 1;
        if self.order.acquire(wave, region, group) || has_neighbours {
            self.shared.has_ordered_by_chance.store(true, Ordering::Relaxed);
        }
    }

    /// Takes an access to the shadow of its memory, which adds what it meets to `conflicts`.
    #[inline(always)]
    fn scan<const IS_LOAD: bool>(
        &mut self,
        Subject { now, scripted, region, data, returns_value, uses_scalar_cache }: Subject,
        &Observed { issuer, group, memory, .. }: &Observed,
        held: &mut Held<'a>,
    ) {
        let (wave, wants_copies) = (usize::from(now.wave), self.counters.adviser.is_some());
        let (state, Gathered { counts, unwritten, .. }) = (&self.order.waves[wave], &mut self.gathered);
        let clock = scripted.filter(|_| region.is_global()).map_or(&state.clock, |it| self.script.clock(it));
        let (neighbours, conflicts) = (state.neighbours.clone(), &mut self.conflicts);
        let spans_two_caches = IS_LOAD && self.launch.spans_two_nearest_caches;
        let mut scan = Scan {
            now,
            clock,
            neighbours,
            wants_copies,
            returns_value,
            conflicts,
            spans_two_caches,
            uses_scalar_cache,
            wave_size: self.launch.file.wave_size,
            interacts: false,
            grown: 0,
            is_excused: false,
        };
        if let RegionId::Global(segment) = region {
            let Checker { shadow, journal, .. } = self.shared;
            shadow.access::<IS_LOAD>((segment.allocation(), memory), group, &mut scan, data, journal, held);
            if scan.interacts {
                self.shared.has_seen_interaction.store(true, Ordering::Relaxed);
            }
            counts.equal_writes += u64::from(scan.is_excused);
            self.order.grown += scan.grown;
            counts.global_accesses += u64::from(group.lanes.count_ones());
            return self.note_bytes(segment.allocation(), group, now, issuer.pc);
        }
        let lds = &mut self.lds[state.rank];
        let gap = match scripted {
            Some(_) => None,
            None if IS_LOAD => {
                let gap = lds.check_read(group, &mut scan);
                let droppable = || if wants_copies { 0 } else { self.order.known_to_all(wave, now.track.into()) };
                lds.record_read(group, now, droppable);
                gap
            }
            None => {
                // An atomic reads what it changes.
                let gap = if data.is_none() { lds.first_unwritten(group) } else { None };
                lds.write(group, &mut scan, data, memory);
                gap
            }
        };
        if let Some(data) = data.filter(|_| now.traits.has(Traits::COPY)) {
            self.has_seen_copy = true;
            lds.note_copy(group, data);
        }
        if let Some(offset) = gap {
            let copy = || {
                lds.neighbouring_copy(offset, now.owner).filter(|_| IS_LOAD).map(|copy| self.launch.pc_at(copy.place))
            };
            unwritten.record_memory(issuer.pc, now.cluster(), copy);
        }
        counts.equal_writes += u64::from(scan.is_excused);
        if gap.is_some() || scan.is_excused {
            self.script.stop_writing();
        }
        counts.lds_accesses += u64::from(group.lanes.count_ones());
    }

    #[inline(never)]
    fn check_views(&mut self, now: AccessRecord, group: &Group) {
        let Some(RegionId::Global(segment)) = group.region else { return };
        let (wave, allocation) = (now.wave.into(), segment.allocation());
        if let Some((_, views)) = self.launch.views.iter().find(|(index, _)| *index == allocation)
            && let Some(trespass) = Trespass::find(views, group, now.writes(), now.traits.has(Traits::ATOMIC))
        {
            let (pc, describe) =
                (self.launch.pc_at(now.place), || Problem::OutsideViews { wave, allocation, trespass });
            self.gathered.problems.add(FindingKind::OutOfBounds, trespass.is_fault(), [pc], describe);
        }
    }

    #[inline(never)]
    fn report_collision(&mut self, now: AccessRecord, region: RegionId, group: &Group, collision: Collision) {
        let (Collision { lanes: [lane, other], offset, values }, launch) = (collision, self.launch);
        let is_equal = values == Values::Equal;
        let (pc, fault) = (launch.pc_at(now.place), Fault::OtherLane { lane: other, is_update: is_equal });
        if is_equal && !self.kernel.stores(launch).updates_in_place.contains(&pc) {
            return;
        }
        // Each lane of a butterfly reduction ends up with the sum, added in its own order. Any of them will do.
        if values == Values::Rounded && self.kernel.stores(launch).of_exchanged_values.contains(&pc) {
            return self.gathered.counts.replicas += 1;
        }
        self.leave_script();
        let judge = Judge {
            launch,
            order: &mut self.order,
            progress: &self.counters.waves,
            now,
            region,
            group,
            uses_scalar_cache: false,
        };
        let conflict = Conflict { earlier: now, offset: group.origin() + offset };
        let describe = || Problem::Race(Race { lane: Some(lane), ..judge.describe(fault, conflict) });
        let may_be_atomic = !is_equal && now.traits.scope() > Scope::Workgroup && group.size <= MAX_ATOMIC_BYTES;
        self.gathered.problems.add(FindingKind::Race, !may_be_atomic, [pc; 2], describe);
    }

    #[inline(never)]
    fn judge_conflicts(&mut self, now: AccessRecord, region: RegionId, group: &Group, uses_scalar_cache: bool) {
        self.leave_script();
        let Self { launch, counters: Counters { waves: progress, adviser, .. }, order, gathered, last_fault, .. } =
            self;
        let mut judge = Judge { launch, order, progress, now, region, group, uses_scalar_cache };
        for conflict @ Conflict { earlier, .. } in self.conflicts.drain(..) {
            if earlier.owner != now.owner {
                self.shared.has_seen_interaction.store(true, Ordering::Relaxed);
            }
            let judgement = judge.judge(conflict);
            gathered.counts.expected += u64::from(judgement == Judgement::Expected);
            let Judgement::Fault(fault) = judgement else {
                let is_own_copy = earlier.owner == now.owner && earlier.traits.has(Traits::COPY);
                adviser.iter_mut().filter(|_| is_own_copy).for_each(|adviser| adviser.needs_wait(earlier));
                continue;
            };
            if fault.is_certain() {
                let are_neighbours = region.is_global() && judge.distance(earlier) == Scope::Workgroup;
                gathered.spare_reads.record(launch, [earlier, now], fault == Fault::Unordered && are_neighbours);
            }
            if last_fault.0 != now {
                *last_fault = (now, Vec::new());
            }
            if !last_fault.1.contains(&earlier.place) {
                last_fault.1.push(earlier.place);
                let kind = if fault == Fault::OwnCopy { FindingKind::MissingWait } else { FindingKind::Race };
                let addresses = [now, earlier].map(|access| launch.pc_at(access.place));
                gathered
                    .problems
                    .add(kind, fault.is_certain(), addresses, || Problem::Race(judge.describe(fault, conflict)));
            }
        }
    }
}
