//! What a checker or a recorder gets to see. An observer changes nothing.

use std::borrow::Cow;
use std::rc::Rc;

use wavesmith_encoding::{Inst, Unit};

use crate::memory::{GlobalMemory, Group, MAX_ACCESS_WORDS, Region, RegionId, store_group};
use crate::multicast::Request;
use crate::{ActiveWaves, BarrierId, Footprint, JoinedAccesses, ROW_LANES, Row, Wave, World};

/// The instruction behind an event.
#[derive(Clone, Copy, Debug)]
pub struct Issuer {
    pub pc: u64,
    /// How many traces its translator had made before its own.
    pub trace: u32,
    /// How many instructions come before it in its trace.
    pub index: u32,
}

/// An instruction that is about to run.
pub struct Step {
    pub issuer: Issuer,
    pub inst: Inst,
    pub footprint: Footprint,
}

/// How far an access or a cache operation reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Workgroup,
    Cluster,
    Device,
}

impl Scope {
    /// How far an access's cache policy makes it coherent.
    pub fn of(inst: &Inst) -> Self {
        if let Some(scope) = inst.modifier("scope") {
            return Self::numbered(scope as u32);
        }
        let bits = inst.isa().target.names("device_scope_modifiers").map_or(&[][..], |names| names.values);
        // Scalar instructions lack some of the bits.
        let mut present = bits.iter().filter_map(|(name, _)| inst.modifier(name)).peekable();
        let is_scalar_coherent = inst.modifier("glc") == Some(1) && inst.effects().unit == Unit::ScalarMemory;
        if is_scalar_coherent || present.peek().is_some() && present.all(|bit| bit != 0) {
            Self::Device
        } else {
            Self::Workgroup
        }
    }

    /// By the numbers of the prelude, where anything wider than a cluster is the whole simulated device.
    #[inline]
    pub fn numbered(number: u32) -> Self {
        [Self::Workgroup, Self::Cluster].get(number as usize).copied().unwrap_or(Self::Device)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CacheOperation {
    WriteBack,
    Invalidate,
    /// Of the cache that scalar loads go through.
    InvalidateScalar,
}

/// What an access does. It is shown before it writes and after it reads, so that on any number of threads a
/// release is seen before the acquire that reads it.
#[derive(Clone, Copy)]
pub enum Effect<'a> {
    Loaded,
    Store(Data<'a>),
    /// A copy's store, shown when it is issued.
    StoreLater(Data<'a>),
    /// An atomic operation, or an arrival at a barrier cell. One that a copy makes later is shown at issue.
    Update,
    Updated,
}

/// Word `i` of each lane is in `rows[sources[i]]`.
#[derive(Clone, Copy)]
pub struct Data<'a> {
    pub rows: &'a [Row],
    pub sources: [usize; MAX_ACCESS_WORDS],
}

impl Data<'_> {
    /// Stores the group's lanes as the instruction would, but into `region`.
    #[inline(always)]
    pub fn store(&self, group: &Group, region: Region) {
        store_group(region, group, self.rows, &self.sources);
    }

    /// The group's items for all lanes, one after another.
    #[inline(always)]
    pub fn bytes(&self, group: &Group) -> Cow<'_, [u8]> {
        if group.size == 4 {
            bytemuck::bytes_of(&self.rows[self.sources[0]]).into()
        } else {
            self.interleaved(group).into()
        }
    }

    fn interleaved(&self, &Group { size, skipped_bytes, .. }: &Group) -> Vec<u8> {
        let mut bytes = vec![0; ROW_LANES * size as usize];
        let offsets = Row::from_fn(|lane| lane as u32 * size);
        self.store(&Group { offsets, lanes: u32::MAX, size, skipped_bytes, ..Group::EMPTY }, Region::new(&mut bytes));
        bytes
    }
}

/// An access of a group of lanes to LDS or to global memory.
pub struct Observed<'a> {
    pub issuer: Issuer,
    pub effect: Effect<'a>,
    pub group: &'a Group,
    /// LDS, or the whole allocation. The group's offsets count from its [origin](Group::origin).
    pub memory: Region<'a>,
}

/// The lanes of one half of a wave whose store lies outside the range of its buffer descriptor, and so writes nothing.
pub struct DroppedStore<'a> {
    pub issuer: Issuer,
    pub half: usize,
    pub lanes: u32,
    pub size: u32,
    /// The low and the high words of the addresses, and what is added to each.
    pub(crate) addresses: ([&'a Row; 2], i32),
}

impl DroppedStore<'_> {
    /// What a lane of the half was aimed at.
    pub fn address(&self, lane: usize) -> u64 {
        let ([low, high], offset) = self.addresses;
        (u64::from(high.0[lane]) << 32 | u64::from(low.0[lane])).wrapping_add_signed(offset.into())
    }
}

/// What one instruction has loaded for the active waves, from LDS alone or from global memory alone.
pub struct Loads<'a> {
    pub issuer: Issuer,
    pub waves: ActiveWaves<'a>,
    /// With each its wave's number in the batch.
    groups: &'a [Group],
    members: &'a [u8],
    lds: Region<'a>,
    global: &'a GlobalMemory<'a>,
}

impl Loads<'_> {
    #[inline(always)]
    pub fn are_from_lds(&self) -> bool {
        self.groups.first().is_some_and(|group| group.region == Some(RegionId::Lds))
    }

    /// Each group, and its wave's number in the batch.
    #[inline(always)]
    pub fn groups(&self) -> impl ExactSizeIterator<Item = (usize, &Group)> {
        self.members.iter().map(|&member| member.into()).zip(self.groups)
    }

    /// Each access, and its wave's number in the batch.
    #[inline(always)]
    pub fn each(&self) -> impl Iterator<Item = (usize, Observed<'_>)> {
        self.groups.iter().zip(self.members).map(
            #[inline(always)]
            |(group, &member)| {
                let memory = if let Some(RegionId::Global(segment)) = group.region {
                    self.global.region(segment.allocation())
                } else {
                    self.lds
                };
                (member.into(), Observed { issuer: self.issuer, effect: Effect::Loaded, group, memory })
            },
        )
    }

    /// Does [`Observer::loads`] by means of [`Observer::access`].
    pub fn show_each(&self, observer: &(impl Observer + ?Sized)) {
        self.each().for_each(|(member, access)| observer.access(self.waves.batch.wave(member), &access));
    }
}

/// What one instruction is about to store for the active waves, without its data.
pub struct Stores<'a> {
    pub issuer: Issuer,
    first_wave: usize,
    groups: &'a [Group],
    members: &'a [u8],
}

impl<'a> Stores<'a> {
    /// Of one group, unless it is no plain store.
    #[inline(always)]
    pub fn of(wave: &Wave, &Observed { issuer, effect, group, .. }: &Observed<'a>) -> Option<Self> {
        let groups = std::slice::from_ref(group);
        matches!(effect, Effect::Store(_)).then_some(Self { issuer, first_wave: wave.index, groups, members: &[0] })
    }

    /// Each group, and its wave's number in the cluster. One that has no region has yet to be located.
    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = (usize, &Group)> {
        self.members.iter().map(|&member| self.first_wave + usize::from(member)).zip(self.groups)
    }
}

pub trait Observer {
    /// Only code that was translated with [`shows_steps`](crate::Instrumentation::shows_steps) calls this.
    fn step(&self, _wave: &Wave, _step: &Rc<Step>) {}
    fn access(&self, wave: &Wave, access: &Observed);
    /// Stands for an [`Effect::Loaded`] of each.
    fn loads(&self, loads: &Loads) {
        loads.show_each(self);
    }
    /// How many of the first groups it has taken note of. It is shown the others, each once those before it are in memory.
    fn takes_stores(&self, _stores: &Stores) -> usize {
        0
    }
    /// Whether it has taken note of accesses that it knows from before, or has no use for. If not, it is shown each.
    fn recognises(&self, _accesses: &JoinedAccesses) -> bool {
        false
    }
    fn dropped_store(&self, _wave: &Wave, _store: &DroppedStore) {}
    /// An access to the wave's private memory. The group's offsets count from the start of [`Wave::private`].
    fn private_access(&self, _wave: &Wave, _issuer: Issuer, _effect: Effect, _group: &Group) {}
    /// If not, it need not be shown loads from that allocation.
    fn watches_loads_from(&self, _allocation: usize) -> bool {
        true
    }
    /// The waves arrive in round number `round` of a barrier.
    fn signal(&self, _waves: ActiveWaves, _issuer: Issuer, _barrier: BarrierId, _round: u32) {}
    fn cache(&self, _wave: &Wave, _issuer: Issuer, _operation: CacheOperation, _scope: Scope) {}
    fn multicast(&self, _wave: &Wave, _issuer: Issuer, _request: &Request) {}
}

impl World<'_> {
    /// Shows an access to the observer, if there is one.
    #[inline(always)]
    pub(crate) fn observe(&mut self, wave: &Wave, issuer: Issuer, effect: Effect, group: &Group) {
        if self.observer.is_some() {
            *self.scratch.group() = *group;
            self.observe_scratch(wave, issuer, effect);
        }
    }

    /// Does that for the group in its scratch.
    #[inline(always)]
    pub(crate) fn observe_scratch(&mut self, wave: &Wave, issuer: Issuer, effect: Effect) {
        let (Some(observer), group) = (&self.observer, &*self.scratch.group()) else { return };
        let memory = match group.region {
            Some(RegionId::Lds) => Region::new(&mut self.workgroup.lds),
            Some(RegionId::Global(segment)) => self.global.region(segment.allocation()),
            Some(RegionId::Private) => return observer.private_access(wave, issuer, effect, group),
            None => return,
        };
        observer.access(wave, &Observed { issuer, effect, group, memory });
    }

    /// Shows the groups that wait in its scratch.
    #[inline(never)]
    pub(crate) fn observe_loads(&mut self, waves: ActiveWaves, issuer: Issuer) {
        let count = std::mem::take(&mut self.scratch.waiting);
        let (groups, members) = (&self.scratch.groups[..count], &self.scratch.members[..count]);
        let loads =
            Loads { issuer, waves, groups, members, lds: Region::new(&mut self.workgroup.lds), global: self.global };
        self.observer.iter().for_each(|observer| observer.loads(&loads));
    }

    /// Does [`Observer::takes_stores`] for the groups that wait in its scratch.
    #[inline(always)]
    pub(crate) fn offer_stores(&self, first_wave: usize, issuer: Issuer) -> usize {
        let (groups, members) = (&self.scratch.groups[..self.scratch.waiting], &self.scratch.members);
        self.observer.as_ref().map_or(0, |it| it.takes_stores(&Stores { issuer, first_wave, groups, members }))
    }

    pub(crate) fn request_multicast(&mut self, wave: &Wave, issuer: Issuer, request: Request) {
        self.observer.iter().for_each(|observer| observer.multicast(wave, issuer, &request));
        self.multicast.request(request);
    }
}
