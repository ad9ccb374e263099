//! Copies that a wave has issued and that have not landed yet.
//!
//! A copy reads its source at issue and writes its destination later: when the scheduler chooses, and at the latest
//! when a wait proves it done.

use std::collections::VecDeque;
use std::sync::atomic::{Ordering, fence};

use wavesmith_numerics::{Env, FloatMode};

use super::{Group, Item, MAX_ACCESS_WORDS, Region, RegionId, store_group, store_items};
use crate::{ExecutionPath, Octet, Row, Wave, World, lanes_of};

/// More than any target has.
const MAX_QUEUES: usize = 16;

/// Makes the new words of a barrier cell from its old ones.
pub(crate) type LaneUpdate = fn(&mut Env, &[u32], &mut [u32]);

/// Stores the data of a copy.
pub(crate) type Landing = fn(Region, &Group, &[Row; MAX_ACCESS_WORDS]);

/// Serves any group.
pub(crate) fn land_anyhow(memory: Region, group: &Group, data: &[Row; MAX_ACCESS_WORDS]) {
    store_group(memory, group, data, &[0, 1, 2, 3]);
}

/// For whole items that are `T`, in the vectors of the code that issues the copy.
pub(crate) fn land_items<V: Octet, T: Item>(memory: Region, group: &Group, [a, b, c, d]: &[Row; MAX_ACCESS_WORDS]) {
    let path = if V::HAS_AVX { ExecutionPath::Avx2 } else { ExecutionPath::Portable };
    path.run(
        #[inline(always)]
        || store_items::<V, T>(memory, group, [a, b, c, d]),
    );
}

#[derive(Clone)]
struct Pending {
    queue: usize,
    /// How many instructions had entered the queue before this copy's.
    sequence: u64,
    group: Group,
    data: [Row; MAX_ACCESS_WORDS],
    /// If it has one, it applies this for each lane, and stores no data.
    update: Option<LaneUpdate>,
    store: Landing,
}

impl Pending {
    #[cold]
    fn empty() -> Box<Self> {
        Box::new(Self {
            queue: 0,
            sequence: 0,
            group: Group::EMPTY,
            data: [Row::splat(0); _],
            update: None,
            store: land_anyhow,
        })
    }
}

#[derive(Clone, Default)]
pub struct PendingCopies {
    /// Oldest first. They are too large to be moved, so each is filled where it lies.
    pending: VecDeque<Box<Pending>>,
    #[expect(clippy::vec_box, reason = "these go back to `pending`")]
    landed: Vec<Box<Pending>>,
    issued: [u64; MAX_QUEUES],
    to_global: usize,
}

impl PendingCopies {
    #[inline]
    pub fn len(&self) -> usize {
        self.pending.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, queue: usize, group: &Group, data: [&Row; MAX_ACCESS_WORDS], store: Landing) {
        self.to_global += usize::from(group.region.is_some_and(RegionId::is_global));
        let mut copy = self.landed.pop().unwrap_or_else(Pending::empty);
        (copy.queue, copy.sequence, copy.update, copy.store) = (queue, self.issued[queue], None, store);
        copy.group = *group;
        for (kept, row) in copy.data.iter_mut().zip(data) {
            *kept = *row;
        }
        self.pending.push_back(copy);
    }

    pub(crate) fn push_update(&mut self, queue: usize, group: &Group, update: LaneUpdate) {
        self.push(queue, group, [&Row::splat(0); MAX_ACCESS_WORDS], land_anyhow);
        self.pending.back_mut().expect("it has just been pushed").update = Some(update);
    }

    /// Counts instructions that enter `queue`, whether or not they copy.
    #[inline]
    pub(crate) fn count_issues(&mut self, queue: usize, count: u64) {
        self.issued[queue % MAX_QUEUES] += count;
    }
}

impl Wave {
    /// Lands the copies of all but the youngest `keep` instructions of a queue.
    #[inline(never)]
    pub(crate) fn retire_copies(&mut self, world: &mut World, queue: usize, keep: u64) {
        let end = self.copies.issued[queue].saturating_sub(keep);
        while let Some(index) = self.copies.pending.iter().position(|copy| copy.queue == queue) {
            if self.copies.pending[index].sequence >= end {
                break;
            }
            self.land_copy(world, index);
        }
    }

    pub(crate) fn land_oldest_copies(&mut self, world: &mut World, count: usize) {
        for _ in 0..count {
            self.land_copy(world, 0);
        }
    }

    /// Copies are ordered on their global side, so one that reads global memory must see the earlier ones' writes.
    #[inline]
    pub(crate) fn land_copies_to_global(&mut self, world: &mut World) {
        while self.copies.to_global > 0 {
            self.land_oldest_copies(world, 1);
        }
    }

    #[inline(always)]
    fn land_copy(&mut self, world: &mut World, index: usize) {
        let Pending { group, data, update, store, .. } = &*self.copies.pending[index];
        if let Some(region) = group.region {
            let memory = region.region(&mut self.private, world);
            fence(Ordering::Release);
            match update {
                None => store(memory, group, data),
                Some(update) => update_cells(memory, group, *update),
            }
            self.copies.to_global -= usize::from(region.is_global());
            world.activity.global_writes += u64::from(region.is_global());
        }
        let pending = &mut self.copies.pending;
        self.copies.landed.extend(if index == 0 { pending.pop_front() } else { pending.remove(index) });
    }
}

#[cold]
fn update_cells(memory: Region, group: &Group, update: LaneUpdate) {
    for offset in lanes_of(group.lanes).map(|lane| group.offsets.0[lane] as usize) {
        let mut new = [0; 2];
        update(&mut Env::exact(FloatMode::DEFAULT), &memory.read::<[u32; 2]>(offset), &mut new);
        memory.write(offset, new);
    }
}
