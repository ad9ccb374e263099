//! Gathers [`Statistics`] from the events of a run.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use wavesmith_encoding::{Access, Parameter, Unit};
use wavesmith_machine::memory::{GlobalMemory, Group, RegionId, Segment};
use wavesmith_machine::{
    BATCH_WAVES, Effect, Exit, Issuer, JoinedAccess, JoinedAccesses, Observed, Signature, lanes_of,
};
use wavesmith_scheduler::Launch;

use super::patterns::{Cost, KnownCosts, Pattern, Service};
use super::statistics::{InstructionCounts, Route, Statistics};

/// A place in the code keeps what so many signatures cost. A loop mostly takes turns with a few buffers.
const KEPT_SIGNATURES: usize = 8;

/// Counts for all clusters that one monitor serves. It hears of traces and not of single instructions, which would
/// keep waves from running in step.
pub(super) struct Counter<'a> {
    launch: &'a Launch,
    global: &'a GlobalMemory<'a>,
    /// By their numbers.
    traces: Vec<TraceCounts>,
    bytes: [u64; Route::ALL.len()],
    /// For each wave of a batch, a global access whose high half may still follow. Waves in step show all low halves first.
    open: [Open; BATCH_WAVES],
    /// A bit for each of those that is in use.
    are_open: u32,
    known: KnownCosts,
    /// By the trace, the place of their first instruction in it, and their first wave.
    joined: FxHashMap<(u32, u32, usize), Vec<JoinedUse>>,
}

#[derive(Default)]
struct TraceCounts {
    addresses: Option<Rc<[u64]>>,
    /// How many waves have left it after each number of instructions.
    departures: Vec<u64>,
    /// By the place in the trace.
    accessors: Vec<Option<Accessor>>,
}

/// An instruction that has touched memory.
struct Accessor {
    is_copy: bool,
    lds: Option<Service>,
    global: Option<Service>,
    counts: InstructionCounts,
    /// Its next access most often repeats its last, and to compare with that is quicker than to look it up.
    last: Box<(Pattern, Cost)>,
}

#[derive(Clone, Copy, Default)]
struct LdsUse {
    bytes: u64,
    passes: Cost,
}

/// What each of some joined accesses has cost.
type JoinedUse = (Signature, Vec<LdsUse>);

struct Open {
    issuer: Issuer,
    /// The wave, and what it reaches.
    aim: (usize, Option<Segment>),
    /// The offset from which the pattern counts.
    origin: u32,
    pattern: Pattern,
}

fn slot<T: Default>(slots: &mut Vec<T>, index: usize) -> &mut T {
    if index >= slots.len() {
        slots.resize_with(index + 1, T::default);
    }
    &mut slots[index]
}

impl Accessor {
    #[inline(always)]
    fn of<'a>(traces: &'a mut Vec<TraceCounts>, launch: &Launch, issuer: Issuer) -> &'a mut Self {
        let accessor = slot(&mut slot(traces, issuer.trace as usize).accessors, issuer.index as usize);
        accessor.get_or_insert_with(|| Self::new(launch, issuer.pc))
    }

    #[cold]
    fn new(launch: &Launch, pc: u64) -> Self {
        let (inst, target) = (launch.decode(pc).expect("it has run"), launch.isa.target);
        let (effects, line_bytes) = (inst.effects(), target.parameter(Parameter::CacheLineBytes));
        Self {
            is_copy: matches!(effects.access, Some(Access::Copy | Access::Tile)),
            lds: Service::of_lds(target, inst.mnemonic()),
            // Scalar loads and tensor copies have no lanes that could be laid out better.
            global: line_bytes
                .filter(|_| effects.unit == Unit::VectorMemory)
                .map(|bytes| Service::Lines { bytes: bytes as u32 }),
            counts: InstructionCounts::default(),
            last: Box::new((Pattern::EMPTY, Cost::default())),
        }
    }

    #[inline(always)]
    fn cost(&mut self, pattern: &Pattern, known: &mut KnownCosts) -> Cost {
        if self.last.0 != *pattern {
            *self.last = (pattern.clone(), known.of(pattern));
        }
        self.last.1
    }

    /// No group of lanes that LDS serves together spans both halves of a wave.
    #[inline(always)]
    fn passes(&mut self, group: &Group, known: &mut KnownCosts) -> Cost {
        let Some(service) = self.lds else {
            self.counts.has_unknown_lane_groups |= !self.is_copy;
            return Cost::default();
        };
        let (mut pattern, first) = (Pattern::EMPTY, group.first_offset());
        let origin = first - pattern.start(service, group.size, first.into());
        pattern.add(0, group.lanes, &group.offsets, origin);
        self.cost(&pattern, known)
    }
}

impl<'a> Counter<'a> {
    pub fn new(launch: &'a Launch, global: &'a GlobalMemory<'a>) -> Self {
        let issuer = Issuer { pc: 0, trace: 0, index: 0 };
        let open = std::array::from_fn(|_| Open { issuer, aim: (0, None), origin: 0, pattern: Pattern::EMPTY });
        let (traces, bytes, known, joined) = Default::default();
        Self { launch, global, traces, bytes, open, are_open: 0, known, joined }
    }

    pub fn leave(&mut self, waves: u32, trace: u32, exit: &Exit) {
        lanes_of(self.are_open).for_each(|member| self.close(member));
        let counts = slot(&mut self.traces, trace as usize);
        counts.addresses.get_or_insert_with(|| exit.trace_addresses.clone());
        *slot(&mut counts.departures, exit.instructions as usize) += u64::from(waves);
    }

    #[inline(always)]
    pub fn access(&mut self, wave: usize, &Observed { issuer, effect, group, .. }: &Observed) {
        let Some(region) = group.region.filter(|_| !matches!(effect, Effect::Updated)) else { return };
        let accessor = Accessor::of(&mut self.traces, self.launch, issuer);
        if let Some(route) = Route::of(effect, region == RegionId::Lds, accessor.is_copy) {
            self.bytes[route as usize] += u64::from(group.lanes.count_ones() * group.size);
        }
        match (region, accessor.global) {
            (RegionId::Lds, _) => {
                let passes = accessor.passes(group, &mut self.known);
                accessor.counts.lds_passes += passes;
            }
            (RegionId::Global(segment), Some(service)) => self.add_lines(wave, issuer, segment, service, group),
            _ => {}
        }
    }

    pub fn joined(&mut self, accesses: &JoinedAccesses) {
        let Self { launch, traces, bytes, known, joined, .. } = self;
        let first = accesses.list()[0].issuer;
        let kept = joined.entry((first.trace, first.index, accesses.first_wave())).or_default();
        let index = kept.iter().position(|(signature, _)| accesses.have(signature)).unwrap_or_else(|| {
            let use_of = |&access: &JoinedAccess| {
                let (accessor, mut sum) = (Accessor::of(traces, launch, access.issuer), LdsUse::default());
                for (_, group) in accesses.groups(access) {
                    sum.bytes += u64::from(group.lanes.count_ones() * group.size);
                    sum.passes += accessor.passes(&group, known);
                }
                sum
            };
            kept.truncate(KEPT_SIGNATURES - 1);
            kept.push((accesses.signature(), accesses.list().iter().map(use_of).collect()));
            kept.len() - 1
        });
        let route = if accesses.writes() { Route::RegistersToLds } else { Route::LdsToRegisters };
        for (access, used) in accesses.list().iter().zip(&kept[index].1) {
            let accessor = Accessor::of(traces, launch, access.issuer);
            accessor.counts.lds_passes += used.passes;
            bytes[route as usize] += if accessor.is_copy && !accesses.writes() { 0 } else { used.bytes };
        }
    }

    #[inline(always)]
    fn add_lines(&mut self, wave: usize, issuer: Issuer, segment: Segment, service: Service, group: &Group) {
        let (member, aim) = (wave % BATCH_WAVES, (wave, Some(segment)));
        let (open, is_open) = (&self.open[member], self.are_open >> member & 1 != 0);
        let is_same = is_open && (open.issuer.index, open.aim) == (issuer.index, aim);
        if !(is_same && open.pattern.has_room(group.half, group.size)) {
            if is_open {
                self.close(member);
            }
            let start = self.global.allocation(segment.allocation()).description.address;
            let (open, address) =
                (&mut self.open[member], start + group.origin() as u64 + u64::from(group.first_offset()));
            open.origin = group.first_offset().wrapping_sub(open.pattern.start(service, group.size, address));
            (open.issuer, open.aim, self.are_open) = (issuer, aim, self.are_open | 1 << member);
        }
        let open = &mut self.open[member];
        open.pattern.add(group.half, group.lanes, &group.offsets, open.origin);
    }

    fn close(&mut self, member: usize) {
        let open = &self.open[member];
        let accessor = Accessor::of(&mut self.traces, self.launch, open.issuer);
        let lines = accessor.cost(&open.pattern, &mut self.known);
        accessor.counts.cache_lines += lines;
        self.are_open &= !(1 << member);
    }

    pub fn add_to(self, total: &mut Statistics) {
        for TraceCounts { addresses, departures, accessors } in self.traces {
            let mut executions: u64 = departures.iter().sum();
            for (place, (&pc, left)) in addresses.iter().flat_map(|all| all.iter()).zip(departures).enumerate() {
                executions -= left;
                if executions == 0 {
                    break;
                }
                let sum = total.instructions.entry(pc - self.launch.image.address).or_default();
                if sum.executions == 0 {
                    sum.mnemonic = self.launch.decode(pc).expect("it has run").mnemonic();
                }
                sum.executions += executions;
                if let Some(Some(Accessor { counts, .. })) = accessors.get(place) {
                    sum.lds_passes += counts.lds_passes;
                    sum.has_unknown_lane_groups |= counts.has_unknown_lane_groups;
                    sum.cache_lines += counts.cache_lines;
                }
            }
        }
        for (route, bytes) in Route::ALL.into_iter().zip(self.bytes).filter(|&(_, bytes)| bytes > 0) {
            *total.bytes.entry(route).or_default() += bytes;
        }
    }
}
