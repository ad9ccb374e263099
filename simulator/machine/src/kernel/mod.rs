//! Kernels: pure functions from words to words.
//!
//! The reference path and the vector paths call the same [`Lane::run`], so they cannot drift apart in anything but
//! the arithmetic that [`Env::fast`] promises.

mod exact;
pub(crate) mod loops;

use wavesmith_numerics::{Env, FloatMode};

pub(crate) use self::exact::Exact;
use crate::ExecutionPath;
use crate::uop::{Handler, UOP_SLOTS};

/// The most words that a kernel reads and writes, together.
pub const MAX_WORDS: usize = 64;

/// The most entries of [`Lane::VARIANTS`].
pub(crate) const MAX_VARIANTS: usize = 6;

/// A case for which a kernel has a loop that reads fewer rows. Each has a bit for some of its inputs.
#[derive(Clone, Copy)]
pub enum Variant {
    /// They are the same in all lanes.
    Uniform(u64),
    /// Each is the register of the input before it.
    Repeating(u64),
}

impl Variant {
    const NONE: Self = Self::Uniform(0);

    /// Its uniform inputs, and its repeating ones.
    const fn words(self) -> (u64, u64) {
        match self {
            Self::Uniform(words) => (words, 0),
            Self::Repeating(words) => (0, words),
        }
    }
}

/// What is known of the inputs of a kernel, a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct Inputs {
    pub uniform: u64,
    pub constants: u64,
    pub repeating: u64,
}

/// What one lane computes, from `I` words to `O` words.
pub trait Lane<const I: usize, const O: usize> {
    /// Which of the words, inputs first, stand for this lane's bit of a mask in scalar registers.
    const MASK_WORDS: u64 = 0;
    const USES_FLOAT_MODE: bool = false;
    /// The inputs that are constants.
    const FIXED_WORDS: u64 = 0;
    const VARIANTS: &[Variant] = &[];

    fn run(env: &mut Env, inputs: [u32; I]) -> [u32; O];
}

/// A [`Lane`] with the handlers that were compiled for it.
#[derive(Clone, Copy)]
pub struct Kernel {
    pub(crate) exact: Exact,
    uses_float_mode: bool,
    once: Option<fn(ExecutionPath) -> Handler>,
    rows: Option<fn(ExecutionPath, Option<usize>) -> Handler>,
    fixed_words: u64,
    variants: &'static [Variant],
}

impl Kernel {
    /// With no handler of its own, for kernels that are rare, wide or hard to vectorise.
    pub const fn general<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        assert!(I + O <= MAX_WORDS);
        Self {
            exact: Exact::of::<K, I, O>(),
            uses_float_mode: K::USES_FLOAT_MODE,
            once: None,
            rows: None,
            fixed_words: K::FIXED_WORDS,
            variants: K::VARIANTS,
        }
    }

    pub const fn scalar<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        assert!(I + O <= UOP_SLOTS);
        Self { once: Some(ExecutionPath::scalars_handler::<K, I, O>), ..Self::general::<K, I, O>() }
    }

    pub const fn vector<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        assert!(I + O <= UOP_SLOTS && K::VARIANTS.len() <= MAX_VARIANTS);
        Self { rows: Some(ExecutionPath::rows_handler::<K, I, O>), ..Self::general::<K, I, O>() }
    }

    pub const fn scalar_and_vector<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        Self { once: Some(ExecutionPath::scalars_handler::<K, I, O>), ..Self::vector::<K, I, O>() }
    }

    /// What runs the kernel once, or for each active lane if it is told about the `inputs`. None if only
    /// [`Exact`] can. The handler's slots are the kernel's words, inputs first, and it comes with a bit for each that
    /// must be a scalar. The others must be rows.
    pub(crate) fn handler(
        &self,
        inputs: Option<Inputs>,
        path: ExecutionPath,
        mode: FloatMode,
    ) -> Option<(Handler, u64)> {
        if path == ExecutionPath::Reference || self.uses_float_mode && !mode.is_default() {
            return None;
        }
        let Some(Inputs { uniform, constants, repeating }) = inputs else { return Some((self.once?(path), u64::MAX)) };
        let variants = self.variants.iter().map(|variant| variant.words()).enumerate().filter(|_| path.has_variants());
        let fitting = variants.filter(|&(_, words)| words.0 & !uniform == 0 && words.1 & !repeating == 0);
        // A constant has rows of its own, but a scalar register would have to be spread.
        let best =
            fitting.max_by_key(|&(_, words)| ((words.0 & !constants).count_ones(), (words.0 | words.1).count_ones()));
        let scalar_words = self.exact.mask_words | self.fixed_words | best.map_or(0, |(_, words)| words.0);
        (self.fixed_words & !uniform == 0).then_some((self.rows?(path, best.map(|(variant, _)| variant)), scalar_words))
    }
}
