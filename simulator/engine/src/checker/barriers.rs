//! Ordering through barriers: what a wave knew at its signal, the others know after their wait.

use wavesmith_machine::BarrierId;

use super::Checker;
use super::clock::{BARRIERS, Clock, ISSUE_ORDER, Tracks};
use crate::FindingKind;

/// How many of a wave's signals are remembered, to say before which one a wait is missing.
pub const REMEMBERED_SIGNALS: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Signal {
    pub pc: u64,
    /// What the wave had issued by then. Its count of [`BARRIERS`] includes this signal.
    pub issued: Tracks,
}

/// A wave's last wait for one kind of barrier.
#[derive(Clone, Copy, Default)]
pub struct LastWait {
    pc: u64,
    /// The wave's count of [`BARRIERS`] after it, or 0 if there was none.
    count: u32,
}

/// The clocks of a cluster's barriers. Each has one for its even rounds and one for its odd rounds, so that a
/// signal of the next round does not reach a wave that has yet to pass the last.
pub struct BarrierClocks {
    clocks: Vec<[Clock; 2]>,
    per_workgroup: usize,
}

impl BarrierClocks {
    pub fn new(workgroups: usize, named: usize, waves: usize) -> Self {
        let per_workgroup = 1 + named;
        Self { clocks: vec![[Clock::new(waves), Clock::new(waves)]; 1 + workgroups * per_workgroup], per_workgroup }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        for clock in self.clocks.as_flattened_mut() {
            clock.clear();
        }
    }

    #[inline(always)]
    fn of(&mut self, rank: usize, barrier: BarrierId, round: u32) -> &mut Clock {
        let index = match barrier {
            BarrierId::Cluster => 0,
            BarrierId::Workgroup => 1 + rank * self.per_workgroup,
            BarrierId::Named(number) => 1 + rank * self.per_workgroup + usize::from(number),
        };
        &mut self.clocks[index][round as usize % 2]
    }
}

impl Checker<'_> {
    #[inline(always)]
    pub(super) fn signal(&mut self, wave: usize, pc: u64, barrier: BarrierId, round: u32) {
        let state = &mut self.waves[wave];
        let issued = &mut state.progress.issued;
        issued[BARRIERS] += 1;
        state.clock.advance(wave, BARRIERS, issued[BARRIERS]);
        state.signals[state.signal_count % REMEMBERED_SIGNALS] = Signal { pc, issued: *issued };
        state.signal_count += 1;
        let gathered = self.barriers.of(state.rank, barrier, round);
        gathered.join(&state.clock);
        if self.launch.shares_nearest_cache {
            gathered.advance(wave, ISSUE_ORDER, issued[ISSUE_ORDER]);
        }
        self.counts.barriers += 1;
    }

    /// The wave's wait at `pc` has ended with round number `round`.
    #[inline(always)]
    pub(super) fn pass(&mut self, wave: usize, pc: u64, barrier: BarrierId, round: u32) {
        let state = &mut self.waves[wave];
        let gathered = self.barriers.of(state.rank, barrier, round);
        let last = &mut state.last_waits
            [usize::from(barrier != BarrierId::Workgroup) + usize::from(barrier == BarrierId::Cluster)];
        let overrun = (gathered.waves[wave][BARRIERS] < last.count).then_some(last.pc);
        state.clock.join(gathered);
        state.progress.issued[BARRIERS] += 1;
        *last = LastWait { pc, count: state.progress.issued[BARRIERS] };
        state.clock.advance(wave, BARRIERS, last.count);
        if let Some(earlier) = overrun.filter(|_| barrier != BarrierId::Workgroup) {
            self.report_overrun(wave, barrier, [pc, earlier]);
        }
    }

    /// Waves that end leave their barriers, having waited for all their operations.
    #[inline(always)]
    pub(super) fn leave_barriers(&mut self, waves: impl Iterator<Item = usize>, rounds: [(BarrierId, u32); 2]) {
        let barriers = if self.launch.geometry.has_clusters { &rounds[..] } else { &rounds[..1] };
        for state in waves.map(|wave| &self.waves[wave]) {
            for &(barrier, round) in barriers {
                self.barriers.of(state.rank, barrier, round).join(&state.clock);
            }
        }
    }

    #[cold]
    fn report_overrun(&mut self, wave: usize, barrier: BarrierId, waits: [u64; 2]) {
        let Some(report) = self.reports.open(FindingKind::Deadlock, true, waits) else { return };
        report.message =
            format!("{barrier} can complete twice before a wave has waited for it once, and that wave then hangs");
        report
            .label(0, format!("{} waits here for the second round", self.launch.geometry.wave_name(self.index, wave)));
        report.label(1, "nothing keeps the second round from completing before this wait for the first".to_owned());
        report.help = Some("put a workgroup barrier between the wait and the next signal".to_owned());
    }

    /// The last signal of `wave` that came after an operation's issue and that `observer` has synchronised with.
    pub(super) fn signal_after(&self, wave: usize, track: usize, sequence: u32, observer: usize) -> Option<Signal> {
        let seen = self.waves[observer].clock.waves[wave][BARRIERS];
        let candidates = self.waves[wave]
            .signals
            .iter()
            .filter(|signal| signal.issued[track] > sequence && signal.issued[BARRIERS] <= seen);
        candidates.max_by_key(|signal| signal.issued[BARRIERS]).copied()
    }
}
