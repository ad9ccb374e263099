//! Barriers. They count arrivals and wait for waves, never for memory.

use crate::Wave;

/// How many named barriers a workgroup can have.
const NAMED_BARRIERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum BarrierId {
    Workgroup,
    /// Its members are workgroups: one wave of each signals, and every wave waits.
    Cluster,
    /// Numbered from 1. A wait means the barrier that the wave last joined, whatever its number.
    Named(u8),
}

impl BarrierId {
    /// The barrier that an instruction means. Those of the trap handler do nothing in a kernel.
    pub fn decode(id: i32) -> Option<Self> {
        match id {
            -1 => Some(Self::Workgroup),
            -3 => Some(Self::Cluster),
            0.. => Some(Self::Named(id.min(u8::MAX.into()) as u8)),
            _ => None,
        }
    }
}

impl std::fmt::Display for BarrierId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Workgroup => write!(out, "the workgroup barrier"),
            Self::Cluster => write!(out, "the cluster barrier"),
            Self::Named(number) => write!(out, "named barrier {number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Barrier {
    pub members: u32,
    pub arrivals: u32,
    /// How many rounds have completed.
    pub rounds: u32,
    /// The latest clock among all arrivals so far, and among those of completed rounds.
    latest_arrival: u64,
    completed_at: u64,
}

impl Barrier {
    fn with_members(members: usize) -> Self {
        Self { members: members as u32, ..Self::default() }
    }

    /// Returns whether this is the round's first arrival.
    pub fn arrive(&mut self, clock: u64) -> bool {
        let first = self.arrivals == 0;
        self.arrivals += 1;
        self.latest_arrival = self.latest_arrival.max(clock);
        self.complete_if_full();
        first
    }

    pub fn leave(&mut self) {
        self.members = self.members.saturating_sub(1);
        self.complete_if_full();
    }

    fn complete_if_full(&mut self) {
        if self.arrivals > 0 && self.arrivals >= self.members {
            self.arrivals = 0;
            self.rounds = self.rounds.wrapping_add(1);
            self.completed_at = self.latest_arrival;
        }
    }
}

/// A wave's side of the barriers. Hardware has one "complete" bit for each; here it is set while the barrier has
/// completed more rounds than the wave has seen.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Listener {
    /// The number of the named barrier that the wave listens to, or 0.
    pub joined: u8,
    workgroup_rounds: u32,
    cluster_rounds: u32,
    named_rounds: u32,
}

/// All barriers of a cluster.
#[derive(Debug, Default)]
pub struct Barriers {
    cluster: Option<Barrier>,
    /// For each workgroup, its own barrier and then the named ones.
    workgroups: Vec<Barrier>,
    named: usize,
}

impl Barriers {
    pub fn reset(&mut self, workgroups: usize, waves_per_workgroup: usize, named: usize, is_cluster: bool) {
        self.cluster = is_cluster.then(|| Barrier::with_members(workgroups));
        self.named = named.min(NAMED_BARRIERS);
        self.workgroups.clear();
        for _ in 0..workgroups {
            self.workgroups.push(Barrier::with_members(waves_per_workgroup));
            self.workgroups.extend(std::iter::repeat_n(Barrier::default(), self.named));
        }
    }

    /// How many named barriers each workgroup has.
    pub fn named(&self) -> usize {
        self.named
    }

    /// None for a barrier that does not exist, which every instruction ignores.
    #[inline]
    pub fn get(&mut self, rank: usize, id: BarrierId) -> Option<&mut Barrier> {
        let own = match id {
            BarrierId::Cluster => return self.cluster.as_mut(),
            BarrierId::Workgroup => 0,
            BarrierId::Named(number) => Some(usize::from(number)).filter(|number| (1..=self.named).contains(number))?,
        };
        self.workgroups.get_mut(rank * (self.named + 1) + own)
    }

    pub fn join(&mut self, wave: &mut Wave, rank: usize, number: u8) {
        wave.listener.joined = number;
        wave.listener.named_rounds = self.get(rank, BarrierId::Named(number)).map_or(0, |barrier| barrier.rounds);
    }

    /// The barrier that a wait for `id` really waits for.
    #[inline]
    pub fn awaited(wave: &Wave, id: BarrierId) -> BarrierId {
        if matches!(id, BarrierId::Named(_)) { BarrierId::Named(wave.listener.joined) } else { id }
    }

    /// Ends the wave's wait, if its barrier has completed.
    #[inline]
    pub fn try_pass(&mut self, wave: &mut Wave, rank: usize, id: BarrierId) -> bool {
        let Some(barrier) = self.get(rank, Self::awaited(wave, id)) else { return true };
        let seen = match id {
            BarrierId::Workgroup => &mut wave.listener.workgroup_rounds,
            BarrierId::Cluster => &mut wave.listener.cluster_rounds,
            BarrierId::Named(_) => &mut wave.listener.named_rounds,
        };
        let complete = std::mem::replace(seen, barrier.rounds) != barrier.rounds;
        if complete {
            wave.clock = wave.clock.max(barrier.completed_at);
        }
        complete
    }

    /// A wave that ends leaves its workgroup's barrier, and the last one takes the workgroup out of the cluster's.
    pub fn end_wave(&mut self, rank: usize) {
        let own = &mut self.workgroups[rank * (self.named + 1)];
        own.leave();
        if let (0, Some(cluster)) = (own.members, &mut self.cluster) {
            cluster.leave();
        }
    }
}
