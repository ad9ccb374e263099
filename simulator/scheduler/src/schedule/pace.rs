//! When a wave gets a turn under a seed, and how far it gets in it.
//!
//! Waves that all keep pace would never show what happens when one is late for a lock or a count. So some are slow for a
//! spell. Under an even seed a small launch also begins *haltingly*: a wave pauses for a while after each trace. That
//! often lets a wave in between two accesses of another, as when that frees a lock and soon takes it again.

use fastrand::Rng;

use crate::Geometry;

/// A wave gives up its turn after this many instructions, so that one that polls cannot starve the others.
pub const TURN_INSTRUCTIONS: u64 = 4096;
/// A spell lasts up to 2 to the power of this many rounds.
const LONGEST_SPELL_LOG: u32 = 7;
/// A slow wave takes one turn in so many, and runs one trace in it.
const SLOW_TURNS: u32 = 4;
/// A wave that waits would have polled in a turn of so many instructions.
const POLLING_TURN: u64 = 256;

/// Clusters that go haltingly are seldom all seen to wait at once. So all must start together, and there must be few.
pub const HALTING_CLUSTERS: u64 = 16;
/// It takes long, so it ends after so many rounds.
const HALTING_ROUNDS: u32 = 1 << 13;
const LONGEST_PAUSE_LOG: u32 = 6;

/// Waves whose numbers differ by this many share their pace.
const WAVES: usize = u64::BITS as usize;

pub struct Pace {
    /// These two have a bit for each wave.
    slow: u64,
    /// These are never slow. More clusters start only once all that run are seen to wait, in the same round.
    waiting: u64,
    rest_of_spell: u32,
    rest_of_halting: u32,
    /// For how many more rounds each wave pauses.
    pauses: [u8; WAVES],
}

fn bit(wave: usize) -> u64 {
    1 << (wave % WAVES)
}

#[inline(always)]
pub fn begins_haltingly(seed: u64, geometry: &Geometry) -> bool {
    seed != 0 && seed.is_multiple_of(2) && geometry.clusters() <= HALTING_CLUSTERS
}

impl Pace {
    #[inline(always)]
    pub fn new(is_halting: bool) -> Self {
        let rest_of_halting = if is_halting { HALTING_ROUNDS } else { 0 };
        Self { slow: 0, waiting: 0, rest_of_spell: 0, rest_of_halting, pauses: [0; WAVES] }
    }

    #[inline(always)]
    pub fn is_halting(&self) -> bool {
        self.rest_of_halting > 0
    }

    pub fn start_round(&mut self, random: &mut Rng) {
        if self.rest_of_spell == 0 {
            // One in four.
            self.slow = random.u64(..) & random.u64(..);
            self.rest_of_spell = 1 << random.u32(..=LONGEST_SPELL_LOG);
        }
        self.rest_of_spell -= 1;
        self.rest_of_halting = self.rest_of_halting.saturating_sub(1);
    }

    /// The instructions after which a wave's turn ends at its next jump, or None if it gets no turn in this round.
    /// One that stands at a barrier always gets one, so that a deadlock shows.
    pub fn budget(&mut self, wave: usize, is_at_barrier: bool, random: &mut Rng) -> Option<u64> {
        if self.is_halting() {
            let pause = &mut self.pauses[wave % WAVES];
            let goes_on = *pause == 0 || is_at_barrier;
            *pause = if goes_on { (1 << random.u32(..=LONGEST_PAUSE_LOG)) - 1 } else { *pause - 1 };
            goes_on.then_some(0)
        } else if self.slow & !self.waiting & bit(wave) != 0 && !is_at_barrier {
            (random.u32(..SLOW_TURNS) == 0).then_some(0)
        } else {
            Some(random.u64(..TURN_INSTRUCTIONS) >> random.u32(..8))
        }
    }

    pub fn note_turn(&mut self, wave: usize, budget: u64, has_polled: bool) {
        if has_polled {
            self.waiting |= bit(wave);
        } else if budget >= POLLING_TURN {
            self.waiting &= !bit(wave);
        }
    }
}
