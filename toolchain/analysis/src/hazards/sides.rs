//! Whether an instruction is the first or the second of a hazard, and by which registers.

use wavesmith_encoding::{
    Condition, Feature, Hazard, HazardSide, OperandSlot, OperandValue, Register, RegisterKind, RegisterUse, Special,
    Subject, scalar,
};
use wavesmith_tables::group;

use crate::Step;

/// SDWA's selection of a whole register.
const WHOLE_REGISTER: u8 = 6;

/// The 16-bit halves of a register, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Halves(u8);

impl Halves {
    const LOW: Self = Self(1);
    const HIGH: Self = Self(2);
    pub const BOTH: Self = Self(3);

    /// LLVM waits for each half by itself where a mode leaves it to the code to wait, and where it allocates halves.
    #[inline]
    pub fn written(hazard: &Hazard, step: &Step, used: &RegisterUse) -> Self {
        let by_halves = hazard.switch.is_some() || allocates_halves(step);
        if by_halves && !hazard.first.writes.is_empty() { Self::selected(step, used) } else { Self::BOTH }
    }

    #[inline]
    pub fn used(step: &Step, used: &RegisterUse) -> Self {
        match step.is_in(group::NARROW_ACCESSES) && used.operand() == Some("data") {
            true if step.is_in(group::HIGH_HALF_STORES) => Self::HIGH,
            true => Self::LOW,
            false if allocates_halves(step) => Self::selected(step, used),
            false => Self::BOTH,
        }
    }

    fn selected(step: &Step, used: &RegisterUse) -> Self {
        let is_half = |slot: &&&OperandSlot| slot.halves && used.operand() == Some(slot.name);
        match step.inst.shape().operands.iter().find(is_half) {
            Some(slot) if step.inst.selects_high_half(slot) => Self::HIGH,
            Some(_) => Self::LOW,
            None => Self::BOTH,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn without(self, other: Self) -> Option<Self> {
        Some(Self(self.0 & !other.0)).filter(|rest| rest.0 != 0)
    }
}

fn allocates_halves(step: &Step) -> bool {
    step.inst.isa().target.has(Feature::NamedHalves)
}

#[inline]
pub fn all_hold(conditions: &[Condition], step: &Step) -> bool {
    conditions.iter().all(|&condition| holds(condition, step))
}

#[inline(always)]
pub fn includes(side: &HazardSide, used: &RegisterUse) -> bool {
    used.read && is_among(side.reads, used) || used.written && is_among(side.writes, used)
}

#[inline(always)]
fn is_among(subjects: &[Subject], used: &RegisterUse) -> bool {
    match subjects {
        [] => false,
        [only] => is(*only, used),
        _ => subjects.iter().any(|&subject| is(subject, used)),
    }
}

#[inline(always)]
fn is(subject: Subject, used: &RegisterUse) -> bool {
    let first = used.registers.first();
    match subject {
        Subject::Scalar => matches!(first.kind(), RegisterKind::Scalar(_)) && used.operand().is_some(),
        Subject::Vector => first.is_vector(),
        Subject::Hardware => matches!(first.kind(), RegisterKind::Hardware(_)),
        Subject::Mask => used.operand().map_or(first == Register::scalar(scalar::VCC), |name| name == "cin"),
        Subject::Operand(name) => used.operand() == Some(name),
        Subject::Scalars(number, count) => used.registers.overlaps(Register::scalar(number).range(count)),
        Subject::HardwareRegister(id) => used.registers.contains(Register::hardware(id)),
    }
}

/// `hazards.yaml` describes each.
fn holds(condition: Condition, Step { inst, effects, .. }: &Step) -> bool {
    let has_operand =
        |name, test: fn(&RegisterUse) -> bool| effects.uses().iter().any(|it| it.operand() == Some(name) && test(it));
    match condition {
        Condition::Dpp => inst.modifier("dpp_ctrl").is_some(),
        Condition::Gds => inst.modifier("gds") == Some(1),
        Condition::WideData => has_operand("data", |data| data.registers.iter().len() > 2),
        Condition::ConstantOffset => !has_operand("soffset", |_| true),
        Condition::ShiftedResult => {
            let Some(result) = inst.shape().operands.first().filter(|slot| slot.written) else { return false };
            let is_selected = result.select.width() > 0 && result.select.get(inst.bits()) != WHOLE_REGISTER.into();
            // A conversion that keeps the rest of its result takes the byte from the last two bits of `op_sel`.
            let picks_byte = || result.read && inst.modifier("op_sel").is_some_and(|bits| bits >> 2 != 0);
            is_selected || inst.selects_high_half(result) || picks_byte()
        }
        Condition::HighHalfFromHighHalf => inst.modifier("op_sel_hi").is_some_and(|bits| bits & 1 != 0),
        Condition::ZeroFlagSource => inst
            .operands()
            .any(|operand| matches!(operand.value, OperandValue::Special(Special::Vccz | Special::Execz))),
        Condition::SetsVectorSkip => {
            let skip = inst.isa().target.layout("mode").and_then(|layout| layout.field("skip_vector"));
            skip.zip(inst.hardware_field())
                .is_some_and(|(skip, (_, bits))| bits.contains(&skip.mask().trailing_zeros()))
        }
        Condition::LowestBitAlone => inst.hardware_field().is_some_and(|(_, bits)| bits == (0..1)),
        Condition::FreesRegisters => {
            let message = inst.isa().target.names("message").and_then(|names| names.value_of("MSG_DEALLOC_VGPRS"));
            message.is_some_and(|id| inst.operands().any(|operand| operand.value == OperandValue::Constant(id as u64)))
        }
        Condition::OverwritesOwnSource => effects
            .uses()
            .iter()
            .any(|source| source.is_address && effects.writes().any(|result| result.overlaps(source.registers))),
        Condition::Wave64 => inst.isa().wave_size == 64,
        Condition::WritesExec => effects.writes().any(|written| written.overlaps(Register::EXEC.range(2))),
        Condition::ScalarSource => {
            let is_scalar = |first: Register| matches!(first.kind(), RegisterKind::Scalar(..scalar::EXEC));
            inst.literal().is_some() || effects.reads().any(|source| is_scalar(source.first()))
        }
    }
}
