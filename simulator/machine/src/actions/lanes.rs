//! Moves between lanes. A lane's number wraps at the wave size.

use super::{DONE, Emitted};
use crate::{Translator, Value, Wave, Word, lanes_of};

const MAX_LANES: usize = 64;

pub fn shuffle(translator: &mut Translator, value: &Value, from: &Value, result: &Value) -> Emitted {
    let (value, from, result) = (value.word(), from.word(), result.word());
    translator.emit(move |wave, _| {
        let mut moved = [0; MAX_LANES];
        for lane in lanes_of(wave.exec()) {
            moved[lane] = value.read(wave, from.read(wave, lane) as usize & (wave.file.wave_size - 1));
        }
        lanes_of(wave.exec()).for_each(|lane| result.write(wave, lane, moved[lane]));
    });
    DONE
}

pub fn scatter(translator: &mut Translator, value: &Value, to: &Value, result: &Value) -> Emitted {
    let (value, to, result) = (value.word(), to.word(), result.word());
    translator.emit(move |wave, _| {
        let mut moved = [0; MAX_LANES];
        for lane in lanes_of(wave.exec()) {
            moved[to.read(wave, lane) as usize & (wave.file.wave_size - 1)] = value.read(wave, lane);
        }
        lanes_of(wave.exec()).for_each(|lane| result.write(wave, lane, moved[lane]));
    });
    DONE
}

pub fn read_lane(translator: &mut Translator, value: &Value, lane: &Value, result: &Value) -> Emitted {
    let lane = lane.uniform()?[0];
    read_chosen_lane(translator, value.word(), move |wave| lane.read(wave, 0), result)
}

pub fn read_first_lane(translator: &mut Translator, value: &Value, result: &Value) -> Emitted {
    // With no active lane the count is 64, which wraps to lane 0.
    read_chosen_lane(translator, value.word(), |wave| wave.exec().trailing_zeros(), result)
}

fn read_chosen_lane(
    translator: &mut Translator,
    value: Word,
    lane: impl Fn(&Wave) -> u32 + 'static,
    result: &Value,
) -> Emitted {
    let scalar = if result.word().is_vector() { translator.temporaries(1, false)?[0] } else { result.word() };
    translator.emit(move |wave, _| {
        let read = value.read(wave, lane(wave) as usize & (wave.file.wave_size - 1));
        scalar.write(wave, 0, read);
    });
    if scalar == result.word() { DONE } else { Ok(Value::Words(vec![scalar])) }
}

pub fn write_lane(translator: &mut Translator, value: &Value, lane: &Value, result: &Value) -> Emitted {
    let (value, lane, result) = (value.uniform()?[0], lane.uniform()?[0], result.word());
    translator.emit(move |wave, _| {
        let (value, lane) = (value.read(wave, 0), lane.read(wave, 0) as usize & (wave.file.wave_size - 1));
        result.write(wave, lane, value);
    });
    DONE
}
