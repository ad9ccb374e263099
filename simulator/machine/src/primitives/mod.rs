//! The pure functions that the spec's prelude declares as `extern` or `slow`, under the same names.

mod fields;
mod floats;
mod integers;

pub use fields::*;
pub use floats::*;
pub use integers::*;
pub use wavesmith_numerics::class as class_bit;

pub use crate::bits::{pack, unpack};
