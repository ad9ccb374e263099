//! The events of a cluster in which nothing was found, so that the next ones need only be compared with them.
//!
//! In most kernels all clusters take the same branches, touch the same bytes of LDS and differ only in their data and in
//! their global addresses. The checks of counters, hazards, registers, barriers and LDS see none of those. So a cluster
//! that follows a script to its end has passed them. One that departs from it has the part that it followed replayed,
//! and is checked in full from there on. Global memory is always checked, with the clocks that the script has kept.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use wavesmith_machine::memory::{Group, RegionId, Shape};
use wavesmith_machine::{
    ActiveWaves, BarrierId, CacheOperation, Issuer, JoinedAccesses, Loads, ROW_LANES, Row, Scope, Signature, Wave,
    lanes_of,
};

use crate::clock::{Clock, Tracks};
use crate::wave_set::WaveSet;

/// A cluster whose script would take more is checked in full.
const MOST_BYTES: usize = 16 << 20;
/// One cluster at the edge of a grid does not cost a script its place. So many in a row do.
const MOST_DEPARTURES: u32 = 2;
/// The first cluster has a schedule of its own, and the second writes the script.
const FEWEST_CLUSTERS: u64 = 3;

/// An instruction, by the number of its trace and its index there.
#[derive(Clone, Copy, PartialEq)]
pub struct At {
    pub trace: u32,
    pub index: u32,
}

impl From<Issuer> for At {
    #[inline(always)]
    fn from(Issuer { trace, index, .. }: Issuer) -> Self {
        Self { trace, index }
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Leave { waves: WaveSet, trace: u32, exit: u32 },
    Signal { waves: WaveSet, at: At, barrier: BarrierId, round: u32 },
    Pass { waves: WaveSet, pc: u64, barrier: BarrierId, round: u32 },
    End { waves: WaveSet, barriers: [BarrierId; 2], rounds: [u32; 2] },
    Cache { wave: u16, at: At, operation: CacheOperation, scope: Scope },
    Lds { wave: u16, at: At, writes: bool, half: u8, form: Form, size: u8, lanes: u32, first_offset: u32 },
    Global { wave: u16, at: At },
}

/// A [`Shape`] without its start.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Line,
    Point,
    Unknown,
}

impl Event {
    /// A derived comparison is too large to be inlined, and so cannot use that the kind of one side is known.
    #[inline(always)]
    fn is(&self, other: &Self) -> bool {
        macro_rules! by_kind {
            ($($kind:ident { $($field:ident),+ }),+) => {
                match *other {
                    $(Self::$kind { .. } => true $(&& {
                        let Self::$kind { $field: theirs, .. } = *other else { return false };
                        matches!(*self, Self::$kind { $field: own, .. } if own == theirs)
                    })+),+
                }
            };
        }
        by_kind!(
            Leave { waves, trace, exit },
            Signal { waves, at, barrier, round },
            Pass { waves, pc, barrier, round },
            End { waves, barriers, rounds },
            Cache { wave, at, operation, scope },
            Lds { wave, at, writes, half, form, size, lanes, first_offset },
            Global { wave, at }
        )
    }

    #[inline(always)]
    pub fn lds(wave: usize, issuer: Issuer, writes: bool, group: &Group) -> Self {
        let (form, first_offset) = match group.shape {
            Shape::Line { start } => (Form::Line, start),
            Shape::Point => (Form::Point, group.first_offset()),
            Shape::Unknown => (Form::Unknown, 0),
        };
        let (wave, at, size, lanes) = (wave as u16, issuer.into(), group.size as u8, group.lanes);
        Self::Lds { wave, at, writes, half: group.half as u8, form, size, lanes, first_offset }
    }

    #[inline(always)]
    pub fn global(wave: usize, issuer: Issuer) -> Self {
        Self::Global { wave: wave as u16, at: issuer.into() }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub event: Event,
    /// The index of an LDS access's offsets, of a global access's clock, or of the first EXEC of a trace that is left.
    detail: u32,
    /// The sequence number of an access, or how many values of EXEC there are.
    pub number: u32,
    /// The index of the signature of joined accesses that have followed the script from here, or else none has this index.
    signature: u32,
}

/// What a script tells of an access that has followed it.
#[derive(Clone, Copy)]
pub struct Scripted {
    pub sequence: u32,
    /// For a global access, the index of its wave's clock.
    clock: u32,
}

impl Entry {
    fn new(event: Event, detail: u32, number: u32) -> Self {
        Self { event, detail, number, signature: u32::MAX }
    }

    #[inline(always)]
    fn scripted(&self) -> Scripted {
        Scripted { sequence: self.number, clock: self.detail }
    }
}

/// A value of EXEC that has mattered in a trace.
#[derive(Clone, Copy)]
pub struct Exec {
    /// The wave's number in its batch.
    pub member: u8,
    /// The number of the write that replaced it, unless it lasted to the trace's end.
    pub write: Option<u8>,
    pub lanes: u64,
}

impl Exec {
    #[inline(always)]
    pub fn of(wave: &Wave, write: Option<u8>) -> u64 {
        write.map_or_else(|| wave.exec(), |write| wave.earlier_exec(write.into()))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Off,
    Writing,
    Following,
}

#[derive(Default)]
pub struct Script {
    mode: Mode,
    /// While it is followed, the index of the next entry. Otherwise none has this index.
    next: usize,
    entries: Vec<Entry>,
    offsets: Vec<Row>,
    indices_of_offsets: FxHashMap<Row, u32>,
    /// With the number of their lanes.
    signatures: IndexMap<Signature, u64, FxBuildHasher>,
    clocks: Vec<Clock>,
    execs: Vec<Exec>,
    bytes: usize,
    is_whole: bool,
    is_worth_writing: bool,
    /// How many clusters in a row have departed from it.
    departures: u32,
    /// Each script that is written doubles the number of clusters that must pass before the next, so that a kernel whose
    /// clusters all differ writes few. Each that is followed halves it.
    pause: u64,
    rest_of_pause: u64,
}

impl Script {
    /// Unless it `is_allowed`, it is never written.
    pub fn new(is_allowed: bool, clusters: u64) -> Self {
        Self { next: usize::MAX, is_worth_writing: is_allowed && clusters >= FEWEST_CLUSTERS, ..Self::default() }
    }

    #[inline(always)]
    pub fn mode(&self) -> Mode {
        self.mode
    }

    #[inline(always)]
    pub fn start(&mut self, cluster: u64) {
        (self.mode, self.next) = (Mode::Off, usize::MAX);
        if self.is_whole && self.departures < MOST_DEPARTURES {
            (self.mode, self.next) = (Mode::Following, 0);
        } else if self.rest_of_pause > 0 {
            self.rest_of_pause -= 1;
        } else if self.is_worth_writing && cluster > 0 {
            let (pause, rest_of_pause) = (2 * self.pause + 1, self.pause);
            *self = Self { mode: Mode::Writing, pause, rest_of_pause, ..Self::new(true, u64::MAX) };
        }
    }

    /// Whether the running cluster has followed it to its end.
    #[inline(always)]
    pub fn is_at_end(&self) -> bool {
        self.next == self.entries.len()
    }

    /// The cluster has ended.
    #[inline(always)]
    pub fn finish(&mut self) {
        match self.mode {
            Mode::Writing => self.is_whole = true,
            Mode::Following => (self.departures, self.pause, self.rest_of_pause) = (0, self.pause / 2, 0),
            Mode::Off => {}
        }
        (self.mode, self.next) = (Mode::Off, usize::MAX);
    }

    /// The running cluster has done something that makes it no example for others.
    #[inline(always)]
    pub fn stop_writing(&mut self) {
        if self.mode == Mode::Writing {
            self.mode = Mode::Off;
        }
    }

    /// Ends the following, and returns how many entries were followed.
    pub fn depart(&mut self) -> usize {
        (self.mode, self.departures) = (Mode::Off, self.departures + 1);
        std::mem::replace(&mut self.next, usize::MAX)
    }

    /// The next entry, if it is this event.
    ///
    /// Here and below there are no closures, since the compiler does not inline those into code for wider vectors.
    #[inline(always)]
    fn peek(&self, event: Event) -> Option<&Entry> {
        match self.entries.get(self.next) {
            Some(entry) if entry.event.is(&event) => Some(entry),
            _ => None,
        }
    }

    /// For an event that has no details.
    #[inline(always)]
    pub fn follows(&mut self, event: Event) -> bool {
        let follows = self.peek(event).is_some();
        self.next += usize::from(follows);
        follows
    }

    #[inline(always)]
    pub fn follows_leave(&mut self, waves: &ActiveWaves, trace: u32, exit: u32) -> bool {
        let Some(entry) = self.peek(Event::Leave { waves: WaveSet::of(waves), trace, exit }) else { return false };
        let follows = entry.number == 0 || has_execs(waves, self.execs(entry));
        self.next += usize::from(follows);
        follows
    }

    #[inline(always)]
    pub fn follow_lds(&mut self, wave: usize, issuer: Issuer, writes: bool, group: &Group) -> Option<Scripted> {
        let entry = self.entries.get(self.next)?;
        if !self.is_lds_access(entry, wave, issuer, writes, group) {
            return None;
        }
        let scripted = entry.scripted();
        self.next += 1;
        Some(scripted)
    }

    /// Follows all of them or none. Returns how many lanes they have.
    #[inline(always)]
    pub fn follow_lds_loads(&mut self, loads: &Loads) -> Option<u64> {
        let (mut entries, first, mut lanes) = (self.entries.get(self.next..)?.iter(), loads.waves.first_index(), 0);
        for (member, group) in loads.groups() {
            if !self.is_lds_access(entries.next()?, first + member, loads.issuer, false, group) {
                return None;
            }
            lanes += u64::from(group.lanes.count_ones());
        }
        self.next = self.entries.len() - entries.len();
        Some(lanes)
    }

    /// The same for joined accesses. Those that have followed it here before need not be compared one by one.
    #[inline(always)]
    pub fn follow_joined(&mut self, accesses: &JoinedAccesses) -> Option<u64> {
        let lanes = match self.signatures.get_index(self.entries.get(self.next)?.signature as usize) {
            Some((signature, &lanes)) if accesses.have(signature) => lanes,
            _ => self.compare_joined(accesses)?,
        };
        self.next += accesses.group_count();
        Some(lanes)
    }

    #[inline(always)]
    fn compare_joined(&mut self, accesses: &JoinedAccesses) -> Option<u64> {
        let (mut entries, mut lanes) = (self.entries[self.next..].iter(), 0);
        for &access in accesses.list() {
            for (wave, group) in accesses.groups(access) {
                if !self.is_lds_access(entries.next()?, wave, access.issuer, accesses.writes(), &group) {
                    return None;
                }
                lanes += u64::from(group.lanes.count_ones());
            }
        }
        // A signature includes the addresses of idle lanes. If those vary, a second one would serve no better.
        if self.entries[self.next].signature == u32::MAX && self.bytes <= MOST_BYTES {
            self.keep_signature(accesses.signature(), lanes);
        }
        Some(lanes)
    }

    #[inline(never)]
    fn keep_signature(&mut self, signature: Signature, lanes: u64) {
        let bytes = signature.bytes();
        let (index, same) = self.signatures.insert_full(signature, lanes);
        self.entries[self.next].signature = index as u32;
        self.bytes += if same.is_none() { bytes } else { 0 };
    }

    #[inline(always)]
    fn is_lds_access(&self, entry: &Entry, wave: usize, issuer: Issuer, writes: bool, group: &Group) -> bool {
        entry.event.is(&Event::lds(wave, issuer, writes, group))
            && (!matches!(group.shape, Shape::Unknown) || has_offsets(group, &self.offsets[entry.detail as usize]))
    }

    #[inline(always)]
    pub fn follow_global(&mut self, wave: usize, issuer: Issuer) -> Option<Scripted> {
        let scripted = self.peek(Event::global(wave, issuer))?.scripted();
        self.next += 1;
        Some(scripted)
    }

    #[inline(always)]
    pub fn position(&self) -> usize {
        self.next
    }

    /// Takes back the last steps, as if their events had yet to come.
    #[inline(always)]
    pub fn go_back_to(&mut self, position: usize) {
        self.next = position;
    }

    pub fn entry(&self, index: usize) -> Entry {
        self.entries[index]
    }

    /// Those of a trace that was left, in the order in which they mattered.
    #[inline(always)]
    pub fn execs(&self, entry: &Entry) -> &[Exec] {
        &self.execs[entry.detail as usize..][..entry.number as usize]
    }

    /// Of the wave that made a global access.
    #[inline(always)]
    pub fn clock(&self, access: Scripted) -> &Clock {
        &self.clocks[access.clock as usize]
    }

    /// Of an access to LDS.
    pub fn group(&self, entry: &Entry) -> Group {
        let Event::Lds { half, form, size, lanes, first_offset, .. } = entry.event else { return Group::EMPTY };
        let shape = match form {
            Form::Line => Shape::Line { start: first_offset },
            Form::Point => Shape::Point,
            Form::Unknown => Shape::Unknown,
        };
        let (offsets, region) = (self.offsets[entry.detail as usize], Some(RegionId::Lds));
        Group { offsets, region, half: half.into(), shape, lanes, size: size.into(), ..Group::EMPTY }
    }

    /// For an event that has no details. Like the other ways to write, it does nothing in any other mode.
    #[inline(always)]
    pub fn write(&mut self, event: Event) {
        if self.mode == Mode::Writing {
            self.push(Entry::new(event, 0, 0), 0);
        }
    }

    /// It belongs to the trace that was left last.
    #[inline(always)]
    pub fn write_exec(&mut self, exec: Exec) {
        if let (Mode::Writing, Some(entry)) = (self.mode, self.entries.last_mut()) {
            (entry.detail, entry.number) = (self.execs.len() as u32 - entry.number, entry.number + 1);
            self.execs.push(exec);
            self.bytes += size_of::<Exec>();
        }
    }

    #[inline(never)]
    pub fn write_lds(&mut self, event: Event, group: &Group, sequence: u32) {
        let count = self.offsets.len() as u32;
        let detail = *self.indices_of_offsets.entry(group.offsets).or_insert(count);
        self.offsets.extend((detail == count).then_some(group.offsets));
        self.push(Entry::new(event, detail, sequence), if detail == count { 3 * size_of::<Row>() } else { 0 });
    }

    #[inline(never)]
    pub fn write_global(&mut self, event: Event, clock: &Clock, sequence: u32) {
        let is_new = self.clocks.last() != Some(clock);
        self.clocks.extend(is_new.then(|| clock.clone()));
        let bytes = if is_new { size_of::<Clock>() + clock.waves.len() * size_of::<Tracks>() } else { 0 };
        self.push(Entry::new(event, self.clocks.len() as u32 - 1, sequence), bytes);
    }

    #[inline(never)]
    fn push(&mut self, entry: Entry, more_bytes: usize) {
        self.entries.push(entry);
        self.bytes += size_of::<Entry>() + more_bytes;
        if self.bytes > MOST_BYTES {
            self.stop_writing();
        }
    }
}

/// The offsets of idle lanes mean nothing, but are mostly the same too.
#[inline(always)]
fn has_offsets(group: &Group, offsets: &Row) -> bool {
    let mut differences = 0;
    for lane in 0..ROW_LANES {
        differences |= group.offsets.0[lane] ^ offsets.0[lane];
    }
    differences == 0 || has_offsets_of_active_lanes(group, offsets)
}

#[inline(never)]
fn has_offsets_of_active_lanes(group: &Group, offsets: &Row) -> bool {
    lanes_of(group.lanes).all(|lane| group.offsets.0[lane] == offsets.0[lane])
}

#[inline(never)]
fn has_execs(waves: &ActiveWaves, execs: &[Exec]) -> bool {
    execs.iter().fold(0, |bits, exec| bits | Exec::of(waves.wave(exec.member.into()), exec.write) ^ exec.lanes) == 0
}
