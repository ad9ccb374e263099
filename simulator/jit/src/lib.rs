//! Turns the hot traces of the simulator into x86-64 code, for AVX2 or for AVX-512.
//!
//! A trace's [`Listing`](wavesmith_machine::Listing) is cut into *groups* of operations that can share one loop over
//! the lanes. The formulas of a group's kernels become one *graph* of operations on words, in which constants are
//! folded and what nothing uses is dropped. Its values then stay in the host's registers.
//!
//! This crate knows primitives, such as `add` and `max`, and no instruction: formulas come from the spec's bodies.

mod exponential;
mod floats;
mod formula;
mod graph;
mod groups;
mod integers;
mod phases;
mod small_floats;
mod x86;

use wavesmith_machine::{ExecutionPath, Trace, World};

use self::formula::Formulas;
use self::x86::{Backend, Width};

/// Serves one thread.
pub struct Compiler {
    formulas: Formulas,
    backend: Backend,
}

impl Compiler {
    /// None for a path that only interprets.
    pub fn new(path: ExecutionPath) -> Option<Self> {
        let width = match path {
            // The code has the calling convention of System V.
            _ if !cfg!(unix) => return None,
            ExecutionPath::Avx2 if path.is_available() => Width::Ymm,
            ExecutionPath::Avx512 if path.is_available() => Width::Zmm,
            _ => return None,
        };
        Some(Self { formulas: Formulas::default(), backend: Backend::new(width) })
    }

    /// Gives a trace host code that serves in this world, unless it has that. Where the system gives no executable
    /// memory, the trace is left to the interpreter.
    #[cold]
    pub fn compile(&mut self, trace: &mut Trace, world: &World) {
        let Some(assumptions) = trace.make_room_for_host_code(world) else { return };
        let groups = groups::cut(trace.listing(), assumptions, self.backend.width.lanes(), &mut self.formulas);
        if let Some(code) = self.backend.assemble(&groups, trace, assumptions) {
            // SAFETY: that is what this crate is for. Code reaches the registers that the listing names, and memory only
            // after it has checked the bounds. The conformance tests hold it to the reference path.
            #[allow(unsafe_code)]
            unsafe {
                trace.install(code);
            }
        }
    }
}
