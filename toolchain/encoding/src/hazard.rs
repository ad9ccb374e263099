//! Pairs of instructions that software must keep apart, as `isa-spec/spec/hazards.yaml` gives them.
//! The crate `wavesmith-analysis` follows them along a path.

use crate::{Condition, Effects, Groups, Inst, Register, RegisterUse};

#[derive(Debug)]
pub struct Hazard {
    pub name: &'static str,
    /// A sentence that says what goes wrong.
    pub reason: &'static str,
    pub first: HazardSide,
    pub second: HazardSide,
    pub pair: Pairing,
    /// For 2, 4, 8 and 16 passes of the first instruction.
    pub distances: [u8; 4],
    /// An instruction adds one to the distance for each of these that it is in. `None` counts wait states.
    pub counts: Option<&'static [Groups]>,
    /// Indices into `Target::counters`. A wait for at most the distance so far ends the hazard.
    pub waits: &'static [usize],
    /// So does such a wait for a counter that the first instruction, or a later one that `counts`, has raised.
    pub or_complete: bool,
    /// An index into `Target::hazards`. The first instruction counts only if it comes too soon as the second of that one.
    pub after: Option<u8>,
    /// Another comes `after` it, and by itself it does no harm.
    pub is_prelude: bool,
    /// If there are any, the hazard exists only once one of these has followed the first instruction.
    pub across: Groups,
    /// What must hold of that one.
    pub across_when: &'static [Condition],
    pub ended_by: Groups,
    /// What must hold of one that ends it.
    pub ended_when: &'static [Condition],
    /// The second of these to come ends it.
    pub ended_by_two: Groups,
    /// If there are any, it arises only for a pair of scalar registers that one of these has read at some time before.
    pub once_read_by: Groups,
    /// One of these ends the hazard for the registers that it writes.
    pub rewritten_by: Groups,
    /// One of these that writes the registers has waited for the first instruction, and so for the older ones.
    pub completed_by: Groups,
    /// The hazard arises only while this bit of a hardware register is set.
    pub switch: Option<(Register, u8)>,
    /// It matters only if a memory instruction is replayed after a page fault.
    pub replay: bool,
    /// Why a shorter distance is no certain fault.
    pub note: Option<&'static str>,
    /// The text of an instruction that adds to the distance, where neither a no-op nor one of the `waits` is the
    /// best. `$A` stands for the first vector register that the second instruction reads.
    pub fix: Option<&'static str>,
}

impl Hazard {
    /// What the tables' hazards start from.
    pub const fn new(
        name: &'static str,
        distances: [u8; 4],
        first: HazardSide,
        second: HazardSide,
        reason: &'static str,
    ) -> Hazard {
        Hazard {
            name,
            reason,
            first,
            second,
            pair: Pairing::SharedRegister,
            distances,
            counts: None,
            waits: &[],
            or_complete: false,
            after: None,
            is_prelude: false,
            across: Groups::NONE,
            across_when: &[],
            ended_by: Groups::NONE,
            ended_when: &[],
            ended_by_two: Groups::NONE,
            once_read_by: Groups::NONE,
            rewritten_by: Groups::NONE,
            completed_by: Groups::NONE,
            switch: None,
            replay: false,
            note: None,
            fix: None,
        }
    }

    /// What must come between the two instructions, if the first takes so many passes.
    #[inline]
    pub fn distance(&self, passes: u8) -> u8 {
        self.distances[match passes {
            1..=2 => 0,
            3..=4 => 1,
            5..=8 => 2,
            // A matrix instruction that does not give its passes is taken to be of the slowest.
            _ => 3,
        }]
    }
}

/// The instructions that can be first, or second, and the registers by which they are.
#[derive(Debug)]
pub struct HazardSide {
    pub groups: Groups,
    /// All must hold.
    pub conditions: &'static [Condition],
    /// If there are neither these nor `writes`, registers play no part.
    pub reads: &'static [Subject],
    pub writes: &'static [Subject],
    /// An instruction that has none of these has none of those registers.
    uses: UseKinds,
}

impl HazardSide {
    pub const fn new(
        groups: Groups,
        conditions: &'static [Condition],
        reads: &'static [Subject],
        writes: &'static [Subject],
    ) -> HazardSide {
        let uses = UseKinds(UseKinds::of_subjects(reads) | UseKinds::of_subjects(writes) << UseKinds::WRITTEN);
        HazardSide { groups, conditions, reads, writes, uses }
    }

    #[inline]
    pub fn names_registers(&self) -> bool {
        self.uses != UseKinds::NONE
    }
}

/// Whether vector registers and whether others are read, and whether written. It rules out most hazards at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct UseKinds(u8);

impl UseKinds {
    const NONE: UseKinds = UseKinds(0);
    const OTHER: u8 = 1;
    const VECTOR: u8 = 2;
    /// How far the bits of what is written are shifted.
    const WRITTEN: u8 = 2;

    #[inline]
    fn of(uses: &[RegisterUse]) -> UseKinds {
        UseKinds(uses.iter().fold(0, |bits, used| {
            let file = if used.registers.first().is_vector() { Self::VECTOR } else { Self::OTHER };
            bits | (file * u8::from(used.read)) | (file * u8::from(used.written)) << Self::WRITTEN
        }))
    }

    const fn of_subjects(subjects: &[Subject]) -> u8 {
        match subjects {
            [] => 0,
            [Subject::Operand(_), ..] => Self::OTHER | Self::VECTOR,
            [Subject::Vector, others @ ..] => Self::VECTOR | Self::of_subjects(others),
            [_, others @ ..] => Self::OTHER | Self::of_subjects(others),
        }
    }
}

/// Some of the registers that an instruction uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The scalar registers that its operands name.
    Scalar,
    Vector,
    Hardware,
    /// The lane mask that picks or carries: the operand `cin`, or VCC where no operand names it.
    Mask,
    Operand(&'static str),
    /// These scalar registers, whether an operand names them or not: the number of the first, and how many.
    Scalars(u8, u8),
    HardwareRegister(u8),
}

/// How the registers of the two sides must be related.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    SharedRegister,
    AnyRegisters,
    /// Two operands are exactly the same registers.
    SameRange,
    /// Two operands overlap, but are not the same.
    OtherRange,
    /// They share a register, and the instructions are different operations.
    OtherOperation,
}

/// Finds the few hazards of a target that an instruction can have a part in.
pub(crate) struct HazardIndex {
    /// For each side and each group, a bit for each hazard.
    by_group: [Vec<u128>; 2],
    /// The same for each value of [`UseKinds`].
    by_uses: [Vec<u128>; 2],
}

impl HazardIndex {
    pub(crate) fn new(hazards: &[&'static Hazard]) -> HazardIndex {
        let sides: [fn(&Hazard) -> &HazardSide; 2] = [|hazard| &hazard.first, |hazard| &hazard.second];
        let table = |keys: u8, fits: fn(&HazardSide, u8) -> bool| {
            sides.map(|side| {
                let bits =
                    |key| hazards.iter().rev().fold(0, |bits, hazard| bits << 1 | u128::from(fits(side(hazard), key)));
                (0..keys).map(bits).collect()
            })
        };
        HazardIndex {
            by_group: table(u128::BITS as u8, |side, group| side.groups.intersects(Groups::numbered(group.into()))),
            by_uses: table(1 << (2 * UseKinds::WRITTEN), |side, uses| {
                side.uses == UseKinds::NONE || side.uses.0 & uses != 0
            }),
        }
    }
}

impl Inst {
    /// A bit for each of `Target::hazards` of which it may be the first instruction, and the same for the second.
    /// Their conditions and registers decide the rest.
    #[inline]
    pub fn hazard_candidates(&self, effects: &Effects) -> [u128; 2] {
        let (index, uses) = (self.isa.target.hazard_index(), usize::from(UseKinds::of(effects.uses()).0));
        let (mut candidates, mut groups) = ([0; 2], self.groups().0);
        while groups != 0 {
            let group = groups.trailing_zeros() as usize;
            candidates = [0, 1].map(|side| candidates[side] | index.by_group[side][group]);
            groups &= groups - 1;
        }
        [0, 1].map(|side| candidates[side] & index.by_uses[side][uses])
    }
}
