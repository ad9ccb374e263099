//! Keeps the instructions of each of the spec's hazards apart, on every path.

use wavesmith_encoding::{HazardTracker, Hazards, Isa};
use wavesmith_tables::op;

use super::{Statement, rewrite_blocks};
use crate::machine::Code;

/// The most wait states that one idle instruction gives on every target.
const LONGEST_IDLE: u8 = 16;

pub fn separate(isa: &Isa, code: &Code, blocks: &[Vec<Statement>]) -> Vec<Vec<Statement>> {
    let hazards = wavesmith_tables::hazards::of(isa.target);
    rewrite_blocks(code, HazardTracker::join, |label, tracker| {
        let mut separated = Vec::new();
        for statement in &blocks[label] {
            while let Some((hazard, missing)) = tracker.shortfall(hazards, &statement.inst) {
                let text = hazard.separator.map_or_else(|| idle(hazards, missing), |(_, text)| text.to_owned());
                let filler = Statement::from_spec(isa, &text, statement.span);
                tracker.pass(hazards, &filler.inst);
                separated.push(filler);
            }
            tracker.pass(hazards, &statement.inst);
            if !statement.is_inline {
                tracker.open(hazards, &statement.inst);
            }
            separated.push(statement.clone());
        }
        separated
    })
}

fn idle(hazards: &Hazards, wait_states: u8) -> String {
    format!("{} {}", op::NAMES[usize::from(hazards.idle.0)], wait_states.min(LONGEST_IDLE) - 1)
}
