//! Roughly where in LDS each queue of each wave has been, and when. It shows most accesses to be harmless without a
//! look at their cells.

use std::ops::Range;

use wavesmith_machine::lanes_of;
use wavesmith_machine::memory::{Group, Shape};

use super::clock::TRACKS;
use super::stamp::{Scan, Stamp, Traits};

const BLOCKS: usize = 64;
/// One word for each lane of a row.
const SMALLEST_BLOCK_BYTES: usize = 128;
/// The threads from this one on share a bit.
const LAST_BIT: usize = u64::BITS as usize - 1;

/// How LDS is cut into blocks.
#[derive(Clone, Copy)]
pub struct Blocks {
    size_log: u32,
}

impl Blocks {
    pub fn new(lds_bytes: usize) -> Self {
        Self { size_log: lds_bytes.div_ceil(BLOCKS).max(SMALLEST_BLOCK_BYTES).next_power_of_two().ilog2() }
    }

    #[inline(always)]
    pub fn of_bytes(self, bytes: Range<usize>) -> Range<usize> {
        bytes.start >> self.size_log..((bytes.end - 1) >> self.size_log) + 1
    }

    /// From the first that a group touches to the last.
    #[inline(always)]
    pub fn of(self, group: &Group) -> Range<usize> {
        let widen = |(lowest, highest): (u32, u32), offset: u32| (lowest.min(offset), highest.max(offset));
        let (lowest, highest) = match group.shape {
            Shape::Line { start } => (start + 4 * group.lanes.trailing_zeros(), start + 4 * group.lanes.ilog2()),
            Shape::Point => (group.first_offset(), group.first_offset()),
            Shape::Unknown if group.lanes == u32::MAX => group.offsets.extremes(),
            Shape::Unknown => lanes_of(group.lanes).map(|lane| group.offsets.0[lane]).fold((u32::MAX, 0), widen),
        };
        self.of_bytes(lowest as usize..(highest + group.size) as usize)
    }
}

/// One queue of one wave. Its times are sequence numbers plus one.
struct Thread {
    number: usize,
    wave: u16,
    track: u8,
    has_copies: bool,
    latest: u32,
    latest_by_block: [u32; BLOCKS],
}

/// Of the reads of one workgroup, or of its writes.
pub struct Outline {
    first_wave: u16,
    threads: Vec<Thread>,
    /// By a thread's number, its index in `threads`.
    places: Vec<Option<u8>>,
    /// For each block, a bit for the index of each thread that has been there.
    visitors: [u64; BLOCKS],
    /// How many accesses it has had, and for each wave how many there were when it was last found to follow them all.
    accesses: u64,
    followed: Vec<u64>,
}

impl Outline {
    pub fn new(waves: Range<usize>) -> Self {
        Self {
            first_wave: waves.start as u16,
            threads: Vec::new(),
            places: vec![None; waves.len() * TRACKS],
            visitors: [0; _],
            accesses: 0,
            followed: vec![0; waves.len()],
        }
    }

    pub fn clear(&mut self) {
        if !self.threads.is_empty() {
            self.threads.drain(..).for_each(|thread| self.places[thread.number] = None);
            self.visitors = [0; _];
        }
    }

    /// The numbers of the threads that have made an access.
    pub fn threads(&self) -> impl Iterator<Item = usize> {
        self.threads.iter().map(|thread| thread.number)
    }

    /// Returns the number of its thread.
    #[inline(always)]
    pub fn add(&mut self, access: Stamp, blocks: Range<usize>) -> usize {
        let number = usize::from(access.wave - self.first_wave) * TRACKS + usize::from(access.track);
        let index = self.places[number].map_or_else(|| self.add_thread(number, access), usize::from);
        let (thread, time) = (&mut self.threads[index], access.sequence.wrapping_add(1));
        self.accesses += 1;
        thread.has_copies |= access.traits.has(Traits::COPY);
        thread.latest = thread.latest.max(time);
        for block in blocks.map(|block| block % BLOCKS) {
            thread.latest_by_block[block] = thread.latest_by_block[block].max(time);
            self.visitors[block] |= 1 << index.min(LAST_BIT);
        }
        number
    }

    #[cold]
    fn add_thread(&mut self, number: usize, Stamp { wave, track, .. }: Stamp) -> usize {
        self.places[number] = Some(self.threads.len() as u8);
        self.threads.push(Thread { number, wave, track, has_copies: false, latest: 0, latest_by_block: [0; _] });
        self.threads.len() - 1
    }

    /// Hands over the number of each thread with an access to these blocks that `scan` may not dismiss.
    #[inline(always)]
    pub fn suspects(&mut self, scan: &Scan, blocks: Range<usize>, mut found: impl FnMut(usize)) {
        let followed = &mut self.followed[usize::from(scan.now.wave - self.first_wave)];
        if *followed == self.accesses {
            return;
        }
        let visitors = blocks.clone().fold(0, |visitors, block| visitors | self.visitors[block % BLOCKS]);
        let (mut rest, mut follows_all) = (visitors, visitors.count_ones() as usize == self.threads.len());
        while rest != 0 {
            let (bit, shared) = (rest.trailing_zeros() as usize, rest == 1 << LAST_BIT);
            rest &= rest - 1;
            for thread in if shared { &self.threads[bit..] } else { &self.threads[bit..=bit] } {
                let known = match thread.has_copies {
                    true if scan.wants_copies => 0,
                    false if thread.wave == scan.now.wave => continue,
                    _ => scan.clock.waves[usize::from(thread.wave)][usize::from(thread.track) % TRACKS],
                };
                follows_all &= thread.latest <= known;
                if thread.latest > known && blocks.clone().any(|block| thread.latest_by_block[block % BLOCKS] > known) {
                    found(thread.number);
                }
            }
        }
        if follows_all {
            *followed = self.accesses;
        }
    }
}
