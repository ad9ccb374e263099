//! The values that a kernel is launched with. Nothing here depends on the simulator.

use bytemuck::Pod;

/// One explicit argument of a kernel.
#[derive(Debug)]
#[non_exhaustive]
pub enum Argument<'a> {
    /// Global memory, passed as a pointer to its first byte.
    Buffer {
        /// What reports call it.
        name: String,
        /// The contents, which the kernel changes in place.
        bytes: &'a mut [u8],
        /// Lets reports count in elements.
        element_size: usize,
    },
    /// A pointer into a buffer that another argument brings, for arguments that share memory.
    Pointer {
        /// The name of that buffer.
        buffer: String,
        /// Bytes from the buffer's start.
        offset: u64,
    },
    /// A number, or other plain bytes.
    Value {
        /// What errors call its type, such as `i32`.
        type_name: &'static str,
        /// The value, little-endian.
        bytes: Vec<u8>,
        /// Where it may start inside a struct.
        alignment: usize,
    },
    /// A struct passed by value, laid out as C does. Its fields may be buffers.
    Struct(Vec<Argument<'a>>),
}

/// A Rust type that can be a kernel's argument.
///
/// Mutable slices are buffers. Numbers and arrays of numbers go by value; `0u64` is the null pointer.
pub trait IntoArgument<'a> {
    /// The bytes that it takes among the kernel's arguments.
    const SIZE: usize;
    /// Whether the kernel gets a pointer to it.
    const IS_BUFFER: bool = false;
    /// Whether it may stand where the kernel takes a pointer.
    const IS_ADDRESS: bool = Self::IS_BUFFER;

    /// Makes the argument. A buffer goes by `name` in reports.
    fn into_argument(self, name: &str) -> Argument<'a>;
}

/// All explicit arguments of a kernel, in order. With the feature `macros` it can be derived.
pub trait KernelArgs<'a> {
    /// Lists the arguments.
    fn into_arguments(self) -> Vec<Argument<'a>>;
}

impl Argument<'_> {
    /// Passes the bytes of `value`, such as a `#[repr(C)]` struct without pointers.
    pub fn value<T: Pod>(value: T) -> Self {
        let path = std::any::type_name::<T>();
        let type_name = path.rsplit_once("::").filter(|_| !path.contains(['[', '<'])).map_or(path, |(_, name)| name);
        Self::Value { type_name, bytes: bytemuck::bytes_of(&value).to_vec(), alignment: align_of::<T>() }
    }
}

impl<'a, T: Pod> IntoArgument<'a> for &'a mut [T] {
    const SIZE: usize = size_of::<u64>();
    const IS_BUFFER: bool = true;

    fn into_argument(self, name: &str) -> Argument<'a> {
        Argument::Buffer { name: name.to_owned(), bytes: bytemuck::cast_slice_mut(self), element_size: size_of::<T>() }
    }
}

impl<'a, T: Pod, const N: usize> IntoArgument<'a> for [T; N] {
    const SIZE: usize = size_of::<Self>();

    fn into_argument(self, _name: &str) -> Argument<'a> {
        Argument::value(self)
    }
}

macro_rules! numbers {
    (is_address: $is_address:literal, $($number:ty),*) => {$(
        impl<'a> IntoArgument<'a> for $number {
            const SIZE: usize = size_of::<Self>();
            const IS_ADDRESS: bool = $is_address;

            fn into_argument(self, _name: &str) -> Argument<'a> {
                Argument::value(self)
            }
        }
    )*};
}

numbers!(is_address: false, i8, u8, i16, u16, i32, u32, f32, f64);
numbers!(is_address: true, i64, u64);
#[cfg(feature = "simulator")]
numbers!(is_address: false, half::f16, half::bf16);

impl<'a> IntoArgument<'a> for bool {
    const SIZE: usize = 1;

    fn into_argument(self, _name: &str) -> Argument<'a> {
        Argument::value(u8::from(self))
    }
}
