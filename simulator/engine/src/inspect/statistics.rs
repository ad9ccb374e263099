//! Counts that need no timing model.

use std::collections::BTreeMap;

use wavesmith_machine::Effect;

use super::patterns::Cost;

/// Counts over all waves of a run.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    /// By address.
    pub instructions: BTreeMap<u64, InstructionCounts>,
    /// Summed over the lanes. Private memory and stray lanes are not counted.
    pub bytes: BTreeMap<Route, u64>,
}

/// The counts of one instruction.
#[derive(Clone, Copy, Debug, Default)]
pub struct InstructionCounts {
    pub mnemonic: &'static str,
    /// Summed over the waves.
    pub executions: u64,
    /// Its passes over the banks of LDS, if its lane groups are known.
    pub lds_passes: Cost,
    /// Whether it has reached LDS in lane groups that are not known. Copies are left out.
    pub has_unknown_lane_groups: bool,
    /// The lines of global memory that its lanes have touched, summed over its executions.
    pub cache_lines: Cost,
}

/// From where to where bytes move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    GlobalToRegisters,
    RegistersToGlobal,
    GlobalAtomics,
    GlobalToLds,
    LdsToGlobal,
    LdsToRegisters,
    RegistersToLds,
    LdsAtomics,
}

impl Route {
    /// In the order of their declaration.
    pub(super) const ALL: [Self; 8] = [
        Self::GlobalToRegisters,
        Self::RegistersToGlobal,
        Self::GlobalAtomics,
        Self::GlobalToLds,
        Self::LdsToGlobal,
        Self::LdsToRegisters,
        Self::RegistersToLds,
        Self::LdsAtomics,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::GlobalToRegisters => "global to registers",
            Self::RegistersToGlobal => "registers to global",
            Self::GlobalAtomics => "global atomics",
            Self::GlobalToLds => "global to LDS",
            Self::LdsToGlobal => "LDS to global",
            Self::LdsToRegisters => "LDS to registers",
            Self::RegistersToLds => "registers to LDS",
            Self::LdsAtomics => "LDS atomics",
        }
    }

    /// A copy counts once, by its store.
    pub(super) fn of(effect: Effect, is_lds: bool, is_copy: bool) -> Option<Self> {
        let (in_global, in_lds) = match effect {
            Effect::Loaded if !is_copy => (Self::GlobalToRegisters, Self::LdsToRegisters),
            Effect::Store(_) => (Self::RegistersToGlobal, Self::RegistersToLds),
            Effect::StoreLater(_) => (Self::LdsToGlobal, Self::GlobalToLds),
            Effect::Update => (Self::GlobalAtomics, Self::LdsAtomics),
            Effect::Loaded | Effect::Updated => return None,
        };
        Some(if is_lds { in_lds } else { in_global })
    }
}
