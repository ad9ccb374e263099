//! LLVM IR, through to a code object or a rendered error.

#![no_main]

use libfuzzer_sys::Corpus;
use wavesmith::lowering::{Options, lower};

libfuzzer_sys::fuzz_target!(|text: &str| -> Corpus {
    // In inline assembly, `.include` and `.incbin` would open the host's files.
    if text.to_ascii_lowercase().contains(".incl") || text.to_ascii_lowercase().contains(".incb") {
        return Corpus::Reject;
    }
    let options = Options { target: Some(wavesmith_fuzz::mentioned_target(text)), function: None, line_table: true };
    match lower("input.ll", text, &options) {
        // What was lowered must assemble, unless the input brought assembly of its own.
        Ok(lowered) if !text.contains("asm") => _ = lowered.code_object().unwrap(),
        Ok(lowered) => _ = lowered.code_object(),
        Err(diagnostics) => _ = diagnostics.to_string(),
    }
    Corpus::Keep
});
