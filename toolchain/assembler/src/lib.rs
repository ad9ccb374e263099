//! Assembler and disassembler for AMD GPUs.
//!
//! It knows LLVM's assembly language. What it knows of an instruction comes from the tables, and the layout of ELF
//! files is left to `wavesmith-code-object`.

mod error;
pub mod expression;
pub mod instruction;

pub use error::SyntaxError;
