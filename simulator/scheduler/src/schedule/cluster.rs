//! The waves of one cluster, which take turns on one thread in an order that the seed picks.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::FxHasher;
use wavesmith_encoding::Feature;
use wavesmith_machine::{
    ActiveWaves, BATCH_WAVES, BarrierId, Barriers, Event, Lds, Observer, WaveBatch, Workgroup, World, fill_unwritten,
    lanes_of,
};

use super::pace::{Pace, TURN_INSTRUCTIONS, begins_haltingly};
use super::run_queue::{RunEntry, RunQueue};
use super::trace_cache::{Branch, ExitLink, TraceCache, TraceId};
use super::{Context, Schedule, Standing, WaveView};
use crate::geometry::unflatten;
use crate::{Launch, Monitor};

/// Under a kind schedule, this keeps the batches of a workgroup close together.
const KIND_TURN_INSTRUCTIONS: u64 = 32;

/// Why a wave cannot go on, and the run with it.
pub struct Halt {
    pub wave: usize,
    pub pc: u64,
    pub event: Event,
}

/// What happened when each wave had one turn.
#[derive(Default)]
pub struct Round {
    pub instructions: u64,
    pub sleeps: u64,
    pub has_ended_waves: bool,
    /// Whether any wave ran or any copy landed.
    pub moved: bool,
    /// Whether a wave gave up its turn without having to, as one that polls does.
    pub yielded: bool,
    /// What has cut the round short.
    pub halt: Option<Halt>,
}

pub struct Cluster<'a> {
    launch: &'a Launch,
    schedule: &'a Schedule,
    pub index: u64,
    pub world: World<'a>,
    pub monitor: Option<Rc<dyn Monitor + 'a>>,
    turn_instructions: u64,
    /// By rank. The place of the one that `world` holds is empty.
    parked: Vec<Workgroup>,
    batches: Vec<WaveBatch>,
    queue: RunQueue,
    /// Seed 0 has none: entries run in order for as long as they can, and copies land as late as they can.
    random: Option<Rng>,
    pub pace: Pace,
}

impl<'a> Cluster<'a> {
    /// Only allocates. One cluster's storage serves many in turn.
    pub fn new(Context { launch, global, watcher, schedule }: Context<'a>, code: &TraceCache) -> Self {
        let monitor = watcher.map(|watcher| watcher.monitor(launch, global, code.notes.as_ref()));
        let geometry = &launch.geometry;
        let mut parked: Vec<_> = (0..geometry.workgroups_per_cluster())
            .map(|rank| Workgroup { rank, lds: Lds::zeroed(launch.lds_bytes) })
            .collect();
        let mut world = World::new(global, std::mem::take(&mut parked[0]));
        world.multicast = launch.multicast();
        world.strays.far_lds_addresses_mask = launch.isa.target.has(Feature::FarLdsAddressesMask);
        world.observer = monitor.clone().map(|monitor| monitor as Rc<dyn Observer>);
        let batches_of = |rank: usize| {
            let (first, end) = (rank * geometry.waves_per_workgroup, (rank + 1) * geometry.waves_per_workgroup);
            (first..end).step_by(BATCH_WAVES).map(move |first| {
                WaveBatch::new(launch.file, first..end.min(first + BATCH_WAVES), launch.private_bytes)
            })
        };
        Self {
            launch,
            schedule,
            index: 0,
            world,
            monitor,
            turn_instructions: if schedule.is_kind && geometry.waves_per_workgroup > BATCH_WAVES {
                KIND_TURN_INSTRUCTIONS
            } else {
                TURN_INSTRUCTIONS
            },
            parked,
            batches: (0..geometry.workgroups_per_cluster()).flat_map(batches_of).collect(),
            queue: RunQueue::default(),
            random: None,
            pace: Pace::new(false),
        }
    }

    #[inline(always)]
    pub fn start(&mut self, index: u64, code: &TraceCache, start: TraceId) {
        let (Launch { geometry, initial, named_barriers, .. }, Schedule { seed, is_kind, .. }) =
            (self.launch, self.schedule);
        self.index = index;
        self.random = (*seed != 0).then(|| Rng::with_seed(Rng::with_seed(*seed).u64(..) ^ index));
        self.pace = Pace::new(begins_haltingly(*seed, geometry));
        for Workgroup { lds, .. } in self.parked.iter_mut().chain([&mut self.world.workgroup]) {
            if !lds.is_empty() {
                fill_unwritten(lds);
            }
        }
        self.monitor.iter().for_each(|monitor| monitor.start(index));
        self.world.barriers.reset(
            self.parked.len(),
            geometry.waves_per_workgroup,
            *named_barriers,
            geometry.has_clusters,
        );
        self.world.multicast.close_all();
        let position = unflatten(index, geometry.cluster_grid());
        let batches_per_workgroup = geometry.waves_per_workgroup.div_ceil(BATCH_WAVES);
        for (rank, batches) in self.batches.chunks_mut(batches_per_workgroup).enumerate() {
            initial.start(batches, position, rank, code.written());
        }
        // Waves in step are the fastest to run. The first cluster's are as far apart as can be, which shows more bugs.
        let needs_apart = code.notes.as_ref().is_some_and(|notes| notes.needs_waves_apart());
        let in_step = *is_kind || *seed == 0 && index > 0 && !needs_apart;
        self.queue.start(&self.batches, batches_per_workgroup, in_step, start);
        if self.schedule.is_reversed {
            self.queue.list.reverse();
        }
    }

    pub fn has_ended(&self) -> bool {
        self.queue.list.is_empty()
    }

    /// Gives each entry a turn. With `single_step`, a turn is one trace and the order stays as it is.
    #[inline(always)]
    pub fn round(&mut self, code: &mut TraceCache, single_step: bool) -> Round {
        let mut round = Round::default();
        if let Some(random) = self.random.as_mut().filter(|_| !single_step) {
            self.queue.shuffle(random);
            self.pace.start_round(random);
        }
        for place in 0..self.queue.list.len() {
            let RunEntry { batch, members, waits_for, .. } = self.queue.list[place];
            let wave = self.batches[batch].first_index() + members.trailing_zeros() as usize;
            let budget = match &mut self.random {
                _ if single_step => Some(0),
                Some(random) => self.pace.budget(wave, waits_for.is_some(), random),
                None => Some(self.turn_instructions),
            };
            let Some(budget) = budget else {
                // It could have gone on, so the cluster is not stuck.
                round.moved = true;
                continue;
            };
            let waits = |world: &World| world.activity.polls + world.activity.clock_reads;
            let waits_before = waits(&self.world);
            self.turn(place, code, budget, &mut round);
            if self.random.is_some() {
                self.pace.note_turn(wave, budget, waits(&self.world) != waits_before);
            }
            // A run that has paused goes on with a new round.
            if round.halt.is_some() {
                break;
            }
        }
        self.queue.end_round();
        // Someone may be waiting for a copy in a link that no counter shows.
        if (round.yielded || !round.moved) && round.halt.is_none() {
            for place in 0..self.queue.list.len() {
                round.moved |= self.land_copies(place, |count| count);
            }
        }
        round
    }

    #[inline(always)]
    fn turn(&mut self, place: usize, code: &mut TraceCache, budget: u64, round: &mut Round) {
        let RunEntry { batch, rank, partners, mut members, waits_for, .. } = self.queue.list[place];
        if let Some(barrier) = waits_for {
            members = self.try_pass(place, barrier);
        }
        if members == 0 {
            return;
        }
        self.enter(rank);
        let entry = &mut self.queue.list[place];
        entry.members &= !members;
        let branch = Branch { to: entry.at, members, clock: entry.clock };
        let (waves, monitor) = (&mut self.batches[batch], self.monitor.as_deref());
        code.prepare(waves);
        round.instructions += code.run(self.launch, branch, waves, &mut self.world, monitor, branch.clock + budget);
        (round.moved, self.world.ends_turn) = (true, false);
        for stop in &code.stops {
            let (Branch { to: at, members, clock }, link) = (stop.branch, code.link(stop.link));
            let waits_for = match link.event {
                Event::Wait(barrier) => Some(barrier),
                Event::End => {
                    self.end(batch, rank, members);
                    round.has_ended_waves = true;
                    continue;
                }
                _ => {
                    let halt = self.interrupt(batch, members, link, round);
                    round.halt = round.halt.take().or(halt);
                    None
                }
            };
            self.queue.put_back(
                place,
                RunEntry { batch, rank, members, partners, at, clock, waits_for, stopped_at: link.pc },
            );
        }
        code.stops.clear();
        self.queue.end_turn(place);
        if let Some(mut random) = self.random.clone().filter(|_| round.halt.is_none()) {
            self.land_copies(place, |count| random.usize(..=count));
            self.random = Some(random);
        }
    }

    /// The members of the entry at `place` whose wait is over. Its clock catches up with their barriers.
    #[inline(always)]
    fn try_pass(&mut self, place: usize, id: BarrierId) -> u32 {
        let (entry, barriers) = (&mut self.queue.list[place], &mut self.world.barriers);
        let (mut active, monitor) =
            (ActiveWaves::new(&mut self.batches[entry.batch], entry.members), self.monitor.as_deref());
        if let BarrierId::Named(_) = id {
            let mut passed = 0;
            active.one_by_one(|alone, _| {
                let awaited = alone.waves().next().map_or(id, |wave| Barriers::awaited(wave, id));
                passed |= entry.try_pass(alone, awaited, barriers, monitor);
            });
            return passed;
        }
        entry.try_pass(active, id, barriers, monitor)
    }

    /// Deals with waves that stop for anything but a barrier or their end.
    #[cold]
    fn interrupt(&self, batch: usize, members: u32, link: &ExitLink, round: &mut Round) -> Option<Halt> {
        let wave = self.batches[batch].first_index() + members.trailing_zeros() as usize;
        round.yielded = true;
        let event = match &link.event {
            Event::Jump => return None,
            Event::Sleep => {
                round.sleeps += u64::from(members.count_ones());
                // A wave that has called the host sleeps until the answer comes.
                Event::NotModelled(self.launch.host.as_ref()?.serve(self.world.global).err()?.to_string())
            }
            other => other.clone(),
        };
        Some(Halt { wave, pc: link.pc, event })
    }

    #[inline(always)]
    fn end(&mut self, batch: usize, rank: usize, members: u32) {
        if self.world.has_copies {
            self.batches[batch].land_copies(members, &mut self.world, |count| count);
        }
        if let Some(monitor) = &self.monitor {
            let mut round = |id| (id, self.world.barriers.get(rank, id).map_or(0, |barrier| barrier.rounds));
            monitor.end_waves(
                ActiveWaves::new(&mut self.batches[batch], members),
                [round(BarrierId::Workgroup), round(BarrierId::Cluster)],
            );
        }
        self.world.barriers.end_waves(rank, members.count_ones());
    }

    /// Puts a workgroup's LDS where instructions find it.
    #[inline]
    fn enter(&mut self, rank: usize) {
        let current = self.world.workgroup.rank;
        if current != rank {
            let entering = std::mem::take(&mut self.parked[rank]);
            self.parked[current] = std::mem::replace(&mut self.world.workgroup, entering);
        }
    }

    /// Does [`WaveBatch::land_copies`] for the entry at `place`.
    #[cold]
    fn land_copies(&mut self, place: usize, choose: impl FnMut(usize) -> usize) -> bool {
        let RunEntry { batch, rank, members, .. } = self.queue.list[place];
        self.enter(rank);
        self.batches[batch].land_copies(members, &mut self.world, choose)
    }

    /// A digest of where the waves stand and of their scalar registers, or of `everything` that the cluster holds.
    pub fn digest(&self, everything: bool) -> u64 {
        let mut hasher = FxHasher::default();
        for &RunEntry { batch, members, at, waits_for, .. } in &self.queue.list {
            (batch, members, at, waits_for).hash(&mut hasher);
            self.batches[batch].hash_scalars(members, &mut hasher);
            for wave in lanes_of(members).map(|member| self.batches[batch].wave(member)).filter(|_| everything) {
                let (scalars, rows) = wave.registers();
                (scalars, bytemuck::cast_slice::<_, u8>(rows), &wave.private).hash(&mut hasher);
            }
        }
        if everything {
            self.parked.iter().chain([&self.world.workgroup]).for_each(|workgroup| workgroup.lds.hash(&mut hasher));
        }
        hasher.finish()
    }

    /// A wave that has not ended, by its number.
    pub fn wave(&self, index: usize, code: &TraceCache) -> Option<WaveView<'_>> {
        self.queue.list.iter().find_map(|entry| {
            let batch = &self.batches[entry.batch];
            let wave = lanes_of(entry.members).map(|member| batch.wave(member)).find(|wave| wave.index == index)?;
            let own = &self.world.workgroup;
            let lds = if own.rank == entry.rank { &own.lds } else { &self.parked[entry.rank].lds };
            let pc = if entry.waits_for.is_some() { entry.stopped_at } else { code.start_of(entry.at).pc };
            Some(WaveView { wave, lds, pc, clock: entry.clock })
        })
    }

    /// Where the waves stand, with those at one place together.
    pub fn standing(&mut self, code: &TraceCache) -> Vec<Standing> {
        let mut places = BTreeMap::<_, Vec<usize>>::new();
        for &RunEntry { batch, rank, members, at, waits_for, stopped_at, .. } in &self.queue.list {
            for wave in lanes_of(members).map(|member| self.batches[batch].wave(member)) {
                let barrier = waits_for.map(|id| Barriers::awaited(wave, id)).map(|id| {
                    let barrier = self.world.barriers.get(rank, id).copied().unwrap_or_default();
                    (id, barrier.arrivals, barrier.members)
                });
                let pc = if barrier.is_some() { stopped_at } else { code.start_of(at).pc };
                places.entry((pc, barrier)).or_default().push(wave.index);
            }
        }
        let standing = |((pc, barrier), mut waves): (_, Vec<usize>)| {
            waves.sort_unstable();
            Standing { cluster: self.index, waves, pc, barrier }
        };
        places.into_iter().map(standing).collect()
    }
}
