//! Assembly files, through to a code object or a rendered error.

#![no_main]

use libfuzzer_sys::Corpus;
use wavesmith_assembler::{Options, assemble, show_encodings};
use wavesmith_code_object::{CodeObject, TargetId};

libfuzzer_sys::fuzz_target!(|text: &str| -> Corpus {
    // `.include` and `.incbin` would open the host's files.
    if text.to_ascii_lowercase().contains(".inc") {
        return Corpus::Reject;
    }
    let options = Options { target: Some(TargetId::new(wavesmith_fuzz::mentioned_target(text))), ..Options::default() };
    show_encodings("input.s", text, &options, &mut |_| {});
    let linked = assemble("input.s", text, &options).and_then(|assembly| {
        assembly.relocatable()?;
        assembly.link()
    });
    match linked {
        Ok(loadable) => _ = CodeObject::parse(&loadable.bytes),
        Err(diagnostics) => _ = diagnostics.0.first().map(|first| first.render(&wavesmith::Renderer::plain())),
    }
    Corpus::Keep
});
