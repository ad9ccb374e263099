//! Translated code: a straight run of micro-ops with exits.

use wavesmith_numerics::FloatMode;

use crate::{BarrierId, Wave, Word, World};

/// Runs the first of `uops`, then jumps to the handler of the next. The compiler makes those calls jumps; where it
/// does not, the length of a trace bounds the stack.
pub(crate) type Handler = fn(&mut Wave, &mut World, &[Uop]) -> ExitId;

/// The most words that a kernel with a handler of its own reads and writes.
pub(crate) const UOP_SLOTS: usize = 12;

/// Marks a slot as scalar. The other slots are rows.
pub(crate) const SCALAR_SLOT: u16 = 0x8000;

pub(crate) struct Uop {
    pub handler: Handler,
    pub slots: [u16; UOP_SLOTS],
    /// Boxed twice to keep micro-ops small.
    pub action: Option<Box<Box<dyn Action>>>,
}

/// A step of an instruction that needs more than a kernel can do.
pub trait Action {
    fn run(&self, wave: &mut Wave, world: &mut World);
}

impl<F: Fn(&mut Wave, &mut World)> Action for F {
    #[inline(always)]
    fn run(&self, wave: &mut Wave, world: &mut World) {
        self(wave, world);
    }
}

impl Uop {
    pub fn new(handler: Handler, used: &[u16]) -> Self {
        let mut slots = [0; UOP_SLOTS];
        slots[..used.len()].copy_from_slice(used);
        Self { handler, slots, action: None }
    }

    pub fn of_action(action: Box<dyn Action>) -> Self {
        let handler: Handler = |wave, world, uops| {
            if let Some(action) = &uops[0].action {
                action.run(wave, world);
            }
            run_next(wave, world, uops)
        };
        Self { action: Some(Box::new(action)), ..Self::new(handler, &[]) }
    }
}

#[inline(always)]
pub(crate) fn run_next(wave: &mut Wave, world: &mut World, uops: &[Uop]) -> ExitId {
    match uops {
        [_, next, ..] => (next.handler)(wave, world, &uops[1..]),
        _ => unreachable!("a trace ends with an exit"),
    }
}

/// Where a wave stands. Code is translated for one value of MODE, so that no micro-op has to look at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub pc: u64,
    pub mode: u32,
}

/// An index into [`Trace::exits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExitId(pub u16);

/// A way out of a trace.
#[derive(Debug)]
pub struct Exit {
    /// The instruction that leaves.
    pub from: u64,
    /// How many instructions of the trace have run by then.
    pub instructions: u32,
    pub event: Event,
    /// The two words of the next PC, and MODE.
    pub(crate) next: [Word; 3],
}

/// What the scheduler has to do at an exit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Event {
    Jump,
    /// The wave offers its turn to the others.
    Sleep,
    Wait(BarrierId),
    End,
    Trap(u32),
    /// The instruction cannot run, for this reason.
    NotModelled(String),
}

impl Exit {
    /// Whether every wave goes on at the same position.
    pub fn is_fixed(&self) -> bool {
        self.next.iter().all(|word| matches!(word, Word::Constant(_)))
    }

    pub fn destination(&self, wave: &Wave) -> Position {
        let [low, high, mode] = self.next.map(|word| word.read(wave, 0));
        Position { pc: u64::from(high) << 32 | u64::from(low), mode }
    }
}

#[derive(Default)]
pub struct Trace {
    pub(crate) uops: Vec<Uop>,
    pub(crate) float_mode: FloatMode,
    pub exits: Vec<Exit>,
}

impl Trace {
    /// Runs to an exit. The wave must have the translator's constants; see [`crate::Translator::prepare`].
    #[inline]
    pub fn run(&self, wave: &mut Wave, world: &mut World) -> ExitId {
        wave.float_mode = self.float_mode;
        (self.uops[0].handler)(wave, world, &self.uops)
    }
}
