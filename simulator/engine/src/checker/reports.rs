//! One cluster's findings and notes. A fault in a loop repeats, so each is worded once and then only counted.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::stamp::Stamp;
use crate::findings::Findings;
use crate::{Finding, FindingKind, Site};

#[derive(Default)]
pub struct Reports {
    /// By kind, by whether it is a fault and not a note, and by its instructions, in either order.
    known: FxHashMap<(FindingKind, bool, [u64; 2]), Finding>,
    /// The last access that was at fault, and the places of the instructions that it has met.
    last_access: (Stamp, Vec<i32>),
}

impl Reports {
    /// Counts a report. If it is the first of its instructions, returns it to be worded.
    pub fn open<const SITES: usize>(
        &mut self,
        kind: FindingKind,
        is_fault: bool,
        addresses: [u64; SITES],
    ) -> Option<&mut Finding> {
        let (first, last) = (addresses[0], addresses[SITES - 1]);
        match self.known.entry((kind, is_fault, [first.min(last), first.max(last)])) {
            Entry::Occupied(known) => {
                known.into_mut().count += 1;
                None
            }
            Entry::Vacant(new) => {
                let sites = addresses.map(|address| Site { address, label: String::new() }).to_vec();
                Some(new.insert(Finding { kind, message: String::new(), sites, help: None, count: 1 }))
            }
        }
    }

    /// An access is checked in parts, and may meet an instruction in several. It counts once.
    pub fn is_first_meeting(&mut self, now: Stamp, earlier: Stamp) -> bool {
        if self.last_access.0 != now {
            self.last_access = (now, Vec::new());
        }
        let is_first = !self.last_access.1.contains(&earlier.place);
        self.last_access.1.extend(is_first.then_some(earlier.place));
        is_first
    }

    pub fn hand_over(&mut self, cluster: u64, findings: &mut Findings, notes: &mut Findings) {
        for ((_, is_fault, _), finding) in self.known.drain() {
            if is_fault { findings.add(cluster, finding) } else { notes.add(cluster, finding) }
        }
    }
}

impl Finding {
    pub(super) fn label(&mut self, site: usize, label: String) {
        self.sites[site].label = label;
    }
}
