//! Keeps the instructions of each of the spec's hazards apart, on every path.

use wavesmith_analysis::Step;
use wavesmith_analysis::hazards::HazardTracker;
use wavesmith_encoding::Isa;

use super::{Statement, rewrite_blocks};
use crate::machine::Code;

pub fn separate(isa: &Isa, code: &Code, blocks: &[Vec<Statement>]) -> Vec<Vec<Statement>> {
    // Nothing has an address yet, and lowering uses only the first bank of registers.
    let step_of = |statement: &Statement| Step::new(0, statement.inst, 0).within_one_function();
    // Lowered code may run with XNACK on.
    rewrite_blocks(code, HazardTracker::new(isa.target, true), HazardTracker::join, |label, tracker| {
        let mut separated = Vec::new();
        for statement in &blocks[label] {
            let step = step_of(statement);
            while let Some(shortfall) = tracker.longest_shortfall(&step) {
                let filler = Statement::from_spec(isa, &shortfall.filler(&step), statement.span);
                tracker.pass(&step_of(&filler));
                tracker.open(&step_of(&filler));
                separated.push(filler);
            }
            tracker.pass(&step);
            if !statement.is_inline {
                tracker.open(&step);
            }
            separated.push(statement.clone());
        }
        separated
    })
}
