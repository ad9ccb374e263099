//! The threads of a run, and the little that they share.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use wavesmith_machine::memory::GlobalMemory;

use crate::checker::Summary;
use crate::launch::Launch;
use crate::monitor::Watching;
use crate::worker::{Tally, Worker};
use crate::{Finding, Options, Outcome, RunError, Site};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// Without optimisation, each micro-op of a trace takes a stack frame.
const STACK_BYTES: usize = 64 << 20;
/// Clusters are claimed several at a time, but few enough for the threads to end together.
const MAX_CLAIM: u64 = 64;
const CLAIMS_PER_THREAD: u64 = 32;

/// On a cache line of its own.
#[derive(Default)]
#[repr(align(128))]
struct Counter(AtomicU64);

pub struct Team {
    next_cluster: Counter,
    /// For each thread.
    finished_clusters: Vec<Counter>,
    stopped: AtomicBool,
    standstill: Mutex<Standstill>,
}

/// Finds out when every thread only polls. The epoch rises whenever a thread may have changed global memory.
struct Standstill {
    epoch: u64,
    threads: Vec<Standing>,
    is_deadlock: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Busy,
    /// It polled in vain from the start of this epoch.
    Idle(u64),
    Gone,
}

impl Team {
    fn new(threads: usize) -> Self {
        Self {
            next_cluster: Counter::default(),
            finished_clusters: std::iter::repeat_with(Counter::default).take(threads).collect(),
            stopped: AtomicBool::new(false),
            standstill: Mutex::new(Standstill { epoch: 0, threads: vec![Standing::Busy; threads], is_deadlock: false }),
        }
    }

    /// Empty once all are taken.
    pub fn claim(&self, clusters: u64) -> Range<u64> {
        let count = (clusters / self.finished_clusters.len() as u64 / CLAIMS_PER_THREAD).clamp(1, MAX_CLAIM);
        let first = self.next_cluster.0.fetch_add(count, Ordering::Relaxed);
        first.min(clusters)..(first + count).min(clusters)
    }

    pub fn count_finished(&self, thread: usize) {
        // Only that thread writes it, and a locked addition would wait for all its stores.
        let Counter(count) = &self.finished_clusters[thread];
        count.store(count.load(Ordering::Relaxed) + 1, Ordering::Relaxed);
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    fn standstill(&self) -> MutexGuard<'_, Standstill> {
        self.standstill.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_deadlocked(&self) -> bool {
        self.standstill().is_deadlock
    }

    fn begin_epoch(&self, thread: usize, standing: Standing) -> u64 {
        let mut standstill = self.standstill();
        standstill.threads[thread] = standing;
        standstill.epoch += 1;
        standstill.epoch
    }

    /// Returns the new epoch.
    pub fn announce_change(&self, thread: usize) -> u64 {
        self.begin_epoch(thread, Standing::Busy)
    }

    pub fn leave(&self, thread: usize) {
        self.begin_epoch(thread, Standing::Gone);
    }

    /// Records that a thread has polled in vain since it saw `epoch`, and returns the current one.
    pub fn report_idle(&self, thread: usize, epoch: u64) -> u64 {
        let mut standstill = self.standstill();
        standstill.threads[thread] = Standing::Idle(epoch);
        let now = standstill.epoch;
        if standstill.threads.iter().all(|standing| [Standing::Gone, Standing::Idle(now)].contains(standing)) {
            standstill.is_deadlock = true;
            self.stop();
        }
        now
    }

    /// Waits for the threads to hang up. Returns whether it had to stop them.
    fn supervise(&self, alive: &mpsc::Receiver<()>, launch: &Launch, options: &Options) -> bool {
        let start = Instant::now();
        let time_left = || options.timeout.map_or(PROGRESS_INTERVAL, |timeout| timeout.saturating_sub(start.elapsed()));
        while alive.recv_timeout(time_left().min(PROGRESS_INTERVAL)) == Err(RecvTimeoutError::Timeout) {
            let clusters: u64 = self.finished_clusters.iter().map(|count| count.0.load(Ordering::Relaxed)).sum();
            let workgroups = clusters * launch.geometry.workgroups_per_cluster() as u64;
            if time_left().is_zero() || options.progress.is_some_and(|report| !report(workgroups)) {
                return !self.stopped.swap(true, Ordering::Relaxed);
            }
        }
        false
    }
}

pub fn run<'a>(
    launch: &'a Launch<'a>,
    global: &'a GlobalMemory<'a>,
    watching: Watching<'a>,
    options: &Options,
) -> Result<(Outcome, Summary), RunError> {
    let threads = launch.geometry.clusters().min(options.threads.get() as u64) as usize;
    let team = Team::new(threads);
    let (tallies, was_stopped) = std::thread::scope(|scope| {
        let (sender, alive) = mpsc::channel();
        let spawn = |number| {
            let (team, sender) = (&team, sender.clone());
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let _alive = sender;
                Worker::new(launch, global, watching, team, number).run()
            })
        };
        let workers = (0..threads).map(spawn).collect::<Result<Vec<_>, _>>().map_err(|error| {
            team.stop();
            RunError::InvalidDispatch(format!("cannot start {threads} threads: {error}"))
        })?;
        drop(sender);
        let was_stopped = team.supervise(&alive, launch, options);
        let tallies =
            workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        Ok((tallies.collect(), was_stopped))
    })?;
    conclude(tallies, was_stopped, team.is_deadlocked())
}

fn conclude(tallies: Vec<Tally>, was_stopped: bool, is_deadlock: bool) -> Result<(Outcome, Summary), RunError> {
    let (mut total, mut unfinished) = (Tally::default(), Vec::new());
    for tally in tallies {
        total.findings.merge(tally.findings);
        total.notes.merge(tally.notes);
        total.checks.merge(tally.checks);
        total.instructions += tally.instructions;
        total.multicast.requests += tally.multicast.requests;
        total.multicast.fetches += tally.multicast.fetches;
        total.error = total.error.or(tally.error);
        unfinished.extend(tally.unfinished);
    }
    unfinished.sort_by_key(|(cluster, _)| *cluster);
    if let Some(error) = total.error {
        return Err(error);
    }
    if was_stopped {
        // A fault is often the reason why a kernel does not end.
        let faults = total.findings.into_sorted().into_iter().filter_map(|Finding { kind, message, sites, .. }| {
            Some(Site {
                address: sites.first()?.address,
                label: format!("found before the stop ({}): {message}", kind.name()),
            })
        });
        return Err(RunError::Stopped {
            waves: unfinished.into_iter().flat_map(|(_, sites)| sites).chain(faults).collect(),
        });
    }
    if let Some((cluster, sites)) = unfinished.into_iter().next().filter(|_| is_deadlock) {
        total.findings.add(cluster, Finding::deadlock(sites));
    }
    let outcome = Outcome {
        findings: total.findings.into_sorted(),
        notes: total.notes.into_sorted(),
        wave_instructions: total.instructions,
        multicast: total.multicast,
        ..Outcome::default()
    };
    Ok((outcome, total.checks))
}
