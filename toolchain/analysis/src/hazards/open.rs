//! One hazard that has been started, and which instructions come too soon for it.

use wavesmith_encoding::{Groups, Hazard, Op, Pairing, Register, RegisterRange, RegisterUse};

use super::Shortfall;
use super::sides::{self, Halves};
use crate::Step;

/// The first instruction of a hazard, not yet far enough behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Open {
    pub address: u64,
    /// None if registers play no part.
    pub registers: Option<RegisterRange>,
    /// Those of its prelude's first instruction, if they are other ones. The second instruction must use them too.
    pub partner: Option<RegisterRange>,
    /// Those of the register that it has written.
    pub halves: Halves,
    pub op: Op,
    /// An index into `Target::hazards`.
    pub hazard: u8,
    pub distance: u8,
    pub needed: u8,
    /// What the hazard arises `across` has come.
    pub is_armed: bool,
    /// One of `Hazard::ended_by_two` has come.
    pub is_half_ended: bool,
    /// For `Hazard::or_complete`, a bit for each counter that has been raised.
    pub raised: u16,
}

pub fn raised_by(step: &Step) -> u16 {
    let queues = step.inst.isa().target.queues;
    step.inst.queues().fold(0, |bits, queue| bits | 1 << queues[queue].counter)
}

impl Open {
    /// Without its registers. None if `step` does not start the hazard after all.
    #[inline]
    pub fn new(index: u8, hazard: &Hazard, step: &Step, partner: Option<RegisterRange>) -> Option<Self> {
        let needed = hazard.distance(step.effects.passes);
        (needed != 0 && sides::all_hold(hazard.first.conditions, step)).then(|| Self {
            address: step.address,
            registers: None,
            partner,
            halves: Halves::BOTH,
            op: step.inst.op(),
            hazard: index,
            distance: 0,
            needed,
            is_armed: hazard.across == Groups::NONE,
            is_half_ended: false,
            raised: if hazard.or_complete { raised_by(step) } else { 0 },
        })
    }

    #[inline]
    pub fn met_by(&self, hazard: &'static Hazard, step: &Step) -> Option<Shortfall> {
        let register = if hazard.second.names_registers() { self.shared_register(hazard, step)? } else { None };
        let is_partner = |used: &RegisterUse, partner| {
            let is_own = self.registers.is_some_and(|own| used.registers.overlaps(own));
            !is_own && used.registers.overlaps(partner) && sides::includes(&hazard.second, used)
        };
        let is_completed = sides::all_hold(hazard.second.conditions, step)
            && self.partner.is_none_or(|partner| step.effects.uses().iter().any(|used| is_partner(used, partner)))
            && (hazard.pair != Pairing::OtherOperation || step.inst.op() != self.op);
        is_completed.then_some(Shortfall {
            hazard,
            first: self.address,
            register,
            distance: self.distance,
            needed: self.needed,
        })
    }

    /// `Some(None)` if the second instruction has its registers, and need not share any.
    #[inline]
    fn shared_register(&self, hazard: &Hazard, step: &Step) -> Option<Option<Register>> {
        let own = self.registers.filter(|_| hazard.pair != Pairing::AnyRegisters);
        let is_related = |other: RegisterRange| match (own, hazard.pair) {
            (None, _) => true,
            (Some(own), Pairing::SameRange) => own == other,
            (Some(own), Pairing::OtherRange) => own.overlaps(other) && own != other,
            (Some(own), _) => own.overlaps(other),
        };
        let mut uses = step.effects.uses().iter();
        let used = uses.find(|used| {
            is_related(used.registers)
                && sides::includes(&hazard.second, used)
                && self.halves.overlaps(Halves::used(step, used))
        })?;
        Some(own.and_then(|own| own.shared_with(used.registers)))
    }
}
