//! Accesses that miss their memory. They read zero and write nothing, and the run goes on.

use std::collections::BTreeMap;

use super::Space;

/// An LDS address this far from any allocation is a deliberate way to mask a lane, where the target allows that.
const FAR_FROM_LDS: u32 = 1 << 24;

#[derive(Clone, Copy, Debug)]
pub struct Stray {
    /// Never flat.
    pub space: Space,
    pub address: u64,
    pub size: u32,
    pub writes: bool,
    /// Its number in the cluster.
    pub wave: usize,
    /// None for a scalar access.
    pub lane: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Strays {
    pub far_lds_addresses_mask: bool,
    /// For each instruction, its first stray and how many lanes strayed in all.
    pub by_pc: BTreeMap<u64, (Stray, u64)>,
}

impl Strays {
    pub fn record(&mut self, pc: u64, strays: impl Iterator<Item = Stray>) {
        for stray in strays {
            let is_far = (stray.address as i32).unsigned_abs() >= FAR_FROM_LDS;
            if !(stray.space == Space::Lds && is_far && self.far_lds_addresses_mask) {
                self.by_pc.entry(pc).or_insert((stray, 0)).1 += 1;
            }
        }
    }
}
