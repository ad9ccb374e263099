//! Checks a call against the spec's signature, and runs the intrinsic's rule.

use wavesmith_assembler::suggestion::did_you_mean;
use wavesmith_encoding::rules::{Demand, Effect, Intrinsic, Parameter};
use wavesmith_tables::rules::INTRINSICS;

use super::builder::Builder;
use super::value::{Data, Value, has_type};
use crate::error::{Error, Result};
use crate::ir::Type;

fn intrinsics() -> impl Iterator<Item = &'static Intrinsic> {
    INTRINSICS.iter().chain(wavesmith_encoding::extension::intrinsics())
}

/// The intrinsics that a function name can stand for. Where LLVM has changed a signature, there are several.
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

impl Builder {
    /// The intrinsic that a call with so many arguments means, if this target has it.
    pub fn find_intrinsic(&self, callee: &str, arguments: usize) -> Result<&'static Intrinsic> {
        let best = intrinsics_named(callee).max_by_key(|intrinsic| intrinsic.parameters.len() == arguments);
        let intrinsic = best.ok_or_else(|| self.unknown_callee(callee))?;
        let target = self.isa.target.name;
        if !intrinsic.targets.contains(&target) {
            let instead = intrinsic.instead.map_or_else(String::new, |other| format!("; on {target}, use {other}"));
            let error = self.error(format!("{target} does not have `{}`", intrinsic.name));
            return Err(error.with_help(format!("it exists on {}{instead}", intrinsic.targets.join(", "))));
        }
        Ok(intrinsic)
    }

    fn unknown_callee(&self, callee: &str) -> Error {
        if !callee.starts_with("llvm.") {
            let error = self.error(format!("a call to `{callee}` cannot be lowered"));
            return error
                .with_help("only intrinsics can be called: have it inlined, or run clang's code object instead");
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
            Demand::Scalar if data.is_uniform || !self.has_vector_words(data) => Ok(self.first_lane(data)?.into()),
            Demand::Scalar => Err(self
                .error(format!("{argument} may differ between lanes, but the instruction takes one value for the wave"))
                .with_help("pass it through `llvm.amdgcn.readfirstlane` if all lanes agree")),
            Demand::Constant => {
                let number = data.number().ok_or_else(|| self.error(format!("{argument} must be a constant")))?;
                let target = self.isa.target.name;
                let sizes = intrinsic.sizes.iter().find(|(name, _)| *name == target && parameter.name == "size");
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
