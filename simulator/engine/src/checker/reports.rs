//! One cluster's findings and notes. A fault in a loop repeats, so each is worded once and then only counted.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::findings::Findings;
use crate::{Finding, FindingKind, Site};

#[derive(Default)]
pub struct Reports {
    /// By kind, by whether it is a fault and not a note, and by its instructions, in either order.
    known: FxHashMap<(FindingKind, bool, [u64; 2]), Finding>,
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
