//! The monitor that records one cluster, and hands all that it hears on to the checker's.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wavesmith_encoding::Unit;
use wavesmith_machine::memory::{GlobalMemory, Group};
use wavesmith_machine::{
    ActiveWaves, BarrierId, CacheOperation, DroppedStore, Effect, Event, Exit, Issuer, JoinedAccesses, Loads,
    Multicast, Observed, Observer, Request, Scope, Step, Stores, Wave,
};
use wavesmith_scheduler::{Launch, Monitor};

use super::counter::Counter;
use super::registers::Follower;
use super::timeline::TimelineBuilder;
use super::watch::last_lane;
use super::{Inspector, LaneWrite, WaveId};

pub(crate) struct Recorder<'a> {
    launch: &'a Launch,
    global: &'a GlobalMemory<'a>,
    inspector: &'a Inspector<'a>,
    inner: Option<Rc<dyn Monitor + 'a>>,
    cluster: Cell<u64>,
    counter: Option<RefCell<Counter<'a>>>,
    state: RefCell<State<'a>>,
}

/// What follows single instructions. It is empty if the run shows none.
#[derive(Default)]
struct State<'a> {
    /// By rank, for the workgroups that get a timeline or a listener.
    builders: Vec<Option<TimelineBuilder<'a>>>,
    follower: Option<Follower>,
    /// A twin of the machine's, which tells which fetch serves a request.
    multicast: Multicast,
}

impl<'a> Recorder<'a> {
    pub fn new(
        launch: &'a Launch,
        global: &'a GlobalMemory<'a>,
        inspector: &'a Inspector<'a>,
        inner: Option<Rc<dyn Monitor + 'a>>,
    ) -> Self {
        let counter = inspector.request.statistics.then(|| Counter::new(launch, global).into());
        Self { launch, global, inspector, inner, cluster: Cell::new(0), counter, state: RefCell::default() }
    }

    /// Calls `record` with the timeline builder of the wave's workgroup, if that has one.
    fn builder(&self, wave: &Wave, record: impl FnOnce(&mut TimelineBuilder)) {
        let builders = &mut self.state.borrow_mut().builders;
        if !builders.is_empty() {
            builders[wave.index / self.launch.geometry.waves_per_workgroup].as_mut().map(record);
        }
    }

    fn lane_write(&self, wave: &Wave, issuer: Issuer, lane: usize) -> LaneWrite {
        let (geometry, cluster) = (&self.launch.geometry, self.cluster.get());
        let (rank, number) = (wave.index / geometry.waves_per_workgroup, wave.index % geometry.waves_per_workgroup);
        let has_lanes = self.launch.decode(issuer.pc).is_ok_and(|inst| inst.effects().unit == Unit::VectorMemory);
        LaneWrite {
            address: issuer.pc - self.launch.image.address,
            wave: WaveId { workgroup: geometry.workgroup_number(cluster, rank), wave: number },
            wave_name: geometry.wave_name(cluster, wave.index),
            lane: has_lanes.then_some(lane),
        }
    }
}

impl Drop for Recorder<'_> {
    fn drop(&mut self) {
        if let Some(counter) = self.counter.take() {
            counter.into_inner().add_to(&mut self.inspector.recording().statistics);
        }
    }
}

// A method that fell back on its default would blind the checker.
#[deny(clippy::missing_trait_methods)]
impl Observer for Recorder<'_> {
    fn step(&self, wave: &Wave, step: &Rc<Step>) {
        self.builder(wave, |builder| builder.step(wave, step));
        self.state.borrow_mut().follower.iter_mut().for_each(|follower| follower.step(wave, step));
    }

    fn access(&self, wave: &Wave, access: &Observed) {
        self.builder(wave, |builder| builder.access(wave, access));
        self.counter.iter().for_each(|counter| counter.borrow_mut().access(wave.index, access));
        for (index, watch) in self.inspector.request.watches.iter().enumerate() {
            if let lanes @ 1.. = watch.writers(access) {
                let history = &mut self.inspector.recording().histories[index];
                history.writes += u64::from(lanes.count_ones());
                history.last_write = Some(self.lane_write(wave, access.issuer, last_lane(access.group.half, lanes)));
            }
        }
        self.inner.iter().for_each(|inner| inner.access(wave, access));
    }

    fn dropped_store(&self, wave: &Wave, store: &DroppedStore) {
        for (index, watch) in self.inspector.request.watches.iter().enumerate() {
            if let lanes @ 1.. = watch.would_be_writers(self.global, store) {
                let write = self.lane_write(wave, store.issuer, last_lane(store.half, lanes));
                self.inspector.recording().histories[index].dropped = Some(write);
            }
        }
        self.inner.iter().for_each(|inner| inner.dropped_store(wave, store));
    }

    fn private_access(&self, wave: &Wave, issuer: Issuer, effect: Effect, group: &Group) {
        self.inner.iter().for_each(|inner| inner.private_access(wave, issuer, effect, group));
    }

    fn loads(&self, loads: &Loads) {
        if self.inspector.hears_steps() {
            return loads.show_each(self);
        }
        if let Some(mut counter) = self.counter.as_ref().map(RefCell::borrow_mut) {
            loads.each().for_each(|(member, access)| counter.access(loads.waves.first_index() + member, &access));
        }
        self.inner.iter().for_each(|inner| inner.loads(loads));
    }

    /// Watches and counts need each store as it is made.
    fn takes_stores(&self, _: &Stores) -> usize {
        0
    }

    fn recognises(&self, accesses: &JoinedAccesses) -> bool {
        let is_recognised = self.inner.as_ref().is_none_or(|inner| inner.recognises(accesses));
        self.counter.iter().filter(|_| is_recognised).for_each(|counter| counter.borrow_mut().joined(accesses));
        is_recognised
    }

    fn watches_loads_from(&self, _: usize) -> bool {
        true
    }

    fn signal(&self, waves: ActiveWaves, issuer: Issuer, barrier: BarrierId, round: u32) {
        waves.waves().for_each(|wave| self.builder(wave, |builder| builder.signal(wave, barrier, round)));
        if let Some(inner) = &self.inner {
            inner.signal(waves, issuer, barrier, round);
        }
    }

    fn cache(&self, wave: &Wave, issuer: Issuer, operation: CacheOperation, scope: Scope) {
        self.inner.iter().for_each(|inner| inner.cache(wave, issuer, operation, scope));
    }

    fn multicast(&self, wave: &Wave, issuer: Issuer, request: &Request) {
        if self.inspector.hears_steps() {
            let fetch = self.state.borrow_mut().multicast.request(*request);
            self.builder(wave, |builder| builder.multicast(wave, request.members, fetch));
        }
        self.inner.iter().for_each(|inner| inner.multicast(wave, issuer, request));
    }
}

#[deny(clippy::missing_trait_methods)]
impl Monitor for Recorder<'_> {
    fn start(&self, cluster: u64) {
        let Self { launch, global, inspector, .. } = *self;
        self.cluster.set(cluster);
        self.inner.iter().for_each(|inner| inner.start(cluster));
        if !inspector.hears_steps() {
            return;
        }
        let (geometry, request) = (&launch.geometry, &inspector.request);
        let numbers = (0..geometry.workgroups_per_cluster()).map(|rank| geometry.workgroup_number(cluster, rank));
        let builder = |(rank, number): (usize, u64)| {
            let is_chosen = inspector.keeps_timeline(number) || inspector.listener.is_some();
            is_chosen.then(|| TimelineBuilder::new(launch, global, inspector, cluster, rank))
        };
        let followed_rank = numbers.clone().position(|number| number == request.wave.workgroup);
        let followed = followed_rank.map(|rank| rank * geometry.waves_per_workgroup + request.wave.wave);
        self.state.replace(State {
            builders: numbers.enumerate().map(builder).collect(),
            follower: followed.map(|wave| Follower::new(wave, launch.image.address, request.logged_instructions)),
            multicast: launch.multicast(),
        });
    }

    fn leave(&self, waves: ActiveWaves, trace: u32, index: u32, exit: &Exit) {
        self.counter.iter().for_each(|counter| counter.borrow_mut().leave(waves.members().count_ones(), trace, exit));
        if let Some(follower) = self.state.borrow_mut().follower.as_mut().filter(|_| exit.event == Event::Pause) {
            waves.waves().for_each(|wave| follower.note_results(wave));
        }
        if let Some(inner) = &self.inner {
            inner.leave(waves, trace, index, exit);
        }
    }

    fn pass(&self, waves: ActiveWaves, pc: u64, barrier: BarrierId, round: u32) {
        waves.waves().for_each(|wave| self.builder(wave, |builder| builder.pass(wave, barrier, round)));
        if let Some(inner) = &self.inner {
            inner.pass(waves, pc, barrier, round);
        }
    }

    fn end_waves(&self, waves: ActiveWaves, rounds: [(BarrierId, u32); 2]) {
        waves.waves().for_each(|wave| self.builder(wave, |builder| builder.end_wave(wave)));
        if let Some(inner) = &self.inner {
            inner.end_waves(waves, rounds);
        }
    }

    fn finish(&self, has_ended: bool) {
        self.inner.iter().for_each(|inner| inner.finish(has_ended));
        if !self.inspector.hears_steps() {
            return;
        }
        let (State { builders, follower, .. }, mut recording) = (self.state.take(), self.inspector.recording());
        recording.timelines.extend(builders.into_iter().flatten().filter_map(TimelineBuilder::finish));
        follower.into_iter().for_each(|follower| follower.add_to(&mut recording));
    }
}
