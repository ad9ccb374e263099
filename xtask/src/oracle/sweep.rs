//! Looks for instructions that llvm-mc knows and the spec does not, by trying every opcode of every form.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use wavesmith_isa_spec::{OperandPlace, Shape, Spec};

use super::llvm::Llvm;

/// The starts of mnemonics that the spec leaves out on purpose: only graphics shaders use them.
const LEFT_OUT: [&str; 3] = ["v_interp_", "ds_param_", "ds_direct_"];

/// One text for each mnemonic that the target's rows lack.
pub(super) fn unknown_instructions(spec: &Spec, llvm: &Llvm) -> Result<Vec<String>> {
    let target = llvm.machine.target;
    let shapes = || target.rows.iter().flat_map(|row| row.shapes.iter().map(move |&shape| (row, &spec.shapes[shape])));
    let known: BTreeSet<String> =
        shapes().flat_map(|(row, shape)| [row.mnemonic.clone(), format!("{}{}", row.mnemonic, shape.suffix)]).collect();
    let templates: BTreeSet<Template> =
        shapes().filter(|(_, shape)| is_base_form(shape)).flat_map(|(_, shape)| templates(shape)).collect();
    let codes: BTreeSet<Vec<u8>> = templates.into_iter().flat_map(Template::with_every_opcode).collect();
    let is_known =
        |mnemonic: &str| known.contains(mnemonic) || LEFT_OUT.iter().any(|start| mnemonic.starts_with(start));
    let texts = llvm.disassemble(&Vec::from_iter(codes))?.into_iter().map(|(text, _)| text);
    let texts = Vec::from_iter(texts.filter(|text| !mnemonics(text).all(is_known)));
    // The disassembler also reads some instructions of related targets, which the assembler then disowns.
    let is_disowned =
        |error: &Option<String>| error.as_ref().is_some_and(|error| error.contains("not supported on this GPU"));
    let owned = texts.iter().zip(llvm.errors(&texts)?).filter(|(_, error)| !is_disowned(error));
    let unknown: BTreeMap<_, _> =
        owned.map(|(text, _)| (mnemonics(text).find(|name| !is_known(name)), text.clone())).collect();
    Ok(unknown.into_values().collect())
}

/// One, or two for a pair.
fn mnemonics(text: &str) -> impl Iterator<Item = &str> {
    text.split(" :: ").filter_map(|operation| operation.split(' ').next())
}

/// Forms that only add a word to an instruction reach no further opcodes.
fn is_base_form(shape: &Shape) -> bool {
    !shape.modifiers.iter().any(|modifier| modifier.required || modifier.always)
}

/// An instruction without its opcode.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Template {
    bits: u128,
    opcode_positions: Vec<u16>,
    size: u32,
}

/// The shape with all sources `s0`, and with all `v0`.
fn templates(shape: &Shape) -> [Template; 2] {
    let sources = shape
        .operands
        .iter()
        .filter(|operand| matches!(operand.place, OperandPlace::Coded(_)) && operand.field.width() == 9);
    let vector_sources = sources.fold(0, |bits, operand| bits | operand.field.place(256));
    let plain = shape.blank & !shape.fixed_mask | shape.fixed;
    [plain, plain | vector_sources].map(|bits| Template {
        bits,
        opcode_positions: shape.opcode.positions().collect(),
        size: shape.size,
    })
}

impl Template {
    /// A word of zeros follows each, in case it needs a literal.
    fn with_every_opcode(self) -> impl Iterator<Item = Vec<u8>> {
        (0..1u128 << self.opcode_positions.len()).map(move |opcode| {
            let bits = self
                .opcode_positions
                .iter()
                .zip(0..)
                .fold(self.bits, |bits, (position, index)| bits | (opcode >> index & 1) << position);
            [&bits.to_le_bytes()[..self.size as usize / 8], &[0; 4]].concat()
        })
    }
}
