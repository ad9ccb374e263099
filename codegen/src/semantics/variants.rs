//! Chooses the cases for which a vector kernel gets a loop that reads fewer rows. Each costs build time.

use proc_macro2::TokenStream;
use quote::quote;
use wavesmith_isa_spec::dsl::{Origin, Type, VariableId};

use super::kernels::{Kernel, binary};

/// A kernel with no more operands than this spends its time on loading and storing them.
const MAX_LIGHT_OPERANDS: usize = 4;

/// The kernel's `VARIANTS`, unless it has none.
pub fn variants(kernel: &Kernel, is_float: bool) -> Option<TokenStream> {
    let variable = |id: VariableId| kernel.body.variable(id);
    let is_source = |&&id: &&VariableId| {
        variable(id).origin == Origin::Operand && !variable(id).is_mask_bit && !kernel.outputs.contains(&id)
    };
    let sources: Vec<u64> =
        kernel.inputs.iter().filter(is_source).map(|&source| kernel.words_where(|id| id == source)).collect();
    let in_rows =
        kernel.inputs.iter().chain(kernel.outputs).filter(|&&id| !kernel.is_fixed(id) && !variable(id).is_mask_bit);
    let types: Vec<Type> = in_rows.map(|&id| variable(id).ty).collect();
    let is_light = |test: fn(Type) -> bool| types.len() <= MAX_LIGHT_OPERANDS && types.iter().copied().all(test);
    let makes_address = !is_float && kernel.outputs.iter().any(|&id| is_scalar_of(variable(id).ty, 64));

    let (uniform, repeating) = match sources[..] {
        [a, b, c] if makes_address => (vec![a, b, c, a | b, a | c, b | c], Vec::new()),
        [_, _] if makes_address => (sources, Vec::new()),
        // `op_sel` often gives both halves of a pair one register.
        [_, _, ..] if is_light(|ty| matches!(ty, Type::Vector(_, 2)) && ty.bits() == 64) => {
            (sources.clone(), sources.iter().map(|pair| pair & pair << 1).collect())
        }
        [_, _, ..] if is_light(|ty| is_scalar_of(ty, 32)) => (sources, Vec::new()),
        [_] if !is_float && is_light(|ty| is_scalar_of(ty, 32)) => (sources, Vec::new()),
        _ => return None,
    };
    let (uniform, repeating) = (uniform.into_iter().map(binary), repeating.into_iter().map(binary));
    let cases = uniform.map(|words| quote!(Uniform(#words))).chain(repeating.map(|words| quote!(Repeating(#words))));
    Some(quote!(const VARIANTS: &[Variant] = &[#(#cases),*];))
}

fn is_scalar_of(ty: Type, bits: u32) -> bool {
    matches!(ty, Type::Scalar(_)) && ty.bits() == bits
}
