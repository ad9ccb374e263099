//! The state of waves and memory, and what generated instruction code runs on.
//!
//! A [`Translator`] turns a run of decoded instructions into a [`Trace`] of micro-ops, following each instruction's
//! [`Behaviour`](behaviour::Behaviour). A micro-op is either a [`Kernel`](kernel::Kernel), which is pure and knows one
//! lane, or one of the [`actions`], which reach memory, other lanes and control flow.
//!
//! This crate knows no mnemonic, no target's name, no file format and no schedule.

mod action;
pub mod actions;
mod active_waves;
mod barrier;
mod batch;
pub mod behaviour;
mod bits;
mod breakpoint;
pub mod host_code;
mod joined;
pub mod kernel;
mod listing;
mod matrix;
pub mod memory;
mod multicast;
mod observer;
mod polling;
pub mod primitives;
mod row;
mod simd;
mod trace;
mod translate;
mod uop;
mod wave;
mod world;

pub(crate) use action::Action;
pub use active_waves::ActiveWaves;
pub use barrier::{BarrierId, Barriers};
pub use batch::{BATCH_WAVES, Column, InitialRegisters, WaveBatch};
pub use breakpoint::Breakpoint;
pub use joined::{JoinedAccess, JoinedAccesses, JoinedSite, Signature};
pub use listing::{Branch, Computation, Listed, Listing, Operation};
pub(crate) use matrix::Panels;
pub use matrix::{Matrix, MatrixSums};
pub use multicast::{Multicast, Request};
pub use observer::{
    CacheOperation, Data, DroppedStore, Effect, Issuer, Loads, Observed, Observer, Scope, Step, Stores,
};
pub use row::{ROW_LANES, Row, lanes_of};
pub use simd::ExecutionPath;
pub(crate) use simd::{Octet, PortableOctet, Vector};
pub use trace::{Departure, Event, Exit, Position, Trace};
pub use translate::{Footprint, Instrumentation, Miscompile, NotModelled, Translator, Value, Word, Written};
pub use wave::{RegisterFile, UNWRITTEN_WORD, Wave, fill_unwritten, slot};
pub use world::{Activity, Lds, Workgroup, World};
