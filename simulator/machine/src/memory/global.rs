//! The global address space. Each allocation has a window of its own, far from all others, so an address's upper
//! word names its allocation, and a stray access hits nothing.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Region;

const WINDOW_BITS: u32 = 36;
/// The upper word of an allocation's addresses within its window: the middle, so that strays on both sides stay in it.
const MIDDLE: u32 = 1 << (WINDOW_BITS - 33);
/// The lower word of an allocation's first address. It leaves room for any negative immediate offset.
pub(super) const FIRST_LOW_WORD: u32 = 1 << 28;

/// With this limit all addresses of an allocation have the same upper word.
pub const MAX_ALLOCATION_BYTES: u64 = 3 << 30;
/// Addresses have 48 bits. The first window holds the null pointer, and the last one private memory.
pub const MAX_ALLOCATIONS: usize = (1 << (48 - WINDOW_BITS)) - 2;
/// Where code that reaches private memory through a buffer descriptor finds its wave's, with the lanes interleaved.
pub const PRIVATE_WINDOW: u64 = allocation_address(MAX_ALLOCATIONS);

const ATOMIC_LOCKS: usize = 256;

pub const fn allocation_address(index: usize) -> u64 {
    (index as u64 + 1) << WINDOW_BITS | (MIDDLE as u64) << 32 | FIRST_LOW_WORD as u64
}

pub struct Allocation<'a> {
    /// What findings call it.
    pub name: String,
    pub element_size: usize,
    pub region: Region<'a>,
}

pub struct GlobalMemory<'a> {
    pub allocations: Vec<Allocation<'a>>,
    atomic_locks: Vec<Lock>,
}

/// On a cache line of its own.
#[derive(Default)]
#[repr(align(64))]
struct Lock(Mutex<()>);

impl<'a> GlobalMemory<'a> {
    pub fn new(allocations: Vec<Allocation<'a>>) -> Self {
        Self { allocations, atomic_locks: std::iter::repeat_with(Lock::default).take(ATOMIC_LOCKS).collect() }
    }

    /// The allocation whose addresses have this upper word.
    #[inline(always)]
    pub(super) fn with_high_word(&self, high: u32) -> Option<usize> {
        let index = ((high >> (WINDOW_BITS - 32)) as usize).wrapping_sub(1);
        (high % (2 * MIDDLE) == MIDDLE && index < self.allocations.len()).then_some(index)
    }

    /// The allocation in whose window an address lies, and the distance from its first byte.
    pub fn nearest(&self, address: u64) -> Option<(usize, i64)> {
        let index = usize::try_from(address >> WINDOW_BITS).ok()?.checked_sub(1)?;
        (index < self.allocations.len()).then(|| (index, address.wrapping_sub(allocation_address(index)) as i64))
    }

    /// The allocation that holds the byte at an address, and the byte's offset.
    #[inline]
    pub fn find(&self, address: u64) -> Option<(usize, usize)> {
        let index = self.with_high_word((address >> 32) as u32)?;
        let offset = (address as u32).wrapping_sub(FIRST_LOW_WORD) as usize;
        (offset < self.allocations[index].region.size()).then_some((index, offset))
    }

    /// Holding this makes an update at `offset` of any allocation atomic.
    pub fn lock(&self, offset: u32) -> MutexGuard<'_, ()> {
        self.atomic_locks[offset as usize / 64 % ATOMIC_LOCKS].0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
