//! Python's buffers as the mutable slices that a launch borrows.
#![allow(unsafe_code)]

use pyo3::PyResult;
use pyo3::buffer::PyBuffer;

use crate::errors::input_error;

/// Refuses buffers that are read-only, have gaps or overlap.
pub fn slices(buffers: &mut [PyBuffer<u8>]) -> PyResult<Vec<&mut [u8]>> {
    let range = |buffer: &PyBuffer<u8>| buffer.buf_ptr().addr()..buffer.buf_ptr().addr() + buffer.len_bytes();
    let mut ranges: Vec<_> = buffers.iter().map(range).filter(|range| !range.is_empty()).collect();
    ranges.sort_by_key(|range| range.start);
    let overlap = ranges.windows(2).any(|pair| pair[0].end > pair[1].start);
    if overlap || buffers.iter().any(|buffer| buffer.readonly() || !buffer.is_c_contiguous()) {
        return Err(input_error("the buffers of a launch must be writable, contiguous and apart"));
    }
    let slices = buffers.iter().map(|buffer| match buffer.len_bytes() {
        0 => &mut [][..],
        // SAFETY: the bytes are writable, no other slice has them, and their owner keeps them in place while the
        // `PyBuffer` lives. As with NumPy's own functions, other Python threads must leave them alone meanwhile.
        length => unsafe { std::slice::from_raw_parts_mut(buffer.buf_ptr().cast(), length) },
    });
    Ok(slices.collect())
}
