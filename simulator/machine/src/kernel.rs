//! Kernels: pure functions from words to words, and the loops that run them over a wave.
//!
//! The reference path and the vector paths call the same [`Lane::run`], so they cannot drift apart in anything but
//! the arithmetic that [`Env::fast`] promises.

use bytemuck::Zeroable;
use wavesmith_numerics::{Env, FloatMode};

use crate::simd::Masks;
use crate::trace::{ExitId, Handler, SCALAR_SLOT, UOP_SLOTS, Uop, run_next};
use crate::{ExecutionPath, ROW_LANES, Row, Wave, World, lanes_of};

/// The most words that a kernel reads and writes, together.
pub const MAX_WORDS: usize = 64;

/// What one lane computes, from `I` words to `O` words.
pub trait Lane<const I: usize, const O: usize> {
    /// Which of the words, inputs first, stand for this lane's bit of a mask in scalar registers.
    const MASK_WORDS: u64 = 0;
    const USES_FLOAT_MODE: bool = false;

    fn run(env: &mut Env, inputs: [u32; I]) -> [u32; O];
}

/// A [`Lane`] with the handlers that were compiled for it.
#[derive(Clone, Copy)]
pub struct Kernel {
    pub(crate) exact: Exact,
    uses_float_mode: bool,
    once: Option<Handler>,
    rows: Option<fn(ExecutionPath) -> Handler>,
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
        Self { exact: Exact::of::<K, I, O>(), uses_float_mode: K::USES_FLOAT_MODE, once: None, rows: None }
    }

    pub const fn scalar<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        assert!(I + O <= UOP_SLOTS);
        Self { once: Some(run_once::<K, I, O>), ..Self::general::<K, I, O>() }
    }

    pub const fn vector<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        assert!(I + O <= UOP_SLOTS);
        Self { rows: Some(ExecutionPath::rows_handler::<K, I, O>), ..Self::general::<K, I, O>() }
    }

    pub const fn scalar_and_vector<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        Self { once: Some(run_once::<K, I, O>), ..Self::vector::<K, I, O>() }
    }

    /// A micro-op that runs the kernel on `slots`, inputs first, for each active lane or just once.
    pub(crate) fn uop(&self, slots: Vec<u16>, per_lane: bool, path: ExecutionPath, mode: FloatMode) -> Uop {
        let may_be_fast = path != ExecutionPath::Reference && (mode.is_default() || !self.uses_float_mode);
        let handler = if per_lane { self.rows.map(|for_path| for_path(path)) } else { self.once };
        let exact = self.exact;
        match handler.filter(|_| may_be_fast) {
            Some(handler) => Uop::new(handler, &slots),
            None if per_lane => {
                Uop::of_action(Box::new(move |wave: &mut Wave, _: &mut World| exact.run_rows(wave, &slots, 0)))
            }
            None => Uop::of_action(Box::new(move |wave: &mut Wave, _: &mut World| exact.run_once(wave, &slots))),
        }
    }
}

impl Exact {
    const fn of<K: Lane<I, O>, const I: usize, const O: usize>() -> Self {
        let lane = |env: &mut Env, inputs: &[u32], outputs: &mut [u32]| {
            outputs.copy_from_slice(&K::run(env, inputs.try_into().expect("the translator counts the inputs")));
        };
        Self { lane, inputs: I, outputs: O, mask_words: K::MASK_WORDS }
    }

    fn run_once(&self, wave: &mut Wave, slots: &[u16]) {
        let mut words = [0; MAX_WORDS];
        let (inputs, outputs) = words[..self.inputs + self.outputs].split_at_mut(self.inputs);
        for (input, &slot) in inputs.iter_mut().zip(slots) {
            *input = wave.scalar(slot);
        }
        (self.lane)(&mut Env::exact(wave.float_mode), inputs, outputs);
        for (&output, &slot) in outputs.iter().zip(&slots[self.inputs..]) {
            wave.set_scalar(slot, output);
        }
    }

    fn run_rows(&self, wave: &mut Wave, slots: &[u16], first_half: usize) {
        let mut env = Env::exact(wave.float_mode);
        let mut words = [0; MAX_WORDS];
        let (inputs, outputs) = words[..self.inputs + self.outputs].split_at_mut(self.inputs);
        let (input_slots, output_slots) = slots.split_at(self.inputs);
        for half in first_half..wave.halves {
            // A mask may be an input too, so it is written after the last lane.
            let mut masks = [0; MAX_WORDS];
            for lane in lanes_of(wave.exec_half(half)) {
                for (word, (input, &slot)) in inputs.iter_mut().zip(input_slots).enumerate() {
                    *input = match slot {
                        _ if is_mask(self.mask_words, word) => wave.scalar(slot + half as u16) >> lane & 1,
                        SCALAR_SLOT.. => wave.scalar(slot),
                        row => wave.rows[usize::from(row) + half].0[lane],
                    };
                }
                (self.lane)(&mut env, inputs, outputs);
                for (word, (&output, &slot)) in outputs.iter().zip(output_slots).enumerate() {
                    if is_mask(self.mask_words, self.inputs + word) {
                        masks[word] |= output << lane;
                    } else {
                        wave.rows[usize::from(slot) + half].0[lane] = output;
                    }
                }
            }
            for word in lanes_of(self.mask_words >> self.inputs) {
                wave.set_scalar(output_slots[word] + half as u16, masks[word]);
            }
        }
    }
}

#[inline(always)]
const fn is_mask(mask_words: u64, word: usize) -> bool {
    mask_words >> word & 1 != 0
}

fn run_once<K: Lane<I, O>, const I: usize, const O: usize>(wave: &mut Wave, world: &mut World, uops: &[Uop]) -> ExitId {
    let slots = &uops[0].slots;
    let mut inputs = [0; I];
    for (input, &slot) in inputs.iter_mut().zip(slots) {
        *input = wave.scalar(slot);
    }
    let mut env = Env::fast();
    let outputs = K::run(&mut env, inputs);
    if env.declined() {
        return redo_once(wave, world, uops, const { &Exact::of::<K, I, O>() });
    }
    for (&slot, output) in slots[I..].iter().zip(outputs) {
        wave.set_scalar(slot, output);
    }
    run_next(wave, world, uops)
}

/// For each input of the running kernel that is a scalar or a mask, its value in every lane. On the stack these rows
/// would need it realigned, and a handler could then no longer jump to the next.
#[derive(Zeroable)]
pub struct Scratch([Row; UOP_SLOTS]);

impl Default for Scratch {
    fn default() -> Self {
        Self::zeroed()
    }
}

/// The vector path. It computes idle lanes too and then drops their results, which keeps the loop free of branches.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "indices keep these loops simple enough to vectorise")]
pub(crate) fn run_rows<M: Masks, K: Lane<I, O>, const I: usize, const O: usize>(
    wave: &mut Wave,
    world: &mut World,
    uops: &[Uop],
) -> ExitId {
    let slots = &uops[0].slots;
    let mut half = 0;
    loop {
        let exec = wave.exec_half(half);
        if exec != 0 {
            let mut inputs = [const { &Row::splat(0) }; I];
            for (word, spread) in world.scratch.0.iter_mut().enumerate().take(I) {
                let slot = slots[word];
                inputs[word] = if is_mask(K::MASK_WORDS, word) {
                    M::spread(spread, wave.scalar(slot + half as u16));
                    spread
                } else if slot >= SCALAR_SLOT {
                    M::splat(spread, wave.scalar(slot));
                    spread
                } else {
                    &wave.rows[usize::from(slot) + half]
                };
            }
            let (mut env, mut outputs) = (Env::fast(), [[0; ROW_LANES]; O]);
            for lane in 0..ROW_LANES {
                let mut words = [0; I];
                for word in 0..I {
                    words[word] = inputs[word].0[lane];
                }
                let words = K::run(&mut env, words);
                for word in 0..O {
                    outputs[word][lane] = words[word];
                }
            }
            if env.declined() {
                return redo_rows(wave, world, uops, const { &Exact::of::<K, I, O>() }, half);
            }
            for word in 0..O {
                let slot = slots[I + word];
                match is_mask(K::MASK_WORDS, I + word) {
                    true => wave.set_scalar(slot + half as u16, M::gather(outputs[word]) & exec),
                    false => M::merge(&mut wave.rows[usize::from(slot) + half], outputs[word], exec),
                }
            }
        } else {
            for word in (I..I + O).filter(|&word| is_mask(K::MASK_WORDS, word)) {
                wave.set_scalar(slots[word] + half as u16, 0);
            }
        }
        half += 1;
        if half >= wave.halves {
            return run_next(wave, world, uops);
        }
    }
}

#[cold]
#[inline(never)]
fn redo_once(wave: &mut Wave, world: &mut World, uops: &[Uop], exact: &Exact) -> ExitId {
    exact.run_once(wave, &uops[0].slots);
    run_next(wave, world, uops)
}

#[cold]
#[inline(never)]
fn redo_rows(wave: &mut Wave, world: &mut World, uops: &[Uop], exact: &Exact, first_half: usize) -> ExitId {
    exact.run_rows(wave, &uops[0].slots, first_half);
    run_next(wave, world, uops)
}
