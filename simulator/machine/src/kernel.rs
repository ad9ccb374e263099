//! Kernels: pure functions from words to words, and the loops that run them over a wave.
//!
//! The reference path and the vector paths call the same [`Lane::run`], so they cannot drift apart in anything but
//! the arithmetic that [`Env::fast`] promises.

use std::ops::Range;

use bytemuck::cast;
use wavesmith_numerics::{Env, FloatMode};

use crate::crew::{Scalars, word_of};
use crate::simd::Masks;
use crate::uop::{Cursor, Handler, Running, UOP_SLOTS};
use crate::{CREW_WAVES, Departure, ExecutionPath, Gang, Octet, ROW_LANES, Row, Wave, Word, World, lanes_of};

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

/// The lane-by-lane form of a kernel.
#[derive(Clone, Copy)]
pub(crate) struct Exact {
    pub lane: fn(&mut Env, &[u32], &mut [u32]),
    pub inputs: usize,
    pub outputs: usize,
    pub mask_words: u64,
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

impl Exact {
    const fn of<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        let lane = |env: &mut Env, inputs: &[u32], outputs: &mut [u32]| {
            outputs.copy_from_slice(&K::run(env, inputs.try_into().expect("the translator counts the inputs")));
        };
        Self { lane, inputs: I, outputs: O, mask_words: K::MASK_WORDS }
    }

    pub fn is_mask(&self, word: usize) -> bool {
        is_mask(self.mask_words, word)
    }

    pub fn run_once(&self, wave: &mut Wave, mode: FloatMode, words: &[Word]) {
        let mut values = [0; MAX_WORDS];
        let (inputs, outputs) = values[..self.inputs + self.outputs].split_at_mut(self.inputs);
        for (input, word) in inputs.iter_mut().zip(words) {
            *input = word.read(wave, 0);
        }
        (self.lane)(&mut Env::exact(mode), inputs, outputs);
        for (&output, word) in outputs.iter().zip(&words[self.inputs..]) {
            word.write(wave, 0, output);
        }
    }

    pub fn run_rows(&self, wave: &mut Wave, mode: FloatMode, words: &[Word], halves: Range<usize>) {
        let mut env = Env::exact(mode);
        let mut values = [0; MAX_WORDS];
        let (inputs, outputs) = values[..self.inputs + self.outputs].split_at_mut(self.inputs);
        let (sources, results) = words.split_at(self.inputs);
        for half in halves {
            // A mask may be an input too, so it is written after the last lane.
            let mut masks = [0; MAX_WORDS];
            for lane in lanes_of(wave.exec_half(half)) {
                for (index, (input, word)) in inputs.iter_mut().zip(sources).enumerate() {
                    *input = match self.is_mask(index) {
                        true => word.after(half).read(wave, 0) >> lane & 1,
                        false => word.read(wave, half * ROW_LANES + lane),
                    };
                }
                (self.lane)(&mut env, inputs, outputs);
                for (index, (&output, word)) in outputs.iter().zip(results).enumerate() {
                    match self.is_mask(self.inputs + index) {
                        true => masks[index] |= output << lane,
                        false => word.write(wave, half * ROW_LANES + lane, output),
                    }
                }
            }
            for index in lanes_of(self.mask_words >> self.inputs) {
                results[index].after(half).write(wave, 0, masks[index]);
            }
        }
    }
}

#[inline(always)]
const fn is_mask(mask_words: u64, word: usize) -> bool {
    mask_words >> word & 1 != 0
}

/// Runs a kernel of scalars for one wave after another.
#[inline(never)]
pub(crate) fn run_once<'a, K: Lane<I, O>, const I: usize, const O: usize>(
    running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
) -> Departure {
    let mut rest = running.members();
    while let Some(member) = lanes_of(rest).next() {
        let word = |slot| word_of(running.column(cursor, slot), member);
        let (mut env, mut inputs) = (Env::fast(), [0; I]);
        inputs.iter_mut().enumerate().for_each(|(slot, input)| *input = word(slot).get());
        let outputs = K::run(&mut env, inputs);
        if env.declined() {
            return redo::<false>(running, cursor, world, const { &Exact::of::<K, I, O>() }, rest);
        }
        (I..).zip(outputs).for_each(|(slot, output)| word(slot).set(output));
        rest &= rest - 1;
    }
    cursor.run_next(running, world)
}

/// Runs it for the whole crew at once, and keeps the results of the gang.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "indices keep these loops simple enough to vectorise")]
pub(crate) fn run_columns<'a, V: Octet, K: Lane<I, O>, const I: usize, const O: usize>(
    running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
) -> Departure {
    let members = running.members();
    // Scalar floats are too rare to be worth the build time.
    if K::USES_FLOAT_MODE || members & members.wrapping_sub(1) == 0 {
        return run_once::<K, I, O>(running, cursor, world);
    }
    let (mut env, mut inputs, mut outputs) = (Env::fast(), [[0; CREW_WAVES]; I], [[0; CREW_WAVES]; O]);
    for word in 0..I {
        inputs[word] = running.column(cursor, word).get();
    }
    for member in 0..CREW_WAVES {
        let mut words = [0; I];
        for word in 0..I {
            words[word] = inputs[word][member];
        }
        let words = K::run(&mut env, words);
        for word in 0..O {
            outputs[word][member] = words[word];
        }
    }
    for word in 0..O {
        Scalars::merge::<V>(running.column(cursor, I + word), cast(outputs[word]), members);
    }
    cursor.run_next(running, world)
}

/// The vector path. It computes idle lanes too and then drops their results, which keeps the loop free of branches.
/// `VARIANT` is an index into [`Lane::VARIANTS`], or past its end.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "indices keep these loops simple enough to vectorise")]
pub(crate) fn run_rows<'a, M: Masks, K: Lane<I, O>, const I: usize, const O: usize, const VARIANT: usize>(
    mut running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
) -> Departure {
    let (uniform_words, repeating_words) =
        const { if VARIANT < K::VARIANTS.len() { K::VARIANTS[VARIANT] } else { Variant::NONE }.words() };
    let scalar_words = K::FIXED_WORDS | uniform_words;
    let scratch = &mut world.scratch.masks;
    let declined = running.try_each_half(
        cursor,
        #[inline(always)]
        |mut half| {
            let exec = half.exec();
            if exec == 0 {
                (I..I + O).filter(|&word| is_mask(K::MASK_WORDS, word)).for_each(|word| half.mask(word).set(0));
                return true;
            }
            let (mut inputs, mut scalars) = ([const { &Row::splat(0) }; I], [0; I]);
            for (word, spread) in scratch.iter_mut().enumerate().take(I) {
                if is_mask(K::MASK_WORDS, word) {
                    M::spread(spread, half.mask(word).get());
                    inputs[word] = spread;
                } else if scalar_words >> word & 1 != 0 {
                    scalars[word] = half.scalar(word);
                } else {
                    inputs[word] = half.row(word);
                }
            }
            // Given one flag for all lanes, the compiler reorders them at great cost.
            let (mut declined, mut outputs) = ([0; ROW_LANES], [[0; ROW_LANES]; O]);
            for lane in 0..ROW_LANES {
                let mut words = [0; I];
                for word in 0..I {
                    words[word] = if scalar_words >> word & 1 != 0 {
                        scalars[word]
                    } else if repeating_words >> word & 1 != 0 {
                        words[word - 1]
                    } else {
                        inputs[word].0[lane]
                    };
                }
                let mut env = Env::fast();
                let words = K::run(&mut env, words);
                declined[lane] = 0_u32.wrapping_sub(env.declined().into());
                for word in 0..O {
                    outputs[word][lane] = words[word];
                }
            }
            if K::USES_FLOAT_MODE && M::any(declined) {
                return false;
            }
            for word in 0..O {
                match is_mask(K::MASK_WORDS, I + word) {
                    true => half.mask(I + word).set(M::gather(outputs[word]) & exec),
                    false => {
                        let lanes = exec | half.disposable_lanes(I + word);
                        M::merge(half.row_mut(I + word), outputs[word], lanes);
                    }
                }
            }
            true
        },
    );
    match declined {
        0 => cursor.run_next(running, world),
        rest => redo::<true>(running, cursor, world, const { &Exact::of::<K, I, O>() }, rest),
    }
}

/// Finishes a micro-op in exact arithmetic. `rest` has a bit for each wave that is left, or for each half.
#[cold]
#[inline(never)]
fn redo<'a, const PER_LANE: bool>(
    mut running: Running<'a>,
    cursor: Cursor<'a>,
    world: &mut World,
    exact: &Exact,
    rest: u32,
) -> Departure {
    finish_exactly::<PER_LANE>(running.gang(), cursor, world.float_mode, exact, rest);
    cursor.run_next(running, world)
}

#[inline(never)]
fn finish_exactly<const PER_LANE: bool>(gang: Gang, cursor: Cursor, mode: FloatMode, exact: &Exact, rest: u32) {
    let words: [Word; UOP_SLOTS] = std::array::from_fn(|slot| cursor.word(slot));
    for (member, half) in lanes_of(rest).map(|place| (place % CREW_WAVES, place / CREW_WAVES)) {
        let wave = gang.crew.running_wave(member);
        if PER_LANE { exact.run_rows(wave, mode, &words, half..half + 1) } else { exact.run_once(wave, mode, &words) }
    }
}

/// Fills all lanes of the register in the second slot with the scalar in the first.
#[inline(always)]
pub(crate) fn run_splat<'a, M: Masks>(mut running: Running<'a>, cursor: Cursor<'a>, world: &mut World) -> Departure {
    running.try_each_half(
        cursor,
        #[inline(always)]
        |mut half| {
            let value = half.scalar(0);
            M::splat(half.row_mut(1), value);
            true
        },
    );
    cursor.run_next(running, world)
}
