//! Follows the spec's hazards along a path.

mod open;
mod shortfall;
mod sides;

use std::ops::BitOr;

use wavesmith_encoding::{Groups, Hazard, Pairing, Register, RegisterKind, RegisterRange, Target, scalar};
use wavesmith_tables::group;

use self::open::{Open, raised_by};
pub use self::shortfall::Shortfall;
use self::sides::Halves;
use crate::Step;

/// The hazards that earlier instructions have left open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HazardTracker {
    open: Vec<Open>,
    /// A bit for each of the target's hazards that cannot arise now.
    disabled: u128,
    replays: bool,
    /// The groups of `Hazard::once_read_by`, and a bit for each pair of scalar registers that they have read.
    readers: Groups,
    read_pairs: u64,
}

impl HazardTracker {
    /// The state at the start of a wave. `replays` says whether the code may run with XNACK on.
    pub fn new(target: &Target, replays: bool) -> Self {
        let is_disabled = |hazard: &Hazard| hazard.switch.is_some() || hazard.replay && !replays;
        let disabled = target.hazards.iter().rev().fold(0, |bits, hazard| bits << 1 | u128::from(is_disabled(hazard)));
        let readers = target.hazards.iter().fold(Groups::NONE, |all, hazard| Groups::of(&[all, hazard.once_read_by]));
        Self { open: Vec::new(), disabled, replays, readers, read_pairs: 0 }
    }

    /// Whether `step` could change this tracker even if nothing were open.
    pub fn heeds(&self, step: &Step) -> bool {
        step.starts != 0 || step.is_in(group::SETS_HARDWARE_REGISTER) || step.is_in(self.readers)
    }

    /// How many instructions and registers it keeps.
    pub fn weight(&self) -> usize {
        self.open.len()
    }

    /// Forgets the earlier instructions.
    pub fn clear(&mut self) {
        self.open.clear();
    }

    /// Adds what is open on another path to the same place. Returns whether that changed anything.
    pub fn join(&mut self, other: &Self) -> bool {
        let mut changed = self.disabled & !other.disabled != 0 || other.read_pairs & !self.read_pairs != 0;
        self.read_pairs |= other.read_pairs;
        self.disabled &= other.disabled;
        for new in &other.open {
            match self.open.iter_mut().find(|known| Open { distance: new.distance, ..**known } == *new) {
                Some(known) if known.distance <= new.distance => continue,
                Some(known) => *known = *new,
                None => self.open.push(*new),
            }
            changed = true;
        }
        changed
    }

    /// Of the hazards that `step` comes too soon for, the one that lacks most.
    pub fn longest_shortfall(&self, step: &Step) -> Option<Shortfall> {
        self.shortfalls(step).max_by_key(Shortfall::missing)
    }

    #[inline]
    fn shortfalls(&self, step: &Step) -> impl Iterator<Item = Shortfall> {
        self.met_by(step).map(|(_, shortfall)| shortfall).filter(|shortfall| !shortfall.hazard.is_prelude)
    }

    /// The hazards and preludes that `step` comes too soon for.
    #[inline]
    fn met_by(&self, step: &Step) -> impl Iterator<Item = (&Open, Shortfall)> {
        let hazards = step.inst.isa().target.hazards;
        // Of equals, the one that comes first in the spec is then the last, which `max_by_key` takes.
        let candidates = self.open.iter().rev().filter(|open| step.meets >> open.hazard & 1 != 0 && open.is_armed);
        candidates.filter_map(|open| Some((open, open.met_by(hazards[usize::from(open.hazard)], step)?)))
    }

    /// Lets `step` pass, and tells of what it comes too soon for. A certain fault is then taken as mended, so that one
    /// missing no-op gives one finding.
    #[inline]
    pub fn judge(&mut self, step: &Step, mut found: impl FnMut(Shortfall)) {
        while let Some(shortfall) = self.shortfalls(step).max_by_key(|it| (it.hazard.note.is_none(), it.missing())) {
            found(shortfall);
            if shortfall.hazard.note.is_some() {
                break;
            }
            self.mend(step.inst.isa().target, &shortfall);
        }
        self.pass(step);
        self.open(step);
    }

    fn mend(&mut self, target: &Target, shortfall: &Shortfall) {
        self.open.retain_mut(|open| {
            let hazard = target.hazards[usize::from(open.hazard)];
            match shortfall.counter() {
                Some(counter) => return !hazard.waits.contains(&counter) || open.distance < shortfall.distance,
                None if hazard.counts == shortfall.hazard.counts => open.distance += shortfall.missing(),
                None => {}
            }
            open.distance < open.needed
        });
    }

    /// Lets `step` add to every distance that it counts for, end the hazards that it ends, and follow up preludes.
    pub fn pass(&mut self, step: &Step) {
        let target = step.inst.isa().target;
        if step.is_in(group::SETS_HARDWARE_REGISTER) {
            self.switch(step);
        }
        if step.is_in(self.readers) {
            self.read_pairs |= step.effects.reads().map(pairs_in).fold(0, BitOr::bitor);
        }
        if self.open.is_empty() {
            return;
        }
        let preludes =
            Vec::from_iter(self.met_by(step).filter(|(_, met)| met.hazard.is_prelude).map(|(open, _)| *open));
        self.rewrite(step);
        let extra = if step.is_in(group::IDLE) { step.last_constant().unwrap_or(0) as u8 & 0xf } else { 0 };
        let waits: Vec<_> = step.inst.waits().collect();
        self.open.retain_mut(|open| {
            let hazard = target.hazards[usize::from(open.hazard)];
            let ends = |&(counter, count): &(usize, u32)| {
                count <= open.distance.into() && (hazard.waits.contains(&counter) || open.raised >> counter & 1 != 0)
            };
            let is_second = step.is_in(hazard.ended_by_two) && std::mem::replace(&mut open.is_half_ended, true);
            let is_ended = step.is_in(hazard.ended_by) && sides::all_hold(hazard.ended_when, step);
            let loses_partner = open.partner.is_some_and(|it| step.effects.writes().any(|new| new.overlaps(it)));
            if is_second || is_ended || loses_partner || waits.iter().any(ends) {
                return false;
            }
            let gained = match hazard.counts {
                Some(counted) => counted.iter().filter(|&&groups| step.is_in(groups)).count() as u8,
                None => 1 + extra,
            };
            if hazard.or_complete && gained > 0 {
                open.raised |= raised_by(step);
            }
            open.is_armed |= step.is_in(hazard.across) && sides::all_hold(hazard.across_when, step);
            open.distance += gained;
            open.distance < open.needed
        });
        preludes.iter().rev().for_each(|prelude| self.open_after(Some(prelude), step));
    }

    /// Opens the hazards that start with `step`, which has just passed.
    pub fn open(&mut self, step: &Step) {
        self.open_after(None, step);
    }

    #[inline]
    fn open_after(&mut self, prelude: Option<&Open>, step: &Step) {
        let hazards = step.inst.isa().target.hazards;
        let earlier = prelude.and_then(|prelude| prelude.registers);
        let partner = prelude.filter(|it| hazards[usize::from(it.hazard)].pair == Pairing::AnyRegisters).and(earlier);
        let mut candidates = step.starts & !self.disabled;
        while candidates != 0 {
            let index = candidates.trailing_zeros() as u8;
            candidates &= candidates - 1;
            let hazard = hazards[usize::from(index)];
            if hazard.after != prelude.map(|prelude| prelude.hazard) {
                continue;
            }
            let Some(open) = Open::new(index, hazard, step, partner) else { continue };
            if !hazard.first.names_registers() {
                self.add(hazard, open);
            }
            for used in step.effects.uses() {
                let is_exposed = hazard.once_read_by == Groups::NONE || pairs_in(used.registers) & self.read_pairs != 0;
                let follows = earlier.is_none_or(|earlier| earlier.overlaps(used.registers) == partner.is_none());
                if is_exposed && follows && sides::includes(&hazard.first, used) {
                    let halves = Halves::written(hazard, step, used);
                    self.add(hazard, Open { registers: Some(used.registers), halves, ..open });
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, hazard: &Hazard, new: Open) {
        // Where time alone ends nothing, older instructions would pile up.
        if hazard.counts.is_some() {
            let key = |open: &Open| (open.hazard, open.registers, open.partner, open.halves);
            self.open.retain(|old| key(old) != key(&new) || old.needed - old.distance > new.needed);
        }
        self.open.push(new);
    }

    /// Applies `Hazard::rewritten_by` and `Hazard::completed_by`.
    #[inline]
    fn rewrite(&mut self, step: &Step) {
        let hazards = step.inst.isa().target.hazards;
        let ending = |hazard: &Hazard| Groups::of(&[hazard.rewritten_by, hazard.completed_by]);
        for used in step.effects.uses().iter().filter(|used| used.written) {
            let halves = |open: &Open| Halves::written(hazards[usize::from(open.hazard)], step, used);
            let written = used.registers;
            let is_rewritten = |open: &Open| {
                open.registers.is_some_and(|registers| registers.overlaps(written))
                    && step.is_in(ending(hazards[usize::from(open.hazard)]))
                    && open.halves.overlaps(halves(open))
            };
            let mut start = 0;
            while let Some(offset) = self.open[start..].iter().position(is_rewritten) {
                start += offset;
                let open = self.open.remove(start);
                if step.is_in(hazards[usize::from(open.hazard)].rewritten_by) {
                    let rest = open.registers.into_iter().flat_map(|registers| registers.without(written));
                    self.open.extend(rest.map(|registers| Open { registers: Some(registers), ..open }));
                    let other = open.halves.without(halves(&open));
                    self.open.extend(other.map(|halves| Open { registers: Some(written), halves, ..open }));
                } else {
                    self.open.retain(|other| other.hazard != open.hazard || other.distance < open.distance);
                    start = 0;
                }
            }
        }
    }

    /// Turns hazards on and off. A value from a register is taken to leave them as they are.
    fn switch(&mut self, step: &Step) {
        let (Some((written, bits)), Some(value)) = (step.inst.hardware_field(), step.last_constant()) else { return };
        for (index, hazard) in step.inst.isa().target.hazards.iter().enumerate() {
            if let Some((register, bit)) = hazard.switch
                && register == written
                && bits.contains(&bit.into())
            {
                let is_on = value >> (u32::from(bit) - bits.start) & 1 != 0 && (self.replays || !hazard.replay);
                self.disabled = self.disabled & !(1 << index) | u128::from(!is_on) << index;
                self.open.retain(|open| is_on || usize::from(open.hazard) != index);
            }
        }
    }
}

/// A bit for each pair of numbered scalar registers, or VCC, that they reach into.
fn pairs_in(registers: RegisterRange) -> u64 {
    let pair = |register: Register| match register.kind() {
        RegisterKind::Scalar(number) if number <= scalar::VCC + 1 => 1 << (number / 2),
        _ => 0,
    };
    registers.iter().map(pair).fold(0, BitOr::bitor)
}
