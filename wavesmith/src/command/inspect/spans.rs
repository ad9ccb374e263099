//! A recording as labelled spans in rows, which the trace and the page both draw.

use std::collections::BTreeMap;
use std::ops::Range;

use wavesmith::inspect::{Activity, Touched, WaveTimeline, WorkgroupTimeline};
use wavesmith::{Finding, Report};

use super::{Page, Sites};

pub const CLOCK: &str = "Time is the simulator's logical clock: a tick is one instruction of a wave, not a cycle.";

/// Enough to show a fault between one round of a loop and the next.
const MARKED_RUNS: usize = 4;

pub struct Workgroup<'a> {
    pub timeline: &'a WorkgroupTimeline,
    pub waves: Vec<Wave<'a>>,
}

pub struct Wave<'a> {
    pub timeline: &'a WaveTimeline,
    /// In order. No two overlap.
    pub instructions: Vec<Span>,
    /// Rows of copies in flight, as few as keep them apart.
    pub copies: Vec<Vec<Span>>,
    pub findings: Vec<Span>,
}

pub struct Span {
    pub name: String,
    pub category: &'static str,
    pub ticks: Range<u64>,
    pub details: Vec<(&'static str, String)>,
    /// The cluster, and the number there of the fetch that served a multicast request.
    pub fetch: Option<(u64, u64)>,
}

pub fn lay_out<'a>(report: &'a Report, sites: &mut Sites) -> Vec<Workgroup<'a>> {
    let mut wave = |workgroup: &WorkgroupTimeline, timeline: &'a WaveTimeline| {
        let mut copies: Vec<Vec<Span>> = Vec::new();
        for activity in timeline.activities.iter().filter(|activity| activity.is_copy) {
            let span = copy(activity, timeline, sites);
            match copies.iter_mut().find(|row| row.last().is_none_or(|last| last.ticks.end <= span.ticks.start)) {
                Some(row) => row.push(span),
                None => copies.push(vec![span]),
            }
        }
        let instructions =
            timeline.activities.iter().map(|activity| instruction(activity, workgroup.cluster, sites)).collect();
        let findings = report.findings.iter().flat_map(|finding| marks(finding, &workgroup.name, timeline)).collect();
        Wave { timeline, instructions, copies, findings }
    };
    let workgroup = |timeline: &'a WorkgroupTimeline| Workgroup {
        timeline,
        waves: timeline.waves.iter().map(|each| wave(timeline, each)).collect(),
    };
    report.recording.timelines.iter().map(workgroup).collect()
}

fn instruction(activity: &Activity, cluster: u64, sites: &mut Sites) -> Span {
    let category = match activity {
        Activity { is_copy: true, .. } => "issue",
        Activity { passed: Some(_), .. } => "barrier",
        Activity { signalled: Some(_), .. } => "signal",
        Activity { is_wait: true, .. } => "wait",
        _ if activity.touched.iter().any(|touched| touched.allocation.is_none()) => "lds",
        _ => "global",
    };
    let mut details = vec![("at", sites.place(activity.address))];
    let site = sites.at(activity.address);
    details.extend(site.source.as_ref().and_then(|line| Some(("source", line.text.as_ref()?.trim().to_owned()))));
    for (key, writes) in [("reads", false), ("writes", true)] {
        let ranges: Vec<_> = activity.touched.iter().filter(|touched| touched.writes == writes).map(range).collect();
        details.extend((!ranges.is_empty()).then(|| (key, ranges.join("; "))));
    }
    for (key, used) in [("signals", activity.signalled), ("waits for", activity.passed)] {
        details.extend(used.map(|(barrier, round)| (key, format!("{barrier}, round {round}"))));
    }
    details.extend(activity.fetch.map(|fetch| ("multicast fetch", fetch.to_string())));
    let fetch = activity.fetch.map(|fetch| (cluster, fetch));
    Span { name: site.assembly.clone(), category, ticks: activity.ticks.clone(), details, fetch }
}

fn range(Touched { allocation, extent, bytes, .. }: &Touched) -> String {
    let gaps = if *bytes < extent.end - extent.start { format!(" ({bytes} bytes of them)") } else { String::new() };
    format!("bytes {} to {} of {}{gaps}", extent.start, extent.end - 1, allocation.as_deref().unwrap_or("LDS"))
}

fn copy(activity: &Activity, wave: &WaveTimeline, sites: &mut Sites) -> Span {
    let mut span = Span { category: "copy", fetch: None, ..instruction(activity, 0, sites) };
    let (end, retired_by) = match activity.retirement {
        Some(wait) => (wait.tick + 1, sites.text_and_place(wait.address)),
        None => (wave.end, "no wait".to_owned()),
    };
    span.ticks.end = end;
    span.details.push(("retired by", retired_by));
    span
}

/// A finding has no time, so it marks the first runs of its instructions in the waves that it names.
fn marks(finding: &Finding, workgroup: &str, wave: &WaveTimeline) -> Vec<Span> {
    let mut marks = Vec::new();
    for site in &finding.sites {
        let text = if site.label.contains("workgroup") { &site.label } else { &finding.message };
        let is_named = names(text, if text.contains(" of workgroup") { &wave.name } else { workgroup });
        let Some(&first) = wave.first_visits.get(&site.address).filter(|_| is_named) else { continue };
        let runs = wave.activities.iter().filter(|activity| activity.address == site.address);
        let later = runs.map(|activity| activity.ticks.start).filter(|&tick| tick > first);
        marks.extend([first].into_iter().chain(later).take(MARKED_RUNS).map(|tick| {
            let details = vec![("instruction", site.assembly.clone()), ("part", site.label.clone())];
            Span { name: title(finding), category: "finding", ticks: tick..tick + 1, details, fetch: None }
        }));
    }
    marks
}

/// Whether `name` occurs in `text`, other than as the start of a larger number.
fn names(text: &str, name: &str) -> bool {
    text.split(name).skip(1).any(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
}

pub fn title(finding: &Finding) -> String {
    format!("{}: {}", finding.kind.name(), finding.message)
}

/// A multicast request: the workgroup, the wave's number there, and the instruction.
pub type Request<'a> = (&'a WorkgroupTimeline, usize, &'a Span);

/// For each multicast fetch, the requests that it served, from the earliest.
pub fn fetches<'a>(workgroups: &'a [Workgroup]) -> Vec<Vec<Request<'a>>> {
    let mut fetches = BTreeMap::<_, Vec<Request>>::new();
    for workgroup in workgroups {
        for (number, wave) in workgroup.waves.iter().enumerate() {
            for (fetch, span) in wave.instructions.iter().filter_map(|span| Some((span.fetch?, span))) {
                fetches.entry(fetch).or_default().push((workgroup.timeline, number, span));
            }
        }
    }
    fetches.values_mut().for_each(|requests| requests.sort_by_key(|(.., span)| span.ticks.start));
    fetches.into_values().collect()
}

pub fn note_omissions(page: &mut Page, report: &Report) {
    let timelines = &report.recording.timelines;
    let workgroups: u64 = report.grid.map(u64::from).iter().product();
    if (timelines.len() as u64) < workgroups {
        page.lines(format!("it has {} of {workgroups} workgroups; --workgroups picks them", timelines.len()));
    }
    let dropped: u64 = timelines.iter().flat_map(|timeline| &timeline.waves).map(|wave| wave.dropped).sum();
    if dropped > 0 {
        page.lines(format!("it lacks the last {dropped} events; raise --max-events, or pick fewer --workgroups"));
    }
}
