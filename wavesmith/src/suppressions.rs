//! Suppression files: findings that a user has looked at and accepts.

use std::collections::HashSet;
use std::path::Path;

use wavesmith_assembler::suggestion;
use wavesmith_engine::{Cause, Suppressor};
use wildmatch::WildMatch;

use crate::launch_file::yaml::{self, Map, Node, Problem, Source};
use crate::report::demangled;
use crate::{Error, Finding, FindingKind, Kernel, Report, Site, SourceLine, text};

const MAX_FILE_BYTES: u64 = 4 << 20;
const BASELINE_REASON: &str = "part of the baseline, and not yet reviewed";

/// Those that can be suppressed. A trap always ends the run.
fn kinds() -> impl Iterator<Item = FindingKind> + Clone {
    FindingKind::FAULTS.into_iter().filter(|&kind| kind != FindingKind::Trap)
}

/// Findings that are not to fail a run. [`Launch::suppress`](crate::Launch::suppress) applies them.
///
/// ```
/// let text = "- {kind: race, kernel: histogram*, at: histogram.hip:41, reason: a relaxed atomic load}";
/// let suppressions = wavesmith::Suppressions::parse("known.yaml", text)?;
/// # Ok::<(), wavesmith::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Suppressions(Vec<Entry>);

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// Its own `file:line`.
    pub name: String,
    pub reason: String,
    kind: FindingKind,
    kernel: WildMatch,
    /// Each must be that of a site.
    places: Vec<Place>,
}

#[derive(Clone, Debug)]
enum Place {
    /// The end of a file's path, and any line of it or one.
    Line(String, Option<usize>),
    /// As in `function+0x1c`.
    Location(String),
}

impl Suppressions {
    /// Reads a suppression file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::parse(&path.display().to_string(), &text::decode(&text::read_file(path, MAX_FILE_BYTES)?))
    }

    /// Reads the text of a suppression file that reports and errors call `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let read = || {
            let document = yaml::parse(text)?.filter(|document| !document.is_null());
            document.as_ref().map_or(Ok(&[][..]), Node::list)?.iter().map(|node| Entry::read(name, node)).collect()
        };
        let entries: Result<_, Problem> = read();
        entries.map(Self).map_err(|problem| Source { name: name.to_owned(), text: text.to_owned() }.error(problem))
    }

    pub(crate) fn for_kernel(&self, symbol: &str) -> Vec<&Entry> {
        let plain = demangled(symbol);
        self.0.iter().filter(|entry| entry.kernel.matches(symbol) || entry.kernel.matches(&plain)).collect()
    }

    pub(crate) fn suppressor<'a>(&'a self, kernel: Kernel<'a>) -> Suppressor<'a> {
        Box::new(move |finding| {
            let (entries, sites) = (self.for_kernel(kernel.name()), kernel.locate(finding.sites.clone()));
            entries.iter().any(|entry| entry.covers(finding.kind, &finding.cause, &sites))
        })
    }
}

impl Entry {
    fn read(file: &str, node: &Node) -> Result<Self, Problem> {
        let map = Map::new(node, &["kind", "kernel", "at", "reason"])?;
        let (kind, reason) = (map.required("kind")?, map.required("reason")?);
        let name = kind.text()?;
        let unknown = || {
            let problem = kind.problem(format!("`{name}` is not a kind of finding that can be suppressed"));
            problem.with_help(suggestion::choices(name, kinds().map(FindingKind::name)))
        };
        let words = reason.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Self {
            name: format!("{file}:{}", node.place.line + 1),
            kind: kinds().find(|kind| kind.name() == name).ok_or_else(unknown)?,
            kernel: WildMatch::new(map.required("kernel")?.text()?),
            places: map
                .get("at")
                .map_or(&[][..], Node::one_or_many)
                .iter()
                .map(Place::read)
                .collect::<Result<_, _>>()?,
            reason: Some(words).filter(|it| !it.is_empty()).ok_or_else(|| reason.problem("the reason is empty"))?,
        })
    }

    /// A run that a fault has ended has no results, so nothing covers that fault.
    pub fn covers(&self, kind: FindingKind, cause: &Cause, sites: &[Site]) -> bool {
        kind == self.kind
            && !cause.ends_run
            && self.places.iter().all(|place| sites.iter().any(|site| place.holds(site)))
    }
}

impl Place {
    fn read(node: &Node) -> Result<Self, Problem> {
        let text = node.text()?;
        match text.rsplit_once(':').map(|(file, line)| (file.to_owned(), line, line.parse())) {
            Some((file, "*", _)) if !file.is_empty() => Ok(Self::Line(file, None)),
            Some((file, _, Ok(line @ 1..))) if !file.is_empty() => Ok(Self::Line(file, Some(line))),
            _ if text.contains("+0x") || text.starts_with("0x") => Ok(Self::Location(text.to_owned())),
            _ => Err(node
                .problem(format!("`{text}` is not a place"))
                .with_help("write `FILE:LINE`, `FILE:*` or `FUNCTION+0xOFFSET`")),
        }
    }

    fn holds(&self, site: &Site) -> bool {
        match self {
            Self::Location(location) => *location == site.location || *location == demangled(&site.location),
            Self::Line(end, number) => {
                let is_meant = |SourceLine { file, line, .. }: &SourceLine| {
                    Path::new(file).ends_with(end) && number.is_none_or(|number| number == *line)
                };
                [&site.source, &site.inlined_from, &site.assembly_line].into_iter().flatten().any(is_meant)
            }
        }
    }
}

impl Report {
    /// The text of a suppression file that covers this report's findings, one entry a line. The texts of several
    /// reports can be joined.
    pub fn baseline(&self) -> String {
        baseline(&self.kernel, &self.findings)
    }
}

pub(crate) fn baseline(kernel: &str, findings: &[Finding]) -> String {
    let (kernel, mut seen) = (quoted(kernel), HashSet::new());
    let findings = findings.iter().filter(|finding| kinds().any(|kind| kind == finding.kind));
    let entries = findings.flat_map(|finding| finding.members().map(|sites| (finding.kind.name(), sites)));
    let entries = entries.map(|(kind, sites)| {
        let mut places: Vec<_> = sites.iter().take(2).flat_map(Site::places).map(|place| quoted(&place)).collect();
        places.sort_unstable();
        places.dedup();
        let places = places.join(", ");
        format!("- {{kind: {kind}, kernel: {kernel}, at: [{places}], reason: {}}}\n", quoted(BASELINE_REASON))
    });
    entries.filter(|entry| seen.insert(entry.clone())).collect()
}

/// As a string of YAML.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
