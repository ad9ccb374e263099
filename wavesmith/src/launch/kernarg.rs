//! The kernarg segment: the explicit arguments, held against the metadata, and the hidden ones.

use wavesmith_engine::{Buffer, Finding, FindingKind, HOSTCALL_ADDRESS, buffer_address};

use super::Geometry;
use crate::{Argument, Error, Kernel, Parameter, Part};

const MAX_KERNARG_BYTES: usize = 1 << 20;
const POINTER_BYTES: usize = size_of::<u64>();

/// Hidden pointers to services of the host's runtime, and what a kernel uses each for.
///
/// Compilers list them in kernels that never use them. Each gets an empty buffer, so that a use is caught by name.
const SERVICES: [(&str, &str); 4] = [
    ("hidden_printf_buffer", "buffered printf"),
    ("hidden_heap_v1", "malloc"),
    ("hidden_default_queue", "a launch from the device"),
    ("hidden_completion_action", "a launch from the device"),
];

pub struct Kernarg<'a> {
    pub bytes: Vec<u8>,
    pub buffers: Vec<Buffer<'a>>,
    pub calls_host: bool,
}

/// One argument's bytes.
struct Packed {
    bytes: Vec<u8>,
    alignment: usize,
}

impl<'a> Kernarg<'a> {
    /// The buffers of `memory` come before those that the arguments bring.
    pub fn pack(
        kernel: Kernel,
        geometry: &Geometry,
        memory: &'a mut [Argument],
        arguments: &'a mut [Argument],
    ) -> Result<Self, Error> {
        let mut packer = Packer { buffers: Vec::new(), next_buffer: memory.len() };
        memory.iter().chain(&*arguments).for_each(|argument| packer.list_buffers(argument));
        let pack = |(index, argument)| packer.pack(argument).map_err(|message| Part::Argument(index).error(message));
        let packed = arguments.iter().enumerate().map(pack).collect::<Result<Vec<_>, _>>()?;

        let mut kernarg = Self { bytes: Vec::new(), buffers: Vec::new(), calls_host: false };
        match kernel.parameters() {
            Some(parameters) => {
                check_count(kernel, &parameters, arguments.len())?;
                for (index, ((parameter, argument), packed)) in
                    parameters.iter().zip(&*arguments).zip(packed).enumerate()
                {
                    check_kind(index, parameter, argument, packed.bytes.len())?;
                    kernarg.place(parameter.offset, &packed.bytes)?;
                }
            }
            None => kernarg.bytes = lay_out(packed).bytes,
        }
        memory.iter_mut().for_each(|buffer| kernarg.lend_buffers(buffer));
        arguments.iter_mut().for_each(|argument| kernarg.lend_buffers(argument));
        for hidden in kernel.hidden_parameters() {
            let value = kernarg.hidden_value(&hidden.value_kind, geometry).to_le_bytes();
            kernarg.place(hidden.offset, &value[..value.len().min(hidden.size as usize)])?;
        }
        Ok(kernarg)
    }

    fn place(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Error> {
        let end = offset as usize + bytes.len();
        if end > MAX_KERNARG_BYTES {
            return Err(
                Part::Code.error(format!("the arguments take more than the limit of {MAX_KERNARG_BYTES} bytes"))
            );
        }
        self.bytes.resize(self.bytes.len().max(end), 0);
        self.bytes[offset as usize..end].copy_from_slice(bytes);
        Ok(())
    }

    fn lend_buffers(&mut self, argument: &'a mut Argument) {
        match argument {
            Argument::Buffer { name, bytes, element_size } => {
                self.buffers.push(Buffer { name, bytes, element_size: (*element_size).max(1) });
            }
            Argument::Struct(fields) => fields.iter_mut().for_each(|field| self.lend_buffers(field)),
            Argument::Pointer { .. } | Argument::Value { .. } => {}
        }
    }

    /// What AMD's runtime passes. Workgroups are whole and the grid has no offset, so the other kinds are 0.
    fn hidden_value(&mut self, kind: &str, geometry: &Geometry) -> u64 {
        if kind == "hidden_hostcall_buffer" {
            self.calls_host = true;
            return HOSTCALL_ADDRESS;
        }
        if let Some((name, _)) = SERVICES.into_iter().find(|(name, _)| *name == kind) {
            self.buffers.push(Buffer { name, bytes: &mut [], element_size: 1 });
            return buffer_address(self.buffers.len() - 1);
        }
        let Geometry { grid, block, dynamic_lds, .. } = *geometry;
        u64::from(match kind {
            "hidden_block_count_x" => grid[0],
            "hidden_block_count_y" => grid[1],
            "hidden_block_count_z" => grid[2],
            "hidden_group_size_x" => block[0],
            "hidden_group_size_y" => block[1],
            "hidden_group_size_z" => block[2],
            "hidden_grid_dims" => (1..3).rfind(|&axis| grid[axis] > 1 || block[axis] > 1).unwrap_or(0) as u32 + 1,
            "hidden_dynamic_lds_size" => dynamic_lds,
            _ => 0,
        })
    }
}

/// The address of an instruction that touched a service's empty buffer, and what is missing.
pub fn service_in_use(findings: &[Finding]) -> Option<(u64, String)> {
    findings.iter().filter(|finding| finding.kind == FindingKind::OutOfBounds).find_map(|finding| {
        let (name, purpose) = SERVICES.into_iter().find(|(name, _)| finding.message.contains(name))?;
        Some((finding.sites.first()?.address, format!("the kernel uses `{name}` for {purpose}, which is not modelled")))
    })
}

/// Turns arguments into bytes. Buffers are numbered in the order in which they appear.
struct Packer<'a> {
    /// The name and the size of each.
    buffers: Vec<(&'a str, u64)>,
    next_buffer: usize,
}

impl<'a> Packer<'a> {
    fn list_buffers(&mut self, argument: &'a Argument) {
        match argument {
            Argument::Buffer { name, bytes, .. } => self.buffers.push((name, bytes.len() as u64)),
            Argument::Struct(fields) => fields.iter().for_each(|field| self.list_buffers(field)),
            Argument::Pointer { .. } | Argument::Value { .. } => {}
        }
    }

    fn pack(&mut self, argument: &Argument) -> Result<Packed, String> {
        let address = match argument {
            Argument::Buffer { .. } => {
                self.next_buffer += 1;
                buffer_address(self.next_buffer - 1)
            }
            Argument::Pointer { buffer, offset } => self.address_within(buffer, *offset)?,
            Argument::Value { bytes, alignment, .. } => {
                return Ok(Packed { bytes: bytes.clone(), alignment: (*alignment).max(1) });
            }
            Argument::Struct(fields) => {
                return Ok(lay_out(fields.iter().map(|field| self.pack(field)).collect::<Result<_, _>>()?));
            }
        };
        Ok(Packed { bytes: address.to_le_bytes().to_vec(), alignment: POINTER_BYTES })
    }

    fn address_within(&self, buffer: &str, offset: u64) -> Result<u64, String> {
        let mut named = self.buffers.iter().enumerate().filter(|(_, (name, _))| *name == buffer);
        match (named.next(), named.next()) {
            (Some((index, &(_, size))), None) if offset <= size => Ok(buffer_address(index) + offset),
            (Some((_, (_, size))), None) => Err(format!("offset {offset} is past the {size} bytes of `{buffer}`")),
            _ => Err(format!("a pointer into `{buffer}` needs exactly one buffer of that name")),
        }
    }
}

/// Lays fields out as a C struct.
fn lay_out(fields: Vec<Packed>) -> Packed {
    let alignment = fields.iter().map(|field| field.alignment).max().unwrap_or(1);
    let pad = |bytes: &mut Vec<u8>, alignment| bytes.resize(bytes.len().next_multiple_of(alignment), 0);
    let mut bytes = Vec::new();
    for field in fields {
        pad(&mut bytes, field.alignment);
        bytes.extend(field.bytes);
    }
    pad(&mut bytes, alignment);
    Packed { bytes, alignment }
}

fn check_count(kernel: Kernel, parameters: &[&Parameter], given: usize) -> Result<(), Error> {
    let noun = if parameters.len() == 1 { "argument" } else { "arguments" };
    let counts = format!("`{}` takes {} {noun}, but the launch gives {given}", kernel.name(), parameters.len());
    match parameters.get(given..) {
        Some([]) => Ok(()),
        None => Err(Part::Argument(parameters.len()).error(counts)),
        Some(missing) => {
            let like_triton = missing.len() == 2 && missing.iter().all(|it| it.is_pointer() && it.name.is_none());
            let hint = if like_triton { "; Triton appends two scratch pointers, which may be null" } else { "" };
            Err(Part::Argument(given).error(format!("{} is missing: {counts}{hint}", missing[0].title(given))))
        }
    }
}

fn check_kind(index: usize, parameter: &Parameter, argument: &Argument, size: usize) -> Result<(), Error> {
    let (given, fits) = match argument {
        Argument::Buffer { name, .. } | Argument::Pointer { buffer: name, .. } => {
            (format!("the buffer `{name}`"), parameter.is_pointer())
        }
        Argument::Value { type_name, .. } => {
            let is_address = ["u64", "i64", "usize"].contains(type_name);
            (format!("a value of type {type_name}"), is_address || !parameter.is_pointer())
        }
        Argument::Struct(_) => (format!("a struct of {size} bytes"), true),
    };
    if fits && size == parameter.size as usize {
        return Ok(());
    }
    Err(Part::Argument(index).error(format!(
        "{} is {}, but the launch gives {given}",
        parameter.title(index),
        parameter.kind()
    )))
}
