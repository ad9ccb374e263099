//! Wait counters, the queues of operations that raise them, and what an instruction does to both.

use crate::Inst;

/// One of a wave's counts of unfinished operations.
#[derive(Debug)]
pub struct Counter {
    pub name: &'static str,
    /// The greatest count. In a wait it stands for no wait at all.
    pub max: u32,
    /// The text of a wait, with `$N` for the count.
    pub wait: &'static str,
}

impl Counter {
    /// The text of an instruction that waits until the counter is at most `count`.
    pub fn wait_for(&self, count: u32) -> String {
        self.wait.replace("$N", &count.to_string())
    }
}

/// A class of operations that raise one counter.
#[derive(Debug)]
pub struct Queue {
    pub name: &'static str,
    /// An index into `Target::counters`.
    pub counter: usize,
    /// Its operations complete in the order of their issue. Otherwise only a wait for 0 proves that any is complete.
    pub in_order: bool,
    /// It can hold copies between memory and LDS.
    pub copies: bool,
}

impl Inst {
    /// The queues that this instruction joins, as indices into `Target::queues`.
    pub fn queues(&self) -> impl Iterator<Item = usize> + use<> {
        let raised = self.shape.raises;
        let queues = self.isa.target.queues.iter().enumerate();
        queues.filter(move |(_, queue)| raised.contains(&queue.name)).map(|(index, _)| index)
    }

    /// The counters that this instruction waits for, as indices into `Target::counters`, each with the count that it
    /// may still have afterwards.
    pub fn waits(&self) -> impl Iterator<Item = (usize, u32)> + use<> {
        let (waits, bits) = (self.shape.waits, self.bits);
        self.isa.target.counters.iter().enumerate().filter_map(move |(index, counter)| {
            let (_, field) = waits.iter().find(|(name, _)| *name == counter.name)?;
            let count = field.get(bits) as u32;
            (count < counter.max).then_some((index, count))
        })
    }
}
