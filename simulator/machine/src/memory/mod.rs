//! Global memory, LDS and private memory, and how the lanes of an instruction reach them.

mod address;
mod allocation;
mod byte_set;
mod element_format;
mod global;
mod group;
mod locate;
mod pending;
mod region;
mod shared;
mod sort;
mod strays;
mod tile;
mod transfer;
mod view;

pub use address::{Address, Index, Range, Space, aperture};
pub use allocation::{Allocation, AllocationTable, Description, Purpose};
pub use byte_set::ByteSet;
pub(crate) use element_format::{COMPONENTS, ElementFormat};
pub use global::{GRID_SYNC_ADDRESS, GlobalMemory, PRIVATE_WINDOW, Segment};
pub(crate) use global::{RecentSpans, Span};
pub use group::{Group, RegionId, Shape};
pub(crate) use locate::{ADDRESS_SLOTS, Access, Locator, Window};
pub use pending::PendingCopies;
pub(crate) use pending::{Landing, LaneUpdate, land_anyhow, land_items};
pub use region::{Region, Storage};
pub use strays::{Flaw, Stray, StrayCount, StrayKey, Strays};
pub(crate) use tile::{DESCRIPTOR_WORDS, Descriptor, Run, Tile};
pub(crate) use transfer::*;
pub use view::View;
