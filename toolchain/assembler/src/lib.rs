//! Assembler and disassembler for AMD GPUs.
//!
//! [`assemble`] and [`disassemble`] deal in whole files, and [`instruction`] in one instruction. The crate knows LLVM's
//! assembly language. What it knows of an instruction comes from the tables, and the layout of ELF files is left to
//! `wavesmith-code-object`.

mod assemble;
mod configuration;
mod descriptor;
mod diagnostic;
mod disassemble;
mod error;
pub mod expression;
pub mod instruction;
mod listing;
pub mod suggestion;
mod text;

pub use self::assemble::{
    Assembly, Loadable, MAX_DIAGNOSTICS, MAX_EXPANSION_BYTES, MAX_FILL_BYTES, MAX_NESTING, Options, assemble,
    show_encodings,
};
pub use self::configuration::Features;
pub use self::diagnostic::{Diagnostic, Diagnostics, Severity};
pub use self::disassemble::{DisassembleError, Style, disassemble, disassemble_hex};
pub use self::error::SyntaxError;
pub use self::listing::Sink;
