//! The effects that the spec's prelude declares as `action`, under the same names.
//!
//! Each function runs at translation, and emits the micro-ops that do the work. It takes the action's arguments and
//! then, if the action has a result that is no address, where that result goes.

mod atomics;
mod barriers;
mod buffers;
mod caches;
mod control;
mod lanes;
mod memory;
mod registers;
mod scalar_memory;

pub use atomics::*;
pub use barriers::*;
pub use buffers::*;
pub use caches::*;
pub use control::*;
pub use lanes::*;
pub use memory::*;
pub use registers::*;
pub use scalar_memory::*;

use crate::{NotModelled, Value};

/// An address, words that stand in for the destination, or nothing.
pub type Emitted = Result<Value, NotModelled>;

const DONE: Emitted = Ok(Value::Nothing);
