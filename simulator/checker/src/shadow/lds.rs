//! The shadow of one workgroup's LDS: for each cell its last write, its last read by each queue of each wave, and
//! its last atomic by each wave.
//!
//! A cell is as large as the accesses so far allow, from 16 bytes down to one. Cells are only looked at where the
//! [summaries](super::blocks) leave a doubt. Until then reads wait in a list, and most are ordered before all waves and
//! dropped without ever reaching their cells.

use std::ops::Range;

use arrayvec::ArrayVec;
use wavesmith_machine::memory::{Group, Region, Shape};
use wavesmith_machine::{Data, ROW_LANES, Row, lanes_of};

use super::blocks::{BlockSummary, Blocks};
use super::equal_writes::EqualWrites;
use crate::clock::{Clock, TRACKS};
use crate::record::{AccessRecord, Scan, Traits};
use crate::runs::{for_each_run, refine};

/// Each track of as many waves as a [`Cell`] can name.
const MAX_THREADS: usize = 1 << (Cell::TRAITS - Cell::TRACK);
const LARGEST_CELL_LOG: u32 = 4;
/// Whenever a queue's waiting reads have doubled, those that no wave can meet any more are dropped. That begins with
/// the first of these counts, and from the second on the rest goes to its cells.
const WAITING_READS: Range<usize> = 32..96;

/// A [`AccessRecord`] within one workgroup, or zero for none. From the top: the place, traits, wave, track, and sequence plus one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Cell(u64);

impl Cell {
    const TRACK: u32 = 30;
    const WAVE: u32 = Self::TRACK + 3;
    const TRAITS: u32 = Self::WAVE + 5;
    const PLACE: u32 = Self::TRAITS + Traits::LDS_BITS;

    /// Its sequence number plus one.
    #[inline(always)]
    fn time(self) -> u32 {
        self.0 as u32 % (1 << Self::TRACK)
    }

    #[inline(always)]
    fn traits(self) -> Traits {
        Traits((self.0 >> Self::TRAITS) as u8 % (1 << Traits::LDS_BITS))
    }

    #[inline(always)]
    fn is_lenient_read(self) -> bool {
        AccessRecord { traits: self.traits(), ..AccessRecord::default() }.is_lenient_read()
    }
}

/// How many operations of one queue the cells can tell apart.
pub const MAX_SEQUENCE: u32 = (1 << Cell::TRACK) - 2;

#[repr(C, align(32))]
struct WaitingRead {
    offsets: [u32; ROW_LANES],
    lanes: u32,
    size: u32,
    cell: Cell,
}

#[derive(Default)]
struct Reader {
    /// Its plain reads, and its polls and guesses, which must not hide those. Each is empty until a read reaches it.
    cells: [Vec<Cell>; 2],
    /// Oldest first.
    waiting: Vec<WaitingRead>,
    /// How many were left when some were last dropped.
    kept: usize,
}

pub struct LdsShadow {
    bytes: usize,
    first_wave: u16,
    cell_log: u32,
    blocks: Blocks,
    writes: Vec<Cell>,
    equal_writes: EqualWrites,
    /// By wave, its atomics that another wave's have replaced. Each is empty until it has one.
    atomics: Vec<Vec<Cell>>,
    /// Whether any of those may still be met.
    has_atomics: bool,
    /// By the number of their thread.
    readers: Vec<Reader>,
    read_summary: BlockSummary,
    write_summary: BlockSummary,
    /// What the copies so far have written or will write.
    copied: Vec<u8>,
    unwritten_cells: usize,
    /// For each largest cell's worth of bytes, whether a read has found them all written. Padding that stays unwritten
    /// would otherwise have every read look at its cells.
    known_written: Vec<bool>,
}

impl LdsShadow {
    pub fn new(bytes: usize, waves: Range<usize>) -> Self {
        Self {
            bytes,
            first_wave: waves.start as u16,
            cell_log: LARGEST_CELL_LOG,
            blocks: Blocks::new(bytes),
            writes: vec![Cell::default(); bytes.div_ceil(1 << LARGEST_CELL_LOG)],
            equal_writes: EqualWrites::default(),
            atomics: vec![Vec::new(); waves.len()],
            has_atomics: false,
            readers: std::iter::repeat_with(Reader::default).take(waves.len() * TRACKS).collect(),
            read_summary: BlockSummary::new(waves.clone()),
            write_summary: BlockSummary::new(waves),
            copied: Vec::new(),
            unwritten_cells: 0,
            known_written: vec![false; bytes.div_ceil(1 << LARGEST_CELL_LOG)],
        }
    }

    pub fn clear(&mut self) {
        self.writes.fill(Cell::default());
        self.equal_writes.clear();
        self.atomics.iter_mut().for_each(Vec::clear);
        self.has_atomics = false;
        self.unwritten_cells = self.bytes.div_ceil(1 << self.cell_log);
        self.known_written.fill(false);
        for thread in self.read_summary.threads() {
            self.readers[thread].cells.iter_mut().for_each(Vec::clear);
            self.readers[thread].waiting.clear();
        }
        self.read_summary.clear();
        self.write_summary.clear();
    }

    /// All waves of the workgroup have reached `clock`, so what lies before it can race with nothing.
    #[inline(always)]
    pub fn forget_before(&mut self, clock: &Clock) {
        self.read_summary.forget_before(clock, |thread| self.readers[thread].waiting.clear());
        self.write_summary.forget_before(clock, |_| {
            self.equal_writes.clear();
            self.has_atomics = false;
        });
    }

    #[inline(always)]
    fn pack(&self, record: AccessRecord) -> Cell {
        let traits = u64::from(record.traits.0) % (1 << Traits::LDS_BITS);
        let who = u64::from(record.wave - self.first_wave) << Cell::WAVE | u64::from(record.track) << Cell::TRACK;
        Cell(
            (record.place as u64) << Cell::PLACE
                | traits << Cell::TRAITS
                | who
                | u64::from(record.sequence.min(MAX_SEQUENCE) + 1),
        )
    }

    #[inline(always)]
    fn unpack(first_wave: u16, cell @ Cell(bits): Cell, owner: u32, writes: bool) -> AccessRecord {
        let field = |low: u32, end: u32| (bits >> low) as u32 % (1 << (end - low));
        AccessRecord {
            owner,
            sequence: field(0, Cell::TRACK).wrapping_sub(1),
            place: (bits as i64 >> Cell::PLACE) as i32,
            wave: first_wave + field(Cell::WAVE, Cell::TRAITS) as u16,
            track: field(Cell::TRACK, Cell::WAVE) as u8,
            traits: cell.traits().with(Traits::WRITES, writes),
        }
    }

    /// Makes cells small enough for the group's items to be whole cells.
    #[inline(always)]
    fn fit(&mut self, group: &Group) {
        let edges = group.size
            | if let Shape::Line { start } = group.shape { start } else { group.offsets.bits_of_any(group.lanes) };
        if edges.trailing_zeros() < self.cell_log {
            self.split_cells(edges.trailing_zeros());
        }
    }

    #[cold]
    fn split_cells(&mut self, cell_log: u32) {
        let parts = 1 << (self.cell_log - cell_log);
        refine(&mut self.writes, parts);
        self.equal_writes.refine(parts);
        self.atomics.iter_mut().for_each(|cells| refine(cells, parts));
        self.readers.iter_mut().flat_map(|reader| &mut reader.cells).for_each(|cells| refine(cells, parts));
        self.cell_log = cell_log;
        self.unwritten_cells =
            self.writes[..self.bytes.div_ceil(1 << cell_log)].iter().filter(|cell| cell.0 == 0).count();
    }

    /// Records a read in cells of a thread, unless a later one is there.
    fn mark_read(&mut self, thread: usize, cells: Range<usize>, read: Cell) {
        let known = &mut self.readers[thread].cells[usize::from(read.is_lenient_read())];
        known.resize(self.writes.len(), Cell::default());
        known[cells].iter_mut().for_each(|known| *known = std::cmp::max_by_key(*known, read, |cell| cell.time()));
    }

    /// Takes the waiting reads of a thread to their cells.
    #[inline(never)]
    fn settle_reads(&mut self, thread: usize) {
        let mut waiting = std::mem::take(&mut self.readers[thread].waiting);
        for WaitingRead { offsets, lanes, size, cell } in waiting.drain(..) {
            let group = Group { offsets: Row(offsets), lanes, size, ..Group::EMPTY };
            self.fit(&group);
            for_each_run(&group, true, |run| self.mark_read(thread, self.cells_of(&run.bytes), cell));
        }
        self.readers[thread].waiting = waiting;
    }

    #[inline(always)]
    fn cells_of(&self, bytes: &Range<usize>) -> Range<usize> {
        bytes.start >> self.cell_log..bytes.end >> self.cell_log
    }

    /// Hands over the accesses in the cells of a run that `scan` does not dismiss, each with its offset.
    #[inline(always)]
    fn suspects(
        &self,
        cells: &[Cell],
        run: &Range<usize>,
        scan: &Scan,
        writes: bool,
        mut found: impl FnMut(AccessRecord, usize),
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

    /// Whether all is written, and every wave knows of all writes.
    #[inline(always)]
    pub fn is_settled(&self) -> bool {
        self.unwritten_cells == 0 && self.write_summary.is_empty()
    }

    /// Returns the first of its bytes that nothing has written, if there is one.
    #[inline(always)]
    pub fn check_read(&mut self, group: &Group, scan: &mut Scan) -> Option<usize> {
        let mut meets_writes = false;
        self.write_summary.suspects(scan, self.blocks.of(group), |_| meets_writes = true);
        if meets_writes && !self.dismisses_writes(group, scan) {
            self.report_writes(group, scan);
        }
        if meets_writes && self.has_atomics && !scan.now.is_lenient_read() {
            self.report_atomics(group, scan);
        }
        self.first_unwritten(group)
    }

    /// `droppable` says how many operations of the read's queue no longer matter.
    #[inline(always)]
    pub fn record_read(&mut self, group: &Group, read: AccessRecord, droppable: impl FnOnce() -> u32) {
        let (cell, thread) = (self.pack(read), self.read_summary.add(read, self.blocks.of(group)));
        let Reader { waiting, kept, .. } = &mut self.readers[thread];
        if waiting.len() >= 2 * WAITING_READS.start.max(*kept) {
            let known = droppable();
            waiting.drain(..waiting.partition_point(|read| read.cell.time() <= known));
            *kept = waiting.len().min(WAITING_READS.end);
            if waiting.len() > WAITING_READS.end {
                self.settle_reads(thread);
            }
        }
        // With room reserved first, the offsets go straight to their place.
        let waiting = &mut self.readers[thread].waiting;
        waiting.extend(std::iter::once_with(|| WaitingRead {
            offsets: group.offsets.0,
            lanes: group.lanes,
            size: group.size,
            cell,
        }));
    }

    /// Whether `scan` dismisses the last write of every cell of a group. Mostly one instruction made them all.
    #[inline(always)]
    fn dismisses_writes(&mut self, group: &Group, scan: &Scan) -> bool {
        self.fit(group);
        let (count, mut dismissed) = ((group.size >> self.cell_log) as usize, Cell::default());
        for lane in lanes_of(group.lanes) {
            for &cell in &self.writes[(group.offsets.0[lane % ROW_LANES] >> self.cell_log) as usize..][..count] {
                if cell != dismissed && cell != Cell::default() {
                    if !scan.dismisses(Self::unpack(self.first_wave, cell, scan.now.owner, true)) {
                        return false;
                    }
                    dismissed = cell;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn mark_write(&mut self, group: &Group, write: Cell) {
        let first_cell = |lane: usize| (group.offsets.0[lane % ROW_LANES] >> self.cell_log) as usize;
        match (group.shape, group.size >> self.cell_log) {
            // The usual cases are not worth a search for runs.
            (Shape::Line { start }, 1) if group.lanes == u32::MAX && self.unwritten_cells == 0 => {
                self.writes[start as usize / 4..][..ROW_LANES].fill(write);
            }
            (Shape::Unknown, 1) if self.unwritten_cells == 0 => {
                lanes_of(group.lanes).for_each(|lane| self.writes[first_cell(lane)] = write)
            }
            (Shape::Unknown, 4) if self.unwritten_cells == 0 => {
                lanes_of(group.lanes).for_each(|lane| self.writes[first_cell(lane)..][..4].fill(write));
            }
            _ => for_each_run(
                group,
                true,
                #[inline(always)]
                |run| {
                    let cells = self.cells_of(&run.bytes);
                    let cells = &mut self.writes[cells];
                    if self.unwritten_cells > 0 {
                        self.unwritten_cells -= cells.iter().filter(|cell| cell.0 == 0).count();
                    }
                    cells.fill(write);
                },
            ),
        }
    }

    #[inline(never)]
    fn report_writes(&mut self, group: &Group, scan: &mut Scan) {
        self.fit(group);
        let mut suspects = Vec::new();
        for_each_run(group, true, |run| {
            self.suspects(&self.writes, &run.bytes, scan, true, |earlier, offset| suspects.push((earlier, offset)));
        });
        suspects.retain(|&(_, offset)| !self.equal_writes.precede(offset >> self.cell_log, scan));
        suspects.into_iter().for_each(|(earlier, offset)| scan.report(earlier, offset));
    }

    #[inline(never)]
    fn report_atomics(&mut self, group: &Group, scan: &mut Scan) {
        self.fit(group);
        let mut suspects = Vec::new();
        for_each_run(group, true, |run| {
            for cells in self.atomics.iter().filter(|cells| !cells.is_empty()) {
                self.suspects(cells, &run.bytes, scan, true, |earlier, offset| suspects.push((earlier, offset)));
            }
        });
        suspects.into_iter().for_each(|(earlier, offset)| scan.report(earlier, offset));
    }

    #[inline(always)]
    pub fn first_unwritten(&mut self, group: &Group) -> Option<usize> {
        if self.unwritten_cells == 0 || self.is_known_written(group) { None } else { self.find_unwritten(group) }
    }

    #[inline(always)]
    fn is_known_written(&self, group: &Group) -> bool {
        let is_known = |offset: u32| self.known_written[(offset >> LARGEST_CELL_LOG) as usize];
        let mut offsets = lanes_of(group.lanes).map(|lane| group.offsets.0[lane % ROW_LANES]);
        group.size <= 1 << LARGEST_CELL_LOG
            && offsets.all(|offset| is_known(offset) & is_known(offset + group.size - 1))
    }

    #[inline(never)]
    fn find_unwritten(&mut self, group: &Group) -> Option<usize> {
        self.fit(group);
        let mut first = None;
        for_each_run(group, true, |run| {
            let mut cells = self.cells_of(&run.bytes);
            if first.is_none() && self.writes[cells.clone()].iter().fold(false, |any, cell| any | (cell.0 == 0)) {
                first = cells.find(|&index| self.writes[index].0 == 0);
            }
            let parts = 1 << (LARGEST_CELL_LOG - self.cell_log);
            for whole in run.bytes.start >> LARGEST_CELL_LOG..run.bytes.end.div_ceil(1 << LARGEST_CELL_LOG) {
                self.known_written[whole] = self.writes[whole * parts..][..parts].iter().all(|cell| cell.0 != 0);
            }
        });
        first.map(|index| index << self.cell_log)
    }

    /// Checks and records a write. An atomic has no `data`.
    #[inline(always)]
    pub fn write(&mut self, group: &Group, scan: &mut Scan, data: Option<&Data>, lds: Region) {
        self.fit(group);
        let (blocks, cell, mut meets_reads, mut meets_writes) =
            (self.blocks.of(group), self.pack(scan.now), false, false);
        self.read_summary.suspects(scan, blocks.clone(), |_| meets_reads = true);
        self.write_summary.suspects(scan, blocks.clone(), |_| meets_writes = true);
        if meets_reads || !self.equal_writes.is_empty() || meets_writes && !self.dismisses_writes(group, scan) {
            self.check_write(group, scan, data, lds);
        }
        if data.is_none() {
            self.keep_writes(group, scan.now);
        } else if meets_writes && self.has_atomics {
            self.report_atomics(group, scan);
        }
        self.mark_write(group, cell);
        self.write_summary.add(scan.now, blocks);
    }

    /// Records a store that is known to meet nothing.
    pub fn record_store(&mut self, group: &Group, store: AccessRecord) {
        self.fit(group);
        self.mark_write(group, self.pack(store));
        self.write_summary.add(store, self.blocks.of(group));
    }

    /// Keeps what a copy will write, once that has been checked.
    #[inline(always)]
    pub fn note_copy(&mut self, group: &Group, data: &Data) {
        self.copied.resize(self.bytes, 0);
        data.store(group, Region::new(&mut self.copied));
    }

    #[inline(never)]
    fn check_write(&mut self, group: &Group, scan: &mut Scan, data: Option<&Data>, lds: Region) {
        let (mut readers, mut reads) = (ArrayVec::<usize, MAX_THREADS>::new(), Vec::new());
        self.read_summary.suspects(scan, self.blocks.of(group), |thread| readers.push(thread));
        readers.iter().for_each(|&thread| self.settle_reads(thread));
        for_each_run(group, true, |run| {
            for cells in
                readers.iter().flat_map(|&thread| &self.readers[thread].cells).filter(|cells| !cells.is_empty())
            {
                self.suspects(cells, &run.bytes, scan, false, |earlier, offset| reads.push((earlier, offset)));
            }
        });
        self.check_writes(group, scan, data, lds);
        for (earlier, offset) in reads {
            // A write of other bytes has just ended the cell's equal writes.
            if !self.equal_writes.preceded(offset >> self.cell_log, earlier, scan.now) {
                scan.report(earlier, offset);
            }
        }
    }

    /// Keeps the writes that an atomic is about to replace. Stores go among the reads, so that other atomics meet them.
    #[inline(never)]
    fn keep_writes(&mut self, group: &Group, now: AccessRecord) {
        for_each_run(group, true, |run| {
            for index in self.cells_of(&run.bytes) {
                let (cell, offset) = (self.writes[index], index << self.cell_log);
                let write = Self::unpack(self.first_wave, cell, now.owner, true);
                if cell != Cell::default() && !write.is_atomic() {
                    let thread = self.read_summary.add(write, self.blocks.of_bytes(offset..offset + 1));
                    self.mark_read(thread, index..index + 1, cell);
                } else if cell != Cell::default() && write.wave != now.wave {
                    let atomics = &mut self.atomics[usize::from(write.wave - self.first_wave)];
                    atomics.resize(self.writes.len(), Cell::default());
                    (atomics[index], self.has_atomics) = (cell, true);
                }
            }
        });
    }

    fn check_writes(&mut self, group: &Group, scan: &mut Scan, data: Option<&Data>, lds: Region) {
        let (own, size, mut new) = (self.pack(scan.now), group.size as usize, None);
        for_each_run(group, true, |run| {
            for index in self.cells_of(&run.bytes) {
                let (cell, offset) = (self.writes[index], index << self.cell_log);
                let last = Self::unpack(self.first_wave, cell, scan.now.owner, true);
                // The other half of this very access may have written there already.
                if cell == Cell::default() || cell == own || self.equal_writes.is_empty() && scan.dismisses(last) {
                    continue;
                }
                let old = |byte: usize| {
                    if last.traits.has(Traits::COPY) { self.copied.get(byte).copied() } else { Some(lds.read(byte)) }
                };
                let is_equal = data.is_some_and(|data| {
                    let new = &new.get_or_insert_with(|| data.bytes(group))[run.first_lane * size..];
                    (offset..offset + (1 << self.cell_log)).all(|byte| old(byte) == Some(new[byte - run.bytes.start]))
                });
                self.equal_writes.write((index, offset), last, is_equal, scan);
            }
        });
    }

    /// The last write of a byte.
    fn writer(&self, offset: usize, owner: u32) -> Option<AccessRecord> {
        let cell = *self.writes.get(offset >> self.cell_log)?;
        (cell != Cell::default()).then(|| Self::unpack(self.first_wave, cell, owner, true))
    }

    /// The copy that wrote the nearest bytes on either side of an unwritten one.
    pub fn neighbouring_copy(&self, offset: usize, owner: u32) -> Option<AccessRecord> {
        let step = 1 << self.cell_log;
        let before = (0..offset).rev().step_by(step).find_map(|byte| self.writer(byte, owner));
        let after = (offset..self.bytes).step_by(step).find_map(|byte| self.writer(byte, owner));
        before.into_iter().chain(after).find(|record| record.traits.has(Traits::COPY))
    }
}
