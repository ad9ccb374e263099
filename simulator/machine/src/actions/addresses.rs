//! Where each lane of an access points.

use super::Emitted;
use crate::memory::{Address, Index, Range, Space};
use crate::{NotModelled, Translator, Value, Word};

fn address(space: Space, base: &Value, offset: &Value) -> Emitted {
    let high = base.words().get(1).copied().unwrap_or(Word::Constant(0));
    Ok(Value::Address(Address {
        space,
        low: base.word(),
        high,
        index: None,
        offset: offset.constant()? as i32,
        range: None,
    }))
}

pub fn global(_: &mut Translator, base: &Value, offset: &Value) -> Emitted {
    address(Space::Global, base, offset)
}

pub fn flat(_: &mut Translator, base: &Value, offset: &Value) -> Emitted {
    address(Space::Flat, base, offset)
}

pub fn lds(_: &mut Translator, base: &Value, offset: &Value) -> Emitted {
    address(Space::Lds, base, offset)
}

pub fn private(_: &mut Translator, base: &Value, offset: &Value) -> Emitted {
    address(Space::Private, base, offset)
}

pub fn indexed(_: &mut Translator, base: &Value, index: &Value, stride: &Value, is_signed: &Value) -> Emitted {
    let base = base.address();
    if base.low.is_vector() || base.index.is_some() || matches!(base.space, Space::Lds | Space::Private) {
        return Err(NotModelled::new("an index needs a global or flat base in scalar registers"));
    }
    let index = Index { word: index.word(), stride: stride.constant()?, is_signed: is_signed.constant()? != 0 };
    Ok(Value::Address(Address { index: Some(index), ..base }))
}

pub fn limited(_: &mut Translator, address: &Value, room: &Value, word_stride: &Value) -> Emitted {
    let range = Some(Range { room: room.word(), word_stride: word_stride.uniform()?[0] });
    Ok(Value::Address(Address { range, ..address.address() }))
}
