//! Pairs of instructions that software must keep apart, and a tracker that follows them along a path.
//! `isa-spec/spec/hazards.yaml` describes each. The compiler and the checker share both.

use std::collections::BTreeMap;

use crate::{Inst, Op, Operand, OperandValue};

#[derive(Debug)]
pub struct Hazard {
    pub name: &'static str,
    /// A sentence that says what goes wrong.
    pub reason: &'static str,
    pub first: HazardSide,
    /// The hazard exists only once one of these has followed the first instruction.
    pub across: Option<Group>,
    pub second: HazardSide,
    /// How many wait states, or separators, must come between the two.
    pub distance: u8,
    /// The only instructions that count towards the distance, and the text of one.
    pub separator: Option<(Group, &'static str)>,
    /// A shorter distance is certainly a fault. Otherwise this is a bound that only the compiler keeps.
    pub exact: bool,
}

/// Operations in rising order.
#[derive(Clone, Copy, Debug)]
pub struct Group(pub &'static [Op]);

impl Group {
    pub fn contains(self, op: Op) -> bool {
        self.0.binary_search(&op).is_ok()
    }
}

#[derive(Debug)]
pub struct HazardSide {
    pub group: Group,
    /// A modifier that the instruction's form must have.
    pub with: Option<&'static str>,
    /// `scalar`, `vector` or names of operands.
    pub reads: &'static [&'static str],
    pub writes: &'static [&'static str],
    /// Numbers of scalar registers.
    pub implicitly: &'static [u8],
}

impl HazardSide {
    /// The registers by which `inst` takes this side, or None if it is not of this side. A side that names no
    /// registers has them all.
    pub fn registers(&self, inst: &Inst) -> Option<RegisterSet> {
        if !self.group.contains(inst.op()) || self.with.is_some_and(|modifier| inst.modifier(modifier).is_none()) {
            return None;
        }
        if self.reads.is_empty() && self.writes.is_empty() && self.implicitly.is_empty() {
            return Some(RegisterSet([u128::MAX; 5]));
        }
        let mut registers = RegisterSet::default();
        self.implicitly.iter().for_each(|&number| registers.insert(number.into()));
        for operand in inst.operands() {
            let bank = if matches!(operand.value, OperandValue::Scalar(_)) { "scalar" } else { "vector" };
            let is_among = |words: &[&str]| words.contains(&bank) || words.contains(&operand.name);
            if operand.read && is_among(self.reads) || operand.written && is_among(self.writes) {
                operand.register_numbers().for_each(|number| registers.insert(number));
            }
        }
        Some(registers).filter(|registers| *registers != RegisterSet::default())
    }
}

impl Operand {
    /// Its registers in one numbering: the scalar ones, then 256 VGPRs from 128, then the AGPRs.
    pub fn register_numbers(&self) -> std::ops::Range<u16> {
        let first = match self.value {
            OperandValue::Scalar(number) => number.into(),
            OperandValue::Vgpr(number) => 128 + number,
            OperandValue::Agpr(number) => 384 + number,
            _ => return 0..0,
        };
        first..first + u16::from(self.registers)
    }
}

/// Registers by `Operand::register_numbers`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterSet([u128; 5]);

impl RegisterSet {
    fn insert(&mut self, number: u16) {
        self.0[usize::from(number / 128)] |= 1 << (number % 128);
    }

    pub fn intersects(&self, other: &RegisterSet) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| own & other != 0)
    }

    fn extend(&mut self, other: &RegisterSet) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }
}

/// The hazards of one target.
#[derive(Debug)]
pub struct Hazards {
    pub list: &'static [Hazard],
    /// The instruction whose immediate adds to the one wait state that every instruction gives.
    pub idle: Op,
}

impl Hazards {
    pub fn wait_states(&self, inst: &Inst) -> u8 {
        match inst.operands().next().map(|operand| operand.value) {
            Some(OperandValue::Constant(extra)) if inst.op() == self.idle => 1 + (extra & 0xf) as u8,
            _ => 1,
        }
    }
}

/// A first instruction that is not yet far enough behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    hazard: usize,
    missing: u8,
    /// What the hazard arises `across` has come.
    is_armed: bool,
}

/// The hazards that earlier instructions have left open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HazardTracker {
    open: BTreeMap<Open, RegisterSet>,
}

impl HazardTracker {
    /// The hazard that `inst` would complete, and how much distance it lacks. Of several, the one that lacks most.
    pub fn shortfall(&self, hazards: &Hazards, inst: &Inst) -> Option<(&'static Hazard, u8)> {
        let completed = self.open.iter().filter(|(open, first)| {
            open.is_armed
                && hazards.list[open.hazard].second.registers(inst).is_some_and(|second| second.intersects(first))
        });
        completed.map(|(open, _)| (&hazards.list[open.hazard], open.missing)).max_by_key(|(_, missing)| *missing)
    }

    /// Lets `inst` pass, which adds to every distance that it counts for.
    pub fn pass(&mut self, hazards: &Hazards, inst: &Inst) {
        for (open, registers) in std::mem::take(&mut self.open) {
            let hazard = &hazards.list[open.hazard];
            let gained = hazard
                .separator
                .map_or_else(|| hazards.wait_states(inst), |(group, _)| group.contains(inst.op()).into());
            let is_armed = open.is_armed || hazard.across.is_some_and(|group| group.contains(inst.op()));
            if open.missing > gained {
                self.open
                    .entry(Open { missing: open.missing - gained, is_armed, ..open })
                    .or_default()
                    .extend(&registers);
            }
        }
    }

    /// Opens the hazards that start with `inst`, which has just passed.
    pub fn open(&mut self, hazards: &Hazards, inst: &Inst) {
        for (index, hazard) in hazards.list.iter().enumerate() {
            if let Some(registers) = hazard.first.registers(inst) {
                let open = Open { hazard: index, missing: hazard.distance, is_armed: hazard.across.is_none() };
                self.open.entry(open).or_default().extend(&registers);
            }
        }
    }

    /// Adds what is open on another path to the same place.
    pub fn join(&mut self, other: &HazardTracker) {
        other.open.iter().for_each(|(open, registers)| self.open.entry(*open).or_default().extend(registers));
    }
}
