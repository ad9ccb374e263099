//! What the checker needs to know of a trace, worked out once.
//!
//! No micro-op calls the checker for registers or counters. It follows the trace's [transition](super::transition) instead,
//! whenever it hears of an access and when the trace is left.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use wavesmith_analysis::Step;
use wavesmith_analysis::hazards::HazardTracker;
use wavesmith_analysis::waits::loaded_by;
use wavesmith_encoding::{Access, Feature, Inst, Register, RegisterRange, Target, Unit};
use wavesmith_machine::{Event, Footprint, Position, Scope, Trace, Word};
use wavesmith_scheduler::Launch;
use wavesmith_tables::group;

use super::transition::{CounterTransition, InFlight, Transitions};
use crate::clock::ISSUE_ORDER;
use crate::idioms::{Acquires, Idioms, Role, Stores, is_flat_load};
use crate::operands::Operands;
use crate::record::Traits;
use crate::widened::{ChangedBits, data_of};

/// One instruction.
pub struct Line {
    pub step: Step,
    /// The value of MODE under which it runs.
    pub mode: u32,
    pub operands: Operands,
    /// The registers that it writes only when its operation completes.
    pub loaded: Vec<RegisterRange>,
    pub writes_exec: bool,
    pub queues: Vec<usize>,
    /// For each queue that it waits for, how many of the youngest operations may stay unfinished.
    pub waits: Vec<(usize, u32)>,
    pub ends_wave: bool,
    pub marks: Marks,
    /// For an atomic on a word that may stand for one on a byte or a short.
    pub changed_bits: Option<ChangedBits>,
    /// For an atomic that counts, and is a poll only where it adds nothing.
    pub addend: Option<Word>,
}

/// What the records of an instruction's accesses hold.
#[derive(Clone, Copy)]
pub struct Marks {
    pub place: i32,
    pub traits: Traits,
    pub lds_track: u8,
    pub global_track: u8,
    /// Whether `traits` lacks those of its [`Role`].
    pub lacks_role: bool,
    /// See [`Role::is_blind`].
    pub is_blind: bool,
    /// Whether it is a load that the scalar cache may serve.
    pub uses_scalar_cache: bool,
}

impl Marks {
    fn with_role(self, role: Role) -> Self {
        let traits = self.traits.with(Traits::POLLS, role.polls).with(Traits::ATOMIC, role.guesses);
        let traits = if role.is_fresh { traits.with_scope(Scope::Device) } else { traits };
        Self { traits, lacks_role: false, is_blind: role.is_blind, ..self }
    }
}

/// Those of all traces of a kernel that one thread has translated.
#[derive(Default)]
pub struct KernelEffects {
    /// By the number of their trace.
    pub list: RefCell<Vec<TraceEffects>>,
    transitions: RefCell<Transitions>,
    idioms: RefCell<Option<Idioms>>,
    stores: OnceCell<Stores>,
}

impl KernelEffects {
    pub fn draws_lds_tickets(&self) -> bool {
        self.idioms.borrow().as_ref().is_some_and(|idioms| idioms.draws_lds_tickets)
    }

    pub fn add(&self, launch: &Launch, trace: &Trace, instructions: Vec<(Position, Inst, Footprint)>) {
        let ends_wave = |pc: u64| trace.exits.iter().any(|exit| exit.from == pc && exit.event == Event::End);
        let line = |(Position { pc, mode }, inst, footprint)| {
            let step = Step::new(pc, inst, mode);
            let mut idioms = self.idioms.borrow_mut();
            let idioms = idioms.get_or_insert_with(|| Idioms::new(launch));
            let role = (!is_flat_load(&step)).then(|| idioms.role(launch, &step));
            // Without a narrow access, nothing can tell the bytes of a word apart.
            let may_be_widened = idioms.has_narrow_accesses && step.effects.memory.is_some();
            let changed_bits = may_be_widened.then(|| ChangedBits::of(&step, launch.file)).flatten();
            let line = Line::new(launch, step, mode, &footprint, ends_wave(pc));
            Rc::new(Line { changed_bits, marks: role.map_or(line.marks, |role| line.marks.with_role(role)), ..line })
        };
        let lines: Vec<_> = instructions.into_iter().map(line).collect();
        let hazards = HazardTracker::new(launch.isa.target, false);
        let is_event = |line: &Rc<Line>| !line.queues.is_empty() || hazards.heeds(&line.step);
        let first_event = lines.iter().position(is_event).unwrap_or(lines.len()) as u32;
        let (mut list, exits) = (self.list.borrow_mut(), trace.exits.iter().map(|exit| exit.instructions).collect());
        let (last_passages, trace) = (vec![Cell::new(None); trace.exits.len()], list.len() as u32);
        list.push(TraceEffects {
            trace,
            marks: lines.iter().map(|line| Cell::new(line.marks)).collect(),
            lines,
            exits,
            last_passages,
            first_event,
        });
    }

    /// Completes the marks of the instruction with this index.
    #[cold]
    pub fn find_role(&self, launch: &Launch, effects: &TraceEffects, index: usize) {
        let role = self.idioms.borrow_mut().get_or_insert_default().role(launch, &effects.lines[index].step);
        effects.marks[index].update(|marks| marks.with_role(role));
    }

    pub fn acquires(&self) -> Acquires {
        self.idioms.borrow().as_ref().map(|idioms| idioms.acquires).unwrap_or_default()
    }

    pub fn stores(&self, launch: &Launch) -> &Stores {
        self.stores.get_or_init(|| Stores::new(launch))
    }

    pub(super) fn idle(&self, launch: &Launch) -> Rc<InFlight> {
        self.transitions.borrow_mut().idle(&HazardTracker::new(launch.isa.target, launch.image.replays))
    }

    pub(super) fn add_transition(
        &self,
        from: &InFlight,
        effects: &TraceEffects,
        target: &Target,
        gives_advice: bool,
    ) -> Rc<CounterTransition> {
        self.transitions.borrow_mut().add(from, effects, target, gives_advice)
    }
}

pub struct TraceEffects {
    /// The number of its trace.
    pub trace: u32,
    pub lines: Vec<Rc<Line>>,
    /// Those of the lines again, close together.
    pub marks: Vec<Cell<Marks>>,
    /// For each exit, how many instructions have run by then.
    pub exits: Vec<u32>,
    /// For each exit, the number of the unwritten registers of the last wave that took it, and the index of its passage.
    pub last_passages: Vec<Cell<Option<(u32, usize)>>>,
    /// The index of the first instruction that matters to a wave with nothing in flight.
    pub first_event: u32,
}

impl Line {
    fn new(launch: &Launch, step: Step, mode: u32, footprint: &Footprint, ends_wave: bool) -> Self {
        let Step { address: pc, inst, ref effects, .. } = step;
        let (queues, loaded) = (Vec::from_iter(inst.queues()), Vec::from_iter(loaded_by(&step)));
        let is_atomic = matches!(effects.access, Some(Access::Atomic | Access::CompareAndSwap));
        let is_in_l2 = is_atomic && !inst.isa().target.has(Feature::NearAtomics);
        let scope = if is_in_l2 { Scope::Device } else { Scope::of(&inst) };
        let is_wide = inst.modifier("glc").or(inst.modifier("scope")).is_some_and(|bits| bits != 0);
        let misses_l0 = launch.spans_two_nearest_caches && (is_wide || effects.unit == Unit::ScalarMemory);
        let traits = Traits::default()
            .with(Traits::COPY, footprint.copies)
            .with(Traits::TILE, effects.access == Some(Access::Tile))
            .with(Traits::MISSES_NEAREST_CACHE, footprint.multicasts || misses_l0)
            .with_scope(scope);
        // A flat instruction joins a queue for each of its two paths, that of LDS last.
        let [global_queue, lds_queue] = [queues.first(), queues.last()].map(|queue| queue.copied().unwrap_or(0) as u8);
        let in_issue_order =
            launch.shares_nearest_cache && effects.unit == Unit::VectorMemory && effects.memory.is_some();
        let writes_exec = effects.writes().any(|written| written.overlaps(Register::EXEC.range(2)));
        Self {
            loaded,
            writes_exec,
            queues,
            waits: inst.completes().collect(),
            ends_wave,
            marks: Marks {
                place: (pc.wrapping_sub(launch.start.pc) as i64 / 4) as i32,
                traits,
                lacks_role: true,
                is_blind: false,
                uses_scalar_cache: effects.unit == Unit::ScalarMemory && scope == Scope::Workgroup,
                lds_track: lds_queue,
                global_track: if in_issue_order { ISSUE_ORDER as u8 } else { global_queue },
            },
            changed_bits: None,
            addend: step.is_in(group::ATOMIC_COUNTS).then(|| data_of(&step, launch.file)?.first().copied()).flatten(),
            operands: Operands::new(launch, &step, mode),
            mode,
            step,
        }
    }
}
