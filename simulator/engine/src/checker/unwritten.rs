//! Finds out whether LDS that nothing wrote has any effect.
//!
//! Reading such bytes is common and often harmless: a masked tile is read whole, and the rest is selected away. So
//! the checker only notes which bytes each instruction read. The kernel is then run again from its first state, with
//! other values in those bytes. They matter if what it stores, an address or a branch comes out differently. That
//! needs no rule for any instruction, and raises no false alarm.

use std::collections::BTreeMap;
use std::ops::Range;

use super::probe::{Rerun, Sink, Tampering};
use crate::launch::Launch;
use crate::{Finding, FindingKind, RunError, Site};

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
    pub fn investigate(&self, rerun: &Rerun) -> Result<Option<Finding>, RunError> {
        let mut suspects: Vec<_> = self.0.iter().collect();
        if suspects.is_empty() {
            return Ok(None);
        }
        let launch = rerun.launch;
        let clean = rerun.with(Tampering::default(), u64::MAX)?;
        let differs = |suspects: &[(&u64, &UnwrittenRead)], poison: u8| {
            let is_read = |byte| suspects.iter().any(|(_, read)| read.is_read.get(byte) == Some(&true));
            let lds = (0..launch.lds_bytes).map(|byte| if is_read(byte) { poison } else { 0 }).collect();
            rerun
                .with(Tampering { lds, ..Tampering::default() }, 2 * clean.traces)
                .map(|poisoned| poisoned.first_difference(&clean))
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
