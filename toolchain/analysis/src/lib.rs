//! What can be said of machine code without running it.
//!
//! | Module | Follows |
//! | --- | --- |
//! | [`graph`] | The paths through a kernel, and a state along them until it settles |
//! | [`waits`] | Memory operations that no wait has proved complete |
//! | [`hazards`] | Instructions that are not yet far enough behind |
//! | [`allocation`] | The registers that a kernel descriptor gives a wave |
//! | [`check`] | All of those, and unwritten registers, over every path of a kernel |
//!
//! The simulator's checker follows waits and hazards along the path that a wave takes, and lowering repairs what they
//! show. This crate knows no file format, no assembly text but the spec's, and nothing of the simulator.

pub mod allocation;
pub mod check;
mod fault;
pub mod graph;
pub mod hazards;
mod registers;
pub mod waits;

use wavesmith_encoding::{Effects, Groups, Inst, OperandValue};
use wavesmith_tables::group;

pub use self::fault::{Fault, FaultKind};

/// An instruction at its place in the code.
#[derive(Clone, Debug)]
pub struct Step {
    pub address: u64,
    pub inst: Inst,
    pub effects: Effects,
    groups: Groups,
    /// A bit for each of the target's hazards that it may start, and for each that it may come too soon for.
    starts: u128,
    meets: u128,
}

impl Step {
    /// `mode` is the value of MODE under which it runs.
    #[inline]
    pub fn new(address: u64, inst: Inst, mode: u32) -> Self {
        let effects = inst.effects_in_mode(mode);
        let [starts, meets] = inst.hazard_candidates(&effects);
        Self { address, inst, effects, groups: inst.groups(), starts, meets }
    }

    /// For code that has no calls, in which a jump through a register is a far branch.
    pub fn within_one_function(self) -> Self {
        Self { groups: self.groups.without(group::CALLS_AND_RETURNS), ..self }
    }

    #[inline]
    pub fn is_in(&self, groups: Groups) -> bool {
        self.groups.intersects(groups)
    }

    pub fn has_dpp(&self) -> bool {
        ["dpp_ctrl", "dpp8"].iter().any(|name| self.inst.modifier(name).is_some())
    }

    /// The value of its last operand, if that is a constant.
    fn last_constant(&self) -> Option<u64> {
        match self.inst.operands().last()?.value {
            OperandValue::Constant(value) => Some(value),
            _ => None,
        }
    }
}
