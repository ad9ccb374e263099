//! Jumps, and the other ways in which a wave leaves a trace.

use super::{DONE, Emitted};
use crate::batch::word_of;
use crate::uop::{Cursor, Running, Slot, Uop};
use crate::{Branch, Departure, Event, NotModelled, Octet, Operation, PortableOctet, Translator, Value, Vector, World};

pub fn jump(translator: &mut Translator, target: &Value) -> Emitted {
    let target = target.uniform()?;
    translator.set_next_pc([target[0], target[1]]);
    DONE
}

pub fn jump_if_zero(translator: &mut Translator, value: &Value, target: &Value) -> Emitted {
    branch::<true>(translator, value, target)
}

pub fn jump_unless_zero(translator: &mut Translator, value: &Value, target: &Value) -> Emitted {
    branch::<false>(translator, value, target)
}

fn branch<const ZERO: bool>(translator: &mut Translator, value: &Value, target: &Value) -> Emitted {
    let (value, target) = (value.uniform()?, target.uniform()?);
    let exit = translator.add_exit(Event::Jump, [target[0], target[1]]);
    let value = [value[0], value.get(1).copied().unwrap_or(value[0])];
    let branch = Branch { if_zero: ZERO, value, exit, idle_instructions: None };
    let slots = [translator.slot(value[0])?, translator.slot(value[1])?];
    translator.output.push(branch_uop(&branch, slots));
    translator.output.describe_last(Operation::Branch(branch));
    DONE
}

/// With the slots of its value.
pub(crate) fn branch_uop(branch: &Branch, [low, high]: [u16; 2]) -> Uop {
    let slots = [low, high, branch.exit, branch.idle_instructions.unwrap_or(0)];
    Uop::new(if branch.if_zero { leave_if::<true> } else { leave_if::<false> }, slots.map(Slot::Scalar))
}

extern "C-unwind" fn leave_if<'a, const ZERO: bool>(
    running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
) -> Departure {
    let ([low, high], members) = ([0, 1].map(|slot| running.column(cursor, slot)), running.members());
    let zeros = if members.is_power_of_two() {
        // A vector load would have to wait for the store of this wave's word.
        let member = members.trailing_zeros() as usize;
        if word_of(low, member).get() | word_of(high, member).get() == 0 { members } else { 0 }
    } else {
        PortableOctet::from(low.get()).or(high.get().into()).equals(Vector::splat(0)).bits()
    };
    match members & if ZERO { zeros } else { !zeros } {
        0 => cursor.run_next(running, world),
        leaving if leaving == members => running.depart(cursor.scalar(2)),
        idle if cursor.scalar(3) != 0 => {
            world.idle_instructions += u64::from(idle.count_ones() * u32::from(cursor.scalar(3)));
            cursor.run_next(running, world)
        }
        leaving => {
            world.departures.push(Departure { exit: cursor.scalar(2).into(), members: leaving });
            cursor.run_next(running.without(leaving), world)
        }
    }
}

pub fn set_mode(translator: &mut Translator, mode: &Value) -> Emitted {
    translator.set_next_mode(mode.uniform()?[0]);
    DONE
}

pub fn sleep(translator: &mut Translator) -> Emitted {
    translator.end_with(Event::Sleep);
    DONE
}

pub fn end_wave(translator: &mut Translator) -> Emitted {
    translator.end_with(Event::End);
    DONE
}

pub fn trap(translator: &mut Translator, code: &Value) -> Emitted {
    translator.end_with(Event::Trap(code.constant()?));
    DONE
}

pub fn unmodelled_form(_: &mut Translator) -> Emitted {
    Err(NotModelled::new("it has no behaviour with these operands"))
}

pub fn clock(translator: &mut Translator, result: &Value) -> Emitted {
    let (result, instructions) = (result.uniform()?.to_vec(), u64::from(translator.instructions));
    translator.emit(move |wave, world| {
        world.activity.clock_reads += 1;
        let now = wave.clock() + instructions;
        result[0].write(wave, 0, now as u32);
        result[1].write(wave, 0, (now >> 32) as u32);
    });
    DONE
}
