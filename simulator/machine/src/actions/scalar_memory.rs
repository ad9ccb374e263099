//! Accesses that the wave makes once, whatever EXEC holds.

use super::{DONE, Emitted, atomic, store};
use crate::memory::{Address, Group, RegionId, Space, Stray};
use crate::{Effect, Row, Translator, Value, Wave, World};

pub fn scalar_load(translator: &mut Translator, size: &Value, from: &Value, result: &Value) -> Emitted {
    let (issuer, size, from, result) =
        (translator.issuer(), size.size() as usize, from.address(), result.uniform()?.to_vec());
    let slots = result.into_iter().map(|word| translator.slot(word)).collect::<Result<Vec<_>, _>>()?;
    translator.emit(move |wave, world| {
        let Some((allocation, offset, bytes)) = locate(issuer.pc, &from, size, wave, world) else {
            return slots.iter().for_each(|&slot| wave.set_scalar(slot, 0));
        };
        let region = world.global.allocations[allocation].region;
        for (start, &slot) in (0..).step_by(4).zip(&slots) {
            let byte = |index: usize| if start + index < bytes { region.read(offset + start + index) } else { 0 };
            let word = if start + 4 <= bytes {
                region.read(offset + start)
            } else {
                u32::from_le_bytes([0, 1, 2, 3].map(byte))
            };
            wave.set_scalar(slot, word);
        }
        world.activity.global_reads += 1;
        if world.observer.is_some() {
            let (offsets, region) = (Row::splat(offset as u32), Some(RegionId::Global(allocation)));
            let group = Group { offsets, region, half: 0, lanes: 1, first_word: 0, size: bytes as u32 };
            if world.observe(wave, issuer, Effect::Loaded, &group) {
                slots.iter().for_each(|&slot| wave.set_scalar(slot, !wave.scalar(slot)));
            }
        }
    });
    DONE
}

pub fn scalar_store(translator: &mut Translator, size: &Value, to: &Value, data: &Value) -> Emitted {
    translator.with_exec(1, |translator| store(translator, size, to, data).map(drop))?;
    DONE
}

pub fn scalar_atomic(translator: &mut Translator, size: &Value, at: &Value, update: &Value, result: &Value) -> Emitted {
    translator.with_exec(1, |translator| atomic(translator, size, at, update, result).map(drop))?;
    DONE
}

/// The allocation, the offset in it, and how many of the bytes exist.
#[inline(always)]
fn locate(pc: u64, at: &Address, size: usize, wave: &Wave, world: &mut World) -> Option<(usize, usize, usize)> {
    let base = u64::from(at.high.read(wave, 0)) << 32 | u64::from(at.low.read(wave, 0));
    // Hardware ignores the low bits of the address of a scalar access.
    let address = base.wrapping_add_signed(at.offset.into()) & !(size.min(4) as u64 - 1);
    let room = at.range.map_or(usize::MAX, |range| range.room.read(wave, 0) as usize);
    let size = if room < size { room / 4 * 4 } else { size };
    let found = world.global.find(address).map(|(allocation, offset)| {
        (allocation, offset, size.min(world.global.allocations[allocation].region.size() - offset))
    });
    // Compilers widen an aligned load past the end of an object, since that cannot fault.
    let is_whole = found.is_some_and(|(.., bytes)| bytes == size || address.is_multiple_of(size as u64));
    if !is_whole && size > 0 {
        let stray =
            Stray { space: Space::Global, address, size: size as u32, writes: false, wave: wave.index, lane: None };
        world.strays.record(pc, [stray].into_iter());
    }
    found
}
