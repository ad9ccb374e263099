//! The limits of vector ALU instructions.

use super::{Verdict, Violation};
use crate::operand::scalar::{M0, VCC};
use crate::{Check, Class, DppControl, Inst, OperandSlot, OperandValue, Source};

/// Something that reaches the vector ALU over the constant bus.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BusValue {
    Registers(OperandValue, u8),
    /// Operands of different sizes each fetch the literal.
    Literal {
        registers: u8,
    },
}

#[inline]
pub(super) fn bus_value(inst: &Inst, slot: &OperandSlot) -> Option<BusValue> {
    if slot.written {
        return None;
    }
    match inst.source(slot) {
        Source::Named(register) if register.kind.accepts(Class::NULL.or(Class::LDS_DIRECT)) => None,
        Source::Named(register) if register.registers == 0 => Some(BusValue::Registers(register.value, 0)),
        source @ (Source::Sgpr(_) | Source::Ttmp(_) | Source::Named(_)) => {
            Some(BusValue::Registers(source.value(slot.ty), inst.registers(slot)))
        }
        Source::Literal(_) => Some(BusValue::Literal { registers: inst.registers(slot) }),
        _ => None,
    }
}

/// The distinct values on the constant bus.
#[derive(Default)]
pub(super) struct Bus {
    values: [Option<BusValue>; 8],
    pub(super) used: usize,
}

impl Bus {
    #[inline]
    pub(super) fn add(&mut self, value: BusValue) {
        if !self.values[..self.used].contains(&Some(value)) {
            self.values[self.used] = Some(value);
            self.used += 1;
        }
    }
}

pub(super) fn constant_bus(inst: &Inst) -> Verdict {
    let (mut bus, mut limit) = (Bus::default(), usize::from(inst.isa.constant_bus));
    for check in inst.shape.checks {
        match check {
            Check::NarrowConstantBus => limit = 1,
            Check::ReadsM0 => bus.add(BusValue::Registers(OperandValue::Scalar(M0), 1)),
            Check::ReadsVcc => bus.add(BusValue::Registers(OperandValue::Scalar(VCC), inst.isa.mask_registers())),
            _ => {}
        }
    }
    let is_free = |slot: &OperandSlot, value: BusValue| {
        value == BusValue::Registers(OperandValue::Scalar(M0), 1)
            && slot.name == "b"
            && inst.shape.checks.contains(&Check::FreeLaneSelect)
    };
    for slot in inst.shape.operands {
        if let Some(value) = bus_value(inst, slot).filter(|&value| !is_free(slot, value)) {
            bus.add(value);
            if bus.used > limit {
                return Err(over_the_bus_limit(slot, limit));
            }
        }
    }
    Ok(())
}

pub(super) fn over_the_bus_limit(slot: &OperandSlot, limit: usize) -> Box<Violation> {
    let values = if limit == 1 { "one scalar register or literal" } else { "two scalar registers or literals" };
    Violation::new(slot.name, format!("over the constant bus limit: this instruction can read only {values}"))
        .with_hint("copy one of them to a VGPR first; VCC and M0 count where the instruction reads them")
}

pub(super) fn wide_dpp(inst: &Inst) -> Verdict {
    let control = inst.modifier("dpp_ctrl").and_then(|code| DppControl::decode(code, inst.isa.target));
    match control {
        Some(DppControl { name: "row_newbcast" | "row_share", .. }) => Ok(()),
        _ => Err(Violation::new("dpp_ctrl", "DPP on 64-bit operands can only broadcast a lane of each row")
            .with_hint("use row_newbcast or row_share, whichever the target has")),
    }
}

pub(super) fn scalar_pair(inst: &Inst) -> Verdict {
    // LLVM lets trap temporaries pass, and so do we.
    let is_scalar = |slot: &OperandSlot| match inst.source(slot) {
        Source::Named(register) => register.kind != Class::NULL,
        source => matches!(source, Source::Sgpr(_)),
    };
    let reads_second = |slot: &OperandSlot| slot.op_sel.get(inst.bits) || slot.op_sel_hi.get(inst.bits);
    match inst.shape.operands.iter().find(|slot| reads_second(slot) && is_scalar(slot)) {
        Some(slot) => {
            Err(Violation::new(slot.name, "a packed f32 operation can read only the first of two scalar registers")
                .with_hint("give this source a 0 in both op_sel and op_sel_hi, or copy it to VGPRs"))
        }
        None => Ok(()),
    }
}

pub(super) fn whole_overlap(inst: &Inst) -> Verdict {
    let (Some(result), Some(addend)) = (inst.slot("d"), inst.slot("c")) else { return Ok(()) };
    let registers = u16::from(inst.registers(result));
    match (inst.source(result), inst.source(addend)) {
        (Source::Vgpr(first), Source::Vgpr(other)) | (Source::Agpr(first), Source::Agpr(other))
            if registers > 4 && (1..registers).contains(&first.abs_diff(other)) =>
        {
            Err(Violation::new(addend.name, "this source must share all its registers with the result, or none"))
        }
        _ => Ok(()),
    }
}
