//! Typed arrays, as launch files load, compare and save them.

mod compare;
mod dtype;
mod npy;
mod pages;

pub use compare::{Comparison, Difference, Tolerance};
pub use dtype::{DType, Number};
pub(crate) use npy::FortranOrder;
use pages::Pages;

/// The most bytes that one array may hold.
pub const MAX_ARRAY_BYTES: u64 = 16 << 30;

/// An array of little-endian elements in row-major order.
///
/// ```
/// use wavesmith::{Array, DType};
///
/// let mut file = Vec::new();
/// Array::zeros(DType::Float32, &[2, 3])?.write_npy(&mut file)?;
/// let array = Array::read_npy(&file[..])?;
/// assert_eq!((array.shape(), array.bytes().len()), (&[2, 3][..], 24));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Array {
    dtype: DType,
    shape: Vec<u64>,
    bytes: Pages,
}

/// Why an array cannot be made or read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArrayError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The data does not start with the header of a `.npy` file.
    #[error("not a .npy file: {0}")]
    Header(String),
    /// The elements are no plain integers or floats.
    #[error("the dtype {0} is not supported: save a view of the array as unsigned integers or floats")]
    DType(String),
    /// The file has fewer or more bytes than its header promises.
    #[error("the data does not have the {0} bytes that its shape and dtype need")]
    Length(usize),
    /// The elements are stored by columns, so it is open which order the kernel expects.
    #[error(
        "the array is in Fortran order: save `np.ascontiguousarray(a)` for a kernel that reads it by rows, \
         or `a.T` for one that reads it by columns"
    )]
    FortranOrder,
    /// The array is past [`MAX_ARRAY_BYTES`].
    #[error("the array is larger than the limit of {} GiB", MAX_ARRAY_BYTES >> 30)]
    TooLarge,
    /// The host refused the allocation.
    #[error("there is not enough memory for an array of {0} bytes")]
    OutOfMemory(usize),
}

impl Array {
    /// An array of the given shape, filled with zeros.
    pub fn zeros(dtype: DType, shape: &[u64]) -> Result<Self, ArrayError> {
        let size = shape.iter().try_fold(dtype.size() as u64, |size, &extent| size.checked_mul(extent));
        let size = size.filter(|&size| size <= MAX_ARRAY_BYTES).and_then(|size| usize::try_from(size).ok());
        let size = size.ok_or(ArrayError::TooLarge)?;
        let bytes = Pages::zeroed(size).map_err(|_| ArrayError::OutOfMemory(size))?;
        Ok(Self { dtype, shape: shape.to_vec(), bytes })
    }

    /// The type of the elements.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The extent of each dimension, the slowest first.
    pub fn shape(&self) -> &[u64] {
        &self.shape
    }

    /// The elements' bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The elements' bytes, for writing.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// The elements' values, in row-major order.
    pub fn elements(&self) -> impl ExactSizeIterator<Item = Number> {
        self.bytes.chunks_exact(self.dtype.size()).map(|bytes| self.dtype.read(bytes))
    }

    /// Takes the elements as `dtype`, if they are what a `.npy` file holds for it.
    pub(crate) fn stored_for(self, dtype: DType) -> Self {
        if self.dtype.code() == dtype.code() { Self { dtype, ..self } } else { self }
    }

    /// The place in row-major order of the element with these coordinates. One number alone is taken as that place.
    pub(crate) fn position(&self, coordinates: &[u64]) -> Option<u64> {
        let flat = [self.elements().len() as u64];
        let shape = if coordinates.len() == 1 { &flat[..] } else { &self.shape };
        let pairs = coordinates.iter().zip(shape);
        let is_inside = coordinates.len() == shape.len() && pairs.clone().all(|(at, extent)| at < extent);
        is_inside.then(|| pairs.fold(0, |position, (at, extent)| position * extent + at))
    }

    /// The value at a place in row-major order.
    pub(crate) fn element(&self, position: u64) -> Number {
        self.dtype.read(&self.bytes[position as usize * self.dtype.size()..][..self.dtype.size()])
    }

    /// The coordinates of the element at `position` in row-major order.
    pub(crate) fn coordinates(&self, mut position: u64) -> Vec<u64> {
        let mut coordinates = vec![0; self.shape.len()];
        for (coordinate, extent) in coordinates.iter_mut().zip(&self.shape).rev() {
            *coordinate = position % extent;
            position /= extent;
        }
        coordinates
    }
}
