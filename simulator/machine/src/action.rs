//! Steps of an instruction that need more than a kernel can do.

use crate::simd::Octet;
use crate::uop::{Half, Uops, Work};
use crate::{Gang, Wave, World};

pub(crate) trait Action: 'static {
    /// `V` is the host's vector type, where the action is compiled for each level of them.
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World);
}

/// One that sees the whole gang.
pub(crate) trait GangAction: 'static {
    fn run_gang<V: Octet>(&self, gang: Gang, world: &mut World);
}

impl<A: Action> GangAction for A {
    #[inline(always)]
    fn run_gang<V: Octet>(&self, mut gang: Gang, world: &mut World) {
        gang.for_each(
            #[inline(always)]
            |wave| self.run::<V>(wave, world),
        );
    }
}

impl<F: Fn(&mut Wave, &mut World) + 'static> Action for F {
    #[inline(always)]
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World) {
        self(wave, world);
    }
}

/// One that runs for each half of each wave, in a handler of its own.
pub(crate) trait HalfAction: 'static {
    fn run<V: Octet>(&self, half: &mut Half, world: &mut World);
    /// After the last half.
    fn finish(&self, gang: Gang, world: &mut World);
}

/// Micro-ops that one wave runs to their end before the next wave starts.
pub(crate) struct WaveByWave(pub Uops);

impl Work for WaveByWave {
    #[inline(never)]
    fn run(&self, mut gang: Gang, world: &mut World) {
        gang.one_by_one(|alone, _| _ = self.0.run(alone, world));
    }
}
