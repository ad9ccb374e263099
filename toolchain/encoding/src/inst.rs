//! One instruction, and what can be read from it.

use std::fmt;

use crate::{
    Class, INLINE_FLOATS, Inline, Isa, Literal, ModifierSlot, Op, Operand, OperandSlot, OperandValue, Place, Registers,
    Row, Shape, Source,
};

/// One encoded instruction. For a `::` pair, everything but `size`, `encode` and `halves` speaks of the first half.
#[derive(Clone, Copy)]
pub struct Inst {
    pub(crate) isa: Isa,
    pub(crate) row: &'static Row,
    pub(crate) shape: &'static Shape,
    /// The second half of a pair.
    pub(crate) partner: Option<(&'static Row, &'static Shape)>,
    pub(crate) bits: u128,
    pub(crate) literal: Option<Literal>,
}

impl Inst {
    /// The target and options that it was decoded or built for.
    #[inline]
    pub fn isa(&self) -> &Isa {
        &self.isa
    }

    /// Its operation, which is the same on every target.
    #[inline]
    pub fn op(&self) -> Op {
        self.row.op
    }

    /// Without the form's suffix.
    #[inline]
    pub fn mnemonic(&self) -> &'static str {
        self.row.mnemonic
    }

    /// Where its operands and modifiers lie.
    #[inline]
    pub fn shape(&self) -> &'static Shape {
        self.shape
    }

    /// The instruction's words without its literal, the first word lowest.
    #[inline]
    pub fn bits(&self) -> u128 {
        self.bits
    }

    /// The constant that follows its words, if it has one.
    #[inline]
    pub fn literal(&self) -> Option<Literal> {
        self.literal
    }

    /// In bytes, with the literal.
    #[inline]
    pub fn size(&self) -> usize {
        usize::from(self.shape.size) + self.literal.map_or(0, Literal::size)
    }

    /// The two operations of a `::` pair.
    #[inline]
    pub fn halves(&self) -> Option<[Inst; 2]> {
        let (row, shape) = self.partner?;
        Some([Inst { partner: None, ..*self }, Inst { row, shape, partner: None, ..*self }])
    }

    /// Every operand, hidden ones too, in the order of the text.
    pub fn operands(&self) -> impl Iterator<Item = Operand> + '_ {
        self.shape.operands.iter().map(|slot| self.operand_in(slot))
    }

    /// The operand that has this name in the spec, such as `d`, `a` or `vaddr`.
    pub fn operand(&self, name: &str) -> Option<Operand> {
        self.slot(name).map(|slot| self.operand_in(slot))
    }

    /// The place of the operand of that name.
    #[inline]
    pub fn slot(&self, name: &str) -> Option<&'static OperandSlot> {
        self.shape.operands.iter().copied().find(|slot| slot.name == name)
    }

    /// A modifier's value, or `None` if this form lacks it.
    #[inline]
    pub fn modifier(&self, name: &str) -> Option<i64> {
        self.modifiers().find(|(slot, _)| slot.name == name).map(|(_, value)| value)
    }

    /// Every modifier of this form, with its value.
    #[inline]
    pub fn modifiers(&self) -> impl Iterator<Item = (&'static ModifierSlot, i64)> + '_ {
        self.shape.modifiers.iter().map(|&slot| (slot, slot.field.get(self.bits)))
    }

    /// How many registers an operand takes. 0 if a modifier that decides it has no valid value.
    #[inline]
    pub fn registers(&self, slot: &OperandSlot) -> u8 {
        // Most counts are fixed, and a test for that is quicker than a jump through a table.
        if let Registers::Count(count) = slot.registers { count } else { self.varying_registers(slot) }
    }

    #[inline(never)]
    fn varying_registers(&self, slot: &OperandSlot) -> u8 {
        match slot.registers {
            Registers::Count(count) => count,
            Registers::HalvedInWave64(count) => count / self.isa.mask_registers(),
            Registers::Mask => self.isa.mask_registers(),
            Registers::By(field, counts) => counts.get(field.get(self.bits) as usize).copied().unwrap_or(0),
        }
    }

    /// An operand as it is encoded.
    #[inline(always)]
    pub fn source(&self, slot: &OperandSlot) -> Source {
        self.decode_operand(slot).unwrap_or(Source::Off)
    }

    /// Whether a 16-bit operand is the high half of its register, or a packed one starts with its high half.
    #[inline]
    pub fn selects_high_half(&self, slot: &OperandSlot) -> bool {
        slot.op_sel.get(self.bits) && (!slot.has_half_in_field() || matches!(self.source(slot), Source::Vgpr(_)))
    }

    fn value(&self, slot: &OperandSlot) -> OperandValue {
        match (self.source(slot), slot.place) {
            (Source::Inline(Inline::Float(index)), Place::Coded(class)) if class.accepts(Class::SPLAT) => {
                OperandValue::Constant(INLINE_FLOATS[usize::from(index)].splat())
            }
            (source, _) => source.value(slot.ty),
        }
    }

    fn operand_in(&self, slot: &OperandSlot) -> Operand {
        Operand {
            name: slot.name,
            ty: slot.ty,
            written: slot.written,
            read: slot.read,
            registers: self.registers(slot),
            value: self.value(slot),
            neg: slot.neg.get(self.bits),
            neg_hi: slot.neg_hi.get(self.bits),
            abs: slot.abs.get(self.bits),
            sext: slot.sext.get(self.bits),
            op_sel: self.selects_high_half(slot),
            op_sel_hi: slot.op_sel_hi.exists().then(|| slot.op_sel_hi.get(self.bits)),
            sdwa_sel: (slot.select.width() > 0).then(|| slot.select.get(self.bits) as u8),
        }
    }
}

impl PartialEq for Inst {
    fn eq(&self, other: &Inst) -> bool {
        (self.isa, self.op(), self.bits, self.literal) == (other.isa, other.op(), other.bits, other.literal)
    }
}

impl Eq for Inst {}

impl fmt::Debug for Inst {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{} {:02x?}", self.mnemonic(), self.shape.suffix, &*self.encode())
    }
}
