//! Building an instruction operand by operand, and turning it into bytes.

use std::ops::Deref;

use crate::decode::FIRST_VECTOR_CODE;
use crate::operand::scalar::{EXEC, TTMP0, TTMPS, VCC};
use crate::{Class, Field, Inst, Isa, Literal, OperandSlot, Place, Row, Shape, Source};

/// The longest instruction, with the longest literal.
const MOST_BYTES: usize = 24;

/// An instruction's bytes.
#[derive(Clone, Copy)]
pub struct Encoded {
    bytes: [u8; MOST_BYTES],
    size: usize,
}

impl Deref for Encoded {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..self.size]
    }
}

/// Why an operand does not take a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("this kind of operand is not allowed here")]
    Kind,
    #[error("the register number is out of range")]
    RegisterRange,
    #[error("this group of registers must start at a multiple of {0}")]
    Alignment(u8),
    #[error("an instruction can hold only one literal")]
    SecondLiteral,
    #[error("the value does not fit its field")]
    ValueRange,
    #[error("these operands must be all VGPRs or all AGPRs")]
    MixedRegisterFiles,
    #[error("in this pair, one result must go to an even register and the other to an odd one")]
    Parity,
}

impl Isa {
    /// Whether an operand of that class and size can be `source`.
    #[inline(always)]
    pub(crate) fn admits(&self, source: Source, class: Class, registers: u8) -> Result<(), Refusal> {
        let count = u16::from(registers);
        let scalar_alignment = registers.next_power_of_two().min(4);
        let vector_alignment =
            if self.aligned_vgprs && registers > 1 && !class.accepts(Class::UNALIGNED) { 2 } else { 1 };
        let (kind, first, limit, alignment) = match source {
            Source::Vgpr(first) => (Class::VGPR, first, self.vgprs, vector_alignment),
            Source::Agpr(first) => (Class::AGPR, first, self.vgprs, vector_alignment),
            Source::Sgpr(first) => (Class::SGPR, first, self.sgprs.into(), scalar_alignment),
            Source::Ttmp(first) => (Class::SGPR, first, TTMPS.into(), scalar_alignment),
            Source::Named(register) => (register.kind, 0, count, 1),
            Source::Inline(_) => (Class::INLINE, 0, count, 1),
            Source::Literal(Literal::Bits32(_)) => (Class::LITERAL, 0, count, 1),
            Source::Literal(Literal::Bits64(_)) => (Class::LITERAL64, 0, count, 1),
            Source::Immediate(_) | Source::Off => return Err(Refusal::Kind),
        };
        if !class.accepts(kind) || registers == 0 {
            Err(Refusal::Kind)
        } else if first > 255 || first + count > limit {
            Err(Refusal::RegisterRange)
        } else if first & u16::from(alignment - 1) != 0 {
            Err(Refusal::Alignment(alignment))
        } else {
            Ok(())
        }
    }
}

impl Inst {
    /// An instruction with default modifiers and all operand fields 0, to be filled in and then validated.
    #[inline]
    pub fn blank(isa: &Isa, row: &'static Row, shape: &'static Shape) -> Inst {
        let mut bits = shape.blank;
        shape.opcode.set(&mut bits, (row.opcode + shape.opcode_add).into());
        Inst { isa: *isa, row, shape, partner: None, bits, literal: None }
    }

    /// Joins the halves of a `::` pair.
    pub fn pair(first: &Inst, second: &Inst) -> Result<Inst, Refusal> {
        let mut pair = Inst { partner: Some((second.row, second.shape)), bits: first.bits | second.bits, ..*first };
        let is_unchanged =
            |half: &Inst| half.shape.operands.iter().all(|slot| slot.field.get(half.bits) == slot.field.get(pair.bits));
        if !is_unchanged(first) || !is_unchanged(second) {
            return Err(Refusal::Parity);
        }
        second.literal.map_or(Ok(()), |literal| pair.set_literal(literal))?;
        Ok(pair)
    }

    #[inline]
    pub fn set_field(&mut self, field: &Field, value: i64) -> Result<(), Refusal> {
        field.fits(value).then(|| field.set(&mut self.bits, value)).ok_or(Refusal::ValueRange)
    }

    /// Sets the bits of `mask`, and clears none.
    #[inline]
    pub fn set_bits(&mut self, mask: u128) {
        self.bits |= mask;
    }

    /// Sets an operand of a [blank](Self::blank) instruction, once. `registers` is the size of the group that `source` starts.
    #[inline]
    pub fn set_operand(&mut self, slot: &OperandSlot, source: Source, registers: u8) -> Result<(), Refusal> {
        match (slot.place, source) {
            (Place::Coded(class), _) => {
                self.isa.admits(source, class, registers)?;
                self.set_coded(slot, source)
            }
            (Place::Immediate, Source::Immediate(value)) => self.set_field(&slot.field, value),
            (Place::Literal, Source::Literal(literal)) => self.set_literal(literal),
            (Place::Vcc, Source::Named(register)) if register.code == VCC => Ok(()),
            (Place::Exec, Source::Named(register)) if register.code == EXEC => Ok(()),
            (Place::Off, Source::Off) => Ok(()),
            _ => Err(Refusal::Kind),
        }
    }

    #[inline]
    fn set_coded(&mut self, slot: &OperandSlot, source: Source) -> Result<(), Refusal> {
        let code = match source {
            Source::Vgpr(index) | Source::Agpr(index) => return self.set_vector(slot, source, index),
            Source::Sgpr(index) => index as u8,
            Source::Ttmp(index) => TTMP0 + index as u8,
            Source::Named(register) => register.code,
            Source::Inline(constant) => constant.code(),
            Source::Literal(literal) => {
                self.set_literal(literal)?;
                if literal.size() == 8 { Literal::CODE_64 } else { Literal::CODE_32 }
            }
            Source::Immediate(_) | Source::Off => return Err(Refusal::Kind),
        };
        self.set_bits(slot.scalar.mask());
        self.set_field(&slot.field, code.into()).map_err(|_| Refusal::Kind)
    }

    #[inline]
    fn set_vector(&mut self, slot: &OperandSlot, source: Source, index: u16) -> Result<(), Refusal> {
        if index > 0x7f && slot.has_half_in_field() {
            return Err(Refusal::RegisterRange);
        }
        if slot.acc.exists() {
            let is_agpr = matches!(source, Source::Agpr(_));
            let mut earlier = self.shape.operands.iter().take_while(|other| !std::ptr::eq(**other, slot));
            let is_vector = |other: &OperandSlot| matches!(self.source(other), Source::Vgpr(_) | Source::Agpr(_));
            let is_decided = earlier.any(|other| other.acc == slot.acc && !other.hidden && is_vector(other));
            if is_decided && slot.acc.get(self.bits) != is_agpr {
                return Err(Refusal::MixedRegisterFiles);
            }
            self.bits |= if is_agpr { slot.acc.mask() } else { 0 };
        }
        let first_code = if slot.field.width() == 9 { FIRST_VECTOR_CODE } else { 0 };
        self.set_field(&slot.field, first_code + i64::from(index ^ u16::from(slot.opposite_parity)))
            .map_err(|_| Refusal::RegisterRange)
    }

    #[inline]
    fn set_literal(&mut self, literal: Literal) -> Result<(), Refusal> {
        match self.literal.replace(literal) {
            Some(earlier) if earlier != literal => Err(Refusal::SecondLiteral),
            _ => Ok(()),
        }
    }

    /// Its bytes, with the literal.
    #[inline]
    pub fn encode(&self) -> Encoded {
        let mut bytes = [0; MOST_BYTES];
        bytes[..16].copy_from_slice(&self.bits.to_le_bytes());
        if let Some(literal) = self.literal {
            bytes[self.shape.size.into()..][..8].copy_from_slice(&literal.stored().to_le_bytes());
        }
        Encoded { bytes, size: self.size() }
    }
}
