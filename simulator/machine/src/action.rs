//! Steps of an instruction that need more than a kernel can do.

use crate::simd::Octet;
use crate::uop::{Half, Uops, Work};
use crate::{ActiveWaves, Wave, World};

pub(crate) trait Action: 'static {
    /// `V` is the host's vector type, where the action is compiled for each level of them.
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World);
}

/// One that sees all active waves.
pub(crate) trait BatchAction: 'static {
    fn run_batch<V: Octet>(&self, active: ActiveWaves, world: &mut World);
}

impl<A: Action> BatchAction for A {
    #[inline(always)]
    fn run_batch<V: Octet>(&self, mut active: ActiveWaves, world: &mut World) {
        active.for_each(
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
    fn finish<V: Octet>(&self, active: ActiveWaves, world: &mut World);
}

/// Micro-ops that one wave runs to their end before the next wave starts.
pub(crate) struct WaveByWave(pub Uops);

impl Work for WaveByWave {
    #[inline(never)]
    fn run(&self, mut active: ActiveWaves, world: &mut World) {
        active.one_by_one(|alone, _| _ = self.0.run(alone, world));
    }
}
