//! The analyses, and the effects and hazards that the spec gives them.

mod effects;
mod llc;
mod rdna;
mod wave64;

use wavesmith_assembler::expression::Symbols;
use wavesmith_assembler::instruction;
use wavesmith_encoding::{Inst, Isa};

fn isa(target: &str) -> Isa {
    Isa::new(wavesmith_tables::target(target).unwrap())
}

fn parse(isa: &Isa, text: &str) -> Inst {
    instruction::parse(isa, text, &mut Symbols::default()).unwrap_or_else(|error| panic!("{text}: {error:?}")).inst
}
