//! Finds uses of a register before the wait for the load that writes it.

use wavesmith_encoding::{OperandValue, scalar};

use super::Checker;
use super::script::{FIRST_VECTOR, Line};
use super::waits::{Operation, wait_for};
use crate::FindingKind;

struct Clash {
    queue: usize,
    register: usize,
    reads: bool,
    /// Whether the two instructions are known to have the same active lanes.
    same_lanes: bool,
}

impl Checker<'_> {
    /// Looks at each instruction of a run that touches a register which is still being loaded.
    #[cold]
    pub(super) fn check_registers(&mut self, wave: usize, lines: &[std::rc::Rc<Line>]) {
        let mut exec_changed = false;
        for line in lines {
            while let Some((clash, position)) = self.first_clash(wave, line, exec_changed) {
                self.report_clash(wave, line, &clash, position);
                // From here on the wait is taken as made, so that one fault gives one finding.
                let state = &mut self.waves[wave];
                let younger = state.unfinished.queues[clash.queue].len() - position - 1;
                state.unfinished.retire(clash.queue, younger, wave, &mut state.clock);
            }
            exec_changed |= line.writes_exec;
        }
    }

    /// The youngest operation that `line` should have waited for, and its position in its queue.
    fn first_clash(&self, wave: usize, line: &Line, exec_changed: bool) -> Option<(Clash, usize)> {
        let unfinished = &self.waves[wave].unfinished;
        if !line.reads.meets(&unfinished.results) && !line.writes.meets(&unfinished.results) {
            return None;
        }
        unfinished.queues.iter().enumerate().find_map(|(queue, operations)| {
            operations.iter().enumerate().rev().find_map(|(position, operation)| {
                let (register, reads) = self.clashing_register(line, queue, operation)?;
                let same_lanes =
                    register < FIRST_VECTOR || !exec_changed && operation.exec_changes == unfinished.exec_changes;
                Some((Clash { queue, register, reads, same_lanes }, position))
            })
        })
    }

    /// A register that both touch, and whether `line` reads it.
    fn clashing_register(&self, line: &Line, queue: usize, earlier: &Operation) -> Option<(usize, bool)> {
        let target = self.launch.isa.target;
        let (read, written) =
            (line.reads.shared_with(&earlier.line.writes), line.writes.shared_with(&earlier.line.writes));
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

    fn report_clash(&mut self, wave: usize, line: &Line, clash: &Clash, position: usize) {
        let (launch, unfinished) = (self.launch, &self.waves[wave].unfinished);
        let earlier = &unfinished.queues[clash.queue][position];
        let is_certain = clash.reads || clash.same_lanes;
        let Some(report) = self.reports.open(FindingKind::MissingWait, is_certain, [line.pc, earlier.line.pc]) else {
            return;
        };
        let (name, verb) = (
            register_name(launch.file.first_accumulator, &earlier.line, clash.register),
            if clash.reads { "read" } else { "overwritten" },
        );
        let doubt = if is_certain { "" } else { ", which is safe only if the two have no lane in common" };
        report.message = format!("{name} is {verb} while a load into it may still be in flight{doubt}");
        report.label(0, format!("{} uses {name} here", launch.geometry.wave_name(self.index, wave)));
        report.label(1, "nothing has waited for this".to_owned());
        let wait = wait_for(launch.isa.target, clash.queue, earlier.sequence, unfinished.issued[clash.queue]);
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
