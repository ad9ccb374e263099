//! One thread's translations of a kernel, made as waves reach the code, and the loop that runs them.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use wavesmith_jit::Compiler;
use wavesmith_machine::{
    ActiveWaves, BATCH_WAVES, BarrierId, Departure, Event, Exit, Instrumentation, Miscompile, Position, Trace,
    Translator, WaveBatch, World, Written, lanes_of,
};

use crate::{Image, Launch, Monitor, TraceNotes, TraceNotesKind};

/// A trace gets host code once it has run for so many rows of 32 lanes, which by then has cost about as much as making that.
const HOT_ROWS: u32 = 1024;

thread_local! {
    /// Those of earlier launches. One that is in use has been taken out.
    static KEPT: RefCell<FxHashMap<Key, Box<TraceCache>>> = RefCell::default();
}

/// All that translations depend on. The descriptor's address stands for the kernel.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    image: *const Image,
    descriptor: u64,
    settings: [Option<&'static str>; 3],
    instrumentation: Instrumentation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraceId(u32);

/// Waves of one entry of the run queue on their way to a trace.
#[derive(Clone, Copy)]
pub struct Branch {
    pub to: TraceId,
    pub members: u32,
    pub clock: u64,
}

/// Waves of one entry of the run queue whose turn has ended.
#[derive(Clone, Copy)]
pub struct Stop {
    /// Its trace means nothing if they do not go on.
    pub branch: Branch,
    pub link: LinkId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LinkId(u32);

/// What the loop needs of an exit.
pub struct ExitLink {
    /// The instruction that leaves.
    pub pc: u64,
    /// Set once a wave has left by it, if all go to the same trace.
    to: Option<TraceId>,
    instructions: u32,
    pub event: Event,
}

struct Translation {
    trace: Trace,
    /// That of its first exit. Those of the others follow.
    first_link: u32,
    start: Position,
    /// The instruction that last jumped to it, of those whose target had to be looked up.
    entered_from: Option<u64>,
    /// Since it was last given to the compiler.
    rows: u32,
}

pub struct TraceCache {
    key: Key,
    /// It keeps the image's place in the heap from going to another.
    image: Weak<Image>,
    translator: Translator,
    compiler: Option<Compiler>,
    pub notes: Option<Rc<dyn TraceNotes>>,
    translations: Vec<Translation>,
    links: Vec<ExitLink>,
    by_start: FxHashMap<Position, TraceId>,
    /// The parts of the running entry that have yet to go on. The one at the lowest address is last, and runs first, so
    /// that it can catch up with the others.
    branches: ArrayVec<Branch, BATCH_WAVES>,
    pub stops: ArrayVec<Stop, BATCH_WAVES>,
}

impl TraceCache {
    /// The one that this thread has kept for the same kernel and settings, or else an empty one.
    pub fn take(launch: &Launch, instrumentation: Instrumentation, notes: Option<TraceNotesKind>) -> Box<Self> {
        let semantics = launch.semantics;
        let settings = [Some(semantics.path.name()), Some(semantics.matrix.name()), notes.map(|kind| kind.name)];
        let key = Key { image: Arc::as_ptr(&launch.image), descriptor: launch.descriptor, settings, instrumentation };
        KEPT.with_borrow_mut(|kept| {
            kept.remove(&key).unwrap_or_else(|| {
                kept.retain(|_, cache| cache.image.strong_count() > 0);
                Box::new(Self::new(launch, key, notes))
            })
        })
    }

    /// Leaves it for this thread's later launches, unless it was made for a single run.
    pub fn keep(self: Box<Self>) {
        if self.key.instrumentation.inverted_loads.is_empty() {
            KEPT.with_borrow_mut(|kept| kept.insert(self.key.clone(), self));
        }
    }

    fn new(launch: &Launch, key: Key, notes: Option<TraceNotesKind>) -> Self {
        let mut translator = Translator::new(launch.isa, launch.file, launch.semantics.path, crate::behaviour);
        translator.matrix_sums = launch.semantics.matrix;
        translator.sramecc = launch.image.sramecc;
        translator.instrumentation = key.instrumentation.clone();
        // With a micro-op before each instruction, there would be nothing to join.
        let Instrumentation { shows_steps, can_pause, .. } = key.instrumentation;
        Self {
            compiler: Compiler::new(launch.semantics.path).filter(|_| !shows_steps && !can_pause),
            key,
            image: Arc::downgrade(&launch.image),
            translator,
            notes: notes.map(|kind| (kind.new)()),
            translations: Vec::new(),
            links: Vec::new(),
            by_start: FxHashMap::default(),
            branches: ArrayVec::new(),
            stops: ArrayVec::new(),
        }
    }

    pub fn trace_at(&mut self, launch: &Launch, start: Position) -> TraceId {
        *self.by_start.entry(start).or_insert_with(|| {
            let mut instructions = Vec::new();
            let trace = self.translator.translate(
                start,
                |position| launch.fetch(position),
                |position, inst, footprint| instructions.push((position, inst, footprint)),
            );
            if let Some(notes) = &self.notes {
                notes.add(launch, &trace, instructions);
            }
            let first_link = self.links.len() as u32;
            let link = |exit: &Exit| ExitLink {
                pc: exit.from,
                to: None,
                instructions: exit.instructions,
                event: exit.event.clone(),
            };
            self.links.extend(trace.exits.iter().map(link));
            self.translations.push(Translation { trace, first_link, start, entered_from: None, rows: 0 });
            TraceId(self.translations.len() as u32 - 1)
        })
    }

    pub fn start_of(&self, id: TraceId) -> Position {
        self.translations[id.0 as usize].start
    }

    /// The jump that led to an address, if one is known to have.
    pub fn jump_to(&self, pc: u64) -> Option<u64> {
        self.translations.iter().filter(|translation| translation.start.pc == pc).find_map(|it| it.entered_from)
    }

    #[inline(always)]
    pub fn link(&self, id: LinkId) -> &ExitLink {
        &self.links[id.0 as usize]
    }

    /// The miscompiles in the code that has been translated.
    pub fn miscompiles(&self) -> &[Miscompile] {
        &self.translator.miscompiles
    }

    pub fn written(&self) -> &Written {
        self.translator.written()
    }

    /// Runs waves until each meets an exit that needs the scheduler, or a jump at or after the time `deadline`. Adds
    /// those exits to `stops`, and returns the number of instructions. A whole workgroup that reaches its barrier in step
    /// goes straight on.
    #[inline(always)]
    pub fn run(
        &mut self,
        launch: &Launch,
        mut branch: Branch,
        batch: &mut WaveBatch,
        world: &mut World,
        monitor: Option<&dyn Monitor>,
        deadline: u64,
    ) -> u64 {
        let mut instructions = 0;
        loop {
            let (from, start) = (branch.to, branch.clock);
            let Translation { ref mut trace, ref mut rows, first_link, .. } = self.translations[from.0 as usize];
            *rows = rows.saturating_add(branch.members.count_ones() * launch.file.halves() as u32);
            // It looks again from time to time, since what the code assumes may have ceased to hold.
            if let (HOT_ROWS.., Some(compiler)) = (*rows, &mut self.compiler) {
                compiler.compile(trace, world);
                *rows = 0;
            }
            batch.set_clock(start);
            let mut departure = trace.run(ActiveWaves::new(batch, branch.members), world);
            branch = loop {
                let (Departure { exit, members }, id) = (departure, LinkId(first_link + departure.exit));
                if let Some(monitor) = monitor {
                    let exits = &self.translations[from.0 as usize].trace.exits;
                    monitor.leave(ActiveWaves::new(batch, members), from.0, exit, &exits[exit as usize]);
                }
                let link = self.link(id);
                instructions += u64::from(link.instructions * members.count_ones());
                let clock = start + u64::from(link.instructions);
                let goes_on = matches!(link.event, Event::Jump) && clock < deadline && !world.ends_turn;
                let onwards = |to| Branch { to, members, clock };
                if let Some(to) = link.to
                    && let Some(passed) = link.pass_together(launch, onwards(to), batch, world, monitor, deadline)
                {
                    break passed;
                }
                match link.to {
                    Some(to) if !goes_on => self.add_stop(Stop { branch: onwards(to), link: id }),
                    Some(to) if world.departures.is_empty() && self.branches.is_empty() => break onwards(to),
                    Some(to) => self.add_branch(onwards(to)),
                    None => self.follow(launch, onwards(from), exit, goes_on, batch),
                }
                if let Some(earlier) = world.departures.pop() {
                    departure = earlier;
                } else if let Some(next) = self.branches.pop() {
                    break next;
                } else if let [Stop { branch, link }] = self.stops[..]
                    && let Some(passed) = self.link(link).pass_together(launch, branch, batch, world, monitor, deadline)
                {
                    self.stops.clear();
                    break passed;
                } else {
                    return instructions - std::mem::take(&mut world.idle_instructions);
                }
            };
        }
    }

    #[inline(always)]
    pub fn prepare(&self, batch: &mut WaveBatch) {
        self.translator.prepare(batch);
    }

    #[inline(always)]
    fn add_branch(&mut self, branch: Branch) {
        if self.branches.is_empty() {
            self.branches.push(branch);
        } else if let Some(other) = self.branches.iter_mut().find(|other| other.to == branch.to) {
            other.join(branch);
        } else {
            let place = self.branches.partition_point(|other| self.start_of(other.to).pc > self.start_of(branch.to).pc);
            self.branches.insert(place, branch);
        }
    }

    #[inline(always)]
    fn add_stop(&mut self, stop: Stop) {
        let (links, link) = (&self.links, &self.links[stop.link.0 as usize]);
        // Several traces can end at one barrier.
        let is_alike = |other: &Stop| {
            let other_link = &links[other.link.0 as usize];
            other.branch.to == stop.branch.to
                && (other.link == stop.link
                    || other_link.pc == link.pc
                        && matches!((&link.event, &other_link.event), (Event::Wait(_), Event::Wait(_))))
        };
        match self.stops.last_mut() {
            Some(last) if is_alike(last) => last.branch.join(stop.branch),
            _ => self.stops.push(stop),
        }
    }

    /// Finds where each wave goes on after an exit that has no link. `left` names the trace that they have left.
    #[cold]
    fn follow(&mut self, launch: &Launch, left: Branch, index: u32, goes_on: bool, batch: &mut WaveBatch) {
        let Branch { to: from, members, clock } = left;
        for member in lanes_of(members) {
            let Translation { trace, first_link, .. } = &self.translations[from.0 as usize];
            let (exit, link) = (&trace.exits[index as usize], LinkId(first_link + index));
            let has_next = matches!(exit.event, Event::Jump | Event::Sleep | Event::Pause | Event::Wait(_));
            let (pc, is_fixed) = (exit.from, exit.is_fixed());
            let to = if has_next { self.trace_at(launch, exit.destination(batch.wave(member))) } else { from };
            if has_next {
                self.translations[to.0 as usize].entered_from = Some(pc);
            }
            self.links[link.0 as usize].to = is_fixed.then_some(to);
            let branch = Branch { to, members: 1 << member, clock };
            if goes_on { self.add_branch(branch) } else { self.add_stop(Stop { branch, link }) }
        }
        self.prepare(batch);
    }
}

impl ExitLink {
    /// Where the waves go on, if they are a whole workgroup that waits here for its barrier and need not.
    #[inline(always)]
    fn pass_together(
        &self,
        launch: &Launch,
        branch: Branch,
        batch: &mut WaveBatch,
        world: &mut World,
        monitor: Option<&dyn Monitor>,
        deadline: u64,
    ) -> Option<Branch> {
        let is_whole = branch.members.count_ones() as usize == launch.geometry.waves_per_workgroup;
        if !matches!(self.event, Event::Wait(BarrierId::Workgroup))
            || !is_whole
            || branch.clock >= deadline
            || world.ends_turn
        {
            return None;
        }
        let barrier = world.barriers.pass_together(world.workgroup.rank)?;
        let clock = branch.clock.max(barrier.completed_at);
        if let Some(monitor) = monitor {
            batch.set_clock(clock);
            let waves = ActiveWaves::new(batch, branch.members);
            monitor.pass(waves, self.pc, BarrierId::Workgroup, barrier.rounds.wrapping_sub(1));
        }
        Some(Branch { clock, ..branch })
    }
}

impl Branch {
    #[inline(always)]
    fn join(&mut self, other: Self) {
        (self.members, self.clock) = (self.members | other.members, self.clock.max(other.clock));
    }
}
