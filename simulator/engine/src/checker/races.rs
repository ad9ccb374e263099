//! Words the finding for two conflicting accesses, and its fix.

use wavesmith_machine::memory::{Group, RegionId};
use wavesmith_machine::{ROW_LANES, Scope, lanes_of};

use super::Checker;
use super::clock::ISSUE_ORDER;
use super::conflicts::Fault;
use super::stamp::{Conflict, Stamp, Traits};
use super::waits::wait_for;
use crate::{FindingKind, Site};

impl Checker<'_> {
    pub(super) fn report_conflict(
        &mut self,
        fault: Fault,
        conflict: Conflict,
        now: Stamp,
        region: RegionId,
        group: &Group,
    ) {
        let Conflict { earlier, offset } = conflict;
        let kind = if fault == Fault::OwnCopy { FindingKind::MissingWait } else { FindingKind::Race };
        let is_fault = !matches!(fault, Fault::Overtaken { is_certain: false, .. });
        let addresses = [now, earlier].map(|access| self.launch.pc_at(access.place));
        // Wording needs the whole checker, so the reports step aside.
        let mut reports = std::mem::take(&mut self.reports);
        if let Some(report) = reports.open(kind, is_fault, addresses) {
            report.message = message(fault, earlier, now, &self.name_of_place(region, offset));
            report.label(0, self.label(now, lane_at(now, group, offset)));
            report.label(1, self.label(earlier, None));
            let (help, site) = self.help(fault, earlier, now);
            report.sites.extend(site);
            report.help = Some(help);
        }
        self.reports = reports;
    }

    fn name_of_place(&self, region: RegionId, offset: usize) -> String {
        match region {
            RegionId::Global(allocation) => {
                crate::findings::element_at(&self.global.allocations[allocation], offset as i64)
            }
            _ => format!("byte {offset} of LDS"),
        }
    }

    /// An access's number on its counter tells which trip of a loop made it.
    fn label(&self, access: Stamp, lane: Option<usize>) -> String {
        let target = self.launch.isa.target;
        let lane = lane.map_or(String::new(), |lane| format!("lane {lane} of "));
        let wave = self.launch.geometry.wave_name(access.cluster(), access.wave.into());
        let queue = target.queues.get(usize::from(access.track)).filter(|_| access.sequence > 0);
        let number = queue.map_or(String::new(), |queue| {
            format!(", number {} on its {}", access.sequence + 1, target.counters[queue.counter].name)
        });
        format!("{} by {lane}{wave}{number}", description(access))
    }

    /// The fix, and the barrier or release that it speaks of.
    fn help(&self, fault: Fault, earlier: Stamp, now: Stamp) -> (String, Option<Site>) {
        let (target, distance) = (self.launch.isa.target, self.distance(earlier, now));
        let text = |name: &str| target.names(name).and_then(|names| names.name_of(distance as i64)).unwrap_or_default();
        let (policy, track) = (text("coherent_policy"), usize::from(earlier.track));
        let help = match fault {
            Fault::OwnCopy => {
                let issued = self.waves[usize::from(now.wave)].progress.issued[track];
                let access = description(now).replacen("a ", "the ", 1);
                format!("put `{}` before {access}", wait_for(target, track, earlier.sequence, issued))
            }
            Fault::NotWrittenBack => {
                format!("give the store `{policy}`, or put `{}` before the release", text("write_back_instruction"))
            }
            Fault::NotInvalidated => {
                format!("give the load `{policy}`, or put `{}` after the acquire", text("invalidate_instruction"))
            }
            Fault::Overtaken { release, .. } => {
                let label = "that wave released here with it still in flight".to_owned();
                let site = Site { address: self.launch.pc_at(release.place), label };
                return (format!("put `{}` before that release", self.full_wait(earlier)), Some(site));
            }
            Fault::Unordered if distance == Scope::Device => format!(
                "use atomics, or hand the data over: once all waves have waited for their accesses, \
                 set a flag that the other workgroup polls with `{policy}`"
            ),
            Fault::Unordered => return self.barrier_help(earlier, now, distance),
        };
        (help, None)
    }

    fn barrier_help(&self, earlier: Stamp, now: Stamp, distance: Scope) -> (String, Option<Site>) {
        let is_counted = |access: &Stamp| usize::from(access.track) != ISSUE_ORDER || !self.launch.shares_nearest_cache;
        let track = usize::from(earlier.track);
        if is_counted(&earlier)
            && let Some(signal) = self.signal_after(earlier.wave.into(), track, earlier.sequence, now.wave.into())
        {
            let wait = wait_for(self.launch.isa.target, track, earlier.sequence, signal.issued[track]);
            let label = "that wave signalled this barrier with it still in flight".to_owned();
            return (format!("put `{wait}` before that barrier"), Some(Site { address: signal.pc, label }));
        }
        let barrier = if distance == Scope::Cluster { "a cluster barrier" } else { "a barrier" };
        let waits = match [now, earlier].map(|access| (self.full_wait(access), description(access))) {
            _ if !is_counted(&earlier) => String::new(),
            [(one, _), (other, _)] if one == other => format!(", with `{one}` before it"),
            [(one, this), (other, that)] => {
                format!(", after a wait for whichever must come first: `{one}` for {this}, `{other}` for {that}")
            }
        };
        (format!("put {barrier} between the two{waits}"), None)
    }

    /// The wait that empties an access's counter.
    fn full_wait(&self, access: Stamp) -> String {
        let (target, track) = (self.launch.isa.target, usize::from(access.track));
        let first_queue = || self.launch.decode(self.launch.pc_at(access.place)).ok()?.queues().next();
        let queue = if track < target.queues.len() { track } else { first_queue().unwrap_or_default() };
        wait_for(target, queue, 0, 0)
    }
}

fn message(fault: Fault, earlier: Stamp, now: Stamp, place: &str) -> String {
    let [this, that] = [now, earlier].map(description);
    match fault {
        Fault::OwnCopy => {
            let doing = if earlier.writes() { "writing" } else { "reading" };
            format!("{this} of {place} comes while the wave's own copy may still be {doing} it")
        }
        Fault::Overtaken { is_certain: false, .. } => {
            format!("{this} of {place} can miss {that} by another wave, which is safe only if both are relaxed atomics")
        }
        Fault::Unordered | Fault::Overtaken { .. } => {
            format!("nothing orders {this} of {place} with {that} by another wave")
        }
        Fault::NotWrittenBack => {
            format!("{this} of {place} can miss {that} that is still in another workgroup's cache")
        }
        Fault::NotInvalidated => {
            format!("{this} of {place} can find old bytes in its cache, in place of another workgroup's write")
        }
    }
}

/// The lane that touches a byte, where the access has lanes.
fn lane_at(access: Stamp, group: &Group, offset: usize) -> Option<usize> {
    let touches =
        |&lane: &usize| (group.offsets.0[lane]..group.offsets.0[lane] + group.size).contains(&(offset as u32));
    let is_per_lane = !access.traits.has(Traits::TILE) && group.lanes != 1;
    lanes_of(group.lanes).find(touches).filter(|_| is_per_lane).map(|lane| group.half * ROW_LANES + lane)
}

fn description(access: Stamp) -> &'static str {
    match (access.traits.has(Traits::COPY), access.writes()) {
        _ if access.traits.has(Traits::ATOMIC) => "an atomic update",
        (true, true) => "a copy's write",
        (true, false) => "a copy's read",
        (false, true) => "a write",
        (false, false) => "a read",
    }
}
