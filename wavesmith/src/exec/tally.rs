//! All that a program's processes have told, with each finding once.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use annotate_snippets::{Group, Level};
use serde_json::{Value, json};

use super::{Entry, Settings};
use crate::Renderer;
use crate::report::counted;

#[derive(Default)]
pub struct Tally {
    launches: u64,
    kernels: BTreeSet<String>,
    /// Each with whether it is a note.
    found: Vec<(bool, Value)>,
    /// Their indices.
    by_key: HashMap<String, usize>,
    baseline: BTreeSet<String>,
    /// Each entry of the suppression file that names a kernel that ran, with its reason if it was used.
    suppressions: BTreeMap<String, Option<String>>,
    unsupported: BTreeSet<String>,
    errors: Vec<Value>,
}

impl Tally {
    /// Returns what is to be printed of it.
    pub fn add(&mut self, entry: Entry, renderer: &Renderer) -> Option<String> {
        let plain = |level: Level, text: String| renderer.render(&[Group::with_title(level.primary_title(text))]);
        match entry {
            Entry::Launch => self.launches += 1,
            Entry::Kernel(name) => _ = self.kernels.insert(name),
            Entry::Found { key, json, .. } if self.by_key.contains_key(&key) => {
                return self.add(Entry::Again { key, count: json["count"].as_u64()? }, renderer);
            }
            Entry::Found { key, is_note, text, json } => {
                self.by_key.insert(key, self.found.len());
                self.found.push((is_note, json));
                return Some(text);
            }
            Entry::Again { key, count } => {
                let known = self.found[*self.by_key.get(&key)?].1.get_mut("count")?;
                *known = json!(known.as_u64()?.saturating_add(count));
            }
            Entry::Baseline(text) => self.baseline.extend(text.split_inclusive('\n').map(str::to_owned)),
            Entry::Suppression { entry, reason } => {
                let known = self.suppressions.entry(entry).or_default();
                *known = known.take().or(reason);
            }
            Entry::Unsupported(name) => {
                let text =
                    plain(Level::WARNING, format!("`{name}` is not supported, and returns hipErrorNotSupported"));
                return self.unsupported.insert(name).then_some(text);
            }
            Entry::Error { text, json } if !self.errors.contains(&json) => {
                self.errors.push(json);
                return Some(text);
            }
            Entry::Error { .. } => {}
            Entry::Saved(path) => {
                let path = path.to_string_lossy();
                let word = shlex::try_quote(&path).ok()?;
                return Some(plain(Level::NOTE, format!("`wavesmith run {word}` replays that launch")));
            }
        }
        None
    }

    fn listed(&self, notes: bool) -> impl Iterator<Item = &Value> {
        self.found.iter().filter(move |(is_note, _)| *is_note == notes).map(|(_, json)| json)
    }

    /// The exit status, where the program's own is 0.
    pub fn status(&self) -> u8 {
        if self.errors.is_empty() { self.listed(false).next().is_some().into() } else { 2 }
    }

    pub fn baseline(&self) -> String {
        self.baseline.iter().map(String::as_str).collect()
    }

    pub fn json(&self, program_status: u8) -> Value {
        let suppressions = |is_used| self.suppressions.iter().filter(move |(_, reason)| reason.is_some() == is_used);
        let mut object = json!({
            "findings": Vec::from_iter(self.listed(false)),
            "notes": Vec::from_iter(self.listed(true)),
            "launches": self.launches,
            "kernels": self.kernels,
            "unsupported": self.unsupported,
            "suppressed": Vec::from_iter(suppressions(true).map(|(entry, reason)| json!({"entry": entry, "reason": reason}))),
            "unused_suppressions": Vec::from_iter(suppressions(false).map(|(entry, _)| entry)),
            "program_status": program_status,
        });
        self.errors.first().into_iter().for_each(|error| object["error"] = error.clone());
        object
    }

    pub fn summary(&self, renderer: &Renderer, settings: &Settings, program_status: u8) -> String {
        let unused = self.suppressions.iter().filter(|(_, reason)| reason.is_none());
        let warnings = unused.map(|(entry, _)| format!("the suppression at {entry} covers no finding"));
        let idle = (self.launches == 0).then(|| "the program launched no kernel on the simulator".to_owned());
        let warnings = warnings.chain(idle).map(|text| Group::with_title(Level::WARNING.primary_title(text)));

        let count = |count: usize, singular, plural| (count > 0).then(|| counted(count as u64, singular, plural));
        let none = if settings.no_check { "not checked" } else { "no findings" };
        let parts = [
            count(self.listed(false).count(), "finding", "findings").or(Some(none.to_owned())),
            count(self.listed(true).count(), "note", "notes"),
            count(self.errors.len(), "error", "errors"),
        ];
        let title = format!(
            "{} of {}: {}",
            counted(self.launches, "launch", "launches"),
            counted(self.kernels.len() as u64, "kernel", "kernels"),
            parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        );
        let has_passed = self.status() == 0 && program_status == 0;
        let level = if has_passed { Level::HELP.with_name("passed") } else { Level::ERROR.with_name("failed") };
        let used = self
            .suppressions
            .iter()
            .filter_map(|(entry, reason)| Some(("suppressed", format!("by {entry}: {}", reason.as_ref()?))));
        let lines = [
            (program_status != 0).then(|| ("program", format!("it ended with status {program_status}"))),
            (!self.unsupported.is_empty())
                .then(|| ("unsupported", Vec::from_iter(self.unsupported.iter().cloned()).join(", "))),
        ];
        let lines =
            lines.into_iter().flatten().chain(used).map(|(name, text)| Level::NOTE.with_name(name).message(text));
        let groups = warnings.chain([level.primary_title(title).elements(lines)]);
        groups.map(|group| renderer.render(&[group])).collect::<Vec<_>>().join("\n\n")
    }
}
