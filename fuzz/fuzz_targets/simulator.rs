//! The simulator and its checker on arbitrary machine code.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    wavesmith_fuzz::random_kernel::run(input);
});
