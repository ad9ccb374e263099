//! The waves of one cluster, which take turns on one thread in an order that the seed picks.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::FxHasher;
use wavesmith_machine::memory::{GlobalMemory, Strays};
use wavesmith_machine::{Activity, BarrierId, Barriers, Event, Observer, Wave, Workgroup, World};

use crate::Site;
use crate::code::{Code, TraceId};
use crate::launch::{Launch, unflatten};
use crate::monitor::{Monitor, Watching};

/// A wave gives up its turn after this many instructions, so that one that polls cannot starve the others.
const TURN_INSTRUCTIONS: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum State {
    Ready,
    Waiting { barrier: BarrierId, pc: u64 },
    Ended,
}

struct Runner {
    wave: Box<Wave>,
    /// Of its workgroup.
    rank: usize,
    at: TraceId,
    state: State,
}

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
    pub ended_waves: usize,
    /// Whether any wave ran or any copy landed.
    pub moved: bool,
    /// Whether a wave gave up its turn without having to, as one that polls does.
    yielded: bool,
}

pub struct Cluster<'a> {
    launch: &'a Launch<'a>,
    pub index: u64,
    pub world: World<'a>,
    pub monitor: Option<Rc<dyn Monitor + 'a>>,
    initial_lds: Option<&'a [u8]>,
    /// By rank. The place of the one that `world` holds is empty.
    parked: Vec<Workgroup>,
    runners: Vec<Runner>,
    /// The waves that have not ended, in the order of their turns.
    order: Vec<usize>,
    /// Seed 0 has none: waves run in order for as long as they can, and copies land as late as they can.
    random: Option<Rng>,
}

impl<'a> Cluster<'a> {
    /// Only allocates. One cluster's storage serves many in turn.
    pub fn new(
        launch: &'a Launch<'a>,
        global: &'a GlobalMemory<'a>,
        watching: Watching<'a>,
        code: &Code,
        entry: TraceId,
    ) -> Self {
        let monitor = watching.monitor(launch, global, &code.scripts);
        let geometry = &launch.geometry;
        let mut parked: Vec<_> = (0..geometry.workgroups_per_cluster())
            .map(|rank| Workgroup { rank, lds: vec![0; launch.lds_bytes] })
            .collect();
        let world = World {
            global,
            workgroup: std::mem::take(&mut parked[0]),
            barriers: Barriers::default(),
            multicast: launch.multicast(),
            panels: Default::default(),
            strays: Strays {
                far_lds_addresses_mask: launch.isa.target.has("far_lds_addresses_mask"),
                ..Strays::default()
            },
            activity: Activity::default(),
            scratch: Box::default(),
            observer: monitor.clone().map(|monitor| monitor as Rc<dyn Observer>),
        };
        let runners = (0..geometry.waves_per_cluster()).map(|index| Runner {
            wave: Wave::new(launch.file, index, launch.private_bytes),
            rank: index / geometry.waves_per_workgroup,
            at: entry,
            state: State::Ended,
        });
        Self {
            launch,
            index: 0,
            world,
            monitor,
            initial_lds: watching.initial_lds(),
            parked,
            runners: runners.collect(),
            order: Vec::new(),
            random: None,
        }
    }

    pub fn start(&mut self, index: u64, entry: TraceId) {
        let Launch { geometry, initial, seed, named_barriers, .. } = self.launch;
        self.index = index;
        self.random = (*seed != 0).then(|| Rng::with_seed(Rng::with_seed(*seed).u64(..) ^ index));
        for Workgroup { lds, .. } in self.parked.iter_mut().chain([&mut self.world.workgroup]) {
            match self.initial_lds {
                Some(initial) if !lds.is_empty() => lds.copy_from_slice(initial),
                _ => lds.fill(0),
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
        for (rank, runners) in self.runners.chunks_mut(geometry.waves_per_workgroup).enumerate() {
            initial.start(runners.iter_mut().map(|runner| &mut *runner.wave), position, rank);
            runners.iter_mut().for_each(|runner| (runner.at, runner.state) = (entry, State::Ready));
        }
        self.order.clear();
        self.order.extend(0..self.runners.len());
    }

    pub fn has_ended(&self) -> bool {
        self.order.is_empty()
    }

    /// Gives each wave a turn. With `single_step`, a turn is one trace and the order stays as it is.
    pub fn round(&mut self, code: &mut Code, single_step: bool) -> Result<Round, Halt> {
        let mut round = Round::default();
        if let Some(random) = self.random.as_mut().filter(|_| !single_step) {
            random.shuffle(&mut self.order);
        }
        for place in 0..self.order.len() {
            let budget = match &mut self.random {
                _ if single_step => 0,
                Some(random) => random.u64(..TURN_INSTRUCTIONS) >> random.u32(..8),
                None => TURN_INSTRUCTIONS,
            };
            self.turn(self.order[place], code, budget, &mut round)?;
        }
        if round.ended_waves > 0 {
            self.order.retain(|&wave| self.runners[wave].state != State::Ended);
        }
        // Someone may be waiting for a copy in a way that no counter shows.
        if round.yielded || !round.moved {
            for place in 0..self.order.len() {
                round.moved |= self.land_copies(self.order[place], usize::MAX);
            }
        }
        Ok(round)
    }

    #[inline]
    fn turn(&mut self, index: usize, code: &mut Code, budget: u64, round: &mut Round) -> Result<(), Halt> {
        let Runner { wave, rank, state, .. } = &mut self.runners[index];
        let rank = *rank;
        if let State::Waiting { barrier, pc } = *state {
            if !self.world.barriers.try_pass(wave, rank, barrier) {
                return Ok(());
            }
            let barrier = Barriers::awaited(wave, barrier);
            if let Some(monitor) = &self.monitor
                && let Some(passed) = self.world.barriers.get(rank, barrier)
            {
                monitor.pass(wave, pc, barrier, passed.rounds.wrapping_sub(1));
            }
        }
        self.enter(rank);
        let Runner { wave, at, state, .. } = &mut self.runners[index];
        let (exit, instructions) = code.run(at, wave, &mut self.world, self.monitor.as_deref(), budget);
        round.instructions += instructions;
        round.moved = true;
        *state = match exit.event {
            Event::Jump | Event::Sleep => {
                round.yielded = true;
                if exit.event == Event::Sleep {
                    round.sleeps += 1;
                    // A wave that has called the host sleeps until the answer comes.
                    if let Some(Err(refusal)) = self.launch.host.as_ref().map(|host| host.serve(self.world.global)) {
                        return Err(Halt {
                            wave: index,
                            pc: exit.from,
                            event: Event::NotModelled(refusal.to_string()),
                        });
                    }
                }
                State::Ready
            }
            Event::Wait(barrier) => State::Waiting { barrier, pc: exit.from },
            Event::End => {
                wave.land_oldest_copies(&mut self.world, wave.copies.len());
                if let Some(monitor) = &self.monitor {
                    let round = |id| (id, self.world.barriers.get(rank, id).map_or(0, |barrier| barrier.rounds));
                    monitor.end_wave(wave, [BarrierId::Workgroup, BarrierId::Cluster].map(round));
                }
                self.world.barriers.end_wave(rank);
                round.ended_waves += 1;
                State::Ended
            }
            Event::Trap(_) | Event::NotModelled(_) => {
                return Err(Halt { wave: index, pc: exit.from, event: exit.event.clone() });
            }
        };
        if let Some(count) = self.random.as_mut().map(|random| random.usize(..=wave.copies.len())) {
            self.land_copies(index, count);
        }
        Ok(())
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

    /// Returns whether any landed.
    fn land_copies(&mut self, index: usize, at_most: usize) -> bool {
        let count = self.runners[index].wave.copies.len().min(at_most);
        if count > 0 {
            self.enter(self.runners[index].rank);
            self.runners[index].wave.land_oldest_copies(&mut self.world, count);
        }
        count > 0
    }

    /// A digest of where the waves stand and of their scalar registers, or of `everything` that the cluster holds.
    pub fn digest(&self, everything: bool) -> u64 {
        let mut hasher = FxHasher::default();
        for Runner { wave, at, state, .. } in self.order.iter().map(|&index| &self.runners[index]) {
            let (scalars, rows) = wave.registers();
            (at, state, scalars).hash(&mut hasher);
            if everything {
                (bytemuck::cast_slice::<_, u8>(rows), &wave.private).hash(&mut hasher);
            }
        }
        if everything {
            self.parked.iter().chain([&self.world.workgroup]).for_each(|workgroup| workgroup.lds.hash(&mut hasher));
        }
        hasher.finish()
    }

    /// Where the waves stand, with those at one place together. Those that do not wait at a barrier `run`.
    pub fn standing(&mut self, code: &Code, runs: &str) -> Vec<Site> {
        let mut places = BTreeMap::<_, Vec<usize>>::new();
        for (index, Runner { wave, rank, at, state }) in self.runners.iter().enumerate() {
            let (pc, doing) = match *state {
                State::Ready => (code.start_of(*at).pc, runs.to_owned()),
                State::Waiting { barrier, pc } => {
                    let id = Barriers::awaited(wave, barrier);
                    let counts = self
                        .world
                        .barriers
                        .get(*rank, id)
                        .map_or((0, 0), |barrier| (barrier.arrivals, barrier.members));
                    (pc, format!("waiting for {id}, which has {} of its {} signals", counts.0, counts.1))
                }
                State::Ended => continue,
            };
            places.entry((pc, doing)).or_default().push(index);
        }
        let site = |((address, doing), waves): ((u64, String), Vec<usize>)| {
            let others = if waves.len() > 1 { format!(" and {} more", waves.len() - 1) } else { String::new() };
            Site {
                address,
                label: format!("{}{others}: {doing}", self.launch.geometry.wave_name(self.index, waves[0])),
            }
        };
        places.into_iter().map(site).collect()
    }
}
