//! The checker. It judges by ordering, so what it finds does not depend on when copies happen to land.
//!
//! Each cluster has a [`Checker`] of its own. Only the shadow of global memory, and the channels through which
//! clusters synchronise, are [`Shared`] between threads.

mod accesses;
mod advice;
mod barriers;
mod channels;
mod clock;
mod conflicts;
mod global;
mod handovers;
mod hazards;
mod idioms;
mod lds;
mod multicast;
mod probe;
mod races;
mod registers;
mod reports;
mod runs;
mod script;
mod spare_reads;
mod stamp;
mod summary;
mod unwritten;
mod waits;

use std::cell::RefCell;
use std::ops::Range;

use std::sync::{Mutex, MutexGuard, PoisonError};

use wavesmith_machine::memory::GlobalMemory;
use wavesmith_machine::{BarrierId, CacheOperation, Exit, Issuer, Observed, Observer, Request, Scope, Wave};

use self::advice::{Advice, Retirements};
use self::barriers::{BarrierClocks, LastWait, REMEMBERED_SIGNALS, Signal};
use self::channels::Channels;
use self::clock::Clock;
use self::global::GlobalShadow;
use self::handovers::LdsChannels;
use self::hazards::OpenHazards;
use self::lds::{LdsShadow, MAX_SEQUENCE};
use self::multicast::Meetings;
pub use self::probe::{Probe, ProbeMonitor};
use self::reports::Reports;
use self::script::Event;
pub use self::script::{Script, Scripts};
use self::spare_reads::SpareReads;
use self::stamp::Conflict;
use self::summary::Counts;
pub use self::summary::Summary;
use self::unwritten::UnwrittenReads;
use self::waits::Unfinished;
use crate::FindingKind;
use crate::launch::Launch;
use crate::monitor::Monitor;
use crate::worker::Tally;

pub struct Shared {
    global: GlobalShadow,
    channels: Mutex<Channels>,
    gives_advice: bool,
}

impl Shared {
    pub fn new(launch: &Launch, global: &GlobalMemory, gives_advice: bool) -> Self {
        Self { global: GlobalShadow::new(global, launch.lds_bytes > 0), channels: Mutex::default(), gives_advice }
    }

    fn channels(&self) -> MutexGuard<'_, Channels> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct WaveState {
    rank: usize,
    /// The waves of its workgroup.
    neighbours: Range<u16>,
    clock: Clock,
    unfinished: Unfinished,
    hazards: OpenHazards,
    signals: [Signal; REMEMBERED_SIGNALS],
    signal_count: usize,
    /// For the workgroup's barrier, a named one, and the cluster's.
    last_waits: [LastWait; 3],
    retirements: Retirements,
}

struct WorkgroupState {
    lds: LdsShadow,
    channels: LdsChannels,
    /// The writes of others that its caches can no longer hide.
    invalidated: Clock,
}

struct Checker<'a> {
    launch: &'a Launch<'a>,
    global: &'a GlobalMemory<'a>,
    shared: &'a Shared,
    /// Of the cluster.
    index: u64,
    waves: Vec<WaveState>,
    workgroups: Vec<WorkgroupState>,
    barriers: BarrierClocks,
    /// The stores that a write-back has covered.
    written_back: Clock,
    meetings: Meetings,
    /// How many events of the running trace's script it has followed.
    followed: usize,
    conflicts: Vec<Conflict>,
    reports: Reports,
    unwritten: UnwrittenReads,
    spare_reads: SpareReads,
    advice: Option<Advice>,
    counts: Counts,
}

impl<'a> Checker<'a> {
    fn new(launch: &'a Launch<'a>, global: &'a GlobalMemory<'a>, shared: &'a Shared) -> Self {
        let geometry = &launch.geometry;
        let (waves, ranks) = (geometry.waves_per_cluster(), 0..geometry.workgroups_per_cluster());
        let waves_of = |rank: usize| rank * geometry.waves_per_workgroup..(rank + 1) * geometry.waves_per_workgroup;
        let wave = |rank: usize| WaveState {
            rank,
            neighbours: waves_of(rank).start as u16..waves_of(rank).end as u16,
            clock: Clock::new(waves),
            unfinished: Unfinished::default(),
            hazards: None,
            signals: Default::default(),
            signal_count: 0,
            last_waits: Default::default(),
            retirements: Retirements::new(),
        };
        let workgroup = |rank| WorkgroupState {
            lds: LdsShadow::new(launch.lds_bytes, waves_of(rank)),
            channels: LdsChannels::default(),
            invalidated: Clock::new(waves),
        };
        Self {
            launch,
            global,
            shared,
            index: 0,
            waves: (0..waves).map(|index| wave(index / geometry.waves_per_workgroup)).collect(),
            workgroups: ranks.clone().map(workgroup).collect(),
            barriers: BarrierClocks::new(ranks.len(), launch.named_barriers, waves),
            written_back: Clock::new(waves),
            meetings: Meetings::default(),
            followed: 0,
            conflicts: Vec::new(),
            reports: Reports::default(),
            unwritten: UnwrittenReads::default(),
            spare_reads: SpareReads::default(),
            advice: shared.gives_advice.then(Advice::default),
            counts: Counts::default(),
        }
    }

    fn start(&mut self, index: u64) {
        self.index = index;
        for wave in &mut self.waves {
            wave.clock.clear();
            wave.unfinished.clear();
            wave.retirements.clear();
            if wave.signal_count > 0 {
                wave.signals = Default::default();
            }
            (wave.hazards, wave.signal_count, wave.last_waits) = Default::default();
        }
        for workgroup in &mut self.workgroups {
            workgroup.lds.clear();
            workgroup.channels.clear();
            workgroup.invalidated.clear();
        }
        self.barriers.clear();
        self.written_back.clear();
    }

    /// Follows the script up to the instruction with index `end`.
    #[inline(always)]
    fn follow(&mut self, wave: usize, script: &Script, end: u32) {
        // Until something is issued, no event can matter to a wave that has nothing in flight.
        if script.first_issue < end || !self.waves[wave].unfinished.is_empty() {
            self.follow_events(wave, script, end);
        }
    }

    #[inline(never)]
    fn follow_events(&mut self, wave: usize, script: &Script, end: u32) {
        while let Some((index, event)) = script.events.get(self.followed).filter(|(index, _)| *index < end) {
            self.followed += 1;
            let state = &mut self.waves[wave];
            match *event {
                Event::Use { first, ref registers, writes_exec } => {
                    if state.unfinished.has_results() && registers.meets(&state.unfinished.results) {
                        self.check_registers(wave, &script.lines[first as usize..=*index as usize]);
                    }
                    self.waves[wave].unfinished.exec_changes += u32::from(writes_exec);
                }
                Event::Issue(ref line) => state.unfinished.issue(line, self.launch.isa.target, wave, &mut state.clock),
                Event::Retire { queue, keep, ends_wave } => {
                    if self.advice.is_some() && !ends_wave {
                        self.note_wait(wave, &script.lines[*index as usize], queue, keep);
                    }
                    let state = &mut self.waves[wave];
                    state.unfinished.retire(queue, keep, wave, &mut state.clock);
                }
            }
        }
    }

    fn finish(&mut self, tally: &mut Tally, has_ended: bool) {
        if has_ended {
            self.close_meetings(0);
        }
        let longest = self.waves.iter().flat_map(|wave| wave.unfinished.issued).max();
        if longest > Some(MAX_SEQUENCE)
            && let Some(report) = self.reports.open(FindingKind::Race, false, [self.launch.start.pc])
        {
            report.message =
                format!("a wave made over {MAX_SEQUENCE} accesses of one kind, and races after that can be missed");
        }
        self.reports.hand_over(self.index, &mut tally.findings, &mut tally.notes);
        let advice = self.advice.as_mut().map(std::mem::take).unwrap_or_default();
        tally.checks.merge(Summary {
            counts: std::mem::take(&mut self.counts),
            unwritten: std::mem::take(&mut self.unwritten),
            spare_reads: std::mem::take(&mut self.spare_reads),
            advice,
        });
    }
}

/// A [`Checker`] as the machine and the scheduler both call it.
pub struct CheckingMonitor<'a> {
    checker: RefCell<Checker<'a>>,
    scripts: Scripts,
}

impl<'a> CheckingMonitor<'a> {
    pub fn new(launch: &'a Launch<'a>, global: &'a GlobalMemory<'a>, shared: &'a Shared, scripts: Scripts) -> Self {
        Self { checker: RefCell::new(Checker::new(launch, global, shared)), scripts }
    }

    /// Brings the checker up to the instruction with this index, and hands it over. The checker's loops are compiled
    /// for the run's level of vector instructions.
    #[inline(always)]
    fn at<R>(&self, wave: &Wave, index: u32, then: impl FnOnce(&mut Checker, &Script) -> R) -> R {
        let (mut checker, scripts) = (self.checker.borrow_mut(), self.scripts.borrow());
        let script = &scripts[wave.trace as usize];
        checker.launch.path.run(
            #[inline(always)]
            || {
                checker.follow(wave.index, script, index);
                then(&mut checker, script)
            },
        )
    }
}

impl Observer for CheckingMonitor<'_> {
    fn access(&self, wave: &Wave, access: &Observed) -> bool {
        let index = access.issuer.index;
        self.at(
            wave,
            index,
            #[inline(always)]
            |checker, script| checker.access(wave.index, &script.lines[index as usize], access),
        )
    }

    fn signal(&self, wave: &Wave, index: u32, barrier: BarrierId, round: u32) {
        self.at(
            wave,
            index,
            #[inline(always)]
            |checker, script| checker.signal(wave.index, script.lines[index as usize].pc, barrier, round),
        );
    }

    fn cache(&self, wave: &Wave, issuer: Issuer, operation: CacheOperation, scope: Scope) {
        self.at(wave, issuer.index, |checker, _| checker.cache(wave.index, operation, scope));
    }

    fn multicast(&self, wave: &Wave, issuer: Issuer, request: &Request) {
        self.checker.borrow_mut().multicast(wave.index, issuer.pc, request);
    }
}

impl Monitor for CheckingMonitor<'_> {
    fn start(&self, cluster: u64) {
        self.checker.borrow_mut().start(cluster);
    }

    fn leave(&self, wave: &Wave, index: usize, exit: &Exit) {
        let (mut checker, script) = (self.checker.borrow_mut(), &self.scripts.borrow()[wave.trace as usize]);
        checker.follow(wave.index, script, exit.instructions);
        checker.followed = 0;
        if script.opens_hazards || checker.waves[wave.index].hazards.is_some() {
            checker.check_hazards(wave.index, script, index, exit.instructions as usize);
        }
    }

    fn pass(&self, wave: &Wave, pc: u64, barrier: BarrierId, round: u32) {
        let mut checker = self.checker.borrow_mut();
        checker.launch.path.run(
            #[inline(always)]
            || checker.pass(wave.index, pc, barrier, round),
        );
    }

    fn end_wave(&self, wave: &Wave, rounds: [(BarrierId, u32); 2]) {
        self.checker.borrow_mut().leave_barriers(wave.index, rounds);
    }

    fn finish(&self, tally: &mut Tally, has_ended: bool) {
        self.checker.borrow_mut().finish(tally, has_ended);
    }
}
