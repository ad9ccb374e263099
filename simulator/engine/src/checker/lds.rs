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
}

impl LdsShadow {
    pub fn new(bytes: usize, waves: Range<usize>) -> Self {
        let readers = std::iter::repeat_with(Reader::default).take(waves.len() * TRACKS).collect();
        let (first_wave, cell_log) = (waves.start as u16, LARGEST_CELL_LOG);
        let writes = vec![Cell::default(); bytes.div_ceil(1 << cell_log)];
        Self { bytes, first_wave, cell_log, writes, readers, active: Vec::new(), copied: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.writes.fill(Cell::default());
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
        let in_group = wavesmith_machine::Row::from_mask(group.lanes);
        let edges =
            group.offsets.0.iter().zip(in_group.0).fold(group.size, |edges, (offset, mask)| edges | offset & mask);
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
    }

    /// Checks and records a read. Hands each range that nothing has written to `unwritten`.
    #[inline(always)]
    pub fn read(&mut self, group: &Group, scan: &mut Scan, mut unwritten: impl FnMut(Range<usize>)) {
        self.fit(group);
        let (cell, cell_log, first_wave) = (self.pack(scan.now), self.cell_log, self.first_wave);
        let index = usize::from(scan.now.wave - first_wave) * TRACKS + usize::from(scan.now.track);
        let reader = &mut self.readers[index];
        if reader.cells.is_empty() {
            reader.cells.resize(self.writes.len(), Cell::default());
            self.active.push(index);
        }
        reader.newest = cell;
        let mut dismissed = Cell(u64::MAX);
        for_each_run(
            group,
            true,
            #[inline(always)]
            |run| {
                let cells = run.bytes.start >> cell_log..run.bytes.end >> cell_log;
                for ((index, &write), read) in
                    cells.clone().zip(&self.writes[cells.clone()]).zip(&mut reader.cells[cells])
                {
                    *read = cell;
                    if write == dismissed {
                        continue;
                    }
                    let earlier = Self::unpack(first_wave, write, scan.now.owner, true);
                    if write == Cell::default() {
                        unwritten(index << cell_log..(index + 1) << cell_log);
                    } else if scan.dismisses(earlier) {
                        dismissed = write;
                    } else {
                        scan.report(earlier, index << cell_log);
                    }
                }
            },
        );
    }

    /// Checks and records a write. An atomic has no `data`.
    #[inline(always)]
    pub fn write(&mut self, group: &Group, scan: &mut Scan, data: Option<Data>, lds: Region) {
        self.fit(group);
        let (cell, cell_log, first_wave, owner) = (self.pack(scan.now), self.cell_log, self.first_wave, scan.now.owner);
        for reader in self.active.iter().map(|&index| &self.readers[index]) {
            if scan.wants_copies || !scan.dismisses(Self::unpack(first_wave, reader.newest, owner, false)) {
                self.check_reads(&reader.cells, group, scan);
            }
        }
        let mut dismissed = Cell::default();
        let mut suspects = Vec::new();
        for_each_run(
            group,
            true,
            #[inline(always)]
            |run| {
                let cells = run.bytes.start >> cell_log..run.bytes.end >> cell_log;
                for (index, write) in cells.clone().zip(&mut self.writes[cells]) {
                    let old = std::mem::replace(write, cell);
                    if old == dismissed || old == cell || old == Cell::default() {
                        continue;
                    }
                    let earlier = Self::unpack(first_wave, old, owner, true);
                    if scan.dismisses(earlier) { dismissed = old } else { suspects.push((earlier, index << cell_log)) }
                }
            },
        );
        if !suspects.is_empty() {
            self.check_writes(&suspects, group, scan, data, lds);
        }
        if let Some(data) = data.filter(|_| scan.now.traits.has(Traits::COPY)) {
            self.copied.resize(self.bytes, 0);
            data.store(group, Region::new(&mut self.copied));
        }
    }

    fn check_reads(&self, reads: &[Cell], group: &Group, scan: &mut Scan) {
        for_each_run(group, true, |run| {
            let cells = run.bytes.start >> self.cell_log..run.bytes.end >> self.cell_log;
            for (index, &read) in cells.clone().zip(&reads[cells]).filter(|(_, read)| **read != Cell::default()) {
                let earlier = Self::unpack(self.first_wave, read, scan.now.owner, false);
                if !scan.dismisses(earlier) {
                    scan.report(earlier, index << self.cell_log);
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
