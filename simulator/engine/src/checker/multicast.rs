//! The contract of a multicast: each workgroup names itself and only workgroups of its cluster, and all that are
//! named ask with the same mask and the same addresses.
//!
//! Partners are taken to be the same wave of each workgroup, at the same instruction, for the same time.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use wavesmith_machine::{Request, lanes_of};

use super::Checker;
use crate::FindingKind;

/// Meetings that some workgroup never comes to are looked at, and dropped, when there are this many.
const MAX_OPEN_MEETINGS: usize = 1 << 16;

#[derive(Default)]
pub struct Meetings {
    /// How often each wave has run each instruction.
    turns: FxHashMap<(usize, u64), u64>,
    /// By turn, wave in the workgroup, and instruction.
    open: BTreeMap<(u64, usize, u64), Vec<Request>>,
}

impl Checker<'_> {
    pub(super) fn multicast(&mut self, wave: usize, pc: u64, request: &Request) {
        self.counts.multicasts += 1;
        self.check_mask(pc, request);
        let geometry = &self.launch.geometry;
        let turn = self.meetings.turns.entry((wave, pc)).or_default();
        let key = (std::mem::replace(turn, *turn + 1), wave % geometry.waves_per_workgroup, pc);
        let mut present = self.meetings.open.remove(&key).unwrap_or_default();
        present.iter().for_each(|other| self.compare(pc, request, other));
        present.push(*request);
        let is_answered = |request: &Request| absentees(request, &present, geometry.workgroups_per_cluster()) == 0;
        if present.len() < geometry.workgroups_per_cluster() || !present.iter().all(is_answered) {
            self.meetings.open.insert(key, present);
        }
        if self.meetings.open.len() > MAX_OPEN_MEETINGS {
            self.close_meetings(MAX_OPEN_MEETINGS / 2);
        }
    }

    fn check_mask(&mut self, pc: u64, &Request { rank, members, .. }: &Request) {
        let geometry = &self.launch.geometry;
        let size = geometry.workgroups_per_cluster();
        let (is_fault, problem, help) = match members {
            0 => return,
            1 if !geometry.has_clusters => return,
            _ if !geometry.has_clusters => (
                false,
                "names other workgroups, but the launch has no clusters".to_owned(),
                "launch the kernel with `cluster`",
            ),
            _ if members >> rank & 1 == 0 => (
                true,
                format!("leaves out the workgroup that asks, which is bit {rank}"),
                "each workgroup must set its own bit",
            ),
            _ if u32::from(members) >> size != 0 => (
                true,
                format!("names workgroups beyond the {size} of the cluster"),
                "bit i is the workgroup with flat index i in the cluster",
            ),
            _ => return,
        };
        let Some(report) = self.reports.open(FindingKind::Multicast, is_fault, [pc]) else { return };
        report.message = format!("the multicast mask {members:#06b} {problem}");
        report.label(0, format!("asked by {}", geometry.workgroup_name(self.index, rank)));
        report.help = Some(help.to_owned());
    }

    fn compare(&mut self, pc: u64, request: &Request, other: &Request) {
        let names = |asker: &Request, named: &Request| asker.members >> named.rank & 1 != 0;
        let (is_fault, difference) = match () {
            () if !names(request, other) && !names(other, request) || request.members == 0 || other.members == 0 => {
                return;
            }
            () if request.members != other.members => {
                (true, format!("masks, {:#06b} and {:#06b}", other.members, request.members))
            }
            // No document says what partners with different active lanes get.
            () if request.lanes != other.lanes => (false, "active lanes".to_owned()),
            () if request.source != other.source => (true, "global addresses".to_owned()),
            () if request.destination != other.destination => (true, "LDS addresses".to_owned()),
            () => return,
        };
        let Some(report) = self.reports.open(FindingKind::Multicast, is_fault, [pc]) else { return };
        let [first, second] =
            [other, request].map(|request| self.launch.geometry.workgroup_name(self.index, request.rank));
        report.message = format!("the partners of a multicast give different {difference}");
        report.label(0, format!("{first} and {second} disagree"));
        report.help = Some("all workgroups in a mask must give that mask and the same addresses".to_owned());
    }

    /// Notes the partners that never asked, in all but the newest `keep` meetings.
    pub(super) fn close_meetings(&mut self, keep: usize) {
        let geometry = &self.launch.geometry;
        let closed: Vec<_> =
            std::iter::from_fn(|| (self.meetings.open.len() > keep).then(|| self.meetings.open.pop_first())?).collect();
        // A partner may have asked for the same bytes with another instruction or wave.
        let mut askers = FxHashMap::<_, u16>::default();
        for request in closed.iter().flat_map(|(_, present)| present) {
            *askers.entry((request.members, request.source)).or_default() |= 1 << request.rank;
        }
        for ((.., pc), present) in &closed {
            for request in present {
                let absent = absentees(request, present, geometry.workgroups_per_cluster())
                    & !askers[&(request.members, request.source)];
                let Some(rank) = lanes_of(absent).next() else { continue };
                let Some(report) = self.reports.open(FindingKind::Multicast, false, [*pc]) else { continue };
                let absentee = geometry.workgroup_name(self.index, rank);
                report.message =
                    format!("the multicast mask {:#06b} names {absentee}, which never asks", request.members);
                report.label(
                    0,
                    format!("{} waits out the window each time", geometry.workgroup_name(self.index, request.rank)),
                );
                report.help =
                    Some("the data is right all the same; a mask of only those that ask is faster".to_owned());
            }
        }
        if keep == 0 {
            self.meetings.turns.clear();
        }
    }
}

/// The workgroups of the cluster that `request` names and that have not asked to share.
fn absentees(request: &Request, present: &[Request], cluster_size: usize) -> u16 {
    let asked = present.iter().filter(|other| other.members != 0).fold(0, |asked, other| asked | 1 << other.rank);
    request.members & !asked & ((1_u32 << cluster_size) - 1) as u16
}
