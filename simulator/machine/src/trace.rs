//! Translated code: a straight run of micro-ops with exits.

use std::cell::Cell;
use std::rc::Rc;

use crate::host_code::{Assumptions, HostCode, Resumption};
use crate::uop::{Handler, Uops};
use crate::{ActiveWaves, BarrierId, Listing, Wave, Word, World};

/// Where a wave stands. Code is translated for one value of MODE, so that no micro-op has to look at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub pc: u64,
    pub mode: u32,
}

/// The waves that have left a trace by one exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Departure {
    /// An index into [`Trace::exits`].
    pub exit: u32,
    pub members: u32,
}

/// A way out of a trace.
#[derive(Debug)]
pub struct Exit {
    /// The instruction that leaves.
    pub from: u64,
    /// How many instructions of the trace have run by then.
    pub instructions: u32,
    /// Of all instructions of the trace, in their order.
    pub trace_addresses: Rc<[u64]>,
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
    /// The wave stands at a breakpoint.
    Pause,
    Wait(BarrierId),
    End,
    Trap(u32),
    /// The instruction cannot run, for this reason.
    NotModelled(String),
    /// The instruction uses a register that the wave does not have, under this value of MODE.
    Unallocated {
        mode: u32,
    },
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

pub struct Trace {
    uops: Uops,
    pub exits: Vec<Exit>,
    listing: Listing,
    /// What it has been compiled for, if it has.
    assumptions: Option<Assumptions>,
    has_met_idle_lanes: Rc<Cell<bool>>,
    /// With the index and the own handler of each micro-op that enters it.
    host_code: Option<(HostCode, Vec<(usize, Handler)>)>,
}

impl Trace {
    pub(crate) fn new((uops, listing): (Uops, Listing), exits: Vec<Exit>) -> Self {
        Self { uops, exits, listing, assumptions: None, has_met_idle_lanes: Rc::default(), host_code: None }
    }

    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    /// What new host code could assume, unless the code that it has suits this world. Any other code is dropped.
    #[allow(unsafe_code)]
    pub fn make_room_for_host_code(&mut self, world: &World) -> Option<Assumptions> {
        let holding = self.assumptions.unwrap_or(Assumptions::ALL).within(world, self.has_met_idle_lanes.get());
        self.assumptions.replace(holding).is_none_or(|old| old != holding).then(|| {
            for (index, handler) in self.host_code.take().into_iter().flat_map(|(_, replaced)| replaced) {
                // SAFETY: it is the micro-op's own.
                unsafe { self.uops.set_handler(index, handler, 0) };
            }
            holding
        })
    }

    /// The address of a byte that host code sets to 1 when it has to hand back waves for their idle lanes.
    pub fn idle_lanes_flag(&self) -> usize {
        self.has_met_idle_lanes.as_ptr().expose_provenance()
    }

    /// For a trace without host code.
    pub fn resumption(&self, operation: usize) -> Resumption {
        self.uops.resumption(self.listing.operations[operation].first_uop)
    }

    /// # Safety
    /// It must have no host code. Each entry must be a [handler](crate::host_code) that does what the listing's operations
    /// do, from its own up to the one that it resumes. It may reach no other memory than they would, and its own.
    #[allow(unsafe_code)]
    pub unsafe fn install(&mut self, code: HostCode) {
        let (file, mut replaced) = (self.listing.file, Vec::new());
        for &(operation, entry) in &code.entries {
            let index = self.listing.operations[operation].first_uop;
            replaced.push((index, self.uops.resumption(index).handler));
            // SAFETY: the caller's promise. A listing names no row beyond the registers.
            unsafe {
                let handler = std::mem::transmute::<*const u8, Handler>(entry);
                self.uops.set_handler(index, handler, file.constant_row(0) - file.halves() as u16);
            }
        }
        self.host_code = Some((code, replaced));
    }

    /// Runs each wave to an exit, and returns those that leave last. Any others are added to [`World::departures`].
    ///
    /// The waves must have the translator's constants; see [`crate::Translator::prepare`].
    #[inline(always)]
    pub fn run(&self, active: ActiveWaves, world: &mut World) -> Departure {
        world.float_mode = self.listing.float_mode;
        world.lend_lds();
        self.uops.run(active, world)
    }
}
