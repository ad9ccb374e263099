//! Assembling and disassembling, in LLVM's syntax.
//!
//! ```
//! use wavesmith::assembly::{self, Options};
//!
//! let source = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx1030\"\nstart: v_add_f32 v0, 1.0, v0\ns_endpgm";
//! let code_object = assembly::assemble("add.s", source, &Options::default())?.link()?.bytes;
//! assert!(assembly::disassemble(&code_object)?.contains("v_add_f32_e32 v0, 1.0, v0"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use wavesmith_assembler::Style;
pub use wavesmith_assembler::{Assembly, DisassembleError, Features, Loadable, Options, assemble};
use wavesmith_code_object::Object;
pub use wavesmith_code_object::TargetId;

use crate::Diagnostics;
use crate::isa::{Inst, Isa};

/// The bytes of some lines of instructions, which may have labels. No code object is made.
///
/// ```
/// use wavesmith::assembly;
/// use wavesmith::isa::{self, Isa};
///
/// let isa = Isa::new(isa::target("gfx942").unwrap());
/// let bytes = assembly::assemble_instructions(&isa, "s_endpgm")?;
/// assert_eq!(bytes, [0x00, 0x00, 0x81, 0xbf]);
/// assert_eq!(assembly::print(&isa.decode(&bytes)?), "s_endpgm");
///
/// let mistakes = assembly::assemble_instructions(&isa, "s_nop 0\nv_mov_b32 v0").unwrap_err();
/// assert_eq!(mistakes.0[0].line, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn assemble_instructions(isa: &Isa, text: &str) -> Result<Vec<u8>, Diagnostics> {
    let true16 = if isa.true16 { "+real-true16" } else { "" };
    let features = Features::new(&format!("+wavefrontsize{},{true16}", isa.wave_size));
    let options = Options { target: Some(TargetId::new(isa.target)), features, ..Options::default() };
    Ok(assemble("<instructions>", text, &options)?.code()?.to_vec())
}

/// A whole assembly file, with labels, descriptors and metadata, that [`assemble`] builds again.
pub fn disassemble(code_object: &[u8]) -> Result<String, DisassembleError> {
    let mut text = String::new();
    wavesmith_assembler::disassemble(&Object::read(code_object)?, &Style::default(), &mut |piece| text += piece)?;
    Ok(text)
}

/// The text of one instruction.
pub fn print(inst: &Inst) -> String {
    let mut text = String::new();
    wavesmith_assembler::instruction::print(inst, None, &mut text);
    text
}
