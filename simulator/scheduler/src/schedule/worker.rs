//! One thread's share of a run.
//!
//! Under seed 0 it runs one cluster at a time, and starts more only when those that it holds wait for others. So
//! workgroups that wait for one another finish on any number of threads, if the GPU has room for them. Other seeds
//! interleave several clusters from the start.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;
use wavesmith_machine::{Breakpoint, Event, Instrumentation};

use super::cluster::{Cluster, Halt};
use super::coordinator::Coordinator;
use super::pace::{HALTING_CLUSTERS, begins_haltingly};
use super::spin::{Progress, SpinDetector};
use super::trace_cache::{TraceCache, TraceId};
use super::{Context, Ending, HaltCause, RunResult, Status, WaveView};
use crate::Outside;

/// A seed interleaves up to 2 to the power of this many clusters.
const MAX_INTERLEAVED_LOG: u32 = 4;
/// A pass over the clusters counts as at least this many instructions, so that a thread with none still looks up.
const PASS_WEIGHT: u64 = 16;
/// After so many passes in which nothing has changed, its clusters may be waiting for the host. The same holds, with
/// less certainty, after the second number of passes in which they have only waited, whatever they wrote.
const IDLE_PASSES: u64 = 1 << 6;
const WAITING_PASSES: u64 = 1 << 16;

struct Resident<'a> {
    cluster: Box<Cluster<'a>>,
    detector: SpinDetector,
    progress: Progress,
}

/// What became of the clusters that a thread holds, when each had one slice.
#[derive(Clone, Copy, Default)]
struct Pass {
    has_ended_any: bool,
    has_written: bool,
    has_paused: bool,
    /// Whether any may have been getting on.
    has_worked: bool,
}

pub struct Worker<'a> {
    context: Context<'a>,
    coordinator: Arc<Coordinator>,
    number: usize,
    code: Box<TraceCache>,
    start: TraceId,
    /// The clusters that it has claimed and not yet started.
    claimed: VecDeque<u64>,
    /// How many it has finished since its last claim.
    finished: u64,
    residents: Vec<Resident<'a>>,
    spare: Vec<Box<Cluster<'a>>>,
    /// Under a seed other than 0: what orders the clusters, and how many to interleave.
    random: Option<(Rng, usize)>,
    last_pass: Pass,
    /// How many passes in a row have changed nothing, while it had nothing else to do.
    idle_passes: u64,
    /// How many there have been in all in which it had nothing else to do.
    waiting_passes: u64,
    /// Since it last asked whether the outside may end its waiting.
    has_written: bool,
    /// What the other threads have last heard of it.
    is_known_to_wait: bool,
    /// One whose cluster has not started, or has ended.
    breakpoint: Option<(u64, Breakpoint)>,
    /// The instructions of all slices, and the weight of all passes.
    effort: u64,
    result: RunResult,
}

impl<'a> Worker<'a> {
    pub fn new(context: Context<'a>, coordinator: Arc<Coordinator>, number: usize) -> Self {
        let Context { launch, watcher, schedule, .. } = context;
        let instrumentation = Instrumentation {
            shows_steps: watcher.is_some_and(|watcher| watcher.hears_steps()),
            can_pause: schedule.can_pause,
            is_preemptible: schedule.seed != 0,
            lands_copies_at_once: schedule.is_kind,
            keeps_idle_waves: watcher.is_none() && schedule.is_kind && !schedule.can_pause,
            logs_exec: watcher.is_some_and(|watcher| watcher.trace_notes().is_some()),
            inverted_loads: schedule.inverted_loads.clone(),
        };
        let mut code = TraceCache::take(launch, instrumentation, watcher.and_then(|watcher| watcher.trace_notes()));
        let random = (schedule.seed != 0).then(|| {
            let mut random = Rng::with_seed(!schedule.seed);
            let interleaved = match begins_haltingly(schedule.seed, &launch.geometry) {
                true => HALTING_CLUSTERS as usize,
                false => 1 << random.u32(1..=MAX_INTERLEAVED_LOG),
            };
            (random, interleaved)
        });
        Self {
            context,
            coordinator,
            number,
            start: code.trace_at(launch, launch.start),
            code,
            claimed: VecDeque::new(),
            finished: 0,
            residents: Vec::new(),
            spare: Vec::new(),
            random,
            last_pass: Pass::default(),
            idle_passes: 0,
            waiting_passes: 0,
            has_written: false,
            is_known_to_wait: false,
            breakpoint: None,
            effort: 0,
            result: RunResult::default(),
        }
    }

    /// Breaks if it has no more to do, or a wave has paused.
    pub fn run_for(&mut self, instructions: u64) -> ControlFlow<Status> {
        let end = self.effort + instructions;
        while self.effort < end {
            if self.coordinator.ending().is_some() || !self.step() {
                self.coordinator.standstill.leave(self.number);
                return ControlFlow::Break(Status::Over);
            }
            if self.last_pass.has_paused {
                return ControlFlow::Break(Status::Paused);
            }
        }
        let running: u64 = self.residents.iter().map(|resident| resident.detector.instructions).sum();
        if self.result.instructions + running > self.context.schedule.max_instructions {
            self.coordinator.end(Ending::TooLong);
        } else if self.coordinator.has_helpers() && self.coordinator.needs_one_thread(self.context) {
            self.coordinator.end(Ending::NeedsOneThread);
        }
        ControlFlow::Continue(())
    }

    /// Starts clusters if it should, and gives each a slice. Returns false if none is left for it.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let (held, interleaved) = (self.residents.len(), self.random.as_ref().map_or(1, |&(_, count)| count));
        self.effort += PASS_WEIGHT;
        let has_started = self.start_clusters(interleaved.saturating_sub(held));
        if self.residents.is_empty() && self.coordinator.dispatcher.unclaimed() == 0 {
            return false;
        }
        let is_busy = |resident: &Resident| resident.progress == Progress::Running;
        if has_started || self.last_pass.has_ended_any || self.residents.iter().any(is_busy) {
            if std::mem::take(&mut self.is_known_to_wait) {
                self.coordinator.standstill.announce(self.number, false);
            }
            self.idle_passes = 0;
            self.pass(!has_started, None);
        } else {
            self.wait();
        }
        true
    }

    /// None of its clusters is getting on. Others may help: those on other threads, or those yet to start.
    #[cold]
    fn wait(&mut self) {
        let (coordinator, number) = (self.coordinator.clone(), self.number);
        if !std::mem::replace(&mut self.is_known_to_wait, true) || self.last_pass.has_written {
            coordinator.standstill.announce(number, true);
            self.idle_passes = 0;
        }
        let epoch = coordinator.standstill.epoch();
        let are_others_busy = coordinator.standstill.is_any_busy();
        // As many again as it holds, so that those that wait are looked at a few times only.
        if !are_others_busy && self.start_clusters(self.residents.len()) {
            return self.pass(false, None);
        }
        (self.idle_passes, self.waiting_passes) = (self.idle_passes + 1, self.waiting_passes + 1);
        let may_spin = self.residents.iter().all(|resident| resident.progress != Progress::Overdue);
        let is_idle = may_spin && self.idle_passes >= IDLE_PASSES;
        if self.context.launch.outside.is_some()
            && !are_others_busy
            && (is_idle || !may_spin || self.waiting_passes >= WAITING_PASSES)
        {
            coordinator.note_waiting();
            self.outside().inspect(|outside| outside.notice_waiting(is_idle));
        }
        let tests = may_spin && !are_others_busy && self.idle_passes > 1 && self.idle_passes.is_power_of_two();
        self.pass(true, tests.then_some(self.idle_passes));
        let Pass { has_ended_any, has_written, has_worked, .. } = self.last_pass;
        if tests
            && !(has_ended_any || has_written || has_worked)
            && coordinator.standstill.report_spinning(number, epoch)
        {
            let has_written = std::mem::take(&mut self.has_written);
            if self.outside().is_some_and(|outside| outside.may_end_waiting(has_written)) {
                coordinator.standstill.announce(number, true);
                self.idle_passes = 0;
            } else {
                coordinator.end(Ending::Deadlock { unstarted: coordinator.dispatcher.unclaimed() });
            }
        } else if are_others_busy && may_spin {
            std::thread::yield_now();
        }
    }

    /// None while the run may still have to be repeated on one thread, as it could not be once others have gone on.
    fn outside(&self) -> Option<&'a dyn Outside> {
        let outside = self.context.launch.outside.as_deref()?;
        (!(self.context.schedule.is_repeatable && self.coordinator.has_helpers())).then_some(outside)
    }

    /// Returns whether it has started any.
    #[inline(always)]
    fn start_clusters(&mut self, count: usize) -> bool {
        for started in 0..count {
            if self.claimed.is_empty() {
                self.coordinator.dispatcher.claim(std::mem::take(&mut self.finished), &mut self.claimed);
            }
            let Some(index) = self.claimed.pop_front() else { return started > 0 };
            let mut cluster = self.spare.pop().unwrap_or_else(|| Box::new(Cluster::new(self.context, &self.code)));
            self.context.launch.semantics.path.run(
                #[inline(always)]
                || cluster.start(index, &self.code, self.start),
            );
            if let Some((_, breakpoint)) = self.breakpoint.take_if(|(meant, _)| *meant == index) {
                cluster.world.breakpoint = Some(breakpoint);
            }
            self.residents.push(Resident { cluster, detector: SpinDetector::default(), progress: Progress::Running });
        }
        count > 0
    }

    /// Gives each cluster a slice, or tests with this many steps whether it spins.
    ///
    /// Where each waits for its neighbour, one direction frees them all in one pass, so it `turns_around` when it can.
    #[inline(always)]
    fn pass(&mut self, turns_around: bool, test_steps: Option<u64>) {
        match &mut self.random {
            _ if self.residents.len() < 2 => {}
            Some((random, _)) => random.shuffle(&mut self.residents),
            None if turns_around => self.residents.reverse(),
            None => {}
        }
        self.last_pass = Pass::default();
        for place in 0..self.residents.len() {
            if !self.last_pass.has_paused && self.coordinator.ending().is_none() {
                self.slice(place, test_steps);
            }
        }
        let has_ended = |resident: &mut Resident| resident.progress == Progress::Ended;
        // Mostly there is just one, which need not be moved.
        if let Some(ended) = self.residents.pop_if(has_ended) {
            self.retire(ended);
        }
        if self.last_pass.has_ended_any && !self.residents.is_empty() {
            let mut residents = std::mem::take(&mut self.residents);
            residents.extract_if(.., has_ended).for_each(|ended| self.retire(ended));
            self.residents = residents;
        }
    }

    #[inline(always)]
    fn slice(&mut self, place: usize, test_steps: Option<u64>) {
        let (Resident { cluster, detector, progress }, launch) = (&mut self.residents[place], self.context.launch);
        let (writes, instructions) = (cluster.world.activity.global_writes, detector.instructions);
        let result = match test_steps {
            Some(steps) => detector.test(cluster, &mut self.code, steps),
            None => launch.semantics.path.run(
                #[inline(always)]
                || detector.run(cluster, &mut self.code, self.random.is_some()),
            ),
        };
        *progress = *result.as_ref().unwrap_or(&Progress::Running);
        self.effort += detector.instructions - instructions;
        self.last_pass.has_written |= cluster.world.activity.global_writes != writes;
        self.has_written |= self.last_pass.has_written;
        self.last_pass.has_worked |= *progress != Progress::Spinning;
        if launch.has_dynamic_stack && cluster.world.strays.has_private {
            self.coordinator.end(Ending::StackOverflow);
        }
        match result {
            Ok(Progress::Ended) => self.last_pass.has_ended_any = true,
            Ok(Progress::Running | Progress::Overdue) => {}
            Ok(Progress::Waiting | Progress::Spinning) => self.coordinator.note_waiting(),
            Ok(Progress::Stuck) => self.coordinator.end(Ending::Stuck(cluster.index)),
            Err(halt) => self.halt(place, halt),
        }
    }

    #[cold]
    fn halt(&mut self, place: usize, Halt { wave, mut pc, event }: Halt) {
        let jump = || self.code.jump_to(pc).filter(|_| self.context.launch.image.bytes_at(pc).is_empty());
        let cause = match event {
            Event::Pause => return self.last_pass.has_paused = true,
            Event::Trap(code) => HaltCause::Trap(code),
            Event::Unallocated { mode } => HaltCause::Unallocated { mode },
            Event::NotModelled(reason) => match jump() {
                Some(from) => HaltCause::WildJump(std::mem::replace(&mut pc, from)),
                None => HaltCause::NotModelled(reason),
            },
            _ => unreachable!("a cluster handles the other events"),
        };
        self.coordinator.end(Ending::Halted { cluster: self.residents[place].cluster.index, wave, pc, cause });
    }

    #[inline(always)]
    fn retire(&mut self, Resident { mut cluster, detector, .. }: Resident<'a>) {
        cluster.monitor.iter().for_each(|monitor| monitor.finish(cluster.has_ended()));
        let (index, world) = (cluster.index, &mut cluster.world);
        self.finished += 1;
        self.result.instructions += detector.instructions;
        self.result.multicast.requests += std::mem::take(&mut world.multicast.requests);
        self.result.multicast.fetches += std::mem::take(&mut world.multicast.fetches);
        if !world.strays.is_empty() {
            self.result.add_strays(world.strays.take().into_iter().map(|(pc, count)| (pc, (index, count))));
        }
        if let Some(breakpoint) = world.breakpoint.take() {
            self.breakpoint = Some((index, breakpoint));
        }
        self.spare.push(cluster);
    }

    pub fn set_breakpoint(&mut self, new: Option<(u64, Breakpoint)>) -> Option<Breakpoint> {
        let held = self.residents.iter_mut().find_map(|resident| resident.cluster.world.breakpoint.take());
        let old = std::mem::replace(&mut self.breakpoint, new).map(|(_, breakpoint)| breakpoint).or(held);
        for Resident { cluster, .. } in &mut self.residents {
            cluster.world.breakpoint = self.breakpoint.take_if(|(meant, _)| *meant == cluster.index).map(|(_, it)| it);
        }
        old
    }

    pub fn wave(&self, cluster: u64, wave: usize) -> Option<WaveView<'_>> {
        self.residents.iter().find(|resident| resident.cluster.index == cluster)?.cluster.wave(wave, &self.code)
    }

    pub fn finish(mut self) -> RunResult {
        // One that is stuck is the cause, and the others only wait for it.
        let first = self.residents.iter_mut().min_by_key(|it| (it.progress != Progress::Stuck, it.cluster.index));
        self.result.unfinished = first.map(|first| first.cluster.standing(&self.code)).unwrap_or_default();
        while let Some(resident) = self.residents.pop() {
            self.retire(resident);
        }
        self.result.miscompiles.extend(self.code.miscompiles().iter().map(|found| (found.pc, found.clone())));
        self.code.keep();
        self.result
    }
}
