//! Holds the manual's examples of the spec against the resolver and the spec itself.

use std::fs;
use std::path::Path;

use wavesmith_isa_spec::{SourceFile, Spec, Target, embedded_files};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = read(&format!("docs/internals/{page}"));
    text.split("```").filter_map(|block| block.strip_prefix(&format!("{language}\n"))).map(str::to_owned).collect()
}

#[test]
fn the_blocks_of_the_reference_make_a_spec() {
    let blocks = blocks("spec-language.md", "yaml");
    let mut files = Vec::from_iter(blocks.iter().map(|block| SourceFile::new("spec-language.md", block)));
    files.push(SourceFile::new("beside_the_manual.yaml", include_str!("beside_the_manual.yaml")));
    files.push(SourceFile::new("prelude.dsl", "extern add(env, a: float, b: float) -> float;"));
    let spec = Spec::load(&files).unwrap_or_else(|mistakes| panic!("{mistakes}"));
    let opcodes = |mnemonic: &str| {
        let opcode = |target: &Target| target.rows.iter().find(|row| row.mnemonic == mnemonic).map(|row| row.opcode);
        Vec::from_iter(spec.targets.iter().map(opcode))
    };
    assert_eq!(opcodes("v_add_f32"), [Some(0x03), Some(0x01)]);
    assert_eq!(opcodes("global_load_b64"), [Some(0x15), None]);
    assert_eq!(opcodes("flat_load_dwordx2"), [None, Some(0x15)]);
}

/// An excerpt may leave lines out, and be indented less.
#[test]
fn the_other_blocks_are_excerpts_of_files_that_tests_run() {
    let spec = String::from_iter(embedded_files().iter().map(|file| &*file.text));
    let texts = [spec, read("examples/wide-multicast/proposal.yaml"), read(".ci/downstream.rs")];
    for page in ["behaviour-language.md", "extending.md", "lowering-rules.md"] {
        let excerpts = [blocks(page, "yaml"), blocks(page, "rust")].concat();
        assert!(!excerpts.is_empty(), "{page}");
        for excerpt in excerpts {
            let has_it = |text: &String| {
                let mut lines = text.lines().map(str::trim);
                excerpt.lines().all(|wanted| lines.any(|line| line == wanted.trim()))
            };
            assert!(texts.iter().any(has_it), "{page}:\n{excerpt}");
        }
    }
}
