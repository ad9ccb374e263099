//! Accesses to LDS that [host code](crate::host_code) makes together, and how an observer hears of them.
//!
//! Most workgroups make the very accesses that an earlier one made. An observer that recognises their [`Signature`]
//! saves more than the interpreter would spend on showing them.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU64, Ordering};

use crate::memory::{Group, RegionId, Shape};
use crate::{
    ActiveWaves, BATCH_WAVES, Column, ExecutionPath, Issuer, PortableOctet, ROW_LANES, Row, World, lanes_of, slot,
};

/// A row for each half of each wave of a batch, low halves first.
pub type Offsets = [Row; 2 * BATCH_WAVES];

#[derive(Clone, Copy)]
pub struct JoinedAccess {
    pub issuer: Issuer,
    pub size: u32,
    /// The index of its offsets among those of the site, and what it adds to them.
    pub pattern: usize,
    pub distance: u32,
}

/// A place in host code that is about to make some loads, or one store.
pub struct JoinedSite {
    /// No other site has it.
    number: u64,
    writes: bool,
    accesses: Vec<JoinedAccess>,
    /// Where host code leaves the offsets that it has checked.
    patterns: Vec<*const Offsets>,
}

impl JoinedSite {
    pub fn new(writes: bool, accesses: Vec<JoinedAccess>, patterns: Vec<*const Offsets>) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self { number: NEXT.fetch_add(1, Ordering::Relaxed), writes, accesses, patterns }
    }

    /// The address of what host code calls first. `halves` has a bit for each half with active lanes.
    ///
    /// It returns false for a store that has to be shown. Only the interpreter can do that, since the store of each half
    /// must be in memory before the next is shown.
    pub fn announcer() -> usize {
        extern "C" fn announce(waves: ActiveWaves, site: &JoinedSite, world: &mut World, halves: u32) -> bool {
            let mut accesses = JoinedAccesses { site, waves, halves };
            if halves == 0 || world.observer.as_ref().is_none_or(|observer| observer.recognises(&accesses)) {
                return true;
            }
            if !site.writes {
                ExecutionPath::Avx2.run(
                    #[inline(always)]
                    || accesses.show_loads(world),
                );
            }
            !site.writes
        }
        announce as extern "C" fn(_, _, _, _) -> _ as usize
    }
}

/// Accesses that have the same signature have the same instructions, waves, active lanes and addresses.
#[derive(PartialEq, Eq, Hash)]
pub struct Signature {
    head: Head,
    offsets: Vec<Row>,
}

#[derive(PartialEq, Eq, Hash)]
struct Head {
    site: u64,
    first_wave: u32,
    halves: u32,
    exec: [Column; 2],
}

impl Signature {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.offsets)
    }
}

/// What a site is about to do for the active waves.
pub struct JoinedAccesses<'a> {
    site: &'a JoinedSite,
    waves: ActiveWaves<'a>,
    halves: u32,
}

impl JoinedAccesses<'_> {
    #[inline(always)]
    pub fn writes(&self) -> bool {
        self.site.writes
    }

    /// In the order in which they run.
    #[inline(always)]
    pub fn list(&self) -> &[JoinedAccess] {
        &self.site.accesses
    }

    /// The number in the cluster of the first wave of their batch.
    #[inline(always)]
    pub fn first_wave(&self) -> usize {
        self.waves.first_index()
    }

    /// How many groups they have in all.
    #[inline(always)]
    pub fn group_count(&self) -> usize {
        self.list().len() * self.halves.count_ones() as usize
    }

    /// Those of one access, each with its wave's number in the cluster.
    #[inline(always)]
    pub fn groups(&self, access: JoinedAccess) -> impl Iterator<Item = (usize, Group)> {
        lanes_of(self.halves).map(
            #[inline(always)]
            move |place| (self.first_wave() + place % BATCH_WAVES, self.group(access, place)),
        )
    }

    pub fn signature(&self) -> Signature {
        let rows = |pattern| lanes_of(self.halves).map(move |place| *self.offsets(pattern, place));
        Signature { head: self.head(), offsets: (0..self.site.patterns.len()).flat_map(rows).collect() }
    }

    #[inline(always)]
    pub fn have(&self, signature: &Signature) -> bool {
        if self.head() != signature.head {
            return false;
        }
        let (mut known, mut differences) = (signature.offsets.iter(), [0; ROW_LANES]);
        for pattern in 0..self.site.patterns.len() {
            for (place, known) in lanes_of(self.halves).zip(&mut known) {
                for ((difference, own), known) in
                    differences.iter_mut().zip(self.offsets(pattern, place).0).zip(known.0)
                {
                    *difference |= own ^ known;
                }
            }
        }
        differences.iter().fold(0, |bits, difference| bits | difference) == 0
    }

    #[inline(always)]
    fn head(&self) -> Head {
        let exec = [self.exec(0), self.exec(1)];
        Head { site: self.site.number, first_wave: self.first_wave() as u32, halves: self.halves, exec }
    }

    #[inline(always)]
    fn exec(&self, half: usize) -> Column {
        self.waves.batch.scalars.column(slot::EXEC + half as u16).get()
    }

    #[inline(always)]
    fn offsets(&self, pattern: usize, place: usize) -> &Row {
        // SAFETY: only host code makes one of these, by its call. It keeps that memory, and waits for the call to return.
        let offsets = unsafe { &*self.site.patterns[pattern] };
        &offsets[place % offsets.len()]
    }

    #[inline(always)]
    fn group(&self, JoinedAccess { size, pattern, distance, .. }: JoinedAccess, place: usize) -> Group {
        let (mut offsets, half) = (*self.offsets(pattern, place), place / BATCH_WAVES);
        for offset in &mut offsets.0 {
            *offset += distance;
        }
        let shape = match size {
            4 if offsets.rises_by::<PortableOctet>(4) => Shape::Line { start: offsets.0[0] },
            _ if !self.site.writes && offsets.rises_by::<PortableOctet>(0) => Shape::Point,
            _ => Shape::Unknown,
        };
        let lanes = self.exec(half)[place % BATCH_WAVES];
        Group { offsets, shape, region: Some(RegionId::Lds), half, lanes, size, ..Group::EMPTY }
    }

    #[inline(always)]
    fn show_loads(&mut self, world: &mut World) {
        for &access in &self.site.accesses {
            for place in lanes_of(self.halves) {
                *world.scratch.group() = self.group(access, place);
                world.scratch.keep_group(place % BATCH_WAVES);
            }
            world.observe_loads(self.waves.part(u32::MAX), access.issuer);
        }
    }
}
