//! Records what waves do, for a user to look at. A run that asks for none of it pays for none of it.
//!
//! Workgroups go by their number in the grid, with x running fastest. Addresses count from the start of the image.

mod counter;
mod events;
mod patterns;
mod recorder;
mod registers;
mod statistics;
mod timeline;
mod watch;

use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use wavesmith_machine::BarrierId;
use wavesmith_scheduler::{Geometry, volume};

pub use self::events::{Access, AccessKind, Event, EventKind, Listener, Memory};
pub use self::patterns::Cost;
pub(crate) use self::recorder::Recorder;
pub use self::registers::{LogEntry, Register, RegisterValue, Snapshot};
pub use self::statistics::{InstructionCounts, Route, Statistics};
pub use self::timeline::{Activity, LastWrite, Retirement, Touched, WaveTimeline, WorkgroupTimeline};
pub use self::watch::{LaneWrite, Watch, WriteHistory};
use crate::InvalidLaunch;

/// What to record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inspection {
    /// The workgroups that get a timeline.
    pub timelines: Vec<RangeInclusive<u64>>,
    /// How many activities all timelines may hold. Each wave gets an equal share.
    pub max_activities: usize,
    pub statistics: bool,
    /// The wave that is logged or stopped.
    pub wave: WaveId,
    /// How many of its instructions to log.
    pub logged_instructions: usize,
    pub stop: Option<Stop>,
    /// The bytes whose writers are asked for.
    pub watches: Vec<Watch>,
}

/// A wave of the launch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WaveId {
    /// Its number in the grid, with x running fastest.
    pub workgroup: u64,
    /// Within its workgroup.
    pub wave: usize,
}

/// Where a wave is stopped: when it comes to one of `addresses` from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub addresses: Vec<u64>,
    /// At which arrival, counted from 1.
    pub arrival: u64,
}

/// What an [`Inspection`] asked for.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// In the order of their numbers.
    pub timelines: Vec<WorkgroupTimeline>,
    pub statistics: Statistics,
    pub log: Vec<LogEntry>,
    /// How many instructions the chosen wave ran.
    pub wave_steps: u64,
    /// How often it came to the [`Stop`].
    pub arrivals: u64,
    /// Its state there.
    pub snapshot: Option<Snapshot>,
    /// One for each watch.
    pub histories: Vec<WriteHistory>,
}

/// A wave's cluster, and its number there.
pub(crate) fn locate(geometry: &Geometry, WaveId { workgroup, wave }: WaveId) -> Result<(u64, usize), InvalidLaunch> {
    let (workgroups, waves) = (volume(geometry.grid), geometry.waves_per_workgroup);
    if workgroup >= workgroups {
        return Err(InvalidLaunch(format!(
            "there is no workgroup {workgroup}: the last of the grid is {}",
            workgroups - 1
        )));
    }
    if wave >= waves {
        return Err(InvalidLaunch(format!("there is no wave {wave}: the last of a workgroup is {}", waves - 1)));
    }
    let (cluster, rank) = geometry.place_of_workgroup(workgroup);
    Ok((cluster, rank * waves + wave))
}

/// What the recorders of all threads share.
pub(crate) struct Inspector<'a> {
    request: Inspection,
    listener: Option<Listener<'a>>,
    activities_per_wave: usize,
    recording: Mutex<Recording>,
}

impl<'a> Inspector<'a> {
    /// `None` if nobody looks.
    pub fn new(
        inspection: Option<&Inspection>,
        listener: Option<Listener<'a>>,
        geometry: &Geometry,
    ) -> Result<Option<Self>, InvalidLaunch> {
        if inspection.is_none() && listener.is_none() {
            return Ok(None);
        }
        let request = inspection.cloned().unwrap_or_default();
        let (workgroups, waves) = (volume(geometry.grid), geometry.waves_per_workgroup);
        let firsts = request.timelines.iter().map(|range| WaveId { workgroup: *range.start(), wave: 0 });
        firsts.chain([request.wave]).try_for_each(|wave| locate(geometry, wave).map(drop))?;
        let length =
            |range: &RangeInclusive<u64>| (workgroups - 1).min(*range.end()).saturating_sub(*range.start()) + 1;
        let chosen_waves = request.timelines.iter().map(length).sum::<u64>().clamp(1, workgroups) as usize * waves;
        if !request.timelines.is_empty() && chosen_waves > request.max_activities {
            let message = format!("{chosen_waves} waves do not fit in a timeline of {} events", request.max_activities);
            return Err(InvalidLaunch(message));
        }
        Ok(Some(Self {
            activities_per_wave: request.max_activities / chosen_waves,
            recording: Mutex::new(Recording {
                histories: vec![WriteHistory::default(); request.watches.len()],
                ..Recording::default()
            }),
            request,
            listener,
        }))
    }

    /// Whether it must hear of each instruction, which makes a run several times as slow.
    pub fn hears_steps(&self) -> bool {
        let Inspection { timelines, logged_instructions, stop, .. } = &self.request;
        self.listener.is_some() || !timelines.is_empty() || *logged_instructions > 0 || stop.is_some()
    }

    fn keeps_timeline(&self, workgroup: u64) -> bool {
        self.request.timelines.iter().any(|range| range.contains(&workgroup))
    }

    fn recording(&self) -> MutexGuard<'_, Recording> {
        self.recording.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take_recording(&self) -> Recording {
        let mut recording = std::mem::take(&mut *self.recording());
        recording.timelines.sort_by_key(|timeline| timeline.number);
        recording
    }
}
