//! Finds out whether LDS that nothing wrote has any effect.
//!
//! Reading such bytes is common and often harmless: a masked tile is read whole, and the rest is selected away. So
//! the checker only notes which bytes each instruction read. The kernel is then run again from its first state, with
//! other values in those bytes. They matter if what it stores, an address or a branch comes out differently. That
//! needs no rule for any instruction, and raises no false alarm.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHasher};
use wavesmith_machine::memory::{Allocation, GlobalMemory, Region, RegionId};
use wavesmith_machine::{Effect, Exit, Observed, Observer, Wave, lanes_of};

use super::global::GlobalShadow;
use crate::launch::Launch;
use crate::monitor::{Monitor, Watching};
use crate::{Finding, FindingKind, Options, RunError, Site, team};

/// All ones are a NaN, which spreads through arithmetic. The others, large and small, get past a minimum or maximum.
const POISONS: [u8; 3] = [0xff, 0x5b, 0xdb];

/// What one instruction has read, in any workgroup.
pub struct UnwrittenRead {
    is_read: Vec<bool>,
    /// Of the first time: the cluster and the wave, the offset, and the copy that wrote the bytes around it.
    first: (u64, usize),
    offset: usize,
    copy: Option<u64>,
}

#[derive(Default)]
pub struct UnwrittenReads(BTreeMap<u64, UnwrittenRead>);

impl UnwrittenReads {
    pub fn record(&mut self, pc: u64, bytes: Range<usize>, first: impl FnOnce() -> (u64, usize, Option<u64>)) {
        let read = self.0.entry(pc).or_insert_with(|| {
            let (cluster, wave, copy) = first();
            UnwrittenRead { is_read: Vec::new(), first: (cluster, wave), offset: bytes.start, copy }
        });
        read.is_read.resize(read.is_read.len().max(bytes.end), false);
        read.is_read[bytes].fill(true);
    }

    pub fn merge(&mut self, other: Self) {
        for (pc, mut read) in other.0 {
            if let Some(mut known) = self.0.remove(&pc) {
                if known.first < read.first {
                    std::mem::swap(&mut known, &mut read);
                }
                read.is_read.resize(read.is_read.len().max(known.is_read.len()), false);
                read.is_read.iter_mut().zip(known.is_read).for_each(|(own, other)| *own |= other);
            }
            self.0.insert(pc, read);
        }
    }

    /// The first read whose bytes matter, if any do.
    pub fn investigate(
        &self,
        launch: &Launch,
        global: &GlobalMemory,
        shadow: &GlobalShadow,
        options: &Options,
    ) -> Result<Option<Finding>, RunError> {
        let mut suspects: Vec<_> = self.0.iter().collect();
        if suspects.is_empty() {
            return Ok(None);
        }
        let rerun = Rerun { launch, global, shadow, options };
        let clean = rerun.with_lds(Vec::new(), u64::MAX)?;
        let differs = |suspects: &[(&u64, &UnwrittenRead)], poison: u8| {
            let is_read = |byte| suspects.iter().any(|(_, read)| read.is_read.get(byte) == Some(&true));
            let lds = (0..launch.lds_bytes).map(|byte| if is_read(byte) { poison } else { 0 }).collect();
            rerun.with_lds(lds, 2 * clean.traces).map(|poisoned| poisoned.first_difference(&clean))
        };
        for poison in POISONS {
            let Some(mut sink) = differs(&suspects, poison)? else { continue };
            while suspects.len() > 1 {
                let rest = suspects.split_off(suspects.len() / 2);
                match differs(&suspects, poison)? {
                    Some(found) => sink = found,
                    None => suspects = rest,
                }
            }
            return Ok(Some(suspects[0].1.finding(launch, *suspects[0].0, sink)));
        }
        Ok(None)
    }
}

impl UnwrittenRead {
    fn finding(&self, launch: &Launch, pc: u64, (sink_pc, sink): (u64, Sink)) -> Finding {
        let (what, label) = match sink {
            Sink::Address => ("an address or the choice of lanes", "which decides where this goes"),
            Sink::Data => ("global memory", "which changes what this stores"),
            Sink::Branch => ("a branch", "which decides where the wave goes from here"),
        };
        let reader = launch.geometry.wave_name(self.first.0, self.first.1);
        let mut sites = vec![
            Site { address: pc, label: format!("{reader} reads byte {} of LDS", self.offset) },
            Site { address: sink_pc, label: label.to_owned() },
        ];
        sites.extend(self.copy.map(|address| Site {
            address,
            label: "this copy wrote the nearest bytes, and skipped that one".to_owned(),
        }));
        let offset =
            self.copy.and_then(|copy| launch.decode(copy).ok()?.modifier("offset")).filter(|&bytes| bytes != 0);
        let skipped =
            "a lane that is off in EXEC, or has a far LDS address, writes nothing: fill its slot, or do not use it";
        let help = match (self.copy, offset) {
            (Some(_), Some(bytes)) => format!("the copy's `offset:{bytes}` moves its LDS address too, and {skipped}"),
            (Some(_), None) => skipped.to_owned(),
            (None, _) => "LDS starts with whatever the last workgroup left: write it first".to_owned(),
        };
        let message = format!("LDS that nothing wrote reaches {what}");
        Finding { kind: FindingKind::Uninitialized, message, sites, help: Some(help), count: 1 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sink {
    Address,
    Data,
    Branch,
}

/// For each instruction, a digest of all that it did, which does not depend on the order.
#[derive(Default)]
pub struct Behaviour {
    /// Each with its rank by first appearance.
    digests: FxHashMap<(u64, Sink), (usize, u64)>,
    traces: u64,
}

impl Behaviour {
    fn add(&mut self, pc: u64, sink: Sink, value: impl Hash) {
        let mut hasher = FxHasher::default();
        value.hash(&mut hasher);
        let rank = self.digests.len();
        let (_, digest) = self.digests.entry((pc, sink)).or_insert((rank, 0));
        *digest = digest.wrapping_add(hasher.finish());
    }

    fn first_difference(&self, clean: &Self) -> Option<(u64, Sink)> {
        let differing =
            clean.digests.iter().filter(|(key, (_, digest))| self.digests.get(key).map(|own| own.1) != Some(*digest));
        differing.min_by_key(|(_, (rank, _))| *rank).map(|(key, _)| *key)
    }
}

/// What a rerun's monitors share.
pub struct Probe {
    /// What LDS starts with.
    pub lds: Vec<u8>,
    /// Other values may make a loop endless.
    max_traces: u64,
    behaviour: Mutex<Behaviour>,
}

struct Rerun<'a> {
    launch: &'a Launch<'a>,
    global: &'a GlobalMemory<'a>,
    shadow: &'a GlobalShadow,
    options: &'a Options<'a>,
}

impl Rerun<'_> {
    /// On one thread, so that nothing but the LDS differs between reruns.
    fn with_lds(&self, lds: Vec<u8>, max_traces: u64) -> Result<Behaviour, RunError> {
        let allocations = self.global.allocations.iter().enumerate();
        let mut copies: Vec<_> =
            allocations.map(|(index, allocation)| self.shadow.original(index, allocation.region)).collect();
        let allocations = copies.iter_mut().map(|bytes| Allocation {
            name: String::new(),
            element_size: 1,
            region: Region::new(bytes),
        });
        let global = GlobalMemory::new(allocations.collect());
        let probe = Probe { lds, max_traces, behaviour: Mutex::default() };
        let options = Options { threads: std::num::NonZeroUsize::MIN, ..*self.options };
        match team::run(self.launch, &global, Watching::Probe(&probe), &options) {
            // A wave that jumps astray has behaved differently, which is all that is asked here.
            Ok(_) | Err(RunError::NotModelled { .. }) => {
                Ok(probe.behaviour.into_inner().unwrap_or_else(PoisonError::into_inner))
            }
            Err(error) => Err(error),
        }
    }
}

/// One cluster's view of a [`Probe`].
pub struct ProbeMonitor<'a> {
    probe: &'a Probe,
    cluster: Cell<u64>,
}

impl<'a> ProbeMonitor<'a> {
    pub fn new(probe: &'a Probe) -> Self {
        Self { probe, cluster: Cell::new(0) }
    }

    fn behaviour(&self) -> std::sync::MutexGuard<'_, Behaviour> {
        self.probe.behaviour.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Observer for ProbeMonitor<'_> {
    fn access(&self, wave: &Wave, &Observed { issuer, effect, group, memory }: &Observed) -> bool {
        let (mut behaviour, who) = (self.behaviour(), (self.cluster.get(), wave.index, group.half));
        let data = match effect {
            Effect::Store(data) | Effect::StoreLater(data) if group.region != Some(RegionId::Lds) => {
                Some(data.bytes(group.size))
            }
            _ => None,
        };
        for lane in lanes_of(group.lanes) {
            let (offset, size) = (group.offsets.0[lane] as usize, group.size as usize);
            behaviour.add(issuer.pc, Sink::Address, (who, lane, group.region, offset));
            if let Some(data) = &data {
                behaviour.add(issuer.pc, Sink::Data, (who, offset, &data[lane * size..][..size]));
            } else if matches!(effect, Effect::Updated) && group.region != Some(RegionId::Lds) {
                let mut bytes = [0; 16];
                memory.read_bytes(offset, &mut bytes[..size]);
                behaviour.add(issuer.pc, Sink::Data, (who, offset, bytes));
            }
        }
        false
    }
}

impl Monitor for ProbeMonitor<'_> {
    fn start(&self, cluster: u64) {
        self.cluster.set(cluster);
    }

    fn leave(&self, wave: &Wave, _: usize, exit: &Exit) {
        let mut behaviour = self.behaviour();
        behaviour.add(exit.from, Sink::Branch, (self.cluster.get(), wave.index));
        behaviour.traces += 1;
    }

    fn has_seen_enough(&self) -> bool {
        self.behaviour().traces > self.probe.max_traces
    }
}
