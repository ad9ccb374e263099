//! The shadow of global memory, which all threads share: for each cell its last write and two reads since.
//!
//! It is made of pages that fill on first use. A page's cells are as large as its accesses allow, so memory that
//! whole waves stream through costs a fraction of its own size.

use std::alloc::Layout;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use memmap2::MmapMut;
use wavesmith_machine::memory::{GlobalMemory, Group, Region};

use super::runs::{for_each_run, refine};
use super::stamp::{Scan, Stamp, Traits};

const PAGE_BYTES: usize = 4096;
const LARGEST_CELL_LOG: u32 = 9;
/// Pages are set up this many at a time, so that untouched memory costs nothing.
const PAGES_PER_CHUNK: usize = 512;

struct Page {
    cell_log: u32,
    writes: Vec<Stamp>,
    reads: [Vec<Stamp>; 2],
    /// How many of its bytes two clusters have read, as long as it has had no write.
    shared_bytes: usize,
    /// Whether its chunk holds its bytes from before the first write.
    has_original: bool,
}

#[derive(Default)]
struct Slot {
    /// Nothing has written the page, and two clusters have read all of it. Another read then has nothing to check or
    /// to record, so threads read common inputs without a lock.
    is_settled: AtomicBool,
    page: Mutex<Page>,
}

struct Chunk {
    slots: Vec<Slot>,
    /// Mapped in one piece, since to fault in each page's copy by itself takes longer than all other checks.
    originals: Mutex<Option<MmapMut>>,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            cell_log: LARGEST_CELL_LOG,
            writes: Vec::new(),
            reads: Default::default(),
            shared_bytes: 0,
            has_original: false,
        }
    }
}

impl Slot {
    #[inline(always)]
    fn lock(&self) -> MutexGuard<'_, Page> {
        self.page.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Chunk {
    #[cold]
    fn new(memory: Region) -> Self {
        let pages = memory.size().div_ceil(PAGE_BYTES).min(PAGES_PER_CHUNK);
        Self { slots: std::iter::repeat_with(Slot::default).take(pages).collect(), originals: Mutex::default() }
    }

    /// Hands over the room for the original of a page, as many bytes as the page has.
    fn with_original(&self, memory: Region, number: usize, work: impl FnOnce(&mut [u8])) {
        let mut originals = self.originals.lock().unwrap_or_else(PoisonError::into_inner);
        let originals = originals.get_or_insert_with(|| {
            let bytes = self.slots.len() * PAGE_BYTES;
            let map = MmapMut::map_anon(bytes)
                .unwrap_or_else(|_| std::alloc::handle_alloc_error(Layout::new::<[u8; PAGE_BYTES]>()));
            #[cfg(target_os = "linux")]
            // It is only advice, and a host without huge pages refuses it.
            let _ = map.advise(memmap2::Advice::HugePage);
            map
        });
        work(
            &mut originals[number % PAGES_PER_CHUNK * PAGE_BYTES..]
                [..PAGE_BYTES.min(memory.size() - number * PAGE_BYTES)],
        );
    }
}

pub struct GlobalShadow {
    /// For each allocation.
    chunks: Vec<Vec<OnceLock<Chunk>>>,
    keeps_originals: bool,
}

pub struct LockedPage<'a> {
    /// Its allocation, and its number there.
    place: (usize, usize),
    slot: &'a Slot,
    page: MutexGuard<'a, Page>,
}

/// The page of the last access, which the next access of the same instruction mostly needs too.
pub type Held<'a> = Option<LockedPage<'a>>;

/// The data of a store, as `Data::bytes` gives it.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub bytes: &'a [u8],
    /// Whether to store it too. Doing that under the page's lock lets the next writer compare its bytes with these.
    pub stores: bool,
}

impl GlobalShadow {
    pub fn new(global: &GlobalMemory, keeps_originals: bool) -> Self {
        let chunks = |bytes: usize| {
            std::iter::repeat_with(OnceLock::new).take(bytes.div_ceil(PAGE_BYTES * PAGES_PER_CHUNK)).collect()
        };
        Self {
            chunks: global.allocations.iter().map(|allocation| chunks(allocation.region.size())).collect(),
            keeps_originals,
        }
    }

    #[inline(always)]
    fn chunk(&self, allocation: usize, memory: Region, page: usize) -> &Chunk {
        self.chunks[allocation][page / PAGES_PER_CHUNK].get_or_init(|| Chunk::new(memory))
    }

    /// Checks and records the access that `scan` describes. An atomic and a load have nothing `written`.
    #[inline(always)]
    pub fn access<'a, const IS_LOAD: bool>(
        &'a self,
        allocation: usize,
        memory: Region,
        group: &Group,
        scan: &mut Scan,
        written: Option<Written>,
        held: &mut Held<'a>,
    ) {
        for_each_run(
            group,
            written.is_none(),
            #[inline(always)]
            |run| {
                let mut start = run.bytes.start;
                while start < run.bytes.end {
                    let number = start / PAGE_BYTES;
                    let bytes = start..run.bytes.end.min((number + 1) * PAGE_BYTES);
                    start = bytes.end;
                    let LockedPage { slot, page, .. } = match held {
                        Some(locked) if locked.place == (allocation, number) => locked,
                        _ => {
                            let slot = &self.chunk(allocation, memory, number).slots[number % PAGES_PER_CHUNK];
                            if IS_LOAD && slot.is_settled.load(Ordering::Relaxed) {
                                continue;
                            }
                            // The old lock goes before the new one is taken, so that two threads cannot wait for each other.
                            *held = None;
                            held.insert(LockedPage { place: (allocation, number), slot, page: slot.lock() })
                        }
                    };
                    page.fit(&bytes);
                    if !IS_LOAD {
                        let from = run.first_lane * group.size as usize + bytes.start - run.bytes.start;
                        let written =
                            written.map(|written| Written { bytes: &written.bytes[from..][..bytes.len()], ..written });
                        // A rerun needs at least the bytes that the run read before it wrote them.
                        if !page.has_original
                            && (self.keeps_originals || written.is_none() || !page.reads[0].is_empty())
                        {
                            self.chunk(allocation, memory, number).with_original(memory, number, |original| {
                                memory.read_bytes(number * PAGE_BYTES, original)
                            });
                            page.has_original = true;
                        }
                        page.write(&bytes, scan, written, memory);
                    } else {
                        page.read(&bytes, scan);
                    }
                    slot.is_settled.store(page.shared_bytes == PAGE_BYTES && page.writes.is_empty(), Ordering::Relaxed);
                }
            },
        );
    }

    /// What an allocation held when the run began.
    pub fn original(&self, allocation: usize, memory: Region) -> Vec<u8> {
        let mut bytes = vec![0; memory.size()];
        memory.read_bytes(0, &mut bytes);
        for (number, page) in bytes.chunks_mut(PAGE_BYTES).enumerate() {
            let chunk = self.chunk(allocation, memory, number);
            if chunk.slots[number % PAGES_PER_CHUNK].lock().has_original {
                chunk.with_original(memory, number, |original| page.copy_from_slice(original));
            }
        }
        bytes
    }
}

impl Page {
    #[inline(always)]
    fn fit(&mut self, bytes: &Range<usize>) {
        let cell_log = (bytes.start | bytes.end).trailing_zeros();
        if cell_log < self.cell_log {
            let parts = 1 << (self.cell_log - cell_log);
            self.reads.iter_mut().chain([&mut self.writes]).for_each(|cells| refine(cells, parts));
            self.cell_log = cell_log;
        }
    }

    /// Each cell's index, and its offset in the allocation.
    #[inline(always)]
    fn cells(&self, bytes: &Range<usize>) -> impl Iterator<Item = (usize, usize)> + use<> {
        let cell_log = self.cell_log;
        (bytes.start >> cell_log..bytes.end >> cell_log)
            .map(move |cell| (cell & ((PAGE_BYTES >> cell_log) - 1), cell << cell_log))
    }

    #[inline(always)]
    fn read(&mut self, bytes: &Range<usize>, scan: &mut Scan) {
        let (now, count) = (scan.now, PAGE_BYTES >> self.cell_log);
        let is_superseded = |read: Stamp, scan: &Scan| {
            !read.exists()
                || read.owner == now.owner
                    && (read.is_before(scan.clock) || (read.wave, read.track) == (now.wave, now.track))
        };
        for (cell, offset) in self.cells(bytes) {
            if let Some(&write) = self.writes.get(cell).filter(|&&write| !scan.dismisses(write)) {
                scan.report(write, offset);
            }
            let [first, second] = [0, 1].map(|slot| self.reads[slot].get(cell).copied().unwrap_or_default());
            // Readers of two clusters are the most telling pair, since any writer is a stranger to one of them.
            let slot = match () {
                () if is_superseded(first, scan) => 0,
                () if is_superseded(second, scan) || first.owner == second.owner => 1,
                () => continue,
            };
            let are_strangers = |one: Stamp, other: Stamp| one.exists() && other.exists() && one.owner != other.owner;
            if !are_strangers(first, second) && are_strangers(now, [second, first][slot]) {
                self.shared_bytes += 1 << self.cell_log;
            }
            if self.reads[slot].is_empty() {
                self.reads[slot] = vec![Stamp::default(); count];
            }
            self.reads[slot][cell] = now;
        }
    }

    #[inline(always)]
    fn write(&mut self, bytes: &Range<usize>, scan: &mut Scan, written: Option<Written>, memory: Region) {
        if self.writes.is_empty() {
            self.writes = vec![Stamp::default(); PAGE_BYTES >> self.cell_log];
        }
        let is_atomic = scan.now.traits.has(Traits::ATOMIC);
        for (cell, offset) in self.cells(bytes) {
            for read in self.reads.iter_mut().filter_map(|reads| reads.get_mut(cell)) {
                if !scan.dismisses(*read) {
                    scan.report(*read, offset);
                } else if !is_atomic {
                    *read = Stamp::default();
                }
            }
            let earlier = std::mem::replace(&mut self.writes[cell], scan.now);
            if is_atomic && earlier.exists() && !earlier.traits.has(Traits::ATOMIC) {
                // Other waves' atomics must still meet the store, so it takes the place of a read.
                self.reads[0].resize(self.writes.len(), Stamp::default());
                self.reads[0][cell] = earlier;
            }
            // Writes of equal bytes leave the same result in either order.
            let is_equal = |written: Written| {
                (offset..offset + (1 << self.cell_log))
                    .all(|byte| memory.read::<u8>(byte) == written.bytes[byte - bytes.start])
            };
            if earlier != scan.now
                && !scan.dismisses(earlier)
                && (earlier.traits.has(Traits::ATOMIC) || !written.is_some_and(is_equal))
            {
                scan.report(earlier, offset);
            }
        }
        if let Some(Written { bytes: data, stores: true }) = written {
            memory.write_bytes(bytes.start, data);
        }
    }
}
