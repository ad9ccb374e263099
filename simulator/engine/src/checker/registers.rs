//! Finds uses of a register before the wait for the load that writes it.

use std::rc::Rc;

use wavesmith_encoding::{OperandValue, Target, scalar};

use super::Checker;
use super::script::{FIRST_VECTOR, Line};
use super::waits::{Unfinished, wait_for};
use crate::FindingKind;

/// An instruction that touches a register which is still being loaded.
pub struct Clash {
    pc: u64,
    load: Rc<Line>,
    pub queue: usize,
    /// How many operations have entered that queue since the load.
    pub younger: usize,
    register: usize,
    reads: bool,
    /// Whether the two instructions are known to have the same active lanes.
    same_lanes: bool,
}

/// With the youngest operation that `line` should have waited for.
pub fn first_clash(target: &Target, unfinished: &Unfinished, line: &Line) -> Option<Clash> {
    unfinished.queues.iter().enumerate().find_map(|(queue, operations)| {
        operations.iter().rev().enumerate().find_map(|(younger, operation)| {
            let load = operation.load()?;
            let (register, reads) = clashing_register(target, line, queue, load)?;
            let same_lanes = register < FIRST_VECTOR || !operation.exec_changed;
            Some(Clash { pc: line.pc, load: load.clone(), queue, younger, register, reads, same_lanes })
        })
    })
}

/// A register that both touch, and whether `line` reads it.
fn clashing_register(target: &Target, line: &Line, queue: usize, load: &Line) -> Option<(usize, bool)> {
    let (read, written) = (line.reads.shared_with(&load.writes), line.writes.shared_with(&load.writes));
    read.or(written)?;
    // A load into half a register reads its destination only to keep the other half.
    let merges = line.inst.operand("d").is_some_and(|result| result.read) && read == written;
    let writes_in_order = target.queues[queue].in_order
        && line.queues.contains(&queue)
        && !(target.has("loads_write_out_of_order") && line.inst.operand("vaddr").is_some());
    match (read, written) {
        (Some(register), _) if !(merges && writes_in_order) => Some((register, true)),
        (_, Some(register)) if !writes_in_order => Some((register, false)),
        _ => None,
    }
}

impl Checker<'_> {
    #[cold]
    pub(super) fn report_clash(&mut self, wave: usize, clash: &Clash) {
        let (launch, is_certain) = (self.launch, clash.reads || clash.same_lanes);
        let Some(report) = self.reports.open(FindingKind::MissingWait, is_certain, [clash.pc, clash.load.pc]) else {
            return;
        };
        let (name, verb) = (
            register_name(launch.file.first_accumulator, &clash.load, clash.register),
            if clash.reads { "read" } else { "overwritten" },
        );
        let doubt = if is_certain { "" } else { ", which is safe only if the two have no lane in common" };
        report.message = format!("{name} is {verb} while a load into it may still be in flight{doubt}");
        report.label(0, format!("{} uses {name} here", launch.geometry.wave_name(self.index, wave)));
        report.label(1, "nothing has waited for this".to_owned());
        let wait = wait_for(launch.isa.target, clash.queue, 0, clash.younger as u32 + 1);
        report.help = Some(format!("put `{wait}` before the use"));
    }
}

fn register_name(first_accumulator: u16, load: &Line, number: usize) -> String {
    let is_accumulator =
        load.inst.operands().any(|operand| operand.written && matches!(operand.value, OperandValue::Agpr(_)));
    match number.checked_sub(FIRST_VECTOR) {
        Some(vector) if is_accumulator => format!("a{}", vector - usize::from(first_accumulator)),
        Some(vector) => format!("v{vector}"),
        None if number & !1 == scalar::VCC.into() => "vcc".to_owned(),
        None if number >= scalar::TTMP0.into() => format!("ttmp{}", number - usize::from(scalar::TTMP0)),
        None => format!("s{number}"),
    }
}
