//! A file of the spec, added to a tiny spec and generated. What follows a line of `%%` joins the DSL's prelude.

#![no_main]

use wavesmith_isa_spec::{Extension, SourceFile, Spec};

const TINY_SPEC: &str = include_str!("../../isa-spec/tests/valid.yaml");

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (yaml, prelude) = text.split_once("\n%%\n").unwrap_or((text, ""));
    let built_in = [SourceFile::new("tiny.yaml", TINY_SPEC), SourceFile::new("input.dsl", prelude)];
    let added = [SourceFile::new("input.yaml", yaml)];
    if let Err(mistakes) = Spec::load(&[&built_in[..], &added].concat()) {
        let _ = mistakes.to_string();
    } else if let Ok(extension) = Extension::load(&built_in, &added) {
        wavesmith_codegen::extension(&extension);
    }
});
