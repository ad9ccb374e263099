//! The pure functions that the spec's prelude declares as `extern` or `slow`, under the same names.

mod fields;
mod floats;
mod halves;
mod integers;
mod small_floats;

pub use fields::*;
pub use floats::*;
pub use halves::InHalves;
pub use integers::*;
pub use small_floats::*;

pub use crate::bits::{pack, unpack};
