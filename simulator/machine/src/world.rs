//! Everything outside a wave that its instructions can reach.

use std::rc::Rc;

use crate::kernel::Scratch;
use crate::memory::{GlobalMemory, Strays};
use crate::{Barriers, Multicast, Observer, Panels};

/// What the waves of one cluster share. Without clusters, each workgroup is a cluster of its own.
pub struct World<'a> {
    pub global: &'a GlobalMemory<'a>,
    /// The workgroup of the running wave. The scheduler keeps the others.
    pub workgroup: Workgroup,
    pub barriers: Barriers,
    pub multicast: Multicast,
    pub panels: Panels,
    pub strays: Strays,
    pub activity: Activity,
    pub scratch: Box<Scratch>,
    pub observer: Option<Rc<dyn Observer + 'a>>,
}

#[derive(Default)]
pub struct Workgroup {
    /// Its flat index in the cluster.
    pub rank: usize,
    pub lds: Vec<u8>,
}

/// Counts that tell a cluster that is waiting for another from one that is getting on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    /// Accesses that may have changed global memory.
    pub global_writes: u64,
    pub global_reads: u64,
}
