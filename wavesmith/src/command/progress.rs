//! Shows how far a run has come, and lets Ctrl-C stop it.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::consts::SIGINT;

use super::terminal;

/// When a log gets its first line. The time doubles with each.
const FIRST_LINE_AFTER: Duration = Duration::from_secs(5);

pub struct Watch {
    display: Display,
    interrupted: Arc<AtomicBool>,
}

/// Neither shows before the engine first reports progress, so a short run stays silent.
enum Display {
    Bar(ProgressBar),
    Lines { workgroups: u64, start: Instant, next: Cell<Duration> },
}

impl Watch {
    pub fn start(workgroups: u64) -> Result<Self> {
        let display = if io::stderr().is_terminal() {
            let style =
                ProgressStyle::with_template("{elapsed:>4} [{wide_bar}] {human_pos} of {human_len} workgroups")?;
            let bar = ProgressBar::new(workgroups).with_style(style.progress_chars("=> "));
            Display::Bar(bar.with_finish(ProgressFinish::AndClear))
        } else {
            Display::Lines { workgroups, start: Instant::now(), next: FIRST_LINE_AFTER.into() }
        };
        // The first Ctrl-C sets the flag, so that the run can say where its waves stood. The second ends the process.
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        Ok(Self { display, interrupted })
    }

    /// Takes the number of finished workgroups, and tells whether the run is to go on.
    pub fn advance(&self, finished: u64) -> bool {
        match &self.display {
            Display::Bar(bar) => bar.set_position(finished),
            Display::Lines { workgroups, start, next } if start.elapsed() >= next.get() => {
                let seconds = next.replace(2 * start.elapsed()).as_secs();
                terminal::print_diagnostic(&format!(
                    "still running after {seconds} s: {finished} of {workgroups} workgroups"
                ));
            }
            Display::Lines { .. } => {}
        }
        !self.interrupted.load(Ordering::Relaxed)
    }
}
