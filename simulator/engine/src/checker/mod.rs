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
mod course;
mod global;
mod handovers;
mod hazards;
mod hooks;
mod idioms;
mod lds;
mod multicast;
mod outline;
mod probe;
mod progress;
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

use std::ops::Range;
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard, PoisonError};

use wavesmith_machine::memory::GlobalMemory;

use self::advice::{Advice, Retirements};
use self::barriers::{BarrierClocks, LastWait, REMEMBERED_SIGNALS, Signal};
use self::channels::Channels;
use self::clock::Clock;
use self::course::InFlight;
use self::global::GlobalShadow;
use self::handovers::LdsChannels;
pub use self::hooks::CheckingMonitor;
use self::lds::{LdsShadow, MAX_SEQUENCE};
use self::multicast::Meetings;
pub use self::probe::{Probe, ProbeMonitor};
use self::progress::Progress;
use self::reports::Reports;
pub use self::script::Scripts;
use self::spare_reads::SpareReads;
use self::stamp::Conflict;
use self::summary::Counts;
pub use self::summary::Summary;
use self::unwritten::UnwrittenReads;
use crate::FindingKind;
use crate::launch::Launch;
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
    /// The round of its workgroup's barrier that knows all that it knows of other waves, or will once it has taken over
    /// the round before. None if it has heard more elsewhere. That saves most signals the join of a whole clock.
    informed_round: Option<u32>,
    progress: Progress,
    signals: [Signal; REMEMBERED_SIGNALS],
    signal_count: usize,
    /// For a named barrier, and for the cluster's.
    last_waits: [LastWait; 2],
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
    scripts: Rc<Scripts>,
    idle: Rc<InFlight>,
    /// Of the cluster.
    index: u64,
    waves: Vec<WaveState>,
    workgroups: Vec<WorkgroupState>,
    barriers: BarrierClocks,
    /// The stores that a write-back has covered.
    written_back: Clock,
    meetings: Meetings,
    conflicts: Vec<Conflict>,
    reports: Reports,
    unwritten: UnwrittenReads,
    spare_reads: SpareReads,
    advice: Option<Advice>,
    counts: Counts,
}

impl<'a> Checker<'a> {
    fn new(launch: &'a Launch<'a>, global: &'a GlobalMemory<'a>, shared: &'a Shared, scripts: Rc<Scripts>) -> Self {
        let (geometry, idle) = (&launch.geometry, scripts.idle());
        let (waves, ranks) = (geometry.waves_per_cluster(), 0..geometry.workgroups_per_cluster());
        let waves_of = |rank: usize| rank * geometry.waves_per_workgroup..(rank + 1) * geometry.waves_per_workgroup;
        let wave = |rank: usize| WaveState {
            rank,
            neighbours: waves_of(rank).start as u16..waves_of(rank).end as u16,
            clock: Clock::new(waves),
            informed_round: Some(0),
            progress: Progress::new(idle.clone()),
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
            conflicts: Vec::new(),
            reports: Reports::default(),
            unwritten: UnwrittenReads::default(),
            spare_reads: SpareReads::default(),
            advice: shared.gives_advice.then(Advice::default),
            counts: Counts::default(),
            scripts,
            idle,
        }
    }

    #[inline(always)]
    fn start(&mut self, index: u64) {
        self.index = index;
        for wave in &mut self.waves {
            wave.clock.clear();
            wave.informed_round = Some(0);
            wave.progress.restart(&self.idle);
            wave.retirements.clear();
            if wave.signal_count > 0 {
                wave.signals = Default::default();
            }
            (wave.signal_count, wave.last_waits) = Default::default();
        }
        for workgroup in &mut self.workgroups {
            workgroup.lds.clear();
            workgroup.channels.clear();
            workgroup.invalidated.clear();
        }
        self.barriers.clear();
        self.written_back.clear();
    }

    fn finish(&mut self, tally: &mut Tally, has_ended: bool) {
        if has_ended {
            self.close_meetings(0);
        }
        let longest = self.waves.iter().flat_map(|wave| wave.progress.issued.0).max();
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
