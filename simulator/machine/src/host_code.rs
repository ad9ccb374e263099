//! How host code stands in for the micro-ops of a hot trace.
//!
//! All micro-ops stay, but some get an *entry* of the host code as their handler. That does as many operations as it
//! can, and then jumps to the handler of the next. So it needs only the usual case of anything. Its one
//! call [announces](crate::JoinedSite::announcer) accesses to an observer.
//!
//! A handler has the C calling convention. It takes the batch, a bit for each active wave, its micro-op and the world,
//! and returns an exit's index, with the waves that take it in the upper 32 bits.
#![allow(unsafe_code)]

use std::any::Any;
use std::mem::offset_of;

use crate::batch::Scalars;
use crate::memory::Address;
use crate::uop::{Cursor, Handler, Running};
use crate::{ActiveWaves, Departure, WaveBatch, World, lanes_of};

pub struct HostCode {
    /// The index of each operation at which it can start, and the address at which it does.
    pub entries: Vec<(usize, *const u8)>,
    /// What keeps the code and its data in memory.
    pub owner: Box<dyn Any>,
}

/// How the interpreter takes over at an operation.
#[derive(Clone, Copy)]
pub struct Resumption {
    /// The address of its first micro-op.
    pub uop: usize,
    pub(crate) handler: Handler,
}

impl Resumption {
    pub fn handler(self) -> usize {
        self.handler as usize
    }
}

/// What pays to compile for. Host code hands back to the interpreter where it does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumptions {
    /// No access has to be shown. Otherwise all windows look empty to host code, and so does LDS unless it announces.
    pub is_unobserved: bool,
    /// See [`offsets::HAS_COPIES`].
    pub has_no_copies: bool,
    /// Each half of a wave has all its lanes active, or none. See [`Trace::idle_lanes_flag`](crate::Trace::idle_lanes_flag).
    pub has_no_idle_lanes: bool,
}

impl Assumptions {
    pub const ALL: Self = Self { is_unobserved: true, has_no_copies: true, has_no_idle_lanes: true };

    /// Those of them that still hold.
    pub(crate) fn within(self, world: &World, has_met_idle_lanes: bool) -> Self {
        Self {
            is_unobserved: self.is_unobserved && world.observer.is_none(),
            has_no_copies: self.has_no_copies && !world.has_copies,
            has_no_idle_lanes: self.has_no_idle_lanes && !has_met_idle_lanes,
        }
    }
}

pub const WINDOWS: usize = 128;

/// Bytes of global memory that an access has reached before. It starts empty.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Window {
    pub address: u64,
    pub host_address: usize,
    /// At most 1 GiB.
    pub size: u64,
}

/// An access to global memory. If its window does not serve, host code puts the site's address at
/// [`offsets::MISSED_SITE`], and goes on at the resumption with [`Self::handler`] in place of its own.
pub struct Site {
    /// Sites may share one, but only if all have an index or none has.
    pub window: usize,
    pub address: Address,
    pub resumption: Resumption,
}

impl Site {
    pub fn handler() -> usize {
        extern "C-unwind" fn run<'a>(mut running: Running<'a>, cursor: Cursor<'a>, world: &mut World) -> Departure {
            // SAFETY: only host code comes here, with a site that its owner keeps.
            let site: &Site = unsafe { &*std::ptr::with_exposed_provenance(world.reach.missed_site) };
            site.move_window(running.active(), world);
            (site.resumption.handler)(running, cursor, world)
        }
        run as Handler as usize
    }

    /// Points its window at where its first active lane is, for the next time.
    #[inline(never)]
    fn move_window(&self, active: ActiveWaves, world: &mut World) {
        let first = active.waves().find_map(|wave| Some(self.address.of_lane(wave, lanes_of(wave.exec()).next()?)));
        let span = first.filter(|_| world.observer.is_none()).and_then(|first| world.spans.find(first));
        // Which variable of a module an indexed access belongs to depends on more than its addresses.
        if let Some(span) = span.filter(|span| !span.is_variable || self.address.index.is_none()) {
            let (address, host_address, size) = (span.address, span.memory.host_address(), span.own_bytes.into());
            world.reach.windows[self.window] = Window { address, host_address, size };
        }
    }
}

/// How host code reaches memory.
pub(crate) struct Reach {
    lds: usize,
    lds_size: usize,
    unobserved_lds_size: usize,
    missed_site: usize,
    windows: [Window; WINDOWS],
}

impl Default for Reach {
    fn default() -> Self {
        Self { lds: 0, lds_size: 0, unobserved_lds_size: 0, missed_site: 0, windows: [Default::default(); _] }
    }
}

impl World<'_> {
    /// Goes before each trace.
    #[inline(always)]
    pub(crate) fn lend_lds(&mut self) {
        self.reach.lds = self.workgroup.lds.as_mut_ptr().expose_provenance();
        self.reach.lds_size = self.workgroup.lds.len();
        self.reach.unobserved_lds_size = if self.observer.is_none() { self.workgroup.lds.len() } else { 0 };
    }
}

/// Where host code finds things, in bytes.
pub mod offsets {
    use super::*;

    /// From the batch: a pointer to the first row of each half of its waves, low halves first.
    pub const HALVES: usize = offset_of!(WaveBatch, halves);
    /// From the batch: the 32-bit factor that turns a bit for each wave into a bit for each half.
    pub const SPREAD: usize = offset_of!(WaveBatch, spread);
    /// From the batch: 32 bits, with one set for each of its waves.
    pub const MEMBERS: usize = offset_of!(WaveBatch, members);
    /// From the batch: the address of its scalars.
    pub const SCALARS: usize = offset_of!(WaveBatch, scalars_address);

    /// From the scalars: two columns for each number of [`Operation::LogExec`](crate::Operation::LogExec).
    pub const EARLIER_EXEC: usize = offset_of!(Scalars, earlier_exec);
    const _: () = assert!(offset_of!(Scalars, columns) == 0);

    /// From the world: a byte that is zero as long as no wave has issued a copy.
    pub const HAS_COPIES: usize = offset_of!(World, has_copies);
    // The others count from the world too, and name 64 bits each.
    pub const LDS: usize = offset_of!(World, reach.lds);
    pub const LDS_SIZE: usize = offset_of!(World, reach.lds_size);
    pub const UNOBSERVED_LDS_SIZE: usize = offset_of!(World, reach.unobserved_lds_size);
    pub const MISSED_SITE: usize = offset_of!(World, reach.missed_site);
    pub const WINDOWS: usize = offset_of!(World, reach.windows);
    pub const GLOBAL_READS: usize = offset_of!(World, activity.global_reads);
    pub const GLOBAL_WRITES: usize = offset_of!(World, activity.global_writes);
    pub const IDLE_INSTRUCTIONS: usize = offset_of!(World, idle_instructions);
}
