//! Bytes that the threads of a run share without locks, as the compute units of a GPU do.
//!
//! A kernel that is free of races never has two threads touch one byte without an atomic operation between them, and
//! those take a lock. A kernel that races gets torn or stale bytes, which is all that hardware would promise it. No
//! value read here is trusted: each is plain data, and each address made from one is checked again.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use bytemuck::Pod;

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

    pub fn read_bytes(self, offset: usize, into: &mut [u8]) {
        assert!(self.holds(offset, into.len()));
        // SAFETY: the bytes are inside the region, which `into` cannot overlap while the region borrows them.
        unsafe { self.start.add(offset).copy_to_nonoverlapping(into.as_mut_ptr(), into.len()) }
    }

    pub fn write_bytes(self, offset: usize, bytes: &[u8]) {
        assert!(self.holds(offset, bytes.len()));
        // SAFETY: as in `read_bytes`.
        unsafe { self.start.add(offset).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) }
    }
}
