//! A fault or a note, in words. It names instructions by their addresses.

use std::ops::RangeInclusive;

use wavesmith_analysis::{Fault, FaultKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub kind: FindingKind,
    pub message: String,
    /// The instruction at fault, then the others involved.
    pub sites: Vec<Site>,
    /// The fix, where one is known.
    pub help: Option<String>,
    /// How often it happened. The message describes one of those times.
    pub count: u64,
    pub cause: Cause,
}

/// What tells whether two findings are one bug, besides their lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cause {
    /// The address of the allocation that it is about.
    pub memory: Option<u64>,
    pub fix: Option<Fix>,
    /// Whether the run could not go on after it.
    pub ends_run: bool,
}

/// Something to insert. Findings with equal remedies and a place in common are mended together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// A help that is strong enough for all of them.
    pub remedy: String,
    /// It may stand before any instruction at these addresses.
    pub places: RangeInclusive<u64>,
}

impl From<Fault> for Finding {
    fn from(Fault { kind, message, sites, help, .. }: Fault) -> Self {
        let sites = sites.into_iter().map(|(address, label)| Site { address, label }).collect();
        Self { kind: kind.into(), message, sites, help, count: 1, cause: Cause::default() }
    }
}

/// An instruction, and its part in a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub address: u64,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FindingKind {
    MissingWait,
    Race,
    OutOfBounds,
    Uninitialized,
    Misaligned,
    Multicast,
    Deadlock,
    Hazard,
    /// The kernel raised a trap, as a failed assertion does.
    Trap,
    Advice,
    /// A note on code that a compiler is known to emit, and that does not do what the compiler meant.
    Miscompile,
    /// A note on memory that a program never frees.
    Leak,
}

impl From<FaultKind> for FindingKind {
    fn from(kind: FaultKind) -> Self {
        match kind {
            FaultKind::MissingWait => Self::MissingWait,
            FaultKind::OutOfBounds => Self::OutOfBounds,
            FaultKind::Uninitialized => Self::Uninitialized,
            FaultKind::Hazard => Self::Hazard,
        }
    }
}

impl FindingKind {
    /// Those that can fail a run. The others are only ever notes.
    pub const FAULTS: [Self; 9] = [
        Self::MissingWait,
        Self::Race,
        Self::OutOfBounds,
        Self::Uninitialized,
        Self::Misaligned,
        Self::Multicast,
        Self::Deadlock,
        Self::Hazard,
        Self::Trap,
    ];

    /// The name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissingWait => "missing-wait",
            Self::Race => "race",
            Self::OutOfBounds => "out-of-bounds",
            Self::Uninitialized => "uninitialized",
            Self::Misaligned => "misaligned",
            Self::Multicast => "multicast",
            Self::Deadlock => "deadlock",
            Self::Hazard => "hazard",
            Self::Trap => "trap",
            Self::Advice => "advice",
            Self::Miscompile => "miscompile",
            Self::Leak => "leak",
        }
    }
}
