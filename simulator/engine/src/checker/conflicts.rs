//! Decides whether two accesses to the same bytes are a fault, and words the finding.

use wavesmith_machine::memory::{Group, RegionId};
use wavesmith_machine::{ROW_LANES, Scope, lanes_of};

use super::Checker;
use super::channels::Knowledge;
use super::clock::ISSUE_ORDER;
use super::stamp::{Conflict, Stamp, Traits};
use super::waits::wait_for;
use crate::{FindingKind, Site};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// The wave has not waited for its own copy.
    OwnCopy,
    Unordered,
    /// The two are ordered, but the write may still sit in a cache of its own workgroup.
    NotWrittenBack,
    /// The two are ordered, but the read may be served from a cache that holds the old bytes.
    NotInvalidated,
}

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn judge_conflicts(&mut self, now: Stamp, region: RegionId, group: &Group) {
        let mut conflicts = std::mem::take(&mut self.conflicts);
        // One count for each pair of instructions, however many of the earlier one's runs this access meets.
        let mut reported = Vec::new();
        for conflict in conflicts.drain(..) {
            match self.fault(conflict.earlier, now, region) {
                Some(fault) if !reported.contains(&conflict.earlier.place) => {
                    reported.push(conflict.earlier.place);
                    self.report_conflict(fault, conflict, now, region, group);
                }
                None if conflict.earlier.owner == now.owner && conflict.earlier.traits.has(Traits::COPY) => {
                    self.needs_wait(conflict.earlier)
                }
                _ => {}
            }
        }
        self.conflicts = conflicts;
    }

    /// The narrowest scope that holds both accesses.
    fn distance(&self, earlier: Stamp, now: Stamp) -> Scope {
        match earlier.owner == now.owner {
            true if self.waves[usize::from(now.wave)].neighbours.contains(&earlier.wave) => Scope::Workgroup,
            true => Scope::Cluster,
            false => Scope::Device,
        }
    }

    fn fault(&self, earlier: Stamp, now: Stamp, region: RegionId) -> Option<Fault> {
        let (state, distance) = (&self.waves[usize::from(now.wave)], self.distance(earlier, now));
        let is_local = distance < Scope::Device && earlier.is_before(&state.clock);
        if self.synchronise_with_each_other(earlier, now, distance) {
            return None;
        }
        if distance == Scope::Workgroup && earlier.wave == now.wave {
            return (!is_local && self.needs_own_wait(earlier, now, region)).then_some(Fault::OwnCopy);
        }
        let knowledge = |acquired| self.shared.channels().knowledge(acquired, earlier);
        let known = if is_local { Knowledge::Complete } else { knowledge(&state.clock.acquired) };
        if known == Knowledge::Unordered {
            return Some(Fault::Unordered);
        }
        if distance == Scope::Workgroup || !earlier.writes() || now.writes() && !now.traits.has(Traits::ATOMIC) {
            return None;
        }
        if distance == Scope::Device && known != Knowledge::WrittenBack && !self.is_coherent(earlier, distance) {
            return Some(Fault::NotWrittenBack);
        }
        let invalidated = &self.workgroups[state.rank].invalidated;
        let is_fresh = self.is_coherent(now, distance)
            || distance == Scope::Cluster
                && (earlier.is_before(invalidated) || now.traits.has(Traits::MISSES_NEAREST_CACHE))
            || knowledge(&invalidated.acquired) != Knowledge::Unordered;
        (!is_fresh).then_some(Fault::NotInvalidated)
    }

    /// Whether an access by itself reaches the cache that everything within `distance` shares.
    fn is_coherent(&self, access: Stamp, distance: Scope) -> bool {
        let writes_through = distance < Scope::Device || !self.launch.isa.target.has("explicit_write_back");
        access.traits.has(Traits::ATOMIC) || access.traits.scope() >= distance || access.writes() && writes_through
    }

    /// Whether the two are atomic with respect to each other. Machine code does not mark atomic loads and stores, so
    /// they are taken to be those that ask for a wide scope, and those of polling loops.
    fn synchronise_with_each_other(&self, earlier: Stamp, now: Stamp, distance: Scope) -> bool {
        let asks_for_scope = |access: Stamp| access.traits.scope() >= distance.max(Scope::Cluster);
        let expects_writes = |access: Stamp| access.traits.has(Traits::POLLS) || asks_for_scope(access);
        let is_atomic = |access: Stamp| access.traits.has(Traits::ATOMIC);
        [(earlier, now), (now, earlier)].into_iter().any(|(access, write)| {
            let write_arrives = write.writes()
                && self.is_coherent(write, distance)
                && (is_atomic(write) || !write.traits.has(Traits::COPY));
            write_arrives
                && match (access.writes(), is_atomic(access)) {
                    // The first guess of a compare-and-swap loop may be stale, but a poll must see the write.
                    (false, _) => expects_writes(access) && (is_atomic(write) || self.is_coherent(access, distance)),
                    (true, true) => access.traits.has(Traits::POLLS) || is_atomic(write) || asks_for_scope(write),
                    (true, false) => asks_for_scope(access) && asks_for_scope(write),
                }
        })
    }

    /// Whether a wave's access must wait for its own earlier copy.
    fn needs_own_wait(&self, earlier: Stamp, now: Stamp, region: RegionId) -> bool {
        let is_tile = |access: Stamp| access.traits.has(Traits::TILE);
        let both_copy = now.traits.has(Traits::COPY);
        match (is_tile(earlier), is_tile(now)) {
            (true, true) => false,
            (true, false) => true,
            _ if region == RegionId::Lds => !both_copy || self.launch.isa.target.has("async_copies"),
            _ => earlier.writes() && (!both_copy || is_tile(now)),
        }
    }

    fn report_conflict(
        &mut self,
        fault: Fault,
        Conflict { earlier, offset }: Conflict,
        now: Stamp,
        region: RegionId,
        group: &Group,
    ) {
        let (launch, distance) = (self.launch, self.distance(earlier, now));
        let kind = if fault == Fault::OwnCopy { FindingKind::MissingWait } else { FindingKind::Race };
        let (help, barrier) = self.help(fault, earlier, now, distance);
        let Some(report) = self.reports.open(kind, true, [now.place, earlier.place].map(|place| launch.pc_at(place)))
        else {
            return;
        };
        let place = match region {
            RegionId::Global(allocation) => {
                crate::findings::element_at(&self.global.allocations[allocation], offset as i64)
            }
            _ => format!("byte {offset} of LDS"),
        };
        let [this, that] = [now, earlier].map(description);
        report.message = match fault {
            Fault::OwnCopy => format!(
                "{this} of {place} comes while the wave's own copy may still be {} it",
                if earlier.writes() { "writing" } else { "reading" }
            ),
            Fault::Unordered => format!("nothing orders {this} of {place} with {that} by another wave"),
            Fault::NotWrittenBack => {
                format!("{this} of {place} can miss {that} that is still in another workgroup's cache")
            }
            Fault::NotInvalidated => {
                format!("{this} of {place} can find old bytes in its cache, in place of another workgroup's write")
            }
        };
        let touches = |lane: &usize| {
            (group.offsets.0[*lane] as usize..(group.offsets.0[*lane] + group.size) as usize).contains(&offset)
        };
        let is_per_lane = !now.traits.has(Traits::TILE) && group.lanes != 1;
        let lane = lanes_of(group.lanes).find(touches).filter(|_| is_per_lane);
        let lane = lane.map_or(String::new(), |lane| format!("lane {} of ", group.half * ROW_LANES + lane));
        report.label(0, format!("{this} by {lane}{}", launch.geometry.wave_name(now.cluster(), now.wave.into())));
        report.label(1, format!("{that} by {}", launch.geometry.wave_name(earlier.cluster(), earlier.wave.into())));
        report.sites.extend(barrier.map(|address| Site {
            address,
            label: "that wave signalled this barrier with it still in flight".to_owned(),
        }));
        report.help = Some(help);
    }

    /// The fix, and the barrier that it speaks of.
    fn help(&self, fault: Fault, earlier: Stamp, now: Stamp, distance: Scope) -> (String, Option<u64>) {
        let (target, wave, track) = (self.launch.isa.target, usize::from(earlier.wave), usize::from(earlier.track));
        let text = |name: &str| target.names(name).and_then(|names| names.name_of(distance as i64)).unwrap_or_default();
        let is_counted = !(self.launch.shares_nearest_cache && track == ISSUE_ORDER);
        let help = match fault {
            Fault::OwnCopy => format!(
                "put `{}` before it",
                wait_for(target, track, earlier.sequence, self.waves[wave].unfinished.issued[track])
            ),
            Fault::NotWrittenBack => format!(
                "give the store `{}`, or put `{}` before the release",
                text("coherent_policy"),
                text("write_back_instruction")
            ),
            Fault::NotInvalidated => format!(
                "give the load `{}`, or put `{}` after the acquire",
                text("coherent_policy"),
                text("invalidate_instruction")
            ),
            Fault::Unordered if distance == Scope::Device => format!(
                "use atomics, or hand the data over: wait for the earlier access, then write a flag and poll it, both with `{}`",
                text("coherent_policy")
            ),
            Fault::Unordered => {
                match self.signal_after(wave, track, earlier.sequence, now.wave.into()).filter(|_| is_counted) {
                    Some(signal) => {
                        return (
                            format!(
                                "put `{}` before that barrier",
                                wait_for(target, track, earlier.sequence, signal.issued[track])
                            ),
                            Some(signal.pc),
                        );
                    }
                    None => {
                        let barrier = if distance == Scope::Cluster { "a cluster barrier" } else { "a barrier" };
                        let waits = |access: Stamp| is_counted.then(|| wait_for(target, access.track.into(), 0, 0));
                        let wait = waits(earlier).map_or(String::new(), |wait| format!(", with a wait before it for the access that is to come first (`{wait}` for the second one here)"));
                        format!("put {barrier} between the two{wait}")
                    }
                }
            }
        };
        (help, None)
    }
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
