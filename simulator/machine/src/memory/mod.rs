//! Global memory, LDS and private memory, and how the lanes of an instruction reach them.

mod address;
mod element_format;
mod global;
mod group;
mod locate;
mod pending;
mod region;
mod sort;
mod strays;
mod tile;
mod transfer;

pub use address::{Address, Index, Range, Space, aperture};
pub(crate) use element_format::{COMPONENTS, ElementFormat};
pub use global::{Allocation, GlobalMemory, MAX_ALLOCATION_BYTES, MAX_ALLOCATIONS, PRIVATE_WINDOW, allocation_address};

pub use group::{Group, RegionId, Shape};
pub(crate) use locate::{ADDRESS_SLOTS, Access, Locator};
pub(crate) use pending::LaneUpdate;
pub use pending::PendingCopies;
pub use region::Region;
pub use strays::{Stray, Strays};
pub(crate) use tile::{DESCRIPTOR_WORDS, Descriptor, Run, Tile};
pub(crate) use transfer::*;
