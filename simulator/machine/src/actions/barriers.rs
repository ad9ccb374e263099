//! The instructions' side of barriers. An id that names no barrier makes each of these do nothing.

use super::{DONE, Emitted};
use crate::action::BatchAction;
use crate::barrier::Barrier;
use crate::batch::Scalars;
use crate::{
    ActiveWaves, BarrierId, Barriers, Event, Issuer, Observer, Octet, PortableOctet, Translator, Value, Wave, Word,
    World, slot,
};

/// The bits of a register that are a named barrier's number.
const NUMBER_BITS: u32 = 0x1f;

/// Only a constant can name the workgroup's barrier or the cluster's.
fn barrier_id(id: Word, wave: &Wave) -> Option<BarrierId> {
    BarrierId::decode(id.constant().unwrap_or_else(|| id.read(wave, 0) & NUMBER_BITS) as i32)
}

fn barrier<'a>(id: Word, wave: &Wave, world: &'a mut World) -> Option<&'a mut Barrier> {
    world.barriers.get(world.workgroup.rank, barrier_id(id, wave)?)
}

pub fn signal_barrier(translator: &mut Translator, id: &Value, is_first: &Value) -> Emitted {
    let signal =
        Signal { id: id.uniform()?[0], is_first: translator.slot(is_first.word())?, issuer: translator.issuer() };
    translator.emit_vectorised(signal);
    DONE
}

struct Signal {
    id: Word,
    /// Gets whether the wave's signal is the first of its round.
    is_first: u16,
    issuer: Issuer,
}

impl BatchAction for Signal {
    #[inline(always)]
    fn run_batch<V: Octet>(&self, active: ActiveWaves, world: &mut World) {
        // By far the most common case: all arrive at their workgroup's barrier, in one round.
        let is_common =
            self.id == Word::Constant(BarrierId::WORKGROUP_NUMBER as u32) && world.barriers.has_other_waves();
        let barrier = world.barriers.of_workgroup(world.workgroup.rank);
        if !is_common || barrier.arrivals + active.members().count_ones() > barrier.members {
            return self.arrive_one_by_one(active, world);
        }
        self.arrive::<V>(active, barrier, BarrierId::Workgroup, world.observer.as_deref());
    }
}

impl Signal {
    #[inline(always)]
    fn arrive<V: Octet>(
        &self,
        active: ActiveWaves,
        barrier: &mut Barrier,
        id: BarrierId,
        observer: Option<&dyn Observer>,
    ) {
        let (members, scalars, round) = (active.members(), &active.batch.scalars, barrier.rounds);
        let first = if barrier.arrivals == 0 { members & members.wrapping_neg() } else { 0 };
        Scalars::merge(scalars.column(self.is_first), V::of_bits(first).and(V::splat(1)), members);
        barrier.arrive(members.count_ones(), scalars.clock.get() + u64::from(self.issuer.index));
        if let Some(observer) = observer {
            observer.signal(active, self.issuer, id, round);
        }
    }

    #[inline(never)]
    fn arrive_one_by_one(&self, mut active: ActiveWaves, world: &mut World) {
        active.one_by_one(|alone, member| {
            let wave = alone.batch.running_wave(member);
            let id = barrier_id(self.id, wave);
            match id.and_then(|id| Some((id, world.barriers.get(world.workgroup.rank, id)?))) {
                Some((id, barrier)) => self.arrive::<PortableOctet>(alone, barrier, id, world.observer.as_deref()),
                None => wave.set_scalar(self.is_first, wave.scalar(slot::SCC)),
            }
        });
    }
}

pub fn wait_for_barrier(translator: &mut Translator, id: &Value) -> Emitted {
    if let Some(id) = BarrierId::decode(id.constant()? as i32) {
        translator.end_with(Event::Wait(id));
    }
    DONE
}

pub fn set_barrier_members(translator: &mut Translator, id: &Value, members: &Value, restart: &Value) -> Emitted {
    let (id, members, restart) = (id.uniform()?[0], members.uniform()?[0], restart.constant()? != 0);
    if id.constant().is_some_and(|id| id as i32 <= 0) {
        return DONE;
    }
    translator.emit(move |wave, world| {
        let members = members.read(wave, 0);
        let Some(barrier) = barrier(id, wave, world) else { return };
        if members != 0 {
            barrier.members = members;
        }
        if restart {
            barrier.arrivals = 0;
        }
    });
    DONE
}

pub fn join_barrier(translator: &mut Translator, id: &Value) -> Emitted {
    let id = id.uniform()?[0];
    translator.emit(move |wave, world| {
        if let Some(BarrierId::Named(number)) = barrier_id(id, wave) {
            world.barriers.join(wave, world.workgroup.rank, number);
        }
    });
    DONE
}

pub fn leave_barrier(translator: &mut Translator, is_last: &Value) -> Emitted {
    let is_last = is_last.word();
    translator.emit(move |wave, world| {
        let joined = Barriers::awaited(wave, BarrierId::Named(0));
        let remaining = world.barriers.get(world.workgroup.rank, joined).map(|barrier| {
            barrier.leave(1);
            barrier.members
        });
        wave.joined_barrier = 0;
        is_last.write(wave, 0, (remaining == Some(0)).into());
    });
    DONE
}

pub fn barrier_state(translator: &mut Translator, id: &Value, result: &Value) -> Emitted {
    let (id, result) = (id.uniform()?[0], result.words().to_vec());
    translator.emit(move |wave, world| {
        let named = world.barriers.named() as u32;
        let state =
            barrier(id, wave, world).map_or([0, 0, 0, named], |barrier| [1, barrier.members, barrier.arrivals, named]);
        for (word, value) in result.iter().zip(state) {
            word.write(wave, 0, value);
        }
    });
    DONE
}

pub fn has_other_waves(translator: &mut Translator, result: &Value) -> Emitted {
    let result = result.word();
    translator.emit(move |wave, world| result.write(wave, 0, world.barriers.has_other_waves().into()));
    DONE
}
