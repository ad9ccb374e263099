//! Loads and stores of a block of registers, of which a mask picks some. One that is left out keeps its place in memory.

use super::{DONE, Emitted, load, store};
use crate::memory::{Address, Range};
use crate::{Translator, Value, Word, lanes_of};

const WORD: Value = Value::Size(4);

/// The address of a block's word number `index`, with no room unless `picked` has that bit.
fn word_address(translator: &mut Translator, block: &Value, picked: Word, room: Word, index: usize) -> Value {
    translator.emit(move |wave, _| room.write(wave, 0, 4 * (picked.read(wave, 0) >> index & 1)));
    let block = block.address();
    let range = Some(Range { room, word_stride: Word::Constant(4) });
    Value::Address(Address { offset: block.offset + 4 * index as i32, range, ..block })
}

pub fn load_block(translator: &mut Translator, from: &Value, picked: &Value, result: &Value) -> Emitted {
    let (picked, room, loaded) =
        (picked.uniform()?[0], translator.temporaries(1, false)?[0], translator.temporaries(1, true)?[0]);
    for (index, &register) in result.words().iter().enumerate() {
        let address = word_address(translator, from, picked, room, index);
        load(translator, &WORD, &address, &Value::Words(vec![loaded]))?;
        translator.emit(move |wave, _| {
            if room.read(wave, 0) != 0 {
                lanes_of(wave.exec()).for_each(|lane| register.write(wave, lane, loaded.read(wave, lane)));
            }
        });
    }
    DONE
}

pub fn store_block(translator: &mut Translator, to: &Value, picked: &Value, data: &Value) -> Emitted {
    let (picked, room) = (picked.uniform()?[0], translator.temporaries(1, false)?[0]);
    for (index, &register) in data.words().iter().enumerate() {
        let address = word_address(translator, to, picked, room, index);
        store(translator, &WORD, &address, &Value::Words(vec![register]))?;
    }
    DONE
}
