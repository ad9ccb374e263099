//! NumPy's `.npy` files.

use std::io::{self, ErrorKind, Read, Write};

use npyz::{Endianness, NpyHeader, Order, WriteOptions, WriterBuilder};

use super::{Array, ArrayError, DType};

/// As in NumPy.
const MAX_HEADER_BYTES: u32 = 10_000;

/// Plain numbers need two. A few more let the error for a small record show its dtype.
const MAX_HEADER_BRACKETS: usize = 6;

/// What to do with an array that is stored by columns.
#[derive(Clone, Copy)]
pub(crate) enum FortranOrder {
    /// For an array that a kernel reads: only the user knows which order the kernel expects.
    Refuse,
    /// For an array whose elements are looked up by their coordinates.
    Reorder,
}

impl Array {
    /// Reads a `.npy` file of any version and byte order. An array in Fortran order is refused.
    pub fn read_npy(reader: impl Read) -> Result<Self, ArrayError> {
        Self::read_npy_with(reader, FortranOrder::Refuse)
    }

    pub(crate) fn read_npy_with(mut reader: impl Read, fortran_order: FortranOrder) -> Result<Self, ArrayError> {
        let header = read_header(&mut reader).map_err(|error| match error.kind() {
            // The lines after the first quote the header.
            ErrorKind::InvalidData => ArrayError::Header(error.to_string().lines().take(1).collect()),
            ErrorKind::UnexpectedEof => ArrayError::Header("it ends within the header".to_owned()),
            _ => error.into(),
        })?;
        let (dtype, endianness) = element_type(&header).ok_or_else(|| ArrayError::DType(header.dtype().descr()))?;
        let mut array = Self::zeros(dtype, header.shape())?;
        read_all(reader, &mut array.bytes)?;
        if endianness == Endianness::Big {
            array.bytes.chunks_exact_mut(dtype.size()).for_each(<[u8]>::reverse);
        }
        let orders_differ = array.shape.iter().filter(|&&extent| extent > 1).count() > 1;
        match fortran_order {
            _ if header.order() == Order::C || !orders_differ => Ok(array),
            FortranOrder::Refuse => Err(ArrayError::FortranOrder),
            FortranOrder::Reorder => array.gather(header.strides()),
        }
    }

    /// Writes the array as a `.npy` file.
    pub fn write_npy(&self, mut writer: impl Write) -> io::Result<()> {
        let byte_order = if self.dtype.size() == 1 { '|' } else { '<' };
        let type_string = format!("{byte_order}{}", self.dtype.code()).parse().map_err(io::Error::other)?;
        let options = WriteOptions::new_header_only().dtype(npyz::DType::Plain(type_string)).shape(&self.shape);
        options.writer(&mut writer).write_header_only()?;
        writer.write_all(&self.bytes)
    }

    /// The array whose element at each coordinate is the one that `strides` lead to in this array's bytes.
    fn gather(&self, strides: &[u64]) -> Result<Self, ArrayError> {
        let size = self.dtype.size();
        let mut gathered = Self::zeros(self.dtype, &self.shape)?;
        for (position, element) in (0..).zip(gathered.bytes.chunks_exact_mut(size)) {
            let stored: u64 = self.coordinates(position).iter().zip(strides).map(|(at, stride)| at * stride).sum();
            element.copy_from_slice(&self.bytes[stored as usize * size..][..size]);
        }
        Ok(gathered)
    }
}

/// `npyz` would allocate as much as a header claims to need, and takes exponential time on nested brackets.
fn read_header(mut reader: impl Read) -> io::Result<NpyHeader> {
    let refusal = |message: String| Err(io::Error::new(ErrorKind::InvalidData, message));
    let mut start = [0; 12];
    reader.read_exact(&mut start)?;
    let unread = match start {
        [0x93, b'N', b'U', b'M', b'P', b'Y', 1, _, low, high, ..] => {
            u16::from_le_bytes([low, high]).saturating_sub(2).into()
        }
        [0x93, b'N', b'U', b'M', b'P', b'Y', _, _, length @ ..] => u32::from_le_bytes(length),
        _ => 0,
    };
    if unread > MAX_HEADER_BYTES {
        return refusal(format!("its header is longer than the limit of {MAX_HEADER_BYTES} bytes"));
    }
    let mut header = start.to_vec();
    reader.take(unread.into()).read_to_end(&mut header)?;
    if header[start.len()..].iter().filter(|byte| b"([{".contains(byte)).count() > MAX_HEADER_BRACKETS {
        return refusal("its header has more brackets than that of an array of plain numbers".to_owned());
    }
    NpyHeader::from_reader(&header[..])
}

fn element_type(header: &NpyHeader) -> Option<(DType, Endianness)> {
    let npyz::DType::Plain(stored) = header.dtype() else { return None };
    let code = format!("{}{}", stored.type_char(), stored.size_field());
    DType::ALL.iter().copied().find(|dtype| dtype.code() == code).map(|dtype| (dtype, stored.endianness()))
}

/// Fills `bytes` with exactly what is left in `reader`.
fn read_all(mut reader: impl Read, bytes: &mut [u8]) -> Result<(), ArrayError> {
    match reader.read_exact(bytes).and_then(|()| reader.read(&mut [0])) {
        Ok(0) => Ok(()),
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(error.into()),
        _ => Err(ArrayError::Length(bytes.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Number;

    /// A file as the format's description lays it out.
    fn npy(version: u8, descr: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
        let header = format!("{{'descr': '{descr}', 'fortran_order': {fortran_order}, 'shape': {shape}, }}\n");
        let length = &(header.len() as u32).to_le_bytes()[..if version == 1 { 2 } else { 4 }];
        [b"\x93NUMPY", &[version, 0][..], length, header.as_bytes(), data].concat()
    }

    fn refusal(file: &[u8]) -> String {
        Array::read_npy(file).unwrap_err().to_string()
    }

    #[test]
    fn every_version_and_byte_order_gives_the_same_values() {
        for version in 1..=3 {
            for (descr, data) in [("<i2", [1, 2, 0xfe, 0xff]), (">i2", [2, 1, 0xff, 0xfe])] {
                let array = Array::read_npy(&npy(version, descr, "False", "(2,)", &data)[..]).unwrap();
                assert_eq!(array.elements().collect::<Vec<_>>(), [Number::Integer(0x201), Number::Integer(-2)]);
            }
        }
    }

    #[test]
    fn fortran_order_is_refused_or_reordered() {
        let file = npy(1, "|u1", "True", "(2, 3)", &[1, 4, 2, 5, 3, 6]);
        assert!(refusal(&file).contains("Fortran order"));
        assert_eq!(Array::read_npy_with(&file[..], FortranOrder::Reorder).unwrap().bytes(), [1, 2, 3, 4, 5, 6]);
        let column = npy(1, "|u1", "True", "(3, 1)", &[1, 2, 3]);
        assert_eq!(Array::read_npy(&column[..]).unwrap().bytes(), [1, 2, 3]);
    }

    #[test]
    fn damaged_and_foreign_files_are_refused_with_the_cause() {
        assert!(refusal(b"1,2,3\n4,5,6\n").contains("not a .npy file"));
        assert!(refusal(&npy(1, "<f4", "False", &"{[".repeat(40), &[])).contains("brackets"));
        assert!(refusal(b"").contains("not a .npy file"));
        assert!(refusal(&npy(1, "<f4", "False", "(2,)", &[0; 7])).contains("8 bytes"));
        assert!(refusal(&npy(1, "<f4", "False", "(2,)", &[0; 9])).contains("8 bytes"));
        assert!(refusal(&npy(1, "|V2", "False", "(1,)", &[0; 2])).contains("V2"));
        assert!(refusal(&npy(1, "<f4", "False", "(1000000, 1000000)", &[])).contains("limit"));
        assert!(refusal(&npy(1, "<f4", "False", "(4294967296, 4294967296)", &[])).contains("limit"));
    }

    #[test]
    fn a_written_file_has_the_documented_layout() {
        let mut file = Vec::new();
        let mut array = Array::zeros(DType::Float16, &[1]).unwrap();
        array.bytes_mut().copy_from_slice(&[0, 0x3c]);
        array.write_npy(&mut file).unwrap();
        assert!(file.starts_with(b"\x93NUMPY\x01\x00") && file.ends_with(b"\n\x00\x3c"));
        assert!(String::from_utf8_lossy(&file).contains("'descr': '<f2'"));
    }
}
