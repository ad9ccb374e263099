//! How a wave walks the blocks when its lanes take different paths.
//!
//! Blocks run in their order. Lanes that branch to a later block *wait* for it in that block's mask register, while
//! the wave goes to the earliest block that any lane may want. So lanes meet again as early as they can, and a branch
//! on which all lanes agree stays a plain jump unless it would pass waiting lanes. This is partial linearisation
//! (Moll and Hack, PLDI 2018), which needs no structured control flow, only loops with one entry.

use std::collections::BTreeSet;

use super::Uniformity;
use crate::ir::{BlockId, Function, Terminator};

/// The blocks for which lanes may be waiting.
pub type Waiting = BTreeSet<BlockId>;

pub struct Schedule {
    /// While each block runs.
    pub waiting: Vec<Waiting>,
    /// Whether a block takes its lanes from its mask register, rather than from whoever jumps to it.
    pub gathers: Vec<bool>,
    /// Whether the wave may reach a block with no lane for it, and must then go on to the first waiting block.
    pub may_be_empty: Vec<bool>,
}

impl Schedule {
    pub(super) fn new(function: &Function, uniformity: &Uniformity) -> Self {
        let count = function.blocks.len();
        let mut schedule = Self {
            waiting: vec![Waiting::new(); count],
            gathers: vec![false; count],
            may_be_empty: vec![false; count],
        };
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (id, block) in function.blocks.iter().enumerate() {
                if schedule.may_be_empty[id] {
                    changed |= schedule.go_on(id, &[]);
                }
                match &block.terminator {
                    Terminator::Branch(condition, targets) if uniformity.varies(condition) => {
                        changed |= schedule.go_on(id, targets);
                        targets.iter().for_each(|&target| schedule.may_be_empty[target] = true);
                    }
                    other => other.successors().iter().for_each(|&target| changed |= schedule.go_on(id, &[target])),
                }
            }
        }
        schedule
    }

    /// Where the wave goes from `block` when its lanes want `targets`, and who waits then.
    pub fn next(&self, block: BlockId, targets: &[BlockId]) -> Option<(BlockId, Waiting)> {
        let mut waiting = self.waiting[block].clone();
        waiting.extend(targets);
        Some((waiting.pop_first()?, waiting))
    }

    /// Records one way for the wave to leave `block`. Returns whether that is news to a block already visited.
    fn go_on(&mut self, block: BlockId, targets: &[BlockId]) -> bool {
        let Some((next, waiting)) = self.next(block, targets) else { return false };
        let known = self.waiting[next].len();
        for &later in &waiting {
            (self.gathers[later], self.may_be_empty[later]) = (true, true);
        }
        self.waiting[next].extend(waiting);
        next <= block && self.waiting[next].len() > known
    }
}
