//! One thread's translations of the kernel, made as waves reach the code, and the loop that runs them.

use rustc_hash::FxHashMap;
use wavesmith_machine::{Event, Exit, Position, Trace, Translator, Wave, World};

use crate::checker::{Script, Scripts};
use crate::launch::Launch;
use crate::monitor::{Monitor, Watching};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraceId(u32);

struct Translation {
    start: Position,
    trace: Trace,
    /// For each exit whose destination is fixed, that trace, once a wave has gone there.
    links: Vec<Option<TraceId>>,
}

pub struct Code<'a> {
    launch: &'a Launch<'a>,
    translator: Translator,
    writes_scripts: bool,
    pub scripts: Scripts,
    translations: Vec<Translation>,
    by_start: FxHashMap<Position, TraceId>,
}

impl<'a> Code<'a> {
    pub fn new(launch: &'a Launch<'a>, watching: Watching) -> Self {
        let mut translator = Translator::new(launch.isa, launch.file, launch.path, crate::extension::behaviour);
        translator.shows_steps = watching.inspector(launch).is_some();
        let writes_scripts = matches!(watching, Watching::Checker(_));
        Self {
            launch,
            translator,
            writes_scripts,
            scripts: Scripts::default(),
            translations: Vec::new(),
            by_start: FxHashMap::default(),
        }
    }

    pub fn trace_at(&mut self, start: Position) -> TraceId {
        *self.by_start.entry(start).or_insert_with(|| {
            let mut instructions = Vec::new();
            let trace = self.translator.translate(
                start,
                |pc| self.launch.decode(pc),
                |pc, inst, footprint| instructions.push((pc, inst, footprint)),
            );
            if self.writes_scripts {
                self.scripts.borrow_mut().push(Script::new(self.launch, &trace, instructions));
            }
            self.translations.push(Translation { start, links: vec![None; trace.exits.len()], trace });
            TraceId(self.translations.len() as u32 - 1)
        })
    }

    pub fn start_of(&self, id: TraceId) -> Position {
        self.translations[id.0 as usize].start
    }

    /// Runs a wave from `at` until an exit needs the scheduler, or until a jump after `budget` instructions. Leaves
    /// `at` where the wave goes on, and returns the exit and the number of instructions.
    #[inline]
    pub fn run(
        &mut self,
        at: &mut TraceId,
        wave: &mut Wave,
        world: &mut World,
        monitor: Option<&dyn Monitor>,
        budget: u64,
    ) -> (&Exit, u64) {
        let start = wave.clock;
        self.translator.prepare(wave);
        loop {
            let from = at.0 as usize;
            let Translation { trace, links, .. } = &self.translations[from];
            wave.trace = at.0;
            let index = usize::from(trace.run(wave, world).0);
            let exit = &trace.exits[index];
            if let Some(monitor) = monitor {
                monitor.leave(wave, index, exit);
            }
            wave.clock += u64::from(exit.instructions);
            let goes_on = matches!(exit.event, Event::Jump) && wave.clock - start < budget;
            match links[index] {
                Some(next) => *at = next,
                None if matches!(exit.event, Event::Jump | Event::Sleep | Event::Wait(_)) => {
                    *at = self.follow(from, index, wave)
                }
                None => {}
            }
            if !goes_on {
                return (&self.translations[from].trace.exits[index], wave.clock - start);
            }
        }
    }

    #[cold]
    fn follow(&mut self, from: usize, exit: usize, wave: &mut Wave) -> TraceId {
        let next = self.trace_at(self.translations[from].trace.exits[exit].destination(wave));
        let translation = &mut self.translations[from];
        translation.links[exit] = translation.trace.exits[exit].is_fixed().then_some(next);
        self.translator.prepare(wave);
        next
    }
}
