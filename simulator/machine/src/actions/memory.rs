//! Addresses, and the loads, stores and copies of each lane.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::{DONE, Emitted};
use crate::memory::{Access, Address, Group, MAX_ACCESS_WORDS, Range, Space, Visit, invert_group, load_group};
use crate::multicast::Request;
use crate::translate::Translated;
use crate::{Action, Data, Effect, Issuer, NotModelled, Row, Translator, Value, Wave, Word, World, lanes_of};

fn address(space: Space, base: &Value, offset: &Value) -> Emitted {
    let high = base.words().get(1).copied().unwrap_or(Word::Constant(0));
    Ok(Value::Address(Address { space, low: base.word(), high, offset: offset.constant()? as i32, range: None }))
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

pub fn limited(_: &mut Translator, address: &Value, room: &Value, word_stride: &Value) -> Emitted {
    let range = Some(Range { room: room.word(), word_stride: word_stride.uniform()?[0] });
    Ok(Value::Address(Address { range, ..address.address() }))
}

impl Translator {
    pub(super) fn access(&mut self, size: &Value, address: &Value, writes: bool) -> Translated<Access> {
        if !matches!(size.size(), 1 | 2 | 4 | 8 | 12 | 16) {
            return Err(NotModelled::new("a lane cannot move that many bytes at once"));
        }
        // The fast way to locate lanes takes rows.
        let mut address = address.address();
        address.low = Word::Vector(self.rows(&[address.low])?[0]);
        let private_names_lane = self.isa.target.has("private_address_names_lane");
        Ok(Access { issuer: self.issuer(), address, size: size.size(), writes, private_names_lane })
    }

    fn data_rows(&mut self, data: &Value) -> Translated<DataRows> {
        let mut rows = [0; MAX_ACCESS_WORDS];
        for (row, found) in rows.iter_mut().zip(self.rows(data.words())?) {
            *row = found.into();
        }
        Ok(DataRows(rows))
    }
}

/// The first row of each word that an access moves.
#[derive(Clone, Copy)]
struct DataRows([usize; MAX_ACCESS_WORDS]);

impl DataRows {
    #[inline(always)]
    fn of(&self, group: &Group) -> [usize; MAX_ACCESS_WORDS] {
        let row = |word: usize| self.0[(group.first_word + word) % MAX_ACCESS_WORDS] + group.half;
        [row(0), row(1), row(2), row(3)]
    }
}

struct Transfer<V> {
    access: Access,
    visitor: V,
}

impl<V> Action for Transfer<V>
where
    for<'a> &'a V: Visit,
{
    #[inline(always)]
    fn run(&self, wave: &mut Wave, world: &mut World) {
        for half in 0..wave.halves {
            // Otherwise the compiler prepares for every path before the loop, which costs more than the usual path.
            let Self { access, visitor } = std::hint::black_box(self);
            access.visit_half(wave, world, half, &mut &*visitor);
        }
    }
}

struct Load(DataRows);

impl Visit for &Load {
    #[inline(always)]
    fn visit(&mut self, wave: &mut Wave, world: &mut World, issuer: Issuer, group: &Group) {
        let targets = self.0.of(group);
        match group.region {
            Some(region) => {
                world.activity.global_reads += u64::from(region.is_global());
                load_group(region.region(&mut wave.private, world), group, &mut wave.rows, &targets);
                if world.observe(wave, issuer, Effect::Loaded, group) {
                    invert_group(group, &mut wave.rows, &targets);
                }
            }
            None => {
                for &target in &targets[..group.size.div_ceil(4) as usize] {
                    wave.rows[target].merge(&Row::splat(0), group.lanes);
                }
            }
        }
    }
}

pub fn load(translator: &mut Translator, size: &Value, from: &Value, result: &Value) -> Emitted {
    let access = translator.access(size, from, false)?;
    if translator.copy_queue().is_some()
        && translator.isa.target.has("async_copies")
        && access.address.space == Space::Global
    {
        translator.emit(Wave::land_copies_to_global);
    }
    let visitor = Load(translator.data_rows(result)?);
    translator.emit_vectorised(Transfer { access, visitor });
    DONE
}

struct Store(DataRows);

impl Visit for &Store {
    #[inline(always)]
    fn visit(&mut self, wave: &mut Wave, world: &mut World, issuer: Issuer, group: &Group) {
        if let Some(region) = group.region {
            world.activity.global_writes += u64::from(region.is_global());
            let data = Data { rows: &wave.rows, sources: self.0.of(group) };
            if !world.observe(wave, issuer, Effect::Store(data), group) {
                data.store(group, region.region(&mut wave.private, world));
            }
        }
    }
}

pub fn store(translator: &mut Translator, size: &Value, to: &Value, data: &Value) -> Emitted {
    let (access, visitor) = (translator.access(size, to, true)?, Store(translator.data_rows(data)?));
    translator.emit_vectorised(Transfer { access, visitor });
    DONE
}

struct StoreLater {
    data: DataRows,
    queue: usize,
}

impl Visit for &StoreLater {
    #[inline(always)]
    fn visit(&mut self, wave: &mut Wave, world: &mut World, issuer: Issuer, group: &Group) {
        let sources @ [first, second, third, fourth] = self.data.of(group);
        world.observe(wave, issuer, Effect::StoreLater(Data { rows: &wave.rows, sources }), group);
        wave.copies.push(
            self.queue,
            *group,
            [wave.rows[first], wave.rows[second], wave.rows[third], wave.rows[fourth]],
        );
    }
}

pub fn store_later(translator: &mut Translator, size: &Value, to: &Value, data: &Value) -> Emitted {
    let queue = translator.begin_copy()?;
    let (access, visitor) =
        (translator.access(size, to, true)?, StoreLater { data: translator.data_rows(data)?, queue });
    translator.emit_vectorised(Transfer { access, visitor });
    DONE
}

pub fn multicast(
    translator: &mut Translator,
    from: &Value,
    to: &Value,
    members: &Value,
    early_timeout: &Value,
) -> Emitted {
    let (from, to, members, early_timeout) = (from.address(), to.address(), members.word(), early_timeout.word());
    let issuer = translator.issuer();
    translator.begin_multicast();
    translator.emit(move |wave, world| {
        let first_lane = lanes_of(wave.exec()).next().unwrap_or(0);
        world.request_multicast(
            wave,
            issuer,
            Request {
                rank: world.workgroup.rank,
                members: members.read(wave, first_lane) as u16,
                early_timeout: early_timeout.read(wave, first_lane) != 0,
                source: digest(&from, wave),
                destination: digest(&to, wave),
                lanes: wave.exec(),
                clock: wave.clock + u64::from(issuer.index),
            },
        );
    });
    DONE
}

/// Equal for two waves whose active lanes point to the same bytes.
fn digest(address: &Address, wave: &Wave) -> u64 {
    let mut hasher = FxHasher::default();
    for lane in lanes_of(wave.exec()) {
        let base = u64::from(address.high.read(wave, lane)) << 32 | u64::from(address.low.read(wave, lane));
        (lane, base.wrapping_add_signed(address.offset.into())).hash(&mut hasher);
    }
    hasher.finish()
}
