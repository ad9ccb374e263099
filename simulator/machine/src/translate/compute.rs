//! Emits kernels, and finds room for constants and temporaries.

use wavesmith_numerics::Env;

use super::{NotModelled, Translated, Translator, Word, stages};
use crate::kernel::Kernel;
use crate::trace::{SCALAR_SLOT, run_next};
use crate::{RegisterFile, slot};

impl Translator {
    /// Consecutive registers that last until the instruction's end.
    pub(crate) fn temporaries(&mut self, count: usize, per_lane: bool) -> Translated<Vec<Word>> {
        let (used, limit) = match per_lane {
            true => (&mut self.current.vector_temporaries, RegisterFile::TEMPORARIES),
            false => (&mut self.current.scalar_temporaries, slot::TEMPORARIES.len() as u16),
        };
        let indices = *used..*used + count as u16;
        if indices.end > limit {
            return Err(NotModelled::new("it needs too many temporaries"));
        }
        *used = indices.end;
        let word = |index| match per_lane {
            true => Word::Vector(self.file.temporary_row(index)),
            false => Word::Scalar(slot::TEMPORARIES.start + index),
        };
        Ok(indices.map(word).collect())
    }

    /// How a micro-op names a word.
    pub(crate) fn slot(&mut self, word: Word) -> Translated<u16> {
        Ok(match word {
            Word::Vector(row) => row,
            Word::Scalar(slot) => SCALAR_SLOT | slot,
            Word::Constant(value) => SCALAR_SLOT | self.constant_slot(value)?,
        })
    }

    fn constant_slot(&mut self, value: u32) -> Translated<u16> {
        if let Some(&slot) = self.constant_slots.get(&value) {
            return Ok(slot);
        }
        if let Some(slot) = slot::CONSTANTS.clone().nth(self.constants.len()) {
            self.constants.push(value);
            self.constant_slots.insert(value, slot);
            return Ok(slot);
        }
        // The pool is full, so this constant is loaded each time that it is used.
        let temporary = self.temporaries(1, false)?[0];
        let slots = [self.slot(temporary)?, value as u16, (value >> 16) as u16];
        self.push_uop(
            |wave, world, uops| {
                let [slot, low, high, ..] = uops[0].slots;
                wave.set_scalar(slot, u32::from(high) << 16 | u32::from(low));
                run_next(wave, world, uops)
            },
            &slots,
        );
        Ok(slots[0])
    }

    /// A kernel's results, if all that it reads is known.
    pub(super) fn fold(&self, kernel: &Kernel, inputs: &[Word]) -> Option<Vec<Word>> {
        let inputs: Vec<_> = inputs.iter().map(|word| word.constant()).collect::<Option<_>>()?;
        let mut outputs = vec![0; kernel.exact.outputs];
        (kernel.exact.lane)(&mut Env::exact(self.trace.float_mode), &inputs, &mut outputs);
        Some(outputs.into_iter().map(Word::Constant).collect())
    }

    /// A kernel's results as constants or in temporaries.
    pub(crate) fn computed(&mut self, kernel: &Kernel, inputs: &[Word]) -> Translated<Vec<Word>> {
        if let Some(constants) = self.fold(kernel, inputs) {
            return Ok(constants);
        }
        let outputs = self.temporaries(kernel.exact.outputs, inputs.iter().any(|word| word.is_vector()))?;
        self.compute(kernel, inputs, &outputs)?;
        Ok(outputs)
    }

    /// Emits a kernel. It runs for each lane if it touches a vector or a lane's bit of a mask, and otherwise once.
    pub(crate) fn compute(&mut self, kernel: &Kernel, inputs: &[Word], outputs: &[Word]) -> Translated {
        let is_mask = |word: usize| kernel.exact.mask_words >> word & 1 != 0;
        let mut words = [inputs, outputs].concat();
        let per_lane = kernel.exact.mask_words != 0 || words.iter().any(|word| word.is_vector());
        if per_lane && (inputs.len()..words.len()).any(|word| words[word].is_vector() == is_mask(word)) {
            return Err(NotModelled::new("it computes a scalar from a vector"));
        }
        // The halves of a wave64 run in turn, and the second must not see the first's mask in a scalar source.
        for word in (0..inputs.len()).filter(|&word| per_lane && !is_mask(word) && !inputs[word].is_vector()) {
            if outputs.contains(&words[word]) {
                words[word] = self.computed(&stages::MOVE, &[words[word]])?[0];
            }
        }
        let slots = words.into_iter().map(|word| self.slot(word)).collect::<Translated<_>>()?;
        self.trace.uops.push(kernel.uop(slots, per_lane, self.path, self.trace.float_mode));
        Ok(())
    }

    pub(crate) fn copy(&mut self, from: &[Word], to: &[Word]) -> Translated {
        from.iter().zip(to).try_for_each(|(&from, &to)| self.compute(&stages::MOVE, &[from], &[to]))
    }

    /// The rows of a value, after spreading any word of it that is the same in all lanes.
    pub(crate) fn rows(&mut self, words: &[Word]) -> Translated<Vec<u16>> {
        let row = |&word: &Word| {
            let mut vector = word;
            if !word.is_vector() {
                vector = self.temporaries(1, true)?[0];
                self.copy(&[word], &[vector])?;
            }
            self.slot(vector)
        };
        words.iter().map(row).collect()
    }

    /// Gives EXEC another value around what `translate` emits.
    pub(crate) fn with_exec(&mut self, lanes: u64, translate: impl FnOnce(&mut Self) -> Translated) -> Translated {
        let exec: Vec<Word> = (slot::EXEC..).take(self.file.halves()).map(Word::Scalar).collect();
        let saved = self.temporaries(exec.len(), false)?;
        self.copy(&exec, &saved)?;
        self.copy(&Word::pair(lanes)[..exec.len()], &exec)?;
        translate(self)?;
        self.copy(&saved, &exec)
    }
}
