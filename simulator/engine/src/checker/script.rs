//! What the checker needs to know of a trace, worked out once.
//!
//! No micro-op calls the checker for registers or counters. It follows the script instead, whenever it hears of an
//! access and when the trace is left.

use std::cell::RefCell;
use std::rc::Rc;

use wavesmith_encoding::Inst;
use wavesmith_machine::{Footprint, RegisterFile, Scope, Trace, Word, slot};

use super::clock::ISSUE_ORDER;
use super::hazards::{Passage, Side};
use super::idioms;
use super::stamp::Traits;
use crate::launch::Launch;

/// Registers as sparse bits: scalar ones, and from [`FIRST_VECTOR`] on the vector ones.
#[derive(Clone, Debug, Default)]
pub struct Registers(pub Vec<(usize, u64)>);

pub const FIRST_VECTOR: usize = 128;
/// The words of a dense set of all registers.
pub const REGISTER_WORDS: usize = 32;

impl Registers {
    /// SCC is left out. The barrier instructions that deliver it late are followed by a wait for the barrier.
    fn of(words: &[Word], file: RegisterFile) -> Self {
        let mut registers = Self::default();
        for word in words {
            match *word {
                Word::Scalar(number) if number < slot::SCC => {
                    registers.insert_bits(usize::from(number) / 64, 1 << (number % 64))
                }
                Word::Vector(row) => {
                    file.register(row).map(|number| FIRST_VECTOR + usize::from(number)).into_iter().for_each(|number| {
                        registers.insert_bits(number / 64, 1 << (number % 64));
                    })
                }
                _ => {}
            }
        }
        registers
    }

    fn insert_bits(&mut self, word: usize, bits: u64) {
        match self.0.iter_mut().find(|(known, _)| *known == word) {
            Some((_, known)) => *known |= bits,
            None => self.0.push((word, bits)),
        }
    }

    fn extend(&mut self, other: &Self) {
        other.0.iter().for_each(|&(word, bits)| self.insert_bits(word, bits));
    }

    #[inline(always)]
    pub fn meets(&self, dense: &[u64; REGISTER_WORDS]) -> bool {
        self.0.iter().any(|&(word, bits)| dense[word % REGISTER_WORDS] & bits != 0)
    }

    /// The number of a register that is in both.
    pub fn shared_with(&self, other: &Self) -> Option<usize> {
        let pairs = self.0.iter().flat_map(|own| other.0.iter().map(move |other| (own, other)));
        let mut shared = pairs.filter(|(own, other)| own.0 == other.0 && own.1 & other.1 != 0);
        shared.next().map(|(own, other)| own.0 * 64 + (own.1 & other.1).trailing_zeros() as usize)
    }
}

/// One instruction.
pub struct Line {
    pub pc: u64,
    pub inst: Inst,
    pub reads: Registers,
    pub writes: Registers,
    pub writes_exec: bool,
    pub queues: Vec<usize>,
    pub hazard_sides: Vec<Side>,
    pub wait_states: u8,
    /// What a stamp of its accesses holds.
    pub place: i32,
    pub traits: Traits,
    pub lds_track: u8,
    pub global_track: u8,
}

pub enum Event {
    /// The instructions from this index on use these registers.
    Use {
        first: u32,
        registers: Registers,
        writes_exec: bool,
    },
    Issue(Rc<Line>),
    /// A wait proves all but the youngest `keep` operations of a queue complete.
    Retire {
        queue: usize,
        keep: usize,
        ends_wave: bool,
    },
}

/// One thread's, by the number of their trace.
pub type Scripts = Rc<RefCell<Vec<Script>>>;

pub struct Script {
    pub lines: Vec<Rc<Line>>,
    /// Each with the index of its instruction, or of its last one.
    pub events: Vec<(u32, Event)>,
    /// The index of the first instruction that enters a queue.
    pub first_issue: u32,
    pub opens_hazards: bool,
    /// For each exit, the hazards of the last way through.
    pub passages: RefCell<Vec<Passage>>,
}

impl Script {
    pub fn new(launch: &Launch, trace: &Trace, instructions: Vec<(u64, Inst, Footprint)>) -> Self {
        let lines: Vec<_> = instructions
            .into_iter()
            .map(|(pc, inst, footprint)| Rc::new(Line::new(launch, pc, inst, &footprint)))
            .collect();
        let mut events = Vec::new();
        let (mut first, mut registers, mut writes_exec) = (0, Registers::default(), false);
        for (index, line) in (0..).zip(&lines) {
            registers.extend(&line.reads);
            registers.extend(&line.writes);
            writes_exec |= line.writes_exec;
            let exit = trace.exits.iter().rfind(|exit| exit.instructions == index + 1);
            let ends_wave = exit.is_some_and(|exit| exit.event == wavesmith_machine::Event::End);
            let retirements = retirements(launch, &line.inst, ends_wave);

            if exit.is_some() || !line.queues.is_empty() || !retirements.is_empty() {
                if !registers.0.is_empty() {
                    events.push((index, Event::Use { first, registers: std::mem::take(&mut registers), writes_exec }));
                }
                (first, writes_exec) = (index + 1, false);
            }
            events.extend((!line.queues.is_empty()).then(|| (index, Event::Issue(line.clone()))));
            events.extend(retirements.into_iter().map(|event| (index, event)));
        }
        let first_issue = lines.iter().position(|line| !line.queues.is_empty()).map_or(u32::MAX, |index| index as u32);
        let opens_hazards = lines.iter().flat_map(|line| &line.hazard_sides).any(|side| side.is_first);
        Self {
            lines,
            events,
            first_issue,
            opens_hazards,
            passages: RefCell::new(vec![Passage::default(); trace.exits.len()]),
        }
    }
}

fn retirements(launch: &Launch, inst: &Inst, ends_wave: bool) -> Vec<Event> {
    let queues = launch.isa.target.queues.iter().enumerate();
    let proven = |(counter, count): (usize, u32)| {
        let queues =
            queues.clone().filter(move |(_, queue)| queue.counter == counter && (queue.in_order || count == 0));
        queues.map(move |(queue, _)| Event::Retire { queue, keep: count as usize, ends_wave })
    };
    inst.waits().flat_map(proven).collect()
}

impl Line {
    fn new(launch: &Launch, pc: u64, inst: Inst, footprint: &Footprint) -> Self {
        let queues: Vec<_> = inst.queues().collect();
        let is_copy = footprint.copies;
        let has_result = !queues.is_empty() && !footprint.writes.is_empty();
        let traits = Traits::default()
            .with(Traits::COPY, is_copy)
            .with(Traits::TILE, is_copy && inst.operand("group0").is_some())
            .with(Traits::POLLS, has_result && idioms::expects_writes(launch, pc, &inst))
            .with(Traits::MISSES_NEAREST_CACHE, footprint.multicasts)
            .with_scope(scope(launch, &inst));
        // A flat instruction joins a queue for each of its two paths, that of LDS last.
        let [global_queue, lds_queue] = [queues.first(), queues.last()].map(|queue| queue.copied().unwrap_or(0) as u8);
        let in_issue_order = launch.shares_nearest_cache && inst.operand("vaddr").is_some();
        Self {
            pc,
            inst,
            reads: Registers::of(&footprint.reads, launch.file),
            writes: Registers::of(&footprint.writes, launch.file),
            writes_exec: footprint.writes.contains(&Word::Scalar(slot::EXEC))
                || footprint.writes.contains(&Word::Scalar(slot::EXEC + 1)),
            queues,
            hazard_sides: Side::all_of(&inst),
            wait_states: wavesmith_tables::hazards::of(launch.isa.target).wait_states(&inst),
            place: (pc.wrapping_sub(launch.start.pc) as i64 / 4) as i32,
            traits,
            lds_track: lds_queue,
            global_track: if in_issue_order { ISSUE_ORDER as u8 } else { global_queue },
        }
    }
}

/// How far an access's cache policy makes it coherent.
fn scope(launch: &Launch, inst: &Inst) -> Scope {
    if let Some(scope) = inst.modifier("scope") {
        return Scope::numbered(scope as u32);
    }
    let bits = launch.isa.target.names("device_scope_modifiers").map_or(&[][..], |names| names.values);
    // Scalar instructions lack some of the bits.
    let mut present = bits.iter().filter_map(|(name, _)| inst.modifier(name)).peekable();
    let is_scalar_coherent = inst.operand("sbase").is_some() && inst.modifier("glc") == Some(1);
    if is_scalar_coherent || present.peek().is_some() && present.all(|bit| bit != 0) {
        Scope::Device
    } else {
        Scope::Workgroup
    }
}
