//! The memory of an array.

use std::fmt;
use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// Huge pages spare a kernel most page faults. A larger array is often touched only here and there, and would then take far too much memory.
#[cfg(target_os = "linux")]
const HUGE_PAGE_SIZES: std::ops::RangeInclusive<usize> = 4 << 20..=1 << 30;

/// Bytes that start at a page boundary, as on a GPU, and take no memory until they are written.
pub(super) struct Pages(MmapMut);

impl Pages {
    pub(super) fn zeroed(size: usize) -> std::io::Result<Self> {
        let pages = MmapMut::map_anon(size)?;
        #[cfg(target_os = "linux")]
        if HUGE_PAGE_SIZES.contains(&size) {
            // It is only advice, and a host without huge pages refuses it.
            _ = pages.advise(memmap2::Advice::HugePage);
        }
        Ok(Self(pages))
    }
}

impl Deref for Pages {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl Clone for Pages {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len()).expect("there is not enough memory to copy an array");
        copy.copy_from_slice(self);
        copy
    }
}

impl PartialEq for Pages {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Pages {}

impl fmt::Debug for Pages {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}
