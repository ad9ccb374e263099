//! Everything outside a wave that its instructions can reach.

use std::rc::Rc;

use arrayvec::ArrayVec;
use wavesmith_numerics::FloatMode;

use crate::host_code::Reach;
use crate::kernel::careful::Rows;
use crate::memory::{GlobalMemory, Group, RecentSpans, Stray, Strays};
use crate::{BATCH_WAVES, Barriers, Breakpoint, Departure, Multicast, Observer, Panels, Row};

/// What the waves of one cluster share. Without clusters, each workgroup is a cluster of its own.
pub struct World<'a> {
    pub global: &'a GlobalMemory<'a>,
    pub(crate) spans: RecentSpans<'a>,
    /// The workgroup of the running wave. The scheduler keeps the others.
    pub workgroup: Workgroup,
    pub barriers: Barriers,
    pub multicast: Multicast,
    pub(crate) panels: Panels,
    pub strays: Strays,
    /// The stray that the running atomic makes if it changes the bytes of its word that lie outside its memory.
    pub(crate) edge_atomic: Option<Stray>,
    pub activity: Activity,
    /// Whether the running waves are to give up their turn at their next jump.
    pub ends_turn: bool,
    pub breakpoint: Option<Breakpoint>,
    pub(crate) is_at_breakpoint: bool,
    /// Whether any wave has ever issued a copy.
    pub has_copies: bool,
    /// How many instructions waves have passed through idly that they were to jump over.
    pub idle_instructions: u64,
    pub(crate) scratch: Scratch,
    pub(crate) reach: Reach,
    /// Of the running trace.
    pub(crate) float_mode: FloatMode,
    /// The waves that have left the running trace ahead of the others.
    pub departures: ArrayVec<Departure, BATCH_WAVES>,
    pub observer: Option<Rc<dyn Observer + 'a>>,
}

impl<'a> World<'a> {
    pub fn new(global: &'a GlobalMemory<'a>, workgroup: Workgroup) -> Self {
        Self {
            global,
            spans: RecentSpans::new(global),
            workgroup,
            barriers: Barriers::default(),
            multicast: Multicast::default(),
            panels: Panels::default(),
            strays: Strays::default(),
            edge_atomic: None,
            activity: Activity::default(),
            ends_turn: false,
            breakpoint: None,
            is_at_breakpoint: false,
            has_copies: false,
            idle_instructions: 0,
            scratch: Scratch { rows: [Row::splat(0); _], groups: [Group::EMPTY; _], members: [0; _], waiting: 0 },
            reach: Reach::default(),
            float_mode: FloatMode::DEFAULT,
            departures: ArrayVec::new(),
            observer: None,
        }
    }
}

/// Room for the running micro-op. On the stack, rows would need it realigned, and a handler could then no longer jump
/// to the next.
pub(crate) struct Scratch {
    /// The words of a kernel that do not lie in rows of the wave.
    pub rows: Rows,
    /// The groups of an instruction that have yet to be shown, and after them the one that is being made.
    pub groups: [Group; MAX_WAITING_GROUPS + 1],
    /// For each that waits, its wave's number in the batch.
    pub members: [u8; MAX_WAITING_GROUPS + 1],
    pub waiting: usize,
}

const MAX_WAITING_GROUPS: usize = 2 * BATCH_WAVES;

impl Scratch {
    #[inline(always)]
    pub fn group(&mut self) -> &mut Group {
        &mut self.groups[self.waiting]
    }

    /// Leaves the group that is being made to be shown later.
    #[inline(always)]
    pub fn keep_group(&mut self, member: usize) {
        self.members[self.waiting] = member as u8;
        self.waiting += 1;
    }
}

#[derive(Default)]
pub struct Workgroup {
    /// Its flat index in the cluster.
    pub rank: usize,
    pub lds: Lds,
}

/// Bytes that start at a line of the host's cache, so that a wave's vectors do not straddle two.
#[derive(Clone, Default)]
pub struct Lds {
    rows: Vec<Row>,
    size: usize,
}

impl Lds {
    pub fn zeroed(size: usize) -> Self {
        Self { rows: vec![Row::splat(0); size.div_ceil(size_of::<Row>())], size }
    }
}

impl std::ops::Deref for Lds {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.rows)[..self.size]
    }
}

impl std::ops::DerefMut for Lds {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.rows)[..self.size]
    }
}

/// Counts that tell a cluster that is waiting for another from one that is getting on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    /// Accesses that may have changed global memory.
    pub global_writes: u64,
    pub global_reads: u64,
    /// Reads that found the same value at the same address again.
    pub polls: u64,
    pub clock_reads: u64,
}
