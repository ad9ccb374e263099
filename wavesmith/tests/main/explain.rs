//! `wavesmith explain`. Expected bytes are llvm-mc's.

use libtest_mimic::Trial;

use crate::support::{Sandbox, assert_has};

pub fn trials() -> Vec<Trial> {
    trials![
        an_instruction_has_its_operands_counter_behaviour_and_intrinsic,
        a_builtin_lowers_to_the_sizes_of_its_target,
        a_cache_policy_is_decoded_by_its_scope,
        bytes_and_text_are_taken_apart_alike,
        a_wrong_name_gets_a_way_forward,
    ]
}

/// The output, with each run of spaces made one.
fn explain(status: i32, target: &str, arguments: &[&str]) -> String {
    let finished = Sandbox::new().wavesmith(&[&["explain", "--mcpu", target], arguments].concat());
    assert_eq!(finished.status, status, "{finished:?}");
    (finished.stdout + &finished.stderr).split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn an_instruction_has_its_operands_counter_behaviour_and_intrinsic() {
    let text = explain(0, "gfx1250", &["CLUSTER_LOAD_ASYNC_TO_LDS_B32"]);
    let parts = [
        "vlds u32 read VGPR",
        "| 21..14 |",
        "raises asynccnt",
        "proc async_load_to_lds",
        "TH_LOAD_NT_HT = 6",
        "__builtin_amdgcn_cluster_load_async_to_lds_b32",
        "gfx950 does not have it",
    ];
    assert_has(&text, &parts);
}

fn a_builtin_lowers_to_the_sizes_of_its_target() {
    let text = explain(0, "gfx950", &["__builtin_amdgcn_global_load_lds"]);
    assert_has(&text, &["llvm.amdgcn.global.load.lds", "[1, 2, 4, 12, 16]", "global_load_lds_dwordx4", "sc1 bit 4"]);
    assert!(!text.contains("buffer_load"), "{text}");
    assert!(!explain(0, "gfx942", &["global.load.lds"]).contains("dwordx4"));
}

fn a_cache_policy_is_decoded_by_its_scope() {
    assert_has(&explain(0, "gfx1250", &["--cpol", "0x13"]), &["TH_LOAD_LU", "TH_STORE_WB", "SCOPE_DEV"]);
    assert_has(&explain(0, "gfx1250", &["--cpol", "0x11b"]), &["TH_LOAD_BYPASS", "SCOPE_SYS", "0x100 mean nothing"]);
    assert_has(&explain(0, "gfx942", &["--cpol", "-2147483646"]), &["sc0 0 = 0", "nt 1 = 1", "volatile 31 = 1"]);
}

fn bytes_and_text_are_taken_apart_alike() {
    let text = explain(0, "gfx942", &["v_add_f32 v1, s2, v3"]);
    assert_has(&text, &["[0x02,0x06,0x02,0x02]", "d 24..17 1 v1", "a 8..0 2 s2", "b 16..9 3 v3"]);
    assert_eq!(explain(0, "gfx942", &["--bytes", "02020602"]), text);
    assert_has(&explain(2, "gfx942", &["--bytes", "0x02,0x06"]), &["the bytes end inside an instruction"]);
}

fn a_wrong_name_gets_a_way_forward() {
    assert_has(&explain(2, "gfx942", &["global_lod_lds_dword"]), &["did you mean `global_load_lds_dword`?"]);
    assert_has(&explain(2, "gfx942", &["global_load_b32"]), &["`global_load_dword`"]);
    assert_has(&explain(2, "gfx1250", &["llvm.amdgcn.global.load.lds"]), &["use llvm.amdgcn.global.load.async.to.lds"]);
}
