//! Checks a call against the spec's signature, and runs the intrinsic's rule.

use wavesmith_assembler::suggestion::{did_you_mean, targets_where};
use wavesmith_encoding::Target;
use wavesmith_encoding::rules::{Demand, Effect, Intrinsic, Parameter};
use wavesmith_tables::rules::INTRINSICS;

use super::builder::Builder;
use super::value::{Data, Value, has_type};
use crate::error::{Error, Result};
use crate::ir::{Opcode, Operation, Type};

fn intrinsics() -> impl Iterator<Item = &'static Intrinsic> {
    INTRINSICS.iter().chain(wavesmith_encoding::extension::intrinsics())
}

/// The intrinsics that a function name can stand for. Where the signature differs between versions of LLVM or
/// between targets, there are several.
pub fn intrinsics_named(callee: &str) -> impl Iterator<Item = &'static Intrinsic> {
    let is_type_suffix = |suffix: &str| {
        let digits = ["bf", "i", "f", "p", "v"].iter().find_map(|kind| suffix.strip_prefix(kind));
        digits.is_some_and(|digits| digits.starts_with(|first: char| first.is_ascii_digit()))
    };
    let matches = |intrinsic: &&Intrinsic| match callee.strip_prefix(intrinsic.name) {
        Some(rest) => rest.is_empty() || rest.strip_prefix('.').is_some_and(|rest| rest.split('.').all(is_type_suffix)),
        None => false,
    };
    let longest = intrinsics().filter(matches).map(|intrinsic| intrinsic.name).max_by_key(|name| name.len());
    intrinsics().filter(move |intrinsic| Some(intrinsic.name) == longest)
}

/// What to use on a target that lacks `intrinsic`: the first of the spec's suggestions that does not start with another
/// intrinsic which it lacks too.
pub fn alternative(intrinsic: &Intrinsic, target: &Target) -> Option<&'static str> {
    intrinsic.instead?.split(", or else ").find(|suggestion| {
        let mut named = intrinsics_named(suggestion.split([' ', ',']).next().unwrap_or_default()).peekable();
        named.peek().is_none() || named.any(|other| other.targets.contains(&target.instruction_set))
    })
}

/// The places of the operands for which the instruction of a call takes one value for the whole wave.
pub fn scalar_operands(Operation { opcode, operands, .. }: &Operation) -> Vec<usize> {
    let Opcode::Call { callee, .. } = opcode else { return Vec::new() };
    let intrinsic = intrinsics_named(callee).find(|intrinsic| intrinsic.parameters.len() == operands.len());
    let parameters = intrinsic.map_or(&[][..], |intrinsic| intrinsic.parameters);
    let is_scalar =
        |n: &usize| parameters[*n].demand == Demand::Scalar && has_type(&operands[*n].ty, parameters[*n].types);
    (0..parameters.len()).filter(is_scalar).collect()
}

impl Builder {
    /// The intrinsic that a call with these operands means, if this target has it.
    pub fn find_intrinsic(&self, callee: &str, operands: &[Data]) -> Result<&'static Intrinsic> {
        let (target, instruction_set) = (self.isa.target.name, self.isa.target.instruction_set);
        let best = intrinsics_named(callee).max_by_key(|Intrinsic { parameters, targets, .. }| {
            let types_fit = parameters.iter().zip(operands).all(|(wanted, given)| has_type(&given.ty, wanted.types));
            (targets.contains(&instruction_set), parameters.len() == operands.len(), types_fit)
        });
        let intrinsic = best.ok_or_else(|| self.unknown_callee(callee))?;
        if !intrinsic.targets.contains(&instruction_set) {
            let instead = alternative(intrinsic, self.isa.target)
                .map_or_else(String::new, |other| format!("; on {target}, use {other}"));
            let error = self.error(format!("{target} does not have `{}`", intrinsic.name));
            let others = targets_where(|other| intrinsic.targets.contains(&other.instruction_set)).join(", ");
            return Err(error.with_help(format!("it exists on {others}{instead}")));
        }
        Ok(intrinsic)
    }

    fn unknown_callee(&self, callee: &str) -> Error {
        if !callee.starts_with("llvm.") {
            let error = self.error(format!("the module does not define `{callee}`, so this call cannot be lowered"));
            return error
                .with_help("every call is inlined: link in the IR that defines it, such as the device libraries");
        }
        let error = self.error(format!("the intrinsic `{callee}` cannot be lowered"));
        let similar = did_you_mean(callee, intrinsics().map(|known| known.name));
        let otherwise = "run clang's code object instead";
        error.with_help(similar.map_or(otherwise.to_owned(), |similar| format!("{similar} If not, {otherwise}")))
    }

    pub fn call_intrinsic(&mut self, intrinsic: &Intrinsic, operands: &[Data], ty: &Type) -> Result<Data> {
        let is_elementwise = intrinsic.effect == Effect::Elementwise;
        let fits = |ty: &Type, types| has_type(if is_elementwise { ty.element() } else { ty }, types);
        let arguments_fit = operands.len() == intrinsic.parameters.len()
            && operands.iter().zip(intrinsic.parameters).all(|(operand, parameter)| {
                let has_its_length =
                    operand.ty.vector_length() == ty.vector_length() || parameter.demand == Demand::Constant;
                fits(&operand.ty, parameter.types) && (has_its_length || !is_elementwise)
            });
        if !arguments_fit || !fits(ty, intrinsic.result) {
            let error = self.error(format!("this call does not fit the signature of `{}`", intrinsic.name));
            return Err(error.with_help(format!("it takes {}", intrinsic.signature)));
        }
        let acts = !matches!(intrinsic.effect, Effect::Elementwise | Effect::Pure);
        let run = |builder: &mut Self, arguments: Vec<Data>| {
            let bind = |(parameter, data): (&Parameter, &Data)| {
                Ok((parameter.name, builder.bind(intrinsic, parameter, data)?))
            };
            let mut scope = intrinsic.parameters.iter().zip(&arguments).map(bind).collect::<Result<Vec<_>>>()?;
            scope.push(("result", builder.constant(if is_elementwise { ty.element() } else { ty }, 0).into()));
            builder.grouped(acts, |builder| builder.evaluate(&intrinsic.body, &mut scope))
        };
        if is_elementwise {
            return self.map_elements(ty, operands, run);
        }
        let result = run(self, operands.to_vec())?;
        self.retype(&result, ty)
    }

    fn bind(&mut self, intrinsic: &Intrinsic, parameter: &Parameter, data: &Data) -> Result<Value> {
        let argument = format!("the `{}` of `{}`", parameter.name, intrinsic.name);
        match parameter.demand {
            Demand::Any => self.argument(data),
            // Where lanes may differ, a loop around the call has left only those that agree.
            Demand::Scalar => Ok(self.first_lane(data)?.into()),
            Demand::Constant => {
                let number = data.number().ok_or_else(|| self.error(format!("{argument} must be a constant")))?;
                let target = self.isa.target.name;
                let sizes = intrinsic
                    .sizes
                    .iter()
                    .find(|(name, _)| *name == self.isa.target.instruction_set && parameter.name == "size");
                if let Some((_, sizes)) = sizes.filter(|(_, sizes)| !sizes.contains(&number)) {
                    let sizes: Vec<_> = sizes.iter().map(i128::to_string).collect();
                    let error = self.error(format!("{argument} cannot be {number} on {target}"));
                    return Err(error.with_help(format!("the sizes there are {}", sizes.join(", "))));
                }
                Ok(Value::Number(if data.ty == Type::BOOL { number & 1 } else { number }))
            }
        }
    }
}
