//! An instruction that no GPU has, added by `proposal.yaml` alone.
//!
//! `cargo test --package wide-multicast` runs the conformance tests that the macro writes, and those in `tests/`.

wavesmith::extend_isa! {
    /// `cluster_load_b256` and its intrinsic.
    pub static PROPOSAL = "../proposal.yaml"
}
