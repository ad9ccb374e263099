//! The types of wavesmith's instruction tables, and the one encoder, decoder and validator that walk them.
//!
//! This crate knows no target, no mnemonic and no assembly text. The tables themselves are in `wavesmith-tables`.

mod checks;
mod constant;
mod counters;
mod decode;
mod dpp;
mod effects;
mod encode;
pub mod extension;
mod field;
mod hazard;
mod hooks;
mod inst;
mod isa;
mod layout;
mod operand;
mod register;
mod rows;
pub mod rules;
mod shape;
mod target;
mod types;

pub use checks::Violation;
pub use constant::{INLINE_FLOATS, Inline, InlineFloat, Literal};
pub use counters::{Counter, Queue};
pub use decode::{BareRegister, DecodeError};
pub use dpp::DppControl;
pub use effects::{Access, Effects, Flow, Groups, Implicit, Memory, RegisterUse, RowEffects, Unit};
pub use encode::{Encoded, Refusal};
pub use field::{Bit, Field};
pub use hazard::{Hazard, HazardSide, Pairing, Subject};
pub use hooks::{Check, Condition, Syntax};
pub use inst::Inst;
pub use isa::{Isa, UnknownFeature};
pub use layout::{Layout, Names};
pub use operand::{Operand, OperandValue, Source, Special, scalar};
pub use register::{Register, RegisterKind, RegisterRange};
pub use rows::{Alias, Rows};
pub use shape::{BareField, Class, Frame, Half, ModifierSlot, OperandSlot, Place, Registers, Shape};
pub use target::{NamedRegister, Op, Row, Target};
pub use types::{Element, Type};
pub use wavesmith_features::{Feature, Parameter};
