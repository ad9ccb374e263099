//! Sorts the lanes of an access by the memory that they reach, and checks their bounds a row at a time.

use super::global::{FIRST_LOW_WORD, PRIVATE_WINDOW};
use super::{Address, Region, Space, Stray, aperture};
use crate::{Issuer, ROW_LANES, Row, Wave, Word, World, lanes_of};

/// One memory access of an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub issuer: Issuer,
    pub address: Address,
    /// Bytes per lane.
    pub size: u32,
    pub writes: bool,
    /// Whether a flat address of private memory names its lane.
    pub private_names_lane: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RegionId {
    Lds,
    Private,
    Global(usize),
}

/// Lanes of one row that reach the same memory, all within its bounds.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// From the start of the region. Those of other lanes mean nothing.
    pub offsets: Row,
    /// None for lanes that reach nothing: they read zero and write nowhere.
    pub region: Option<RegionId>,
    pub half: usize,
    pub lanes: u32,
    /// Where a wide access is split, the word that this group is.
    pub first_word: usize,
    pub size: u32,
}

impl RegionId {
    #[inline(always)]
    pub fn is_global(self) -> bool {
        matches!(self, Self::Global(_))
    }

    #[inline(always)]
    pub fn region<'a>(self, wave_private: &'a mut [u8], world: &'a mut World) -> Region<'a> {
        match self {
            Self::Lds => Region::new(&mut world.workgroup.lds),
            Self::Private => Region::new(wave_private),
            Self::Global(index) => world.global.allocations[index].region,
        }
    }
}

/// What takes the groups of an access. It is a trait, since a closure cannot be made to inline.
pub trait Visit {
    fn visit(&mut self, wave: &mut Wave, world: &mut World, issuer: Issuer, group: &Group);
}

impl<F: FnMut(&mut Wave, &mut World, &Group)> Visit for F {
    #[inline(always)]
    fn visit(&mut self, wave: &mut Wave, world: &mut World, _: Issuer, group: &Group) {
        self(wave, world, group);
    }
}

impl Access {
    /// Hands each active lane to `visitor` once, or once for each word. The visitor may overwrite the address.
    #[inline(always)]
    pub fn for_each_group(&self, wave: &mut Wave, world: &mut World, mut visitor: impl Visit) {
        for half in 0..wave.halves {
            self.visit_half(wave, world, half, &mut visitor);
        }
    }

    /// Does the same for one half of the wave.
    #[inline(always)]
    pub fn visit_half(&self, wave: &mut Wave, world: &mut World, half: usize, visitor: &mut impl Visit) {
        let active = wave.exec_half(half);
        if active == 0 {
            return;
        }
        match self.single_region(wave, world, half, active) {
            Some((region, offsets)) => {
                let group =
                    Group { offsets, region: Some(region), half, lanes: active, first_word: 0, size: self.size };
                visitor.visit(wave, world, self.issuer, &group);
            }
            None => self.sort_lanes(wave, world, half, visitor),
        }
    }

    /// The usual case: all lanes are inside LDS, or inside one allocation.
    #[inline(always)]
    fn single_region(&self, wave: &Wave, world: &World, half: usize, active: u32) -> Option<(RegionId, Row)> {
        let row = |word: Word| match word {
            Word::Vector(row) => Some(&wave.rows[usize::from(row) + half]),
            _ => None,
        };
        if let Some(range) = self.address.range
            && (row(range.room)?.lanes_below(self.size) & active != 0 || range.word_stride.read(wave, 0) != 4)
        {
            return None;
        }
        let (region, origin, limit) = match self.address.space {
            Space::Lds => (RegionId::Lds, 0, world.workgroup.lds.len()),
            Space::Private => return None,
            Space::Global | Space::Flat => {
                let high = row(self.address.high)?;
                let upper = high.0[active.trailing_zeros() as usize % ROW_LANES];
                let index = world.global.with_high_word(upper).filter(|_| high.are_in_line(active, upper, 0))?;
                (RegionId::Global(index), FIRST_LOW_WORD, world.global.allocations[index].region.size())
            }
        };
        let offsets = row(self.address.low)?.plus((self.address.offset as u32).wrapping_sub(origin));
        offsets.are_below(active, (limit as u32 + 1).saturating_sub(self.size)).then_some((region, offsets))
    }

    #[inline(never)]
    fn sort_lanes(&self, wave: &mut Wave, world: &mut World, half: usize, visitor: &mut dyn Visit) {
        let active = wave.exec_half(half);
        let (low, high) = (self.address.low.row(wave, half), self.address.high.row(wave, half));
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
                let mut group =
                    Group { offsets: low, region: None, half, lanes: rest, first_word: piece as usize, size };
                if rest & in_range != 0 {
                    group.lanes &= in_range;
                    self.place(&mut group, &high, offset, wave, world);
                }
                rest &= !group.lanes;
                visitor.visit(wave, world, self.issuer, &group);
            }
        }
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
        group.offsets = low.plus(offset.wrapping_sub(origin));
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
