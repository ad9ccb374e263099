//! Sorts the lanes of any access by the memory that they reach, and reports those that reach none.

use super::global::{FIRST_LOW_WORD, PRIVATE_WINDOW};
use super::{Access, Group, RegionId, Shape, Space, Stray, aperture};
use crate::{PortableOctet, ROW_LANES, Row, Wave, World, lanes_of};

impl Access {
    /// Does [`Self::sort_lanes`] for the whole wave.
    pub fn for_each_group(
        &self,
        wave: &mut Wave,
        world: &mut World,
        visit: &mut dyn FnMut(&mut Wave, &mut World, &Group),
    ) {
        (0..wave.halves).for_each(|half| self.sort_lanes(wave, world, half, visit));
    }

    /// Hands each active lane of one half to `visit` once, or once for each word. That may overwrite the address.
    #[inline(never)]
    pub fn sort_lanes(
        &self,
        wave: &mut Wave,
        world: &mut World,
        half: usize,
        visit: &mut dyn FnMut(&mut Wave, &mut World, &Group),
    ) {
        let active = wave.exec_half(half);
        if active == 0 {
            return;
        }
        let [low, high] = self.address_rows(wave, half);
        let (room, word_stride) = match self.address.range {
            Some(range) => (range.room.row(wave, half), range.word_stride.read(wave, 0)),
            None => (Row::splat(u32::MAX), 4),
        };
        let is_cut = active & room.lanes_below(self.size) & !room.lanes_equal_to(0) != 0;
        let (pieces, size) =
            if self.size > 4 && (word_stride != 4 || is_cut) { (self.size / 4, 4) } else { (1, self.size) };
        for piece in 0..pieces {
            let in_range = !room.lanes_below(4 * piece + size);
            let offset = (self.address.offset as u32).wrapping_add(piece.wrapping_mul(word_stride));
            let mut rest = active;
            while rest != 0 {
                let mut group = Group {
                    offsets: low,
                    shape: Shape::Unknown,
                    region: None,
                    half,
                    lanes: rest,
                    first_word: piece as usize,
                    size,
                };
                if rest & in_range != 0 {
                    group.lanes &= in_range;
                    self.place(&mut group, &high, offset, wave, world);
                }
                rest &= !group.lanes;
                visit(wave, world, &group);
            }
        }
    }

    fn address_rows(&self, wave: &Wave, half: usize) -> [Row; 2] {
        if self.address.index.is_none() {
            return [self.address.low, self.address.high].map(|word| word.row(wave, half));
        }
        let bases: [u64; ROW_LANES] = std::array::from_fn(|lane| self.address.base_of(wave, half * ROW_LANES + lane));
        [0, 32].map(|shift| Row::from_fn(|lane| (bases[lane] >> shift) as u32))
    }

    /// Narrows `group`, whose offsets are the low words of addresses, to lanes that fare as its first one does.
    #[inline(always)]
    fn place(&self, group: &mut Group, high: &Row, offset: u32, wave: &Wave, world: &mut World) {
        let first = group.lanes.trailing_zeros() as usize % 32;
        let (low, upper) = (group.offsets, high.0[first]);
        if matches!(self.address.space, Space::Global | Space::Flat) {
            group.lanes &= high.lanes_equal_to(upper);
        }
        let (region, origin, limit) = match self.space_of(upper) {
            Space::Lds => (RegionId::Lds, 0, world.workgroup.lds.len()),
            Space::Private => (RegionId::Private, 0, wave.private.len() / wave.file.wave_size),
            _ => match world.global.with_high_word(upper) {
                Some(index) => (RegionId::Global(index), FIRST_LOW_WORD, world.global.allocations[index].region.size()),
                None if u64::from(upper) == PRIVATE_WINDOW >> 32 => {
                    (RegionId::Private, FIRST_LOW_WORD, wave.private.len())
                }
                None => (RegionId::Global(0), 0, 0),
            },
        };
        group.offsets = low.plus::<PortableOctet>(offset.wrapping_sub(origin));
        let end = (limit as u32 + 1).saturating_sub(group.size);
        let inside = group.lanes & group.offsets.lanes_below(end);
        if inside == 0 {
            return self.report_strays(group, &low, upper, offset, wave, world);
        }
        (group.region, group.lanes) = (Some(region), inside);
        if region == RegionId::Private {
            self.place_in_private(group, upper, wave);
        }
    }

    #[inline(always)]
    fn space_of(&self, upper: u32) -> Space {
        match self.address.space {
            Space::Flat if u64::from(upper) == aperture::LDS >> 32 => Space::Lds,
            Space::Flat if u64::from(upper) << 32 & !(aperture::PRIVATE - 1) == aperture::PRIVATE => Space::Private,
            Space::Flat => Space::Global,
            space => space,
        }
    }

    /// Turns offsets in a lane's private memory, or in the window of interleaved lanes, into offsets in the wave's.
    fn place_in_private(&self, group: &mut Group, upper: u32, wave: &Wave) {
        let wave_size = wave.file.wave_size as u32;
        let lane_bytes = wave.private.len() as u32 / wave_size;
        let is_interleaved = self.space_of(upper) == Space::Global;
        let names_lane = self.private_names_lane && self.address.space == Space::Flat;
        for lane in lanes_of(group.lanes) {
            let offset = group.offsets.0[lane];
            let (owner, offset) = match (is_interleaved, names_lane) {
                (true, _) => (offset / 4 % wave_size, offset / 4 / wave_size * 4 + offset % 4),
                (_, true) => ((upper >> (aperture::PRIVATE_LANE_SHIFT - 32)) % wave_size, offset),
                _ => ((group.half * 32 + lane) as u32, offset),
            };
            // An unaligned access through the window could otherwise run off the end of the last lane's memory.
            group.offsets.0[lane] = (owner * lane_bytes + offset).min(wave.private.len() as u32 - group.size);
        }
    }

    #[cold]
    fn report_strays(&self, group: &Group, low: &Row, upper: u32, offset: u32, wave: &Wave, world: &mut World) {
        let space = self.space_of(upper);
        let strays = lanes_of(group.lanes).map(|lane| {
            let base = u64::from(upper) << 32 | u64::from(low.0[lane]);
            let address = match space {
                Space::Global => base.wrapping_add_signed((offset as i32).into()),
                _ => low.0[lane].wrapping_add(offset).into(),
            };
            Stray {
                space,
                address,
                size: group.size,
                writes: self.writes,
                wave: wave.index,
                lane: Some(group.half * 32 + lane),
            }
        });
        world.strays.record(self.issuer.pc, strays);
    }
}
