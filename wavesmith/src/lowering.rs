//! Lowering LLVM IR to assembly.
//!
//! ```
//! use wavesmith::lowering::{Options, lower};
//!
//! let ir = "
//! define amdgpu_kernel void @clear(ptr addrspace(1) %out) {
//!   store i32 0, ptr addrspace(1) %out
//!   ret void
//! }";
//! let lowered = lower("clear.ll", ir, &Options { target: wavesmith::isa::target("gfx942"), ..Options::default() })?;
//! assert!(lowered.assembly.contains("global_store_dword"));
//! # Ok::<(), wavesmith::Diagnostics>(())
//! ```

pub use wavesmith_lowering::{Lowered, Options, lower};
