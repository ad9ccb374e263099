//! Shapes: where the operands and modifiers of one form of an instruction lie. Many instructions share a shape.

use crate::decode::FIRST_VECTOR_CODE;
use crate::{Bit, Check, DppControl, Field, Names, Syntax, Target, Type};

/// The kinds of value that an operand accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(pub u16);

impl Class {
    pub const VGPR: Class = Class(1);
    pub const AGPR: Class = Class(1 << 1);
    /// Numbered scalar registers, trap temporaries, VCC, `flat_scratch` and `xnack_mask`.
    pub const SGPR: Class = Class(1 << 2);
    pub const M0: Class = Class(1 << 3);
    pub const EXEC: Class = Class(1 << 4);
    pub const NULL: Class = Class(1 << 5);
    /// Read-only sources, such as `src_scc`.
    pub const SPECIAL: Class = Class(1 << 6);
    pub const LDS_DIRECT: Class = Class(1 << 7);
    pub const INLINE: Class = Class(1 << 8);
    pub const LITERAL: Class = Class(1 << 9);
    pub const LITERAL64: Class = Class(1 << 10);
    /// Groups of vector registers may start anywhere, even on targets that otherwise align them.
    pub const UNALIGNED: Class = Class(1 << 11);
    /// An inline float fills both halves of a pair of f16, and not just the low one.
    pub const SPLAT: Class = Class(1 << 12);

    pub const fn or(self, other: Class) -> Class {
        Class(self.0 | other.0)
    }

    /// Whether the two have a kind in common.
    #[inline]
    pub const fn accepts(self, kind: Class) -> bool {
        self.0 & kind.0 != 0
    }
}

/// Where an operand's value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The field selects a register or a constant of this class.
    Coded(Class),
    /// The field is the value.
    Immediate,
    /// The literal after the instruction is the value.
    Literal,
    Vcc,
    Exec,
    Off,
}

/// How many registers an operand takes.
#[derive(Clone, Copy, Debug)]
pub enum Registers {
    Count(u8),
    /// One per 32 lanes.
    Mask,
    /// So many in a wave of 32, and half as many in one of 64.
    HalvedInWave64(u8),
    /// A count for each value of a modifier's field.
    By(&'static Field, &'static [u8]),
}

/// One operand of a shape.
#[derive(Debug)]
pub struct OperandSlot {
    pub name: &'static str,
    pub ty: Type,
    /// The type that a number in the text is converted to. It is nearly always `ty`.
    pub constants_as: Type,
    pub written: bool,
    pub read: bool,
    /// Not part of the text.
    pub hidden: bool,
    /// The text may leave out a 0.
    pub optional: bool,
    pub place: Place,
    pub field: Field,
    pub registers: Registers,
    /// For immediates and literals.
    pub syntax: Option<Syntax>,
    pub names: Option<&'static Names>,
    /// Makes a vector register an AGPR.
    pub acc: Bit,
    /// Makes an 8-bit field a scalar source.
    pub scalar: Bit,
    pub neg: Bit,
    pub abs: Bit,
    pub sext: Bit,
    pub neg_hi: Bit,
    pub op_sel: Bit,
    pub op_sel_hi: Bit,
    /// SDWA's choice of a byte or a word.
    pub select: Field,
    /// `.l` and `.h` name the halves of a vector register, through `op_sel`.
    pub halves: bool,
    /// The field holds the register number's lowest bit inverted, as it shares that bit with another operand.
    pub opposite_parity: bool,
    /// DPP moves this source between lanes, and not the first.
    pub takes_dpp: bool,
    /// The field of the `mode` layout that holds the upper bits of a vector register's number.
    pub bank: Option<&'static str>,
    /// What follows from the rest. [`OperandSlot::settled`] works it out.
    pub bare: Option<BareField>,
}

/// How to tell from an operand's field alone that it is a numbered register with nothing around it, as most are.
#[derive(Clone, Copy, Debug)]
pub struct BareField {
    /// The bits that give the operand a modifier or a high half, or put it in another file.
    pub(crate) marks: u128,
    /// The least value of the field that stands for a VGPR.
    pub(crate) first_vgpr: u16,
    /// Whether the operand accepts each SGPR, and each VGPR, whatever its number.
    pub(crate) accepts_all: [bool; 2],
}

impl OperandSlot {
    /// What the tables' slots start from.
    pub const fn new(name: &'static str, ty: Type, place: Place) -> OperandSlot {
        OperandSlot {
            name,
            ty,
            constants_as: ty,
            written: false,
            read: true,
            hidden: false,
            optional: false,
            place,
            field: Field::NONE,
            registers: Registers::Count(ty.bits().div_ceil(32) as u8),
            syntax: None,
            names: None,
            acc: Bit::NONE,
            scalar: Bit::NONE,
            neg: Bit::NONE,
            abs: Bit::NONE,
            sext: Bit::NONE,
            neg_hi: Bit::NONE,
            op_sel: Bit::NONE,
            op_sel_hi: Bit::NONE,
            select: Field::NONE,
            halves: false,
            opposite_parity: false,
            takes_dpp: false,
            bank: None,
            bare: None,
        }
    }

    /// What the tables' slots end with.
    pub const fn settled(mut self) -> OperandSlot {
        if let Place::Coded(class) = self.place
            && (class.accepts(Class::VGPR) || !class.accepts(Class::AGPR))
            && !self.opposite_parity
        {
            let marks = self.acc.mask() | self.scalar.mask() | self.neg.mask() | self.abs.mask() | self.sext.mask();
            let is_always_vector = class.accepts(Class::VGPR) && self.field.width() != 9;
            let is_single = matches!(self.registers, Registers::Count(1));
            self.bare = Some(BareField {
                marks: marks | if self.halves { self.op_sel.mask() } else { 0 },
                first_vgpr: if is_always_vector { 0 } else { FIRST_VECTOR_CODE as u16 },
                accepts_all: [is_single && class.accepts(Class::SGPR), is_single && class.accepts(Class::VGPR)],
            });
        }
        self
    }

    /// Whether the register number's top bit selects the half, which leaves 128 registers to name.
    #[inline]
    pub fn has_half_in_field(&self) -> bool {
        self.halves && self.field.contains(self.op_sel)
    }
}

/// One modifier of a shape.
#[derive(Debug)]
pub struct ModifierSlot {
    pub name: &'static str,
    /// The words that start it in text, if not its name.
    pub spellings: &'static [&'static str],
    pub field: Field,
    pub syntax: Syntax,
    pub names: Option<&'static Names>,
    pub default: i64,
    /// Printed even when it has its default.
    pub always: bool,
    pub required: bool,
}

impl ModifierSlot {
    /// What the tables' slots start from.
    pub const fn new(name: &'static str, field: Field, syntax: Syntax) -> ModifierSlot {
        ModifierSlot { name, spellings: &[], field, syntax, names: None, default: 0, always: false, required: false }
    }

    /// Whether the field holds a value that the modifier has.
    #[inline]
    pub(crate) fn has_meaning(&self, bits: u128, target: &Target) -> bool {
        match (self.syntax, self.names) {
            (Syntax::Named, Some(names)) => names.name_of(self.field.get(bits)).is_some(),
            (Syntax::DppControl, _) => DppControl::decode(self.field.get(bits), target).is_some(),
            _ => true,
        }
    }
}

/// A side of a `::` pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    X,
    Y,
}

/// One form of an instruction. It also has the fields of its frame.
#[derive(Debug)]
pub struct Shape {
    frame: &'static Frame,
    pub operands: &'static [&'static OperandSlot],
}

/// A shape without its operands. Many shapes share one, which spares the loader most of their pointers.
#[derive(Debug)]
pub struct Frame {
    /// The format and the forms that it came from, separated by spaces.
    pub name: &'static str,
    pub suffix: &'static str,
    /// The suffix is accepted but not printed.
    pub silent: bool,
    /// In bytes, without a literal.
    pub size: u8,
    pub half: Option<Half>,
    pub opcode: Field,
    /// Added to a row's opcode.
    pub opcode_add: u16,
    /// The bits that identify the shape, apart from the opcode.
    pub fixed_mask: u128,
    pub fixed: u128,
    /// Masks, each with bits that an instruction of this shape cannot have there.
    pub excluded: &'static [(u128, u128)],
    /// The bits that modifiers hold.
    pub modifier_mask: u128,
    /// What an encoder starts from: every modifier at its default, and the other fixed bits.
    pub blank: u128,
    pub modifiers: &'static [&'static ModifierSlot],
    pub checks: &'static [Check],
    /// The queues that the instruction joins.
    pub raises: &'static [&'static str],
    /// The counters that it waits for, each with the field of its count.
    pub waits: &'static [(&'static str, Field)],
}

impl Frame {
    pub const fn new(name: &'static str, size: u8, opcode: Field) -> Frame {
        Frame {
            name,
            suffix: "",
            silent: false,
            size,
            half: None,
            opcode,
            opcode_add: 0,
            fixed_mask: 0,
            fixed: 0,
            excluded: &[],
            modifier_mask: 0,
            blank: 0,
            modifiers: &[],
            checks: &[],
            raises: &[],
            waits: &[],
        }
    }

    pub const fn with(&'static self, operands: &'static [&'static OperandSlot]) -> Shape {
        Shape { frame: self, operands }
    }
}

impl std::ops::Deref for Shape {
    type Target = Frame;

    #[inline]
    fn deref(&self) -> &Frame {
        self.frame
    }
}

impl Shape {
    /// The bits that the decoder does not look at. For half of a pair, the other half's are among them.
    pub fn unused_mask(&self) -> u128 {
        let of_operand = |slot: &&OperandSlot| {
            let bits = [slot.acc, slot.scalar, slot.neg, slot.abs, slot.sext, slot.neg_hi, slot.op_sel, slot.op_sel_hi];
            bits.iter().fold(slot.field.mask() | slot.select.mask(), |mask, bit| mask | bit.mask())
        };
        let own = self.fixed_mask | self.opcode.mask() | self.modifier_mask;
        !self.operands.iter().map(of_operand).fold(own, |all, mask| all | mask)
            & u128::MAX >> (128 - 8 * u32::from(self.size))
    }

    /// Whether an operand's bit exists and is written at the operand, as in `-v0`, rather than in a modifier.
    #[inline]
    pub fn writes_around_operand(&self, bit: Bit) -> bool {
        bit.mask() & !self.modifier_mask != 0
    }
}
