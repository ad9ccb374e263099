//! Follows the steps of a behaviour.

use wavesmith_encoding::{Operand, OperandValue};

use super::{NotModelled, Translated, Translator, Value, Word};
use crate::behaviour::{Argument, Behaviour, Emit, Place, Step, Words};
use crate::kernel::Kernel;

impl Translator {
    pub(super) fn steps(&mut self, steps: &[Step]) -> Translated {
        steps.iter().try_for_each(|step| match *step {
            Step::Compute(kernel, inputs, outputs) => self.compute_step(kernel, inputs, outputs),
            Step::Act(emit, arguments, ref result) => self.act_step(emit, arguments, result.as_ref()),
            Step::Alias(local, other) => {
                self.bind(local, self.current.locals[usize::from(other)].clone());
                Ok(())
            }
            Step::If(condition, then, otherwise) => {
                let holds = Value::Words(self.read(&Words(condition, 1))?).constant()? != 0;
                self.steps(if holds { then } else { otherwise })
            }
        })
    }

    fn compute_step(&mut self, kernel: &Kernel, inputs: &[Words], outputs: &[Words]) -> Translated {
        let inputs = self.read_all(inputs)?;
        let is_local = |output: &Words| matches!(output.0, Place::Local(_));
        if let Some(mut constants) = outputs.iter().all(is_local).then(|| self.fold(kernel, &inputs)).flatten() {
            return outputs
                .iter()
                .try_for_each(|output| self.commit(output, constants.drain(..usize::from(output.1)).collect()));
        }
        let per_lane = kernel.exact.mask_words != 0
            || inputs.iter().any(|word| word.is_vector())
            || outputs.iter().any(|output| self.is_vector_operand(output.0));
        let destinations: Vec<_> =
            outputs.iter().map(|output| self.destination(output, per_lane)).collect::<Translated<_>>()?;
        self.compute(kernel, &inputs, &destinations.concat())?;
        outputs.iter().zip(destinations).try_for_each(|(output, words)| self.commit(output, words))
    }

    fn act_step(&mut self, emit: Emit, arguments: &[Argument], result: Option<&Words>) -> Translated {
        let mut values: Vec<_> = arguments.iter().map(|argument| self.argument(argument)).collect::<Translated<_>>()?;
        match result {
            None => emit(self, &values).map(drop),
            // An address or a matrix has no words.
            Some(&Words(Place::Local(local), 0)) => emit(self, &values).map(|address| self.bind(local, address)),
            Some(result) => {
                let per_lane = matches!((self.behaviour)(self.inst().op()), Behaviour::PerLane(_));
                let words = self.destination(result, per_lane)?;
                values.push(Value::Words(words.clone()));
                // An action can hand back words of its own instead of filling the destination.
                match emit(self, &values)? {
                    Value::Words(own) if matches!(result.0, Place::Local(_)) => self.commit(result, own),
                    Value::Words(own) => self.copy(&own, &words).and_then(|()| self.commit(result, words)),
                    _ => self.commit(result, words),
                }
            }
        }
    }

    fn argument(&mut self, argument: &Argument) -> Translated<Value> {
        Ok(match argument {
            Argument::Value(Words(Place::Local(local), 0)) => self.current.locals[usize::from(*local)].clone(),
            Argument::Value(words) => Value::Words(self.read(words)?),
            Argument::Size(size) => Value::Size((*size).into()),
            Argument::Closure(kernel, captured) => Value::Closure(kernel, self.read_all(captured)?),
        })
    }

    fn read_all(&mut self, places: &[Words]) -> Translated<Vec<Word>> {
        Ok(places.iter().map(|place| self.read(place)).collect::<Translated<Vec<_>>>()?.concat())
    }

    /// Words that the place lacks read as zero.
    fn read(&mut self, &Words(place, count): &Words) -> Translated<Vec<Word>> {
        let (inst, target) = (self.inst(), self.isa.target);
        let constant = |value: i64| Word::pair(value as u64).to_vec();
        let mut words = match place {
            Place::Operand(name) => self.source(name)?,
            Place::Global(name) => self.read_global(name)?,
            Place::Local(local) => self.current.locals[usize::from(local)].words().to_vec(),
            Place::Modifier(name) => {
                self.current.body_reads_clamp |= name == "clamp";
                constant(self.modifier(name))
            }
            Place::Given(name) => constant(inst.operand(name).is_some_and(is_given).into()),
            Place::Feature(name) => constant(target.has(name).into()),
            Place::Parameter(name) => constant(target.parameter(name).unwrap_or(0)),
            Place::Constant(bits) => constant(bits as i64),
        };
        words.resize(count.into(), Word::Constant(0));
        Ok(words)
    }

    /// Where a step is to write. Words that the place lacks go to temporaries.
    fn destination(&mut self, &Words(place, count): &Words, per_lane: bool) -> Translated<Vec<Word>> {
        let mut words = match place {
            Place::Operand(name) => self.result_destination(name)?,
            Place::Global(name) => self.write_global(name)?,
            Place::Local(_) => Vec::new(),
            _ => return Err(NotModelled::new("it writes a constant")),
        };
        words.truncate(count.into());
        let per_lane = words.first().map_or(per_lane, |word| word.is_vector());
        words.extend(self.temporaries(usize::from(count) - words.len(), per_lane)?);
        Ok(words)
    }

    /// Takes what a step has written to its place.
    fn commit(&mut self, place: &Words, words: Vec<Word>) -> Translated {
        match place.0 {
            Place::Local(local) => self.bind(local, Value::Words(words)),
            Place::Operand(name) => self.finish_result(name, words)?,
            _ => {}
        }
        Ok(())
    }

    fn bind(&mut self, local: u8, value: Value) {
        let locals = &mut self.current.locals;
        locals.resize(locals.len().max(usize::from(local) + 1), Value::Nothing);
        locals[usize::from(local)] = value;
    }
}

fn is_given(operand: Operand) -> bool {
    !matches!(operand.value, OperandValue::Off | OperandValue::Null)
}
