//! Looking inside a run: timelines, counts, and one wave's registers.
//!
//! ```
//! use wavesmith::inspect::{Inspection, Route};
//! use wavesmith::{LaunchFile, Options};
//!
//! let inspection = Inspection { statistics: true, ..Inspection::default() };
//! let mut launch = LaunchFile::load("../examples/multicast/launch.yaml")?;
//! let report = launch.run(&Options { inspection: Some(&inspection), ..Options::default() })?;
//! assert_eq!(report.recording.statistics.bytes[&Route::GlobalToLds], 8 * 64 * 4);
//! # Ok::<(), wavesmith::Error>(())
//! ```

pub use wavesmith_engine::inspect::*;
