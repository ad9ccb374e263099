//! `.npy` files. One that is read is written and read again unchanged.

#![no_main]

use wavesmith::Array;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Array::read_npy(bytes) {
        Ok(array) => {
            let mut written = Vec::new();
            array.write_npy(&mut written).unwrap();
            assert_eq!(Array::read_npy(&written[..]).unwrap(), array);
            array.elements().for_each(|element| _ = element.to_string());
        }
        Err(error) => _ = error.to_string(),
    }
});
