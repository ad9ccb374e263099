//! Counts wait states along the path that a wave takes, for the hazards that the spec marks as exact.
//!
//! The result depends only on the trace, its exit, and the hazards that are open on entry, so each exit remembers it.

use std::rc::Rc;

use wavesmith_encoding::{Hazard, RegisterSet};

use super::Checker;
use super::script::{Line, Script};
use crate::FindingKind;

/// The first instruction of a hazard, not yet far enough behind.
#[derive(Clone, Copy)]
pub struct Open {
    hazard: &'static Hazard,
    pc: u64,
    registers: RegisterSet,
    missing: u8,
}

/// None where no hazard is open, which is the common case.
pub type OpenHazards = Option<Rc<[Open]>>;

#[derive(Clone, Default)]
pub struct Passage {
    is_known: bool,
    before: OpenHazards,
    after: OpenHazards,
    /// Each with the address of its second instruction.
    shortfalls: Vec<(Open, u64)>,
}

#[inline(always)]
fn same(left: &OpenHazards, right: &OpenHazards) -> bool {
    let key = |open: &Open| (open.pc, open.missing);
    match (left, right) {
        (Some(left), Some(right)) => Rc::ptr_eq(left, right) || left.iter().map(key).eq(right.iter().map(key)),
        _ => left.is_none() && right.is_none(),
    }
}

impl Checker<'_> {
    pub(super) fn check_hazards(&mut self, wave: usize, script: &Script, exit: usize, instructions: usize) {
        let passage = &mut script.passages.borrow_mut()[exit];
        let open = self.waves[wave].hazards.take();
        if !passage.is_known || !same(&passage.before, &open) {
            *passage = self.walk(open, &script.lines[..instructions]);
        }
        self.waves[wave].hazards.clone_from(&passage.after);
        for (first, second) in &passage.shortfalls {
            self.report_hazard(wave, first, *second);
        }
    }

    #[cold]
    fn walk(&self, before: OpenHazards, lines: &[Rc<Line>]) -> Passage {
        let (mut open, mut shortfalls) = (before.as_deref().unwrap_or_default().to_vec(), Vec::new());
        for line in lines {
            let is_completed =
                |first: &&Open| line.hazard_sides.iter().any(|side| side.completes(first.hazard, &first.registers));
            shortfalls.extend(open.iter().filter(is_completed).map(|first| (*first, line.pc)));
            open.iter_mut().for_each(|first| first.missing = first.missing.saturating_sub(line.wait_states));
            open.retain(|first| first.missing > 0);
            let opened = line.hazard_sides.iter().filter(|side| side.is_first);
            open.extend(opened.map(|&Side { hazard, registers, .. }| Open {
                hazard,
                pc: line.pc,
                registers,
                missing: hazard.distance,
            }));
        }
        Passage { is_known: true, before, after: (!open.is_empty()).then(|| open.into()), shortfalls }
    }

    #[cold]
    fn report_hazard(&mut self, wave: usize, first: &Open, second: u64) {
        let Some(report) = self.reports.open(FindingKind::Hazard, true, [second, first.pc]) else { return };
        let (needed, missing) = (first.hazard.distance, first.missing);
        report.message = first.hazard.reason.trim_end_matches('.').to_owned();
        let name = self.launch.geometry.wave_name(self.index, wave);
        report
            .label(0, format!("{name} gets here after {} of the {needed} wait states that it needs", needed - missing));
        report.label(1, "counted from here".to_owned());
        report.help = Some(format!("put `s_nop {}` between the two", missing - 1));
    }
}

/// An instruction's part in a hazard.
#[derive(Clone, Copy)]
pub struct Side {
    hazard: &'static Hazard,
    pub is_first: bool,
    registers: RegisterSet,
}

impl Side {
    pub fn all_of(inst: &wavesmith_encoding::Inst) -> Vec<Self> {
        let hazards = wavesmith_tables::hazards::of(inst.isa().target).list.iter().filter(|hazard| hazard.exact);
        let sides = hazards.flat_map(|hazard| [(hazard, true, &hazard.first), (hazard, false, &hazard.second)]);
        sides
            .filter_map(|(hazard, is_first, side)| Some(Self { hazard, is_first, registers: side.registers(inst)? }))
            .collect()
    }

    fn completes(&self, hazard: &Hazard, registers: &RegisterSet) -> bool {
        !self.is_first && std::ptr::eq(self.hazard, hazard) && self.registers.intersects(registers)
    }
}
