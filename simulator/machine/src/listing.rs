//! What the micro-ops of a trace do, as data from which host code can be made.

use wavesmith_numerics::FloatMode;

use crate::memory::Address;
use crate::{Issuer, RegisterFile, Word};

pub struct Listing {
    pub file: RegisterFile,
    pub float_mode: FloatMode,
    /// In the order in which they run. The last is [`Operation::Leave`].
    pub operations: Vec<Listed>,
}

pub struct Listed {
    pub operation: Operation,
    /// The number of its instruction in the trace. No later one reads its temporaries.
    pub instruction: u32,
    /// The index of the first of its micro-ops.
    pub(crate) first_uop: usize,
}

#[derive(Clone, Debug)]
pub enum Operation {
    Compute(Computation),
    /// Each active lane of `to` takes a lane of `from`, or zero if it has none or that one is idle.
    Permute {
        from: u16,
        to: u16,
        sources: Vec<Option<u8>>,
    },
    /// `size` bytes for each active lane, with a word in each of `rows`.
    Load {
        issuer: Issuer,
        address: Address,
        size: u32,
        rows: Vec<u16>,
    },
    Store {
        issuer: Issuer,
        address: Address,
        size: u32,
        rows: Vec<u16>,
    },
    Branch(Branch),
    /// All waves take the exit with this index.
    Leave(u16),
    /// Keeps EXEC as [`Wave::earlier_exec`](crate::Wave::earlier_exec) with this number.
    LogExec(usize),
    /// Does nothing as long as no wave has issued a copy.
    CountCopies,
    /// Only its micro-op can do it.
    Other,
}

/// Waves take an exit if both words of a value are zero, or unless they are.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub if_zero: bool,
    pub value: [Word; 2],
    pub exit: u16,
    /// With this, they do so only if all do. Otherwise each that would adds it to [`World::idle_instructions`](crate::World).
    pub idle_instructions: Option<u16>,
}

/// A kernel.
#[derive(Clone, Debug)]
pub struct Computation {
    /// See [`Lane::FORMULA`](crate::kernel::Lane::FORMULA).
    pub formula: &'static str,
    pub inputs: Vec<Word>,
    pub outputs: Vec<Word>,
    /// See [`Lane::MASK_WORDS`](crate::kernel::Lane::MASK_WORDS).
    pub mask_words: u64,
    /// If not, it runs once for each wave.
    pub per_lane: bool,
}
