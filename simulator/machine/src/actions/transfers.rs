//! The loads, stores and copies of each lane.
//!
//! Each global load is followed by an acquire fence of the host, and each global store follows a release fence. So a
//! hand-over between threads works on any host, whichever instructions the kernel made it with. On x86 they cost nothing.

use std::marker::PhantomData;
use std::sync::atomic::{Ordering, fence};

use wavesmith_encoding::Feature;

use super::{DONE, Emitted};
use crate::action::HalfAction;
use crate::memory::{
    ADDRESS_SLOTS, Access, Group, Item, Landing, Locator, MAX_ACCESS_WORDS, Region, RegionId, Shape, Space, Window,
    WordRows, for_item_of_size, gather, land_anyhow, land_items, load_group, load_line, load_point, scatter,
    store_group, store_line, word_rows,
};
use crate::translate::Translated;
use crate::uop::{Half, Slot};
use crate::{
    ActiveWaves, Data, Effect, NotModelled, Octet, Operation, PortableOctet, ROW_LANES, Row, Scope, Translator, Value,
    Wave, World,
};

pub fn load(translator: &mut Translator, size: &Value, from: &Value, result: &Value) -> Emitted {
    let access = translator.access(size, from, false)?;
    if translator.copy_queue().is_some()
        && translator.isa.target.has(Feature::AsyncCopies)
        && access.address.space == Space::Global
    {
        translator.emit(Wave::land_copies_to_global);
    }
    if translator.scope() > Scope::Workgroup {
        translator.watch_for_polling(access.address);
    }
    translator.transfer::<LOAD>(access, result, 0)?;
    translator.invert_if_asked(access.address, result.words());
    DONE
}

pub fn store(translator: &mut Translator, size: &Value, to: &Value, data: &Value) -> Emitted {
    let access = translator.access(size, to, true)?;
    translator.transfer::<STORE>(access, data, 0)?;
    if translator.scope() > Scope::Workgroup {
        // On a GPU, a wait for this store orders it before later loads.
        translator.emit(|_, _| fence(Ordering::SeqCst));
    }
    DONE
}

pub fn store_later(translator: &mut Translator, size: &Value, to: &Value, data: &Value) -> Emitted {
    let (queue, access) = (translator.begin_copy()?, translator.access(size, to, true)?);
    translator.transfer::<STORE_LATER>(access, data, queue).and(DONE)
}

/// What lies this far past a wave's contiguous words is mostly for the next workgroup or the one after it.
const PREFETCH_DISTANCE: usize = 2048;

/// The ways in which data can move. They are numbers so that each gets code of its own.
const LOAD: u8 = 0;
const STORE: u8 = 1;
const STORE_LATER: u8 = 2;

impl Translator {
    pub(super) fn access(&mut self, size: &Value, address: &Value, writes: bool) -> Translated<Access> {
        if !matches!(size.size(), 1 | 2 | 4 | 8 | 12 | 16) {
            return Err(NotModelled::new("a lane cannot move that many bytes at once"));
        }
        let private_names_lane = self.isa.target.has(Feature::PrivateAddressNamesLane);
        let (issuer, address, size) = (self.issuer(), address.address(), size.size());
        // A store of a word to LDS may set a flag or free a lock.
        if matches!(address.space, Space::Global | Space::Flat) || address.space == Space::Lds && writes && size <= 4 {
            self.allow_preemption();
        }
        Ok(Access { issuer, address, size, writes, is_atomic: false, private_names_lane })
    }

    fn transfer<const WAY: u8>(&mut self, access: Access, data: &Value, queue: usize) -> Translated {
        let mut rows = self.rows(data.words())?;
        rows.resize(MAX_ACCESS_WORDS, rows[0]);
        let transfer = Transfer::<WAY> { access, rows: std::array::from_fn(|word| rows[word]), queue };
        let Some((locator, address)) = Locator::new(self, &access.address)? else {
            self.emit(move |wave, world| (0..wave.halves).for_each(|half| transfer.sort_and_move(wave, world, half)));
            return Ok(());
        };
        let slots = address.into_iter().chain(transfer.rows.map(Slot::Row));
        for_item_of_size!(access.size, T => match access.address.space {
            Space::Lds => self.emit_for_halves(Located::<WAY, true, T> { locator, transfer, item: PhantomData }, slots),
            _ => self.emit_for_halves(Located::<WAY, false, T> { locator, transfer, item: PhantomData }, slots),
        });
        let Access { issuer, address, size, .. } = access;
        rows.truncate(size.div_ceil(4) as usize);
        match WAY {
            LOAD => self.output.describe_last(Operation::Load { issuer, address, size, rows }),
            STORE => self.output.describe_last(Operation::Store { issuer, address, size, rows }),
            _ => {}
        }
        Ok(())
    }
}

/// Serves any address.
#[derive(Clone, Copy)]
struct Transfer<const WAY: u8> {
    access: Access,
    /// The first row of each word that it moves.
    rows: [u16; MAX_ACCESS_WORDS],
    /// Where a store that lands later waits.
    queue: usize,
}

impl<const WAY: u8> Transfer<WAY> {
    #[inline(always)]
    fn rows_of(&self, group: &Group) -> [usize; MAX_ACCESS_WORDS] {
        let row = |word: usize| usize::from(self.rows[(group.first_word + word) % MAX_ACCESS_WORDS]) + group.half;
        [row(0), row(1), row(2), row(3)]
    }

    #[cold]
    #[inline(never)]
    fn sort_and_move(&self, wave: &mut Wave, world: &mut World, half: usize) {
        self.access.sort_lanes(wave, world, half, &mut |wave, world, group| {
            let rows = self.rows_of(group);
            let Some(region) = group.region else {
                let zeroed = if WAY == LOAD { &rows[..group.size.div_ceil(4) as usize] } else { &[] };
                return zeroed
                    .iter()
                    .for_each(|&row| wave.rows[row].merge::<PortableOctet>(&Row::splat(0), group.lanes));
            };
            *world.scratch.group() = *group;
            Self::count(region, world);
            if WAY == LOAD {
                load_group(region.region(&mut wave.private, world), group, &mut wave.rows, &rows);
                fence(Ordering::Acquire);
            }
            self.hand_over(wave, world, land_anyhow);
            if WAY == STORE {
                fence(Ordering::Release);
                store_group(region.region(&mut wave.private, world), group, &wave.rows, &rows);
            }
        });
    }

    #[inline(always)]
    fn count(region: RegionId, world: &mut World) {
        match WAY {
            LOAD if region.is_global() => world.activity.global_reads += 1,
            STORE if region.is_global() => world.activity.global_writes += 1,
            _ => {}
        }
    }

    /// Shows the group in the world's scratch to the observer, and queues it if it lands later.
    #[inline(always)]
    fn hand_over(&self, wave: &mut Wave, world: &mut World, landing: Landing) {
        if world.observer.is_some() {
            self.show(wave, world);
        }
        if WAY == STORE_LATER {
            let group = world.scratch.group();
            wave.copies.push(self.queue, group, word_rows(&wave.rows, &self.rows_of(group)), landing);
        }
    }

    #[inline(never)]
    fn show(&self, wave: &Wave, world: &mut World) {
        let sources = self.rows_of(world.scratch.group());
        let effect = match WAY {
            LOAD => Effect::Loaded,
            STORE => Effect::Store(Data { rows: &wave.rows, sources }),
            _ => Effect::StoreLater(Data { rows: &wave.rows, sources }),
        };
        world.observe_scratch(wave, self.access.issuer, effect);
    }
}

/// Serves the usual address quickly, for items that are `T`.
#[repr(C)]
struct Located<const WAY: u8, const IS_LDS: bool, T> {
    locator: Locator,
    transfer: Transfer<WAY>,
    item: PhantomData<T>,
}

impl<const WAY: u8, const IS_LDS: bool, T: Item> HalfAction for Located<WAY, IS_LDS, T> {
    #[inline(always)]
    fn run<V: Octet>(&self, half: &mut Half, world: &mut World) {
        let lanes = half.exec();
        if lanes == 0 || self.try_move::<V>(half, world, lanes).is_some() {
            return;
        }
        let index = half.index();
        if WAY == STORE && world.observer.is_some() {
            // It has to keep its place among the stores that wait.
            (world.scratch.group().region, world.scratch.group().half) = (None, index);
            world.scratch.keep_group(half.member());
        } else {
            self.transfer.sort_and_move(half.wave(), world, index);
        }
    }

    /// The observer has less to do for the accesses of several waves together than for one at a time.
    #[inline(always)]
    fn finish<V: Octet>(&self, active: ActiveWaves, world: &mut World) {
        match WAY {
            _ if world.scratch.waiting == 0 => {}
            LOAD => world.observe_loads(active, self.transfer.access.issuer),
            STORE => self.store_waiting::<V>(active, world),
            _ => {}
        }
    }
}

impl<const WAY: u8, const IS_LDS: bool, T: Item> Located<WAY, IS_LDS, T> {
    /// Moves nothing unless all lanes are inside one memory.
    #[inline(always)]
    fn try_move<V: Octet>(&self, half: &mut Half, world: &mut World, lanes: u32) -> Option<()> {
        let (size, is_shown) = (size_of::<T>() as u32, WAY == STORE_LATER || world.observer.is_some());
        if self.locator.is_cut::<V>(half, lanes, size) {
            return None;
        }
        let group = world.scratch.group();
        let (region, shape) = if IS_LDS {
            Self::move_within::<V, true>(self.locator.in_lds(&mut world.workgroup.lds), half, lanes, group, is_shown)?
        } else {
            let window = self.locator.in_global::<V>(half, lanes, &mut world.spans)?;
            Self::move_within::<V, false>(window, half, lanes, group, is_shown)?
        };
        if is_shown {
            (group.shape, group.region, group.lanes) = (shape, Some(region), lanes);
            (group.half, group.first_word, group.size, group.skipped_bytes) = (half.index(), 0, size, 0);
            if WAY == STORE_LATER {
                self.transfer.hand_over(half.wave(), world, land_items::<V, T>);
            } else {
                world.scratch.keep_group(half.member());
            }
        }
        Transfer::<WAY>::count(region, world);
        Some(())
    }

    /// If the access `is_shown`, this gives `group` its offsets, and leaves a store for after that.
    #[inline(always)]
    fn move_within<V: Octet, const EXCLUSIVE: bool>(
        window: Window<EXCLUSIVE>,
        half: &mut Half,
        lanes: u32,
        group: &mut Group,
        is_shown: bool,
    ) -> Option<(RegionId, Shape)> {
        let (size, memory, stores) = (size_of::<T>() as u32, window.memory, WAY == STORE && !is_shown);
        if stores && !EXCLUSIVE {
            fence(Ordering::Release);
        }
        let shape = if size == 4
            && let Some(start) = window.line::<V>(half)
        {
            if !EXCLUSIVE {
                memory.prefetch::<V>(start as usize + PREFETCH_DISTANCE);
            }
            match WAY {
                LOAD => load_line::<V, EXCLUSIVE>(memory, start, lanes, half.word_mut(0)),
                _ if stores => store_line::<V, EXCLUSIVE>(memory, start, lanes, data(half)[0]),
                _ => {}
            }
            if is_shown {
                group.offsets = Row::in_line::<V>(start, size);
            }
            Shape::Line { start }
        } else if WAY == LOAD
            && let Some(offset) = window.point::<V>(half, size)
        {
            load_point::<V, T, EXCLUSIVE>(memory, offset, lanes, half);
            if is_shown {
                group.offsets = Row::in_line::<V>(offset, 0);
            }
            Shape::Point
        } else {
            let items = memory.items::<V, T>(&window.offsets::<V>(half), lanes, &mut group.offsets)?;
            match WAY {
                LOAD => gather::<V, T, EXCLUSIVE>(&items, lanes, half),
                _ if stores => scatter::<V, T, EXCLUSIVE>(&items, lanes, data(half)),
                _ => {}
            }
            if !EXCLUSIVE && size != 4 {
                prefetch_after::<V, EXCLUSIVE>(memory, &group.offsets, size);
            }
            Shape::Unknown
        };
        if WAY == LOAD && !EXCLUSIVE {
            fence(Ordering::Acquire);
        }
        Some((window.region, shape))
    }

    #[inline(always)]
    fn store_waiting<V: Octet>(&self, active: ActiveWaves, world: &mut World) {
        let taken = world.offer_stores(active.first_index(), self.transfer.access.issuer);
        for index in 0..world.scratch.waiting {
            let Group { region, half, .. } = world.scratch.groups[index];
            let wave = active.batch.running_wave(world.scratch.members[index].into());
            let Some(region) = region else {
                self.transfer.sort_and_move(wave, world, half);
                continue;
            };
            if index >= taken {
                *world.scratch.group() = world.scratch.groups[index];
                self.transfer.show(wave, world);
            }
            let group = &mut world.scratch.groups[index];
            let data = word_rows(&wave.rows, &self.transfer.rows_of(group));
            match region {
                RegionId::Global(segment) if !IS_LDS => {
                    Self::store_shown::<V, false>(world.global.segment(segment), data, group)
                }
                _ => Self::store_shown::<V, true>(Region::exclusive(&mut world.workgroup.lds), data, group),
            }
        }
        world.scratch.waiting = 0;
    }

    #[inline(always)]
    fn store_shown<V: Octet, const EXCLUSIVE: bool>(
        memory: Region<EXCLUSIVE>,
        data: [&Row; MAX_ACCESS_WORDS],
        group: &mut Group,
    ) {
        let Group { offsets, shape, lanes, .. } = group;
        if !EXCLUSIVE {
            fence(Ordering::Release);
        }
        match *shape {
            Shape::Line { start } if size_of::<T>() == 4 => store_line::<V, EXCLUSIVE>(memory, start, *lanes, data[0]),
            _ => {
                let items = memory.items::<V, T>(&{ *offsets }, *lanes, offsets);
                scatter::<V, T, EXCLUSIVE>(&items.expect("the lanes have been located"), *lanes, data);
            }
        }
    }
}

/// Starts to fetch what lies further on, if the items seem to follow one another.
#[inline(always)]
fn prefetch_after<V: Octet, const EXCLUSIVE: bool>(memory: Region<EXCLUSIVE>, offsets: &Row, size: u32) {
    let [first, .., last] = offsets.0;
    if last.wrapping_sub(first) == size * (ROW_LANES as u32 - 1) {
        for row in 0..size.div_ceil(4) as usize {
            memory
                .prefetch::<V>(first as usize + size.div_ceil(8) as usize * PREFETCH_DISTANCE + row * size_of::<Row>());
        }
    }
}

/// The data's slots follow the address's.
#[inline(always)]
fn data<'a>(half: &'a Half) -> [&'a Row; MAX_ACCESS_WORDS] {
    [half.row(ADDRESS_SLOTS), half.row(ADDRESS_SLOTS + 1), half.row(ADDRESS_SLOTS + 2), half.row(ADDRESS_SLOTS + 3)]
}

impl WordRows for Half<'_> {
    #[inline(always)]
    fn word_mut(&mut self, word: usize) -> &mut Row {
        self.row_mut(ADDRESS_SLOTS + word)
    }
}
