//! What the pages that a run writes held before it, so that the run can be undone.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use memmap2::MmapMut;
use wavesmith_machine::memory::{GlobalMemory, Region, RegionId};
use wavesmith_machine::{Effect, JoinedAccesses, Loads, Observed, Observer, Wave};
use wavesmith_scheduler::address_space::FIRST_BUFFER;
use wavesmith_scheduler::{Launch, Monitor, TraceNotes, Watcher};

use crate::pages::{PAGE_BYTES, PageTable};
use crate::runs::for_each_run;

/// So many pages go to the heap. The rest go to slabs, since to fault in each by itself takes longer than all checks.
const HEAP_PAGES: usize = 32;
const SLAB_PAGES: usize = 1024;
/// Threads mostly write different pages, and so take different locks.
const SHARDS: usize = 8;

type Page = [u8; PAGE_BYTES];

/// What the host had too little memory for.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum OutOfMemory {
    #[error(
        "running the kernel again takes two copies of the memory that it writes, and there is not enough memory for them"
    )]
    Copies,
    #[error("there is not enough memory to check this launch: make it smaller, or run it without checks")]
    Checks,
}

#[derive(Default)]
pub struct Journal {
    is_saved: PageTable<Saved>,
    shards: [Mutex<Shard>; SHARDS],
    /// Whether its checker has run out of memory, and has since ignored global accesses.
    is_given_up: AtomicBool,
}

struct Saved(Once);

impl Default for Saved {
    fn default() -> Self {
        Self(Once::new())
    }
}

#[derive(Default)]
struct Shard {
    /// The allocation, the page's number there, and its place among the copies, unless it held only zeros.
    entries: Vec<(usize, usize, Option<usize>)>,
    copies: usize,
    heap: Vec<Page>,
    slabs: Vec<MmapMut>,
    has_failed: bool,
}

impl Shard {
    fn add_copy(&mut self, page: &Page) -> Option<usize> {
        match self.copies.checked_sub(HEAP_PAGES) {
            None => self.heap.push(*page),
            Some(place) => {
                if place / SLAB_PAGES == self.slabs.len() {
                    let slab = MmapMut::map_anon(SLAB_PAGES * PAGE_BYTES).ok()?;
                    #[cfg(target_os = "linux")]
                    // It is only advice, and a host without huge pages refuses it.
                    let _ = slab.advise(memmap2::Advice::HugePage);
                    self.slabs.push(slab);
                }
                self.slabs[place / SLAB_PAGES].as_chunks_mut().0[place % SLAB_PAGES] = *page;
            }
        }
        self.copies += 1;
        Some(self.copies - 1)
    }

    fn copy(&self, place: Option<usize>) -> &Page {
        match place.map(|place| (place, place.checked_sub(HEAP_PAGES))) {
            None => &[0; PAGE_BYTES],
            Some((place, None)) => &self.heap[place],
            Some((_, Some(place))) => &self.slabs[place / SLAB_PAGES].as_chunks().0[place % SLAB_PAGES],
        }
    }
}

/// Padded with zeros, if the memory ends within it.
fn read_page(memory: Region, number: usize) -> Page {
    let (mut page, memory) = ([0; PAGE_BYTES], memory.part(number * PAGE_BYTES..(number + 1) * PAGE_BYTES));
    memory.read_bytes(0, &mut page[..memory.size()]);
    page
}

impl Journal {
    fn shard(&self, index: usize) -> MutexGuard<'_, Shard> {
        self.shards[index % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn give_up(&self) {
        self.is_given_up.store(true, Ordering::Relaxed);
    }

    /// Fails if its checker has not had enough memory to follow the whole run.
    #[inline(always)]
    pub fn require_whole_run(&self) -> Result<(), OutOfMemory> {
        if self.is_given_up.load(Ordering::Relaxed) { Err(OutOfMemory::Checks) } else { Ok(()) }
    }

    /// Keeps a page as it is now, unless it has one. Other threads that are about to write it wait for that.
    #[inline(never)]
    pub(crate) fn save(&self, allocation: usize, memory: Region, number: usize) {
        self.is_saved.get(allocation, memory, number).0.call_once(|| {
            let page = read_page(memory, number);
            let free = self.shards.iter().find_map(|shard| shard.try_lock().ok());
            let mut shard = free.unwrap_or_else(|| self.shard(number));
            let place = (page != [0; PAGE_BYTES]).then(|| shard.add_copy(&page));
            shard.has_failed |= place == Some(None);
            shard.entries.push((allocation, number, place.flatten()));
        });
    }

    /// Saves the pages that an access is about to write.
    pub(crate) fn note(&self, &Observed { effect, group, memory, .. }: &Observed) {
        let (Some(RegionId::Global(segment)), Effect::Store(_) | Effect::StoreLater(_) | Effect::Update) =
            (group.region, effect)
        else {
            return;
        };
        for_each_run(group, true, |run| {
            let [first, last] =
                [run.bytes.start, run.bytes.end - 1].map(|offset| (segment.start() + offset) / PAGE_BYTES);
            (first..=last).for_each(|number| self.save(segment.allocation(), memory, number));
        });
    }

    fn for_each_page(&self, mut visit: impl FnMut(usize, usize, &Page)) -> Result<(), OutOfMemory> {
        self.require_whole_run()?;
        if (0..SHARDS).any(|index| self.shard(index).has_failed) {
            return Err(OutOfMemory::Copies);
        }
        for shard in (0..SHARDS).map(|index| self.shard(index)) {
            shard.entries.iter().for_each(|&(allocation, number, place)| visit(allocation, number, shard.copy(place)));
        }
        Ok(())
    }

    /// Puts its pages back into memory, or changes nothing if it lacks any.
    pub fn restore(&self, global: &GlobalMemory) -> Result<(), OutOfMemory> {
        self.for_each_page(|allocation, number, page| {
            let memory = global.region(allocation).part(number * PAGE_BYTES..(number + 1) * PAGE_BYTES);
            memory.write_bytes(0, &page[..memory.size()]);
        })
    }

    /// The same pages as they are now. To restore those redoes the run.
    pub fn results(&self, global: &GlobalMemory) -> Result<Self, OutOfMemory> {
        let results = Self::default();
        self.for_each_page(|allocation, number, _| results.save(allocation, global.region(allocation), number))?;
        results.for_each_page(|_, _, _| ()).map(|()| results)
    }

    /// For each buffer or variable whose bytes have changed, a digest of how.
    pub fn changes(&self, global: &GlobalMemory) -> Result<BTreeMap<usize, u64>, OutOfMemory> {
        let mut digests = BTreeMap::<usize, u64>::new();
        self.for_each_page(|allocation, number, original| {
            let page = read_page(global.region(allocation), number);
            if allocation >= FIRST_BUFFER && page != *original {
                *digests.entry(allocation).or_default() ^=
                    BuildHasherDefault::<DefaultHasher>::new().hash_one((number, page));
            }
        })?;
        Ok(digests)
    }
}

/// A journal can watch a run that nothing else does.
impl Watcher for Journal {
    fn monitor<'a>(
        &'a self,
        _: &'a Launch,
        _: &'a GlobalMemory<'a>,
        _: Option<&Rc<dyn TraceNotes>>,
    ) -> Rc<dyn Monitor + 'a> {
        Rc::new(JournalMonitor(self))
    }
}

struct JournalMonitor<'a>(&'a Journal);

impl Monitor for JournalMonitor<'_> {}

impl Observer for JournalMonitor<'_> {
    fn access(&self, _: &Wave, access: &Observed) {
        self.0.note(access);
    }

    fn loads(&self, _: &Loads) {}

    fn recognises(&self, _: &JoinedAccesses) -> bool {
        true
    }

    fn watches_loads_from(&self, _: usize) -> bool {
        false
    }
}
