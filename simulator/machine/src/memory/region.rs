//! Bytes that the threads of a run share without locks, as the compute units of a GPU do.
//!
//! A kernel that is free of races never has two threads touch one byte without an atomic operation between them, and
//! those take a lock. A kernel that races gets torn or stale bytes, which is all that hardware would promise it. No
//! value read here is trusted: each is plain data, and each address made from one is checked again.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};

use bytemuck::{Pod, cast, cast_ref, pod_read_unaligned};

use crate::{Octet, ROW_LANES, Row};

#[derive(Clone, Copy)]
pub struct Region<'a> {
    start: *mut u8,
    len: usize,
    bytes: PhantomData<&'a mut [u8]>,
}

// SAFETY: a region borrows its bytes exclusively and only copies plain data in and out. See the module's comment.
unsafe impl Send for Region<'_> {}
// SAFETY: as for `Send`.
unsafe impl Sync for Region<'_> {}

impl<'a> Region<'a> {
    #[inline(always)]
    pub fn new(bytes: &'a mut [u8]) -> Self {
        Self { start: bytes.as_mut_ptr(), len: bytes.len(), bytes: PhantomData }
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn holds(self, offset: usize, size: usize) -> bool {
        size <= self.len && offset <= self.len - size
    }

    #[inline(always)]
    pub fn read<T: Pod>(self, offset: usize) -> T {
        assert!(self.holds(offset, size_of::<T>()));
        // SAFETY: the bytes are inside the region, and any bytes make a `Pod`.
        unsafe { self.start.add(offset).cast::<T>().read_unaligned() }
    }

    #[inline(always)]
    pub fn write<T: Pod>(self, offset: usize, value: T) {
        assert!(self.holds(offset, size_of::<T>()));
        // SAFETY: the bytes are inside the region.
        unsafe { self.start.add(offset).cast::<T>().write_unaligned(value) }
    }

    /// The item at each lane's offset, unless one of `lanes` lies outside. The other lanes get some item.
    #[inline(always)]
    pub(crate) fn items<'b, V: Octet, T: Pod>(
        self,
        offsets: &Row,
        lanes: u32,
        room: &'b mut Row,
    ) -> Option<Items<'b, T>>
    where
        'a: 'b,
    {
        let last = self.len.checked_sub(size_of::<T>())?.try_into().unwrap_or(u32::MAX);
        *room = offsets.map::<V>(
            #[inline(always)]
            |offsets| offsets.min(V::splat(last)),
        );
        offsets.are_at_most::<V>(lanes, last).then_some(Items { start: self.start, offsets: room, item: PhantomData })
    }

    /// Starts fetching a row's worth of bytes, which may lie outside.
    #[inline(always)]
    pub(crate) fn prefetch<V: Octet>(self, offset: usize) {
        V::prefetch(self.start.wrapping_add(offset));
        V::prefetch(self.start.wrapping_add(offset + size_of::<Row>() / 2));
    }

    pub fn read_bytes(self, offset: usize, into: &mut [u8]) {
        assert!(self.holds(offset, into.len()));
        // SAFETY: the bytes are inside the region, which `into` cannot overlap while the region borrows them.
        unsafe { self.start.add(offset).copy_to_nonoverlapping(into.as_mut_ptr(), into.len()) }
    }

    pub fn write_bytes(self, offset: usize, bytes: &[u8]) {
        assert!(self.holds(offset, bytes.len()));
        match bytes.len() {
            // A copy may write these twice, which would free a lock that another thread has taken in between.
            4 => self.write(offset, pod_read_unaligned::<u32>(bytes)),
            8 => self.write(offset, pod_read_unaligned::<u64>(bytes)),
            // SAFETY: as in `read_bytes`.
            _ => unsafe { self.start.add(offset).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) },
        }
    }

    /// Writes `new` unless the bytes are no longer `old`, and says whether it did. Stores take no lock, so one may
    /// come between an atomic operation's read and its write, as when a kernel frees a lock that others spin on.
    pub fn replace(self, offset: usize, old: &[u8], new: &[u8]) -> bool {
        assert!(self.holds(offset, new.len()));
        let at = self.start.wrapping_add(offset);
        match (new.len(), at.addr().is_multiple_of(new.len())) {
            // SAFETY: the bytes are inside the region, and aligned.
            (4, true) => unsafe { AtomicU32::from_ptr(at.cast()) }
                .compare_exchange(pod_read_unaligned(old), pod_read_unaligned(new), SeqCst, SeqCst)
                .is_ok(),
            // SAFETY: the same.
            (8, true) => unsafe { AtomicU64::from_ptr(at.cast()) }
                .compare_exchange(pod_read_unaligned(old), pod_read_unaligned(new), SeqCst, SeqCst)
                .is_ok(),
            _ => {
                self.write_bytes(offset, new);
                true
            }
        }
    }
}

pub(crate) struct Items<'a, T> {
    start: *mut u8,
    /// The region holds a `T` at each.
    offsets: &'a Row,
    item: PhantomData<T>,
}

impl<T: Pod> Items<'_, T> {
    #[inline(always)]
    fn place(&self, lane: usize) -> *mut T {
        // SAFETY: the offset is behind a reference, and inside the region. To load it is cheaper than to take it out of
        // the vector that it came from, which the compiler would do after a plain read.
        unsafe { self.start.add(std::ptr::read_volatile(&self.offsets.0[lane]) as usize).cast() }
    }

    /// The items of lane `2 * pair` and of the next, with one load for both offsets.
    #[inline(always)]
    pub fn read_pair(&self, pair: usize) -> [T; 2] {
        // SAFETY: as in `place` and `read`.
        unsafe {
            let [even, odd]: [u32; 2] =
                cast(std::ptr::read_volatile(&cast_ref::<_, [u64; ROW_LANES / 2]>(self.offsets)[pair]));
            [
                self.start.add(even as usize).cast::<T>().read_unaligned(),
                self.start.add(odd as usize).cast::<T>().read_unaligned(),
            ]
        }
    }

    /// Whether the lanes of each octet have one item, as those of a row of a tile often do.
    #[inline(always)]
    pub fn are_shared_by_octets<V: Octet>(&self) -> bool {
        self.place(0) == self.place(7) && self.offsets.repeats_in_octets::<V>()
    }

    #[inline(always)]
    pub fn read(&self, lane: usize) -> T {
        // SAFETY: the bytes are inside the region, and any bytes make a `Pod`.
        unsafe { self.place(lane).read_unaligned() }
    }

    #[inline(always)]
    pub fn write(&self, lane: usize, value: T) {
        // SAFETY: the bytes are inside the region.
        unsafe { self.place(lane).write_unaligned(value) }
    }
}

#[cfg(test)]
mod tests {
    use super::Region;

    #[test]
    fn a_replacement_yields_to_a_store_in_between() {
        for size in [4, 8] {
            let mut words = [0_u64];
            let region = Region::new(bytemuck::cast_slice_mut(&mut words));
            assert!(!region.replace(0, &[1; 8][..size], &[2; 8][..size]));
            assert_eq!(region.read::<u64>(0), 0);
            assert!(region.replace(0, &[0; 8][..size], &[2; 8][..size]));
            assert_eq!(region.read::<u32>(size - 4), 0x0202_0202);
        }
    }
}
