//! Vector clocks: what a wave knows to have happened.
//!
//! Each queue of each wave is a thread of its own, since a wave's operations complete apart from the wave. An
//! operation is ordered before a point of another wave if that wave's clock has passed the operation's number.

/// A wave's queues, and the two tracks below.
pub const TRACKS: usize = 8;
/// Counts global accesses, on targets where a workgroup sees them in the order of their issue, without a wait.
pub const ISSUE_ORDER: usize = 6;
/// Counts signals of barriers and waits for them.
pub const BARRIERS: usize = 7;

pub type Tracks = [u32; TRACKS];

/// Taking the tracks by value lets the compiler make one vector operation of it.
#[inline(always)]
pub fn combine(mut left: Tracks, right: Tracks, operation: impl Fn(u32, u32) -> u32) -> Tracks {
    for (left, right) in left.iter_mut().zip(right) {
        *left = operation(*left, right);
    }
    left
}

/// A count in one track, and zero in the others. To store just that word would hold up the next vector load.
#[inline(always)]
pub fn only(track: usize, count: u32) -> Tracks {
    let mut tracks = [0; TRACKS];
    tracks[track] = count;
    tracks
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// For each wave of the cluster.
    pub waves: Vec<Tracks>,
    pub acquired: Acquired,
}

impl Clock {
    pub fn new(waves: usize) -> Self {
        Self { waves: vec![[0; TRACKS]; waves], acquired: Acquired::default() }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.waves.fill([0; TRACKS]);
        self.acquired.0.clear();
    }

    #[inline(always)]
    pub fn join(&mut self, other: &Self) {
        for (own, other) in self.waves.as_flattened_mut().iter_mut().zip(other.waves.as_flattened()) {
            *own = (*own).max(*other);
        }
        if !other.acquired.0.is_empty() {
            self.acquired.join(&other.acquired);
        }
    }

    #[inline(always)]
    pub fn has_passed(&self, wave: usize, track: usize, sequence: u32) -> bool {
        self.waves[wave][track % TRACKS] > sequence
    }

    #[inline(always)]
    pub fn advance(&mut self, wave: usize, track: usize, to: u32) {
        let own = &mut self.waves[wave][track % TRACKS];
        *own = (*own).max(to);
    }
}

/// A place in global memory through which clusters synchronise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChannelId(pub usize);

/// For each channel, how many of its releases are known. Sorted by channel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Acquired(pub Vec<(ChannelId, u64)>);

impl Acquired {
    pub fn add(&mut self, channel: ChannelId, releases: u64) {
        match self.0.binary_search_by_key(&channel, |known| known.0) {
            Ok(index) => self.0[index].1 = self.0[index].1.max(releases),
            Err(index) => self.0.insert(index, (channel, releases)),
        }
    }

    pub fn join(&mut self, other: &Self) {
        other.0.iter().for_each(|&(channel, releases)| self.add(channel, releases));
    }
}
