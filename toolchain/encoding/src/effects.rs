//! What an instruction reads, writes and does, as generated from its entry in the spec.

use arrayvec::ArrayVec;

use crate::{
    Inst, OperandSlot, OperandValue, Parameter, Register, RegisterRange, Registers, Source, Special, Syntax, scalar,
};

/// The part of the hardware that runs an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// The scalar ALU, which also branches and waits.
    Scalar,
    ScalarMemory,
    /// The vector ALU, apart from the units that follow.
    Vector,
    Transcendental,
    Dot,
    /// What AMD's guides call XDL.
    Matrix,
    /// SGEMM
    F32Matrix,
    /// DGEMM
    F64Matrix,
    VectorMemory,
    Lds,
    /// The engine that copies tiles.
    Tensor,
}

/// Where an instruction's addresses point. For a copy, this is the side that is not LDS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Memory {
    Global,
    /// What a buffer descriptor describes, which is global or private memory.
    Buffer,
    /// Global memory, LDS or private memory, by each lane's address.
    Flat,
    Private,
    Lds,
}

/// How an instruction touches memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Access {
    Load,
    Store,
    /// Any read-modify-write but the next.
    Atomic,
    CompareAndSwap,
    /// Between memory and LDS, with an address for each lane.
    Copy,
    /// Between memory and LDS, by a tensor descriptor.
    Tile,
}

/// Where a wave goes after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flow {
    Next,
    /// Always elsewhere. See [`Inst::branch_target`].
    Jump,
    /// Elsewhere or to the next instruction.
    Branch,
    /// Elsewhere, leaving the address of the next instruction in its result.
    Call,
    /// The wave ends or traps.
    End,
}

/// A register that a body names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implicit {
    Exec,
    Vcc,
    Scc,
    M0,
    Mode,
}

/// A set of the spec's groups of instructions. `wavesmith_tables::group` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Groups(pub(crate) u128);

impl Groups {
    pub const NONE: Groups = Groups(0);

    pub const fn numbered(number: u32) -> Groups {
        Groups(1 << number)
    }

    pub const fn of(groups: &[Groups]) -> Groups {
        match groups {
            [] => Groups::NONE,
            [first, others @ ..] => Groups(first.0 | Groups::of(others).0),
        }
    }

    pub const fn without(self, other: Groups) -> Groups {
        Groups(self.0 & !other.0)
    }

    #[inline]
    pub const fn intersects(self, other: Groups) -> bool {
        self.0 & other.0 != 0
    }
}

/// The effects that all forms of a row share. [`Effects`] describes them.
#[derive(Debug)]
pub struct RowEffects {
    pub unit: Unit,
    pub groups: Groups,
    pub passes: u8,
    pub reads: &'static [Implicit],
    pub writes: &'static [Implicit],
    pub indexes: bool,
    pub memory: Option<Memory>,
    pub access: Option<Access>,
    /// The names of the operands that say where it touches memory.
    pub addresses: &'static [&'static str],
    pub writes_back: bool,
    pub invalidates: bool,
    pub flow: Flow,
}

impl RowEffects {
    /// What the tables' effects start from.
    pub const fn new(unit: Unit, groups: Groups) -> RowEffects {
        RowEffects {
            unit,
            groups,
            passes: 0,
            reads: &[],
            writes: &[],
            indexes: false,
            memory: None,
            access: None,
            addresses: &[],
            writes_back: false,
            invalidates: false,
            flow: Flow::Next,
        }
    }
}

/// Some registers of an instruction, and what it does with them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RegisterUse {
    pub registers: RegisterRange,
    pub read: bool,
    pub written: bool,
    /// They say where the instruction touches memory.
    pub is_address: bool,
    slot: Option<&'static OperandSlot>,
}

impl RegisterUse {
    /// The name of the operand. `None` for a register that no operand names.
    #[inline]
    pub fn operand(&self) -> Option<&'static str> {
        self.slot.map(|slot| slot.name)
    }
}

/// What an instruction does. For a `::` pair, it covers both halves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Effects {
    pub unit: Unit,
    /// How long a matrix instruction runs: in passes of four cycles on gfx9, and in cycles on gfx1250. Otherwise 0.
    pub passes: u8,
    /// It adds M0 to the number of a register, so it reaches others than it names.
    pub indexes: bool,
    pub memory: Option<Memory>,
    pub access: Option<Access>,
    /// It writes back a cache, under some cache policy.
    pub writes_back: bool,
    /// It invalidates a cache, under some cache policy.
    pub invalidates: bool,
    pub flow: Flow,
    uses: ArrayVec<RegisterUse, MOST_USES>,
}

/// A pair has the most, which is 12.
const MOST_USES: usize = 16;

impl Effects {
    /// Its register operands, then the registers that no operand names: EXEC, VCC, SCC, M0 and MODE.
    #[inline]
    pub fn uses(&self) -> &[RegisterUse] {
        &self.uses
    }

    #[inline]
    pub fn reads(&self) -> impl Iterator<Item = RegisterRange> + Clone {
        self.uses.iter().filter(|it| it.read).map(|it| it.registers)
    }

    #[inline]
    pub fn writes(&self) -> impl Iterator<Item = RegisterRange> + Clone {
        self.uses.iter().filter(|it| it.written).map(|it| it.registers)
    }
}

impl Inst {
    /// What it reads, writes and does, with all register banks at 0.
    #[inline]
    pub fn effects(&self) -> Effects {
        self.effects_in_mode(0)
    }

    /// The same under a value of MODE, whose banks give the upper bits of the numbers of VGPRs on gfx1250.
    pub fn effects_in_mode(&self, mode: u32) -> Effects {
        let RowEffects { unit, indexes, memory, access, writes_back, invalidates, flow, .. } = *self.row.effects;
        let mut uses = ArrayVec::new();
        match self.halves() {
            Some(halves) => halves.iter().for_each(|half| half.add_uses(mode, &mut uses)),
            None => self.add_uses(mode, &mut uses),
        }
        Effects { unit, passes: self.passes(), indexes, memory, access, writes_back, invalidates, flow, uses }
    }

    /// Whether it, or a half of it, is in one of the groups.
    #[inline]
    pub fn is_in(&self, groups: Groups) -> bool {
        self.groups().intersects(groups)
    }

    #[inline]
    pub fn groups(&self) -> Groups {
        Groups(self.row.effects.groups.0 | self.partner.map_or(0, |(row, _)| row.effects.groups.0))
    }

    /// Where it goes when it stands at `address`, if a label says so and no register.
    pub fn branch_target(&self, address: u64) -> Option<u64> {
        let slot = self.shape.operands.iter().find(|slot| slot.syntax == Some(Syntax::Branch))?;
        Some(address.wrapping_add(self.size() as u64).wrapping_add_signed(4 * slot.field.get(self.bits)))
    }

    /// The hardware register that an operand names, and the bits of it.
    pub fn hardware_field(&self) -> Option<(Register, std::ops::Range<u32>)> {
        let slot = self.shape.operands.iter().find(|slot| slot.syntax == Some(Syntax::HardwareRegister))?;
        let (layout, bytes) = (self.isa.target.layout("hardware_register")?, slot.field.get(self.bits).to_le_bytes());
        let [id, offset, size_minus_1] =
            ["id", "offset", "size_minus_1"].map(|name| layout.get(&bytes, name).unwrap_or(0) as u32);
        Some((Register::hardware(id as u8), offset..32.min(offset + size_minus_1 + 1)))
    }

    fn passes(&self) -> u8 {
        let passes = self.row.effects.passes;
        let by_format =
            self.shape.operands.iter().filter(|slot| passes > 0 && matches!(slot.registers, Registers::By(..)));
        match by_format.map(|slot| i64::from(self.registers(slot))).max() {
            Some(most) if Some(most) <= self.isa.target.parameter(Parameter::HalfPassRegisters) => passes / 2,
            _ => passes,
        }
    }

    fn add_uses(&self, mode: u32, uses: &mut ArrayVec<RegisterUse, MOST_USES>) {
        let effects = self.row.effects;
        for &slot in self.shape.operands {
            let (mut read, mut written) = (slot.read, slot.written);
            let registers = if slot.syntax == Some(Syntax::HardwareRegister) {
                read = self.shape.operands.iter().any(|slot| slot.written);
                written = !read;
                self.hardware_field().map(|(register, _)| register.range(1))
            } else {
                read |= written && slot.select.width() > 0 && self.keeps_unselected_bits();
                self.registers_in(slot, mode)
            };
            let is_address = effects.addresses.contains(&slot.name);
            uses.extend(registers.map(|registers| RegisterUse {
                registers,
                read,
                written,
                is_address,
                slot: Some(slot),
            }));
        }
        for (list, written) in [(effects.reads, false), (effects.writes, true)] {
            uses.extend(list.iter().map(|&register| RegisterUse {
                registers: self.implicit(register),
                read: !written,
                written,
                is_address: register == Implicit::M0 && effects.memory.is_some(),
                slot: None,
            }));
        }
    }

    /// Whether SDWA leaves the rest of the result's register as it was.
    fn keeps_unselected_bits(&self) -> bool {
        let is = |modifier, name| {
            self.modifiers()
                .any(|(slot, value)| slot.name == modifier && slot.names.and_then(|it| it.name_of(value)) == Some(name))
        };
        is("dst_unused", "UNUSED_PRESERVE") && !is("dst_sel", "DWORD")
    }

    #[inline]
    fn registers_in(&self, slot: &OperandSlot, mode: u32) -> Option<RegisterRange> {
        let count = self.registers(slot);
        let first = match self.source(slot) {
            Source::Vgpr(number) if mode == 0 => Register::vgpr(number),
            Source::Vgpr(number) => Register::vgpr(number + 256 * self.bank(slot, mode).unwrap_or(0) as u16),
            Source::Agpr(number) => Register::agpr(number),
            Source::Inline(_) | Source::Literal(_) | Source::Immediate(_) | Source::Off => return None,
            source => match source.value(slot.ty) {
                OperandValue::Scalar(number) => Register::scalar(number),
                OperandValue::Special(special) => return self.special(special, count),
                _ => return None,
            },
        };
        (count > 0).then(|| first.range(count))
    }

    fn bank(&self, slot: &OperandSlot, mode: u32) -> Option<i64> {
        let name = slot.bank?;
        self.isa.target.layout("mode")?.get(&mode.to_le_bytes(), name)
    }

    fn special(&self, special: Special, count: u8) -> Option<RegisterRange> {
        let hardware =
            |name| Some(Register::hardware(self.isa.target.names("hardware_register")?.value_of(name)? as u8));
        match special {
            Special::Scc => Some(self.implicit(Implicit::Scc)),
            Special::Vccz => Some(self.implicit(Implicit::Vcc)),
            Special::Execz => Some(self.implicit(Implicit::Exec)),
            Special::FlatScratchBaseLo => Some(hardware("HW_REG_SCRATCH_BASE_LO")?.range(count.clamp(1, 2))),
            Special::FlatScratchBaseHi => Some(hardware("HW_REG_SCRATCH_BASE_HI")?.range(1)),
            _ => None,
        }
    }

    #[inline]
    fn implicit(&self, register: Implicit) -> RegisterRange {
        match register {
            Implicit::Exec => Register::EXEC.range(self.isa.mask_registers()),
            Implicit::Vcc => Register::scalar(scalar::VCC).range(self.isa.mask_registers()),
            Implicit::Scc => Register::SCC.range(1),
            Implicit::M0 => Register::scalar(scalar::M0).range(1),
            Implicit::Mode => Register::MODE.range(1),
        }
    }
}
