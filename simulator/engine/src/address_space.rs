//! What lies where in global memory: the code object, the kernel's arguments, the dispatch packet, the packets of
//! calls to the host, then the buffers.

use wavesmith_machine::memory::{
    Allocation, GlobalMemory, MAX_ALLOCATION_BYTES, MAX_ALLOCATIONS, Region, allocation_address,
};

use crate::hostcall::Host;
use crate::launch::Launch;
use crate::{Buffer, Dispatch, RunError};

/// Where the code object must be loaded.
pub const IMAGE_ADDRESS: u64 = allocation_address(0);
pub const KERNARG_ADDRESS: u64 = allocation_address(1);
pub const PACKET_ADDRESS: u64 = allocation_address(2);
pub const HOSTCALL_ALLOCATION: usize = 3;
/// The value of the hidden argument through which a kernel calls the host.
pub const HOSTCALL_ADDRESS: u64 = allocation_address(HOSTCALL_ALLOCATION);
const FIRST_BUFFER: usize = 4;

pub const MAX_BUFFERS: usize = MAX_ALLOCATIONS - FIRST_BUFFER;
pub const MAX_BUFFER_BYTES: u64 = MAX_ALLOCATION_BYTES;

/// Compilers widen scalar loads of the last arguments, by up to one load of this size.
const KERNARG_PADDING: usize = 64;

/// The address of the first byte of a run's buffer.
pub const fn buffer_address(index: usize) -> u64 {
    allocation_address(FIRST_BUFFER + index)
}

/// Whether an allocation is the arguments or the packet, which kernels only read.
#[inline]
pub fn is_constant(allocation: usize) -> bool {
    (1..HOSTCALL_ALLOCATION).contains(&allocation)
}

/// The memory that a runtime would provide.
pub struct SystemMemory([(&'static str, Vec<u8>); FIRST_BUFFER]);

impl SystemMemory {
    pub fn new(launch: &Launch, dispatch: &Dispatch) -> Self {
        Self([
            ("the code object", dispatch.image.to_vec()),
            ("the kernel's arguments", [dispatch.kernarg, &[0; KERNARG_PADDING]].concat()),
            ("the dispatch packet", dispatch_packet(launch, dispatch)),
            ("the hostcall buffer", launch.host.as_ref().map(Host::initial_buffer).unwrap_or_default()),
        ])
    }

    pub fn with_buffers<'a>(&'a mut self, buffers: &'a mut [Buffer]) -> Result<GlobalMemory<'a>, RunError> {
        let system = self.0.iter_mut().map(|(name, bytes)| Allocation {
            name: (*name).to_owned(),
            element_size: 1,
            region: Region::new(bytes),
        });
        let user = buffers.iter_mut().map(|buffer| Allocation {
            name: format!("`{}`", buffer.name),
            element_size: buffer.element_size.max(1),
            region: Region::new(buffer.bytes),
        });
        let allocations: Vec<_> = system.chain(user).collect();
        if allocations.len() > MAX_ALLOCATIONS {
            return Err(RunError::InvalidDispatch(format!("a launch can have at most {MAX_BUFFERS} buffers")));
        }
        match allocations.iter().find(|allocation| allocation.region.size() as u64 > MAX_BUFFER_BYTES) {
            Some(large) => {
                Err(RunError::InvalidDispatch(format!("{} is larger than {} GiB", large.name, MAX_BUFFER_BYTES >> 30)))
            }
            None => Ok(GlobalMemory::new(allocations)),
        }
    }
}

/// HSA's kernel dispatch packet. A cluster launch gets the same one, since the layout of its own is unpublished.
fn dispatch_packet(launch: &Launch, dispatch: &Dispatch) -> Vec<u8> {
    const KERNEL_DISPATCH: u16 = 2;
    let work_items = [0, 1, 2].map(|axis| dispatch.grid[axis] * dispatch.block[axis]);
    let dimensions = work_items.iter().rposition(|&size| size > 1).unwrap_or(0) as u16 + 1;
    let [x, y, z] = dispatch.block.map(|size| size as u16);
    let mut packet = [KERNEL_DISPATCH, dimensions, x, y, z, 0].map(u16::to_le_bytes).concat();
    packet.extend(work_items.map(u32::to_le_bytes).concat());
    packet.extend([launch.private_bytes as u32, launch.lds_bytes as u32].map(u32::to_le_bytes).concat());
    packet.extend([dispatch.descriptor, KERNARG_ADDRESS, 0, 0].map(u64::to_le_bytes).concat());
    packet
}
