//! The timeline in the Trace Event format: a process for each workgroup, and threads for each wave.

use serde_json::{Map, Value, json};
use wavesmith::Report;

use super::spans::{self, CLOCK, Span, Wave, Workgroup};

/// Holds the findings. Workgroups come after it.
const REPORT_PROCESS: u64 = 1;

/// A wave's own thread, then its rows of copies. No counter lets that many be in flight.
const THREADS_PER_WAVE: usize = 1000;

#[derive(Clone, Copy)]
struct Track {
    process: u64,
    thread: usize,
}

impl Track {
    fn new(workgroup: u64, wave: usize) -> Self {
        Self { process: REPORT_PROCESS + 1 + workgroup, thread: (wave + 1) * THREADS_PER_WAVE }
    }
}

/// The text so far, an event a line.
struct Events(String);

impl Events {
    fn add(&mut self, Track { process, thread }: Track, mut event: Value) {
        (event["pid"], event["tid"]) = (process.into(), thread.into());
        let separator = if self.0.is_empty() { "" } else { ",\n" };
        self.0.extend([separator, &event.to_string()]);
    }

    /// `kind` is `process` or `thread`.
    fn name(&mut self, track: Track, kind: &str, name: &str, order: u64) {
        self.add(track, json!({"ph": "M", "name": format!("{kind}_name"), "args": {"name": name}}));
        self.add(track, json!({"ph": "M", "name": format!("{kind}_sort_index"), "args": {"sort_index": order}}));
    }

    fn span(&mut self, track: Track, Span { name, category, ticks, details, .. }: &Span) {
        let args: Map<_, _> = details.iter().map(|(key, text)| (key.to_string(), text.as_str().into())).collect();
        let duration = ticks.end - ticks.start;
        self.add(
            track,
            json!({"ph": "X", "name": name, "cat": category, "ts": ticks.start, "dur": duration, "args": args}),
        );
    }

    fn wave(&mut self, track: Track, number: usize, wave: &Wave) {
        self.name(track, "thread", &format!("wave {number}"), track.thread as u64);
        let mut details = vec![("clock", CLOCK.to_owned())];
        details.extend((wave.timeline.dropped > 0).then(|| ("events left out", wave.timeline.dropped.to_string())));
        let name =
            format!("{}{}", wave.timeline.name, if wave.timeline.has_ended { "" } else { ", which did not end" });
        self.span(track, &Span { name, category: "wave", ticks: 0..wave.timeline.end, details, fetch: None });
        wave.instructions.iter().chain(&wave.findings).for_each(|span| self.span(track, span));
        for (row, thread) in wave.copies.iter().zip(track.thread + 1..) {
            self.name(Track { thread, ..track }, "thread", &format!("wave {number} copies"), thread as u64);
            row.iter().for_each(|span| self.span(Track { thread, ..track }, span));
        }
    }

    fn findings(&mut self, report: &Report) {
        let track = Track { process: REPORT_PROCESS, thread: 1 };
        self.name(track, "process", &format!("{} on {}; 1 us is 1 logical tick", report.kernel, report.target), 0);
        self.name(track, "thread", "findings", 0);
        for finding in &report.findings {
            let name = spans::title(finding);
            self.add(track, json!({"ph": "i", "s": "t", "name": name, "cat": "finding", "ts": 0, "args": finding}));
        }
    }

    /// An arrow from the first request of each fetch to each of the others.
    fn arrows(&mut self, workgroups: &[Workgroup]) {
        let fetches = spans::fetches(workgroups);
        let pairs = fetches.iter().flat_map(|requests| requests[1..].iter().map(|other| [requests[0], *other]));
        for (id, pair) in pairs.enumerate() {
            for (phase, (workgroup, wave, span)) in ["s", "f"].into_iter().zip(pair) {
                let start = span.ticks.start;
                let event =
                    json!({"ph": phase, "bp": "e", "id": id, "name": "shared fetch", "cat": "multicast", "ts": start});
                self.add(Track::new(workgroup.number, wave), event);
            }
        }
    }
}

pub fn json(report: &Report, workgroups: &[Workgroup]) -> String {
    let mut events = Events(String::new());
    events.findings(report);
    for Workgroup { timeline, waves } in workgroups {
        let first = Track::new(timeline.number, 0);
        events.name(first, "process", &timeline.name, first.process);
        waves
            .iter()
            .enumerate()
            .for_each(|(number, wave)| events.wave(Track::new(timeline.number, number), number, wave));
    }
    events.arrows(workgroups);
    let about = json!({"kernel": report.kernel, "target": report.target, "seed": report.seed, "clock": CLOCK});
    format!("{{\"otherData\": {about}, \"traceEvents\": [\n{}\n]}}\n", events.0)
}
