//! Conformance tests that must fail. An extension needs a process of its own.

use wavesmith::{AlreadyExtended, ConformanceError, Extension, extend_isa};

static FAULTY: Extension = extend_isa!("extension/faulty.yaml");
static OTHER: Extension = extend_isa!("extension/empty.yaml");

#[test]
fn each_fault_is_named() {
    for (entry, words) in [
        ("v_wrong_sum", "faulty.yaml:8 fails: `d` holds [00000002] in lane 0"),
        ("v_silent", "needs either `does` or `unmodelled`"),
        ("global_load_too_much", "a lane cannot move that many bytes"),
        ("llvm.amdgcn.misnamed", "not yet"),
    ] {
        let failure = FAULTY.test(entry).unwrap_err();
        assert!(matches!(failure, ConformanceError::Failed { .. }) && failure.to_string().contains(words), "{failure}");
    }
    assert_eq!(FAULTY.test("v_add_f32"), Err(ConformanceError::UnknownEntry("v_add_f32".to_owned())));
}

#[test]
fn a_second_extension_is_refused() {
    FAULTY.install().unwrap();
    let refusal = AlreadyExtended { installed: "extension/faulty.yaml", refused: "extension/empty.yaml" };
    assert_eq!(OTHER.install(), Err(refusal));
}
