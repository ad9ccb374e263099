//! What the fuzz targets share.

pub mod random_kernel;

use wavesmith::isa::{TARGETS, Target};

/// The first target that the text mentions, so that a sample is read as it was meant.
pub fn mentioned_target(text: &str) -> &'static Target {
    TARGETS.iter().find(|target| text.contains(target.name)).unwrap_or(&TARGETS[0])
}
