//! Jumps, and the other ways in which a wave leaves a trace.

use super::{DONE, Emitted};
use crate::trace::{ExitId, Handler, Uop, run_next};
use crate::{Event, NotModelled, Translator, Value, Wave, Word, World};

pub fn jump(translator: &mut Translator, target: &Value) -> Emitted {
    let target = target.uniform()?;
    translator.set_next_pc([target[0], target[1]]);
    DONE
}

pub fn jump_if_zero(translator: &mut Translator, value: &Value, target: &Value) -> Emitted {
    branch(translator, leave_if::<true>, value, target)
}

pub fn jump_unless_zero(translator: &mut Translator, value: &Value, target: &Value) -> Emitted {
    branch(translator, leave_if::<false>, value, target)
}

fn branch(translator: &mut Translator, handler: Handler, value: &Value, target: &Value) -> Emitted {
    let (value, target) = (value.uniform()?, target.uniform()?);
    let exit = translator.add_exit(Event::Jump, [target[0], target[1]]);
    let high = value.get(1).copied().unwrap_or(Word::Constant(0));
    let slots = [translator.slot(value[0])?, translator.slot(high)?, exit.0];
    translator.push_uop(handler, &slots);
    DONE
}

fn leave_if<const ZERO: bool>(wave: &mut Wave, world: &mut World, uops: &[Uop]) -> ExitId {
    let [low, high, exit, ..] = uops[0].slots;
    if (wave.scalar(low) | wave.scalar(high) == 0) == ZERO { ExitId(exit) } else { run_next(wave, world, uops) }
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
    translator.emit(move |wave, _| {
        let now = wave.clock + instructions;
        result[0].write(wave, 0, now as u32);
        result[1].write(wave, 0, (now >> 32) as u32);
    });
    DONE
}
