//! Finds where the lanes of an access point in the usual case, in which all are inside LDS or inside one allocation.

use super::{Address, RecentSpans, Region, RegionId, Space};
use crate::translate::Translated;
use crate::uop::{Half, Slot};
use crate::{Issuer, Octet, ROW_LANES, Row, Translator, Word};

/// The slots in which a micro-op finds an address. Each lane's own word is its index, or else its address's low word.
const OWN: usize = 0;
const LOW: usize = 1;
const HIGH: usize = 2;
const ROOM: usize = 3;
const WORD_STRIDE: usize = 4;
pub(crate) const ADDRESS_SLOTS: usize = 5;

/// One memory access of an instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Access {
    pub issuer: Issuer,
    pub address: Address,
    /// Bytes per lane.
    pub size: u32,
    pub writes: bool,
    pub is_atomic: bool,
    /// Whether a flat address of private memory names its lane.
    pub private_names_lane: bool,
}

/// What a micro-op needs to know of an address, besides its slots.
#[derive(Clone, Copy)]
pub(crate) struct Locator {
    displacement: u32,
    /// 1 without an index.
    stride: u32,
    /// Of the smallest power of two that is no less than the stride.
    stride_bits: u8,
    is_indexed: bool,
    is_ranged: bool,
    /// Tells it from the instructions nearby.
    instruction: u8,
}

/// The one memory that all lanes point into or near. A lane's offset is its own word times `stride` plus `origin`.
pub(crate) struct Window<'a, const IS_LDS: bool> {
    pub region: RegionId,
    pub memory: Region<'a, IS_LDS>,
    origin: u32,
    stride: u32,
}

impl Locator {
    /// None for an address whose lanes always have to be [sorted](Access::sort_lanes).
    pub fn new(translator: &mut Translator, address: &Address) -> Translated<Option<(Self, [Slot; ADDRESS_SLOTS])>> {
        let is_ranged = address.range.is_some();
        if address.space == Space::Private {
            return Ok(None);
        }
        let mut slots = [Slot::Scalar(0); ADDRESS_SLOTS];
        let mut row = |word: Word| translator.row(word).map(Slot::Row);
        slots[OWN] = row(address.index.map_or(address.low, |index| index.word))?;
        if let Some(range) = address.range {
            slots[ROOM] = row(range.room)?;
            slots[WORD_STRIDE] = Slot::Scalar(translator.slot(range.word_stride)?);
        }
        if address.index.is_some() {
            slots[LOW] = Slot::Scalar(translator.slot(address.low)?);
            slots[HIGH] = Slot::Scalar(translator.slot(address.high)?);
        } else if address.space != Space::Lds {
            slots[HIGH] = Slot::Row(translator.row(address.high)?);
        }
        let stride = address.index.map_or(1, |index| index.stride);
        let stride_bits = u64::from(stride).next_power_of_two().ilog2().min(31) as u8;
        let (displacement, is_indexed) = (address.offset as u32, address.index.is_some());
        let instruction = (translator.issuer().pc / 4) as u8;
        Ok(Some((Self { displacement, stride, stride_bits, is_indexed, is_ranged, instruction }, slots)))
    }

    /// Whether a range cuts short or splits the `size` bytes of one of `lanes`.
    #[inline(always)]
    pub fn is_cut<V: Octet>(&self, half: &Half, lanes: u32, size: u32) -> bool {
        self.is_ranged && !(half.row(ROOM).are_at_least::<V>(lanes, size) && half.scalar(WORD_STRIDE) == 4)
    }

    #[inline(always)]
    pub fn in_lds<'a>(&self, lds: &'a mut [u8]) -> Window<'a, true> {
        Window { region: RegionId::Lds, memory: Region::exclusive(lds), origin: self.displacement, stride: 1 }
    }

    /// The allocation of the first of `lanes`, if offsets of 32 bits tell whether the others are inside it too.
    #[inline(always)]
    pub fn in_global<'a, V: Octet>(
        &self,
        half: &Half,
        lanes: u32,
        spans: &mut RecentSpans<'a>,
    ) -> Option<Window<'a, false>> {
        let (own, first) = (half.row(OWN), lanes.trailing_zeros() as usize % ROW_LANES);
        let (high, low) = if self.is_indexed {
            (half.scalar(HIGH), half.scalar(LOW))
        } else {
            let high = half.row(HIGH).0[first];
            half.row(HIGH).are_in_line::<V>(lanes, high, 0).then_some((high, 0))?
        };
        let base = (u64::from(high) << 32 | u64::from(low)).wrapping_add_signed((self.displacement as i32).into());
        let span =
            spans.find_for(self.instruction, base.wrapping_add(u64::from(own.0[first]) * u64::from(self.stride)))?;
        // It is less than the memory's size, which is 2 GiB at most.
        let origin = base.wrapping_sub(span.address) as i64;
        let never_wraps = if self.is_indexed {
            // A base before a module's variable may belong to its neighbour.
            let lowest = if span.is_variable { 0 } else { i32::MIN.into() };
            let largest = (!(origin.max(0) as u32) >> self.stride_bits).min(i32::MAX as u32);
            origin >= lowest && own.are_at_most::<V>(lanes, largest)
        } else if origin > 0 {
            own.are_at_most::<V>(lanes, !(origin as u32))
        } else {
            origin + (1 << 32) >= span.memory.size() as i64 || own.are_at_least::<V>(lanes, -origin as u32)
        };
        let region = RegionId::Global(span.segment);
        never_wraps.then_some(Window { region, memory: span.memory, origin: origin as u32, stride: self.stride })
    }
}

impl<const IS_LDS: bool> Window<'_, IS_LDS> {
    #[inline(always)]
    fn first_offset(&self, own: &Row) -> u32 {
        own.0[0].wrapping_mul(self.stride).wrapping_add(self.origin)
    }

    /// Where the words of all 32 lanes lie one after another, if they do and the memory holds them.
    #[inline(always)]
    pub fn line<V: Octet>(&self, half: &Half) -> Option<u32> {
        let own = half.row(OWN);
        let start = self.first_offset(own);
        let is_line = match self.stride {
            1 => own.rises_by::<V>(4),
            stride => stride == 4 && own.rises_by::<V>(1),
        };
        (is_line && start as usize + size_of::<Row>() <= self.memory.size()).then_some(start)
    }

    /// The offset that all 32 lanes have, if they do and the memory holds `size` bytes there.
    #[inline(always)]
    pub fn point<V: Octet>(&self, half: &Half, size: u32) -> Option<u32> {
        let own = half.row(OWN);
        let offset = self.first_offset(own);
        (own.rises_by::<V>(0) && offset as usize + size as usize <= self.memory.size()).then_some(offset)
    }

    #[inline(always)]
    pub fn offsets<V: Octet>(&self, half: &Half) -> Row {
        match self.stride {
            1 => half.row(OWN).plus::<V>(self.origin),
            _ => half.row(OWN).map::<V>(
                #[inline(always)]
                |own| own.times(V::splat(self.stride)).plus(V::splat(self.origin)),
            ),
        }
    }
}
