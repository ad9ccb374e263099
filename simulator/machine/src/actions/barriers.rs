//! The instructions' side of barriers. An id that names no barrier makes each of these do nothing.

use super::{DONE, Emitted};
use crate::barrier::Barrier;
use crate::trace::{ExitId, Uop, run_next};
use crate::{BarrierId, Barriers, Event, Translator, Value, Wave, Word, World};

fn barrier<'a>(id: Word, wave: &Wave, world: &'a mut World) -> Option<&'a mut Barrier> {
    world.barriers.get(world.workgroup.rank, BarrierId::decode(id.read(wave, 0) as i32)?)
}

pub fn signal_barrier(translator: &mut Translator, id: &Value, is_first: &Value) -> Emitted {
    let (id, is_first, index) = (id.uniform()?[0], is_first.word(), translator.issuer().index);
    // The workgroup's barrier is by far the most common, and gets a micro-op of its own.
    if id.constant().and_then(|id| BarrierId::decode(id as i32)) == Some(BarrierId::Workgroup) {
        let slots = [translator.slot(is_first)?, index as u16];
        translator.push_uop(signal_workgroup, &slots);
        return DONE;
    }
    translator.emit(move |wave, world| {
        let first = BarrierId::decode(id.read(wave, 0) as i32).is_none_or(|id| arrive(wave, world, id, index));
        is_first.write(wave, 0, first.into());
    });
    DONE
}

fn signal_workgroup(wave: &mut Wave, world: &mut World, uops: &[Uop]) -> ExitId {
    let [is_first, index, ..] = uops[0].slots;
    let first = arrive(wave, world, BarrierId::Workgroup, index.into());
    wave.set_scalar(is_first, first.into());
    run_next(wave, world, uops)
}

/// Returns whether the signal, by the instruction with this index in its trace, is the first of its round.
#[inline(always)]
fn arrive(wave: &Wave, world: &mut World, id: BarrierId, index: u32) -> bool {
    let Some(barrier) = world.barriers.get(world.workgroup.rank, id) else { return true };
    world.observer.iter().for_each(|observer| observer.signal(wave, index, id, barrier.rounds));
    barrier.arrive(wave.clock + u64::from(index))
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
        let (is_named, members) = (id.read(wave, 0) as i32 > 0, members.read(wave, 0));
        match barrier(id, wave, world).filter(|_| is_named) {
            Some(barrier) if restart => (barrier.members, barrier.arrivals) = (members, 0),
            Some(barrier) if members != 0 => barrier.members = members,
            _ => {}
        }
    });
    DONE
}

pub fn join_barrier(translator: &mut Translator, id: &Value) -> Emitted {
    let id = id.uniform()?[0];
    translator.emit(move |wave, world| {
        if let Some(BarrierId::Named(number)) = BarrierId::decode(id.read(wave, 0) as i32) {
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
            barrier.leave();
            barrier.members
        });
        wave.listener.joined = 0;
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
