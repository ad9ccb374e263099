//! The shadow of one workgroup's LDS: for each cell its last write, and its last read by each queue of each wave.
//!
//! A cell is as large as the accesses so far allow, from 16 bytes down to one.

use std::ops::Range;

use wavesmith_machine::memory::{Group, Region};
use wavesmith_machine::{Data, lanes_of};

use super::clock::TRACKS;
use super::runs::{for_each_run, refine};
use super::stamp::{Scan, Stamp, Traits};

const LARGEST_CELL_LOG: u32 = 4;

/// A [`Stamp`] within one workgroup, or zero for none. From the top: the place, traits, wave, track, and sequence plus one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Cell(u64);

impl Cell {
    const TRACK: u32 = 30;
    const WAVE: u32 = Self::TRACK + 3;
    const TRAITS: u32 = Self::WAVE + 5;
    const PLACE: u32 = Self::TRAITS + Traits::LDS_BITS;
}

/// How many operations of one queue the cells can tell apart.
pub const MAX_SEQUENCE: u32 = (1 << Cell::TRACK) - 2;

#[derive(Default)]
struct Reader {
    cells: Vec<Cell>,
    /// If it is dismissed, so are all in `cells`.
    newest: Cell,
}

pub struct LdsShadow {
    bytes: usize,
    first_wave: u16,
    cell_log: u32,
    writes: Vec<Cell>,
    /// By wave and track.
    readers: Vec<Reader>,
    /// The readers that have cells.
    active: Vec<usize>,
    /// What the copies so far have written or will write.
    copied: Vec<u8>,
    has_copies: bool,
    unwritten_cells: usize,
    /// For each wave and track that has written. If one is ordered before an access, so are its earlier ones.
    newest_writes: Vec<(usize, Cell)>,
    write_count: u64,
    /// For each wave, how many writes there had been when it last found them all dismissed.
    dismissed_writes: Vec<u64>,
    /// Only kept for its allocation.
    suspect_readers: Vec<usize>,
}

impl LdsShadow {
    pub fn new(bytes: usize, waves: Range<usize>) -> Self {
        let readers = std::iter::repeat_with(Reader::default).take(waves.len() * TRACKS).collect();
        let (first_wave, cell_log) = (waves.start as u16, LARGEST_CELL_LOG);
        let writes = vec![Cell::default(); bytes.div_ceil(1 << cell_log)];
        Self {
            bytes,
            first_wave,
            cell_log,
            writes,
            readers,
            active: Vec::new(),
            copied: Vec::new(),
            has_copies: false,
            unwritten_cells: 0,
            newest_writes: Vec::new(),
            write_count: 0,
            dismissed_writes: vec![0; waves.len()],
            suspect_readers: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.writes.fill(Cell::default());
        self.newest_writes.clear();
        (self.unwritten_cells, self.has_copies) = (self.bytes.div_ceil(1 << self.cell_log), false);
        self.active.drain(..).for_each(|reader| self.readers[reader].cells.clear());
    }

    #[inline(always)]
    fn pack(&self, stamp: Stamp) -> Cell {
        let traits = u64::from(stamp.traits.0) % (1 << Traits::LDS_BITS);
        let who = u64::from(stamp.wave - self.first_wave) << Cell::WAVE | u64::from(stamp.track) << Cell::TRACK;
        Cell(
            (stamp.place as u64) << Cell::PLACE
                | traits << Cell::TRAITS
                | who
                | u64::from(stamp.sequence % (MAX_SEQUENCE + 1) + 1),
        )
    }

    #[inline(always)]
    fn unpack(first_wave: u16, Cell(bits): Cell, owner: u32, writes: bool) -> Stamp {
        let field = |low: u32, end: u32| (bits >> low) as u32 % (1 << (end - low));
        Stamp {
            owner,
            sequence: field(0, Cell::TRACK).wrapping_sub(1),
            place: (bits as i64 >> Cell::PLACE) as i32,
            wave: first_wave + field(Cell::WAVE, Cell::TRAITS) as u16,
            track: field(Cell::TRACK, Cell::WAVE) as u8,
            traits: Traits(field(Cell::TRAITS, Cell::PLACE) as u8).with(Traits::WRITES, writes),
        }
    }

    /// Makes cells small enough for the group's items to be whole cells.
    #[inline(always)]
    fn fit(&mut self, group: &Group) {
        let edges = group.size | group.offsets.bits_of_any(group.lanes);
        if edges.trailing_zeros() < self.cell_log {
            self.split_cells(edges.trailing_zeros());
        }
    }

    #[cold]
    fn split_cells(&mut self, cell_log: u32) {
        let parts = 1 << (self.cell_log - cell_log);
        refine(&mut self.writes, parts);
        self.readers.iter_mut().for_each(|reader| refine(&mut reader.cells, parts));
        self.cell_log = cell_log;
        self.unwritten_cells =
            self.writes[..self.bytes.div_ceil(1 << cell_log)].iter().filter(|cell| cell.0 == 0).count();
    }

    /// The index of the wave and track of a stamp.
    #[inline(always)]
    fn thread(&self, stamp: Stamp) -> usize {
        usize::from(stamp.wave - self.first_wave) * TRACKS + usize::from(stamp.track)
    }

    #[inline(always)]
    fn reader(&mut self, thread: usize) -> &mut Reader {
        let reader = &mut self.readers[thread];
        if reader.cells.is_empty() {
            reader.cells.resize(self.writes.len(), Cell::default());
            reader.newest = Cell::default();
            self.active.push(thread);
        }
        reader
    }

    /// Hands over the accesses in the cells of a run that `scan` does not dismiss, each with its offset.
    #[inline(always)]
    fn suspects(
        &self,
        cells: &[Cell],
        run: &Range<usize>,
        scan: &Scan,
        writes: bool,
        mut found: impl FnMut(Stamp, usize),
    ) {
        let first = run.start >> self.cell_log;
        let cells = &cells[first..run.end >> self.cell_log];
        // Runs are mostly the work of one instruction, which a vector loop confirms.
        let is_uniform = cells.iter().fold(0, |differing, cell| differing | cell.0 ^ cells[0].0) == 0;
        let mut dismissed = Cell::default();
        for (index, &cell) in cells.iter().enumerate() {
            if cell != dismissed && cell != Cell::default() {
                let earlier = Self::unpack(self.first_wave, cell, scan.now.owner, writes);
                if scan.dismisses(earlier) {
                    dismissed = cell
                } else {
                    found(earlier, (first + index) << self.cell_log)
                }
            }
            if is_uniform && cell == dismissed {
                break;
            }
        }
    }

    /// Whether `scan` dismisses every write so far, so that no cell needs a look.
    #[inline(always)]
    fn are_writes_dismissed(&mut self, scan: &Scan) -> bool {
        let known = &mut self.dismissed_writes[usize::from(scan.now.wave - self.first_wave)];
        let dismisses = |&(_, cell): &(usize, Cell)| {
            let write = Self::unpack(self.first_wave, cell, scan.now.owner, true);
            write.is_before(scan.clock) || write.wave == scan.now.wave && !self.has_copies
        };
        if *known != self.write_count && !scan.wants_copies && self.newest_writes.iter().all(dismisses) {
            *known = self.write_count;
        }
        *known == self.write_count
    }

    /// Checks and records a read. Hands each range that nothing has written to `unwritten`.
    #[inline(always)]
    pub fn read(&mut self, group: &Group, scan: &mut Scan, mut unwritten: impl FnMut(Range<usize>)) {
        self.fit(group);
        let (cell, cell_log, thread) = (self.pack(scan.now), self.cell_log, self.thread(scan.now));
        self.reader(thread).newest = cell;
        let (checks_writes, mut suspects) = (!self.are_writes_dismissed(scan), Vec::new());
        for_each_run(
            group,
            true,
            #[inline(always)]
            |run| {
                let cells = run.bytes.start >> cell_log..run.bytes.end >> cell_log;
                if checks_writes {
                    self.suspects(&self.writes, &run.bytes, scan, true, |earlier, offset| {
                        suspects.push((earlier, offset))
                    });
                }
                if self.unwritten_cells > 0
                    && self.writes[cells.clone()].iter().fold(false, |any, cell| any | (cell.0 == 0))
                {
                    let gaps = cells.clone().filter(|&index| self.writes[index].0 == 0);
                    gaps.for_each(|index| unwritten(index << cell_log..(index + 1) << cell_log));
                }
                match &mut self.readers[thread].cells[cells] {
                    // What one lane of the widest load reads, which is too short for a loop to pay.
                    [first, second, third, fourth] => [*first, *second, *third, *fourth] = [cell; 4],
                    cells => cells.fill(cell),
                }
            },
        );
        suspects.into_iter().for_each(|(earlier, offset)| scan.report(earlier, offset));
    }

    /// Checks and records a write. An atomic has no `data`.
    #[inline(always)]
    pub fn write(&mut self, group: &Group, scan: &mut Scan, data: Option<Data>, lds: Region) {
        self.fit(group);
        let (cell, cell_log, thread) = (self.pack(scan.now), self.cell_log, self.thread(scan.now));
        let mut readers = std::mem::take(&mut self.suspect_readers);
        readers.clear();
        for &index in &self.active {
            let newest = Self::unpack(self.first_wave, self.readers[index].newest, scan.now.owner, false);
            if scan.wants_copies || !scan.dismisses(newest) {
                readers.push(index);
            }
        }
        if data.is_none() {
            self.keep_stores(group, scan.now.owner);
        }
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for_each_run(
            group,
            true,
            #[inline(always)]
            |run| {
                for &reader in &readers {
                    self.suspects(&self.readers[reader].cells, &run.bytes, scan, false, |earlier, offset| {
                        reads.push((earlier, offset))
                    });
                }
                self.suspects(&self.writes, &run.bytes, scan, true, |earlier, offset| {
                    // Lanes of this very access may have written there already.
                    writes.extend((self.pack(earlier) != cell).then_some((earlier, offset)));
                });
                let cells = &mut self.writes[run.bytes.start >> cell_log..run.bytes.end >> cell_log];
                if self.unwritten_cells > 0 {
                    self.unwritten_cells -= cells.iter().filter(|cell| cell.0 == 0).count();
                }
                cells.fill(cell);
            },
        );
        self.suspect_readers = readers;
        self.write_count += 1;
        match self.newest_writes.iter_mut().find(|(known, _)| *known == thread) {
            Some((_, newest)) => *newest = cell,
            None => self.newest_writes.push((thread, cell)),
        }
        reads.into_iter().for_each(|(earlier, offset)| scan.report(earlier, offset));
        if !writes.is_empty() {
            self.check_writes(&writes, group, scan, data, lds);
        }
        self.has_copies |= scan.now.traits.has(Traits::COPY);
        if let Some(data) = data.filter(|_| scan.now.traits.has(Traits::COPY)) {
            self.copied.resize(self.bytes, 0);
            data.store(group, Region::new(&mut self.copied));
        }
    }

    /// Files the stores that an atomic is about to replace among the reads, so that other waves' atomics meet them.
    fn keep_stores(&mut self, group: &Group, owner: u32) {
        let sequence = |cell: Cell| cell.0 % (1 << Cell::TRACK);
        for_each_run(group, true, |run| {
            for index in run.bytes.start >> self.cell_log..run.bytes.end >> self.cell_log {
                let write = self.writes[index];
                let store = Self::unpack(self.first_wave, write, owner, true);
                if write == Cell::default() || store.traits.has(Traits::ATOMIC) {
                    continue;
                }
                let reader = self.reader(self.thread(store));
                for known in [&mut reader.cells[index], &mut reader.newest] {
                    *known = std::cmp::max_by_key(*known, write, |&cell| sequence(cell));
                }
            }
        });
    }

    /// Writes of equal bytes leave the same result in either order.
    fn check_writes(
        &self,
        suspects: &[(Stamp, usize)],
        group: &Group,
        scan: &mut Scan,
        data: Option<Data>,
        lds: Region,
    ) {
        let (new, size) = (data.map(|data| data.bytes(group.size)), group.size as usize);
        for &(earlier, offset) in suspects {
            let start_of = |lane: usize| group.offsets.0[lane] as usize;
            let lane =
                lanes_of(group.lanes).filter(|&lane| (start_of(lane)..start_of(lane) + size).contains(&offset)).last();
            let old = |byte: usize| {
                if earlier.traits.has(Traits::COPY) { self.copied.get(byte).copied() } else { Some(lds.read(byte)) }
            };
            let is_equal = new.as_ref().zip(lane).is_some_and(|(new, lane)| {
                (offset..offset + (1 << self.cell_log))
                    .all(|byte| old(byte) == Some(new[lane * size + byte - start_of(lane)]))
            });
            if !is_equal || earlier.traits.has(Traits::ATOMIC) {
                scan.report(earlier, offset);
            }
        }
    }

    /// The last write of a byte.
    pub fn writer(&self, offset: usize, owner: u32) -> Option<Stamp> {
        let cell = *self.writes.get(offset >> self.cell_log)?;
        (cell != Cell::default()).then(|| Self::unpack(self.first_wave, cell, owner, true))
    }

    /// The copy that wrote the nearest bytes on either side of an unwritten one.
    pub fn neighbouring_copy(&self, offset: usize, owner: u32) -> Option<Stamp> {
        let step = 1 << self.cell_log;
        let before = (0..offset).rev().step_by(step).find_map(|byte| self.writer(byte, owner));
        let after = (offset..self.bytes).step_by(step).find_map(|byte| self.writer(byte, owner));
        before.into_iter().chain(after).find(|stamp| stamp.traits.has(Traits::COPY))
    }
}
